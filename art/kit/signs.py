"""Marks for suspicion and sight, and the buttons for a finger. Each differs in shape as well as in colour."""

import math

from art.kit.pieces import add
from art.pixels import Art, centred, grid, standing

QUERY = '.###. ##.## ...## ..##. ..#.. ..... ..#..'
SHOUT = '.###. .###. .###. ..#.. ..#.. ..... ..#..'
ICONS = {
    'use': """
        .....##...... ..##.##.##... ..##.##.##... ..##.##.##.## ..##.##.##.## ..##.##.##.## ..########.## #.###########
        ############# ############. .###########. ..#########.. ...#######...""",
    'run': """
        ........###.. ........###.. ........###.. ...#####..... ..##.####..## ..#..#######. ....####..... ....###......
        ...######.... ####...###... ###.....##... ........##... ........###..""",
    'whistle': """
        ....#...#.... .#...#..#..#. ..#.......#.. ............. ####..####... ###########.. ############. ....###..###.
        ....###..###. ....########. .....######.. ......####...""",
    'logbook': """
        .####...####. ######.###### #....#.#....# ######.###### #....#.#....# ######.###### #....#.#..### ######.######
        ######.###### ....##.##....""",
    'pause': '###...### ' * 11,
    'hint': """
        ...#####... ..#######.. .###.#####. .##.######. .#########. .#########. ..#######.. ...#####... ...#####...
        ........... ...#####... ....###....""",
    'rewind': """
        .....#......# ....##.....## ...###....### ..####...#### .#####..##### ######.###### .#####..##### ..####...####
        ...###....### ....##.....## .....#......#""",
}


def suspicion(step: int) -> Art:
    """A glass that fills, from 0 to 4, and bristles when it is full."""
    glass = Art().oval(-6, -13, 13, 13, 'W').onto(Art().rect(-6, -(0, 4, 7, 10, 13)[step], 13, 13, 'WYYRR'[step]))
    if step == 4:
        for turn in range(8):
            x, y = math.cos(turn * math.pi / 4), math.sin(turn * math.pi / 4)
            glass.line(0, -7, round(8 * x), round(8 * y) - 7, 'R')
    return glass.put(grid(SHOUT if step == 4 else QUERY, -2, -10).swapped('#', '3KKKW'[step])).outline('K').moved(0, -2)


def eye(lid: int) -> Art:
    """Its lid covers so many of its nine rows."""
    white = standing("""
        .....WWWWW..... ...WWWWWWWWW... ..WWWWWWWWWWW.. .WWWWWWWWWWWWW. WWWWWWWWWWWWWWW .WWWWWWWWWWWWW.
        ..WWWWWWWWWWW.. ...WWWWWWWWW... .....WWWWW.....""")
    white.onto(Art().oval(-3, -8, 7, 7, 'B').rect(-1, -6, 3, 3, 'K').dot(-1, -6, 'W'))
    if lid:
        white.onto(Art().rect(-8, -9, 17, lid, '4').rect(-8, lid - 10, 17, 1, 'K'))
    return white.outline('K').outline('W')


def button(icon: Art, pressed: bool) -> Art:
    art = Art().ball(-15, -15, 30, 30, '1234').oval(-13, -13, 26, 26, 'T' if pressed else 'k').outline('K')
    return art.put(icon.swapped('W', 'K' if pressed else 'W'), 0, pressed)


def signs() -> None:
    for step in range(5):
        add(f'fx/suspicion-{step}', suspicion(step))
    for name, lid in {'eye': 0, 'eye-half': 4, 'eye-shut': 8}.items():
        add(f'fx/{name}', eye(lid))
    icons = {name: centred(grid(rows.replace('#', 'W'))) for name, rows in ICONS.items()}
    for name, icon in (icons | {'skip': icons['rewind'].flipped()}).items():
        add(f'ui/icon-{name}', icon)
        add(f'ui/button-{name}', button(icon, False))
        add(f'ui/button-{name}-down', button(icon, True))


signs()
