"""Limewash, stone and boards."""

import math
from collections.abc import Iterator
from random import Random

from art.kit.pieces import add
from art.pixels import Art, grid

SPAN = 128
HEIGHT = 96
LINTEL = -62


def courses(
    w: int, top: int, bottom: int, tall: int, seed: int, widths: tuple[int, ...]
) -> Iterator[tuple[int, int, int, Random]]:
    """The x, y and width of each block of a wall that repeats every w."""
    rng = Random(seed)
    for y in range(top, bottom, tall):
        x = rng.randrange(w)
        end = x + w
        while x < end:
            size = rng.choice(widths)
            size = end - x if end - x - size < min(widths) - 2 else size
            yield x, y, size, rng
            x += size


def block(x: int, y: int, w: int, h: int, ramp: str, rng: Random) -> Art:
    """One sea-worn stone."""
    dark, base, light = list(ramp)
    art = Art().rect(x, y, w - 1, h - 1, base).rect(x + 1, y, rng.randint(w // 2, w - 3), 1, light)
    art.rect(x + w // 3, y + h - 2, w - 1 - w // 3, 1, dark)
    if rng.random() < 0.4:
        art.rect(x + rng.randint(2, w - 5), y + rng.randint(2, h - 4), 2, 1, dark)
    for corner in ((x, y), (x + w - 2, y), (x, y + h - 2), (x + w - 2, y + h - 2)):
        art.dot(*corner, '.')
    return art


def limewash(tint: str, seed: int) -> Art:
    """Thick wash over rubble, worn back to the stone near the floor."""
    base, shade, light = list(tint)
    art = Art().rect(0, -HEIGHT, SPAN, HEIGHT, base)
    for x, y, w, rng in courses(SPAN, -100, -4, 8, seed, (12, 14, 18, 20)):
        roll = rng.random()
        if y >= -12 or y == -20 and roll < 0.55 or y == -28 and roll < 0.1:
            art.rect(x, y, w, 8, shade).put(
                block(x, y + 1, w, 8, 'E76' if y >= -12 and roll < 0.6 else shade + base + base, rng)
            )
        elif roll < 0.3:
            art.rect(x + 2, y + 7, w - 4, 1, shade).rect(x + w - 2, y + 4, 1, 3, shade)
        elif roll < 0.45:
            art.rect(x + 1, y + 1, w - 6, 1, light).rect(x, y + 2, 1, 2, light)
    return art.wrapped(SPAN).cropped(0, -HEIGHT, SPAN, HEIGHT)


def stone(mortar: str, ramps: tuple[str, ...], seed: int, wet: bool = False) -> Art:
    art = Art().rect(0, -HEIGHT, SPAN, HEIGHT, mortar)
    for x, y, w, rng in courses(SPAN, -HEIGHT, 0, 12, seed, (16, 20, 24, 28)):
        art.put(block(x, y, w, 12, rng.choice(ramps), rng))
    art = art.wrapped(SPAN)
    if wet:  # The highest tides have left their line.
        rng = Random(seed)
        for (x, y), c in art.px.items():
            if y > -31 + 1.5 * math.sin(x * math.pi / 32) + math.sin(x * math.pi / 8):
                art.px[x, y] = {'5': '4', '4': '3', '3': '2', 'u': '4'}.get(c, c)
        for x in range(SPAN):
            top = round(-31 + 1.5 * math.sin(x * math.pi / 32) + math.sin(x * math.pi / 8))
            art.rect(x, top, 1, rng.choice((1, 1, 2, 2, 3, 5)), 'v').dot(x, top, 'V' if x % 7 < 4 else 'v')
            art.rect(x, -6 - rng.choice((0, 1, 1, 3)), 1, 6, 'f')
        for _ in range(7):
            art.put(grid('.5... 5.3.5 .35..'), rng.randrange(SPAN - 5), rng.randint(-22, -11))
    return art


def boards(ramp: str, seed: int) -> Art:
    """Lapped like a boat's side."""
    dark, base, light = list(ramp)
    art, rng = Art().rect(0, -HEIGHT, SPAN, HEIGHT, base), Random(seed)
    for y in range(-HEIGHT, 0, 8):
        x = rng.randrange(SPAN)
        art.rect(0, y, SPAN, 1, dark).rect(x, y, 1, 8, dark).dot(x + 3, y + 4, dark).dot(x - 3, y + 4, dark)
        for _ in range(3):
            art.rect(rng.randrange(SPAN), y + 7, rng.randint(6, 26), 1, light)
        art.rect(rng.randrange(SPAN), y + rng.randint(3, 5), rng.randint(4, 10), 1, dark)
    return art.wrapped(SPAN)


def walls() -> None:
    for seed, (name, tint) in enumerate(
        {'white': 'w6W', 'ochre': 'sSw', 'pink': 'iIw', 'green': 'jJw', 'blue': 'Uuc'}.items()
    ):
        add(f'wall/lime-{name}', limewash(tint, seed))
    add('wall/stone', stone('E', ('E76', '776', 'E77'), 3))
    add('wall/stone-wet', stone('3', ('445', '445', '444', '455', '345'), 5, wet=True))
    add('wall/tarred', boards('mno', 1))
    add('wall/boards-blue', boards('uUc', 2).put(boards('344', 4).cropped(0, -24, SPAN, 24)).rows(0, -25, SPAN, 'w3'))
    add('wall/boards-pink', boards('Iiw', 3).put(boards('76w', 5).cropped(0, -24, SPAN, 24)).rows(0, -25, SPAN, 'WE'))
    add('wall/boards-oak', boards('Ssw', 6).put(Art().planks(0, -26, SPAN, 26, 'opp', 16)).rows(0, -28, SPAN, 'qon'))
    tiles = boards('Jjw', 7).rect(0, -44, SPAN, 44, 'w')
    for y in range(-40, 0, 6):
        tiles.rect(0, y, SPAN, 1, '6')
        for x in range(y // 6 % 2 * 4, SPAN, 8):
            tiles.rect(x, y, 1, min(6, -y), '6').rect(x + 2, y + 2, 2, 1, 'W' if (x * y) % 5 == 0 else 'w')
    for x in range(0, SPAN, 8):
        tiles.put(grid('44444444 uuuwwwuu uuwuuuuu wwuuuuww 44444444'), x, -52).rect(x, -47, 8, 3, 'w').rect(
            x, -46, 8, 1, '6'
        )
    add('wall/tiled', tiles)
    cut = Art().rect(0, 0, SPAN, 112, 'k')
    for x, y, w, rng in courses(SPAN, 0, 112, 8, 9, (10, 14, 16, 20)):
        cut.put(block(x, y, w, 8, rng.choice(('112', '111', '111', 'k11')), rng))
    add('cut/stone', cut.wrapped(SPAN))
    add('cut/timber', Art().cols(0, 0, 16, 'mmonnnnnnnnnnmmm').rect(6, 2, 1, 9, 'm').rect(10, 9, 1, 6, 'm'))
    # Laid over a room: the dimness under a ceiling, and the curve of a round wall.
    add('shade/ceiling', Art().rows(0, -HEIGHT, 16, '______:_:::::::.:.:'))
    add('shade/side', Art().cols(0, -HEIGHT, HEIGHT, '___::::'))
    curve = Art()
    for y in range(-HEIGHT, 0):
        curve.rect(0, y, 30 + y % 2 * 6, 1, ':').rect(0, y, 10 + y % 2 * 4, 1, '_')
    add('shade/round', curve)


walls()
