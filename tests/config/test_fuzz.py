"""Whatever is typed, loading gives a config that can be dealt, or a clear error."""

from itertools import combinations, product

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardbook.config import keys, load_theme, themes
from cardbook.errors import CardbookError
from cardbook.generator import generate
from tests.config.configs import load, write

seeded = settings(
    derandomize=True, deadline=None, database=None, max_examples=150, suppress_health_check=list(HealthCheck)
)

WORDS = "child uk90 us75 words sums none true 0 1 3 -1 1-9 9-1 3x3 2x5 odd line farm 🐄 ² . ~x '' #a *a !"
INNER = "count sum only all any of min max label image file name mask winners length tables range primary"
KEYS = st.sampled_from([*keys.CONFIG.keys, *keys.PRINT_KEYS, *INNER.split()])
VALUES = st.recursive(
    st.sampled_from(["", *WORDS.split()]),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda parts: f"[{', '.join(parts)}]")
        | st.dictionaries(KEYS, inner, max_size=3).map(
            lambda pairs: "{" + ", ".join(f"{key}: {value}" for key, value in pairs.items()) + "}"
        )
    ),
    max_leaves=6,
)


def files(names):
    pairs = st.dictionaries(st.sampled_from(list(names)), VALUES, max_size=3)
    return pairs.map(lambda found: "".join(f"{key}: {value}\n" for key, value in found.items()))


def loads_or_explains(read):
    try:
        read()
    except CardbookError as error:
        assert error.problems
        assert all(problem.place and problem.cause for problem in error.problems)


@seeded
@given(files(keys.CONFIG.keys), st.sampled_from(["", "style: child\n", "style: uk90\n", "extends: us75\n"]))
def test_any_values(text, start):
    loads_or_explains(lambda: load(start + text))


@seeded
@given(files(themes.THEME.keys))
def test_any_theme(text):
    loads_or_explains(lambda: load_theme(write("theme.yaml", text)))


@seeded
@given(st.text(" \t\r\n:-,[]{}#&*!|>'\"%?\\<ua1é\x85\u2028\ufeff\0", max_size=25), st.integers(0, 60))
def test_any_syntax(noise, at):
    text = 'title: "A"\nplayers: [a, b]\ngames:\n  - {style: child}\n  - style: us75\n'
    loads_or_explains(lambda: load(text[:at] + noise + text[at:]))


@seeded
@given(st.data())
def test_a_shape_is_accepted_exactly_when_some_card_has_it(data):
    rows, columns = data.draw(st.integers(1, 3)), data.draw(st.integers(1, 3))
    per_row = data.draw(st.integers(1, columns))
    fewest = data.draw(st.integers(0, rows))
    most = data.draw(st.integers(fewest, rows))
    free = rows * columns % 2 == 1 and data.draw(st.booleans())
    pools = data.draw(st.lists(st.integers(1, 4), min_size=columns, max_size=columns))

    def can_be_dealt(layout):
        counts = [sum(column in row for row in layout) for column in range(columns)]
        held = [count - (free and column == columns // 2) for column, count in enumerate(counts)]
        return (
            (not free or columns // 2 in layout[rows // 2])
            and all(fewest <= count <= most for count in counts)
            and all(count <= pool for count, pool in zip(held, pools, strict=True))
            and sum(held) > 0
        )

    possible = any(map(can_be_dealt, product(combinations(range(columns), per_row), repeat=rows)))
    ranges = ", ".join(f"{10 * column + 1}-{10 * column + pool}" for column, pool in enumerate(pools))
    text = (
        f"{{seed: 1, players: 1, grid: {rows}x{columns}, columns: [{ranges}], free: {free}, "
        f"filled_per_row: {per_row}, filled_per_column: {fewest}-{most}}}"
    )
    try:
        config = load(text)
    except CardbookError:
        assert not possible
    else:
        assert possible
        assert len(generate(config).games[0].cards) == 1
