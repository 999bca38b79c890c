"""The grown-ups."""

from art.cast.paint import BROWN, FAIR, PALE, TAN, ball, blob, lay, shaded
from art.cast.portraits.bust import Bust, points
from art.pixels import Art, grid


def harbottle(mood: str) -> Art:
    b = (
        Bust(mood)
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
    b.eyes((9, 24), (21, 24), 'sharp', 'mp').gaze((9, 24), (21, 24), 'W').calm().stamp('WW4... .WWWW4', 9, 21).stamp(
        '...WWWW. WWWW4..W', 21, 21
    )
    b.stamp('.D.. DD.. DDJa .aa.', 16, 28).lines('a', '24,31 27,34', '30,27 31,28', '17,39 20,39').blush('x', (26, 30))
    b.lips(14, 34, 'm').calm().stamp('........m m......m. .mmmmmm.. ..xxxx...', 14, 33)
    b.shape('1,5 20,0 44,3 42,11 4,12', '4WW', 'K').shape('7,10! 38,10! 38,15! 7,15!', 'NNb', 'K').shape(
        '8,15 34,15 26,19 1,20', 'Kk2', 'K', (0, 1)
    )
    return b.rect(8, 14, 29, 1, 'o').stamp('..yY.. .yYYo. y.Yo.o yYYYoo .oYoo.', 14, 8)


def qadir(mood: str) -> Art:
    b = (
        Bust(mood)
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
    b.eyes((9, 20), (21, 20), 'warm', 'wo').gaze((9, 20), (21, 20), 'm').calm().stamp('.mmmm m....', 10, 17).stamp(
        '.mmmmm. mm...mm', 22, 15
    )
    b.stamp('..s. .ss. .sD. sDDJ .JJ.', 16, 24).blush('R', (26, 28)).dot(27, 33, 'a')
    b.calm().stamp('M.......M .MWWWWWM. ..MWWWM.. ...rrr...', 15, 31)
    return b.lips(15, 31, 'M')


def finch(mood: str) -> Art:
    b = Bust(mood).shape('12,54 16,40 34,31 45,38 47,54', 'zZi').shape('11,4 36,3 42,18 37,28 20,24', 'mwp')
    b.shape('12,8 33,8 34,22 30,34 19,42 12,38 11,22', PALE, 'm').ear(32, 21, PALE)
    b.shape('36,15! 26,14 18,10 8,13 2,15! 5,5 16,1 30,2 36,5 44,6! 39,10', 'mwp', None, (1, 2))
    b.lines('p', '8,8 16,4 26,6').lines('m', '14,8 22,8 30,12').stamp('ww ww wm wm m.', 30, 16)
    lay(b, shaded(blob(points('17,21 13,25 3,28 3,32 17,31 20,28')), PALE, (0, 2)), 'D', lambda x, y: x > 17 or y < 24)
    b.calm().stamp('K....K .KKKK.', 22, 22).stamp('K..K .KK.', 12, 21).lines('w', '22,18 25,16 28,18', '12,18 14,16')
    if mood != 'calm':
        b.eyes((11, 19), (21, 20), 'warm', 'Fg')
    b.gaze((11, 19), (21, 20), 'w').blush('P', (24, 26))
    b.stamp('PP', 4, 29).lips(15, 32, 'x').calm().lines('x', '15,35 20,36 24,32')
    b.shape('11,41 22,42 33,32 40,34 35,44 22,50 10,47', 'oYy', 'n').lines('o', '14,45 24,45 36,37').lines(
        'n', '28,39 31,44', '32,36 35,41'
    )
    return b


def oakes(mood: str) -> Art:
    b = Bust(mood).shape('-4,56 -2,33 24,28 50,33 52,56', 'bBv').stamp(' '.join(['WWW4'] * 14), 38, 34)
    b.shape('9,12 15,5 30,5 37,12 38,24 36,34 9,34 8,22', PALE, 'K').ear(37, 19, PALE)
    b.shape('8,20! 11,28 22,27 32,28 35,18! 40,28 41,40 32,49 20,51 8,47 3,36', 'xXO', 'x', (3, 3))
    b.lines('x', '9,38 11,43', '15,42 17,47', '24,42 24,47', '31,38 30,44', '36,31 36,37').lines(
        'O', '6,34 7,38', '12,39 14,43', '20,41 20,45', '28,39 27,42'
    )
    b.lips(15, 33, 'M').calm().stamp('MMMMMMMMM MMWWWWWMM .MMMMMMM. ..MRRRM.. ...xxx...', 15, 32)
    b.shape('20,26 13,28 6,26! 9,34 19,32', 'XOO', 'x', (0, 2)).shape(
        '18,26 26,28 33,26! 30,34 19,32', 'XOO', 'x', (0, 2)
    )
    b.blush('P', (27, 22), (9, 22))
    lay(b, ball(15, 21, 8, 7, 'RPe'), None)
    b.awake().stamp('.KK. KWKK KKKK .KK.', 11, 17).stamp('.KK. KWKK KKKK .KK.', 24, 17)
    b.gaze((10, 16), (23, 16), 'x').calm().stamp('..OXX OXXx. Xx...', 10, 13).stamp('OXXX.. .xXXXX ....xx', 24, 13)
    b.shape('15,7! 14,3! 23,0 31,3! 30,7!', '4WW', '2').rect(15, 6, 16, 1, 't')
    return b.stamp('.r. .n. oyo YWY .o.', 1, 42)


def dulse(mood: str) -> Art:
    b = Bust(mood).shape('9,54 11,43 24,41 36,43 39,54', 'MrR').rect(16, 44, 12, 4, 'W')
    lay(b, ball(35, 20, 11, 11, '234', (2, 2)))
    b.lines('2', '38,24 41,23 42,27').shape('8,16 37,16 39,32 30,34 7,28', '234', 'K').shape(
        '11,20 30,19 35,30 33,42 21,45 9,42 7,32', FAIR, None
    )
    b.ear(33, 30, FAIR).shape('8,-6! 38,-6! 35,18! 10,18!', '4WW', 'K', (4, 0))
    for x in (14, 19, 24, 29):
        b.line(x + (x - 22) // 6, 0, x, 14, '4')
    b.rows(10, 16, 26, 'RRr').calm().stamp('11... .111. ...11', 10, 24).stamp('....111 .1111.. 11.....', 21, 23)
    b.awake().stamp('KKKK WKKW .KK.', 11, 28).stamp('KKKKKK WKKWW. .KKW..', 22, 28)
    b.gaze((9, 27), (21, 27), '1').blush('R', (25, 33), (7, 33)).lines('D', '29,29 31,30', '22,32 26,32')
    lay(b, ball(14, 30, 6, 6, 'RPS'), None)
    b.lips(14, 37, 'M').calm().lines('M', '14,40 18,38 22,40').lines('D', '17,42 20,42')
    return lay(b, grid('.WW444. W444433 4444332 .43322. ' + '...43.. ' * 10, 0, 34))


# All that ever shows of Sorrel.
GLINTS = {
    'cross': 'yy........yy yyyy....yyyy .yyy....yyy.',
    'puzzled': '........yy. .......yWyy yyy....yyyy ........yy.',
    'glad': '.yy.....yy. y..y...y..y y..y...y..y',
}


def sorrel(mood: str) -> Art:
    b = Bust(mood).shape('0,56 3,38 24,33 45,38 48,56', 'oYy', depth=(5, 0)).shape('9,16 36,16 36,36 9,36', 'KKK')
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
    return b.stamp('.v vW vv', 1, 35).stamp(GLINTS.get(mood, ''), 13, 24)


def quillon(mood: str) -> Art:
    b = (
        Bust(mood)
        .shape('8,54 10,44 24,41 37,44 40,54', '123')
        .rect(19, 36, 8, 8, 'G')
        .stamp('WW.....WW4 WWWW.WWW44 .WWWkkWW4. ..Wk1kk4.. ...1kkk...', 17, 42)
    )
    b.shape('12,9 36,9 36,26 14,24', 'k12').shape('12,9 32,9 33,26 30,36 21,42 13,38 11,26', 'dcW', 'k', (2, 1))
    for (x, y), c in list(b.px.items()):
        if 9 < y < 42 and c in 'dcW' and (y > 26 or y > 24 and (x + y) % 2):
            b.dot(x, y, 'G' if c == 'd' else 'L')
    b.ear(32, 21, 'GLL').eyes((11, 19), (22, 19), 'weary', '12', 'd').calm().lines(
        '1', '12,17 16,14', '23,14 26,16 30,17'
    )
    b.gaze((11, 20), (22, 20), 'k').lines('H', '23,26 26,27 29,25')
    b.blush('G', (26, 29))
    lay(b, shaded(blob(points('19,21 15,26 9,30 13,32 20,30')), 'GLc', (0, 1)), 'H', lambda x, y: x > 18 or y < 25)
    b.stamp('..kkk.kkk.. kkk.....kkk', 13, 33).lips(15, 35, 'F').calm().stamp('.FF..FF. F..FF..F', 15, 36)
    b.shape('12,11! 13,0 22,3 32,0 34,11!', 'k12', 'K').rect(12, 7, 22, 3, 'k').shape(
        '3,9 22,11 42,8 39,14 6,14', 'k12', 'K', (0, 1)
    )
    return b.stamp('.v. .v. vWv vvB .B.', 37, 19)
