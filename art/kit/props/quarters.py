"""The dormitory, the bathhouse and the sickbay."""

from art.kit.lettering import small
from art.kit.pieces import edged, fine, prop, scenery, scribble
from art.kit.props.parts import DULL, cloth, jar
from art.palette import ENAMEL, IRON, VERDIGRIS
from art.pixels import Art, grid


def hammock(y: int, ramp: str) -> Art:
    art = Art()
    for x in range(-21, 22):
        dip = 1 - (x / 22) ** 2
        top, bottom = y + 5 + round(5 * dip), y + 7 + round(12 * dip)
        art.rect(x, top - 3, 1, 4, 'W' if -17 < x < -8 else ramp[x // 3 % 2] if -8 <= x < 18 else '.').drum(
            x, top, 1, bottom - top, 'E76w'
        )
        if -4 <= x < 12:
            art.rect(x, top, 1, 5, ramp[x // 3 % 2]).dot(x, top + 3, 'w')
    return (
        edged(art)
        .line(-29, y - 2, -22, y + 5, 'o')
        .line(29, y - 2, 22, y + 5, 'o')
        .line(-29, y - 2, -20, y + 3, 'p')
        .line(29, y - 2, 20, y + 3, 'p')
    )


scenery('prop/hammocks', hammock(-74, 'rR').put(hammock(-42, '23')))
scenery('prop/hammocks-b', hammock(-74, 'fv').put(hammock(-42, 'pq')))


@prop
def sea_chest() -> Art:
    art = (
        Art()
        .bevel(-13, -13, 26, 13, '123')
        .drum(-14, -16, 28, 5, '1234')
        .cols(-9, -16, 16, 'qp')
        .cols(7, -16, 16, 'qp')
    )
    return art.rect(-1, -12, 3, 4, 'S')


@prop
def drawings() -> Art:
    art = (
        Art()
        .rect(-12, -60, 11, 13, 'W')
        .put(grid('..r.. .rr.. rrr.. ..o.. ooooo CCCCC'), -9, -56)
        .rect(3, -55, 12, 9, 's')
    )
    return art.put(grid('.333..3 3k3333. .333..3'), 5, -52).dot(-7, -60, 'r').dot(9, -55, 'r')


@prop
def stove() -> Art:
    art = (
        Art()
        .cyl(-3, -93, 6, 64, '123')
        .lathe(0, [(-31, 8), (-28, 6), (-20, 10), (-12, 10), (-6, 6), (-3, 8)], IRON)
        .rows(-4, -62, 8, '31')
    )
    return (
        art.rect(-4, -19, 8, 7, 'R')
        .rect(-3, -16, 6, 3, 'Y')
        .rect(-2, -19, 1, 7, 'k')
        .rect(1, -19, 1, 7, 'k')
        .rect(-8, -3, 3, 3, '1')
        .rect(5, -3, 3, 3, '1')
    )


@prop
def basin() -> Art:
    art = (
        Art()
        .lathe(0, [(-24, 12), (-21, 12), (-16, 6), (-14, 3), (-3, 3), (0, 6)], ENAMEL)
        .put(grid('qqq. p.q. ..p. ..p.'), -2, -28)
        .rect(5, -26, 4, 2, 'P')
    )
    return (
        art.ball(-9, -66, 18, 20, DULL).oval(-7, -64, 14, 16, 'u').line(-4, -55, 1, -61, 'W').line(-2, -53, 3, -59, 'c')
    )


@prop
def boiler() -> Art:
    art = (
        Art()
        .cyl(-2, -93, 4, 24, 'fvV')
        .lathe(0, [(-72, 3), (-69, 9), (-64, 12), (-14, 12), (-10, 9)], 'nopq')
        .cols(-9, -11, 11, '21')
        .cols(7, -11, 11, '21')
    )
    for y in (-62, -42, -20):
        art.cyl(-12, y, 24, 3, VERDIGRIS).checks(-11, y + 1, 22, 1, 'f')
    return (
        art.oval(-5, -56, 10, 10, 'n')
        .oval(-4, -55, 8, 8, 'w')
        .line(-1, -51, 1, -54, 'r')
        .rect(-4, -34, 8, 7, 'm')
        .rows(-3, -31, 6, 'RYR')
    )


@prop
def towels() -> Art:
    return Art().rows(-14, -62, 28, 'Sp').put(cloth(-12, -63, 9, 17, 'IPP', 'W')).put(cloth(1, -63, 9, 14, '4uU', 'W'))


@fine
def shower() -> Art:
    art = (
        Art()
        .cyl(12, -74, 3, 74, 'fvV')
        .drum(0, -76, 15, 3, 'fvV')
        .lathe(1, [(-74, 1), (-71, 2), (-67, 7), (-66, 7)], DULL)
    )
    return edged(art).rect(-2, -62, 1, 2, 'A').rect(3, -56, 1, 2, 'A')


@prop
def cot() -> Art:
    art = (
        Art()
        .drum(-24, -16, 48, 7, '6wW')
        .ball(-23, -21, 13, 7, '6wW')
        .drum(-9, -18, 32, 11, 'MrR')
        .rect(-10, -18, 5, 9, 'W')
        .rect(14, -18, 2, 11, 'P')
    )
    return (
        art.cols(-26, -28, 28, '53')
        .cols(24, -22, 22, '53')
        .ball(-27, -31, 4, 4, DULL)
        .ball(23, -25, 4, 4, DULL)
        .rows(-24, -7, 48, '3')
    )


@prop
def medicine_chest() -> Art:
    art = Art().bevel(-14, -70, 28, 30, '7wW').rect(-11, -67, 22, 24, '3').rows(-11, -55, 22, 'w')
    for x, y, ramp in ((-7, -55, 'nop'), (0, -55, 'fvV'), (7, -55, 'bCA'), (-6, -43, '7wW'), (5, -43, 'MrR')):
        art.put(jar(x, y, 3, 7, ramp, 'S')).rect(x - 2, y - 4, 3, 2, 'w')
    return art


@prop
def screen() -> Art:
    art = Art()
    for n, x in enumerate((-18, -6, 6)):
        art.planks(x, -42 + n % 2, 12, 35, 'Jjw' if n % 2 == 0 else 'VJj', 3).rect(x, -44 + n % 2, 12, 2, 'p').rect(
            x, -44, 1, 44, 'p'
        ).rect(x, -8, 12, 1, 'p')
    return art.rect(18, -44, 1, 44, 'p')


@prop
def eye_chart() -> Art:
    return (
        Art()
        .rect(-9, -72, 18, 26, 'W')
        .put(small('O', '1'), -2, -69)
        .put(small('SEA', '2'), -6, -62)
        .put(scribble(-7, -54, 14, 3, '4'))
    )
