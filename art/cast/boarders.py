"""The twelve boarders."""

from art.cast.anatomy import SHOE, body, gansey, head, pair
from art.cast.paint import BROWN, DEEP, FAIR, PALE, TAN
from art.cast.rig import Person, Pose
from art.pixels import Art

CHEEKS = """
    .+---------#%% .+---------#%% +----------=-% +----------=-. -----------==.
    .----------=.. .---------==.. ..-------==...
    ....=====....."""

# Heads above the eyes, three columns wider on each side than the cheeks. What follows a slash hangs over them.
HAIR = {
    'bobble': """
        ...........Wc....... ..........WWcd...... ...........cd....... .......ggggFF....... .....gggggggFF......
        ....WWWWWcccccd..... ....gggggggggFFF.... ...GgGgGggFgFgFFF... ...gFgFgFgFgFFFFF...""",
    'patka': """
        .......^##.......... ......^###%......... .......cWc.......... ......^######....... .....^^######%%.....
        ....^#########%%.... ....###--######%%... ....#+------###%%...""",
    'curls': """
        ......^#.^##.#...... ....^^##^####%#%.... ..^^#%#^##%###%#%... ..^####%###^#%##%%.. .^#%^###^####%#%%%..
        ..##^#-#%--##^##%%%. / .^##..........##%#%. ..#%..........^#%%.. .^#%............#%%. ..%..=.=...=....%%%.
        ..#%...........#%%.. ...%..........%%%...""",
    'crop': """
        ....^#^#^####%...... ....#^########%..... ....^#########%%.... ....##########%%.... ....##########%%%...
        ....++------##%%%...""",
    'bowl': """
        .......^^####....... .....^^^######%..... ....^#########%%.... ...^###########%%... ...#############%%..
        / ...%%-%%%-%%%###%%.. ..............#%%%.. .................... .................... ...--P.......P-=....
        ...-..........==.... ....-........==.....""",
    'bunches': """
        .......^^####....... .....^^#######%..... .^#.^####%####%.##.. ^##u###+--####%u##%. ##%.#+------###%.#%%
        / #%...............#%% #%................%% .%................%.""",
    'shawl': """
        .......^^####....... .....^^^######%..... ....^#########%%.... ...^#WWWWWWW###%%... ...^#+------W##%%...
        / ...^#........###%%.. ...^#........###%%.. ...#.........###%%.. ...#.........###%%.. ...#.........##%%...
        ...##.......###%%... ...^##.....###%%%... ...^#########%%%%... ....^####%%%%##%%... ......######%%%.....""",
    'cloud': """
        ......^#^###%#...... ....^#^######%#%.... ...^###^##^####%%... ..^#^########%#%%%.. ..^####^###^###%%%..
        ..############%%%%.. ..###+------###%%%.. / ..##WWW.WWW..##%%%.. ..%.WWW3WWW333#%%... ....WWW.WWW.....%...
        ....vvv.vvv.........""",
    'mane': """
        .......^^####....... .....^^^######%..... ....^#^#%######%.... ...^###++%#####%%... ...^#++----####%%...
        / ..^#.........###%%.. ..^#.........###%%.. ..^..........###%%.. ..#..........###%%.. ..#.P......P.###%%..
        ..#..........###%%.. ..##........####%%.. ..^#.......#^###%%.. ..##........####%%.. ..#%........###%%...
        ...%.........#%%....""",
    'peaked': """
        .......RRRRr........ .....PRRWRRRrr...... ....PRRRWRRRrrr..... .PRRRRRRRRRrrrrr.... rrrrrrrr--###%%%....""",
    'topknot': """
        ..........^##....... .........^###%...... .........####%...... ..........Yoo....... .......^^####%......
        .....^^#%^##%#%..... ....^#%^#%^##%#%.... ....#+-------##%%...""",
    'tuft': """
        ........^..^........ .......^#.^#........ .....^^#######...... ....^##########%.... ...^#^##^#####%%%...
        ...##+#+-#--###%%... / .................... .................... .................... ....X.X....X.X......""",
}


def capped(top: str, skin: str, hair: str) -> Art:
    crown, _, hanging = top.partition('/')
    return head(CHEEKS, (7, 8), skin, hair).put(head(crown + hanging, (10, 8 + len(crown.split())), skin, hair))


def boarder(
    top: str, skin: str, hair: str, wool: str, face: tuple[str, str], leg: int, girth: int, trousers: str, idle: Pose
) -> Person:
    torso = gansey([(-10, -3, 3), (-8, -4, 4), (-3, -girth, girth), (1, -girth, girth)], wool)
    legwear: dict[str, list[tuple[float, str]]] = {
        'shorts': [(0.4, 'k12'), (0.7, skin), (1, '234')],
        'long': [(1, 'k12')],
        'skirt': [(1, 'Kk1')],
    }
    if trousers == 'skirt':
        torso = body([(0, -4, 4), (4, -6, 6)], '123', 2).put(torso)
    return Person(
        head=capped(top, skin, hair),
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
        nape=hair,
        lean=-3,
        idle=idle,
    )


def boarders() -> list[Person]:
    pockets = Pose(hands=((0, 0.8), (-0.3, 0.9)), lean=5)
    behind = Pose(((0, 0), (0, 0)), hands=((0.35, 0.75), (0.7, 0.7)), lean=-4)
    stout = Pose(((0.14, 0), (-0.14, 0)), hands=((0.45, 0.85), (-0.5, 0.85)), lean=4)
    folded = Pose(hands=((-0.55, 0.4), (0.3, 0.45)), elbows=(1, -1), reach=True, lean=4)
    shy = Pose(((0, 0), (0, 0)), hands=((-0.5, 0.15), (-0.3, 0.9)), lean=-3)
    return [
        boarder(HAIR['bobble'], FAIR, 'mwp', 'NbB', ('dot', 'grin'), 10, 4, 'long', pockets),
        boarder(HAIR['patka'], TAN, 'zZi', 'NbB', ('round', 'smile'), 13, 4, 'long', Pose()),
        boarder(HAIR['curls'], PALE, 'xXO', 'FFg', ('dot', 'smile'), 13, 4, 'skirt', behind),
        boarder(HAIR['crop'], DEEP, 'Kk1', 'bBv', ('big', 'grin'), 15, 4, 'shorts', folded),
        boarder(HAIR['bowl'], FAIR, 'Kk1', 'MrR', ('dot', 'smile'), 12, 6, 'shorts', stout),
        boarder(HAIR['bunches'], TAN, 'mwp', 'zZi', ('round', 'flat'), 11, 4, 'skirt', shy),
        boarder(HAIR['shawl'], BROWN, 'NbB', 'fhH', ('big', 'smile'), 14, 4, 'skirt', Pose()),
        boarder(HAIR['cloud'], BROWN, 'Kk1', 'xXO', ('dot', 'smile'), 11, 4, 'long', behind),
        boarder(HAIR['mane'], FAIR, 'Kk1', 'dcW', ('calm', 'flat'), 16, 4, 'long', folded),
        boarder(HAIR['peaked'], PALE, 'oYy', '123', ('round', 'grin'), 9, 4, 'shorts', stout),
        boarder(HAIR['topknot'], DEEP, 'Kk1', 'rRP', ('big', 'smile'), 14, 6, 'skirt', pockets),
        boarder(HAIR['tuft'], PALE, 'dcW', 'mwp', ('dot', 'flat'), 17, 4, 'shorts', shy),
    ]
