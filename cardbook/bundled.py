"""Where the built-in themes and configs are, in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

THEMES = _ROOT / "themes"
FONTS = THEMES / "fonts"
PICTURES = THEMES / "pictures"
LANGUAGES = THEMES / "languages"
CONFIGS = _ROOT / "configs"
STYLES = CONFIGS / "styles"
NICKNAMES = CONFIGS / "nicknames"
