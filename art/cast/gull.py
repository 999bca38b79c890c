"""Bishop, the gull."""

from art.cast import props
from art.cast.paint import lay, tilted
from art.pixels import Art, grid

GULL = """
    .....WWWWW............
    ....WW22WW4...........
    ....WWKyWW44..........
    .yYYyWWWWW44..........
    YYYYYoWWWW44..........
    o.rooWWWWW44..........
    ....WWWWWWW44.........
    ...WWWWWWWW444........
    ..WWWWWWWWWWWW44......
    ..WWWWWWWWWWWWWW44..W4
    ..WWWWWWWWWWWWWWWWWW4.
    ..WWWWWWWWWWWWWWW444..
    ..4WWWWWWWWWWWW4443...
    ...4WWWWWWWWW44443....
    ....444WW44444433.....
    ......44444333........"""
GLIDER = """
    .....WWWWW................
    ....WW22WWW...............
    ....WWKyWWWW4.............
    .yYYyWWWWWWWWWWW44........
    YYYYYoWWWWWWWWWWWW444..WW4
    o.rooWWWWWWWWWWWWWWWWWWW4.
    .....4WWWWWWWWWWWWWWW444..
    ......4WWWWWWWWWWW4443....
    .......44WWWWWW44443XXO...
    .........444444333........"""
WINGS = {
    'folded': grid(
        '.33333........ 333333322..... 33333322222kWk 2333222221kkk. .2222W211k.... ...11W1.......', -2, -14
    ),
    'up': grid(
        """
        ............kk ..........kkWk ........2kkkk. ......3322kkW. .....333222k.. ....333322W... ...3333222W...
        ..3333222W.... ..3333222W.... .3333222W..... .3333222W..... 3333222W...... 3333222W...... 333322W.......
        333222........ .3322.........""",
        -2,
        -27,
    ),
    'rising': grid(
        """
        ..............kkWk ..........332kkkk. ......3333222kkW.. ...3333332222W....
        ..333332222WW..... .33332222WW.......
        3333222WW......... 333222W........... 33222.............""",
        -2,
        -21,
    ),
    'falling': grid('33333222..... 333332222W... .333322222W.. ...3322222kk. .....3222kkWk ........kkkk.', -2, -12),
    'down': grid(
        """
        3333222.. 33333222W 3333222W. .333222W. .333222W. .33322W.. ..3322W.. ..3222k.. ..32kkk.. ..kkkk... ...kWk...
        ...kk....""",
        -2,
        -11,
    ),
}


def gull(wing: str = 'folded', lift: int = 0, leg: int = 4, lean: float = 0, fish: bool = False) -> Art:
    art = lay(grid(GULL, -10, -20), WINGS[wing], None if wing == 'folded' else '2')
    if fish:
        lay(art, props.HERRING.moved(-11, -12)).put(grid('YYYYYo .Yo... .o....', -10, -16))
    art = tilted(art.moved(0, 4), lean).moved(0, -leg - lift)
    return art.rect(-1, -leg - lift, 1, leg, 'X').put(grid('OOXX', -4, -1 - lift)).outline()


def flying(wing: str, lift: int) -> Art:
    art = WINGS[wing].swapped('32W', '213').moved(-4, 1 if wing in ('up', 'rising') else 0)
    lay(art, grid(GLIDER, -13, -16))
    return art.put(WINGS[wing], -1, 1 if wing in ('up', 'rising') else 0).moved(0, -lift).outline()


def bishop() -> dict[str, list[Art]]:
    hop = [gull(leg=2, lean=-10), gull('rising', 4, 5, 8)]
    return {
        'stand': [gull()],
        'idle': [gull(), gull(lean=-6)],
        'hop': hop,
        'walk': hop * 2,
        'fly': [flying('up', 2), flying('falling', 3), flying('down', 5), flying('rising', 4)],
        'fish': [gull(fish=True)],
    }
