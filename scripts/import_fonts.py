"""Copies the built-in fonts, unmodified, from their packages into themes/fonts.

Needs `npm`, and Debian's `apt-get` for Andika.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from npm_package import npm_package

FONTS = Path(__file__).resolve().parent.parent / "themes" / "fonts"
REGULAR = {"regular": "400Regular"}
BOTH = {"regular": "400Regular", "bold": "700Bold"}
FAMILIES = {
    "Alfa Slab One": REGULAR,
    "Atkinson Hyperlegible": BOTH,
    "Baloo 2": {"bold": "800ExtraBold"},
    "Berkshire Swash": REGULAR,
    "Bree Serif": REGULAR,
    "Grandstander": {"bold": "800ExtraBold"},
    "Lobster": REGULAR,
    "Noto Emoji": {"regular": "300Light"},
    "Noto Sans": BOTH,
    "Noto Sans Arabic": {"bold": "700Bold"},
    "Noto Sans Devanagari": {"bold": "700Bold"},
    "Noto Sans Hebrew": {"bold": "700Bold"},
    "Noto Sans Thai": {"bold": "700Bold"},
    "Nunito": {"regular": "600SemiBold", "bold": "800ExtraBold"},
    "Playfair Display": {"bold": "700Bold"},
    "Ranchers": REGULAR,
    "Righteous": REGULAR,
    "Spicy Rice": REGULAR,
}


def import_from_npm(family: str, weights: dict[str, str]) -> None:
    folder = FONTS / family.replace(" ", "_")
    folder.mkdir(parents=True, exist_ok=True)
    slug = family.lower().replace(" ", "-")
    with npm_package(f"@expo-google-fonts/{slug}") as package:
        for name, weight in weights.items():
            shutil.copyfile(next(package.rglob(f"*_{weight}.ttf")), folder / f"{name}.ttf")
        if (package / "LICENSE_FONT").exists():
            shutil.copyfile(package / "LICENSE_FONT", folder / "OFL.txt")
            return
    # Older packages leave out the font's licence; Fontsource has it, but no TrueType files.
    with npm_package(f"@fontsource/{slug}") as package:
        shutil.copyfile(package / "LICENSE", folder / "OFL.txt")


def import_andika() -> None:
    """From Debian, whose edition is far newer than npm's."""
    folder = FONTS / "Andika"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", "-q", "fonts-sil-andika"], cwd=scratch, check=True)
        subprocess.run(["dpkg-deb", "-x", next(Path(scratch).glob("*.deb")), scratch], check=True)
        for source, name in (
            ("Andika-Regular.ttf", "regular.ttf"),
            ("Andika-Bold.ttf", "bold.ttf"),
            ("copyright", "OFL.txt"),
        ):
            shutil.copyfile(next(Path(scratch).rglob(source)), folder / name)


if __name__ == "__main__":
    import_andika()
    for family, weights in FAMILIES.items():
        import_from_npm(family, weights)
