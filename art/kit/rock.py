"""The rock that the school stands on."""

import math
from collections.abc import Callable
from random import Random

from art.kit.pieces import add
from art.pixels import Art


def crag(w: int, h: int, keep: Callable[[float, float], bool], seed: int = 1, ramp: str = 'Kk123') -> Art:
    """Tilted slabs that repeat every 128 pixels; keep(x, y) chooses slabs by their middles."""
    rng = Random(seed)
    jitter = {(i, j): (rng.uniform(0, 32), rng.uniform(0, 21), rng.random()) for i in range(4) for j in range(6)}

    def slab(x: int, y: int) -> tuple[float, float, float]:
        near = [
            ((i * 32 + dx, j * 128 / 6 + dy, tone))
            for i in range(x // 32 - 1, x // 32 + 2)
            for j in range(y * 6 // 128 - 2, y * 6 // 128 + 3)
            for dx, dy, tone in [jitter[i % 4, j % 6]]
        ]
        return min(near, key=lambda s: abs(x - s[0] + (y - s[1]) * 0.3) * 0.7 + abs(y - s[1] - (x - s[0]) * 0.22))

    owner = {(x, y): slab(x, y) for x in range(-4, w + 8) for y in range(-8, h + 6)}
    art = Art()
    for x in range(w):
        for y in range(h):
            s = owner[x, y]
            if keep(s[0], s[1]):
                tone = 2 if s[2] > 0.4 else 1
                if owner[x, y + 1] != s or owner[x + 1, y] != s:
                    tone = 0
                elif owner[x, y - 1] != s:
                    tone += 2 if s[2] > 0.55 else 1
                elif owner[x - 2, y - 5] != s and owner[x + 3, y + 2] == s:
                    tone += 1
                elif owner[x + 6, y + 3] != s or y % 2 and owner[x + 7, y + 5] != s:
                    tone = max(1, tone - 1)
                art.dot(x, y, ramp[tone])
    return art


def boulder(w: int, h: int, seed: int) -> Art:
    """A leaning slab with a lit top, a face and a dark side; anchored at the middle of its foot."""
    rng = Random(seed)

    def at(x: float, y: float) -> tuple[int, int]:
        return round((x - 0.5 + rng.uniform(-0.04, 0.04)) * w), -round((y + rng.uniform(-0.06, 0.06) * (y > 0)) * h)

    a, b, c, d, e, f, ridge, knee, foot = (
        at(*p)
        for p in (
            (0, 0),
            (0.1, 0.5),
            (0.32, 0.86),
            (0.64, 1),
            (0.86, 0.62),
            (1, 0),
            (0.56, 0.7),
            (0.26, 0.56),
            (0.66, 0),
        )
    )
    art = (
        Art()
        .poly([a, b, c, d, e, f], '1')
        .poly([a, b, knee, ridge, foot], '2')
        .poly([b, c, d, ridge, knee], '3')
        .path([b, c, d], '4')
        .path([knee, ridge], '4')
    )
    for _ in range(w * h // 170):
        x, y = at(rng.uniform(0.1, 0.8), rng.uniform(0.1, 0.6))
        run = rng.randint(4, 11)
        art.onto(Art().line(x, y, x + run, y - run // 3, 'k'), only='1').onto(
            Art().line(x, y, x + run, y - run // 3, '1').line(x + 1, y + 1, x + run // 2, y, '3'), only='2'
        )
    for x in range(-w // 2, w // 2):  # wrack below the tide line, and barnacles above it
        top = round(-h * 0.2 + 2.5 * math.sin(x / 5 + seed))
        art.onto(
            Art()
            .rect(x, top, 1, rng.choice((3, 5, 6, 9)), 'h')
            .rect(x, top, 1, rng.choice((1, 2, 4)), 'H')
            .dot(x, top, 'L' if x < w // 8 and x % 3 else 'H')
        )
        if rng.random() < 0.16:
            art.onto(Art().dot(x, top - rng.randint(2, 6), '5'))
    return art.outline('k')


def weeded(art: Art, seed: int) -> Art:
    rng = Random(seed)
    for x, y in sorted(p for p in art.px if (p[0], p[1] - 1) not in art.px):
        if math.sin(x / 7 + seed) > -0.2:
            art.onto(Art().rect(x, y, 1, rng.choice((2, 3, 3, 5, 7)), 'H').dot(x, y, 'L'))
    return art


def rocks() -> None:
    add('rock/fill', crag(128, 128, lambda x, y: True))
    add(
        'rock/slope',
        weeded(crag(256, 256, lambda x, y: y > 16 + (256 - x) * 0.42 + max(0, 130 - x) * 0.8 and x > 26), 2),
    )
    for n, slab in enumerate(((36, 22), (54, 34), (72, 46), (64, 78), (110, 70))):
        add(f'rock/boulder-{n}', boulder(*slab, n + 3))


rocks()
