"""Matron, the cook, the keeper and the inspector."""

from art.cast import props
from art.cast.anatomy import BOOT, CLOG, LONG_SHOE, body, head, pair
from art.cast.paint import FAIR, PALE, QUEASY
from art.cast.rig import Person, Pose
from art.pixels import Art, grid, nearest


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
        nape=PALE,
        jutting=True,
        trim='W43rnoy',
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
        nape='234',
        trim='cWB',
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
        nape='oYy',
        trim='W',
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
        nape='k12',
        trim='W4',
        face=('weary', 'flat'),
        lean=3,
        roll=3,
        swing=0.5,
        hat=lambda _: hat,
        idle=Pose(((0.04, 0), (-0.04, 0)), hands=((-0.28, 0.5), (-0.5, 0.85)), hip=(1, 0), lean=-3, nod=(-1, 1)),
        rest=(None, (-0.5, 0.68)),
        held=lambda at: props.UMBRELLA.moved(at.far[0] - 1, at.far[1] + 1),
    )
