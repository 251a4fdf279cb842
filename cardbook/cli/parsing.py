"""Two changes to the way that Typer reads a command line."""

from collections import Counter
from functools import partial
from typing import Any, get_type_hints

from typer.core import TyperCommand, TyperGroup

_TEXT = (str, str | None, list[str], list[str] | None)


class PlainValuesCommand(TyperCommand):
    """Typer converts every value with pydantic, whose import is a sixth of a small build.

    Text, and a flag that was left out, come through unchanged, so only the other values are sent that way.
    """

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _pass_plain_values(self, ctx)
        return super().parse_args(ctx, args)


class PlainValuesGroup(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _pass_plain_values(self, ctx)
        return super().parse_args(ctx, args)


def _pass_plain_values(command: Any, context: Any) -> None:
    hints = get_type_hints(command.callback)
    for flag in command.get_params(context):
        flag.process_value = partial(_value, flag, hints.get(flag.name) in _TEXT)


def _value(flag: Any, is_text: bool, context: Any, value: object) -> object:
    if flag.name == "help":
        # Typer passes a switch that is True or False, but this one is None when it is left out.
        value = value is True
    if flag.callback is None:
        if value is None and not flag.required:
            return () if flag.multiple or flag.nargs != 1 else None
        if is_text and (isinstance(value, str) or (value and isinstance(value, list | tuple))):
            return value
    return type(flag).process_value(flag, context, value)


class NoRepeatsCommand(PlainValuesCommand):
    """Typer would keep a flag's last value, and drop the other in silence. One that may repeat is a list."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given: list[Any] = self.make_parser(ctx).parse_args(args=list(args))[2]
        for flag, times in Counter(given).items():
            # A plain switch means the same however often it is given.
            if times > 1 and not flag.multiple and (not flag.is_flag or flag.secondary_opts):
                ctx.fail(f"{flag.opts[0]} takes one value, and is given {times} times. Give it once.")
        return super().parse_args(ctx, args)
