"""The parts of the title's painting, and its lights, for the engine to place and move."""

from collections.abc import Callable
from random import Random

from PIL import Image

from art.cast.frames import Frames
from art.kit.pieces import PIECES
from art.pixels import Art, Point
from art.sheets import Cutout, cutout
from art.title.light import halo
from art.title.painting import BOAT, MOON, boat, far_school, full_moon, reflections
from art.title.stage import Stage


def layer(paint: Callable[[Stage], None], anchor: Point) -> Cutout:
    stage = Stage()
    paint(stage)
    left, top, right, bottom = stage.im.getbbox() or (0, 0, 1, 1)
    return Cutout(stage.im.crop((left, top, right, bottom)), (anchor[0] - left, anchor[1] - top))


def wedge() -> Cutout:
    """The lamp's beam, pointing right and fading as it goes. Its outermost part is ruled."""
    length, half = 520, 60
    im = Image.new('RGBA', (length, 2 * half + 1))
    for x in range(length):
        spread, strength = 2 + x * (half - 2) // length, min(8, (length - x) // 24 + 1) / 8
        for y in range(-spread, spread + 1):
            depth = (y % 2) + (abs(y) < spread * 0.7) + (abs(y) < spread * 0.32)
            im.putpixel((x, half + y), (255, 226, 140, round(depth * 26 * strength)))
    return Cutout(im, (0, half))


def stars() -> Cutout:
    art, rng = Art(), Random(3)
    for n in range(130):
        art.put(
            PIECES['sky/star'] if n % 9 == 0 else Art().dot(0, 0, '345'[n % 3]),
            rng.randrange(1, 639),
            -rng.randrange(2, 199),
        )
    return cutout(art, (0, -200, 640, 200))


def layers(cast: Frames) -> dict[str, Cutout]:
    return {
        'fx/beam': wedge(),
        'fx/halo': layer(lambda stage: halo(stage, *MOON, 30), MOON),
        'sky/stars': stars(),
        'title/school': cutout(far_school()),
        'title/moon': layer(full_moon, MOON),
        'title/glitter': layer(reflections, (0, 0)),
        'title/boat': layer(lambda stage: boat(stage, cast), BOAT),
    }
