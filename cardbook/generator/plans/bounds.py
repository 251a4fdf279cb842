"""The calls on which a prize can be won at all, and the plans that this rules out."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from cardbook.errors import CardbookError, Problem, counted
from cardbook.generator.dealing import Dealer
from cardbook.generator.messages import noun
from cardbook.model.prize import Prize
from cardbook.model.shape import Shape


def earliest(shape: Shape, prize: Prize) -> int:
    """No card wins before this call."""
    masks = [set(mask) for mask in prize.masks if set(mask) != {shape.free_cell}]
    unions = (set[int]().union(*chosen) for chosen in combinations(masks, prize.need))
    return max(min((_sure_items(shape, cells) for cells in unions), default=1), 1)


def blockers(shape: Shape, prize: Prize) -> int:
    """A card that has not won has at least this many items still to be called."""
    apart, used = 0, set[int]()
    for mask in prize.masks:
        cells = set(mask) - {shape.free_cell}
        if _sure_items(shape, set(mask)) and used.isdisjoint(cells):
            apart, used = apart + 1, used | cells
    return max(apart - prize.need + 1, 1)


def latest(dealer: Dealer, prize: Prize, cards: int) -> int:
    """The first of so many adjacent cards has won by this call."""
    spec = dealer.spec
    apart = cards if spec.deal == "once" else min(cards, spec.shape.strip or 1)
    return len(spec.items) - blockers(spec.shape, prize) * apart + 1


def player_span(dealer: Dealer, prize: Prize) -> tuple[int, int]:
    """The calls on which a player can finish."""
    spec = dealer.spec
    each, strip = spec.cards_per_player, spec.shape.strip or 1
    # A player's cards that straddle two strips may share items.
    sure = each if spec.deal == "once" or each % strip == 0 or strip % each == 0 else (each + 1) // 2
    return earliest(spec.shape, prize), latest(dealer, prize, sure)


def first_win_span(dealer: Dealer, prize: Prize) -> tuple[int, int]:
    """The calls on which the prize can first be won, with room left for what the plan wants afterwards."""
    winners, (low, high) = dealer.spec.plan.winners, player_span(dealer, prize)
    if winners in ("one", "turns") and dealer.total > 1:
        # The others must hold out for one call more: a whole strip of them, if there is a second.
        strip = dealer.spec.shape.strip or 1
        high = min(high, latest(dealer, prize, strip if dealer.total >= 2 * strip else 1) - 1)
    elif winners == "staggered":
        high -= len(dealer.players) - 1
    return low, min(high, latest(dealer, prize, dealer.total))


def check_plan(dealer: Dealer) -> None:
    """Refuse a plan that no cards and no call order can meet."""
    if flaw := next(_flaws(dealer), None):
        raise CardbookError(Problem(*flaw, dealer.spec.place_of("plan")))


def _sure_items(shape: Shape, cells: set[int]) -> int:
    """The fewest items that any card has in these cells."""
    blanks = shape.columns - shape.filled_per_row
    in_row = Counter(cell // shape.columns for cell in cells if cell != shape.free_cell)
    return sum(max(count - blanks, 0) for count in in_row.values())


def _flaws(dealer: Dealer) -> Iterator[tuple[str, str]]:
    spec, players, things = dealer.spec, len(dealer.players), noun(dealer.spec)
    plan, strip, items = spec.plan, spec.shape.strip or 1, len(spec.items)
    opening = f"The plan of game {dealer.number} is impossible:"
    if plan.winners == "together" and players > 1:
        cause = f"{opening} to win together, every player needs the item that is called last"
        if spec.deal == "once":
            yield f"{cause}, but each item is dealt once.", 'Use "deal: repeat", or another plan.'
        if players > -(-dealer.total // strip):
            mend = f'Give each player a whole strip with "cards_per_player: {strip}", or use "strip: none".'
            yield f"{cause}, but players who share a strip have none in common.", mend
    for prize in spec.prizes if plan.winners != "chance" else ():
        low, high = first_win_span(dealer, prize)
        needed = f"at least {items + low - high:,} {things}"
        if low > high and plan.winners == "staggered":
            most = players + high - low
            yield (
                f'{opening} {players:,} staggered finishes need {needed} for "{prize.name}", '
                f"and there are {items:,}.",
                f'Add {things}, have at most {counted(most, "player")}, or use "winners: one".',
            )
        elif low > high:
            yield (
                f'{opening} with only {items:,} {things}, every card wins "{prize.name}" on the same call.',
                f"Use {needed}, or a smaller grid.",
            )
    if plan.length:
        prize = spec.prizes[-1]
        (low, high), (shortest, longest) = first_win_span(dealer, prize), plan.length
        if longest < low:
            yield (
                f'{opening} "{prize.name}" takes at least {counted(low, "call")}, '
                f"and the length allows only {longest:,}.",
                f"Choose a length from {low:,} to {high:,}, or an easier last prize.",
            )
        if shortest > high:
            yield (
                f'{opening} "{prize.name}" must first be won by call {high:,}, '
                f"and the length asks for {shortest:,} or more.",
                f"Choose a length from {low:,} to {high:,}, or add {things}.",
            )
