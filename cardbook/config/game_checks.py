"""Which of a game's keys can go together."""

from collections.abc import Iterator, Sequence

from cardbook.config.layers import GameKeys
from cardbook.errors import Problem, counted, removing, set_keys
from cardbook.keys.nodes import Setting, Settings
from cardbook.kinds.kind import Kind
from cardbook.model.game import GameSpec, Plan
from cardbook.model.items import Item
from cardbook.model.look import PrintSettings
from cardbook.model.pack import possible_orders

# Keys that need a caller, and keys that need cards to be dealt.
_FOR_A_CALLER = ("plan", "wording", "prompt")
_FOR_DEALING = (
    *("rules", "player_rules", "deal", "levels", "show"),
    *("columns", "sorted", "strip", "filled_per_row", "filled_per_column"),
)


def play_of(keys: GameKeys) -> str:
    """The way to play. An invalid `play` is reported elsewhere, and counts as called."""
    return (keys.by_key["play"].parsed if "play" in keys.by_key else None) or "called"


def show_of(keys: GameKeys) -> str | None:
    """None for a kind that has only one way to be shown."""
    show: str | None = keys.get("show", next(iter(keys.kind.shows), None))
    return show


def fit_keys_to_play(games: Sequence[tuple[GameKeys, Settings]], top: Settings) -> Iterator[Problem]:
    """Drop the keys that each game's `play` cannot use. Each game is paired with the keys written in it.

    A top-level key applies to the games that can use it. It is an error only if none can.
    """
    for keys, own in games:
        play = play_of(keys)
        for key in _idle(keys):
            setting = keys.by_key.get(key)
            keys.drop(key)
            if setting is None or setting.parsed in (None, (), False, Plan(), "plain", "repeat"):
                continue
            unused = top.by_key.get(key) is setting and all(key in _idle(other) for other, _ in games)
            if own.by_key.get(key) is setting or (unused and keys is games[0][0]):
                why = "nobody calls" if key in _FOR_A_CALLER else "the players fill in their own cards"
                cause = f"`{key}` cannot go with `play: {play}`, in which {why}."
                yield Problem(
                    cause,
                    "Leave one of them out.",
                    setting.place,
                    code="conflicting-keys",
                    fixes=removing(setting.place),
                )
        if play != "called" and keys.kind.has_questions:
            name = keys.kind.name
            cause = (
                f"`{name}` cannot go with `play: {play}`: cards show answers, and nobody reads the {name}."
            )
            fix = "Leave `play` out, or give `numbers`."
            yield Problem(
                cause,
                fix,
                keys.blame("play", name),
                code="conflicting-keys",
                fixes=(keys.fix("Play it with a caller", play="called"),),
            )


def _idle(keys: GameKeys) -> tuple[str, ...]:
    play = play_of(keys)
    return () if play == "called" else _FOR_A_CALLER + _FOR_DEALING * (play == "fill-in")


def unused_tokens(games: Sequence[GameSpec], pack: Settings) -> Iterator[Problem]:
    tokens = pack.sound("print", Settings(pack.place)).by_key.get("tokens")
    if tokens and tokens.parsed != "none" and games and not any(game.has_caller for game in games):
        cause = "`tokens` changes nothing: no game has a caller."
        yield Problem(
            cause,
            "For counters to cover the cells, use `markers: true`.",
            tokens.place,
            code="unused-key",
            fixes=removing(tokens.place),
        )


def unread_clues(game: GameSpec) -> Iterator[Problem]:
    if not game.has_caller and (item := next((item for item in game.items if item.clue), None)):
        cause = f"The clues are not printed: they are for a caller, and `play: {game.play}` has none."
        fix = "Leave them out, or give them as `detail` to have them on the cards."
        yield Problem(cause, fix, item.place or game.place_of(game.kind), code="not-printed")


def order_conflicts(games: Sequence[GameSpec], printing: PrintSettings, pack: Settings) -> Iterator[Problem]:
    wanted = printing.orders
    if wanted == 1 or not games:
        return
    by_chance = [game for game in games if game.has_caller and not game.plan.active]
    fix = "Leave one of them out."
    if not any(game.has_caller for game in games):
        why, fix = "no game has a caller", "Leave `orders` out."
    elif not by_chance:
        why, fix = "a plan holds for only one order", "Leave `orders` out, or write `plan: none`."
    elif not printing.call_order:
        why = "`call_order` is false"
    elif (most := min(possible_orders(game, wanted) for game in by_chance)) < wanted:
        why, fix = f"a game has so few items that they make only {counted(most, 'order')}", "Ask for fewer."
    else:
        return
    place = pack.get("print")["orders"].place
    yield Problem(
        f"`orders: {wanted}` cannot be printed: {why}.",
        fix,
        place,
        code="conflicting-keys",
        fixes=(set_keys("Print one order", ("print",), orders=1),),
    )


def idle_keys(keys: GameKeys) -> list[str]:
    """The keys that do nothing for the game's kind."""
    show = keys.by_key["show"].parsed if "show" in keys.by_key else None
    shows = keys.kind.shows
    return [*(() if shows and show in (*shows, None) else ["show"]), *keys.kind.unused_keys]


def idle_problem(key: str, setting: Setting, kind: Kind) -> Problem:
    if key == "show" and kind.shows:
        cause = f"`show: {setting.parsed}` is not for a game of {kind.name}."
        return Problem(
            cause,
            f"Choose one of: {', '.join(kind.shows)}.",
            setting.place,
            code="unused-key",
            fixes=removing(setting.place),
        )
    return Problem(
        f"`{key}` does nothing in a game of {kind.name}.",
        "Leave it out.",
        setting.place,
        code="unused-key",
        fixes=removing(setting.place),
    )


def prompt_problems(keys: GameKeys, items: Sequence[Item], *, aged: bool) -> Iterator[Problem]:
    """`prompt: picture` needs pictures. A style's levels may bring them, if the players have ages."""
    if keys.get("prompt") != "picture":
        return
    by_level = keys.kind.numbered and keys.get("levels") and (aged or not keys.from_style("levels"))
    drawn = show_of(keys) in keys.kind.drawn_shows or by_level
    if all(item.clue for item in items):
        cause = "`prompt: picture` cannot go with clues, which are shown in the picture's place."
    elif not drawn and not any(item.image for item in items):
        cause = "`prompt: picture` needs pictures, and this game has none."
    else:
        return
    yield Problem(
        cause,
        "Write `prompt: both` for this game.",
        keys.blame("prompt"),
        code="conflicting-keys",
        fixes=(keys.fix("Hold up words and pictures", prompt="both"),),
    )


def fit_warnings(keys: GameKeys, items: Sequence[Item]) -> Iterator[Problem]:
    if keys.get("fit") == "fill" and not any(item.has_photo for item in items):
        cause = "`fit: fill` crops photos, and this game has none."
        yield Problem(
            cause,
            "Leave it out.",
            keys.blame("fit"),
            code="unused-key",
            fixes=removing(keys.places.get("fit")),
        )
