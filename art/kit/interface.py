"""Effects that show what people notice, and the pieces of the interface."""

import math

from art.kit.lettering import logo
from art.kit.pieces import add
from art.kit.things.fittings import flag
from art.palette import BRASS
from art.pixels import Art, grid, standing

STRIPS = {
    'ochre': 'oSsw',
    'white': 'd6WW',
    'green': 'fJjw',
    'blue': '2uUc',
    'plum': 'ZIiw',
    'grey': '245U',
    'bent': 'MrRP',
}
# Marks for what someone is doing. They are white, to be tinted like the font.
DOINGS = {
    'lamp': '..###.. .#####. .#...#. .#.#.#. .#.#.#. .#...#. #######',
    'meal': '..#.#.. .#.#... ....... ####### ####### .#####. ..###..',
    'fish': '....... #..###. ######. .####.# ######. #..###. .......',
    'music': '..##### ..##### ..#...# ..#...# ###.### ###.### .......',
    'lesson': '....... ###.### #..#..# #..#..# #..#..# ####### ...#...',
    'jar': '.#####. ..###.. .#...#. .#.#.#. .#####. .#####. ..###..',
    'sock': '...###. ...#.#. ...###. ...#.#. .#####. #####.. .###...',
    'bell': '...#... ..###.. .#####. .#####. .#####. ####### ...#...',
    'work': '....#.# ....### ...###. ..##... .##.... ##..... #......',
    'tide': '....... .##...# #..###. ....... .##...# #..###. .......',
}


def effects() -> None:
    add(
        'fx/wet-trail-0',
        grid(
            (
                '....AAAAAAAA......... .AAaaWWWaaaAAA...AAA. AaaaaaaaaaaaaAA.AaWaA .CCAAAAAAAAACC...CCC. '
                '...CCCCCC.CC.........'
            ),
            -10,
            -3,
        ).outline('b'),
    )
    add('fx/wet-trail-1', grid('..AAAAA....... AaaWWaaAA..AaA .CCAAACC....C.', -7, -2).outline('b'))
    add('fx/wet-trail-2', grid('.AaWA. .CCC..', -3, -1).outline('b'))
    for n in range(3):
        smell = Art()
        for x, h in ((-6, 10), (0, 15), (6, 11)):
            for y in range(h):
                smell.cols(x + round(1.6 * math.sin(y / 1.9 + n * 2.1 + x)), -y - n, 1, 'LH')
        add(f'fx/smell-{n}', smell)
        r = 17 + n * 6
        ring = Art().ring(-r, -r, 2 * r, 2 * r, 2 - n // 2, 'R')
        add(f'fx/noise-{n}', Art({(x, y): c for (x, y), c in ring.px.items() if abs(y + 0.5) < r * 0.66}))
        splash = Art().rows(-8 - 2 * n, -1, 16 + 4 * n, 'WT')
        for k in (-3, -2, -1, 1, 2, 3):
            x, y = round(k * (2.4 + n * 1.7)), -round((13 - abs(k) * 2.6) * (0.7, 1.3, 0.9)[n])
            splash.rect(x - 1, y - 2, 2, 3, 'W').dot(x, y, 'T')
            if n < 2:
                splash.line(k * 2, -2, x - (k > 0), y + 3 + 2 * n, 'c')
        add(f'fx/splash-{n}', splash.outline('C'))
    add(
        'fx/question',
        standing('.YYYYY. YyyYYYY YY...YY ....YYO ...YYO. ..YYO.. ..YO... ....... ..YY... ..YO...')
        .outline('K')
        .outline('W'),
    )
    add('fx/alarm', standing('PRRR PRRR RRRr RRRr .RR. .Rr. .Rr. .... .RR. .Rr.').outline('K').outline('W'))
    add(
        'fx/search',
        standing('..YYY.... .YccaY... YcWcaaY.. YccaaaY.. YcaaaaO.. .YaaaO... ..OOOpp.. ......pp. .......pp')
        .outline('K')
        .outline('W'),
    )
    add(
        'fx/zzz',
        grid('WWWWW ...W. ..W.. .W... WWWWW', -6, -5)
        .put(grid('WWWWWWW ....WW. ...WW.. ..WW... .WW.... WWWWWWW', 2, -14))
        .outline('K'),
    )
    add('fx/note-0', standing('..WW. ..WWW ..W.W ..W.. WWW.. WWW..').outline('K'))
    add('fx/note-1', standing('..WWWWW ..WWWWW ..W...W ..W...W WWW.WWW WWW.WWW').outline('K'))
    add('fx/note-wrong', standing('..RR. ...RR ..R.R ...R. RRR.. RRR..').outline('K'))
    add('fx/heart', standing('.RR.RR. RPRRRRr RRRRRRr .RRRRr. ..RRr.. ...r...').outline('K'))


def plate(w: int, h: int, fill: str, edge: str) -> Art:
    art = Art().rect(1, 1, w - 2, h - 2, fill).rect(1, h - 2, w - 2, 1, edge)
    for x in (1, w - 2):
        art.dot(x, 1, '.').dot(x, h - 2, '.')
    return art.outline('K')


def dial(level: int) -> Art:
    """A porthole with the sea in it, at one of nine heights."""
    art = Art().ball(-17, -17, 34, 34, 'gOOYy').oval(-14, -14, 28, 28, 'n')
    glass = Art().oval(-13, -13, 26, 26, 'c').onto(Art().rows(-13, -13, 26, 'aaaaaacaca'))
    glass.onto(grid('..r.. .yYy. .rrr. .WW6. .WW6. .RRr. .RRr. WWWW6 WWWW6 RRRRr RRRRr', -2, -10)).onto(
        Art().poly([(-10, 13), (-5, 1), (5, 1), (11, 13)], '2').line(-5, 1, -9, 10, '3')
    )
    for x in range(-13, 13):
        top = round(10 - level * 1.7 + math.sin(x / 1.7) * 0.8)
        for y in range(top, 13):
            if (x, y) in glass.px:
                glass.px[x, y] = 'W' if y == top else 'B' if glass.px[x, y] not in 'ca' else 't'
    art.put(glass)
    for k in range(12):
        art.dot(round(15.4 * math.cos(k * math.pi / 6) - 0.5), round(15.4 * math.sin(k * math.pi / 6) - 0.5), 'n')
    return art.outline('K')


def panels() -> None:
    page = (
        Art()
        .rect(0, 0, 48, 48, 'w')
        .rows(0, 43, 48, '7w7wE')
        .cols(0, 0, 44, '76')
        .cols(46, 0, 44, '67')
        .rect(0, 0, 48, 1, 'W')
    )
    add('ui/page', page.outline('m').moved(1, 1), [8, 8, 8, 8])
    cover = plate(48, 48, 'F', 'k').put(Art().rect(3, 3, 42, 42, 'f').rect(4, 4, 40, 40, 'F'))
    corner = Art().poly([(1, 1), (13, 1), (1, 13)], 'O').line(1, 1, 12, 1, 'y').line(1, 1, 1, 12, 'Y').dot(4, 4, 'n')
    for f in (lambda x, y: (x, y), lambda x, y: (47 - x, y), lambda x, y: (x, 47 - y), lambda x, y: (47 - x, 47 - y)):
        cover.put(corner.warped(f))
    add('ui/cover', cover, [16, 16, 16, 16])
    add('ui/bubble', plate(16, 16, 'W', '6'), [4, 4, 4, 4])
    add('ui/bubble-tail', grid('.WWWWW. KWWWWWK .KWWWK. .KWWK.. .KWK... .KK....', -2, -2))
    add('ui/label', plate(16, 16, 'w', '7'), [4, 4, 4, 4])
    add('ui/plate', plate(16, 16, 'k', 'k').rect(2, 1, 12, 1, '1'), [4, 4, 4, 4])
    add('ui/key', plate(12, 12, 'W', 'E').rect(1, 9, 10, 1, '7'), [3, 3, 3, 4])
    for name, ramp in STRIPS.items():
        line, shade, fill, light = list(ramp)
        strip = (
            Art()
            .poly([(1, 1), (11, 1), (14, 7), (11, 13), (1, 13)], fill)
            .onto(Art().rect(0, 1, 16, 1, light).rect(0, 12, 16, 2, shade))
        )
        add(f'ui/strip-{name}', strip.outline(line), [3, 7, 6, 7])
    for name, rows in DOINGS.items():
        add(f'ui/doing-{name}', grid(rows.replace('#', 'W')))
    add('ui/unseen', grid('EE,,'))
    for name, ramp in (('pocket', 'NbB'), ('pocket-chosen', 'bBt')):
        pocket = Art().lathe(0, [(-11, 11), (7, 11), (11, 7)], ramp[1]).rows(-11, -11, 22, ramp[2] * 2 + ramp[0])
        for y in range(-6, 7, 3):
            pocket.rect(-10, y, 1, 2, ramp[2]).rect(9, y, 1, 2, ramp[2])
        pocket.outline('K')
        add(f'ui/{name}', pocket.outline('Y') if 'chosen' in name else pocket)
    for level in range(9):
        add(f'ui/tide-dial-{level}', dial(level))
    add('ui/dial-sun', Art().ball(-3, -3, 6, 6, 'RRP').outline('K'))
    add('ui/dial-moon', Art().ball(-3, -3, 6, 6, '5WW').outline('K'))
    add(
        'ui/pup',
        Art()
        .ball(-9, -7, 18, 15, '3455')
        .oval(-5, 0, 10, 6, 'w')
        .put(grid('WK....WK KK....KK ........ ...KK... ..d..d.. ...dd...', -4, -3))
        .dot(-4, -6, '3')
        .dot(3, -5, '3')
        .dot(0, -6, '3')
        .outline('K')
        .rect(-11, 2, 4, 1, 'W')
        .rect(7, 2, 4, 1, 'W')
        .rect(-10, 4, 3, 1, 'W')
        .rect(7, 4, 3, 1, 'W'),
    )
    for name, rows in (
        ('fed', '#...###.. .#######. .#####.## .#######. #...###..'),
        ('wet', '..#.. ..#.. .###. ##### #.### ##### .###.'),
    ):
        add(f'ui/{name}-on', grid(rows).swapped('#', 'T' if name == 'wet' else 'P'))
        add(f'ui/{name}-off', grid(rows).swapped('#', '2'))
    add(
        'ui/ring',
        Art().oval(5, -2, 5, 5, 'n').sag(-6, 2, 7, -1, -2, 'Sq').sag(-6, 3, 7, 0, -2, 'po').sag(-6, 4, 7, 1, -2, 'm'),
    )
    add('ui/pin', Art().ball(-3, -3, 7, 7, BRASS).outline('K'))
    add('ui/pointer', standing('YYYYYYY .YyYYO. ..YYO.. ...O...').outline('K'))
    add('ui/footprint', standing('YY').outline('K'))
    for n in range(6):
        add(f'ui/flag-{n}', flag(n).outline('K'))
    add('ui/logo', logo())


effects()
panels()
