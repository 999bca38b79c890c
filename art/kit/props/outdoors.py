"""The roof walk, the bell cote, the boathouse and the quay."""

import math

from art.kit.pieces import edged, fine, prop, scenery
from art.kit.props.parts import DULL, cloth, gansey, sock, wicker
from art.palette import COPPER, ENAMEL, IRON, PALE, TIN, VERDIGRIS, WOOD
from art.pixels import Art, grid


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
