"""Paints over parts of the built-in sheets. The school kit, the font and the cells of things are drawn by hand."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from art.cast.rig import Pose, head
from art.pixels import centred, grid
from art.ron import closed, entry
from art.school.people import COLOURS, HERO
from art.school.poses import Cells, cast_cells, crowd_cells
from art.sheets import CELL, Cutout, Files, cell_corner, cell_image, packed

ACROSS, BIKE, RIDING = 16, 25, (12, 13)
# Below this row of kit.png, and below this line of pieces.ron, everything is drawn afresh.
HAND_DRAWN_ROWS = 779
MARKER = '        // The rest are written by `python3 -m art`.\n'
# What any game with days needs for its bar, its logbook and its marks.
SHARED = (
    'small/',
    'ui/plate',
    'ui/page',
    'ui/cover',
    'ui/ring',
    'ui/label',
    'ui/pointer',
    'ui/footprint',
    'ui/pin',
    'ui/pocket',
    'ui/unseen',
    'ui/strip-',
    'ui/doing-',
    'ui/flag-',
    'ui/dial-',
    'ui/icon-',
    'ui/button-',
    'fx/question',
    'fx/alarm',
    'fx/search',
    'fx/noise-',
    'fx/smell-',
    'fx/suspicion-',
    'fx/eye',
)
DOODLE = """
    ...........4............ ...........444.......... ...........4............ ..........444...........
    .........4.4.4.......... ........4..4..4......... .......4...4...4........ ......4....4....4.......
    .....4.....4.....4...... ....4......4......4..... ...44444444444444444.... ...........4............
    .4444444444444444444444. ..4..................4.. ...4..4....4....4...4... ....4..............4....
    .....44444444444444..... ........................ .44...44...44...44...44. 4..444..444..444..444..4"""
MOUSTACHE = 'B...........B B...BB.BB...B .BBBB...BBBB.'


def paint_cells(sheet: Image.Image, cells: Cells) -> Image.Image:
    for number, art in cells.items():
        sheet.paste(cell_image(art, COLOURS), cell_corner(number, ACROSS))
    return sheet


def cast_sheet(sheet: Image.Image) -> Image.Image:
    cells = cast_cells()
    paint_cells(sheet, cells)
    x, y = cell_corner(BIKE, ACROSS)
    bike = sheet.crop((x, y, x + CELL[0], y + CELL[1]))
    for number in RIDING:
        sheet.paste(Image.alpha_composite(bike, cell_image(cells[number], COLOURS)), cell_corner(number, ACROSS))
    return sheet


def retouch(kit: Image.Image) -> None:
    """The hero's icon, the chalk doodle and the defaced portrait, where pieces.ron says that they are."""
    face = centred(head(HERO, Pose(mouth='grin')).outline())
    kit.paste(face.image((-11, -11, 22, 22), COLOURS), (77, 642))
    kit.paste(grid(DOODLE).image((0, 0, 24, 21), COLOURS), (1, 644))
    founder = kit.crop((99, 573, 127, 606))
    founder.alpha_composite(grid(MOUSTACHE).image(colours=COLOURS), (7, 14))
    kit.paste(founder, (159, 573))


def school_files(folder: Path, pieces: Mapping[str, Cutout]) -> Files:
    drawn = Image.open(folder / 'kit.png').convert('RGBA')
    kit = drawn.crop((0, 0, drawn.width, HAND_DRAWN_ROWS))
    retouch(kit)
    shared = {name: piece for name, piece in pieces.items() if name.startswith(SHARED)}
    foot, rects = packed({name: piece.image for name, piece in shared.items()})
    kit = kit.crop((0, 0, kit.width, HAND_DRAWN_ROWS + foot.height))
    kit.paste(foot, (0, HAND_DRAWN_ROWS))
    entries = [
        entry(name, (x, y + HAND_DRAWN_ROWS, w, h), shared[name].anchor) for name, (x, y, w, h) in sorted(rects.items())
    ]
    by_hand = (folder / 'pieces.ron').read_text(encoding='utf-8').partition(MARKER)[0]
    return {
        'kit.png': kit,
        'pieces.ron': by_hand + MARKER + closed(entries),
        'cast.png': cast_sheet(Image.open(folder / 'cast.png').convert('RGBA')),
        'crowd.png': paint_cells(Image.new('RGBA', (ACROSS * CELL[0], 3 * CELL[1])), crowd_cells()),
    }
