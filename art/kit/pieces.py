"""The register of kit pieces, and the finishes that tell scenery from things that can be used."""

from collections.abc import Callable
from random import Random

from art.palette import EDGE
from art.pixels import Art

PIECES: dict[str, Art] = {}
SLICES: dict[str, list[int]] = {}
Drawing = Callable[[], Art]
OUTDOORS = (
    'launch washing-line washing-line-b chimney ventilator nest bell-cote hull-shed davit quay-lamp '
    'bollard foghorn cannon creels'
).split()


def add(name: str, art: Art, nine: list[int] | None = None) -> Art:
    PIECES[name] = art
    if nine:
        SLICES[name] = nine
    return art


def edged(art: Art) -> Art:
    """Outline each part in a darker shade of itself."""
    for x, y in art.rim():
        near = (art.px.get(p) for p in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)))
        art.px[x, y] = '#' + next(EDGE[c] for c in near if c in EDGE)
    art.px = {p: c[-1] for p, c in art.px.items()}
    return art


def marked(art: Art) -> Art:
    """The one cue for anything usable: a bright brass rim, between dark lines so that it shows on any wall."""
    art.outline('K')
    left, top, w, h = art.box()
    outside, todo = set(), [(left - 1, top - 1)]
    while todo:
        x, y = p = todo.pop()
        if p not in outside and p not in art.px and left - 1 <= x <= left + w and top - 1 <= y <= top + h:
            outside.add(p)
            todo += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    art.px.update(dict.fromkeys(art.rim() & outside, 'Y'))
    art.px.update(
        {(x, y): 'K' for x, y in art.rim() if (x, y) in outside or not (left <= x < left + w and top <= y < top + h)}
    )
    return art.cropped(-200, -200, 400, 201)


def scenery(name: str, art: Art) -> Art:
    """Scenery stands a little behind the foot line and throws a shadow on the wall."""
    return add(name, (art if name[5:] in OUTDOORS else art.shadow(3, 2, floor=0)).moved(0, -3))


def _name(draw: Drawing) -> str:
    return draw.__name__.strip('_').replace('_', '-')


def prop(draw: Drawing) -> Drawing:
    scenery('prop/' + _name(draw), edged(draw()))
    return draw


def fine(draw: Drawing) -> Drawing:
    """A prop with cords or steam, which outlines its own solid parts."""
    scenery('prop/' + _name(draw), draw())
    return draw


def use(name: str, art: Art) -> Art:
    return add('use/' + name, marked(art).moved(0, -3))


def usable(draw: Drawing) -> Drawing:
    use(_name(draw), draw())
    return draw


def scribble(x: int, y: int, w: int, lines: int, colour: str, gap: int = 2) -> Art:
    """Writing too small to read."""
    art, rng = Art(), Random(x * 31 + y * 7 + w)
    for j in range(lines):
        i = 0
        while i < w - 1:
            run = min(rng.randint(2, 5), w - i)
            art.rect(x + i, y + j * gap, run, 1, colour)
            i += run + 1
    return art
