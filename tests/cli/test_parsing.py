import pytest
import typer
from typer.testing import CliRunner

from cardbook.cli.parsing import PlainValuesCommand


def command(names: list[str], out: str = "here", games: int | None = None, theme: list[str] | None = None):
    print(repr((names, out, games, theme)))


@pytest.mark.parametrize(
    "typed",
    ["", "a", "a b --out 7", "a --out=", "a --games 3", "a --games x", "a --theme b --theme c", "--help"],
)
def test_flags_mean_what_they_do_in_typer_alone(typed):
    def outcome(kind):
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command(cls=kind)(command)
        result = CliRunner().invoke(app, typed.split())
        return result.exit_code, result.output

    assert outcome(PlainValuesCommand) == outcome(None)
