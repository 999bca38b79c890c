"""Springtide's sheets, and the RON that says what is on them."""

import textwrap

from PIL import Image

from art.cast.frames import Actions, Frames, frames
from art.cast.paint import PALETTE
from art.cast.portraits import portraits
from art.cast.portraits.bust import SIZE
from art.kit import PIECES, SLICES
from art.kit.lettering import ACCENTED, SMALL, WIDE, small
from art.pixels import Art, Box
from art.sheets import celled, packed
from art.title.painting import title

Files = dict[str, Image.Image | str]
HEADER = '// Written by `python3 -m art`. Change the scripts in art/, not this file.'
# The engine asks for these poses by name. Each is the first frame of the first of its actions that he has.
ENGINE_POSES = {
    'ARM_UP': ('use', 'bark', 'stand'),
    'SITTING_ON_CHAIR': ('sit_chair', 'idle'),
    'SITTING_ON_FLOOR': ('sit_floor', 'idle'),
}


def ron(field: str, entries: list[str]) -> str:
    body = textwrap.indent('\n'.join(entries), ' ' * 8)
    return f'{HEADER}\n(\n    {field}: {{\n{body}\n    }},\n)\n'


def piece(name: str, picture: str, rect: Box, anchor: tuple[int, int] = (0, 0)) -> str:
    nine = f', slice: {tuple(SLICES[name])}' if name in SLICES else ''
    return f'"{name}": (picture: "art/{picture}", rect: {rect}, anchor: {anchor}{nine}),'


def kit() -> tuple[Image.Image, list[str]]:
    arts = {name: (art, art.box()) for name, art in PIECES.items()}
    for c in (*SMALL, *WIDE):
        arts[f'small/{ord(c)}'] = small(c, 'W'), (0, 0, len(WIDE[c].split()[0]) + 1 if c in WIDE else 4, 5)
    for c in ACCENTED:
        arts[f'small/{ord(c)}'] = small(c, 'W'), (0, -2, 4, 9)
    sheet, rects = packed({name: art.image(box) for name, (art, box) in arts.items()})
    return sheet, [piece(name, 'kit.png', rects[name], (-box[0], -box[1])) for name, (_, box) in arts.items()]


def faces() -> tuple[Image.Image, list[str]]:
    sheet, rects = packed({name: art.image((0, 0, SIZE, SIZE), PALETTE) for name, art in portraits().items()})
    return sheet, [piece(f'portrait/{name}', 'portraits.png', rect) for name, rect in rects.items()]


def numbered(actions: Actions, cells: list[Art]) -> dict[str, int]:
    """The cell of each pose, after adding the frames to `cells`. Frames that are alike share a cell."""
    poses = {}
    for action, cycle in actions.items():
        for n, art in enumerate(cycle):
            if all(art.px != cell.px for cell in cells):
                cells.append(art)
            poses[f'{action.upper()}{n}'] = next(i for i, cell in enumerate(cells) if cell.px == art.px)
    for pose, choices in ENGINE_POSES.items():
        poses[pose] = poses[next(action for action in choices if action in actions).upper() + '0']
    return poses


def sprites(cast: Frames) -> tuple[Image.Image, list[str]]:
    cells: list[Art] = []
    entries = []
    for name, actions in cast.items():
        poses = ' '.join(f'"{pose}":{cell},' for pose, cell in numbered(actions, cells).items())
        lines = textwrap.fill(poses, 100, initial_indent='    ', subsequent_indent='    ').replace(':', ': ')
        entries.append(f'"{name.upper()}": (sheet: "art/cast.png", poses: {{\n{lines}\n}}),')
    return celled(cells, 32), entries


def files() -> Files:
    cast = frames()
    (kit_sheet, kit_pieces), (face_sheet, face_pieces), (cast_sheet, sets) = kit(), faces(), sprites(cast)
    painting = title(cast).im.convert('RGB')
    return {
        'kit.png': kit_sheet,
        'portraits.png': face_sheet,
        'cast.png': cast_sheet,
        'title.png': painting,
        'pieces.ron': ron(
            'pieces', sorted([*kit_pieces, *face_pieces, piece('title', 'title.png', (0, 0, *painting.size))])
        ),
        'sprites.ron': ron('sprites', sets),
    }
