"""The rooms of the lighthouse."""

import math

from art.kit.pieces import edged, fine, prop, scribble
from art.kit.props.parts import DULL, books, cloth, jar, picture, shelf, table
from art.palette import COPPER, ENAMEL, PALE, TAR, TIN, VERDIGRIS, WOOD
from art.pixels import Art, grid


@prop
def harmonium() -> Art:
    art = Art()
    for n, x in enumerate(range(-18, 18, 4)):
        h = 32 - abs(n - 4) * 4
        art.cyl(x, -34 - h, 4, h, TIN).rect(x + 1, -41, 2, 2, '1')
    art.bevel(-21, -36, 42, 36, WOOD).bevel(-17, -15, 34, 11, 'pon').rect(-19, -23, 38, 4, 'W').rows(
        -23, -19, 46, 'qn'
    ).rect(-6, -34, 12, 9, 'w').put(scribble(-4, -32, 8, 3, '3'))
    for x in range(-17, 18, 3):
        art.rect(x, -23, 1, 2, 'k' if x % 7 else 'W')
    return art.rect(-9, -4, 7, 3, 'r').rect(2, -4, 7, 3, 'r')


@fine
def music_stand() -> Art:
    art = edged(Art().rect(-6, -33, 12, 9, 'w').put(scribble(-4, -31, 8, 3, '3')).rect(-7, -24, 14, 1, '2'))
    return art.rect(0, -22, 1, 19, '1').line(0, -5, -5, -1, '1').line(0, -5, 5, -1, '1')


@prop
def drum() -> Art:
    art = Art().cyl(-11, -18, 22, 16, COPPER).path([(-11 + i * 4, -16 if i % 2 else -5) for i in range(6)], 'w')
    return art.cyl(-12, -20, 24, 3, 'E6wW').cyl(-12, -3, 24, 3, '1234').line(-3, -21, 6, -27, 'q')


@prop
def fiddles() -> Art:
    art = Art()
    for x, y in ((-8, -52), (8, -57)):
        art.ball(x - 5, y - 8, 10, 9, 'nopq').ball(x - 4, y - 14, 8, 7, 'nopq').rect(x - 1, y - 23, 2, 16, 'm').rect(
            x - 2, y - 25, 3, 3, 'p'
        ).rect(x - 2, y - 5, 4, 1, 'S')
    return art


@prop
def wall_chart() -> Art:
    sea = Art().rect(0, 0, 56, 34, 'c')
    for d, c in ((4, 'U'), (1, 'p'), (0, 's')):
        for x, y, w, h in ((-8, -6, 24, 20), (-4, 10, 13, 13), (10, -4, 16, 9), (36, 20, 9, 6), (44, 25, 14, 10)):
            sea.oval(x - d, y - d, w + 2 * d, h + 2 * d, c)
    sea.sag(12, 24, 38, 18, -7, 'rrcc').put(grid('...3... ...3... ..323.. 332w233 ..323.. ...3... ...3...'), 43, 3).dot(
        40, 22, 'r'
    )
    return picture(58, 36, -78, sea, '6ww').drum(-31, -80, 62, 3, WOOD).drum(-31, -43, 62, 3, WOOD)


@prop
def globe() -> Art:
    art = (
        Art()
        .ball(-9, -38, 18, 18, 'bBtT')
        .onto(Art().oval(-6, -35, 7, 6, 's').oval(-3, -30, 5, 8, 'S').oval(4, -34, 6, 7, 'q'))
    )
    return art.put(Art().ring(-12, -41, 24, 24, 2, 'q').cropped(0, -41, 13, 24)).lathe(
        0, [(-18, 1), (-10, 3), (-6, 1), (-3, 3), (0, 8)], WOOD
    )


@prop
def chart_table() -> Art:
    art = (
        table(50, 19).rows(-20, -21, 28, 'W6').drum(8, -24, 13, 5, '7wW').path([(-10, -22), (-7, -30), (-4, -22)], '3')
    )
    return art.bevel(-18, -14, 36, 5, PALE).rect(-2, -12, 4, 1, 'n')


@prop
def ships_wheel() -> Art:
    art = Art().ring(-12, -74, 25, 25, 3, 'o').ring(-11, -73, 23, 23, 1, 'q')
    for k in range(8):
        art.line(0, -62, round(16 * math.cos(k * math.pi / 4)), -62 + round(16 * math.sin(k * math.pi / 4)), 'p')
    return art.ball(-3, -65, 7, 7, DULL)


@prop
def desk() -> Art:
    art = (
        Art()
        .bevel(-23, -19, 14, 19, TAR)
        .bevel(9, -19, 14, 19, TAR)
        .bevel(-25, -22, 50, 4, 'nrR')
        .rect(-9, -18, 18, 4, 'n')
    )
    for x in (-17, 15):
        art.rows(x, -15, 2, 'S....S....S')
    art.rows(-8, -25, 14, 'Ww7').rect(-17, -31, 1, 9, 'q').lathe(-16, [(-37, 2), (-31, 6)], 'fvV').rect(
        -20, -23, 7, 1, 'q'
    )
    return art.rect(12, -25, 4, 3, 'k').line(14, -26, 19, -33, 'W')


@prop
def telescope() -> Art:
    art = Art().line(0, -28, -9, -1, 'p').line(0, -28, 9, -1, 'o').line(0, -28, 1, -1, 'p')
    for x in range(-13, 19):
        r = 1 + (x + 13) // 11
        art.drum(x, -31 - r - x // 4, 1, 2 * r, 'nop' if 0 < x < 9 else DULL)
    return art


@prop
def box_bed() -> Art:
    art = (
        Art()
        .bevel(-26, -50, 52, 50, WOOD)
        .rect(-22, -45, 44, 31, 'm')
        .drum(-22, -20, 44, 6, '123')
        .ball(-20, -24, 13, 7, '7wW')
        .rows(-28, -52, 56, 'qpn')
    )
    drape = (
        Art()
        .poly([(-22, -45), (-11, -45), (-15, -33), (-20, -27), (-22, -18)], 'r')
        .line(-17, -45, -20, -30, 'R')
        .line(-14, -45, -17, -34, 'M')
    )
    return (
        art.put(drape)
        .put(drape.flipped())
        .bevel(-22, -11, 21, 8, 'pon')
        .bevel(1, -11, 21, 8, 'pon')
        .rect(-13, -8, 3, 1, 'S')
        .rect(10, -8, 3, 1, 'S')
    )


@prop
def bookshelf() -> Art:
    return shelf(38, -58).put(books(-17, -58, 34, 2))


@prop
def seascape() -> Art:
    sea = (
        Art()
        .rows(0, 0, 26, 'IIIiIiisss3323222222')
        .put(grid('...w..w.. ..ww.ww.. .www.www. ...n..n.. nnnnnnnnn .nnnnnnn.'), 8, 5)
    )
    return picture(30, 21, -78, sea, 'oqS')


@prop
def clockwork() -> Art:
    art = Art().bevel(-17, -46, 34, 46, 'Ffv').rect(-14, -43, 28, 32, 'k').cyl(-1, -93, 3, 47, TIN)
    for x, y, r in ((-4, -32, 8), (7, -21, 6), (-8, -17, 4)):
        for k in range(r + 3):
            art.rect(
                round(x - 1 + r * math.cos(k * 6.283 / (r + 3))),
                round(y - 1 + r * math.sin(k * 6.283 / (r + 3))),
                2,
                2,
                'p',
            )
        art.ring(x - r + 1, y - r + 1, 2 * r - 2, 2 * r - 2, 2, 'q').rect(x - r + 2, y - 1, 2 * r - 4, 1, 'p').rect(
            x - 1, y - r + 2, 1, 2 * r - 4, 'p'
        ).rect(x - 1, y - 1, 2, 2, 's')
    return art.rect(-6, -7, 12, 3, 'q')


@prop
def oil_cans() -> Art:
    art = (
        Art()
        .lathe(-7, [(-22, 2), (-19, 2), (-15, 7), (0, 7)], COPPER)
        .cyl(-14, -10, 14, 4, ENAMEL)
        .lathe(8, [(-12, 1), (-8, 5), (0, 5)], TIN)
    )
    return art.line(9, -12, 15, -19, '4')


@prop
def armchair() -> Art:
    art = (
        Art()
        .ball(2, -36, 12, 30, 'hHL')
        .drum(-13, -13, 26, 10, 'hHL')
        .drum(-12, -20, 22, 6, 'hHL')
        .ball(-15, -21, 7, 8, 'hHL')
    )
    return art.rect(-11, -3, 3, 3, 'o').rect(9, -3, 3, 3, 'o').rect(-3, -11, 5, 4, 'q').rect(4, -35, 7, 6, 'w')


@prop
def foghorn() -> Art:
    art = Art().cyl(-9, -26, 4, 26, 'fvV').cyl(-12, -4, 10, 4, VERDIGRIS)
    for x in range(-10, 18):
        r = 2 + round(((x + 10) / 27) ** 3 * 9)
        art.drum(x, -28 - r, 1, 2 * r, COPPER)
    return art.oval(15, -39, 6, 22, 'M')


@prop
def polishing_steps() -> Art:
    art = (
        Art()
        .line(-8, -1, -3, -24, 'q')
        .line(-7, -1, -2, -24, 'p')
        .line(8, -1, 3, -24, 'o')
        .rows(-5, -25, 11, 'Sp')
        .rect(-5, -16, 10, 1, 'q')
        .rect(-6, -8, 13, 1, 'q')
    )
    return art.put(cloth(0, -26, 5, 8, 'Sss')).put(jar(-2, -25, 2, 4, TIN, '3'))
