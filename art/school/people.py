"""Plain stand-ins, one for each role in a school."""

from dataclasses import replace

from art.cast.anatomy import LONG_SHOE, SHOE, body, pair
from art.cast.boarders import HAIR, capped
from art.cast.paint import BROWN, PALE
from art.cast.rig import Person
from art.palette import paints
from art.pixels import Art, grid

# The cast's colour characters, in the school kit's shades. Mods name these shades in `recolour`, so each role keeps
# those of its skin and its main garment.
COLOURS = paints(
    {
        'grey': 'K:201829 k:38324d 1:56526e 2:7d7a93 3:a9a7b6 4:d5d2d4 d:d9c294 c:f0e1b5 W:fdf8ec',
        'skin': 'A:45272d a:86503f J:b47650 D:b47650 s:eba57e S:fbd2a6 e:fbd2a6',
        'red': 'M:6b2139 r:aa2f3e R:e44a42 P:f28d98',
        'blue': 'N:252b57 b:334889 B:4678c2 v:72b3e6 u:b4e1f3',
        'yellow': 'n:975d3c o:e2b570 Y:f9c846 y:fff0a3 x:b45e45 X:ee8432 O:f9c846',
        'green': 'F:2c5a48 g:45864d G:7ab552 L:bddc78 f:1e3a39 h:76967f H:9fba98',
        'brown': 'm:45272d w:6c3e35 p:975d3c T:975d3c t:c2884f',
        'purple': 'z:54356f Z:8c5bab i:8c5bab',
    }
)

HEADBAND = """
    .......^#.^##....... .....^^#^####%#..... ....^###%###%##%.... ...^#%##%###%##%%... ...yYYYYYYYYYYYXX.Y.
    ...YYYYYYYYYYYXXXYX. / ..................X."""
BUCKET_HAT = """
    ......OXXXXXx....... .....OXXXXXXXx...... .....XXXXXXXxx...... .....wwwwwwwww...... ...OXXXXXXXXXXxx....
    ..XXXXXXXXXXXXxxxx.. ....##=====###%%%... / ..............#%%... .................... ....................
    ...............%%... ..............#%%... ..............%%...."""
SHAGGY = """
    ......^^#####....... ....^^^#######%..... ...^^##^#######%.... ..^###^##%######%... ..^##%###%###%##%%..
    ..#%#%-#%-##%###%%.. / ..%...........##%%.. ..............##%%%. ...............#%%.. ...............%.%.."""
PARTED = """
    .......^^####....... .....^^^######%..... ....^###%######%.... ....^##+-%%####%%... ....#+------###%%..."""
BOW = """
    ............Yy.YY... ......^#^##%YYXYX... ....^^#^###%XX.XX... ...^#%#^##%###%#%... ..^####%###^#%##%%..
    ..##^#-#%--##^##%%.. / ..##..........##%%.. ..#%..........^#%%.. ...............#%..."""
WAVES = """
    .......^^####....... .....^^^######%..... ....^#^#%%#####%.... ...^##%+--%%###%%... ...^#+------%##%%...
    / ..^#..........##%%.. ..#%.........^##%%.. ...#.........###%... ..^#.........^##%%.. ..#%.P.....P.##%%%..
    ..##.........###%... .^##........^###%%.. .##%........###%%%.. ..%..........#%%%..."""
BALD = """
    .......++----....... .....++-------=..... ....++--------==.... ....+---------==.... ....+---------===...
    / ..............===... ..............===... .................... .................... ...#..........#.....
    ...##.......###..... ....#.......###..... ....##########...... .....########......."""
TIED_BACK = """
    .......^^####....... .....^^######%%..... ....^##%####%#%%.... ....#++---####%%B#%. ....+-------##%%B##%
    / .................#%% .................#%. .................%.."""
WOOLLY_HAT = """
    .......hhhhF........ .....hhhhhhhFF...... ....hhhhhhhhFFF..... ...hFhFhFhFfFfFf.... ...FfFfFfFfffffff..."""
CURLY = """
    ......^#.^##.#...... ....^^##^####%#%.... ...^#%#^##%###%#%... ...^#+-+#--#^%##%%.. ...#+-------###%%%..
    / ..............#%%%.. .................... .................... ....PP.....PP......."""

COLLAR = 'WW.WW .W.4.'


def pupil(
    top: str, skin: str, hair: str, wool: str, legs: str, leg: int, girth: int = 4, eyes: str = 'round'
) -> Person:
    torso = body([(-11, -3, 3), (-9, -girth, girth), (1, -girth, girth)], wool, 2).put(grid(COLLAR, -3, -11))
    return Person(
        head=capped(top, skin, hair),
        eyes=((-5, -7), (-1, -7)),
        mouth=(-4, -3),
        skin=skin,
        torso=torso.onto(Art().rect(-9, 1, 18, 1, wool[0])),
        neck=(0, -12),
        shoulders=((girth - 1, -8), (1 - girth, -8)),
        sleeve=wool,
        legs=[(1, legs)],
        shoes=pair(SHOE, (3, 0), 'mwp'),
        leg=leg,
        arm=10,
        leg_width=(girth * 0.5, girth * 0.4),
        arm_width=(girth * 0.42, girth * 0.37),
        stance=girth // 2,
        stride=0.45,
        face=(eyes, 'smile'),
        lean=-3,
    )


def adult(top: str, skin: str, hair: str, coat: str, legs: str, front: str, girth: int = 5, leg: int = 21) -> Person:
    """`front` is what he wears below his chin."""
    torso = body([(-18, -3, 3), (-16, -5, 5), (-6, -girth, girth), (2, -girth, girth)], coat)
    return replace(
        pupil(top, skin, hair, coat, legs, leg, eyes='dot'),
        torso=torso.put(grid(front, -4, -18)),
        neck=(0, -19),
        shoulders=((4, -14), (-4, -14)),
        shoes=pair(LONG_SHOE, (5, 0), 'Kk1'),
        arm=14,
        leg_width=(girth * 0.45, 1.8),
        arm_width=(2.1, 1.7),
        hand=1.8,
        stance=girth // 2,
        stride=0.36,
    )


def wearing(who: Person, rows: str, x: int, y: int) -> Person:
    return replace(who, torso=Art(who.torso.px).put(grid(rows, x, y)))


def big_pupil() -> Person:
    who = pupil(SHAGGY, PALE, 'XYy', '34W', 'bBB', 17, 7, 'dot')
    for y in (-8, -3):
        who.torso.onto(Art().rect(-8, y, 14, 2, 'B').rect(6, y, 2, 2, 'b'))
    return who


def little(style: str, skin: str, hair: str, pinafore: bool) -> Person:
    if not pinafore:
        return pupil(HAIR[style], skin, hair, 'NbB', 'k12', 9)
    who = pupil(HAIR[style], skin, hair, 'Fgg', '34W', 9)
    return replace(
        who, sleeve='34W', torso=body([(0, -4, 4), (3, -6, 6)], 'Fgg', 2).put(who.torso.cropped(-9, -12, 18, 12))
    )


HERO = wearing(
    pupil(HEADBAND, PALE, 'wpt', 'rRR', 'k12', 16),
    '..rrrrr. .W..W.rr .W..W... ........ ........ ........ rrrrr... r...r...',
    -4,
    -11,
)
TRICKSTER = pupil(BUCKET_HAT, PALE, 'mwp', 'gGG', 'fFh', 16, eyes='sharp')
BIG_PUPIL = big_pupil()
STUDIOUS = wearing(pupil(PARTED, BROWN, 'Kk1', 'XYY', 'k11', 16, eyes='big'), 'X w X X w X X w X', -1, -9)
FRIEND = pupil(BOW, PALE, 'mwp', 'rPP', 'Nbb', 16, eyes='big')
BOYS = [
    little(*look, False)
    for look in (('bowl', PALE, 'mwp'), ('tuft', PALE, 'oYy'), ('crop', BROWN, 'Kk1'), ('curls', PALE, 'xXO'))
]
GIRLS = [
    little(*look, True)
    for look in (('bunches', PALE, 'mwp'), ('mane', PALE, 'wxX'), ('topknot', BROWN, 'Kk1'), ('bunches', PALE, 'oYy'))
]
HEAD = adult(
    HAIR['tuft'].partition('/')[0],
    PALE,
    '234',
    'k12',
    'Kk1',
    'WWrWW4 kWRW4k .WRrk. .kRr.. ..rk.. ..k... ..k... ..Y... ..k... ..k... ..Y...',
    7,
    19,
)
TEACHERS = [
    adult(BALD, BROWN, 'Kmw', 'xXX', 'bBB', 'yyyyyy xxxxxx ...... ...... y.y.y.y. .y.y.y.y'),
    adult(TIED_BACK, PALE, 'mwp', '4WW', 'k12', '33g333 ..gF.. ..gF.. ..gF.. ..gF.. ..gF.. ..gF.. ...F..', 4),
    adult(
        CURLY,
        PALE,
        'xXO',
        'wpt',
        'k11',
        'WWWWW4 BBbBB. wcWcw. .wcw.. .wcw.. ..w... ..w... ..o... ..w... ..w... ..o...',
        8,
        18,
    ),
    adult(WAVES, PALE, '234', 'zZZ', 'k11', '.SSSs. Y.Ss.Y .Y..Y. ..YY.. ..Rr..', 5),
]
CARETAKER = wearing(
    adult(WOOLLY_HAT, PALE, 'mwp', 'pto', 'pto', 'oFFFoo .oFo.. ..p... ..p... ..p... ..p... ..p... ..p...', 6, 20),
    'wwwwYwwwwwwww .........3.3. ..........4.. .........Y.4.',
    -6,
    -3,
)
