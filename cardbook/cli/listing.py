"""`list`: what is built in."""

from collections.abc import Callable

from cardbook import wording
from cardbook.art.picture_sets import picture_set, set_names
from cardbook.cli.columns import aligned
from cardbook.cli.failures import DONE
from cardbook.cli.terminal import say, show, styled
from cardbook.config import config_names, style_names, theme_names
from cardbook.errors import CardbookError, Place, Problem, did_you_mean
from cardbook.model.items import EMOJI_PREFIX
from cardbook.model.patterns import PATTERNS

_LANGUAGES = {
    "de": "German",
    "en": "English (UK)",
    "en-US": "English (US)",
    "es": "Spanish",
    "fr": "French",
    "it": "Italian",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "Portuguese",
}


def language_names() -> dict[str, str]:
    return {code: _LANGUAGES.get(code, "") for code in wording.languages()}


# For each kind: its names with their descriptions, and how to use one.
_KINDS: dict[str, tuple[Callable[[], dict[str, str]], str]] = {
    "styles": (style_names, "Use one as `style: NAME`, or try it: cardbook build NAME"),
    "themes": (theme_names, "Use one as `theme: NAME`, or see it: cardbook preview holiday --theme NAME"),
    "pictures": (set_names, "Use one as `pictures: NAME`, or see what it holds: cardbook list pictures NAME"),
    "patterns": (PATTERNS.copy, "Use them as `prizes: [line, full-house]`."),
    "configs": (config_names, "Build one with `cardbook build NAME`, or start from it with `extends: NAME`."),
    "languages": (language_names, "Use one as `language: CODE`."),
}


def run(typed: str | None, name: str | None, *, language: str) -> int:
    if typed is None:
        for kind, (names, _) in _KINDS.items():
            show(f"{styled(kind, bold=True)}: {', '.join(names())}")
        say("", "For descriptions: cardbook list KIND")
        return DONE
    kind = typed.casefold().removesuffix("s") + "s"
    if kind not in _KINDS:
        raise CardbookError(Problem(f'There is no list of "{typed}".', did_you_mean(typed, _KINDS)))
    if name is None:
        names, hint = _KINDS[kind]
        show(*aligned([(styled(one, bold=True), styled(about)) for one, about in names().items()]))
        say("", styled(hint, dim=True))
    elif kind == "pictures":
        _show_set(name, language)
    else:
        raise CardbookError(Problem("Only a set of pictures has a list of its own.", f'Leave out "{name}".'))
    return DONE


def _show_set(name: str, language: str) -> None:
    codes = {code.casefold(): code for code in wording.languages()}
    if language.casefold() not in codes:
        mend = did_you_mean(language, codes.values())
        raise CardbookError(Problem(f'There is no language called "{language}".', mend, Place("--language")))
    rows = [
        (styled(item.label, bold=True), ", ".join(item.tags), (item.image or "").removeprefix(EMOJI_PREFIX))
        for item in picture_set(name, codes[language.casefold()])
    ]
    show(*aligned(rows))
    say("", styled("A rule may name any caption or tag after `of:`.", dim=True))
