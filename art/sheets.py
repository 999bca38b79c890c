"""Packs drawings into sheets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from art.cast.paint import PALETTE
from art.palette import COLOURS, RGBA
from art.pixels import Art, Box

KIT_WIDTH = 1024
CELL, FEET = (48, 64), (24, 59)
CELL_BOX = (-FEET[0], -FEET[1], *CELL)
Files = dict[str, Image.Image | str]


class Cutout(NamedTuple):
    image: Image.Image
    anchor: tuple[int, int]


def cutout(art: Art, box: Box | None = None, colours: Mapping[str, RGBA] = COLOURS) -> Cutout:
    box = box or art.box()
    return Cutout(art.image(box, colours), (-box[0], -box[1]))


def packed(pictures: Mapping[str, Image.Image]) -> tuple[Image.Image, dict[str, Box]]:
    """One sheet, tallest first with a clear pixel round each picture, and where each lies."""
    skyline, rects = [0] * KIT_WIDTH, {}
    for name in sorted(pictures, key=lambda name: (-pictures[name].height, name)):
        w, h = pictures[name].size
        y, x = min((max(skyline[x : x + w + 2]), x) for x in range(0, KIT_WIDTH - w - 1, 2))
        skyline[x : x + w + 2] = [y + h + 2] * (w + 2)
        rects[name] = (x + 1, y + 1, w, h)
    sheet = Image.new('RGBA', (KIT_WIDTH, max(skyline)))
    for name, rect in rects.items():
        sheet.paste(pictures[name], rect[:2])
    return sheet, rects


def fitted(art: Art) -> Art:
    """Nudge a wide pose sideways until it is inside its cell."""
    left, _, width, _ = art.box()
    return art.moved(max(0, -FEET[0] - left) - max(0, left + width - FEET[0]), 0)


def cell_corner(number: int, across: int) -> tuple[int, int]:
    row, column = divmod(number, across)
    return column * CELL[0], row * CELL[1]


def cell_image(art: Art, colours: Mapping[str, RGBA]) -> Image.Image:
    if len(art.cropped(*CELL_BOX).px) < len(art.px):
        raise ValueError(f'a pose overflows its cell: {art.box()}')
    return art.image(CELL_BOX, colours)


def celled(cells: Sequence[Art], across: int) -> Image.Image:
    sheet = Image.new('RGBA', (across * CELL[0], cell_corner(len(cells) - 1, across)[1] + CELL[1]))
    for number, art in enumerate(cells):
        sheet.paste(cell_image(art, PALETTE), cell_corner(number, across))
    return sheet
