"""Sky, cloud and weather. Blends are ruled in level lines, as on an engraved chart."""

import math
from random import Random

from art.kit.pieces import add
from art.pixels import Art, grid


def ruled(w: int, bands: list[tuple[str, int]]) -> Art:
    """Bands of colour going down from y = 0, each fading into the next."""
    rows = [c for c, h in bands for _ in range(h)]
    y = 0
    for (above, h), (below, next_h) in zip(bands, bands[1:]):
        y += h
        for d in (2, 5, 9):
            if d < min(h, next_h) / 2:
                rows[y - d], rows[y + d - 1] = below, above
    return Art().rows(0, 0, w, ''.join(rows))


def cloud(w: int, h: int, seed: int) -> Art:
    """Billows that bud from larger ones, lit from the top left; anchored at the middle of the flat base."""
    rng = Random(seed)
    nearest_face: dict[tuple[int, int], tuple[float, float]] = {}
    if w > 5 * h:
        heaps = [(x / 12, rng.uniform(0, 0.2), rng.uniform(0.4, 0.75) * (1 - abs(x) / 9)) for x in range(-5, 6)]
    else:
        heaps = [
            (-0.1, 0.56, 0.34),
            (-0.2, 0.24, 0.3),
            (0.06, 0.28, 0.36),
            (0.24, 0.16, 0.27),
            (-0.34, 0.08, 0.19),
            (0.38, 0.05, 0.15),
            (-0.07, 0.06, 0.26),
        ]
    for n, (across, up, size) in enumerate(heaps):
        cx, cy, big = across * w, -up * h, size * h
        buds = [
            (
                cx + 1.25 * big * 0.74 * math.cos(a),
                cy - big * 0.74 * math.sin(a),
                big * rng.uniform(0.3, 0.5),
                0.45 * big,
            )
            for a in (k * 0.62 + rng.uniform(-0.2, 0.2) for k in range(6))
            if big > 7
        ]
        for x0, y0, r, z0 in [(cx, cy, big, 0), *buds]:
            for x in range(int(x0 - r * 1.3), int(x0 + r * 1.3) + 1):
                for y in range(int(y0 - r) - 1, min(0, int(y0 + r) + 1)):
                    dx, dy = (x - x0) / (r * 1.25), (y - y0) / r
                    if dx * dx + dy * dy < 0.97:
                        z = n * h * 0.07 + z0 + r * math.sqrt(1 - dx * dx - dy * dy)
                        away = 0.55 * (dx * 0.6 + dy) + 0.55 * ((x - cx) / big * 0.5 + (y - cy) / big)
                        nearest_face[x, y] = max(nearest_face.get((x, y), (-1, 0)), (z, away))
    art = Art().rows(-w // 2, -2, w, 'c').rect(-w // 2 - 9, -1, w + 22, 1, 'c')
    for (x, y), (_, away) in nearest_face.items():
        shade = away + max(0, 1 + y / (h * 0.3)) * 1.1 + (0.09 if y % 2 else -0.09)
        art.dot(x, y, 'W' if shade < 0.02 else 'c' if shade < 1 else 'a')
    return art


SKIES = {
    'day': [('C', 150), ('A', 130), ('a', 80), ('c', 40)],
    'dawn': [('3', 170), ('4', 80), ('u', 60), ('i', 50), ('s', 40)],
    'dusk': [('k', 170), ('N', 62), ('b', 54), ('B', 40), ('v', 22), ('J', 18), ('s', 16), ('P', 18)],
    'night': [('K', 230), ('k', 80), ('N', 76), ('b', 14)],
    'storm': [('k', 170), ('1', 100), ('2', 80), ('3', 50)],
}
CLOUDS = {'huge': (400, 160, 2), 'big': (230, 84, 5), 'mid': (130, 42, 8), 'small': (64, 20, 3), 'bank': (260, 26, 6)}
CLOUD_LIGHTS = {'': 'Wca', '-dawn': 'wiI', '-dusk': 'PxZ', '-night': '1kN', '-storm': '321'}


def skies() -> None:
    for time, bands in SKIES.items():
        add(f'sky/{time}', ruled(16, bands).moved(0, -400))
    for name, size in CLOUDS.items():
        art = cloud(*size)
        for time, ramp in CLOUD_LIGHTS.items():
            add(f'cloud/{name}{time}', art.swapped('Wca', ramp))


def rain(frame: int) -> Art:
    """A tile of a downpour. Over four frames it falls its own height."""
    art, rng = Art().rect(0, 0, 64, 64, ','), Random(4)
    for n in range(14):
        x, y = n * 37 + rng.randrange(5) - frame * 16, n * 64 // 14 + frame * 16
        for step in range(rng.randint(6, 11)):
            art.dot((x - step * 2 // 3) % 64, (y + step) % 64, '*' if step < 5 or n % 3 else '5')
    return art


def lightning(seed: int) -> Art:
    """A forked bolt, anchored where it strikes."""
    art, rng = Art(), Random(seed)

    def fork(x: int, y: int, end: int, lean: int, width: int) -> int:
        while y < end:
            to = x + rng.choice((-9, -5, 4, 8)) + lean, min(end, y + rng.randint(7, 18))
            for i in range(width):
                art.line(x + i, y, to[0] + i, to[1], 'W' if width > 1 else 'c')
            if width > 1 and y < end - 50 and rng.random() < 0.35:
                fork(*to, to[1] + rng.randint(20, 44), rng.choice((-7, 7)), 1)
            x, y = to
        return x

    foot = fork(0, -190, 0, 0, 2)
    return art.outline('*').moved(-foot, 0)


def sights() -> None:
    add(
        'sky/moon',
        Art()
        .oval(-13, -13, 26, 26, 's')
        .onto(Art().oval(-15, -15, 26, 26, 'W'))
        .oval(-6, -7, 7, 6, 'w')
        .oval(1, 0, 6, 7, '6')
        .oval(-7, 3, 4, 4, 'w'),
    )
    add('sky/star', grid('.3. 3W3 .3.', -1, -1))
    add('sky/gull-0', grid('1W.....W1 ..WW.WW.. ....5....', -4, 0))
    add('sky/gull-1', grid('..WW.WW.. 1W..5..W1', -4, 0))
    add(
        'sky/sail',
        grid('....r.... ...Rr.... ...Rr.w.. ..RRr.ww. ..RRr.ww. .RRRr.www ....n.... 11111111. .111111..', -4, -9),
    )
    add(
        'sky/island',
        Art()
        .poly([(-50, 0), (-34, -7), (-22, -9), (-14, -17), (-4, -18), (6, -10), (22, -8), (30, -4), (52, 0)], '4')
        .onto(Art().poly([(-50, 0), (-14, -18), (-8, -18), (-15, -6), (-24, 0)], 'u'))
        .rect(-50, 0, 103, 1, 'c'),
    )
    add('sky/sun', Art().oval(-14, -14, 28, 28, '*').oval(-11, -11, 22, 22, 'y').oval(-9, -9, 18, 18, 'W'))
    add('sky/rain', rain(0))
    for frame in range(4):
        add(f'sky/rain-{frame}', rain(frame))
    for n, seed in enumerate((3, 8)):
        add(f'sky/lightning-{n}', lightning(seed))


skies()
sights()
