"""The last picture of the week: two seals going home along the path of the moon."""

import math
from collections.abc import Callable
from random import Random

from art.cast.paint import Point, snap, spin, tube
from art.cast.pup import pup
from art.kit.pieces import add
from art.pixels import Art, grid

LEAP_FRAMES = 14


def moon() -> Art:
    """Anchored at its middle, in a ruled halo."""
    halo = Art().oval(-50, -50, 100, 100, 'b')
    art = Art({(x, y): c for (x, y), c in halo.px.items() if y % 2 or math.hypot(x, y) < 43})
    disc = Art().oval(-36, -36, 72, 72, '6').onto(Art().oval(-39, -39, 72, 72, 'w').oval(-38, -38, 62, 62, 'W'))
    for x, y, w, h in ((-20, -19, 15, 11), (2, -25, 10, 8), (9, -8, 17, 13), (-13, 6, 9, 7), (3, 16, 12, 8)):
        disc.onto(
            Art().oval(x, y, w, h, 'w').oval(x + 1, y + 1, w - 1, h - 1, '6').oval(x + 2, y + 2, w - 2, h - 2, 'w')
        )
    return art.put(disc)


def moon_path(frame: int) -> Art:
    """Anchored on the horizon, under the moon."""
    art, rng = Art().rect(-26, 0, 52, 1, 'w'), Random(frame)
    for y in range(2, 80, 2):
        half = 22 + y // 2
        for _ in range(4):
            x = round(rng.triangular(-half, half))
            w = rng.randint(2, 6 + y // 6)
            art.rect(x - w // 2, y, w, 1, 'W' if abs(x) < half / 4 else 'c' if abs(x) < half / 2 else 't')
    return art


def skerry(frame: int) -> Art:
    """The school from the sea, with every window lit and lanterns waving on the quay. Anchored on the water line."""
    art = Art().poly([(-60, 0), (-60, -22), (-10, -20), (22, -16), (34, -8), (46, -6), (52, 0)], 'K')
    art.rect(-60, -46, 52, 28, 'K').poly([(-60, -46), (-42, -55), (-22, -46)], 'K').rect(-32, -60, 4, 12, 'K')
    art.lathe(4, [(-78, 8), (-16, 13)], 'KKKk').rect(-8, -80, 24, 2, 'K').rect(-2, -90, 12, 10, 'K')
    art.poly([(-4, -90), (4, -97), (11, -90)], 'K').rect(0, -88, 8, 6, '1').rect(3, -88, 1, 6, 'K').rect(
        14, -10, 40, 3, 'K'
    )
    art.px.update({(x, y): '2' for x, y in art.px if (x + 1, y) not in art.px or (x, y - 1) not in art.px})
    for x, y in [(x, y) for x in range(-56, -10, 9) for y in (-40, -30)] + [(3, -70), (0, -56), (6, -56), (3, -42)]:
        art.rect(x, y, 3, 4, 'Y').rect(x, y, 2, 2, 'y')
    art.rect(1, -26, 7, 10, 'O').rect(2, -27, 5, 10, 'Y')
    for n, (x, tall) in enumerate(((26, 9), (32, 7), (38, 8), (44, 6))):
        art.rect(x, -10 - tall, 3, tall, 'K').rect(x + 2, -10 - tall, 1, 2, 'O')
        art.rect(x + 3 + (n + frame) % 2, -13 - tall + (n + frame) % 2, 2, 2, 'y')
    wren = grid('kk.kk .kkk. .kok. .ttt. .ttt. .r.v.', 48, -16)
    return art.put(wren).line(52, -13, 54 + frame, -18 + frame, 't').rect(-60, 0, 118, 1, 'T')


def bent(length: int, pitch: float) -> list[Point]:
    """An arched spine from the head to the tail, facing left and pitched up by so many degrees."""
    return [spin((length * t, length * t * t * 0.6), pitch) for t in (-0.5, -0.17, 0.17, 0.5)]


def daughter(pitch: float) -> Art:
    spine = bent(20, pitch)
    art = pup(spine, snap(spin((-14, -1), pitch)), 'glad', 'smile', 'back', tail=pitch + 25, arm=(6, 3))
    return art.swapped('1234', '2345').outline('K')


def mother(pitch: float) -> Art:
    spine = bent(46, pitch)
    art = tube(spine, (7.5, 10.5, 10, 6, 2), '234')
    for offset in ((-10, -5), (-3, -7), (2, -3), (8, -4), (13, 1), (-4, -1)):
        art.onto(grid('22. .22', *snap(spin(offset, pitch))))
    for start, end, radii in (
        ((23, 7), (31, 6), (1.5, 2, 3)),
        ((23, 7), (29, 15), (1.5, 2, 3)),
        ((-10, 7), (-1, 15), (3, 3, 1.5)),
        ((-26, 8), (-32, 10), (5, 4, 3.2)),
    ):
        art.put(tube([spin(start, pitch), spin(end, pitch)], radii, '345' if start[0] < -20 else '233'))
    art.put(grid('WK KK', *snap(spin((-26, 5), pitch)))).put(grid('KK KK', *snap(spin((-34, 9), pitch))))
    return art.outline('K')


def splash(age: int) -> Art:
    """Drops that rise and fall over a widening ring."""
    art = Art().rect(-8 - 3 * age, 0, 16 + 6 * age, 1, 'W' if age < 3 else 'T')
    for lean in (-3, -2, -1, 1, 2, 3):
        height = round((7 - abs(lean)) * 2.4 * math.sin((age + 1) * math.pi / 6))
        art.rect(lean * (3 + age), -height, 2 - (age > 2), 2, 'W' if lean % 2 else 'c')
    return art


def leap(seal: Callable[[float], Art], height: int, frame: int) -> Art:
    """One frame of a leap to the right, anchored on the water line. The seal starts and ends under it."""
    t = (frame + 0.5) / LEAP_FRAMES
    rise = (height + 16) * 4 * t * (1 - t) - 16
    art = seal(55 * (1 - 2 * t)).flipped().moved(round(44 * (t - 0.5)), -round(rise)).cropped(-99, -99, 198, 99)
    if frame < 5:
        art.put(splash(frame), -20, 0)
    if frame >= LEAP_FRAMES - 3:
        art.put(splash(frame - LEAP_FRAMES + 3), 24, 0)
    return art


def voyage() -> None:
    add('voyage/moon', moon())
    for frame in range(3):
        add(f'voyage/path-{frame}', moon_path(frame))
    for frame in range(2):
        add(f'voyage/skerry-{frame}', skerry(frame))
        add(f'voyage/dived-{frame}', splash(3 + frame).moved(22 - 2 * frame, 0))
    add('voyage/under', Art().dot(0, 0, ','))
    for frame in range(LEAP_FRAMES):
        add(f'voyage/pup-{frame}', leap(daughter, 52, frame))
        add(f'voyage/mother-{frame}', leap(mother, 26, frame))


voyage()
