"""A few bars that show on which call a prize is first won."""

import sys

from cardbook.cli.columns import aligned
from cardbook.play.odds import PrizeOdds

_MOST_BARS = 8
_LONGEST_BAR = 30
# Calls rarer than this at either end are left off, or they would squeeze the rest into two bars.
_TAIL = 0.002


def chart(odds: PrizeOdds) -> list[str]:
    """For a prize that can be won."""
    low, high = odds.call_reaching(_TAIL), odds.call_reaching(1 - _TAIL)
    step = -(-(high - low + 1) // _MOST_BARS)
    on_call = odds.on_call
    # Counted back from the end, so that no bar runs past the last call.
    spans = [(max(1, last - step + 1), last) for last in range(high, low - 1, -step)][::-1]
    chances = [sum(on_call[first - 1 : last]) for first, last in spans]
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    rows = [
        (
            "Calls" if last == spans[0][1] else "",
            str(last) if first == last else f"{first}-{last}",
            percent(chance),
            block * round(_LONGEST_BAR * chance / max(chances)),
        )
        for (first, last), chance in zip(spans, chances, strict=True)
    ]
    return aligned(rows, right={1, 2})


def percent(chance: float) -> str:
    """Never rounded to "impossible" or "certain"."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}"
