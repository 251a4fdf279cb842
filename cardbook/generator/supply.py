"""An endless run of draws, the same however it is taken."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from cardbook.generator.sampling.cards import CardSampler
from cardbook.model.game import Cells

# Few enough for a batch and its working arrays to stay in the processor's cache.
_CELLS_AT_ONCE = 200_000


@dataclass(eq=False, repr=False)
class Supply:
    """A draw is a card, or the cards of a strip: arrays are draws × hands × rows × columns."""

    more: Callable[[int], Cells]
    """The next cards: of about so many draws, but any whole number of draws will do."""
    shape: tuple[int, int, int]
    counted: CardSampler | None = None
    """Set where draws are single cards, and it is known how many different ones there are."""
    _ahead: list[Cells] = field(default_factory=list)

    @property
    def batch(self) -> int:
        return max(_CELLS_AT_ONCE // (self.shape[0] * self.shape[1] * self.shape[2]), 1)

    def take(self, count: int, progress: Callable[[int], None] | None = None) -> Cells:
        taken, done = np.empty((count, *self.shape), np.int16), 0
        while done < count:
            draws = self._ahead.pop() if self._ahead else self.more(min(count - done, self.batch))
            draws = draws.reshape(-1, *self.shape)
            used = min(len(draws), count - done)
            taken[done : done + used] = draws[:used]
            self.put_back(draws[used:])
            done += used
            if progress:
                progress(used * self.shape[0])
        return taken

    def put_back(self, draws: Cells) -> None:
        if len(draws):
            self._ahead.append(draws)
