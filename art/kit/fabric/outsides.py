"""The outer faces of the fort and the tower."""

import math
from random import Random

from art.kit.fabric.walls import HEIGHT, block, courses
from art.kit.pieces import add, edged
from art.palette import BRASS, IRON, TAR, VERDIGRIS
from art.pixels import Art, grid


def outsides() -> None:
    """West-facing; mirror them for the east. Anchored at the inner face of the wall."""
    for name, ramp in (('white', '7wWw6'), ('coral', 'rRPRr')):
        art = Art()
        for y in range(-112, 0):
            x = -44 - y // 7
            lip = 18 + (y + 112) // 14 + (y // 8 * 5) % 3 * 2
            art.cols(x, y, 1, 'k' + ramp[0] + ramp[1] * 2 + ramp[2] * 5 + ramp[3] * (lip - 10) + ramp[4] + 'K')
            art.cols(
                x + lip + 1,
                y,
                1,
                ''.join('k' if y % 8 == 7 or (i + y // 8 * 5) % 13 == 0 else '1' for i in range(x + lip + 1, -1)) + '2',
            )
            if y % 8 == 7:
                art.rect(x + 4 + y // 8 % 2 * 4, y, 6, 1, ramp[4])
        add(f'tower/side-{name}', art.rows(-30, -112, 22, ramp[2] + ramp[4]))
    for name, ramps in (('batter', ('eE7', 'E76', 'eEE')), ('batter-wet', ('234', '334', 'fvV', '233'))):
        art, rng = Art(), Random(4)
        for y in range(-112, 0, 8):
            x = -18 - (y + 112) // 7
            art.rect(x, y, -x, 8, ramps[0][0]).put(block(x, y, 11 + y // 8 % 2 * 5, 8, rng.choice(ramps), rng))
            art.put(block(x + 11 + y // 8 % 2 * 5, y, 24, 8, rng.choice(ramps), rng)).rect(x - 1, y, 1, 8, 'k')
        add(f'fort/{name}', art.cropped(-40, -112, 40, 112).cols(-1, -112, 112, 'K'))
    parapet = Art().rect(0, -26, 48, 22, 'e')
    for x, y, w, rng in courses(48, -26, -4, 8, 2, (12, 16)):
        parapet.put(block(x, y, w, 8, rng.choice(('E76', 'eE7')), rng))
    parapet = parapet.wrapped(48).cropped(0, -26, 48, 22).rect(32, -26, 16, 10, '.')
    add(
        'fort/parapet',
        parapet.rows(0, -29, 32, 'dW6e').rows(32, -17, 16, 'dWe').cols(0, -28, 12, 'd').cols(31, -28, 12, 'd'),
    )
    turret = (
        Art()
        .lathe(0, [(-44, 12), (-6, 12), (16, 2)], 'eE76')
        .lathe(0, [(-68, 1), (-58, 6), (-44, 16)], VERDIGRIS)
        .ball(-2, -72, 4, 4, 'opq')
    )
    for y in (-36, -27, -18, 0, 6):
        turret.onto(Art().rect(-12, y, 24, 1, 'e').rect(y % 7 - 3, y - 5, 1, 5, 'e'))
    add('fort/turret', edged(turret.cyl(-14, -9, 28, 3, 'e76w').rect(-7, -34, 3, 12, 'k').cyl(-12, -44, 24, 2, 'de')))
    lap = Art()
    for y in range(0, 16, 8):
        lap.poly([(-3, y), (0, y), (0, y + 7), (-6, y + 7)], 'n').line(-3, y, -6, y + 6, 'o').rect(-6, y + 7, 7, 1, 'K')
    add('fort/tarred-side', lap)
    add('fort/bracket', edged(Art().poly([(-16, 0), (-11, 0), (0, 18), (0, 24)], 'o').line(-16, 0, 0, 24, 'p')))
    eave = Art().poly([(-16, 13), (-4, 0), (4, 0), (4, 13)], 'v')
    for x in range(-19, 4, 6):
        eave.onto(Art().line(x, 13, x + 14, -4, 'V'))
    add('fort/eave', edged(eave.rows(-17, 13, 22, 'Vf')))
    fence = Art().rows(0, -22, 32, 'Spn').sag(0, -15, 31, -15, 4, 'Sp').cols(0, -25, 22, 'qon')
    add('rail/timber', fence)
    corbel = Art()
    for n in range(4):
        corbel.bevel(-24 + n * 6, 4 + n * 5, 30 - n * 6, 5, '7wW')
    add('tower/corbel', edged(corbel))
    glazing = (
        Art()
        .rect(0, -HEIGHT, 32, 70, '*')
        .line(6, -44, 12, -58, 'c')
        .line(7, -40, 11, -50, 'c')
        .line(0, -96, 31, -27, 'f')
        .line(31, -96, 0, -27, 'v')
        .cols(0, -HEIGHT, 72, 'Vf')
    )
    add(
        'tower/glazing',
        glazing.planks(0, -26, 32, 22, 'fvV', 16)
        .rows(0, -28, 32, 'JvF')
        .rect(5, -17, 6, 1, 'F')
        .rect(21, -17, 6, 1, 'F'),
    )
    dome = Art()
    for y in range(-54, 0):
        r = round(84 * math.sqrt(1 - (y / 55) ** 2) * (1 + y / 220))
        dome.cyl(-r, y - 5, 2 * r, 1, 'FfvvVJ')
        for k in (-0.87, -0.62, -0.22, 0.22, 0.62, 0.87):
            dome.dot(round(r * k), y - 5, 'F' if k > 0.5 else 'f').dot(round(r * k) + 1, y - 5, 'J' if k < 0 else 'v')
    dome.cyl(-92, -6, 184, 3, 'fvVJ').cyl(-88, -3, 176, 4, 'Ffv').lathe(
        0, [(-72, 3), (-66, 5), (-62, 12), (-57, 14)], VERDIGRIS
    ).ball(-7, -84, 14, 14, BRASS)
    fish = grid('YY.....YYYYYY... .YY..YYYYYYYYYY. ..YYYYYYYYYYYnYY .OO..OOOOOOOOOO. OO.....OOOOOO...', -8, -104)
    add('tower/dome', edged(dome.put(fish)).rect(0, -98, 1, 14, 'k').rect(-5, -92, 11, 1, 'k'))
    add('pipe/across', Art().drum(0, -2, 32, 4, 'fvV').rect(0, 2, 32, 2, ':').cols(14, -3, 6, 'VvF'))
    add('pipe/down', Art().cyl(-2, 0, 4, 32, 'fvV').rect(2, 0, 2, 32, ':').rows(-3, 14, 6, 'VvF'))
    add('pipe/joint', edged(Art().ball(-3, -3, 6, 6, 'fvV')))
    add(
        'shaft',
        Art()
        .cols(-9, 0, 32, 'nqppoqppppoqpppon__')
        .rect(-3, 8, 6, 14, 'm')
        .rect(-1, 8, 1, 14, 'S')
        .checks(-1, 8, 1, 14, 'p')
        .rows(-8, 30, 15, 'on'),
    )
    add('quay/pile', Art().cyl(-4, 0, 8, 32, TAR).rows(-4, 14, 8, IRON[2] + IRON[0]))


outsides()
