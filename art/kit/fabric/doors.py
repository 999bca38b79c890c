"""Doors, hatches and gates."""

import math

from art.kit.fabric.walls import HEIGHT, LINTEL
from art.kit.pieces import add, edged, use
from art.palette import BRASS, PALE, TAR, WOOD
from art.pixels import Art, grid


def leaf(ramp: str) -> Art:
    art = Art().planks(0, -59, 22, 56, ramp).rect(0, -59, 22, 1, ramp[2])
    for y in (-51, -14):
        art.rows(0, y, 16, '21').dot(3, y, '4').dot(12, y, '4')
    return art.ball(6, -45, 11, 11, BRASS).oval(8, -43, 7, 7, 'b').dot(10, -41, 'a').rect(18, -29, 2, 3, 'Y')


def doors() -> None:
    jamb = Art()
    for n, y in enumerate(range(LINTEL, -4, 10)):
        jamb.bevel(-10 - n % 2 * 3, y, 20 + n % 2 * 6, 10, 'eE7')
    add(
        'door/jamb-stone',
        jamb.cropped(-16, LINTEL, 32, 58).rows(-10, LINTEL, 20, 'dde').bevel(-10, LINTEL - 4, 20, 4, '123'),
    )
    add(
        'door/jamb-timber',
        Art().planks(-8, LINTEL, 16, 58, 'opq', 8).rows(-8, LINTEL, 16, 'nno').bevel(-10, LINTEL - 4, 20, 4, TAR),
    )
    add('door/open', edged(leaf('fvV')).shadow(2, 0).moved(7, 0))
    add(
        'door/shut',
        edged(
            Art()
            .cols(-6, -60, 58, 'JVfVvfvvfvff')
            .rows(-6, -52, 12, '21')
            .rows(-6, -14, 12, '21')
            .ball(-3, -46, 7, 11, BRASS)
            .oval(-2, -44, 4, 7, 'b')
            .rect(-8, -29, 3, 2, 'Y')
            .rect(5, -29, 3, 2, 'Y')
        ),
    )
    add('hatch/shut', edged(Art().planks(-12, -3, 24, 4, PALE, 6).rect(6, -5, 4, 2, '3')))
    add(
        'hatch/open',
        Art()
        .rect(-12, -3, 24, 19, 'm')
        .cols(-13, -3, 19, 'qo')
        .cols(11, -3, 19, 'pn')
        .put(edged(Art().planks(-11, -22, 22, 18, PALE, 6).rows(-11, -14, 22, 'o'))),
    )
    for name, lift in (('shut', 0), ('open', 20)):
        art = (
            Art()
            .rect(-13, -26, 26, 26, 'K')
            .rows(-13, -5, 26, 'bBtBb')
            .planks(-13, -26 - lift, 26, 26, WOOD)
            .rows(-13, -15 - lift, 26, '31')
        )
        art.cols(-17, -50, 50, '3221').cols(13, -50, 50, '3221').bevel(-18, -52, 36, 4, '123').cols(
            -1, -60, 34 - lift, '42'
        )
        use(
            f'sluice-{name}',
            art.ring(-8, -68, 16, 16, 2, 'R')
            .rect(-6, -61, 12, 2, 'r')
            .rect(-1, -66, 2, 12, 'r')
            .rect(-1, -61, 2, 2, 'Y'),
        )
    for name, lift in (('shut', 0), ('open', 52)):
        gate = Art()
        for x in range(-18, 18, 8):
            gate.cols(x, -82, 70, 'VvF').put(grid('Vvf .v. .f.'), x, -12)
        for y in range(-74, -14, 14):
            gate.rows(-20, y, 40, 'VfF')
            for x in range(-17, 18, 8):
                gate.dot(x, y + 1, 'Y')
        frame = (
            Art()
            .rect(-24, -HEIGHT, 48, 36, '1')
            .ring(-27, -93, 54, 64, 7, '7')
            .oval(-20, -86, 40, 50, '.')
            .cropped(-27, -HEIGHT, 54, 36)
        )
        for k in range(1, 9):
            frame.onto(
                Art().line(
                    0, -61, round(34 * math.cos(k * math.pi / 9)), -61 - round(36 * math.sin(k * math.pi / 9)), 'e'
                ),
                only='7',
            )
        for x in (-27, 20):
            for y in range(-62, -2, 10):
                frame.bevel(x, y, 7, 10, 'e76')
        add(f'sea-gate/{name}', gate.moved(0, -lift).cropped(-20, -86, 40, 90).put(frame).bevel(-27, -9, 54, 9, 'e76'))


doors()
