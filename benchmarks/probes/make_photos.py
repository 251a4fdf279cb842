"""make_photos.py FOLDER COUNT: 12-megapixel JPEGs that compress and decode as a phone's do.

Flat colour would be too easy, and noise would vanish when scaled down. So each is a "dead leaves" image:
overlapping shapes whose sizes follow a power law, which gives edges at every scale, as a photograph has.
Over them go shading, texture and a sensor's grain.
"""

import struct
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageDraw

SIZE = (4032, 3024)
QUALITY = 92

# The scene is drawn at half size and enlarged, for a lens's softness.
_SCENE = (SIZE[0] // 2, SIZE[1] // 2)
# From a plain subject to a busy one.
_FEWEST_LEAVES, _MOST_LEAVES = 500, 6_000
_LEAST_RADIUS, _MOST_RADIUS = 5, 500
_TEXTURE = 2.0
_GRAIN = 3.0
_QUARTER_TURN = 6
# The primaries of Display P3, adapted to D50 as a profile holds them.
_DISPLAY_P3 = {
    b"rXYZ": (0.5151, 0.2412, -0.0011),
    b"gXYZ": (0.2920, 0.6922, 0.0419),
    b"bXYZ": (0.1571, 0.0666, 0.7841),
}


def leaves(chance: np.random.Generator) -> Image.Image:
    count = int(chance.integers(_FEWEST_LEAVES, _MOST_LEAVES))
    hues = chance.normal(0, 22, (6, 3))
    colours = chance.normal(120, 38, (count, 1)) + hues[chance.integers(0, len(hues), count)]
    # A density of 1/r^3 looks the same at every scale.
    radii = chance.uniform(_MOST_RADIUS**-2, _LEAST_RADIUS**-2, (count, 1)) ** -0.5
    reach = radii * chance.uniform(0.6, 1.4, (count, 2))
    centres = chance.random((count, 2)) * _SCENE
    boxes = np.hstack([centres - reach, centres + reach])
    scene = Image.new("RGB", _SCENE, "grey")
    pen = ImageDraw.Draw(scene)
    for box, colour in zip(boxes.tolist(), colours.clip(0, 255).astype(int).tolist(), strict=True):
        pen.ellipse(box, tuple(colour))
    return scene


def texture(chance: np.random.Generator) -> NDArray[np.float32]:
    """Equal noise in each octave, which is a photograph's 1/f spectrum."""
    field = np.zeros((1, 1), np.float32)
    for octave in range(9, -1, -1):
        width, height = (side >> octave for side in _SCENE)
        enlarged = np.asarray(Image.fromarray(field).resize((width, height), Image.Resampling.BICUBIC))
        field = enlarged + chance.standard_normal((height, width), np.float32) * _TEXTURE
    return field


def display_p3() -> bytes:
    """Pillow makes only an sRGB profile, but the two differ in nothing else than their primaries."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, primary in _DISPLAY_P3.items():
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(part * 65536) for part in primary))
    return bytes(profile).replace("sRGB".encode("utf-16-be"), "P3  ".encode("utf-16-be"))


def write_photo(folder: Path, number: int) -> Path:
    """Every second one is in Display P3, and every third was taken upright."""
    chance = np.random.default_rng(number)
    scene = np.asarray(leaves(chance)) + texture(chance)[..., None]
    photo = Image.fromarray(scene.clip(0, 255).astype(np.uint8)).resize(SIZE, Image.Resampling.BICUBIC)
    grain = (chance.standard_normal(SIZE[::-1], np.float32) * _GRAIN + 128).astype(np.uint8)
    photo = ImageChops.add(photo, Image.fromarray(grain).convert("RGB"), offset=-128)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 1 if number % 3 else _QUARTER_TURN
    path = folder / f"IMG_{2001 + number}.JPG"
    photo.save(path, quality=QUALITY, exif=exif, icc_profile=display_p3() if number % 2 else None)
    return path


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(write_photo, folder), range(int(sys.argv[2]))))
    print("{}")
