"""Usable things that open and shut, or work and stop."""

import math

from art.kit.pieces import use
from art.kit.props.parts import wicker
from art.palette import BRASS, IRON, PALE, TIN
from art.pixels import Art, grid


def latch(opened: bool) -> Art:
    art = Art().bevel(-11, -37, 7, 11, TIN[:3]).bevel(6, -36, 5, 9, TIN[:3])
    for d, c in enumerate('yYO'):
        art.line(-8, -33 + d, 12, (-44 if opened else -33) + d, c)
    return art.dot(-8, -32, 'K').ball(-1, -42 if opened else -37, 4, 4, 'rRP')


def dumb_waiter(opened: bool) -> Art:
    art = (
        Art()
        .bevel(-14, -46, 28, 32, PALE)
        .rect(-11, -43, 22, 25, 'm')
        .rows(-11, -21, 22, 'pon')
        .rows(-16, -16, 32, 'Sqo')
        .ball(-5, -55, 10, 10, BRASS)
        .rect(-1, -51, 2, 2, 'n')
    )
    return art.rows(-11, -43, 22, ('Vvvf' * 7)[: 5 if opened else 25]).rect(-3, -40 if opened else -22, 6, 2, 'Y')


def hamper(opened: bool) -> Art:
    art = (
        wicker(-18, -24, 36, 19)
        .rows(-18, -6, 36, 'po')
        .ball(-15, -6, 6, 6, IRON)
        .ball(9, -6, 6, 6, IRON)
        .rect(-5, -17, 10, 6, 'w')
        .rect(-3, -15, 6, 1, 'r')
    )
    if opened:
        return (
            art.ball(-15, -29, 16, 8, '6wW')
            .ball(-3, -28, 15, 7, 'uUc')
            .put(wicker(17, -46, 4, 23))
            .drum(-19, -25, 38, 3, 'pqS')
        )
    return art.drum(-19, -28, 38, 5, 'opqS').rect(-11, -28, 2, 9, 'n').rect(9, -28, 2, 9, 'n')


def tuba_case(opened: bool) -> Art:
    case = (
        Art()
        .ball(-15, -26, 26, 26, 'kzZx')
        .poly([(-4, -20), (-2, -32), (-9, -40), (15, -40), (9, -31), (10, -14)], 'Z')
        .rect(7, -31, 3, 17, 'z')
        .drum(-11, -44, 28, 5, 'zZx')
    )
    if opened:
        lining = Art(
            {
                (x, y): 'r' if (x - 4, y - 4) in case.px else 'M'
                for x, y in case.px
                if all((x + i, y + j) in case.px for i in (-2, 2) for j in (-2, 2))
            }
        )
        return case.warped(lambda x, y: (20 - x // 3, y)).put(case).put(lining)
    case.put(grid('..sssss ..sssss ..s...s ..s...s sss.sss sss.sss', -7, -17))
    return (
        case.rect(8, -26, 3, 3, 'Y').rect(8, -12, 3, 3, 'Y').path([(-15, -19), (-19, -17), (-19, -10), (-15, -8)], 'p')
    )


def winch(handle: bool) -> Art:
    art = (
        Art()
        .poly([(-16, -1), (-5, -26), (4, -26), (15, -1)], 'f')
        .poly([(-9, -4), (0, -20), (8, -4)], '.')
        .rows(-18, -3, 36, 'VvF')
    )
    for k in range(14):
        art.rect(round(13 * math.cos(k * math.pi / 7) - 1.5), round(-26.5 + 13 * math.sin(k * math.pi / 7)), 3, 3, '3')
    art.ball(-12, -37, 24, 24, IRON).ball(-8, -33, 16, 16, 'pqS').ring(-5, -30, 10, 10, 1, 'p').rect(
        -2, -27, 4, 4, 'Y'
    ).rect(-1, -26, 2, 2, 'K')
    return art.line(0, -26, -15, -38, 'Y').line(0, -25, -15, -37, 'O').drum(-22, -40, 8, 4, 'rRP') if handle else art


def great_lamp(glass: str) -> Art:
    art = Art().lathe(0, [(-22, 20), (-18, 18), (-15, 9), (-6, 10), (-3, 17), (0, 18)], 'FfvV')
    for y in range(-78, -24):
        r = round(25 * math.sqrt(1 - ((y + 49) / 33) ** 2))
        art.cyl(-r, y, 2 * r, 1, glass[:3] if y % 4 == 0 else glass[1:])
    for r, shade in ((16, 0), (15, 2), (12, 1), (11, 2), (8, 1), (7, 3)):
        art.oval(-r, -50 - r, 2 * r, 2 * r, glass[shade])
    return (
        art.cyl(-19, -26, 38, 4, BRASS)
        .lathe(0, [(-86, 3), (-82, 11), (-77, 15)], BRASS)
        .rect(-19, -68, 1, 42, 'g')
        .rect(18, -68, 1, 42, 'g')
    )


for name, draw in {'latch': latch, 'dumb-waiter': dumb_waiter, 'hamper': hamper, 'tuba-case': tuba_case}.items():
    use(f'{name}-shut', draw(False))
    use(f'{name}-open', draw(True))
use('winch', winch(True))
use('winch-bare', winch(False))
use('great-lamp-lit', great_lamp('OYyW'))
use('great-lamp-dark', great_lamp('bBtT'))
