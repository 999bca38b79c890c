"""Parts that people share. In heads, '+-=' is skin and '^#%' is hair, light to dark."""

import math
from collections.abc import Sequence

from art.cast.paint import Point, Spot, shaded, smooth, snap
from art.pixels import Art, grid, nearest


def head(rows: str, neck: Spot, skin: str, hair: str = 'Kk1') -> Art:
    return grid(rows, -neck[0], -neck[1]).swapped('=-+%#^', skin + hair)


def body(sections: Sequence[tuple[int, int, int]], ramp: str, depth: int = 3) -> Art:
    """A torso through (y, left, right) sections."""
    art = Art()
    for (y0, l0, r0), (y1, l1, r1) in zip(sections, sections[1:]):
        for y in range(y0, y1 + 1):
            t = (y - y0) / (y1 - y0)
            left, right = nearest(l0 + (l1 - l0) * t), nearest(r0 + (r1 - r0) * t)
            art.rect(left, y, right - left + 1, 1, 'K')
    return shaded(art, ramp, (depth, 0), (1, 1))


def pair(rows: str, ankle: Spot, near: str, far: str = '') -> tuple[Art, Art]:
    shoe = grid(rows, -ankle[0], -ankle[1])
    return shoe.swapped('%#^', near), shoe.swapped('%#^', far or near)


def gansey(sections: Sequence[tuple[int, int, int]], ramp: str, yarn: str = '') -> Art:
    """A fisherman's jumper: a zigzag across the chest and a ribbed hem."""
    art = body(sections, ramp, 2)
    top, hem = sections[0][0], sections[-1][0]
    for x in range(-12, 12):
        art.onto(Art().dot(x, top + 4 + (0, 1, 2, 1)[x % 4], yarn or ramp[2]), only=ramp[1:])
        art.onto(Art().rect(x, hem - 1, 1, 2, ramp[x % 2]))
    return art


def plait(points: Sequence[Point], ramp: str, tie: str) -> Art:
    """A chain of lobes, and a tuft below the tie."""
    knots = [snap(points[0])]
    for p in smooth(points, rounds=5):
        if math.dist(p, knots[-1]) >= 2.9:
            knots.append(snap(p))
    art = grid('.@@. .^#% ^##% .#%.', knots[-1][0] - 2, knots[-1][1] - 1)
    for x, y in reversed(knots[:-1]):
        art.put(grid('.^#. ^^#% ^#%% .%%.', x - 2, y - 2))
    return art.put(grid('@@@', knots[-1][0] - 1, knots[-1][1] - 1)).swapped('%#^@', ramp + tie)


WELLY = '..^#% ..^#% .^##% ^###% kkkkk'
SHOE = '..^#% ^###% %%%%%'
BOOT = '...^##% ...^##% .^^###% ^#####% %%%%%%%'
LONG_SHOE = '....^# .^^##% ^##%%%'
CLOG = '^...... ^^.^##% .^####% ..%%.%%'
