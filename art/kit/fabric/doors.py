"""Doors, hatches and gates."""

import math

from art.kit.fabric.walls import HEIGHT, LINTEL
from art.kit.pieces import add, edged, use
from art.palette import PALE, TAR, WOOD
from art.pixels import Art, grid


def leaf() -> Art:
    """A door seen square on, with its hinges at x = 0."""
    art = Art().planks(0, -59, 24, 57, 'fvV', 6).rows(0, -59, 24, 'J').rows(0, -8, 24, 'Ffffff')
    for y in (-55, -17):
        art.rows(0, y, 13, '31').put(grid('3 3 1 1', 13, y - 1)).dot(3, y, '5').dot(9, y, '5')
    art.ball(6, -49, 13, 13, 'opqS').oval(8, -47, 9, 9, 'b').line(10, -42, 13, -45, 'a')
    return art.bevel(18, -32, 4, 9, 'k12').ball(17, -32, 5, 5, 'pSs').dot(19, -25, 'K')


def door(opened: bool) -> Art:
    """Turned to face us, since a door seen edge on looks like a post."""
    art = Art().bevel(-16, -63, 32, 61, WOOD).rect(-13, -60, 26, 58, 'm').bevel(-18, -66, 36, 4, PALE)
    if not opened:
        return art.put(leaf(), -12, 0)
    art.rect(-13, -60, 26, 58, 'k').rect(-9, -56, 22, 48, '1').poly([(-13, -3), (-9, -9), (12, -9), (12, -3)], '3')
    swung, face = Art(), leaf().px
    for i in range(14):
        flare = i * 4 // 13
        for y in range(-59 - flare // 2, -2 + flare):
            swung.dot(-14 - i, y, face[i * 23 // 13, -59 + (y + 59 + flare // 2) * 57 // (57 + flare + flare // 2)])
    return art.put(edged(swung.cols(-29, -61, 63, 'JV')))


def doors() -> None:
    for state, opened in (('shut', False), ('open', True)):
        add(f'door/{state}', edged(door(opened)))
        use(f'door-{state}', door(opened).moved(0, 2))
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
