"""Vaults, beams and floors."""

import math

from art.kit.fabric.walls import HEIGHT, LINTEL
from art.kit.pieces import add, edged
from art.palette import WOOD
from art.pixels import Art


def haunch(w: int, h: int) -> Art:
    """The left half of a vault, cut through. Anchored at the top corner of the room."""
    art = Art()
    for y in range(-6, h + 14):
        for x in range(-6, w):

            def reach(grow: float) -> float:
                return math.hypot((w - x - 0.5) / (w + grow), max(0, h - y - 0.5) / (h + grow))

            joint = abs(math.atan2((h - y) / h, (w - x) / w) * (w + h) / 2 % 9 - 4.5) < 0.5
            if y >= h and x < 0 or reach(-7) < 1:
                continue
            if reach(0) < 1:
                art.dot(x, y, '^' if joint and y < h and reach(-1) > 1 else '_' if y < h else '.')
            elif reach(6) < 1:
                art.dot(x, y, 'k' if joint else '3' if reach(1) < 1 else '2')
            elif x >= 0 and y >= 0:
                art.dot(x, y, 'k' if reach(7) < 1 or y % 8 == 7 or (x + y // 8 * 7) % 15 == 0 else '1')
    return art.bevel(-6, h - 4, 9, 4, '134')


def vaults() -> None:
    add('vault/haunch', haunch(64, 34))
    add(
        'vault/crown',
        Art().rows(0, -6, 16, '222223').rect(3, -6, 1, 6, 'k').rect(11, -6, 1, 6, 'k').rect(0, 0, 16, 4, '_'),
    )
    pier = Art()
    for y in range(LINTEL, -4, 10):
        pier.cyl(-7, y, 14, 10, 'deE7').rect(-7, y + 9, 14, 1, 'e')
    add('vault/pier', pier.bevel(-10, LINTEL, 20, 5, 'dE7').bevel(-10, -8, 20, 6, 'dE7').shadow(4, 0))
    # A blind arch drawn only in washes, so that it suits any wall.
    arch = Art()
    for y in range(-84, -4):
        for x in range(-42, 42):
            r, turn = math.hypot(x + 0.5, min(0, y + 42)), math.atan2(min(0, y + 42), x + 0.5)
            if 35 <= r < 42:
                arch.dot(x, y, '_' if (turn * 38 % 9.2 < 1 if y < -42 else y % 9 == 0) else ':' if r > 41 else '*')
            elif r < 35:
                arch.dot(x, y, '_' if math.hypot(x - 4, min(0, y + 38)) > 35 else ':')
    add('vault/blind-arch', arch)
    knee = Art().rect(0, 0, 30, 30, 'o').oval(4, 4, 56, 56, '.')
    knee.onto(Art().ring(3, 3, 58, 58, 2, 'p')).dot(3, 3, 'm').dot(14, 2, 'm').dot(2, 14, 'm')
    add('beam/knee', edged(knee).shadow(2, 3))
    add('beam/post', Art().cols(-3, -HEIGHT, HEIGHT - 4, 'npoon__').dot(-1, -70, 'm').dot(-1, -30, 'm'))
    add(
        'beam/joist',
        Art()
        .rows(0, 0, 24, 'n_,')
        .put(edged(Art().bevel(9, 0, 6, 5, WOOD)).cropped(0, 0, 24, 9))
        .rect(10, 6, 8, 1, '_'),
    )


def floors() -> None:
    flags = Art().rows(0, -4, 32, 'eE776').rows(0, 1, 32, 'edk')
    for x in (6, 22):
        flags.line(x + 3, -3, x, 0, 'e').rect(x, 1, 1, 2, 'k')
    add('floor/flags', flags)
    add('floor/wet', flags.swapped('eE76d', '23451').rect(11, -2, 7, 1, 'u').rect(13, -1, 7, 1, 'c'))
    deck = (
        Art()
        .rows(0, -4, 32, 'opqpS')
        .rows(0, 1, 32, 'pom')
        .line(12, -3, 9, 0, 'o')
        .rect(9, 1, 1, 2, 'n')
        .rect(20, -2, 7, 1, 'p')
    )
    add('floor/boards', deck)
    add(
        'floor/timber',
        Art()
        .rows(0, 3, 32, 'mmnnnnnnnnnmm')
        .rect(3, 8, 14, 1, 'm')
        .rect(20, 11, 9, 1, 'm')
        .rect(22, 6, 7, 1, 'o')
        .put(deck),
    )
    add('floor/iron', Art().rows(0, -4, 16, 'fvvVJvfF').dot(4, 1, 'J').dot(12, 1, 'J'))


vaults()
floors()
