"""The kitchen, the mess and the hall."""

from art.kit.pieces import edged, fine, prop
from art.kit.props.parts import DULL, cloth, jar, picture, table, wicker
from art.palette import TIN, WOOD
from art.pixels import Art, grid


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
