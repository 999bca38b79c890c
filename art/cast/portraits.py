"""Head-and-shoulders portraits, 48 by 48, with the origin at top left."""

import math
from collections.abc import Callable

from art.cast.paint import BROWN, DARKER, FAIR, PALE, TAN, Point, Spot, ball, blob, lay, shaded, smooth, snap, tube
from art.pixels import Art, grid

SIZE = 48
# Far eye and near eye. '%#' is the iris and '=' the lid.
EYES = {
    'wide': (
        '..KKK. KKKKKK .KWWKW .KWWKW .KKKKW .K##KW ..KKW.',
        '..KKKK.K .KKKKKKK .KWWKKW. .KWWKKWW .KKKKKWW .K###KWW ..KKKW..',
    ),
    'warm': ('..KKK. KKKKKK .%WK%W .%KK%W ..##W.', '..KKKK.. .KKKKKKK W%WKK%WK W%KKK%W. .W###WW.'),
    'calm': ('..===. KKKKKK .%WK%W .%KK%W ..##W.', '..====.. .KKKKKKK W%WKK%WW W%KKK%W. .W###WW.'),
    'sharp': ('K..... .KKKKK .WWK%W .W%K%W ..W#W.', '.......K .KKKKKKK KWWK%%WW .W%KK%W. ..W##W..'),
    'weary': ('..===. .===== .KKKKK .WKKWW ..WWW.', '..====.. .======. KKKKKKK. WWKKWWW. .WWWWW..'),
}


def points(text: str) -> list[Point]:
    """'1,2 3,4!' as points; '!' keeps a corner sharp."""
    out: list[Point] = []
    for word in text.split():
        x, y = word.rstrip('!').split(',')
        out += [(float(x), float(y))] * (2 if word.endswith('!') else 1)
    return out


def curve(text: str, colour: str) -> Art:
    """A line one pixel thick, without doubled corners."""
    trail = list(Art().path([snap(p) for p in smooth(points(text))], colour).px)
    kept = trail[:1]
    for here, after in zip(trail[1:], trail[2:]):
        if max(abs(after[0] - kept[-1][0]), abs(after[1] - kept[-1][1])) > 1:
            kept.append(here)
    return Art(dict.fromkeys(kept + trail[-1:], colour))


class Bust(Art):
    def shape(self, text: str, ramp: str, line: str | None = None, depth: Spot = (3, 2)) -> 'Bust':
        lay(self, shaded(blob(points(text)), ramp, depth), line)
        return self

    def patch(self, text: str, colour: str, only: str | None = None) -> 'Bust':
        return self.onto(blob(points(text), colour), only=only)

    def lines(self, colour: str, *texts: str) -> 'Bust':
        for text in texts:
            self.onto(curve(text, colour))
        return self

    def stamp(self, rows: str, x: int, y: int) -> 'Bust':
        return self.put(grid(rows, x, y))

    def neck(self, skin: str, x: int = 19, w: int = 10) -> 'Bust':
        return self.rect(x, 34, w, 10, skin[0])

    def ear(self, x: int, y: int, skin: str) -> 'Bust':
        self.put(grid('.--. --=- -=-- -=-= ---= .==.', x, y).swapped('=-', skin[:2]))
        return self

    def eyes(self, far: Spot, near: Spot, style: str, iris: str, lid: str = '.') -> 'Bust':
        """`iris` is two colours, upper and lower."""
        for rows, at in zip(EYES[style], (far, near)):
            self.put(grid(rows, *at).swapped('%#=', iris + lid))
        return self

    def blush(self, colour: str, *spots: Spot) -> 'Bust':
        for x, y in spots:
            self.onto(Art().oval(x, y, 5, 3, colour))
        return self

    def gansey(self, ramp: str, yarn: str) -> 'Bust':
        self.shape('6,52 9,42 24,39 39,42 43,52', ramp)
        for x in range(SIZE):
            self.onto(Art().dot(x, 45 + (0, 1, 2, 1)[x % 4], yarn), only=ramp)
        collar = shaded(blob(points('16,38 32,38 32,44 16,45')), ramp)
        for x in range(17, 33, 2):
            collar.onto(Art().rect(x, 38, 1, 8, ramp[0]))
        lay(self, collar, ramp[0])
        return self

    def braid(self, text: str, ramp: str, radius: float = 3) -> 'Bust':
        line = smooth(points(text), rounds=4)
        last, side = (99.0, 99.0), 1
        for p in reversed(line):
            if math.dist(p, last) >= 2.6:
                last, side = p, -side
                lay(
                    self,
                    tube([(p[0] + side * 1.6, p[1] - 1), (p[0], p[1] + 1)], (radius - 0.5, radius - 1), ramp),
                    DARKER[ramp[0]],
                )
        return self


def fluff(x: int, y: int, r: float, ramp: str) -> Art:
    """A ball of tight curls."""
    art = Art()
    for k in range(11):
        a = k * math.tau / 11
        art.oval(round(x + math.cos(a) * (r - 2.5)) - 2, round(y + math.sin(a) * (r - 2.5)) - 2, 5, 5, 'K')
    art = shaded(art.oval(x - int(r) + 2, y - int(r) + 2, int(r) * 2 - 3, int(r) * 2 - 3, 'K'), ramp, (2, 2))
    for dx, dy in ((-4, -3), (0, -5), (-1, -1), (-5, 1), (3, -2), (1, 3)):
        art.onto(grid('.## #..', x + dx, y + dy).swapped('#', ramp[2]))
    return art


def wren() -> Art:
    b = Bust().gansey('Ttu', 'U').put(fluff(9, 9, 8, 'Kmw')).put(fluff(38, 9, 8, 'Kmw'))
    b.shape('7,15 14,7 29,6 39,14 38,30 24,34 7,27', 'Kmw', 'K').shape(
        '9,18 16,14 28,15 34,23 36,33 30,41 16,42 7,36 7,26', BROWN, 'm', (2, 2)
    )
    b.ear(34, 27, BROWN).stamp('..yY .yYo yYo. Yo..', 9, 10).stamp('yY... YYYo. .oYYo ..oYo', 32, 10)
    b.lines('w', '21,9 20,13', '24,10 29,12', '14,13 17,10').patch('12,18 19,16 19,18 12,20', 'D')
    b.eyes((9, 24), (21, 24), 'wide', 'mw').stamp('.mmm m...', 10, 21).stamp('mmmm. ....m', 23, 20)
    b.stamp('.DD. .aaa', 16, 30).blush('x', (27, 32), (7, 32)).stamp('XX', 28, 32).stamp('XX', 9, 32)
    return b.stamp('m.........m .mmmmmmmmm. .mWWWmWWWm. ..mMMMMMm.. ...mRRRm... ....mmm....', 14, 33)


def pudding() -> Art:
    b = Bust().shape('6,56 8,32 38,27 48,40 49,56', '233', depth=(4, 0)).patch('11,54 12,38 30,38 32,54', '4')
    b.shape('5,14 13,5 30,5 39,14 43,28 37,40 21,43 6,40 0,29', '344', '2', (3, 3)).patch(
        '9,16 14,9 24,8 16,12 11,18', 'W'
    )
    for x, y, spot in (
        (27, 9, '33 3.'),
        (31, 13, '.33 333'),
        (23, 12, '3'),
        (36, 19, '22'),
        (28, 14, '3'),
        (41, 38, '22 2.'),
        (40, 44, '22'),
    ):
        b.stamp(spot, x, y)
    eye = '..KKKK.. .KKKKKK. KKWWWKKK KKWWWKKK KKKWKKKK KKKKKKWK KNKKKKNK .KbBBbK. ..KKKK..'
    b.stamp(eye, 7, 21).stamp(eye, 26, 21).stamp('.33 33.', 11, 17).stamp('33. .33', 27, 17).blush(
        'P', (4, 30), (32, 30)
    )
    b.put(Art().oval(12, 28, 9, 8, 'W').oval(20, 28, 9, 8, 'W')).stamp('..M.. MMMMM MRPRM .RPR. ..R..', 18, 33)
    b.stamp('.kkkkk. kk21kkk .kkkkk. ..kkk.. ...k...', 17, 27).stamp(
        '1.....1.....1 .1...1.1...1. ..111...111..', 14, 32
    )
    b.shape('5,50 6,41 15,41 18,50', '233', '1', (1, 1)).shape('25,50 27,41 37,41 38,50', '233', '1', (1, 1))
    b.stamp('2..2 2..2', 9, 46).stamp('.P.... .P.... P1P..2 111..2', 29, 44).outline()
    for text in ('10,33 5,34 0,33', '11,35 6,37 2,39', '30,33 37,34 44,33', '30,35 36,37 41,39'):
        b.put(curve(text, 'W'))
    return b


def harbottle() -> Art:
    b = (
        Bust()
        .shape('0,54 1,40 24,37 46,40 47,54', 'NbB')
        .neck(BROWN, 16, 12)
        .stamp('WWWWWWWWW4 .WWWWWW44. ..WWWW4...', 17, 43)
    )
    b.shape('9,37! 16,41 20,49! 7,45', 'NbB', 'K').shape('34,36! 35,45 23,49! 27,41', 'NbB', 'K').stamp(
        'yyYYo Y.Y.o', 2, 41
    )
    b.shape('5,14 40,12 42,28 32,34 5,28', '34W', 'K').shape(
        '9,14 31,14 34,25 35,35 28,41 14,42 7,35 8,25', BROWN, 'm', (2, 2)
    )
    b.shape('29,16 38,16 38,27! 32,23', '34W', None, (1, 1)).ear(33, 26, BROWN).stamp('.Y. Y.o .o.', 34, 32).braid(
        '40,29 42,38 39,48', '4WW', 3.3
    )
    b.eyes((9, 24), (21, 24), 'sharp', 'mp').stamp('WW4... .WWWW4', 9, 21).stamp('...WWWW. WWWW4..W', 21, 21)
    b.stamp('.D.. DD.. DDJa .aa.', 16, 28).lines('a', '24,31 27,34', '30,27 31,28', '17,39 20,39').blush('x', (26, 30))
    b.stamp('........m m......m. .mmmmmm.. ..xxxx...', 14, 33)
    b.shape('1,5 20,0 44,3 42,11 4,12', '4WW', 'K').shape('7,10! 38,10! 38,15! 7,15!', 'NNb', 'K').shape(
        '8,15 34,15 26,19 1,20', 'Kk2', 'K', (0, 1)
    )
    return b.rect(8, 14, 29, 1, 'o').stamp('..yY.. .yYYo. y.Yo.o yYYYoo .oYoo.', 14, 8)


def qadir() -> Art:
    b = (
        Bust()
        .shape('3,54 5,41 24,38 42,41 45,54', 'BvW')
        .stamp('hhf hhf hhf yYo', 8, 44)
        .stamp('hhf hhf hhf yYo', 36, 44)
    )
    b.shape('35,26 45,29 47,43! 38,38', 'MrR').shape(
        '6,8 15,1 31,1 40,9 42,22 37,35 38,45 22,50 8,44 9,35 4,22', 'rRP', 'M'
    )
    b.shape('10,8 29,8 34,22 31,34 20,41 9,34 8,20', 'dcW', 'r').shape(
        '9,12 30,11 33,24 31,34 20,40 10,35 8,24', TAN, None, (2, 2)
    )
    b.lines('r', '27,5 37,14 37,28 28,41', '10,39 18,45 32,42 37,35').lines('P', '10,8 16,4 24,4', '11,42 17,47')
    for x, y in ((31, 6), (39, 17), (35, 22), (34, 33), (27, 46), (22, 43), (6, 18), (43, 33), (34, 12)):
        b.onto(Art().dot(x, y, 'W'))
    b.eyes((9, 20), (21, 20), 'warm', 'wo').stamp('.mmmm m....', 10, 17).stamp('.mmmmm. mm...mm', 22, 15)
    b.stamp('..s. .ss. .sD. sDDJ .JJ.', 16, 24).blush('R', (26, 28)).dot(27, 33, 'a')
    return b.stamp('M.......M .MWWWWWM. ..MWWWM.. ...rrr...', 15, 31)


def finch() -> Art:
    b = Bust().shape('12,54 16,40 34,31 45,38 47,54', 'zZi').shape('11,4 36,3 42,18 37,28 20,24', 'mwp')
    b.shape('12,8 33,8 34,22 30,34 19,42 12,38 11,22', PALE, 'm').ear(32, 21, PALE)
    b.shape('36,15! 26,14 18,10 8,13 2,15! 5,5 16,1 30,2 36,5 44,6! 39,10', 'mwp', None, (1, 2))
    b.lines('p', '8,8 16,4 26,6').lines('m', '14,8 22,8 30,12').stamp('ww ww wm wm m.', 30, 16)
    lay(b, shaded(blob(points('17,21 13,25 3,28 3,32 17,31 20,28')), PALE, (0, 2)), 'D', lambda x, y: x > 17 or y < 24)
    b.stamp('K....K .KKKK.', 22, 22).stamp('K..K .KK.', 12, 21).lines('w', '22,18 25,16 28,18', '12,18 14,16').blush(
        'P', (24, 26)
    )
    b.lines('x', '15,35 20,36 24,32').stamp('PP', 4, 29)
    b.shape('11,41 22,42 33,32 40,34 35,44 22,50 10,47', 'oYy', 'n').lines('o', '14,45 24,45 36,37').lines(
        'n', '28,39 31,44', '32,36 35,41'
    )
    return b


def oakes() -> Art:
    b = Bust().shape('-4,56 -2,33 24,28 50,33 52,56', 'bBv').stamp(' '.join(['WWW4'] * 14), 38, 34)
    b.shape('9,12 15,5 30,5 37,12 38,24 36,34 9,34 8,22', PALE, 'K').ear(37, 19, PALE)
    b.shape('8,20! 11,28 22,27 32,28 35,18! 40,28 41,40 32,49 20,51 8,47 3,36', 'xXO', 'x', (3, 3))
    b.lines('x', '9,38 11,43', '15,42 17,47', '24,42 24,47', '31,38 30,44', '36,31 36,37').lines(
        'O', '6,34 7,38', '12,39 14,43', '20,41 20,45', '28,39 27,42'
    )
    b.stamp('MMMMMMMMM MMWWWWWMM .MMMMMMM. ..MRRRM.. ...xxx...', 15, 32)
    b.shape('20,26 13,28 6,26! 9,34 19,32', 'XOO', 'x', (0, 2)).shape(
        '18,26 26,28 33,26! 30,34 19,32', 'XOO', 'x', (0, 2)
    )
    b.blush('P', (27, 22), (9, 22))
    lay(b, ball(15, 21, 8, 7, 'RPe'), None)
    b.stamp('.KK. KWKK KKKK .KK.', 11, 17).stamp('.KK. KWKK KKKK .KK.', 24, 17).stamp(
        '..OXX OXXx. Xx...', 10, 13
    ).stamp('OXXX.. .xXXXX ....xx', 24, 13)
    b.shape('15,7! 14,3! 23,0 31,3! 30,7!', '4WW', '2').rect(15, 6, 16, 1, 't')
    return b.stamp('.r. .n. oyo YWY .o.', 1, 42)


def dulse() -> Art:
    b = Bust().shape('9,54 11,43 24,41 36,43 39,54', 'MrR').rect(16, 44, 12, 4, 'W')
    lay(b, ball(35, 20, 11, 11, '234', (2, 2)))
    b.lines('2', '38,24 41,23 42,27').shape('8,16 37,16 39,32 30,34 7,28', '234', 'K').shape(
        '11,20 30,19 35,30 33,42 21,45 9,42 7,32', FAIR, None
    )
    b.ear(33, 30, FAIR).shape('8,-6! 38,-6! 35,18! 10,18!', '4WW', 'K', (4, 0))
    for x in (14, 19, 24, 29):
        b.line(x + (x - 22) // 6, 0, x, 14, '4')
    b.rows(10, 16, 26, 'RRr').stamp('11... .111. ...11', 10, 24).stamp('....111 .1111.. 11.....', 21, 23)
    b.stamp('KKKK WKKW .KK.', 11, 28).stamp('KKKKKK WKKWW. .KKW..', 22, 28).blush('R', (25, 33), (7, 33)).lines(
        'D', '29,29 31,30', '22,32 26,32'
    )
    lay(b, ball(14, 30, 6, 6, 'RPS'), None)
    b.lines('M', '14,40 18,38 22,40').lines('D', '17,42 20,42')
    return lay(b, grid('.WW444. W444433 4444332 .43322. ' + '...43.. ' * 10, 0, 34))


def sorrel() -> Art:
    b = Bust().shape('0,56 3,38 24,33 45,38 48,56', 'oYy', depth=(5, 0)).shape('9,16 36,16 36,36 9,36', 'KKK')
    b.shape('3,27! 12,31! 16,37! 17,46! 9,42!', 'oYy', 'n', (1, 2)).shape(
        '41,25! 35,41! 17,46! 17,37! 22,30!', 'oYy', 'n', (3, 2)
    )
    b.lines('o', '24,33 37,29', '7,32 11,34')
    b.stamp('.pwwwwp. pDpppppw .wwwwww.', 13, 40).shape('10,18 11,3 24,1 34,4 37,18', 'oYy', 'n', (4, 0)).lines(
        'o', '22,3 20,13', '28,4 31,14'
    )
    b.shape('-1,20 6,13 26,13 40,17 48,32 44,35 32,24 16,20 3,23', 'oYy', 'n', (1, 2)).lines(
        'o', '7,18 22,16 36,21 43,30'
    ).lines('W', '13,10 15,5', '6,15 12,14')
    return b.stamp('.v vW vv', 1, 35)


def quillon() -> Art:
    b = (
        Bust()
        .shape('8,54 10,44 24,41 37,44 40,54', '123')
        .rect(19, 36, 8, 8, 'G')
        .stamp('WW.....WW4 WWWW.WWW44 .WWWkkWW4. ..Wk1kk4.. ...1kkk...', 17, 42)
    )
    b.shape('12,9 36,9 36,26 14,24', 'k12').shape('12,9 32,9 33,26 30,36 21,42 13,38 11,26', 'dcW', 'k', (2, 1))
    for (x, y), c in list(b.px.items()):
        if 9 < y < 42 and c in 'dcW' and (y > 26 or y > 24 and (x + y) % 2):
            b.dot(x, y, 'G' if c == 'd' else 'L')
    b.ear(32, 21, 'GLL').eyes((11, 19), (22, 19), 'weary', '12', 'd').lines(
        '1', '12,17 16,14', '23,14 26,16 30,17'
    ).lines('H', '23,26 26,27 29,25')
    b.blush('G', (26, 29))
    lay(b, shaded(blob(points('19,21 15,26 9,30 13,32 20,30')), 'GLc', (0, 1)), 'H', lambda x, y: x > 18 or y < 25)
    b.stamp('..kkk.kkk.. kkk.....kkk', 13, 33).stamp('.FF..FF. F..FF..F', 15, 36)
    b.shape('12,11! 13,0 22,3 32,0 34,11!', 'k12', 'K').rect(12, 7, 22, 3, 'k').shape(
        '3,9 22,11 42,8 39,14 6,14', 'k12', 'K', (0, 1)
    )
    return b.stamp('.v. .v. vWv vvB .B.', 37, 19)


def cordelia() -> Art:
    b = (
        Bust()
        .gansey('NbB', 'b')
        .shape('32,41! 38,43! 30,50! 22,50!', 'rRP', 'N')
        .stamp('.y. yYo .o.', 29, 45)
        .neck(PALE, 19, 9)
    )
    b.stamp('WWWW.....WWW4 WWWWW...WWWW4 .WWWWW.WWWW4. ..WW4...W44..', 16, 41)
    b.shape('5,12 13,3 30,2 40,11 42,34! 28,40! 20,30 7,40! 4,24', 'Kk1').shape(
        '10,12 32,12 33,28 29,36 19,41 11,35 9,26', PALE, 'K', (2, 1)
    )
    b.rect(9, 10, 26, 10, 'k').put(blob(points('32,14 37,20 37,36! 27,41! 32,30'), 'k')).rect(10, 20, 22, 1, 's')
    b.lines('2', '9,12 13,8 19,7', '23,7 27,8').lines('1', '9,14 14,10 22,9 32,11').lines(
        'K', '14,15 14,19', '26,14 27,19'
    )
    b.eyes((10, 23), (21, 23), 'sharp', 'Fg').stamp('KK... ..KKK', 11, 21).stamp('....KKK KKKK...', 22, 21)
    return b.stamp('.s ss', 16, 30).stamp('.rrrr. r....r', 16, 35).blush('P', (25, 30))


def oz() -> Art:
    b = Bust().gansey('FgG', 'g').stamp('OXx OXx OXx yYo OXx', 12, 43).stamp('OXx OXx OXx yYo OXx', 33, 43)
    lay(b, ball(2, 22, 9, 14, 'MrR'))
    b.shape('8,9 37,9 39,28 20,30 7,26', 'wpD', 'K').shape('9,15 34,15 36,28 34,39 21,43 10,39 7,30', FAIR, None)
    b.shape(
        '7,22! 7,13 3,10! 11,9 11,3! 18,7 25,7 36,9 36,22! 29,17 27,21! 22,16 17,20! 14,16', 'wpD', None, (1, 2)
    ).lines('w', '14,11 12,14', '22,10 20,14', '28,11 29,14')
    lay(b, tube(smooth(points('37,24 37,9 27,4 17,6')), (1.6, 1.6), 'Kk1'))
    lay(b, ball(30, 21, 13, 17, 'kk1'))
    lay(b, ball(33, 22, 12, 15, 'rRP', (2, 2)), 'M')
    b.stamp('.44. 4W32 4332 .22.', 37, 27).stamp('.KKKK. KKWWKK KKWWKK KKKKKK KbKKbK .KbbK.', 21, 25).stamp(
        '.KKK. KWWKK KWWKK KKKKK KKKbK .KbK.', 10, 25
    )
    b.stamp('p.p .p.', 24, 32).stamp('p.p', 10, 32).stamp('.S D.', 17, 31).lines('p', '21,23 25,22')
    return b.stamp('.......x x.....x. .xxxxxR. ....RPR. .....R..', 15, 35)


def marit() -> Art:
    b = (
        Bust()
        .gansey('mMr', 'W')
        .shape('5,11 13,2 30,1 40,10 41,23 36,34 7,28', 'oYy')
        .shape('10,9 33,9 35,25 32,35 20,41 10,35 8,24', PALE, None, (2, 2))
    )
    b.shape('17,8! 13,15 8,23! 6,12 12,4', 'oYy', None, (1, 1)).shape(
        '17,8! 22,15 32,18 35,27! 40,18 34,4 20,3', 'oYy', None, (1, 2)
    )
    b.lines('o', '20,7 27,12 36,16', '25,5 34,9 39,18').lines('W', '10,9 13,6', '22,6 27,8').ear(33, 24, PALE).braid(
        '39,30 38,38 35,48', 'oYy', 3.4
    )
    b.eyes((9, 22), (21, 22), 'calm', 'bB', 's').lines('o', '11,19 14,19', '23,19 28,19')
    return b.stamp('.e .e ss', 16, 27).blush('P', (25, 28), (8, 28)).stamp('x......x .xxxxxx. ...PP...', 15, 33)


def bishop() -> Art:
    b = (
        Bust()
        .shape('9,56 10,38 15,28 14,8 28,3 40,9 41,28 49,38 50,56', '4WW', depth=(5, 0))
        .shape('31,52 33,39 46,37 52,52', '233', '2')
    )
    b.lines('2', '37,44 40,47', '42,42 45,46').stamp('..W.W .WWW4 WWW44', 28, 2).lines(
        '4', '16,36 18,39 20,37', '22,40 24,43 26,41'
    )
    b.shape('21,24 22,30 8,31 4,28', 'oYy', 'n', (0, 1)).shape('20,16 23,25! 6,26 1,29! 1,21 8,18', 'oYy', 'n', (0, 1))
    b.stamp('Rr rr', 7, 28).stamp('nnn', 10, 21).lines('n', '22,25 25,27')
    b.stamp('.KKKKK. KyyyyyK KyKKyyK KyKKyYK .KYYYK. ..KKK..', 23, 14).stamp(
        '......kkk ...kkkkk. kkkkk.... kk.......', 21, 12
    )
    return b.lines('3', '24,21 27,22 30,20')


SITTERS: list[Callable[[], Art]] = [
    wren,
    pudding,
    harbottle,
    qadir,
    finch,
    oakes,
    dulse,
    sorrel,
    quillon,
    cordelia,
    oz,
    marit,
    bishop,
]


def portraits() -> dict[str, Art]:
    """The pup outlines herself, so that her whiskers stay fine."""
    return {
        draw.__name__: (draw() if draw is pudding else draw().outline()).cropped(0, 0, SIZE, SIZE) for draw in SITTERS
    }
