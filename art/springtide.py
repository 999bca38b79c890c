"""Springtide's sheets, and the RON that says what is on them."""

import textwrap

from PIL import Image

from art.cast.frames import Actions, Frames, frames
from art.cast.paint import PALETTE
from art.cast.portraits import portraits
from art.cast.portraits.bust import SIZE
from art.kit import PIECES
from art.kit.lettering import ACCENTED, SMALL, WIDE, small
from art.pixels import Art
from art.ron import document, entry
from art.sheets import Cutout, Files, celled, cutout, packed
from art.title.layers import layers
from art.title.painting import title

# Whose face is not at the top and the middle of him.
HEAD_OFFSETS = {'dulse': (0, 17), 'finch': (4, 0), 'pudding': (5, -2), 'pudding_netted': (5, -2), 'bishop': (2, -2)}
# The engine asks for these poses by name. Each is the first frame of the first of its actions that he has.
ENGINE_POSES = {
    'ARM_UP': ('use', 'bark', 'stand'),
    'SITTING_ON_CHAIR': ('sit_chair', 'idle'),
    'SITTING_ON_FLOOR': ('sit_floor', 'idle'),
}


def kit_pieces() -> dict[str, Cutout]:
    pieces = {name: cutout(art) for name, art in PIECES.items()}
    for c in (*SMALL, *WIDE, *ACCENTED):
        advance = len(WIDE[c].split()[0]) + 1 if c in WIDE else 4
        pieces[f'small/{ord(c)}'] = cutout(small(c, 'W'), (0, -2, 4, 9) if c in ACCENTED else (0, 0, advance, 5))
    return pieces


def round_head(name: str, standing: Art) -> Art:
    """His face from a standing pose, looking right and cut to a round of 22 pixels."""
    art = standing.flipped()
    dx, dy = HEAD_OFFSETS.get(name, (0, 0))
    art = art.moved(10 - dx, 1 - art.box()[1] - dy)
    return Art({p: art.px[p] for p in Art().oval(0, 0, 22, 22, 'W').rect(0, 0, 22, 11, 'W').px if p in art.px})


def faces(cast: Frames) -> dict[str, Cutout]:
    pieces = {f'portrait/{name}': cutout(art, (0, 0, SIZE, SIZE), PALETTE) for name, art in portraits().items()}
    pieces['portrait/PUDDING_NETTED'] = pieces['portrait/PUDDING']
    for name, actions in cast.items():
        pieces[f'head/{name.upper()}'] = cutout(round_head(name, actions['idle'][0]), (0, 0, 22, 22), PALETTE)
    return pieces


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


def springtide_files() -> Files:
    cast = frames()
    sheet, sets = sprites(cast)
    painting = title(cast).im.convert('RGB')
    files: Files = {'cast.png': sheet, 'sprites.ron': document('sprites', sets), 'title.png': painting}
    entries = [entry('title', (0, 0, *painting.size), (0, 0), 'art/title.png')]
    for picture, pieces in {'kit.png': kit_pieces(), 'portraits.png': faces(cast), 'layers.png': layers(cast)}.items():
        files[picture], rects = packed({name: piece.image for name, piece in pieces.items()})
        entries += [entry(name, rects[name], piece.anchor, f'art/{picture}') for name, piece in pieces.items()]
    return files | {'pieces.ron': document('pieces', sorted(entries))}
