"""Carries the cards of a pack that was made into a new deal, wherever they still obey their game."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from cardbook.app.rebuilding.comparing import owners_in, translated
from cardbook.app.rebuilding.matching import Matching, match_items, match_players
from cardbook.errors import CardbookError
from cardbook.generator import derive_seed, generate
from cardbook.model.game import Cells, Game
from cardbook.model.pack import Config, Pack
from cardbook.model.rules import fits
from cardbook.model.validator import pack_problems

# How often a game is dealt again in search of cards that nobody has had: less often if it is large.
_FEWEST_DEALS, _MOST_DEALS, _CARDS_TRIED = 3, 40, 200_000


def carried(config: Config, dealt: Pack, made: Pack, others: Sequence[Pack]) -> Pack:
    """`dealt`, in which each player of `made` has their own cards again, where they can.

    `dealt` is from `config`, which is aligned with `made`. Anyone else gets cards that no other
    player had in `made` or `others`.
    """
    players = match_players(made.players, dealt.players)
    games = []
    for game in dealt.games:
        calls, kept = _own_cards(made, dealt, game, players)
        if game.play == "fill-in":
            games.append(game)
        elif game.plan.active:
            # A plan is made for all its players at once, so it has no room for a newcomer.
            whole = len(kept) == len(dealt.players)
            same = _with_cards(game, kept, calls) if whole else None
            games.append(same if same and _is_sound(dealt, same) else game)
        else:
            filler = _Filler(config, dealt, game, [made, *others])
            games.append((filler.around(kept, calls) if kept else None) or filler.around({}, calls) or game)
    pack = replace(dealt, games=tuple(games))
    if any(game.plan.winners == "turns" for game in games) and any(pack_problems(pack)):
        # Turns are shared out over several games, so those stay or go together.
        pairs = zip(dealt.games, games, strict=True)
        return replace(dealt, games=tuple(new if new.plan.winners == "turns" else old for new, old in pairs))
    return pack


def _own_cards(
    made: Pack, dealt: Pack, game: Game, players: Matching
) -> tuple[tuple[int, ...], dict[int, Cells]]:
    """The call order to keep, and by player number the cards of those whose kind of card is as it was."""
    if game.number > len(made.games):
        return game.calls, {}
    old = made.games[game.number - 1]
    pairs = match_items(made, dealt, game.number).pairs
    if old.index_of != game.index_of or any(was != now for was, now in pairs.items()):
        return game.calls, {}
    # An item that replaces another takes its cells.
    in_place = Matching(len(old.items), len(old.items))
    in_place.pairs = {at: at for at in range(len(old.items))}
    cells = translated(old, in_place, game.cells.shape[1:])
    before, after = _kinds(old, len(made.players)), _kinds(game, len(dealt.players))
    kept = {}
    for was, now in players.pairs.items():
        if before[was] == after[now]:
            own = cells[_span(old, was + 1)]
            rules = game.player_rules.get(now + 1, ())
            if all(fits(rule, [game.items[at] for at in card[card >= 0]]) for rule in rules for card in own):
                kept[now + 1] = own
    return old.calls if old.has_caller == game.has_caller else game.calls, kept


def _kinds(game: Game, players: int) -> list[object]:
    """For each player, what makes their cards the kind that they are."""
    kinds: list[object] = [None] * players
    for level, numbers in game.players_by_level(players):
        given = game.at_level(level)
        shape = replace(given["shape"], headers=(), column_colours=())
        kind = repr((shape, given["cards_per_player"], [item.id for item in given["items"]]))
        for number in numbers:
            kinds[number - 1] = kind
    return kinds


class _Filler:
    """Finds cards for the players of one game who have none to keep."""

    def __init__(self, config: Config, dealt: Pack, game: Game, printed: Sequence[Pack]) -> None:
        self._config, self._dealt, self._game, self._printed = config, dealt, game, printed

    def around(self, kept: dict[int, Cells], calls: tuple[int, ...]) -> Game | None:
        """None if no sound game is found."""
        game = _with_cards(self._game, kept, calls)
        waiting = {player for player in range(1, len(self._dealt.players) + 1) if player not in kept}
        if not waiting:
            return game if _is_sound(self._dealt, game) else None
        owners, second_best = owners_in(self._printed, self._dealt, game), None
        found, sets = dict(kept), {_set_of(card) for cards in kept.values() for card in cards}
        for deal in self._deals():
            offered = {player: deal[_span(game, player)] for player in sorted(waiting)}
            unused = {
                player: cards
                for player, cards in offered.items()
                if all(owners.get(card.tobytes(), player) == player for card in cards)
            }
            # The cards of a strip, or of `deal: once`, fit only with others from the same deal.
            whole = _with_cards(game, offered, calls)
            if (len(unused) == len(waiting) or not second_best) and _is_sound(self._dealt, whole):
                if len(unused) == len(waiting):
                    return whole
                second_best = whole
            if len(found) < len(self._dealt.players):
                for player, cards in unused.items():
                    if player not in found and sets.isdisjoint(map(_set_of, cards)):
                        found[player] = cards
                        sets.update(map(_set_of, cards))
                if len(found) == len(self._dealt.players):
                    pieced = _with_cards(game, found, calls)
                    if _is_sound(self._dealt, pieced):
                        return pieced
        return second_best

    def _deals(self) -> Iterator[Cells]:
        """Always the same ones in the same order, so a later top-up finds the rest of a strip."""
        game = self._game
        yield game.cells
        for attempt in range(max(_FEWEST_DEALS, min(_MOST_DEALS, _CARDS_TRIED // len(game.cells)))):
            seed = derive_seed(self._dealt.seed, f"game {game.number} again {attempt}")
            alone = replace(self._config, seed=seed, games=(self._config.games[game.number - 1],))
            with suppress(CardbookError):
                yield generate(alone).games[0].cells


def _span(game: Game, player: int) -> slice:
    cards = game.cards_of(player)
    return slice(cards.start, cards.stop)


def _set_of(card: Cells) -> bytes:
    return np.sort(card[card >= 0]).tobytes()


def _with_cards(game: Game, cards: dict[int, Cells], calls: tuple[int, ...]) -> Game:
    cells = game.cells.copy()
    for player, own in cards.items():
        cells[_span(game, player)] = own
    return replace(game, cells=cells, calls=calls)


def _is_sound(pack: Pack, game: Game) -> bool:
    """By itself. Whether turns come round fairly is a matter for the whole pack."""
    plan = replace(game.plan, winners="one") if game.plan.winners == "turns" else game.plan
    return not any(pack_problems(replace(pack, games=(replace(game, number=1, plan=plan),))))
