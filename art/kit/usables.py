"""Everything that the Use key works on, and the small things that go in pockets."""

import math

from art.kit.lettering import small
from art.kit.pieces import add, scribble, usable, use
from art.kit.props import wicker
from art.palette import BRASS, COPPER, IRON, PALE, TIN, VERDIGRIS
from art.pixels import Art, grid


def flag(n: int, w: int = 12, h: int = 10) -> Art:
    """One of six signal flags."""
    rules = (
        lambda x, y: 'RW'[(x * 2 // w + y * 2 // h) % 2],
        lambda x, y: 'Yb'[x * 2 // w],
        lambda x, y: 'W' if w // 3 <= x < w - w // 3 and h // 3 <= y < h - h // 3 else 'C',
        lambda x, y: 'RY'[x * h < y * w],
        lambda x, y: 'bWRWb'[y * 5 // h],
        lambda x, y: 'Y' if abs(x - w / 2 + 0.5) < 1 or abs(y - h / 2 + 0.5) < 1 else 'r',
    )
    return Art({(x, y): rules[n % 6](x, y) for x in range(w) for y in range(h)})


@usable
def tide_board() -> Art:
    art = (
        Art()
        .bevel(-27, -66, 54, 42, PALE)
        .rect(-24, -63, 48, 36, 'F')
        .oval(-9, -72, 18, 12, 'p')
        .ball(-3, -70, 7, 7, 'SsW')
        .rect(-24, -63, 48, 4, 'F')
    )
    art.put(small('HIGH', 'W'), -22, -61).put(small('LOW', 'W'), -22, -53).rect(1, -62, 21, 7, 'w').rect(
        1, -54, 21, 7, 'w'
    )
    art.put(small('8:35', 'K'), 4, -61).put(small('12:25', 'r'), 2, -53)
    for x in range(-22, 22):
        y = round(-38 + 5 * math.sin(x / 3.6))
        art.rect(x, y, 1, -29 - y, 'f').rect(x, y, 1, 2, 'T')
    return art.rect(12, -26, 5, 1, 'W')


@usable
def pigeonholes() -> Art:
    art = Art().bevel(-19, -52, 38, 30, PALE).rows(-21, -54, 42, 'Sqo')
    for n in range(12):
        x, y = -17 + n % 4 * 9, -50 + n // 4 * 9
        art.rect(x, y, 7, 7, 'm').rect(x + 2, y + 7, 3, 1, 'w')
        if n * 7 % 5 < 3:
            art.poly([(x + 1, y + 6), (x + 3, y + 1), (x + 5, y + 2), (x + 4, y + 6)], 'WsWP'[n % 4])
    return art


@usable
def speaking_tube() -> Art:
    art = Art().cyl(3, -58, 4, 26, BRASS).drum(-3, -35, 9, 4, BRASS).rows(2, -52, 6, 'yg').rows(2, -42, 6, 'yg')
    return art.ball(-9, -39, 8, 12, BRASS).oval(-8, -37, 4, 8, 'm')


@usable
def job_slate() -> Art:
    art = (
        Art()
        .bevel(-12, -56, 24, 28, PALE)
        .rect(-10, -54, 20, 24, '1')
        .put(small('JOBS', 'W'), -8, -52)
        .put(scribble(-4, -44, 12, 4, '5', 3))
    )
    return art.rows(-8, -44, 2, 'T..T..R..5').rect(-1, -59, 2, 3, 'q')


@usable
def tour_card() -> Art:
    art = (
        Art()
        .cols(-1, -24, 22, 'qo')
        .rows(-6, -2, 12, 'qo')
        .bevel(-10, -46, 20, 24, '7WW')
        .put(small('TOUR', 'r'), -8, -44)
    )
    return art.put(scribble(-4, -36, 11, 4, '2', 3)).rows(-7, -36, 1, 'K..K..K..K').rows(-11, -23, 22, 'qo')


@usable
def signal_flags() -> Art:
    art = Art().cols(-1, -76, 76, 'W7').ball(-2, -80, 4, 4, BRASS).cyl(-4, -6, 8, 6, TIN).rect(-3, -22, 6, 2, 'O')
    for n in range(3):
        art.put(flag(n, 16, 11).warped(lambda x, y: (x, y + round(math.sin(x / 2.6 + n)))), 2, -73 + n * 13)
    return art


@usable
def bell() -> Art:
    art = (
        Art().lathe(0, [(-54, 2), (-51, 3), (-49, 6), (-38, 8), (-33, 12), (-31, 12)], BRASS).cyl(-9, -37, 18, 1, 'ngO')
    )
    return art.ball(-2, -31, 4, 4, IRON).rect(-1, -27, 2, 10, 'S').rows(-2, -18, 4, 'RWRWR')


@usable
def gong() -> Art:
    art = (
        Art()
        .cols(-15, -38, 38, 'pn')
        .cols(13, -38, 38, 'pn')
        .drum(-18, -40, 36, 3, 'MrR')
        .rows(-18, -2, 36, 'pn')
        .rect(-5, -37, 1, 6, 'S')
        .rect(4, -37, 1, 6, 'S')
    )
    return art.ball(-11, -32, 22, 22, BRASS).ring(-7, -28, 14, 14, 1, 'O').ball(-3, -24, 6, 6, BRASS)


@usable
def pot() -> Art:
    return (
        Art()
        .lathe(0, [(-13, 9), (-3, 9), (0, 7)], COPPER)
        .cyl(-10, -14, 20, 2, TIN)
        .oval(-7, -16, 14, 3, '5')
        .rect(-1, -18, 3, 2, 'n')
        .rect(-12, -11, 3, 2, '2')
        .rect(9, -11, 3, 2, '2')
    )


use(
    'pot-boiling',
    pot()
    .ball(-11, -18, 9, 7, 'cWW')
    .ball(-4, -20, 10, 8, 'cWW')
    .ball(4, -17, 8, 6, 'cWW')
    .rect(-9, -12, 2, 7, 'W')
    .rect(6, -12, 2, 4, 'W')
    .line(-7, -22, 6, -26, '5')
    .line(-7, -23, 6, -27, '6')
    .rect(-2, -27, 3, 2, 'n'),
)


@usable
def herring_rack() -> Art:
    art = Art().rows(-20, -56, 41, 'qo')
    for x in range(-19, 19, 8):
        art.put(
            grid(
                'BB.BB. .BBB.. ..B... .BB5.. .B5W.. BB5W5. BB5WW. BB5WW. BB5WW. BB5WW. B4445. B5WW5. .5KW.. '
                '.5W5.. ..5...'
            ),
            x,
            -54,
        )
    return art


@usable
def chute() -> Art:
    art = (
        Art()
        .lathe(0, [(-26, 12), (-17, 12), (-8, 6), (0, 6)], VERDIGRIS)
        .poly([(-11, -40), (10, -40), (12, -30), (-13, -30)], 'f')
        .rect(-11, -40, 22, 1, 'V')
    )
    art.put(small('Wash', 'W', True), 0, -38).rect(-12, -31, 24, 5, 'K').cyl(-13, -26, 26, 2, 'vVJj').cyl(
        -7, -7, 14, 2, 'Ffv'
    )
    return art.poly([(-1, -29), (7, -29), (8, -16), (3, -18)], 'W').line(2, -21, 7, -20, 'R')


@usable
def bath() -> Art:
    art = Art().lathe(0, [(-20, 28), (-11, 26), (-6, 22), (-4, 16)], 'MrRRP').drum(-31, -23, 62, 4, '7wW')
    for x in (-20, 15):
        art.put(grid('OYYYg .OYg. .OY.. OYYg.'), x, -4)
    return art.put(grid('.YYYY. YO..Yg O...Yg ....Yg ...yYYg ....Yg'), 22, -29)


@usable
def dinghy() -> Art:
    art = Art()
    for x in range(-44, 42):
        sheer = -21 - round(8 * ((x - 10) / 54) ** 2)
        keel = -4 - round(max(0, -x - 26) ** 2 / 17) - max(0, x - 36)
        for y in range(sheer, keel):
            d = y - sheer
            art.dot(
                x,
                y,
                'qo'[d]
                if d < 2
                else 'bBBb'[d - 2]
                if d < 6
                else 'r'
                if y > -9
                else '7'
                if d % 4 == 1
                else 'W'
                if x < 20
                else 'w',
            )
    art.put(small('DAB', '2'), -28, -18).rect(-45, -33, 2, 7, 'q').rect(2, -24, 2, 3, 'Y')
    return art.moved(0, 4)


@usable
def mop() -> Art:
    art = (
        Art()
        .line(1, -10, 8, -40, 'q')
        .line(2, -10, 9, -40, 'p')
        .ball(-4, -16, 11, 9, '7wW')
        .lathe(0, [(-10, 7), (0, 5)], TIN)
    )
    return art.rect(-7, -10, 14, 1, '2').rect(-4, -11, 1, 5, 'W').rect(-2, -11, 1, 3, 'w')


def two_ways() -> None:
    for name, opened in (('shut', False), ('open', True)):
        latch = Art().bevel(-11, -37, 7, 11, TIN[:3]).bevel(6, -36, 5, 9, TIN[:3])
        for d, c in enumerate('yYO'):
            latch.line(-8, -33 + d, 12, (-44 if opened else -33) + d, c)
        use(f'latch-{name}', latch.dot(-8, -32, 'K').ball(-1, -42 if opened else -37, 4, 4, 'rRP'))
        lift = (
            Art()
            .bevel(-14, -46, 28, 32, PALE)
            .rect(-11, -43, 22, 25, 'm')
            .rows(-11, -21, 22, 'pon')
            .rows(-16, -16, 32, 'Sqo')
            .ball(-5, -55, 10, 10, BRASS)
            .rect(-1, -51, 2, 2, 'n')
        )
        lift.rows(-11, -43, 22, ('Vvvf' * 7)[: 5 if opened else 25]).rect(-3, -40 if opened else -22, 6, 2, 'Y')
        use(f'dumb-waiter-{name}', lift)
        hamper = (
            wicker(-18, -24, 36, 19)
            .rows(-18, -6, 36, 'po')
            .ball(-15, -6, 6, 6, IRON)
            .ball(9, -6, 6, 6, IRON)
            .rect(-5, -17, 10, 6, 'w')
            .rect(-3, -15, 6, 1, 'r')
        )
        if opened:
            hamper.ball(-15, -29, 16, 8, '6wW').ball(-3, -28, 15, 7, 'uUc').put(wicker(17, -46, 4, 23))
        use(
            f'hamper-{name}',
            hamper.drum(-19, -25, 38, 3, 'pqS')
            if opened
            else hamper.drum(-19, -28, 38, 5, 'opqS').rect(-11, -28, 2, 9, 'n').rect(9, -28, 2, 9, 'n'),
        )
        case = (
            Art()
            .ball(-15, -26, 26, 26, 'kzZx')
            .poly([(-4, -20), (-2, -32), (-9, -40), (15, -40), (9, -31), (10, -14)], 'Z')
            .rect(7, -31, 3, 17, 'z')
            .drum(-11, -44, 28, 5, 'zZx')
        )
        if opened:
            lining = Art(
                {
                    (x, y): 'r' if (x - 4, y - 4) in case.px else 'M'
                    for x, y in case.px
                    if all((x + i, y + j) in case.px for i in (-2, 2) for j in (-2, 2))
                }
            )
            case = case.warped(lambda x, y: (20 - x // 3, y)).put(case).put(lining)
        else:
            case.put(small('Tuba', 's'), -10, -16).rect(8, -26, 3, 3, 'Y').rect(8, -12, 3, 3, 'Y').path(
                [(-15, -19), (-19, -17), (-19, -10), (-15, -8)], 'p'
            )
        use(f'tuba-case-{name}', case)
    for name, handle in (('winch', True), ('winch-bare', False)):
        art = (
            Art()
            .poly([(-16, -1), (-5, -26), (4, -26), (15, -1)], 'f')
            .poly([(-9, -4), (0, -20), (8, -4)], '.')
            .rows(-18, -3, 36, 'VvF')
        )
        for k in range(14):
            art.rect(
                round(13 * math.cos(k * math.pi / 7) - 1.5), round(-26.5 + 13 * math.sin(k * math.pi / 7)), 3, 3, '3'
            )
        art.ball(-12, -37, 24, 24, IRON).ball(-8, -33, 16, 16, 'pqS').ring(-5, -30, 10, 10, 1, 'p').rect(
            -2, -27, 4, 4, 'Y'
        ).rect(-1, -26, 2, 2, 'K')
        use(
            name,
            art.line(0, -26, -15, -38, 'Y').line(0, -25, -15, -37, 'O').drum(-22, -40, 8, 4, 'rRP') if handle else art,
        )
    for name, glass in (('lit', 'OYyW'), ('dark', 'bBtT')):
        art = Art().lathe(0, [(-22, 20), (-18, 18), (-15, 9), (-6, 10), (-3, 17), (0, 18)], 'FfvV')
        for y in range(-78, -24):
            r = round(25 * math.sqrt(1 - ((y + 49) / 33) ** 2))
            art.cyl(-r, y, 2 * r, 1, glass[:3] if y % 4 == 0 else glass[1:])
        for r, shade in ((16, 0), (15, 2), (12, 1), (11, 2), (8, 1), (7, 3)):
            art.oval(-r, -50 - r, 2 * r, 2 * r, glass[shade])
        use(
            f'great-lamp-{name}',
            art.cyl(-19, -26, 38, 4, BRASS)
            .lathe(0, [(-86, 3), (-82, 11), (-77, 15)], BRASS)
            .rect(-19, -68, 1, 42, 'g')
            .rect(18, -68, 1, 42, 'g'),
        )


two_ways()

ITEMS = {
    'herring': 'bb......bbbb.... .bb..bbbBBBBbb.. ..bBBBB555555WKb ..b455WWWWWW5WW5 .b4..4555WWW555. b4......4444....',
    'salve': '..YYYYYYY.. .YyyYYYYOO. .OOOOOOOgg. .wWWWWww67. .wWWWvww67. .wWWvvvw67. .wWWWvww67. ..6666677..',
    'scissors': (
        '.W........W. .WW......WW. .5WW....WW4. ..5WW..WW4.. ...5WWWW4... ....5YY4.... ....4WW5.... '
        '.RRRR..RRRR. RR..R..R..RR R...R..R...R RR..r..r..Rr .rrr....rrr.'
    ),
    'note': (
        'WWWWWWW6.. WWWWWWW66. W33W33W666 WWWWWWWWWw W333W333Ww WWWWWWWWWw W33W33WWWw WWWWWWRRWw WWWWWWRrWw wwwwwwwwww'
    ),
    'pea': '.......... ..LLL..... .LjLLH.... .LLLLH.LL. .LLLHHLjLH ..HHH.LLHH .......HH.',
    'handle': '.......PRRRR .....YYRRRrr .....YO..... .....YO..... .....YO..... .....YO..... 54YYYYO..... 43OOOOg.....',
    'sock': '....WWWWw ....RRRRr ....WWWWw ....RRRRr ....WWWWw ....RRRRr ..WWWWWYY YYWRWWWYO YYWRWWwO. .OOrww...',
    'tea': (
        '...c..c.... ..c..c..... ........... WpqqqppW... WWWWWww6WW. WCCCCCC6.W. WWWWWww6WW. .WWWww6.... 6WWWWWww67.'
    ),
    'octopus-jar': (
        '..qqqqqp.. ..pppppo.. .cTTTTTTt. cTTPRRTTTt cTPRRRRTTt cTRWRWRTTt cTRKRKrTTt cTTRRrTTRt '
        'cRTRTrTRTt cTRTTrRTTt .tttttttt.'
    ),
    'pea-shooter': (
        '............ss ..........sssq ........RRsSq. ......ssRRq... ....sssSr..... ..RRsSq....... '
        'ssRRq......LL. sSq........LH.'
    ),
}
for _name, _rows in ITEMS.items():
    _art = grid(_rows)
    _left, _top, _w, _h = _art.box()
    add(f'item/{_name}', _art.moved(-_left - _w // 2, -_top - _h // 2).outline('K'))
