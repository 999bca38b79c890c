"""Glows, beams and their paths on the water."""

import math
from random import Random

from PIL import Image, ImageChops, ImageDraw

from art.title.stage import Stage


def _disc(draw: ImageDraw.ImageDraw, x: int, y: int, r: float, colour: tuple[int, ...]) -> None:
    """Alternate rows run long and short, which rules the edge."""
    for j in range(-int(r), int(r) + 1):
        half = math.sqrt(max(0, r * r - (j * 1.15) ** 2))
        if half:
            half += r / 22 if (y + j) % 2 else -r / 22
            draw.line((x - half, y + j, x + half, y + j), colour)


def halo(s: Stage, x: int, y: int, r: int, colour: tuple[int, int, int] = (255, 226, 140), strength: int = 30) -> None:
    for fraction in (1, 0.62, 0.34):
        layer = Image.new('RGBA', s.im.size)
        _disc(ImageDraw.Draw(layer), x, y, r * fraction, (*colour, strength))
        s.paste(layer, 0, 0)


def beam(s: Stage, x: int, y: int, degrees: float, spread: float, strength: float) -> None:
    """Three nested wedges, added to what is behind. The outermost is ruled."""
    for fraction in (1, 0.7, 0.32):
        layer = Image.new('RGB', s.im.size)
        draw, edges = ImageDraw.Draw(layer), [math.radians(degrees + side * spread * fraction) for side in (-1, 1)]
        draw.polygon(
            [(x, y), *((x + 2000 * math.cos(a), y + 2000 * math.sin(a)) for a in edges)],
            tuple(round(c * strength) for c in (56, 46, 22)),
        )
        for row in range(0, s.im.height * (fraction == 1), 2):
            draw.line((0, row, s.im.width, row), (0, 0, 0))
        s.im = ImageChops.add(s.im.convert('RGB'), layer).convert('RGBA')


def glitter(s: Stage, x: int, top: int, bottom: int, colours: str, wide: int = 3) -> None:
    """A light's path on water."""
    rng = Random(x)
    for y in range(top, bottom, 2):
        for _ in range(1 + wide // 8):
            w = rng.randint(2, 5 + wide // 2 + (y - top) // 6)
            s.rect(x - w // 2 + round(rng.gauss(0, wide + (y - top) / 7)), y, w, 1, rng.choice(colours))
