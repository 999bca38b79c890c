"""The laundry and the wet lab."""

import math

from art.kit.pieces import edged, fine, prop
from art.kit.props.parts import DULL, cloth, gansey, jar, picture, shelf, sock, steam, table
from art.palette import PALE, TIN, WOOD
from art.pixels import Art, grid


@fine
def copper() -> Art:
    art = (
        Art()
        .cyl(-17, -20, 34, 20, 'deE7')
        .lathe(0, [(-38, 3), (-35, 10), (-31, 15), (-20, 15)], 'nopq')
        .cyl(-17, -30, 34, 2, DULL)
        .rect(-2, -41, 4, 3, 'n')
    )
    art.oval(-7, -14, 14, 16, 'k').put(grid('...Y.... .R.YY.R. .RYyYRR. RRYyyYRR'), -4, -5).rect(
        -17, 0, 34, 3, '.'
    ).rect(-17, -17, 34, 1, 'e')
    return edged(art).put(steam(-10, -50)).put(steam(6, -54))


@prop
def mangle() -> Art:
    art = Art().drum(-11, -34, 22, 5, 'pqS').drum(-11, -28, 22, 5, 'pqS').put(cloth(-7, -29, 14, 17, '6wW'))
    art.cols(-14, -38, 38, 'Vvf').cols(11, -38, 38, 'Vvf').rows(-14, -40, 28, 'Vvf').rows(-14, -8, 28, 'vf').rect(
        -1, -44, 2, 4, '2'
    ).rect(-4, -45, 8, 2, '3')
    return art.ring(10, -38, 16, 16, 2, 'r').rect(12, -31, 12, 2, 'r').rect(24, -27, 5, 2, 'q')


@prop
def washtub() -> Art:
    art = (
        Art()
        .bevel(2, -28, 11, 18, PALE)
        .rows(4, -25, 7, '5353535')
        .lathe(0, [(-13, 15), (0, 12)], 'nopq')
        .cyl(-15, -10, 30, 1, '234')
        .cyl(-13, -4, 26, 1, '234')
    )
    return art.ball(-14, -18, 9, 7, 'uWW').ball(-7, -20, 10, 8, 'uWW').ball(1, -16, 8, 5, 'uWW')


@fine
def airer() -> Art:
    art = (
        Art()
        .rows(-32, -72, 64, 'qo')
        .put(cloth(-28, -72, 18, 22, '6wW', '4'))
        .put(gansey('bB3'), -6, -71)
        .put(sock('rw'), 13, -71)
        .put(sock('pS'), 21, -71)
    )
    return edged(art).rect(-30, -93, 1, 20, 'p').rect(29, -93, 1, 20, 'p')


@prop
def aquarium() -> Art:
    water = Art().rows(0, 0, 48, 'ccT' + 't' * 9 + 'BtBBBBBBSq')
    for x, h in ((5, 13), (9, 9), (39, 15), (43, 8)):
        for y in range(h):
            water.rect(x + y // 3 % 2, 19 - y, 2, 1, 'V' if x % 4 == 1 else 'f')
    water.put(grid('P..PPP. .PRRRkR R..RRR.'), 16, 7).put(grid('.ss..s sksss. .ss..s'), 28, 11).put(
        grid('..P.. PPPPP .PPP. .P.P.'), 20, 17
    ).dot(25, 5, 'c')
    return table(56, 18, WOOD).put(picture(52, 26, -44, water, 'fvV')).line(-21, -33, -17, -39, 'c')


@prop
def specimens() -> Art:
    art = shelf(46, -48).put(shelf(46, -66))
    for n, (x, y, h) in enumerate(
        ((-16, -48, 11), (-5, -48, 8), (5, -48, 12), (16, -48, 9), (-14, -66, 9), (-3, -66, 12), (14, -66, 10))
    ):
        art.put(jar(x, y, 4, h, ('vVj', 'pSs', '4uc')[n % 3])).put(
            grid(('.r. rrr r.r', 'oo. .oo oo.', '.f. ff. .ff')[n % 3]), x - 2, y - 5
        )
    return art


@prop
def lab_bench() -> Art:
    art = table(48, 20).put(
        grid('..33... ..q3... ..qq... ..qp22. ..qp.22 ...p..2 .444442 .....22 ...222. .222222'), -18, -30
    )
    return (
        art.lathe(2, [(-32, 1), (-27, 1), (-20, 5)], 'vVj')
        .ball(10, -26, 10, 6, 'IiW')
        .rect(12, -24, 1, 3, 'I')
        .rect(15, -25, 1, 4, 'I')
        .put(jar(0, 0, 6, 10, TIN, '3'))
    )


@fine
def whale_bones() -> Art:
    art = (
        Art()
        .poly([(-38, -76), (-22, -82), (-16, -80), (-16, -74), (-36, -72)], 'w')
        .rect(-22, -79, 2, 2, 'd')
        .line(-36, -74, -22, -75, 'e')
    )
    for x in range(-16, 34):
        y = -80 + round(3 * math.sin((x + 4) / 14) ** 2)
        art.rect(x, y, 1, 2, 'w' if x % 3 else 'E')
        if x % 4 == 0 and x < 14:
            art.path([(x, y), (x + 2, y + 5), (x + 1, y + 11 - abs(x + 6) // 4)], 'w')
    return (
        edged(art.poly([(33, -79), (40, -85), (38, -79), (41, -74)], 'w'))
        .rect(-18, -93, 1, 11, '2')
        .rect(20, -93, 1, 15, '2')
    )
