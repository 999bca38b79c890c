"""The cast's palette, and shaded shapes lit from the top left."""

import math
from collections.abc import Callable, Sequence

from art.palette import paints
from art.pixels import Art, nearest

Point = tuple[float, float]
Spot = tuple[int, int]

# One character per colour, dark to light: 48 in all.
RAMPS = {
    'tar': 'K:1b1826 k:35313f',
    'sea grey': '1:4c5468 2:717e90 3:9ca9b4 4:c8d1d3',
    'limewash': 'd:c4b193 c:eadfc3 W:fffaee',
    'skin': 'A:4d2a26 a:74422e J:9c5d3a D:c48453 s:e5a87c S:f8cda5 e:ffe6cf',
    'teal': 'T:14525e t:1d868b u:43b8ab U:a3e4d0',
    'navy': 'N:232b50 b:364c82 B:5c82ba v:a2c8e6',
    'coral': 'M:7a2438 r:c23a3e R:f06c58 P:fba48e',
    'brass': 'n:8c5a20 o:cc8e24 Y:f2c03c y:fdeb94',
    'ginger': 'x:a3431f X:dd7230 O:f7a24c',
    'green': 'F:22503a g:3f8c44 G:86bd5e L:c4dc9a',
    'olive': 'f:454e30 h:6e763e H:a0a45e',
    'timber': 'm:38242a w:623e30 p:94673f',
    'plum': 'z:4e2c56 Z:824a80 i:b87aa6',
}
PALETTE = paints(RAMPS)
CHAINS = ['Kk1234W', 'pdcW', 'mAaJDsSe', 'NTtuU', 'KNbBv', 'mMrRP', 'wnoYy', 'MxXO', 'KFgGL', 'kfhH', 'Kmwp', 'KzZi']
DARKER = {'K': 'K'} | {c: chain[i] for chain in CHAINS[::-1] for i, c in enumerate(chain[1:])}

# A ramp is three characters: shade, base, light.
DEEP, BROWN, TAN, FAIR, PALE, QUEASY = 'AaJ', 'aJD', 'JDs', 'DsS', 'sSe', 'GLL'


def darker(ramp: str) -> str:
    return ''.join(DARKER[c] for c in ramp)


def snap(p: Point) -> Spot:
    return nearest(p[0]), nearest(p[1])


def add(p: Point, q: Point) -> Point:
    return p[0] + q[0], p[1] + q[1]


def mix(p: Point, q: Point, t: float) -> Point:
    return p[0] + (q[0] - p[0]) * t, p[1] + (q[1] - p[1]) * t


def spin(p: Point, degrees: float) -> Point:
    """Turn clockwise about the origin."""
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return p[0] * c - p[1] * s, p[0] * s + p[1] * c


def smooth(points: Sequence[Point], closed: bool = False, rounds: int = 3) -> list[Point]:
    """Round off a polyline's corners. Repeat a point to keep it sharp."""
    out = list(points)
    for _ in range(rounds):
        pairs = zip(out, out[1:] + out[:1] if closed else out[1:])
        cut = [mix(a, b, t) for a, b in pairs for t in (0.25, 0.75)]
        out = cut if closed else [out[0], *cut, out[-1]]
    return out


def tube(points: Sequence[Point], radii: Sequence[float], ramp: str | Callable[[float], str]) -> Art:
    """A round limb. `ramp` may depend on how far along it a pixel is, from 0 to 1."""
    best: dict[Spot, tuple[float, float, float]] = {}
    last = len(points) - 1
    for k, (a, b) in enumerate(zip(points, points[1:])):
        dx, dy, pad = b[0] - a[0], b[1] - a[1], max(radii) + 1
        for y in range(int(min(a[1], b[1]) - pad), int(max(a[1], b[1]) + pad) + 1):
            for x in range(int(min(a[0], b[0]) - pad), int(max(a[0], b[0]) + pad) + 1):
                t = max(0.0, min(1.0, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy or 1)))
                along = (k + t) / last
                i = min(int(along * (len(radii) - 1)), len(radii) - 2)
                r = radii[i] + (radii[i + 1] - radii[i]) * (along * (len(radii) - 1) - i)
                nx, ny = (x - a[0] - dx * t) / r, (y - a[1] - dy * t) / r
                depth = math.hypot(nx, ny)
                if depth <= 1 and depth < best.get((x, y), (9,))[0]:
                    best[x, y] = depth, along, -0.75 * nx - 0.66 * ny
    return Art(
        {
            p: (ramp if isinstance(ramp, str) else ramp(along))[0 if lit < -0.28 else 2 if lit > 0.5 else 1]
            for p, (_, along, lit) in best.items()
        }
    )


def shaded(mask: Art, ramp: str, depth: Spot = (2, 1), shine: Spot = (1, 1)) -> Art:
    """Fill a shape, with a band of shade at bottom right and of light at top left."""
    return Art(
        {
            (x, y): ramp[0]
            if (x + depth[0], y + depth[1]) not in mask.px
            else ramp[2]
            if (x - shine[0], y - shine[1]) not in mask.px
            else ramp[1]
            for x, y in mask.px
        }
    )


def blob(points: Sequence[Point], colour: str = 'K') -> Art:
    """A rounded shape inside the given corners."""
    ring = smooth(points, closed=True)
    art = Art()
    for y in range(math.floor(min(p[1] for p in ring)), math.ceil(max(p[1] for p in ring)) + 1):
        xs = sorted(
            a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
            for a, b in zip(ring, ring[1:] + ring[:1])
            if (a[1] < y + 0.01) != (b[1] < y + 0.01)
        )
        for left, right in zip(xs[::2], xs[1::2]):
            art.rect(nearest(left), y, nearest(right) - nearest(left) + 1, 1, colour)
    return art


def ball(x: int, y: int, w: int, h: int, ramp: str, depth: Spot = (1, 1)) -> Art:
    return shaded(Art().oval(x, y, w, h, 'K'), ramp, depth)


def lay(art: Art, part: Art, line: str | None = 'K', spare: Callable[[int, int], bool] | None = None) -> Art:
    """Paste a part, with a line where it overlaps. With no colour given, the line is a shadow."""
    for p in part.rim():
        if p in art.px and not (spare and spare(*p)):
            art.px[p] = line or DARKER[art.px[p]]
    return art.put(part)


def doubled(art: Art) -> Art:
    """Twice the size, with diagonals kept smooth."""
    out, get = {}, art.px.get
    for x, y in set(art.px) | art.rim():
        for i in (0, 1):
            for j in (0, 1):
                side, end = get((x + 2 * i - 1, y)), get((x, y + 2 * j - 1))
                corner = side == end and side != get((x, y + 1 - 2 * j)) and end != get((x + 1 - 2 * i, y))
                if c := side if corner else get((x, y)):
                    out[2 * x + i, 2 * y + j] = c
    return Art(out)


def tilted(art: Art, degrees: float) -> Art:
    """Turn clockwise about the origin. Small turns slide rows, which keeps details crisp."""
    if abs(degrees) <= 24:
        slope = math.tan(math.radians(degrees))
        return art.warped(lambda x, y: (x - nearest(y * slope), y))
    big = doubled(doubled(art)).px
    reach = int(max(math.hypot(*p) for p in art.px)) + 2
    out = Art()
    for y in range(-reach, reach):
        for x in range(-reach, reach):
            u, v = spin((x, y), -degrees)
            if c := big.get((math.floor(u * 4 + 2), math.floor(v * 4 + 2))):
                out.dot(x, y, c)
    return out
