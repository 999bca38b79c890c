"""Boards, cards and flags that people heed: as they should be, and as Wren leaves them. None has words to translate."""

import math

from art.kit.pieces import scribble, use
from art.kit.things.fittings import flag
from art.palette import BRASS, PALE, TIN
from art.pixels import Art, Point, grid

SPANNER = '......W.W ......WWW WWWWWWWW. WWWWWWWWW ......W.W'
HAT = '..22222.. ..22222.. ..KKKKK.. 222222222'
SICK_NOTE = 'WWWWWWWW6 WWWvvWWW6 WWvvvvWW6 WWvvvvWW6 WWWvvWWW6 WWWWWWWW6 W33W333W6 WWWWWWWW6 W333W33W6 666666666'


def clock(x: int, y: int, hand: Point, chalk: str) -> Art:
    return (
        Art()
        .ring(x - 5, y - 5, 11, 11, 1, chalk)
        .line(x, y, x, y - 3, chalk)
        .line(x, y, x + hand[0], y + hand[1], chalk)
    )


def tide_board(rechalked: bool) -> Art:
    art = (
        Art()
        .bevel(-27, -66, 54, 42, PALE)
        .oval(-9, -72, 18, 12, 'p')
        .ball(-3, -70, 7, 7, 'SsW')
        .rect(-24, -63, 48, 36, 'F')
    )
    arrow = grid('..W.. .WWW. W.W.W ..W.. ..W.. ..W.. ..W..')
    art.put(arrow, -21, -59).put(clock(-9, -56, (-2, 2), 'W')).put(arrow.warped(lambda x, y: (x, 6 - y)), 2, -59)
    if rechalked:
        art.rows(7, -61, 15, 'fFfFfFfFfFf')
    art.put(clock(14, -56, (-3, 0), 'P') if rechalked else clock(14, -56, (2, 2), 'W'))
    for x in range(-22, 22):
        y = round(-39 - 6 * math.cos((x + (-2 if rechalked else 9)) / 7.3))
        art.rect(x, y, 1, -29 - y, 'f').rect(x, y, 1, 2, 'R' if rechalked else 'T')
    return art.rect(12, -26, 5, 1, 'R' if rechalked else 'W')


def job_slate(changed: bool) -> Art:
    art = (
        Art()
        .bevel(-12, -56, 24, 28, PALE)
        .rect(-10, -54, 20, 24, '1')
        .put(grid(SPANNER, -5, -52))
        .rect(-1, -59, 2, 3, 'q')
    )
    art.put(scribble(-4, -44, 12, 4, '5', 3)).rows(-8, -44, 2, 'T11T11T11T')
    if changed:
        art.rect(-9, -42, 18, 6, '1').rows(-9, -42, 18, '21212').line(-8, -43, 8, -45, 'R').rows(-8, -40, 2, 'PP')
        art.path([(-4, -39), (-2, -41), (0, -38), (2, -41), (4, -38), (7, -40)], 'P')
    return art


def tour_card(changed: bool) -> Art:
    art = Art().cols(-1, -24, 22, 'qo').rows(-6, -2, 12, 'qo').bevel(-10, -46, 20, 24, '7WW').put(grid(HAT, -5, -44))
    art.put(scribble(-4, -37, 11, 4, '2', 3)).rows(-7, -37, 1, 'KWWKWWKWWK').rows(-11, -23, 22, 'qo')
    if changed:
        art.rect(-8, -38, 16, 13, 'W').put(scribble(-8, -36, 6, 4, '3', 3))
        art.put(grid('.R...RR. RRR..RR. RRRR.RR. .RR..RR. .RR..RR. .RR..RR. .RR.RRRR .RR..RRR .RR...R.', 0, -36))
    return art


def pigeonholes(with_note: bool) -> Art:
    art = Art().bevel(-19, -52, 38, 30, PALE).rows(-21, -54, 42, 'Sqo')
    for n in range(12):
        x, y = -17 + n % 4 * 9, -50 + n // 4 * 9
        art.rect(x, y, 7, 7, 'm').rect(x + 2, y + 7, 3, 1, 'w')
        if n * 7 % 5 < 2:
            art.poly([(x + 1, y + 6), (x + 3, y + 1), (x + 5, y + 2), (x + 4, y + 6)], 'ESEq'[n % 4])
    return art.put(grid(SICK_NOTE, 0, -42).outline('K')) if with_note else art


def flagpole() -> Art:
    return Art().cols(-1, -76, 76, 'W7').ball(-2, -80, 4, 4, BRASS).cyl(-4, -6, 8, 6, TIN).rect(-3, -22, 6, 2, 'O')


def flying_trousers() -> Art:
    """Hoisted by the belt, with the wind in both legs."""
    cloth = Art().poly([(0, 0), (28, -2), (28, 4), (9, 8), (28, 12), (28, 18), (0, 16)], 'H')
    cloth.rect(0, 0, 3, 16, 'n').rect(0, 7, 3, 2, 'Y').rect(16, 11, 4, 3, 'R').line(4, 1, 25, -1, 'L')
    cloth.rect(26, -2, 2, 6, 'L').rect(26, 12, 2, 6, 'L')
    return flagpole().put(cloth.warped(lambda x, y: (x, y + round(math.sin(x / 3.4)))), 2, -72)


def signal_flags(*hoist: int) -> Art:
    art = flagpole()
    for n, design in enumerate(hoist):
        cloth = flag(design, 16, 11)
        if len(hoist) < 3:  # Pennants, so that the hoists differ in shape as well as in colour.
            cloth = Art({(x, y): c for (x, y), c in flag(design, 26, 13).px.items() if abs(y - 6) <= 6.4 - x / 4.4})
        art.put(cloth.warped(lambda x, y: (x, y + round(math.sin(x / 2.6 + n)))), 2, -73 + n * 39 // len(hoist))
    return art


for changed in (False, True):
    use('tide-board' + '-rechalked' * changed, tide_board(changed))
    use('job-slate' + '-changed' * changed, job_slate(changed))
    use('tour-card' + '-changed' * changed, tour_card(changed))
    use('pigeonholes' + '-note' * changed, pigeonholes(changed))
use('signal-flags', signal_flags(0, 1, 2))
use('signal-flags-changed', signal_flags(5, 4))
use('signal-flags-trousers', flying_trousers())
