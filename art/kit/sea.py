"""The sea, far and near."""

import math
from random import Random

from art.kit.pieces import add
from art.kit.sky import ruled
from art.pixels import Art, grid

TAU = 2 * math.pi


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


def seas() -> None:
    add('sea/far-day', far_sea('bBBt', 'B', 'T', 'W').onto(Art().rect(0, 0, 256, 30, 't'), only='T'))
    add('sea/far-dusk', far_sea('BbbN', 'N', 'B', 'V'))
    add('sea/far-night', far_sea('kNNN', 'k', 'b', 'B'))
    for frame in range(4):
        add(f'sea/surface-{frame}', surface(frame, 3.4))
        add(f'sea/calm-{frame}', surface(frame, 1.2))
    for time, ramp in {'day': 'BtTW', 'dusk': 'NbBj', 'night': 'kNbT', 'dawn': 'bBVi', 'storm': 'k125'}.items():
        add(f'sea/swell-{time}', swell(ramp))
    add('sea/far-dawn', far_sea('4BBB', 'b', 'V', 'i'))
    add('sea/far-storm', far_sea('211k', 'k', '3', '5'))
    add('sea/behind', ruled(16, [('B', 70), ('b', 80), ('N', 106)]))
    add('sea/tint', ruled(16, [('~', 20), ('=', 50), ('%', 178)]).moved(0, 8))
    add('sea/fish', grid('5..555. .5555k5 4..444.', -3, -1))
    add('sea/bubbles', grid('..cc. .c..c .c..c ..cc. ..... c.... ..... ...c. ..c.c ...c.', -2, -10))


def details() -> None:
    glints, rng = Art().rect(0, -20, 96, 20, ','), Random(6)
    for _ in range(12):
        x, y, w = rng.randrange(96), -rng.randint(4, 18), rng.randint(6, 14)
        glints.sag(x, y, x + w, y + rng.randint(-1, 1), rng.choice((-2, 2)), '*')
    add('sea/glints', glints.wrapped(96))
    spray = Art()
    for k in range(11):  # Jets that fan out and break into drops.
        lean, high = (k - 3) * 3.2, 36 - abs(k - 3) * 3.4 + rng.uniform(-5, 5)
        for n in range(30):
            t = n / 30
            x, y = round(k - 5 + lean * t**1.8), -round(high * math.sin(t * 1.75))
            if t < 0.5 or n % 4 == k % 4:
                spray.rect(
                    x, y, 2 if t < 0.75 else 1, 2 if t < 0.75 else 1, 'T' if t < 0.14 else 'c' if k % 3 == 0 else 'W'
                )
    add('sea/spray', spray)
    kelp = Art()
    for x, h in ((-6, 26), (0, 44), (6, 33)):
        for y in range(h):
            kelp.cols(x + round(2.4 * math.sin(y / 4.5 + x)), -y, 1, 'LHh' if 3 < y < h - 4 and y % 9 < 7 else 'H')
    add('sea/kelp', kelp)


seas()
details()
