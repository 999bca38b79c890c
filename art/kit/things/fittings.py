"""Usable things that have one look."""

from art.kit.lettering import small
from art.kit.pieces import usable, use
from art.palette import BRASS, COPPER, IRON, TIN, VERDIGRIS
from art.pixels import Art, grid


def flag(n: int, w: int = 12, h: int = 10) -> Art:
    """One of six signal flags."""
    rules = (
        lambda x, y: 'RW'[(x * 2 // w + y * 2 // h) % 2],
        lambda x, y: 'Yb'[x * 2 // w],
        lambda x, y: 'W' if w // 3 <= x < w - w // 3 and h // 3 <= y < h - h // 3 else 'C',
        lambda x, y: 'RY'[x * h < y * w],
        lambda x, y: 'bWRWb'[y * 5 // h],
        lambda x, y: 'Y' if abs(x - w / 2 + 0.5) < 1 or abs(y - h / 2 + 0.5) < 1 else 'r',
    )
    return Art({(x, y): rules[n % 6](x, y) for x in range(w) for y in range(h)})


@usable
def speaking_tube() -> Art:
    art = Art().cyl(3, -58, 4, 26, BRASS).drum(-3, -35, 9, 4, BRASS).rows(2, -52, 6, 'yg').rows(2, -42, 6, 'yg')
    return art.ball(-9, -39, 8, 12, BRASS).oval(-8, -37, 4, 8, 'm')


@usable
def bell() -> Art:
    art = (
        Art().lathe(0, [(-54, 2), (-51, 3), (-49, 6), (-38, 8), (-33, 12), (-31, 12)], BRASS).cyl(-9, -37, 18, 1, 'ngO')
    )
    return art.ball(-2, -31, 4, 4, IRON).rect(-1, -27, 2, 10, 'S').rows(-2, -18, 4, 'RWRWR')


@usable
def gong() -> Art:
    art = (
        Art()
        .cols(-15, -38, 38, 'pn')
        .cols(13, -38, 38, 'pn')
        .drum(-18, -40, 36, 3, 'MrR')
        .rows(-18, -2, 36, 'pn')
        .rect(-5, -37, 1, 6, 'S')
        .rect(4, -37, 1, 6, 'S')
    )
    return art.ball(-11, -32, 22, 22, BRASS).ring(-7, -28, 14, 14, 1, 'O').ball(-3, -24, 6, 6, BRASS)


@usable
def pot() -> Art:
    return (
        Art()
        .lathe(0, [(-13, 9), (-3, 9), (0, 7)], COPPER)
        .cyl(-10, -14, 20, 2, TIN)
        .oval(-7, -16, 14, 3, '5')
        .rect(-1, -18, 3, 2, 'n')
        .rect(-12, -11, 3, 2, '2')
        .rect(9, -11, 3, 2, '2')
    )


use(
    'pot-boiling',
    pot()
    .ball(-11, -18, 9, 7, 'cWW')
    .ball(-4, -20, 10, 8, 'cWW')
    .ball(4, -17, 8, 6, 'cWW')
    .rect(-9, -12, 2, 7, 'W')
    .rect(6, -12, 2, 4, 'W')
    .line(-7, -22, 6, -26, '5')
    .line(-7, -23, 6, -27, '6')
    .rect(-2, -27, 3, 2, 'n'),
)


@usable
def chute() -> Art:
    art = (
        Art()
        .lathe(0, [(-26, 12), (-17, 12), (-8, 6), (0, 6)], VERDIGRIS)
        .poly([(-11, -40), (10, -40), (12, -30), (-13, -30)], 'f')
        .rect(-11, -40, 22, 1, 'V')
    )
    art.put(grid('.WWW.WWW. WWWWWWWWW W.WWWWW.W ..WWWWW.. ..WWWWW..', -5, -38)).rect(-12, -31, 24, 5, 'K').cyl(
        -13, -26, 26, 2, 'vVJj'
    ).cyl(-7, -7, 14, 2, 'Ffv')
    return art.poly([(-1, -29), (7, -29), (8, -16), (3, -18)], 'W').line(2, -21, 7, -20, 'R')


def bath() -> Art:
    art = Art().lathe(0, [(-20, 28), (-11, 26), (-6, 22), (-4, 16)], 'MrRRP').drum(-31, -23, 62, 4, '7wW')
    for x in (-20, 15):
        art.put(grid('OYYYg .OYg. .OY.. OYYg.'), x, -4)
    return art.put(grid('.YYYY. YO..Yg O...Yg ....Yg ...yYYg ....Yg'), 22, -29)


def dinghy() -> Art:
    art = Art()
    for x in range(-44, 42):
        sheer = -21 - round(8 * ((x - 10) / 54) ** 2)
        keel = -4 - round(max(0, -x - 26) ** 2 / 17) - max(0, x - 36)
        for y in range(sheer, keel):
            d = y - sheer
            art.dot(
                x,
                y,
                'qo'[d]
                if d < 2
                else 'bBBb'[d - 2]
                if d < 6
                else 'r'
                if y > -9
                else '7'
                if d % 4 == 1
                else 'W'
                if x < 20
                else 'w',
            )
    art.put(small('DAB', '2'), -28, -18).rect(-45, -33, 2, 7, 'q').rect(2, -24, 2, 3, 'Y')
    return art.moved(0, 4)


@usable
def mop() -> Art:
    art = (
        Art()
        .line(1, -10, 8, -40, 'q')
        .line(2, -10, 9, -40, 'p')
        .ball(-4, -16, 11, 9, '7wW')
        .lathe(0, [(-10, 7), (0, 5)], TIN)
    )
    return art.rect(-7, -10, 14, 1, '2').rect(-4, -11, 1, 5, 'W').rect(-2, -11, 1, 3, 'w')
