"""What people leave about, and furniture that has a use."""

from art.kit.pieces import prop, usable, use
from art.kit.props.cellars import cannon
from art.kit.props.outdoors import nest
from art.kit.props.parts import cloth, gansey, sock
from art.kit.props.quarters import medicine_chest
from art.kit.props.tower import foghorn, harmonium
from art.palette import BRASS
from art.pixels import Art, grid


@usable
def heap() -> Art:
    """Anything untidy."""
    art = Art().ball(-14, -9, 17, 12, '7wW').put(gansey('bBt').outline('N'), -3, -11)
    art.put(Art().ball(-10, -14, 12, 8, 'MrR').outline('m')).put(sock('pS').outline('n'), -13, -8).put(
        sock('rw').turned().outline('m'), 18, -4
    )
    return art.put(grid('..WWWW .WW33W WWWWW. W33W..', 0, -16).outline('d')).cropped(-20, -20, 44, 20)


@usable
def chair() -> Art:
    art = Art().cols(5, -28, 28, 'qpo').cols(-8, -8, 8, 'qpo').rows(-8, -9, 16, 'qo').drum(-9, -12, 15, 3, 'MrR')
    return art.ball(2, -27, 5, 13, 'MrR').rect(-5, -4, 10, 1, 'o').ball(5, -31, 4, 4, 'pqS')


@usable
def tuba() -> Art:
    art = (
        Art()
        .ring(-9, -19, 19, 19, 5, 'O')
        .ring(-8, -18, 17, 17, 2, 'Y')
        .lathe(-5, [(-31, 10), (-28, 6), (-22, 4), (-9, 4)], BRASS)
    )
    art.oval(-15, -34, 20, 5, 'y').oval(-13, -33, 16, 3, 'g').put(grid('W.W.W YgYgY YgYgY YgYgY OgOgO', 1, -15))
    return art.path([(7, -16), (8, -23), (11, -25)], 'Y').dot(12, -25, '5')


def octopus(frame: int) -> Art:
    art = Art()
    for n, reach in enumerate((-11, 10, -6, 6, -1)):
        curl = 3 * ((n + frame) % 2) if abs(reach) > 2 else 0
        for dy, colour in ((0, 'Z'), (-1, 'x')):
            art.path(
                [
                    (reach // 3, -6 + dy),
                    (reach * 2 // 3, -1 + dy),
                    (reach, -1 - curl // 2 + dy),
                    (reach + reach // 6, -2 - curl + dy),
                ],
                colour,
            )
    return art.ball(-6, -17 + frame, 13, 13 - frame, 'ZxxP').put(grid('WW..WW KW..KW', -4, -10 + frame))


def medicine_cupboard(opened: bool) -> Art:
    art = medicine_chest().moved(0, 12)
    if opened:
        return (
            art.poly([(14, -58), (22, -55), (22, -32), (14, -29)], 'w')
            .rect(14, -58, 1, 30, '7')
            .rect(20, -44, 1, 3, 'O')
        )
    return (
        art.bevel(-12, -56, 24, 26, '7wW').rect(-2, -50, 4, 14, 'v').rect(-7, -45, 14, 4, 'v').rect(-11, -44, 2, 3, 'O')
    )


@prop
def launch() -> Art:
    """The inspector's. She floats with her foot line at the level of the tide."""
    art = Art().lathe(10, [(-50, 5), (-16, 5)], 'pqSs').cyl(5, -52, 10, 5, 'k12').cyl(5, -42, 10, 2, 'MrR')
    art.bevel(-26, -36, 27, 22, '7wW').rows(-29, -38, 33, '321').cols(44, -40, 24, 'q').put(
        cloth(45, -39, 11, 7, '345')
    )
    for x in (-22, -11):
        art.rect(x, -32, 8, 8, 'b').line(x + 1, -27, x + 4, -31, 'a')
    for x in range(-52, 48):
        sheer = -15 - round(7 * ((x - 14) / 66) ** 2)
        for y in range(sheer, 7 - round(max(0, -x - 38) ** 2 / 7.5) - max(0, x - 40) * 2):
            art.dot(
                x,
                y,
                'Sq'[y - sheer]
                if y - sheer < 2
                else 'r'
                if y > -2
                else 'W'
                if y == -2
                else '3'
                if y - sheer < 5
                else '2',
            )
    return art.put(Art().ring(20, -14, 10, 10, 3, 'W').onto(Art().rect(24, -14, 2, 10, 'R').rect(20, -10, 10, 2, 'R')))


use('cannon', cannon())
use('foghorn', foghorn())
use('nest', nest())
use('harmonium', harmonium())
use('medicine-chest', medicine_cupboard(False))
use('medicine-chest-open', medicine_cupboard(True))
use('octopus', octopus(0))
for frame in (0, 1):
    use(f'octopus-{frame}', octopus(frame))
