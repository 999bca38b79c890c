"""What furniture is made of."""

import math
from random import Random

from art.palette import PALE
from art.pixels import Art, grid

DULL = 'opqS'  # Brass that cannot be used is left unpolished.


def table(w: int, h: int, ramp: str = PALE) -> Art:
    art = Art().rows(-w // 2 + 3, -h + 3, w - 6, 'no').bevel(-w // 2, -h, w, 3, 'oqS' if ramp == PALE else ramp)
    return art.cols(-w // 2 + 3, -h + 5, h - 5, ramp[::-1]).cols(w // 2 - 6, -h + 5, h - 5, ramp[::-1])


def shelf(w: int, y: int) -> Art:
    return (
        Art()
        .rows(-w // 2, y, w, 'qo')
        .put(grid('ooo oo. o..'), -w // 2 + 3, y + 2)
        .put(grid('ooo .oo ..o'), w // 2 - 6, y + 2)
    )


def jar(x: int, y: int, r: int, h: int, ramp: str, lid: str = 'p') -> Art:
    return Art().lathe(x, [(y - h, r - 1), (y - h + 2, r), (y, r)], ramp).rect(x - r + 1, y - h - 1, 2 * r - 2, 2, lid)


def books(x: int, y: int, w: int, seed: int) -> Art:
    art, rng, end = Art(), Random(seed), x + w
    while x < end - 2:
        ramp, h = rng.choice(('Mr', 'b3', 'fv', 'op', 'E6', 'hH')), rng.randint(7, 11)
        art.cols(x, y - h, h, ramp[1] * 2 + ramp[0]).rect(x, y - h + 2, 2, 1, 'S')
        x += 3
    return art


def picture(w: int, h: int, y: int, inside: Art, frame: str = PALE) -> Art:
    return Art().bevel(-w // 2, y, w, h, frame).put(inside.cropped(0, 0, w - 4, h - 4), -w // 2 + 2, y + 2)


def cloth(x: int, y: int, w: int, h: int, ramp: str, stripe: str = '') -> Art:
    """Hung out, with a breeze in it."""
    art = Art()
    for i in range(w):
        for j in range(h + round(1.3 * math.sin(i / 3))):
            fold = math.sin(i / 2.6 - j / 9) * j / h
            colour = (
                stripe
                if stripe and j in (h - 6, h - 4)
                else ramp[0 if fold < -0.35 else 2 if fold > 0.1 or j < 2 else 1]
            )
            art.dot(x + i + round((j / h) ** 2 * h / 6), y + j, colour)
    return art


def gansey(ramp: str) -> Art:
    return grid(
        '..2222..2222.. .222221122222. 22212222221222 22.12121212.22 22.22222222.22 21.12121212.12 21.22222222.12 '
        '00.22222221.00 ...22222211... ...00000000...'
    ).swapped('012', ramp)


def sock(ramp: str) -> Art:
    return grid('111 000 111 000 111 1110 .110').swapped('01', ramp)


def steam(x: int, y: int) -> Art:
    return grid('...WW. ..WWW. ..WW.. ...... .WW... WWW... WW.... .WW... ..W...', x, y)


def wicker(x: int, y: int, w: int, h: int) -> Art:
    art = Art().rect(x, y, w, h, 'q')
    for j in range(0, h, 2):
        for i in range(j % 4, w, 4):
            art.onto(Art().rect(x + i, y + j, 2, 1, 'S').rect(x + i, y + j + 1, 2, 1, 'p'))
    return art.rect(x + w - 2, y, 2, h, 'p')
