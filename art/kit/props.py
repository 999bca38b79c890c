"""Furniture, room by room. Every prop is anchored on the foot line, hung ones too, so one call places any of them."""

import math
from random import Random

from art.kit.lettering import small
from art.kit.pieces import edged, fine, prop, scenery, scribble
from art.palette import COPPER, ENAMEL, IRON, PALE, TAR, TIN, VERDIGRIS, WOOD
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


# Anywhere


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


# Cistern and undercroft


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


# Laundry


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


# Wet lab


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


# Kitchen and mess


@prop
def range_() -> Art:
    art = Art().rect(-30, -58, 60, 34, '3')
    for y in range(-58, -26, 6):
        for x in range(-30, 30, 6):
            art.rect(x, y, 5, 5, '4' if y < -50 else '5' if (x + y) % 12 else 'u').dot(x + 2, y + 2, '3')
    art.lathe(0, [(-93, 9), (-80, 10), (-72, 18), (-62, 33)], 'FfvV').cyl(-35, -62, 70, 4, 'fvVJ')
    for x in range(-31, 33, 6):
        art.dot(x, -60, 'F')
    art.bevel(-31, -25, 62, 25, 'k12').rows(-33, -27, 66, '43k').rows(-30, -22, 60, 'q').bevel(
        -27, -19, 16, 15, 'k23'
    ).bevel(11, -19, 16, 15, 'k23')
    art.rect(-7, -18, 14, 10, 'r').rows(-7, -15, 14, 'RRYYyYR').rect(-22, -15, 6, 1, 'S').rect(16, -15, 6, 1, 'S').rect(
        -7, -5, 14, 2, '2'
    )
    for x in range(-5, 7, 3):
        art.rect(x, -18, 1, 10, 'k')
    return (
        art.ball(13, -37, 13, 11, 'nopq')
        .line(12, -32, 9, -36, 'p')
        .ring(15, -41, 9, 8, 1, 'm')
        .put(cloth(-25, -22, 7, 10, '6wW'))
    )


@fine
def pans() -> Art:
    art = Art().rows(-20, -72, 40, '42')
    for x, d, drop in ((-13, 12, 7), (1, 9, 5), (13, 7, 8)):
        art.rect(x - 1, -70, 2, drop, '2').ball(x - d // 2, -70 + drop, d, d, 'orRP').oval(
            x - d // 2 + 2, -68 + drop, d - 4, d - 4, 'r'
        )
    return edged(art)


@prop
def dresser() -> Art:
    art = (
        Art()
        .planks(-19, -60, 38, 38, '233', 6)
        .bevel(-21, -63, 42, 4, '345')
        .cols(-20, -59, 36, '43')
        .cols(18, -59, 36, '43')
        .bevel(-21, -23, 42, 23, '345')
    )
    for x in (-17, -5, 7):
        art.oval(x, -57, 10, 10, 'w').ring(x + 2, -55, 6, 6, 1, 'C').put(
            grid('wwwww. wWww6w rrrrrw wwww6.'), x + 2, -40
        )
    art.rows(-18, -47, 36, '52').rows(-18, -36, 36, '52').rows(-22, -24, 44, 'Sp').bevel(-18, -18, 17, 15, '543').bevel(
        1, -18, 17, 15, '543'
    )
    return (
        art.rect(-4, -12, 2, 2, 'S').rect(3, -12, 2, 2, 'S').ball(-15, -31, 14, 7, 'pqS').put(jar(9, -24, 4, 8, 'eE6'))
    )


@prop
def fish_block() -> Art:
    art = (
        table(38, 17)
        .bevel(-19, -19, 38, 5, 'pSs')
        .put(grid('4..4555.. .455555k5 3..3444..'), -15, -22)
        .put(grid('nnn5555 ...5554 ...4444'), 6, -22)
    )
    return art.put(wicker(-8, -9, 16, 9))


@prop
def onions() -> Art:
    art = Art().rect(0, -74, 1, 8, 'p')
    for n in range(6):
        art.ball(-5 + n % 2 * 5, -68 + n * 3, 6, 6, 'pqSs')
    return art


@prop
def mess_table() -> Art:
    art = table(92, 17).rows(-46, -17, 92, 'Ww6')
    for x in range(-46, 46, 4):
        art.rect(x, -15, 2, 3, '4').rect(x + 2, -14, 2, 2, '6')
    for x in (-38, -18, 12, 32):
        art.put(grid('.SsS... 5wwwww4 .5www4.'), x, -20).put(grid('ww. 33w ww.'), x + 9, -20)
    return art.lathe(1, [(-28, 3), (-25, 2), (-21, 4), (-17, 3)], '234u').rect(5, -26, 1, 5, '3')


@prop
def bench() -> Art:
    return table(76, 9, WOOD)


@prop
def tea_urn() -> Art:
    art = table(24, 17).lathe(0, [(-41, 1), (-39, 2), (-37, 7), (-26, 8), (-21, 4), (-19, 3), (-17, 6)], TIN)
    return art.rect(-11, -25, 4, 2, 'p').rect(-11, -23, 1, 2, 'p').rect(8, -34, 2, 5, 'n').cyl(-7, -36, 14, 1, DULL)


@prop
def oars() -> Art:
    art = Art()
    for flip in (False, True):
        oar = (
            Art()
            .line(-24, -52, 14, -71, 'q')
            .line(-24, -51, 14, -70, 'o')
            .poly([(12, -72), (25, -80), (28, -75), (14, -68)], '3')
            .line(20, -76, 22, -73, 'w')
        )
        art.put(oar.flipped() if flip else oar)
    return art.lathe(0, [(-71, 7), (-62, 7), (-55, 1)], 'Mrr').put(grid('.s. www .w. .w. www www'), -2, -68)


@prop
def prize_fish() -> Art:
    fish = (
        Art()
        .rect(0, 0, 36, 14, 'J')
        .ball(3, 3, 23, 8, '234w')
        .poly([(25, 7), (31, 3), (30, 7), (31, 11)], '3')
        .dot(6, 6, 'k')
        .rect(12, 2, 7, 1, '2')
    )
    return picture(38, 18, -72, fish, WOOD)


# Hall


@prop
def figurehead() -> Art:
    """A carved cormorant from some wreck."""
    art = (
        Art()
        .bevel(-7, -56, 14, 8, WOOD)
        .ball(-7, -74, 14, 20, 'FfvV')
        .path([(0, -74), (2, -79), (0, -83)], 'v')
        .path([(-1, -74), (1, -79), (-1, -83)], 'V')
    )
    wing = (
        Art()
        .poly([(5, -70), (14, -79), (26, -76), (24, -69), (19, -70), (17, -64), (12, -66), (7, -61)], 'v')
        .line(14, -77, 18, -69, 'f')
        .line(10, -72, 12, -66, 'f')
        .line(5, -70, 14, -79, 'V')
    )
    return art.put(wing).put(wing.flipped()).ball(-4, -86, 6, 5, 'fvV').rect(-9, -84, 5, 1, 'S').dot(-2, -85, 'k')


@prop
def barometer() -> Art:
    art = (
        Art()
        .cyl(-3, -74, 6, 20, WOOD)
        .ball(-8, -58, 16, 16, WOOD)
        .oval(-6, -56, 12, 12, 'w')
        .line(0, -50, 3, -54, 'r')
        .ball(-4, -78, 8, 7, WOOD)
    )
    return art.rect(-1, -70, 2, 9, '5').dot(-4, -51, '3').dot(-1, -55, '3')


@prop
def model_ship() -> Art:
    art = (
        table(36, 18, WOOD)
        .poly([(-16, -26), (16, -27), (11, -20), (-11, -20)], 'n')
        .rect(-13, -25, 27, 1, 'S')
        .rect(-5, -20, 10, 2, 'p')
    )
    for x, h in ((-8, 18), (1, 23), (9, 16)):
        art.rect(x, -26 - h, 1, h, 'o').bevel(x - 4, -35, 8, 7, '7wW').bevel(x - 3, -24 - h, 6, h - 12, '7wW')
    return art.rect(2, -50, 4, 2, 'R')


@prop
def settle() -> Art:
    return (
        Art()
        .planks(-24, -30, 48, 20, WOOD, 8)
        .rows(-25, -32, 50, 'qpo')
        .put(table(52, 11, WOOD))
        .drum(-21, -15, 42, 4, 'MrR')
    )


@fine
def bunting() -> Art:
    art = Art().sag(-48, -86, 48, -86, 10, 'e')
    for n, x in enumerate(range(-42, 42, 11)):
        y = round(-85 + 10 * (1 - ((x + 3) / 48) ** 2))
        art.poly([(x, y), (x + 6, y), (x + 3, y + 7)], 'P4qV'[n % 4])
    return art


# Dormitory, bathhouse, sickbay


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


# Roof walk and bell cote


def washing_line(*washing: tuple[int, Art]) -> Art:
    art = edged(Art().cols(-66, -62, 62, 'qo').cols(65, -62, 62, 'qo')).sag(-65, -59, 65, -59, 7, 'n')
    for x, thing in washing:
        y = round(-58 + 7 * (1 - ((x + thing.box()[2] / 2) / 65) ** 2))
        art.put(edged(thing), x, y).rect(x + 1, y - 3, 1, 4, 'p')
    return art


scenery(
    'prop/washing-line',
    washing_line(
        (-56, cloth(0, 0, 30, 30, 'UwW', 'R')),
        (-19, gansey('bBt')),
        (0, gansey('MrR')),
        (21, cloth(0, 0, 26, 26, 'IiW', '4')),
    ),
)
scenery(
    'prop/washing-line-b',
    washing_line(
        *((x, sock(ramp)) for x, ramp in ((-56, 'rw'), (-47, 'pS'), (-38, 'fV'), (-29, '2w'), (-20, 'ZP'))),
        (-8, gansey('123')),
        (12, gansey('fvV')),
        (33, cloth(0, 0, 20, 28, 'uUW', 'C')),
    ),
)


@prop
def hull_shed() -> Art:
    """Half an old boat, keel up and tarred."""
    art = Art()
    for x in range(-52, 44):
        h = 46 * math.sqrt(1 - (min(0, x + 8) / 44.5) ** 2) - max(0, x + 8) / 14
        for y in range(-round(h), 0):
            strake = -y / h * 7
            art.dot(
                x,
                y,
                'q'
                if y < 2 - h
                else 'E76'[y % 3]
                if y > -4
                else 'm'
                if strake % 1 < 0.17
                else '3'
                if strake % 1 > 0.8 and strake > 3 and x < 20
                else '2'
                if strake > 4
                else '1',
            )
    art.oval(14, -36, 20, 16, 'p').planks(14, -29, 20, 29, PALE).rows(14, -25, 14, '2').rows(14, -8, 14, '2').rect(
        30, -16, 2, 2, 'S'
    ).cols(43, -43, 43, 'qo')
    return art.ball(-20, -28, 12, 12, DULL).oval(-18, -26, 8, 8, 'b').dot(-16, -24, 'a')


@fine
def chimney() -> Art:
    art = (
        Art()
        .cyl(-11, -36, 22, 36, '76wW')
        .bevel(-13, -39, 26, 4, '123')
        .lathe(-5, [(-52, 4), (-49, 3), (-39, 4)], COPPER)
        .lathe(5, [(-48, 4), (-45, 3), (-39, 4)], COPPER)
    )
    edged(art.rect(-8, -26, 7, 1, '7').rect(0, -16, 8, 1, 'E').rect(-11, -5, 22, 5, '2'))
    return art.ball(-7, -62, 7, 6, 'cW').ball(-2, -72, 11, 8, 'cW').ball(9, -80, 15, 9, 'cW')


@prop
def ventilator() -> Art:
    return (
        Art()
        .cyl(-4, -20, 9, 20, ENAMEL)
        .ball(-9, -32, 16, 16, ENAMEL)
        .oval(-10, -31, 9, 14, 'R')
        .oval(-9, -29, 6, 10, 'M')
        .cyl(-6, -3, 13, 3, TIN)
    )


@prop
def nest() -> Art:
    return (
        Art()
        .ball(-5, -9, 5, 6, 'JjW')
        .ball(0, -9, 5, 6, 'JjW')
        .put(wicker(-9, -5, 18, 5))
        .line(-12, -7, -7, -4, 'p')
        .line(12, -6, 7, -3, 'p')
    )


@prop
def bell_cote() -> Art:
    art = Art().poly([(-30, 0), (-30, -66), (0, -88), (29, -66), (29, 0)], 'w').onto(Art().rect(22, -88, 9, 88, '6'))
    for x, y in ((-28, -12), (-27, -40), (20, -26), (19, -54), (-8, -74)):
        art.rect(x, y, 7, 1, '7').rect(x + 7, y - 3, 1, 3, '7')
    art.oval(-20, -71, 40, 40, '7').rect(-20, -51, 40, 51, '7').oval(-18, -68, 36, 36, '.').rect(
        -18, -50, 36, 50, '.'
    ).drum(-19, -57, 38, 4, WOOD)
    for d, c in enumerate('JVvvf'):
        art.path([(-36, -66 + d), (-1, -93 + d), (0, -93 + d), (35, -66 + d)], c)
    return art.ball(-3, -99, 6, 6, DULL)


# Boathouse and quay


@prop
def oar_rack() -> Art:
    art = Art().rows(-14, -44, 28, 'po')
    for x, c in ((-9, 'r'), (0, 'w'), (9, '3')):
        art.cols(x - 1, -50, 50, 'qp').poly(
            [(x - 3, -74), (x + 2, -74), (x + 2, -58), (x, -48), (x - 1, -48), (x - 3, -58)], 'S'
        ).rect(x, -73, 1, 24, 'q').rect(x - 3, -74, 6, 5, c).rect(x - 1, -16, 2, 5, 'n')
    return art


@prop
def buoy() -> Art:
    art = Art().lathe(0, [(-30, 2), (-14, 11), (-8, 12), (0, 7)], COPPER).onto(Art().cyl(-12, -19, 24, 6, ENAMEL))
    return art.ring(-4, -37, 8, 8, 2, '2').rect(-6, -3, 5, 3, 'H')


@prop
def bollard() -> Art:
    return Art().lathe(0, [(-16, 4), (-14, 7), (-12, 7), (-10, 4), (-3, 5), (0, 7)], IRON).rows(-5, -8, 10, 'SpSp')


@fine
def davit() -> Art:
    art = (
        Art()
        .ring(-2, -78, 60, 60, 4, 'v')
        .cropped(-2, -78, 38, 30)
        .cyl(-2, -48, 4, 48, 'fvV')
        .cyl(-5, -7, 10, 7, VERDIGRIS)
        .ball(30, -74, 7, 9, WOOD)
    )
    return edged(art.put(grid('.3. .3. ..3 3.3 .3.'), 32, -45)).rect(33, -64, 1, 19, 'q').line(3, -20, 30, -69, 'p')


@prop
def quay_lamp() -> Art:
    art = (
        Art()
        .cyl(-2, -62, 4, 62, 'Ffv')
        .lathe(0, [(-16, 2), (-12, 4), (0, 5)], 'Ffv')
        .lathe(0, [(-75, 6), (-63, 4)], 'Yyy')
        .lathe(0, [(-82, 1), (-75, 8)], 'Ffv')
    )
    return art.rect(-5, -63, 10, 2, 'f').rect(-8, -56, 16, 1, 'f')


# Music loft, chart room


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


# Captain's cabin, keeper's room, lamp room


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
