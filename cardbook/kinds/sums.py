"""Games of sums: the caller reads a sum, and the cards show the answers."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator

from cardbook.errors import CardbookError, error_at
from cardbook.keys.nodes import Setting, Settings
from cardbook.keys.readers import Record, one_or_more
from cardbook.keys.scalars import choice, span
from cardbook.kinds.kind import Field, Pool, Reading
from cardbook.kinds.numbers import DotsFace, NumberedKind, NumberSet, NumberWordFace, NumeralFace, number_set
from cardbook.limits import MAX_ITEMS, MAX_NUMBER
from cardbook.model.items import Item

_OPERATIONS = ("add", "subtract", "multiply", "divide")
_ALIASES = {
    **dict.fromkeys(("addition", "plus", "+"), "add"),
    **dict.fromkeys(("subtraction", "minus"), "subtract"),
    **dict.fromkeys(("multiplication", "times", "x", "×"), "multiply"),
    **dict.fromkeys(("division", "÷"), "divide"),
}
_USED_BY = {"tables": ("multiply", "divide"), "times": ("multiply", "divide"), "range": ("add", "subtract")}
_USUAL_TABLES = NumberSet(((2, 12, 0),))
# A seed picks among an answer's sums, so their order and this number must never change.
_SUMS_PER_ANSWER = 20

SUMS = Record(
    "`sums`",
    {
        "operations": one_or_more(choice(_OPERATIONS, _ALIASES), "operations").about("The kinds of sum."),
        "tables": number_set(1000, 10_000).about("The tables to multiply and divide by. Default: 2-12."),
        "times": span(0, 100).about("How far each table runs. Default: 1-12."),
        "range": span(0, MAX_NUMBER // 2).about("The numbers to add and subtract. Default: 1-20."),
    },
    example="{operations: [add], range: 1-10}",
)


class AnswerFace(NumeralFace):
    """A numeral whose call is a sum, which needs a wider token."""

    def token_size(self, *, large: bool) -> tuple[float, float]:
        if large or not self.plain:
            return super().token_size(large=large)
        return 46, 42 if self.game.number_pictures else 30

    def call(self, item: Item) -> tuple[str, str | None]:
        said, answer = super().call(item)
        return said, f"= {answer}" if item.clue else answer


class AnswerDotsFace(AnswerFace, DotsFace):
    pass


class AnswerWordFace(AnswerFace, NumberWordFace):
    pass


class Sums(NumberedKind):
    name = "sums"
    reader = SUMS.strict.about("The caller reads a sum, and cards show the answers.")
    style = "sums"
    noun = "different answer"
    faces = {"numerals": AnswerFace, "dots": AnswerDotsFace, "words": AnswerWordFace}
    has_questions = True
    seconds_a_call = 20
    app_layout = "sums"
    labels = {"subtract": "Take away", "multiply": "Times"}

    def items(self, source: Setting, reading: Reading) -> Pool:
        """The distinct answers, each with the sums that give it."""
        keys: Settings = source.value
        clues: dict[int, list[str]] = defaultdict(list)
        for operation in _operations(keys):
            for answer, clue in _facts(operation, keys):
                clues[answer].append(clue)
        if len(clues) > MAX_ITEMS:
            raise _too_many(keys)
        items = tuple(Item(n, str(n), clue=clues[n][0], points=n, place=keys.place) for n in sorted(clues))
        return Pool(items, {answer: tuple(choices) for answer, choices in clues.items()})

    def fields(self, written: Container[str]) -> tuple[Field, ...]:
        usual = "add" if "range" in written and "tables" not in written else "multiply"
        return (
            Field("operations", ticks=_OPERATIONS, usual=(usual,)),
            Field("tables", "Times tables, such as 2, 5, 10", "2-12", used_by=_USED_BY["tables"]),
            Field("times", "How far each table goes", "1-12", used_by=_USED_BY["times"]),
            Field("range", "Numbers to add and take away", "1-20", used_by=_USED_BY["range"]),
        )

    @property
    def plural(self) -> str:
        return "answers"

    def more_items(self, missing: int) -> str:
        return "Widen `tables`, `times` or `range`"

    def reworded(self, clue: str) -> str | None:
        """7 × 8 may have been read as 8 × 7."""
        return re.sub(r"^(\d+)( ?[×+] ?)(\d+)$", r"\3\2\1", clue)


KIND = Sums()


def _operations(keys: Settings) -> list[str]:
    implied = {"add" if key == "range" else "multiply" for key in _USED_BY if key in keys}
    chosen = set(keys.get("operations") or implied or ["multiply"])
    for key, users in _USED_BY.items():
        if key in keys and chosen.isdisjoint(users):
            cause = f"`{key}` is only for {' and '.join(sorted(users))}, and `operations` has neither."
            fix = "`range` gives the numbers to add and subtract; `tables`, those to multiply and divide by."
            raise error_at(cause, fix, keys[key].place, code="unused-key")
    return [operation for operation in _OPERATIONS if operation in chosen]


def _facts(operation: str, keys: Settings) -> Iterator[tuple[int, str]]:
    if operation in _USED_BY["tables"]:
        first, last = keys.get("times", (1, 12))
        for table in keys.get("tables", _USUAL_TABLES).labels():
            for times in range(first, last + 1):
                if operation == "multiply":
                    yield times * table, f"{times} × {table}"
                elif table:
                    yield times, f"{times * table} ÷ {table}"
        return
    low, high = keys.get("range", (1, 20))
    if high - low >= MAX_ITEMS:
        raise _too_many(keys)
    if operation == "add":
        for answer in range(2 * low, 2 * high + 1):
            for left in _spread(max(low, answer - high), min(high, answer - low)):
                yield answer, f"{left} + {answer - left}"
    else:
        for answer in range(high - low + 1):
            for right in _spread(low, high - answer):
                yield answer, f"{answer + right} − {right}"


def _spread(low: int, high: int) -> range:
    return range(low, high + 1, (high - low) // _SUMS_PER_ANSWER + 1)


def _too_many(keys: Settings) -> CardbookError:
    cause = f"These sums have more than {MAX_ITEMS:,} answers, which is the limit."
    return error_at(cause, "Give a shorter `range`, or fewer `tables`.", keys.place, code="over-limit")
