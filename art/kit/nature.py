"""Sky, cloud, sea and rock. Blends are ruled in level lines, as on an engraved chart."""

import math
from collections.abc import Callable
from random import Random

from art.kit.pieces import add
from art.pixels import Art, grid

TAU = 2 * math.pi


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


def far_sea(bands: str, trough: str, crest: str, foam: str) -> Art:
    """From the horizon down, with the waves growing as they near."""
    art, rng = ruled(256, list(zip(bands, (3, 22, 60, 235)))), Random(2)
    y = 3.0
    while y < 314:
        size = min(13, 1.5 + y / 11)
        for _ in range(round(11 / size**0.4)):
            x, w, top = rng.randrange(256), round(2 + size * rng.uniform(1.2, 2.6)), round(y + rng.uniform(0, size / 3))
            white = y > 24 and rng.random() < 0.22
            for i in range(-w, w + 1):
                rise = round((1 - abs(i) / w) ** 2 * size / 3.4)
                art.rect(x + i, top - rise, 1, rise + (abs(i - 2) < w * 0.7 and size > 4), trough)
                if -w * 0.9 < i < w * 0.3:
                    art.dot(x + i, top - rise - 1, foam if white and abs(i) < w * 0.4 else crest)
        y += 1.2 + size * 0.62
    return art.wrapped(256).cropped(0, 0, 256, 320)


def surface(frame: int, swell: float) -> Art:
    """The near water, cut through like the building. y = 0 is the level of the tide."""
    art, t = Art(), frame * TAU / 4
    for x in range(64):
        a = x * TAU / 64
        y = round(swell * (abs(math.sin(a - t / 2)) * 2 - 1.2 + 0.35 * math.sin(a + t)))
        art.rect(x, y, 1, 8 - y, '~').rows(x, y, 1, 'WcT' if y < -swell * 0.3 else 'cT')
        if (x + frame * 4) % 16 < 5:
            art.dot(x, y + 5, 'T')
        if swell > 2 and y < -swell * 0.7 and (x + frame) % 3 == 0:
            art.dot(x + 1, y - 2, 'W')
    return art.wrapped(64)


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


def swell(ramp: str) -> Art:
    """A row of three unlike waves with foam running down their faces. y = 0 is the trough."""
    deep, body, face, foam = list(ramp)
    art, rng = Art(), Random(7)
    for start, w, h in ((0, 112, 19), (112, 62, 9), (174, 82, 13)):
        for i in range(w):
            x, t = start + i, i / w
            rise = math.sin(t / 0.66 * math.pi / 2) ** 3 if t < 0.66 else ((1 - t) / 0.34) ** 2.6
            top = -round(h * rise)
            for y in range(top, 40):
                down = y - top
                lit = h * rise * (0.75 if t < 0.66 else 0.3) + 1
                if down < lit or down < lit + 5 and y % 2:
                    art.dot(x, y, face)
                else:
                    art.dot(x, y, deep if y > 20 + top // 2 or y % 2 and y > 8 + top // 2 else body)
            if rise > 0.3:
                art.rect(x, top, 1, 1 + round(rise**3 * h / 9 * (1.4 + math.sin(x * 0.7))), foam)
            if rise > 0.7 and t > 0.56 and rng.random() < 0.6:
                art.dot(x + rng.randint(2, 7), top - rng.randint(0, 4), foam)
        for _ in range(h // 3):
            x, y = start + round(w * rng.uniform(0.44, 0.66)), -round(h * rng.uniform(0.1, 0.66))
            art.onto(Art().sag(x - rng.randint(5, 11), y + 3, x, y, 1, foam), only=face)
    return art.wrapped(256)


def weeded(art: Art, seed: int) -> Art:
    rng = Random(seed)
    for x, y in sorted(p for p in art.px if (p[0], p[1] - 1) not in art.px):
        if math.sin(x / 7 + seed) > -0.2:
            art.onto(Art().rect(x, y, 1, rng.choice((2, 3, 3, 5, 7)), 'H').dot(x, y, 'L'))
    return art


add('sky/day', ruled(16, [('C', 150), ('A', 130), ('a', 80), ('c', 40)]).moved(0, -400))
add(
    'sky/dusk',
    ruled(16, [('k', 170), ('N', 62), ('b', 54), ('B', 40), ('v', 22), ('J', 18), ('s', 16), ('P', 18)]).moved(0, -400),
)
add('sky/dawn', ruled(16, [('3', 170), ('4', 80), ('u', 60), ('i', 50), ('s', 40)]).moved(0, -400))
add('sky/storm', ruled(16, [('k', 170), ('1', 100), ('2', 80), ('3', 50)]).moved(0, -400))
add('sky/night', ruled(16, [('K', 230), ('k', 80), ('N', 76), ('b', 14)]).moved(0, -400))
for _name, _size in {
    'huge': (400, 160, 2),
    'big': (230, 84, 5),
    'mid': (130, 42, 8),
    'small': (64, 20, 3),
    'bank': (260, 26, 6),
}.items():
    _cloud = add(f'cloud/{_name}', cloud(*_size))
    if _name == 'huge':
        continue
    add(f'cloud/{_name}-dusk', _cloud.swapped('Wca', 'PxZ'))
    add(f'cloud/{_name}-night', _cloud.swapped('Wca', '1kN'))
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
add('sea/far-day', far_sea('bBBt', 'B', 'T', 'W').onto(Art().rect(0, 0, 256, 30, 't'), only='T'))
add('sea/far-dusk', far_sea('BbbN', 'N', 'B', 'V'))
add('sea/far-night', far_sea('kNNN', 'k', 'b', 'B'))
for _frame in range(4):
    add(f'sea/surface-{_frame}', surface(_frame, 3.4))
    add(f'sea/calm-{_frame}', surface(_frame, 1.2))
for _time, _ramp in {'day': 'BtTW', 'dusk': 'NbBj', 'night': 'kNbT'}.items():
    add(f'sea/swell-{_time}', swell(_ramp))
_glints, _rng = Art().rect(0, -20, 96, 20, ','), Random(6)
for _ in range(12):
    _x, _y, _w = _rng.randrange(96), -_rng.randint(4, 18), _rng.randint(6, 14)
    _glints.sag(_x, _y, _x + _w, _y + _rng.randint(-1, 1), _rng.choice((-2, 2)), '*')
add('sea/glints', _glints.wrapped(96))
_spray = Art()
for _k in range(11):  # Jets that fan out and break into drops.
    _lean, _high = (_k - 3) * 3.2, 36 - abs(_k - 3) * 3.4 + _rng.uniform(-5, 5)
    for _n in range(30):
        _t = _n / 30
        _x, _y = round(_k - 5 + _lean * _t**1.8), -round(_high * math.sin(_t * 1.75))
        if _t < 0.5 or _n % 4 == _k % 4:
            _spray.rect(
                _x, _y, 2 if _t < 0.75 else 1, 2 if _t < 0.75 else 1, 'T' if _t < 0.14 else 'c' if _k % 3 == 0 else 'W'
            )
add('sea/spray', _spray)
_rain = Art().rect(0, 0, 64, 64, ',')
for _ in range(12):
    _x, _y = _rng.randrange(4, 64), _rng.randrange(55)
    _rain.line(_x, _y, _x - 4, _y + 9, '*')
add('sky/rain', _rain)
add('sea/behind', ruled(16, [('B', 70), ('b', 80), ('N', 106)]))
add('sea/tint', ruled(16, [('~', 20), ('=', 50), ('%', 178)]).moved(0, 8))
add('sea/fish', grid('5..555. .5555k5 4..444.', -3, -1))
add('sea/bubbles', grid('..cc. .c..c .c..c ..cc. ..... c.... ..... ...c. ..c.c ...c.', -2, -10))
_kelp = Art()
for _x, _h in ((-6, 26), (0, 44), (6, 33)):
    for _y in range(_h):
        _kelp.cols(_x + round(2.4 * math.sin(_y / 4.5 + _x)), -_y, 1, 'LHh' if 3 < _y < _h - 4 and _y % 9 < 7 else 'H')
add('sea/kelp', _kelp)
add('rock/fill', crag(128, 128, lambda x, y: True))
add('rock/slope', weeded(crag(256, 256, lambda x, y: y > 16 + (256 - x) * 0.42 + max(0, 130 - x) * 0.8 and x > 26), 2))
for _n, _slab in enumerate(((36, 22), (54, 34), (72, 46), (64, 78), (110, 70))):
    add(f'rock/boulder-{_n}', boulder(*_slab, _n + 3))
