"""What each person looks like. In heads, '+-=' is skin and '^#%' is hair, light to dark."""

import math
from collections.abc import Sequence

from art.cast import props
from art.cast.paint import BROWN, DEEP, FAIR, PALE, QUEASY, TAN, Point, Spot, add, shaded, smooth, snap, tube
from art.cast.rig import Joints, Person, Pose
from art.pixels import Art, grid, nearest


def head(rows: str, neck: Spot, skin: str, hair: str = 'Kk1') -> Art:
    return grid(rows, -neck[0], -neck[1]).swapped('=-+%#^', skin + hair)


def body(sections: Sequence[tuple[int, int, int]], ramp: str, depth: int = 3) -> Art:
    """A torso through (y, left, right) sections."""
    art = Art()
    for (y0, l0, r0), (y1, l1, r1) in zip(sections, sections[1:]):
        for y in range(y0, y1 + 1):
            t = (y - y0) / (y1 - y0)
            left, right = nearest(l0 + (l1 - l0) * t), nearest(r0 + (r1 - r0) * t)
            art.rect(left, y, right - left + 1, 1, 'K')
    return shaded(art, ramp, (depth, 0), (1, 1))


def pair(rows: str, ankle: Spot, near: str, far: str = '') -> tuple[Art, Art]:
    shoe = grid(rows, -ankle[0], -ankle[1])
    return shoe.swapped('%#^', near), shoe.swapped('%#^', far or near)


def gansey(sections: Sequence[tuple[int, int, int]], ramp: str, yarn: str = '') -> Art:
    """A fisherman's jumper: a zigzag across the chest and a ribbed hem."""
    art = body(sections, ramp, 2)
    top, hem = sections[0][0], sections[-1][0]
    for x in range(-12, 12):
        art.onto(Art().dot(x, top + 4 + (0, 1, 2, 1)[x % 4], yarn or ramp[2]), only=ramp[1:])
        art.onto(Art().rect(x, hem - 1, 1, 2, ramp[x % 2]))
    return art


def plait(points: Sequence[Point], ramp: str, tie: str) -> Art:
    """A chain of lobes, and a tuft below the tie."""
    knots = [snap(points[0])]
    for p in smooth(points, rounds=5):
        if math.dist(p, knots[-1]) >= 2.9:
            knots.append(snap(p))
    art = grid('.@@. .^#% ^##% .#%.', knots[-1][0] - 2, knots[-1][1] - 1)
    for x, y in reversed(knots[:-1]):
        art.put(grid('.^#. ^^#% ^#%% .%%.', x - 2, y - 2))
    return art.put(grid('@@@', knots[-1][0] - 1, knots[-1][1] - 1)).swapped('%#^@', ramp + tie)


WELLY = '..^#% ..^#% .^##% ^###% kkkkk'
SHOE = '..^#% ^###% %%%%%'
BOOT = '...^##% ...^##% .^^###% ^#####% %%%%%%%'
LONG_SHOE = '....^# .^^##% ^##%%%'
CLOG = '^...... ^^.^##% .^####% ..%%.%%'


def wren() -> Person:
    puff = '..#.##... .#^^###%. #^#^##^#% .^####%#% ###^#%#%. .###%#%%% .#%%#%%%. ...%%.%..'

    def puffs(pose: Pose) -> Art:
        trail = max(0, pose.sway - 1)
        art = grid(puff, -12 + trail, -17 + pose.lag).put(grid(puff, 4 + trail, -18 + pose.lag))
        return art.swapped('%#^', 'mmw')

    face = head(
        """
        .....#####.....
        ..Yy#^^####yY..
        .Yo#^#######oY.
        .###+++--####o.
        .#++-------###%
        .+----------##%
        +------------#%
        +------------#%
        +-----------=-=
        +-----------=-=
        -XD-------DX-=.
        .-----------==.
        ..---------==..
        ....=======....""",
        (7, 13),
        BROWN,
        'mmw',
    )
    torso = gansey([(-11, -3, 3), (-9, -4, 4), (-4, -5, 5), (1, -6, 7), (3, -6, 6)], 'Ttu', 'U')
    torso.put(grid('uUuuut', -3, -11))
    return Person(
        head=face,
        eyes=((-6, -8), (0, -8)),
        mouth=(-4, -3),
        skin=BROWN,
        torso=torso,
        neck=(0, -12),
        shoulders=((3, -9), (-3, -9)),
        sleeve='Ttu',
        legs=[(1, BROWN)],
        shoes=pair(WELLY, (3, 1), 'MrR', 'FgG'),
        leg=12,
        arm=9,
        arm_width=(1.6, 2.1),
        leg_width=(1.4, 1.2),
        stride=0.55,
        lift=0.3,
        lap='Ttu',
        face=('bright', 'smile'),
        hair=puffs,
        lean=-5,
        idle=Pose(((0.14, 0), (-0.14, 0)), hands=((0.55, 0.82), (-0.55, 0.82)), lean=3),
    )


def harbottle() -> Person:
    face = head(
        """
        ....WWWWWWW443..
        ...WWWWWWWWW443.
        ...++------WW443
        ..+---------W443
        ..+---------W443
        ..+---------=-43
        .++---------=-43
        .+-=--------=Y3.
        ..----------==..
        ..----------==..
        ...--------==...
        ....=======.....""",
        (8, 11),
        BROWN,
    )
    cap = grid(
        """
        ..WWWWWWWWWW4... WWWWWWWWWWWW443. .WWWWWWWWW44433. ..bbbyYbbbNNNN.. .11kkYokkkkNNN.. 1kkkkkkk........""",
        -8,
        -15,
    )
    torso = body([(-17, -5, 6), (-15, -8, 9), (-10, -10, 9), (-4, -9, 8), (4, -11, 11), (5, -10, 10)], 'NbB', 4)
    torso.put(grid('BWWW4B bBWWBN .bBBN. ..bN..', -5, -17)).rect(-2, -13, 1, 19, 'N')
    for y in (-11, -7, -3):
        torso.put(grid('yY...yY Yo...Yo', -7, y))
    torso.put(grid('yYYo Y.o.', 5, -17)).put(grid('NNNN', 2, 0))

    def hair(at: Joints) -> Art:
        s = at.pose.sway
        return plait(
            [add(at.neck, p) for p in ((6, -4), (11, -2), (13 + s, 4), (13 + s * 1.5, 12 + at.pose.lag))], '3WW', 'r'
        )

    return Person(
        head=face,
        eyes=((-5, -7), (-1, -7)),
        mouth=(-4, -3),
        skin=BROWN,
        torso=torso,
        neck=(-1, -17),
        shoulders=((7, -13), (-7, -13)),
        sleeve='NbB',
        legs=[(1, 'Kk1')],
        shoes=pair(BOOT, (4, 1), 'Kk1'),
        leg=13,
        arm=12,
        leg_width=(2.6, 2.2),
        arm_width=(2.7, 2.2),
        hand=2,
        stance=4,
        stride=0.5,
        lap='NbB',
        brow='W',
        face=('keen', 'flat'),
        back=hair,
        lean=2,
        roll=4,
        hat=lambda _: cap,
        idle=Pose(((0.15, 0), (-0.15, 0)), hands=(None, (-0.42, 0.85)), lean=3),
        rest=((-0.55, 0.55), None),
        held=lambda at: props.SPYGLASS.moved(at.near[0] - 5, at.near[1]),
    )


def qadir() -> Person:
    face = head(
        """
        .....PPRRRR.....
        ...PPPRRRRRRr...
        ..PPRRRRRRRRRr..
        .PPRccccccRRRRr.
        .PRc+-----cRRRrr
        .R++-------RRRrr
        .R---------RRrrr
        .R---------RRrrr
        .R---------RRrr.
        .R---------RRrr.
        .R--------=Rrr..
        .RR------=RRrr..
        ..RR=====RRrr...
        ..PRRRRRRrRRRr..
        .PRRrrrrrRRRrrr.
        ..RRRRRRRRrrrr..
        ....RRRRrrr.....""",
        (7, 13),
        TAN,
    )
    torso = body([(-16, -3, 3), (-14, -5, 5), (-10, -5, 5)], 'BvW', 2)
    torso.put(body([(-11, -5, 4), (-5, -6, 6), (-1, -7, 7), (1, -7, 7)], 'fhH'))
    torso.put(grid('f....f f....f f....f Y....Y', -4, -14)).put(grid('fffff fHhhf .fff.', -4, -8))
    torso.onto(Art().rect(-8, -3, 16, 1, 'w')).put(grid('pp.pp Uu.UR Ru.Uu uu.ut', -6, -2))

    def tail(at: Joints) -> Art:
        s = at.pose.sway
        return tube(
            smooth([add(at.neck, p) for p in ((3, 0), (8 + s, 1), (10 + s * 2, 8 - s * 2 + at.pose.lag))]),
            (1.5, 2.3, 0.8),
            'rRP',
        )

    return Person(
        head=face,
        eyes=((-4, -7), (0, -7)),
        mouth=(-3, -3),
        skin=TAN,
        torso=torso,
        neck=(0, -17),
        shoulders=((4, -13), (-4, -13)),
        sleeve='BvW',
        legs=[(1, 'fhH')],
        shoes=pair(BOOT, (4, 1), 'kfh'),
        leg=20,
        arm=13,
        leg_width=(3.8, 3, 2.2),
        arm_width=(2, 1.8),
        stance=3,
        stride=0.42,
        face=('big', 'smile'),
        back=tail,
        lean=-6,
        lift=0.3,
        idle=Pose(((0.1, 0), (-0.16, 0)), hands=((0.15, 0.66), None), lean=3),
        rest=(None, (-0.55, 0.45)),
        held=lambda at: props.JAR.moved(at.far[0] - 1, at.far[1] - 1),
    )


def finch() -> Person:
    face = head(
        """
        ...^^##..^#......
        ..^######%..#....
        .^#%^^#######%...
        .#..+#%%#####%%#.
        ....++---%###%%%.
        ...+-------##%%..
        ...+-------#%%%%.
        ...+-------#-=%..
        ..++--------==%..
        +++------P--=%...
        -===--------=....
        ....-------=.....
        ....------=......
        .....----==......
        ......===........""",
        (9, 13),
        PALE,
        'mwp',
    )
    torso = body([(-20, -3, 1), (-18, -5, 4), (-13, -3, 6), (-7, -1, 5), (0, -3, 3), (1, -3, 3)], 'zZi', 2)
    torso.put(grid('..ZZz ..ZZz ..ZZz ...Zzz ...Zzz ...Zzz ....Zz ....Zz .....z', 1, 1))
    torso.put(grid('.cd .cY .cd ccY ccd cd.', -3, -5))

    def trail(at: Joints) -> Art:
        s = at.pose.sway
        points = ((3, 1), (10, -3), (14 + s * 2, 5 - s * 2 - at.pose.lag * 2), (15 + s * 4, 14 - s * 4 + at.pose.lag))
        return tube(smooth([add(at.neck, p) for p in points]), (1.7, 2), lambda t: 'noo' if 0.66 < t < 0.76 else 'oYy')

    def scarf(at: Joints) -> Art:
        art = grid(
            """
            .yyYYYYo. yYYYYYooo YoooooYYo .YYYYYoo. .yYo..... .yYo..... .yYo..... .onn..... .yYo..... .onn.....
            .yYo..... .Y.o.....""",
            -3,
            -1,
        )
        return art.moved(*at.neck)

    return Person(
        head=face,
        eyes=((-6, -7), (-2, -7)),
        mouth=(-4, -2),
        skin=PALE,
        torso=torso,
        neck=(-6, -18),
        shoulders=((1, -15), (-3, -15)),
        sleeve='zZi',
        legs=[(0.85, 'k12'), (1, 'oYy')],
        shoes=pair(LONG_SHOE, (5, 0), 'mwp'),
        leg=25,
        arm=16,
        leg_width=(1.9, 1.4, 1.2),
        arm_width=(1.7, 1.4),
        stance=1,
        stride=0.4,
        bounce=2,
        lift=0.36,
        face=('shut', 'smile'),
        back=trail,
        front=scarf,
        lean=-4,
        rest=((-0.2, 0.62), (-0.52, 0.6)),
        held=lambda at: props.concertina(at.far, at.near),
        idle=Pose(((0.1, 0), (-0.12, 0)), (0, 15), hip=(2, 1), lean=-3, sway=1),
    )


def oakes() -> Person:
    face = head(
        """
        ......+++--.......
        ....++------=.....
        ...++-------==....
        ...+--------==....
        ...---------=#....
        ...---------##-...
        ..^-PR----P-##=...
        .^#PRRr----##%%...
        .^^^####^^###%%%..
        ^#%#####%#####%%..
        ^##%%%%%######%%..
        ^#^####^#####%%%..
        ^#^####^###%#%%...
        .############%%...
        .^###%####%%%%....
        ..###%###%%%%.....
        ...##%%#%%%.......
        .....%%%%.........""",
        (8, 11),
        PALE,
        'xXO',
    )

    def boot(sock: str) -> Art:
        return grid(sock, -2, -2).put(grid('.ppwwm pwwwwm mmmmmm', -4, 1))

    cap = grid('.WWWW4. WWWWW43 tttttTT', -3, -13)
    torso = body(
        [(-27, -4, 6), (-25, -8, 10), (-21, -10, 12), (-13, -13, 13), (-6, -14, 13), (0, -12, 12), (4, -9, 9)], 'bBv', 5
    )
    apron = body(
        [(-22, -8, 1), (-14, -10, 2), (-12, -13, 4), (-6, -14, 5), (0, -13, 5), (4, -11, 4), (6, -8, 1)], '4WW', 2
    )
    torso.put(apron).onto(Art().rect(-14, -11, 28, 2, 'N')).put(grid('44 43', -8, -11))
    torso.put(grid('4444444 4.....4 4.....4 .44444.', -10, -4)).put(grid('.r. .n. oyo .o.', -9, -19))
    torso.put(grid('.W4 WW. W44 .4. .4.', 13, -12))
    return Person(
        head=face,
        eyes=((-4, -7), (0, -7)),
        mouth=(-4, -2),
        skin=PALE,
        torso=torso,
        neck=(-2, -27),
        shoulders=((7, -21), (-6, -21)),
        sleeve='bBv',
        legs=[(1, 'KNb')],
        shoes=(boot('PRRr WWW4 PRRr'), boot('uutt uttT yYYo')),
        leg=17,
        arm=15,
        leg_width=(4, 2.8, 1.7),
        arm_width=(4, 3.4, 2.5),
        hand=2.7,
        cuff=0.5,
        stance=5,
        stride=0.36,
        lap='4WW',
        brow='x',
        face=('kind', 'none'),
        hat=lambda _: cap,
        lean=1,
        roll=3,
        swing=0.7,
        idle=Pose(hands=((-0.35, 0.72), (-0.62, 0.8))),
    )


def dulse() -> Person:
    face = head(
        """
        ...^#######%.....
        ..^#########%....
        .^#+------##%%^#.
        .#+--------#%^##%
        .----------#%##%%
        .----------=-%%%.
        ++---------=-....
        =-R-----RR-=.....
        .---------==.....
        ..-------==......
        ...======........""",
        (7, 10),
        FAIR,
        '234',
    )

    def hat(pose: Pose) -> Art:
        art = body([(-26, -6, 6), (-12, -5, 5), (-10, -5, 5)], '4WW', 2)
        for x in (-3, 0, 3):
            art.rect(x, -25, 1, 13, '4' if x < 3 else '3')
        art.put(
            grid(
                '...WWW..WWW4... .WWWWWWWWWWW44. WWWWWWWWWWWW444 WWWWW4WWWW4W443 .WW4444W444443. ..444.4433.33..',
                -7,
                -31,
            )
        )
        art.rows(-5, -11, 11, 'Rr')
        return art.warped(lambda x, y: (x + nearest((pose.sway + 0.6) * ((-10 - y) / 20) ** 2 * 1.6), y))

    torso = body([(-10, -3, 3), (-8, -5, 5), (-4, -5, 5), (0, -8, 8), (3, -8, 8)], 'MrR')
    torso.put(body([(-8, -4, 0), (-4, -5, 1), (0, -8, 2), (2, -8, 2)], 'cWW', 1))
    for x in (-6, -3, 0):
        torso.onto(Art().rect(x, -3, 1, 6, 'B'), only='cW')
    torso.onto(Art().rect(-6, -4, 12, 1, 'c')).put(grid('.Wc Wc. .c.', 5, -5))
    return Person(
        head=face,
        eyes=((-5, -7), (-1, -7)),
        mouth=(-4, -3),
        skin=FAIR,
        torso=torso,
        neck=(0, -10),
        shoulders=((4, -7), (-4, -7)),
        sleeve='MrR',
        legs=[(1, 'k12')],
        shoes=pair(CLOG, (4, 1), 'noY'),
        leg=10,
        arm=9,
        leg_width=(1.3, 1.2),
        arm_width=(2.2, 1.5),
        cuff=0.5,
        stance=3,
        stride=0.55,
        lap='cWW',
        brow='1',
        face=('stern', 'flat'),
        hat=hat,
        lean=-8,
        idle=Pose(hands=((0.3, 0.55), None)),
        rest=(None, (-0.8, 0.3)),
        held=lambda at: props.LADLE.moved(at.far[0] - 1, at.far[1]),
    )


def sorrel() -> Person:
    face = grid(
        """
        .......yyYYo.........
        .....yyYYYYYoo.......
        ....yWYYYYYYooo......
        ....yYYYYYYYooo......
        ....ooooooonnnn......
        .yyyYYYYYYYYYYoo.....
        yYYYYYYYYYYYYYYYoo...
        YonnnnnnnoYYYYYYYoo..
        ...KKKKKKKnoYYYYYooo.
        .y.KKKKKKKKKnooYYoooo
        .yYKKKKKKKKKKnnnoooon
        .yYYKKKKyyyYYYo.nnnn.
        ..yYYKKyYYYYYoo......
        ..yYYnyYYYYYoo.......
        ...YYnYYYYooo........""",
        -9,
        -13,
    )
    torso = body(
        [(-20, -4, 5), (-17, -6, 8), (-12, -7, 9), (-4, -7, 8), (5, -10, 11), (10, -12, 13), (11, -9, 10)], 'oYy', 5
    )
    torso.rect(-4, -18, 1, 30, 'n').line(4, 0, 6, 11, 'n').line(-7, 3, -8, 11, 'o').rect(-6, -15, 1, 3, 'W')
    torso.onto(Art().rect(-12, 11, 26, 1, 'o')).onto(grid('pwpwpwpwpwpwpwpwpw', -9, -4)).put(
        grid('ww pw p. w. p.', -3, -3)
    )
    for y in (-14, -9, 3):
        torso.put(grid('wpw', -5, y))
    return Person(
        head=face,
        eyes=((0, 0), (0, 0)),
        mouth=(-4, -3),
        skin='k12',
        torso=torso,
        neck=(-1, -20),
        shoulders=((5, -15), (-5, -15)),
        sleeve='oYy',
        legs=[(1, 'Kk1')],
        shoes=pair(BOOT, (4, 1), 'Kk1'),
        leg=18,
        arm=14,
        leg_width=(2.6, 2.1),
        arm_width=(2.6, 2.7),
        hand=1.9,
        glove='Ttu',
        stance=3,
        stride=0.36,
        lap='oYy',
        face=('none', 'none'),
        lean=-5,
        roll=2,
        swing=0.7,
        rest=(None, (-0.72, 0.3)),
        held=lambda at: props.LANTERN.moved(at.far[0] - 1, at.far[1] + 1),
    )


def quillon() -> Person:
    face = head(
        """
        .....cccck1k..
        ....cccccck1k.
        ...cccccccc1k.
        ...cccccccc1k.
        ...cccccccccc.
        ...cccc-c-c=c.
        ..---------=..
        .--=-------=..
        ...11-11--=...
        ...-------=...
        ...------=....
        ....----==....
        .....===-=....
        .......W-=4...""",
        (8, 13),
        QUEASY,
    )
    hat = grid('.....22.11k... ....2211111k.. ....2111111k.. ....kkkkkkkk.. .221111111kkkk', -8, -17)
    torso = body([(-17, -2, 2), (-14, -4, 4), (-4, -3, 3), (2, -4, 4), (8, -4, 5)], '123', 2)
    torso.put(grid('WWW4 3Wk3 3Wk1 .3k1 .31. ..1.', -3, -17)).rect(-1, -11, 1, 20, '1').put(
        grid('k . . k . . k', -2, -9)
    )
    return Person(
        head=face,
        eyes=((-5, -10), (-1, -10)),
        mouth=(-4, -4),
        skin=QUEASY,
        torso=torso,
        neck=(0, -18),
        shoulders=((3, -14), (-3, -14)),
        sleeve='123',
        legs=[(1, 'k12')],
        shoes=pair(LONG_SHOE, (5, 0), 'Kk2'),
        leg=22,
        arm=15,
        leg_width=(1.6, 1.3),
        arm_width=(1.6, 1.4),
        stance=2,
        stride=0.3,
        lap='123',
        brow='1',
        glove='dcW',
        face=('weary', 'flat'),
        lean=3,
        roll=3,
        swing=0.5,
        hat=lambda _: hat,
        idle=Pose(((0.04, 0), (-0.04, 0)), hands=((-0.28, 0.5), (-0.5, 0.85)), hip=(1, 0), lean=-3, nod=(-1, 1)),
        rest=(None, (-0.5, 0.68)),
        held=lambda at: props.UMBRELLA.moved(at.far[0] - 1, at.far[1] + 1),
    )


def cordelia() -> Person:
    face = head(
        """
        ....#######.....
        ..##^^^#####%...
        .#^^########%%..
        .###########%%%.
        ############%%%.
        #%=========##%%%
        #+---------##%%%
        #+---------##%%%
        #----------##%%%
        #-P------P-##%%%
        #---------=##%%%
        ##-------=###%%%
        ##.-----=####...
        #...====###.....""",
        (7, 13),
        PALE,
        'Kk2',
    )
    torso = gansey([(-11, -3, 3), (-9, -4, 4), (-2, -3, 3), (-1, -3, 3)], 'NbB', 'b')
    skirt = body([(0, -4, 4), (5, -7, 7)], 'k12', 2)
    for x in (-4, -1, 2):
        skirt.line(x // 2, 1, x, 5, 'k')
    torso.put(skirt).put(grid('......RR .....RRr ....RRr. ...RYr.. ..RRr... .RRr.... RRr..... Rr......', -4, -9)).put(
        grid('WW.WW', -3, -11)
    )
    return Person(
        head=face,
        eyes=((-5, -7), (0, -7)),
        mouth=(-4, -3),
        skin=PALE,
        torso=torso,
        neck=(0, -12),
        shoulders=((3, -9), (-3, -9)),
        sleeve='NbB',
        legs=[(0.5, PALE), (1, '4WW')],
        shoes=pair(SHOE, (3, 0), 'Kk2'),
        leg=16,
        arm=10,
        leg_width=(1.5, 1.2),
        arm_width=(1.5, 1.4),
        stride=0.45,
        lap='k12',
        face=('sharp', 'flat'),
        lean=4,
        lift=0.34,
        swing=1.2,
        idle=Pose(((0, 0), (-0.12, 0)), (0, 20), ((0.1, 0.74), None), lean=5),
        rest=(None, (-0.55, 0.5)),
        held=lambda at: props.CLIPBOARD.moved(at.far[0] - 1, at.far[1]),
    )


def oz() -> Person:
    face = head(
        """
        ......kkkkk.......
        ..^.kk1^#^kkk.....
        ..^k^^#^###%kk....
        .^^k#########kk%..
        ..k^##^##^###kk%%.
        ..k#+#+-#--#MMMM%.
        .Mr+-------MPRRrM.
        MRr+-------MRRRrrM
        MRr--------MRWRrrM
        MRr--------MRRRrrM
        .Mr-=----=-MrRrrM.
        ...---------MMMM..
        ...---------==....
        ....-------==.....
        ......=====.......""",
        (9, 14),
        FAIR,
        'wpD',
    )
    torso = gansey([(-9, -3, 3), (-7, -5, 5), (-2, -5, 5)], 'FgG')
    torso.put(body([(-3, -5, 5), (0, -6, 6), (1, -5, 5)], 'xXO', 2)).put(
        grid('x...x x...x y...y OXXXX OxxxX OXXXX', -4, -8)
    )
    torso.put(grid('.cW. cWcd dcdd xxxx xXXx', -8, -4)).put(grid('.Wc. cdcW xxxx', 4, -2))

    bob = grid('.W. .W. .W. .W.').put(grid('R r W', 1, 5).outline())  # a float on a string
    return Person(
        head=face,
        eyes=((-5, -7), (-1, -7)),
        mouth=(-4, -3),
        skin=FAIR,
        torso=torso,
        neck=(0, -10),
        shoulders=((4, -7), (-4, -7)),
        sleeve='FgG',
        legs=[(0.45, 'xXO'), (0.8, FAIR), (1, 'dcW')],
        shoes=pair(SHOE, (3, 0), 'NbB'),
        leg=11,
        arm=8,
        leg_width=(2.6, 1.6, 1.2),
        stance=3,
        stride=0.5,
        face=('round', 'smile'),
        lean=-8,
        idle=Pose(
            hands=((0.3, 0.8), (-1.05, -0.15)),
            lean=3,
            marks=lambda at: bob.moved(at.far[0] - 1 - at.pose.lag, at.far[1] + 2),
        ),
    )


def marit() -> Person:
    face = head(
        """
        ....^^####....
        ..^^^######%..
        .^^#%^######%.
        .^#%++%#####%%
        ^#%+----%###%%
        ^#+-------##%%
        #+---------#%%
        .+---------=-%
        .+---------=-%
        .-P------P-=%.
        .----------=..
        ..--------==..
        ...------==...
        .....====.....""",
        (7, 13),
        PALE,
        'oYy',
    )
    torso = gansey([(-12, -2, 2), (-10, -4, 4), (-2, -4, 4), (1, -4, 4)], 'mMr', 'W')
    torso.put(grid('W.W.W.W', -4, -4))

    def hair(at: Joints) -> Art:
        s = at.pose.sway
        return plait(
            [add(at.neck, p) for p in ((5, -4), (8, 1), (8 + s, 10), (8 + s * 2, 17 + at.pose.lag))], 'oYy', 'r'
        )

    return Person(
        head=face,
        eyes=((-5, -7), (0, -7)),
        mouth=(-3, -3),
        skin=PALE,
        torso=torso,
        neck=(0, -13),
        shoulders=((3, -10), (-3, -10)),
        sleeve='mMr',
        legs=[(0.85, 'bBv'), (1, '4WW')],
        shoes=pair(SHOE, (3, 0), 'mwp'),
        leg=17,
        arm=11,
        leg_width=(2, 1.6),
        stride=0.4,
        face=('calm', 'smile'),
        back=hair,
        swing=0.7,
        idle=Pose(((0.04, 0), (-0.1, 0)), hands=((0.1, 0.85), (-0.2, 0.95)), lean=3),
    )


CHEEKS = """
    .+---------#%% .+---------#%% +----------=-% +----------=-. -----------==.
    .----------=.. .---------==.. ..-------==...
    ....=====....."""


def boarder(
    top: str, skin: str, hair: str, wool: str, face: tuple[str, str], leg: int, girth: int, trousers: str, idle: Pose
) -> Person:
    """`top` is the head above the eyes, three columns wider on each side; it may hang over the cheeks."""
    crown, _, hanging = top.partition('/')
    art = head(CHEEKS, (7, 8), skin, hair).put(head(crown + hanging, (10, 8 + len(crown.split())), skin, hair))
    torso = gansey([(-10, -3, 3), (-8, -4, 4), (-3, -girth, girth), (1, -girth, girth)], wool)
    legwear: dict[str, list[tuple[float, str]]] = {
        'shorts': [(0.4, 'k12'), (0.7, skin), (1, '234')],
        'long': [(1, 'k12')],
        'skirt': [(1, 'Kk1')],
    }
    if trousers == 'skirt':
        torso = body([(0, -4, 4), (4, -6, 6)], '123', 2).put(torso)
    return Person(
        head=art,
        eyes=((-5, -7), (-1, -7)),
        mouth=(-4, -3),
        skin=skin,
        torso=torso,
        neck=(0, -11),
        shoulders=((girth - 1, -8), (1 - girth, -8)),
        sleeve=wool,
        legs=legwear[trousers],
        shoes=pair(SHOE, (3, 0), 'mwp'),
        leg=leg,
        leg_width=(girth * 0.45, 1.3),
        face=face,
        lean=-3,
        idle=idle,
    )


def boarders() -> list[Person]:
    bobble = """
        ...........Wc....... ..........WWcd...... ...........cd....... .......ggggFF....... .....gggggggFF......
        ....WWWWWcccccd..... ....gggggggggFFF.... ...GgGgGggFgFgFFF... ...gFgFgFgFgFFFFF..."""
    patka = """
        .......^##.......... ......^###%......... .......cWc.......... ......^######....... .....^^######%%.....
        ....^#########%%.... ....###--######%%... ....#+------###%%..."""
    curls = """
        ......^#.^##.#...... ....^^##^####%#%.... ..^^#%#^##%###%#%... ..^####%###^#%##%%.. .^#%^###^####%#%%%..
        ..##^#-#%--##^##%%%. / .^##..........##%#%. ..#%..........^#%%.. .^#%............#%%. ..%..=.=...=....%%%.
        ..#%...........#%%.. ...%..........%%%..."""
    crop = """
        ....^#^#^####%...... ....#^########%..... ....^#########%%.... ....##########%%.... ....##########%%%...
        ....++------##%%%..."""
    bowl = """
        .......^^####....... .....^^^######%..... ....^#########%%.... ...^###########%%... ...#############%%..
        / ...%%-%%%-%%%###%%.. ..............#%%%.. .................... .................... ...--P.......P-=....
        ...-..........==.... ....-........==....."""
    bunches = """
        .......^^####....... .....^^#######%..... .^#.^####%####%.##.. ^##u###+--####%u##%. ##%.#+------###%.#%%
        / #%...............#%% #%................%% .%................%."""
    pockets = Pose(hands=((0, 0.8), (-0.3, 0.9)), lean=5)
    behind = Pose(((0, 0), (0, 0)), hands=((0.35, 0.75), (0.7, 0.7)), lean=-4)
    stout = Pose(((0.14, 0), (-0.14, 0)), hands=((0.45, 0.85), (-0.5, 0.85)), lean=4)
    folded = Pose(hands=((-0.55, 0.4), (0.3, 0.45)), elbows=(1, -1), reach=True, lean=4)
    shy = Pose(((0, 0), (0, 0)), hands=((-0.5, 0.15), (-0.3, 0.9)), lean=-3)
    return [
        boarder(bobble, FAIR, 'mwp', 'NbB', ('dot', 'grin'), 10, 4, 'long', pockets),
        boarder(patka, TAN, 'zZi', 'NbB', ('round', 'smile'), 13, 4, 'long', Pose()),
        boarder(curls, PALE, 'xXO', 'FFg', ('dot', 'smile'), 13, 4, 'skirt', behind),
        boarder(crop, DEEP, 'Kk1', 'bBv', ('big', 'grin'), 15, 4, 'shorts', folded),
        boarder(bowl, FAIR, 'Kk1', 'MrR', ('dot', 'smile'), 12, 6, 'shorts', stout),
        boarder(bunches, TAN, 'mwp', 'zZi', ('round', 'flat'), 11, 4, 'skirt', shy),
    ]


def people() -> dict[str, Person]:
    named = (wren, harbottle, qadir, finch, oakes, dulse, sorrel, quillon, cordelia, oz, marit)
    return {make.__name__: make() for make in named} | {f'boarder{i}': p for i, p in enumerate(boarders(), 1)}
