"""Small capitals for signs and scales, and the pen-drawn title."""

import math
import unicodedata

from art.pixels import Art, grid, nearest

# Each letter, then its five rows of three as octal digits.
DIGITS = """
    A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 O25552 P65644 Q25563 R65655
    S34216 T72222 U55557 V55552 X55255 Y55222 Z71247 075557 126227 261247 361216 455711 574616 634757 771222 875757
    975716 .00002 -00700 :02020 ?61202 '22000 /11244"""
SMALL = {word[0]: word[1:] for word in DIGITS.split()}
WIDE = {
    'M': '#...# ##.## #.#.# #...# #...#',
    'W': '#...# #...# #.#.# ##.## #...#',
    'N': '#..# ##.# #.## #..# #..#',
    'Œ': '.#### #.#.. #.##. #.#.. .####',
    '’': '# # . . .',
}


# The two rows above a capital, or below it for a cedilla.
ACCENTS = {'\u0300': '#.. ...', '\u0301': '..# ...', '\u0302': '### ...', '\u0308': '#.# ...', '\u0327': '.#. ##.'}
ACCENTED = 'ÀÂÄÇÈÉÊËÎÏÔÖÙÛÜ'


def small(words: str, colour: str, centre: bool = False) -> Art:
    art, x = Art(), 0
    for c in unicodedata.normalize('NFD', words.upper()):
        if c in ACCENTS:
            art.put(grid(ACCENTS[c].replace('#', colour)), x - 4, 5 if c == '\u0327' else -2)
            continue
        rows = WIDE.get(c) or ' '.join(f'{int(d):03b}' for d in SMALL.get(c, '0')).replace('0', '.').replace('1', '#')
        art.put(grid(rows.replace('#', colour)), x, 0)
        x += 3 if c == ' ' else len(rows.split()[0]) + 1
    return art.moved(-((x - 1) // 2), 0) if centre else art


Stroke = list[tuple[float, float]]
BOWL: Stroke = [(19, -23), (12, -27), (4, -21), (2, -11), (6, -2), (13, -3), (19, -10)]
STEM: Stroke = [(-1, -23), (4, -27), (4, -18), (4, -6), (6, -1), (11, -4)]
# Advance, then the strokes of a broad nib. The base line is y = 0.
LETTERS: dict[str, tuple[int, list[Stroke]]] = {
    'S': (
        38,
        [
            [
                (27, -35),
                (29, -42),
                (19, -47),
                (7, -43),
                (5, -33),
                (15, -24),
                (27, -15),
                (28, -3),
                (16, 4),
                (2, 2),
                (-4, -6),
                (0, -13),
                (6, -11),
            ]
        ],
    ),
    'p': (
        30,
        [
            [(-1, -23), (4, -27), (4, -15), (4, 16)],
            [(-1, 16), (9, 16)],
            [(4, -19), (13, -27), (21, -22), (22, -11), (16, -2), (5, -3)],
        ],
    ),
    'r': (25, [[(-1, -23), (4, -27), (4, -16), (4, -1)], [(4, -17), (12, -26), (18, -25)]]),
    'i': (17, [STEM]),
    'n': (
        32,
        [[(-1, -23), (4, -27), (4, -16), (4, -1)], [(4, -18), (13, -27), (20, -23), (20, -7), (22, -1), (27, -4)]],
    ),
    'g': (30, [BOWL, [(20, -27), (20, -10), (20, 7), (14, 16), (4, 16), (0, 11)]]),
    't': (23, [[(6, -37), (5, -22), (5, -7), (9, -1), (16, -5)], [(-1, -26), (15, -26)]]),
    'd': (32, [BOWL, [(15, -41), (20, -45), (20, -30), (20, -7), (22, -1), (27, -4)]]),
    'e': (26, [[(4, -12), (14, -14), (20, -20), (14, -27), (5, -22), (2, -11), (7, -2), (15, -1), (23, -7)]]),
}


def _spline(points: Stroke) -> Stroke:
    p = [points[0], *points, points[-1]]

    def along(i: int, axis: int, t: float) -> float:
        a, b, c, d = (point[axis] for point in p[i : i + 4])
        return 0.5 * (2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t * t + (3 * b - a - 3 * c + d) * t**3)

    return [(along(i, 0, k / 40), along(i, 1, k / 40)) for i in range(len(points) - 1) for k in range(41)]


def logo() -> Art:
    """The name, with the tide halfway up it and a full and a new moon for dots."""
    ink, moons, x = Art(), Art(), 0
    nib = [
        (i, j)
        for i in range(-5, 6)
        for j in range(-5, 6)
        if ((i * 0.9 - j * 0.44) / 4.3) ** 2 + ((i * 0.44 + j * 0.9) / 2.3) ** 2 <= 1
    ]
    for c in 'Springtide':
        advance, strokes = LETTERS[c]
        for px, py in (p for stroke in strokes for p in _spline(stroke)):
            ink.px.update({(nearest(x + px - py * 0.1) + i, nearest(py) + j): 'W' for i, j in nib})
        if c == 'i':
            moon = Art().ball(x + 2, -44, 11, 11, 'OYYy')
            moons.put(moon if moons.px else moon.oval(x + 5, -46, 10, 10, '.'))
        x += advance
    for px, py in ink.px:
        depth = py + 11 - 2.2 * math.sin(px / 6.5) + px / 60 - 2
        ink.px[px, py] = (
            ('W' if (px + 1, py + 1) in ink.px else '7')
            if depth < 0
            else 'T'
            if depth < 6
            else 't'
            if depth < 17
            else 'B'
        )
    ink.put(moons).outline('K')
    return Art().put(ink.swapped('W7TtBOYy', 'K' * 8), 0, 2).put(ink).outline('K').moved(-x // 2, 0)
