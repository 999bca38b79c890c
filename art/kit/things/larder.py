"""Fish and tea, wherever they are kept."""

from art.kit.pieces import usable, use
from art.kit.props.dining import tea_urn
from art.kit.props.parts import table, wicker
from art.palette import TIN
from art.pixels import Art, grid

HUNG_FISH = 'BB.BB. .BBB.. ..B... .BB5.. .B5W.. BB5W5. BB5WW. BB5WW. BB5WW. BB5WW. B4445. B5WW5. .5KW.. .5W5.. ..5...'
TAIL = 'tt.tt .ttB. ..B.. .BB5. .B5W. BB5WW BB5WW BB5WW'
HEAD = '..5.. .5W5. .5KW. B5WW5 B4445 BB5WW BB5WW'


def herring_rack(fish: int) -> Art:
    """Six hooks on a board, so that a gap can be counted."""
    art = Art().planks(-25, -56, 50, 22, 'mnn', 8).rows(-26, -58, 52, 'Sqo').rows(-26, -34, 52, 'po')
    for n, x in enumerate(range(-23, 24, 8)):
        art.put(grid('..5 ..5 5.5 .5.', x, -55))
        if n < fish:
            art.put(grid(HUNG_FISH, x, -52))
    return art


def catch(y: int) -> Art:
    """Fish that stand up out of something whose lip is at y."""
    art = Art()
    for rows, x, rise in ((TAIL, -7, 8), (HEAD, 1, 7)):
        art.put(grid(rows, x, y - rise).outline('N'))
    return art


def bait_bucket(full: bool) -> Art:
    art = catch(-13) if full else Art().oval(-8, -15, 16, 4, '1')
    art.lathe(0, [(-13, 8), (0, 6)], TIN).cyl(-9, -13, 18, 2, '456W').sag(-8, -11, 7, -11, 5, '2')
    return art.cyl(-6, -2, 12, 2, '234')


def creel(full: bool) -> Art:
    art = catch(-14) if full else Art().rect(-10, -16, 20, 2, 'n')
    art.put(Art().lathe(0, [(-14, 10), (-8, 12), (0, 10)], 'q').onto(wicker(-12, -14, 24, 14))).drum(
        -11, -15, 22, 3, 'pqS'
    )
    return art.cols(-7, -15, 15, 'on').cols(5, -15, 15, 'on').rect(-7, -9, 2, 2, '5').rect(5, -9, 2, 2, '5')


@usable
def tea_tray() -> Art:
    art = (
        table(28, 15)
        .rows(-13, -17, 26, '53')
        .ball(-9, -27, 12, 10, 'bCAa')
        .rect(-4, -29, 2, 2, 'W')
        .rect(-7, -23, 8, 1, 'W')
    )
    art.path([(-10, -21), (-12, -23), (-13, -26)], 'A').path([(-10, -22), (-12, -25)], 'A').put(
        grid('CC. ..C ..C CC.', 2, -25)
    )
    return art.put(grid('WppW. WWW6W CCCC. WWW6.', 7, -21))


for fish in range(7):
    use(f'herring-rack-{fish}', herring_rack(fish))
use('herring-rack', herring_rack(6))
for full in (False, True):
    use('bait-bucket' + '-fish' * full, bait_bucket(full))
    use('creel' + '-fish' * full, creel(full))
use('tea-urn', tea_urn())
