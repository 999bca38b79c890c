"""Wren and the pupils who have names."""

from art.cast import props
from art.cast.anatomy import SHOE, WELLY, body, gansey, head, pair, plait
from art.cast.paint import BROWN, FAIR, PALE, add
from art.cast.rig import Joints, Person, Pose
from art.pixels import Art, grid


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
        nape='mmw',
        lean=-5,
        idle=Pose(((0.14, 0), (-0.14, 0)), hands=((0.55, 0.82), (-0.55, 0.82)), lean=3),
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
        nape='Kk2',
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
        nape='wpDMrRPk',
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
        nape='oYy',
        back=hair,
        swing=0.7,
        idle=Pose(((0.04, 0), (-0.1, 0)), hands=((0.1, 0.85), (-0.2, 0.95)), lean=3),
    )
