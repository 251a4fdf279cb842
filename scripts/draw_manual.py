"""Draws the manual's images from real output: python scripts/draw_manual.py"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import cardbook
from cardbook.config import theme_names

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
GAP = 14
OVERSAMPLING = 4
BACKGROUND = "#c9ccd6"


def page(folder: Path, file: str, number: int, height: int) -> Image.Image:
    with pypdfium2.PdfDocument(folder / file) as pdf:
        # Drawn large and reduced, or PDFium loses the thinnest rules.
        large = pdf[number - 1].render(OVERSAMPLING * height / pdf[number - 1].get_height())
        return large.to_pil().convert("RGB").reduce(OVERSAMPLING)


def save(name: str, pages: list[Image.Image], across: int) -> None:
    width, height = (max(one.size[axis] for one in pages) + GAP for axis in (0, 1))
    sheet = Image.new("RGB", (across * width + GAP, len(pages) // across * height + GAP), BACKGROUND)
    for at, one in enumerate(pages):
        sheet.paste(one, (GAP + at % across * width, GAP + at // across * height))
    sheet.save(IMAGES / name, optimize=True)


def main(out: Path) -> None:
    holiday, charity, preschool, christmas = (
        cardbook.build(name, out=out, seed=2027, players=players).folder
        for name, players in (
            ("holiday", None),
            ("charity-night", 1),
            ("preschool", None),
            ("christmas", None),
        )
    )
    shown = [
        (holiday, "cards.pdf", 25),
        (preschool, "cards.pdf", 1),
        (charity, "cards.pdf", 1),
        (christmas, "cards.pdf", 9),
        (holiday, "caller.pdf", 1),
    ]
    save("pages.png", [page(*one, height=560) for one in shown], len(shown))
    gallery = []
    for theme in theme_names():
        config = out / f"{theme}.yaml"
        title = f"{theme.replace('-', ' ').title()} Bingo"
        config.write_text(f"title: {title}\nstyle: us75\nplayers: [Ella]\nprint: {{binding: booklet}}")
        folder = cardbook.build(config, out=out / "themes", seed=2027, theme=theme).folder
        gallery += [page(folder, "cards.pdf", number, 340) for number in (1, 3)]
    save("themes.png", gallery, 6)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
