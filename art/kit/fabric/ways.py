"""Stairs, ladders, the bridge and rails."""

import math

from art.kit.fabric.walls import block, courses
from art.kit.pieces import add, edged
from art.palette import PALE, WOOD
from art.pixels import Art


def well(wall: str, trimmer: str) -> Art:
    """The opening that a stair rises through, with a rail behind it. It is anchored at the stair's head."""
    dark, base, light = list(wall)
    art = Art().rect(-64, 3, 64, 13, base).rows(-64, 3, 64, 'k' + dark * 3 + base + dark).rows(-64, 15, 64, light)
    art.rect(-64, 4, 3, 12, dark)
    for x in (-69, 0):
        art.put(Art().bevel(x, 3, 5, 14, trimmer).outline('K').cropped(-80, 3, 100, 20))
    for x in range(-60, -2, 6):
        art.cols(x, -24, 20, 'vF')
    art.rows(-66, -27, 66, 'qpn').rows(-66, -6, 66, 'vF')
    return art.put(edged(Art().cyl(-68, -29, 3, 26, 'fvV').ball(-69, -33, 5, 5, 'pqS')))


def ways() -> None:
    """A step is two treads in one tile; its anchor is its bottom left corner."""
    step = Art()
    for i in (0, 8):
        step.rect(i, -8 - i, 16 - i, 8 + i, '6').rect(i, -8 - i, 1, 8, 'd').rect(i + 1, -5 - i, 15 - i, 1, '7').rows(
            i - 1, -8 - i, 10, '432'
        )
    add('stair/stone', step.rect(5, -1, 8, 1, '7'))
    under = Art().rect(0, -32, 64, 32, '7')
    for x, y, w, rng in courses(64, -32, 0, 8, 3, (14, 16, 20)):
        under.put(block(x, y, w, 8, rng.choice(('766', '666', '66w', '776')), rng))
    add('stair/under', under.wrapped(64))
    alcove = Art().oval(-21, -46, 42, 42, 'E').rect(-21, -25, 42, 22, 'E')
    for k in range(1, 8):
        alcove.onto(
            Art().line(0, -25, round(22 * math.cos(k * math.pi / 8)), -25 - round(22 * math.sin(k * math.pi / 8)), 'e')
        )
    add(
        'stair/alcove',
        alcove.oval(-16, -41, 32, 32, '1')
        .rect(-16, -25, 32, 22, '1')
        .oval(-11, -37, 27, 28, '2')
        .rect(-11, -23, 27, 20, '2')
        .rows(-11, -7, 27, '3333'),
    )
    add('stair/well-stone', well('deE', 'e76'))
    add('stair/well-timber', well('nop', 'pqS'))
    add('stair/end', Art().cols(-4, 0, 16, '777d____'))
    iron = Art()
    for x in range(16):
        iron.rows(x, -4 - x, 1, 'FVvvvfF')
    for i in (0, 8):
        iron.rect(i + 1, -6 - i, 5, 3, 'f').rows(i - 2, -8 - i, 11, 'Sqn').dot(i + 4, -5 - i, 'J')
    add('stair/iron', iron)
    add(
        'stair/rail',
        Art().cols(3, -29, 21, 'vF').line(0, -25, 15, -40, 'n').line(0, -26, 15, -41, 'p').line(0, -27, 15, -42, 'q'),
    )
    add('stair/newel', edged(Art().cyl(-1, -27, 3, 27, 'fvV').ball(-2, -31, 5, 5, 'pqS')))
    add('ladder', Art().rows(-6, 3, 12, 'qn').rows(-6, 11, 12, 'qn').cols(-9, 0, 16, 'nqpn').cols(5, 0, 16, 'nqpn'))
    add(
        'bridge/deck',
        Art().rows(0, 2, 16, 'n').bevel(0, -1, 7, 3, PALE).bevel(8, -1, 7, 3, 'oqS').dot(3, 3, 'S').dot(11, 3, 'S'),
    )
    add(
        'bridge/ropes',
        Art()
        .sag(0, -24, 15, -24, 0, 'Sq')
        .sag(0, -23, 15, -23, 0, 'no')
        .line(0, -22, 7, -2, 'o')
        .line(15, -22, 8, -2, 'p'),
    )
    add('bridge/post', edged(Art().cyl(-3, -34, 6, 34, WOOD).rows(-4, -27, 8, 'SpSpS').ball(-3, -38, 6, 6, 'pqS')))
    rail = (
        Art()
        .rows(0, -24, 16, 'Vf')
        .rows(0, -6, 16, 'f')
        .cols(0, -24, 22, 'vf')
        .ring(4, -19, 10, 10, 1, 'f')
        .rect(8, -22, 1, 3, 'f')
        .rect(8, -9, 1, 3, 'f')
    )
    add('rail/iron', rail)


ways()
