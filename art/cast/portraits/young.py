"""The pupils and the animals."""

from art.cast.paint import BROWN, FAIR, PALE, ball, blob, lay, smooth, tube
from art.cast.portraits.bust import SIZE, Bust, curve, fluff, points
from art.pixels import Art


def wren(mood: str) -> Art:
    b = Bust(mood).gansey('Ttu', 'U').put(fluff(9, 9, 8, 'Kmw')).put(fluff(38, 9, 8, 'Kmw'))
    b.shape('7,15 14,7 29,6 39,14 38,30 24,34 7,27', 'Kmw', 'K').shape(
        '9,18 16,14 28,15 34,23 36,33 30,41 16,42 7,36 7,26', BROWN, 'm', (2, 2)
    )
    b.ear(34, 27, BROWN).stamp('..yY .yYo yYo. Yo..', 9, 10).stamp('yY... YYYo. .oYYo ..oYo', 32, 10)
    b.lines('w', '21,9 20,13', '24,10 29,12', '14,13 17,10').patch('12,18 19,16 19,18 12,20', 'D')
    b.eyes((9, 24), (21, 24), 'wide', 'mw').gaze((9, 24), (21, 24), 'm').calm().stamp('.mmm m...', 10, 21).stamp(
        'mmmm. ....m', 23, 20
    )
    b.stamp('.DD. .aaa', 16, 30).blush('x', (27, 32), (7, 32)).stamp('XX', 28, 32).stamp('XX', 9, 32)
    b.calm().stamp('m.........m .mmmmmmmmm. .mWWWmWWWm. ..mMMMMMm.. ...mRRRm... ....mmm....', 14, 33)
    return b.lips(15, 34, 'm')


def pudding(mood: str) -> Art:
    b = Bust(mood).shape('6,56 8,32 38,27 48,40 49,56', '233', depth=(4, 0)).patch('11,54 12,38 30,38 32,54', '4')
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
    b.awake().stamp(eye, 7, 21).stamp(eye, 26, 21).calm().stamp('.33 33.', 11, 17).stamp('33. .33', 27, 17)
    b.gaze((8, 22 if mood == 'glad' else 20), (26, 22 if mood == 'glad' else 20), '1').blush('P', (4, 30), (32, 30))
    b.put(Art().oval(12, 28, 9, 8, 'W').oval(20, 28, 9, 8, 'W'))
    if mood in ('calm', 'glad'):
        b.stamp('..M.. MMMMM MRPRM .RPR. ..R..', 18, 33)
    b.stamp('.kkkkk. kk21kkk .kkkkk. ..kkk.. ...k...', 17, 27).stamp(
        '1.....1.....1 .1...1.1...1. ..111...111..', 14, 32
    )
    b.shape('5,50 6,41 15,41 18,50', '233', '1', (1, 1)).shape('25,50 27,41 37,41 38,50', '233', '1', (1, 1))
    b.stamp('2..2 2..2', 9, 46).stamp('.P.... .P.... P1P..2 111..2', 29, 44).outline()
    for text in ('10,33 5,34 0,33', '11,35 6,37 2,39', '30,33 37,34 44,33', '30,35 36,37 41,39'):
        b.put(curve(text, 'W'))
    return b


def cordelia(mood: str) -> Art:
    b = (
        Bust(mood)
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
    b.eyes((10, 23), (21, 23), 'sharp', 'Fg').gaze((10, 24), (21, 25 if mood != 'cross' else 23), 'K').calm().stamp(
        'KK... ..KKK', 11, 21
    ).stamp('....KKK KKKK...', 22, 21)
    b.calm().stamp('.rrrr. r....r', 16, 35)
    return b.stamp('.s ss', 16, 30).lips(15, 33, 'r').blush('P', (25, 30))


def oz(mood: str) -> Art:
    b = Bust(mood).gansey('FgG', 'g').stamp('OXx OXx OXx yYo OXx', 12, 43).stamp('OXx OXx OXx yYo OXx', 33, 43)
    lay(b, ball(2, 22, 9, 14, 'MrR'))
    b.shape('8,9 37,9 39,28 20,30 7,26', 'wpD', 'K').shape('9,15 34,15 36,28 34,39 21,43 10,39 7,30', FAIR, None)
    b.shape(
        '7,22! 7,13 3,10! 11,9 11,3! 18,7 25,7 36,9 36,22! 29,17 27,21! 22,16 17,20! 14,16', 'wpD', None, (1, 2)
    ).lines('w', '14,11 12,14', '22,10 20,14', '28,11 29,14')
    lay(b, tube(smooth(points('37,24 37,9 27,4 17,6')), (1.6, 1.6), 'Kk1'))
    lay(b, ball(30, 21, 13, 17, 'kk1'))
    lay(b, ball(33, 22, 12, 15, 'rRP', (2, 2)), 'M')
    b.stamp('.44. 4W32 4332 .22.', 37, 27).awake().stamp('.KKKK. KKWWKK KKWWKK KKKKKK KbKKbK .KbbK.', 21, 25).stamp(
        '.KKK. KWWKK KWWKK KKKKK KKKbK .KbK.', 10, 25
    )
    b.stamp('p.p .p.', 24, 32).stamp('p.p', 10, 32).stamp('.S D.', 17, 31).gaze((9, 25), (20, 26), 'w').calm().lines(
        'p', '21,23 25,22'
    )
    b.calm().stamp('.......x x.....x. .xxxxxR. ....RPR. .....R..', 15, 35)
    return b.lips(15, 35, 'x')


def marit(mood: str) -> Art:
    b = (
        Bust(mood)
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
    b.eyes((9, 22), (21, 22), 'calm', 'bB', 's').gaze((9, 22), (21, 22), 'n').calm().lines(
        'o', '11,19 14,19', '23,19 28,19'
    )
    b.calm().stamp('x......x .xxxxxx. ...PP...', 15, 33)
    return b.stamp('.e .e ss', 16, 27).blush('P', (25, 28), (8, 28)).lips(15, 32, 'x')


def bishop(mood: str) -> Art:
    b = (
        Bust(mood)
        .shape('9,56 10,38 15,28 14,8 28,3 40,9 41,28 49,38 50,56', '4WW', depth=(5, 0))
        .shape('31,52 33,39 46,37 52,52', '233', '2')
    )
    b.lines('2', '37,44 40,47', '42,42 45,46').stamp('..W.W .WWW4 WWW44', 28, 2).lines(
        '4', '16,36 18,39 20,37', '22,40 24,43 26,41'
    )
    b.shape('21,24 22,30 8,31 4,28', 'oYy', 'n', (0, 1)).shape('20,16 23,25! 6,26 1,29! 1,21 8,18', 'oYy', 'n', (0, 1))
    b.stamp('Rr rr', 7, 28).stamp('nnn', 10, 21).lines('n', '22,25 25,27')
    b.awake().stamp('.KKKKK. KyyyyyK KyKKyyK KyKKyYK .KYYYK. ..KKK..', 23, 14)
    if mood == 'cross':
        b.stamp('.......kkk ....kkkkkk .kkkkkkk.. kkkkk..... kk........', 21, 12)
    elif mood != 'calm':
        b.put(Bust(mood).gaze((-20, 0), (22, 15), 'k').cropped(0, 0, SIZE, SIZE))
    b.calm().stamp('......kkk ...kkkkk. kkkkk.... kk.......', 21, 12)
    return b.lines('3', '24,21 27,22 30,20')
