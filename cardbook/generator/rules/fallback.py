"""Draws that obey rules too costly to count: by sifting where fits are common, else by a search."""

from collections.abc import Callable, Sequence

import numpy as np

from cardbook.generator.rules.conflicts import refuse_if_impossible
from cardbook.generator.rules.refusals import GaveUpError
from cardbook.generator.rules.trading import Trader
from cardbook.generator.sampling.deck import Deck, Rules
from cardbook.generator.streams import Ints, Stream
from cardbook.generator.supply import Supply
from cardbook.model.game import Cells

PATIENCE = 30_000

_TRIAL_DRAWS = 2_048
# Sifting keeps every fitting draw equally likely, so it is used while one in this many fits.
_RAREST_SIFTED = 128
_FIRST_BLOCK, _LARGEST_BLOCK = 8, 512
_SPARE_FAILURES = 16
_MOST_STIRS = 120


class RuleCost:
    """How far cards are from their rules. Card `n` has the rules of `hands[n]`, round and round."""

    def __init__(self, deck: Deck, hands: Sequence[Rules]) -> None:
        kinds: dict[Rules, int] = {}
        self.kind_of = np.array([kinds.setdefault(rules, len(kinds)) for rules in hands])
        self._conditions = {kind: deck.condition(rules) for rules, kind in kinds.items() if rules}

    def __call__(self, cards: Cells, places: Ints) -> Ints:
        costs = np.zeros(len(cards), np.int64)
        if self._conditions:
            kinds = self.kind_of[places % len(self.kind_of)]
            for kind in self._conditions.keys() & np.flatnonzero(np.bincount(kinds)).tolist():
                costs[kinds == kind] = self._conditions[kind].distance(cards[kinds == kind])
        return costs


def fitting(deck: Deck, hands: Sequence[Rules], plain: Supply, stream: Stream) -> Callable[[int], Cells]:
    """What a `Supply` needs, to turn plain draws into ones whose cards obey their hands' rules."""
    cost = RuleCost(deck, hands)

    def sift(count: int) -> Cells:
        draws = plain.take(count)
        costs = cost(draws.reshape(count * len(hands), -1), np.arange(count * len(hands)))
        return draws[~costs.reshape(count, -1).any(axis=1)]

    trial = min(_TRIAL_DRAWS, 4 * plain.batch)
    if len(sift(trial)) * _RAREST_SIFTED >= trial:
        return lambda count: sift(min(count * _RAREST_SIFTED, plain.batch))
    refuse_if_impossible(deck, hands)
    return _Searcher(deck, hands, cost, plain, stream).more


class _Searcher:
    """Works in blocks whose sizes never depend on how many draws are wanted."""

    def __init__(self, deck: Deck, hands: Sequence[Rules], cost: RuleCost, plain: Supply, stream: Stream):
        self._deck, self._hands, self._cost = deck, hands, cost
        self._plain, self._stream = plain, stream
        self._block, self._credit = _FIRST_BLOCK, _SPARE_FAILURES
        self._last_tried: Cells = np.empty(0, np.int16)

    def more(self, _wanted: int) -> Cells:
        if self._credit <= 0:
            raise GaveUpError(self._deck, self._hands, self._last_tried)
        size, template = len(self._hands), self._deck.template
        draws = self._plain.take(self._block)
        self._last_tried = draws.reshape(self._block * size, -1)
        trader = Trader(template, self._last_tried, size, self._cost, self._stream)
        trader.improve(PATIENCE)
        found = draws[~trader.costs.reshape(-1, size).any(axis=1)]
        failed = self._block - len(found)
        self._credit += 2 * len(found) - failed
        if failed <= len(found) // 4:
            self._block = min(4 * self._block, _LARGEST_BLOCK)
        if len(found):
            trader = Trader(template, found.reshape(len(found) * size, -1), size, self._cost, self._stream)
            trader.stir(min(4 * size * template.size, _MOST_STIRS))
        return found
