"""Stores and gear, and what stands in the cistern and the undercroft."""

import math

from art.kit.lettering import small
from art.kit.pieces import edged, fine, prop
from art.palette import PALE, VERDIGRIS, WOOD
from art.pixels import Art, grid


@fine
def lantern() -> Art:
    art = grid('...22... ..2332.. .233221. 12222111 .2YyyY1. .2yyyy1. .2yyyy1. .2YyyY1. .2YYYY1. 12222111', -4, -80)
    return edged(art).rect(0, -93, 1, 12, '2')


@prop
def barrel() -> Art:
    art = Art().lathe(0, [(-24, 8), (-18, 10), (-12, 11), (-6, 10), (0, 8)], 'nopq')
    for x in (-6, -1, 4):
        art.onto(Art().rect(x, -23, 1, 23, 'o'))
    return art.onto(Art().cyl(-11, -20, 22, 2, '1234').cyl(-11, -6, 22, 2, '1234'))


@prop
def crates() -> Art:
    art = Art()
    for x, y, w, h in ((-18, -18, 24, 18), (6, -12, 16, 12), (-14, -31, 18, 13)):
        art.bevel(x, y, w, h, PALE).bevel(x + 2, y + 2, w - 4, h - 4, 'qpo').line(
            x + 3, y + h - 4, x + w - 4, y + 3, 'q'
        )
    return art


@prop
def lifebuoy() -> Art:
    art = Art().ring(-11, -62, 22, 22, 5, 'w').onto(Art().rect(-3, -62, 6, 22, 'R').rect(-11, -54, 22, 6, 'R'))
    for (x, y), c in art.px.items():
        if (x + 1, y + 2) not in art.px:
            art.px[x, y] = {'w': '7', 'R': 'r'}[c]
    return art


@prop
def rope_coil() -> Art:
    art = Art()
    for n, w in enumerate((22, 22, 20, 16)):
        art.drum(-w // 2, -3 - n * 3, w, 3, 'pqS').checks(-w // 2, -2 - n * 3, w, 1, 'p')
    return art


@prop
def oilskins() -> Art:
    art = Art().rows(-19, -56, 38, 'qpo')
    for x, ramp in ((-10, 'pqSs'), (10, '2344')):
        art.lathe(x, [(-52, 3), (-49, 7), (-38, 6), (-24, 8)], ramp).rect(x, -48, 1, 24, ramp[0]).rows(
            x + 2, -45, 1, ('n' + ramp[2] * 3) * 3
        )
        art.cols(x - 9, -48, 15, ramp[2] * 2 + ramp[0]).cols(x + 6, -48, 15, ramp[0] + ramp[1] * 2).rect(
            x - 6, -31, 4, 1, ramp[0]
        )
        art.put(edged(Art().lathe(x, [(-60, 2), (-58, 4), (-55, 4), (-52, 8)], ramp)))
    return art


@prop
def cistern() -> Art:
    art = Art().rect(-60, -16, 120, 16, 'd')
    for n, y in enumerate((-14, -7)):
        for x in range(-60 - n * 10, 60, 20):
            art.onto(Art().bevel(x, y, 20, 7, 'deE'))
    art.rows(-58, -24, 116, 'bBtTtt').rect(-40, -22, 12, 1, 'c').rect(20, -21, 16, 1, 'c')
    for x in range(-64, 64, 16):
        art.bevel(x, -18, 16, 5, 'e76').rect(x + 5, -13, 2, 2 + x % 5, 'v')
    return art.bevel(-64, -25, 6, 8, 'e76').bevel(58, -25, 6, 8, 'e76')


@fine
def spout() -> Art:
    art = edged(
        Art()
        .cyl(-4, -92, 8, 36, VERDIGRIS)
        .lathe(0, [(-58, 4), (-52, 7), (-50, 7)], VERDIGRIS)
        .rows(-6, -74, 12, 'Vvf')
    )
    return (
        art.cols(-2, -49, 26, 'TcTt')
        .rect(-1, -44, 1, 5, 'W')
        .rect(0, -33, 1, 4, 'W')
        .put(grid('W..W..W..W .WcWWWWcW.'), -5, -25)
    )


@prop
def depth_gauge() -> Art:
    art = Art().rect(-5, -72, 10, 72, '6')
    for n in range(6):
        art.rect(-5, -6 - n * 12, 3, 6, 'r').put(small(str(n + 1), '2'), 0, -11 - n * 12)
    return art


@prop
def lime_sacks() -> Art:
    art = Art()
    for x, y in ((-16, -14), (0, -14), (-9, -25)):
        art.ball(x, y, 18, 15, 'eE76').put(grid('E.E .d.'), x + 7, y - 2).rect(x + 5, y + 6, 7, 1, '3').rect(
            x + 6, y + 8, 5, 1, '3'
        )
    return art.cropped(-20, -30, 40, 30)


@prop
def cannon() -> Art:
    art = Art()
    for x in range(-28, 20):
        r = 3 + (x + 28) // 16 + (x in (-28, -27, -10, 6, 7))
        art.drum(x, -20 - r + x // 7, 1, 2 * r, 'FfvV')
    art.ball(17, -23, 7, 11, 'Ffv').ball(23, -20, 5, 5, 'Ffv').poly(
        [(-10, -17), (4, -17), (4, -13), (20, -10), (20, -5), (-12, -5)], 'o'
    ).rect(-10, -17, 14, 1, 'p')
    return art.ball(-13, -11, 11, 11, WOOD).ball(9, -10, 10, 10, WOOD).rect(-8, -6, 2, 2, '3').rect(13, -6, 2, 2, '3')


@prop
def anchor() -> Art:
    art = (
        Art()
        .ring(-17, -30, 34, 30, 4, '2')
        .cropped(-20, -15, 40, 15)
        .cyl(-2, -42, 4, 40, '123')
        .ring(-5, -51, 10, 10, 2, '2')
        .drum(-12, -39, 24, 4, WOOD)
    )
    return (
        art.poly([(-20, -13), (-16, -22), (-11, -14)], '3')
        .poly([(19, -13), (15, -22), (10, -14)], '2')
        .dot(-1, -22, 'r')
        .rect(-8, -3, 4, 1, 'o')
    )


@prop
def creels() -> Art:
    art = Art()
    for x, y in ((-22, 0), (1, 0), (-11, -14)):
        pot = Art().oval(x, y - 14, 22, 22, 'n').cropped(x, y - 14, 22, 14)
        for i in range(-12, 22, 4):
            pot.onto(Art().line(x + i, y - 14, x + i + 14, y, 'v').line(x + i + 14, y - 14, x + i, y, 'f'))
        art.put(pot.put(Art().ring(x, y - 14, 22, 22, 1, 'q').cropped(x, y - 14, 22, 14)).rows(x, y - 2, 22, 'qo'))
    return art.ball(12, -22, 8, 8, 'rRP')


@fine
def net() -> Art:
    art = Art()
    for x in range(-30, 31):
        top, bottom = -80 + 9 * (1 - (x / 30) ** 2), -62 + 24 * (1 - (x / 30) ** 2) + 3 * math.sin(x / 4)
        for y in range(round(top), round(bottom)):
            if (x + y) % 6 == 0 or (x - y) % 6 == 0:
                art.dot(x, y, 'p')
    art.sag(-30, -80, 30, -80, 9, 'Sq')
    for x, y, ramp in ((-22, -77, 'rRP'), (-4, -73, 'fvVj'), (15, -76, 'E6W')):
        art.put(edged(Art().ball(x, y, 6, 7, ramp)))
    return art
