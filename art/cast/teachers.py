"""The head and the teachers."""

from art.cast import props
from art.cast.anatomy import BOOT, LONG_SHOE, body, head, pair, plait
from art.cast.paint import BROWN, PALE, TAN, add, smooth, tube
from art.cast.rig import Joints, Person, Pose
from art.pixels import Art, grid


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
        nape='34W',
        trim='yYoW4',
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
        nape='rRP',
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
        nape='mwp',
        jutting=True,
        trim='cdY',
        front=scarf,
        lean=-4,
        rest=((-0.2, 0.62), (-0.52, 0.6)),
        held=lambda at: props.squeezebox(at.far, at.near),
        idle=Pose(((0.1, 0), (-0.12, 0)), (0, 15), hip=(2, 1), lean=-3, sway=1),
    )
