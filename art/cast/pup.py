"""Pudding, the seal pup."""

import math
from collections.abc import Sequence
from typing import TypedDict, Unpack

from art.cast import props
from art.cast.paint import Point, Spot, add, lay, mix, smooth, snap, spin, tube
from art.pixels import Art, grid

PUP_HEAD = """
    ......44444......
    ....44WWWW443....
    ..44WWW44443433..
    .44WW44444444333.
    .4W4444444444323.
    44444444444444333
    44444444444444333
    44444444444444433
    44444444444444433
    44444444444444333
    .444444444444433.
    .444444444444333.
    ..3444444444333..
    ....334444333...."""
PUP_EYES = {
    'open': '..3.......3.. ............. 3KK3.....3KK3 KWKK.....KWKK KKKK.....KKKK 3KK3.....3KK3',
    'shut': '............. ..3.......3.. ............. ............. K..K.....K..K .KK.......KK.',
    'glad': '..3.......3.. ............. ............. .KK.......KK. K..K.....K..K .............',
    'sad': '...2.....2... .22.......22. .KK.......KK. KWKK.....KWKK KKWK.....KKWK BvB.......BvB',
}
PUP_MOUTHS = {
    'rest': '...kkk... .WWWkWWW. .W3W1W3W. .WW1W1WW. ..WWWWW..',
    'sing': '...kkk... .WWWkWWW. WWWMMMWWW WWWMMMWWW .WWMRMWW. ..WWMWW..',
    'smile': '...kkk... .WWWkWWW. .W3W1W3W. .WWMRMWW. ..WRPRW.. ....R....',
    'sad': '...kkk... .WWWkWWW. WWWW2WWWW WWW2W2WWW .WWWWWWW.',
}
# The near flipper has a nick in it, with a pink scar.
FLIPPERS = {
    'down': grid('...333. ..33332 .333322 333P322 33.322.', -4, -1),
    'back': grid('33333... 3333332. .223P322 ..22.22.', -1, -1),
    'front': grid('.....333 ..333333 333P3322 33.322..', -7, -1),
    'up': grid('43.33. 43P332 433332 .43332 ..3332 ..332.', -3, -5),
}
FAR_FLIPPER = grid('...222 .22221 222111')


class Carriage(TypedDict, total=False):
    """The keywords of `pup`."""

    tail: float
    up: int
    belly_up: bool
    arm: Spot


def pup_head(eyes: str = 'open', mouth: str = 'rest', up: int = 0) -> Art:
    """Its origin is its middle; `up` raises the muzzle."""
    art = grid(PUP_HEAD, -8, -7).put(grid(PUP_EYES[eyes], -7, -4 - up)).put(grid(PUP_MOUTHS[mouth], -5, 1 - up))
    return art.rect(4, 2 - up, 3, 1, 'P').rect(-8, 2 - up, 2, 1, 'P') if eyes != 'sad' else art


def whiskers(at: Spot, droop: int = 0) -> Art:
    return grid('..WW WW.. ..W. .W..' if droop else 'WWW. .... .WWW', at[0] - 11, at[1] + 3)


def pup_body(spine: Sequence[Point], belly_up: bool, tail: float) -> Art:
    """`tail` is the way that the hind flippers point, in degrees clockwise from straight back."""
    line = smooth(spine)
    art = tube(line, (5.8, 7.2, 7, 4.8, 1.6), '344' if belly_up else '233')
    for x, y in list(art.px):
        if (x, y + 3) not in art.px and not belly_up:
            art.dot(x, y, '3' if (x, y + 1) not in art.px else '4')
        elif (x, y - 1) not in art.px:
            art.dot(x, y, 'W' if belly_up else '4')
    for t, dy, spot in (
        (0.36, -4, '22 2.'),
        (0.46, -1, '22'),
        (0.52, -4, '.2 22'),
        (0.6, 0, '2'),
        (0.66, -2, '22'),
        (0.78, -1, '2'),
    ):
        x, y = snap(line[int(t * len(line))])
        art.onto(grid(spot, x, y + (-dy if belly_up else dy)))
    end = line[-1]
    fan = Art()
    for spread, ramp in ((-28, '223'), (30, '233')):
        lay(fan, tube([end, add(end, spin((5, 0), tail + spread))], (1.1, 1.7, 2), ramp), '1')
    return fan.put(art)


def meshed(part: Art) -> Art:
    return Art({(x, y): 'F' if (x + y) % 4 == 0 else 'g' if (x - y) % 4 == 0 else c for (x, y), c in part.px.items()})


def entangle(body: Art, spine: Sequence[Point]) -> None:
    """Wrap her middle in green net, with a float still on it."""
    middle = snap(mix(spine[1], spine[2], 0.4))
    body.put(meshed(Art({p: c for p, c in body.px.items() if math.dist(p, middle) < 8.5})))
    x, y = min((p for p in body.px if p[0] == middle[0] + 3), key=lambda p: p[1])
    lay(body, grid('.OX. OWXx XXXx .xx.', x - 1, y - 3), 'F')


def pup(
    spine: Sequence[Point],
    face: Spot,
    eyes: str = 'open',
    mouth: str = 'rest',
    flipper: str = 'down',
    *,
    tail: float = -40,
    up: int = 0,
    belly_up: bool = False,
    arm: Spot = (4, 3),
    netted: bool = False,
) -> Art:
    art = pup_body(spine, belly_up, tail)
    if netted:
        entangle(art, spine)
    if flipper == 'down':
        art = lay(FAR_FLIPPER.moved(*snap((spine[0][0] - 9, spine[0][1] + arm[1] + 1))), art, '1')
    lay(art, pup_head(eyes, mouth, up).moved(*face), '2', lambda x, y: y > face[1] + 1 and x > face[0] + 5)
    root = snap(add(spine[0], arm))
    return lay(
        art,
        (meshed(FLIPPERS[flipper]) if netted else FLIPPERS[flipper]).moved(*root),
        '1',
        lambda x, y: flipper != 'up' and y < root[1] - 1 and x >= root[0] - 1,
    )


def carried(step: int, netted: bool) -> Art:
    """Hugged under the flippers, with her tail swinging."""
    swing = (-1, 0, 1, 0)[step]
    return pup(
        [(1, -11), (0, -5), (0, 0), (swing - 2, 4)],
        (-1, -16 + step % 2),
        'glad' if step == 3 else 'open',
        'smile' if step > 1 else 'rest',
        'front',
        tail=150 - swing * 15,
        arm=(-3, 3),
        netted=netted,
    )


def pudding(netted: bool) -> dict[str, list[Art]]:
    def frame(
        spine: Sequence[Point],
        face: Spot,
        eyes: str = 'open',
        mouth: str = 'rest',
        flipper: str = 'down',
        **options: Unpack[Carriage],
    ) -> Art:
        art = pup(spine, face, eyes, mouth, flipper, netted=netted, **options).cropped(-40, -60, 80, 60)
        return art.outline().put(whiskers((face[0], face[1] - options.get('up', 0)), eyes == 'sad'))

    lying = [(-5, -7), (0, -6), (8, -5), (13, -8)]
    flat = [(-5, -5), (0, -6), (7, -5), (14, -5)]
    proud = [(-5, -10), (-3, -5), (7, -5), (13, -8)]
    # Upright in a flood, with her head above it.
    afloat = [(-1, -20), (0, -13), (2, -8), (7, -5)]
    waves = [(-1, 0, 2, 30), (0, 1, 0, 0), (1, 0, -2, -30), (0, -1, 0, 0)]
    actions = {
        'idle': [frame(lying, (-7, -13)), frame(lying, (-7, -13), 'shut', tail=-65)],
        'galumph': [
            frame([(-4, -7), (0, -10), (8, -9), (12, -5)], (-8, -11), 'open', 'rest', 'down', tail=0),
            frame([(-5, -12), (-1, -8), (6, -5), (13, -5)], (-8, -18), 'open', 'smile', 'back', tail=-10),
            frame(
                [(-6, -10), (0, -12), (7, -11), (14, -10)], (-10, -16), 'glad', 'smile', 'front', tail=-5, arm=(1, 5)
            ),
            frame([(-6, -5), (0, -5), (9, -6), (13, -13)], (-10, -9), 'shut', 'rest', 'back', tail=-65, arm=(6, 1)),
        ],
        'sleep': [
            frame(flat, (-8, -7), 'shut', 'rest', 'back', tail=-15, arm=(7, 1)).put(props.SNORE, -3, -22),
            frame([(-5, -5), (1, -8), (7, -5), (14, -5)], (-8, -7), 'shut', 'rest', 'back', tail=-35, arm=(7, 1)).put(
                props.SNORE, 0, -26
            ),
        ],
        'bark': [
            frame(proud, (-6, -16), 'open', 'smile', up=1, arm=(3, 6)),
            frame(proud, (-6, -19), 'glad', 'sing', up=2, tail=-65, arm=(3, 6)).put(props.QUAVER, -20, -32),
        ],
        'clap': [
            frame(proud, (-6, -18), 'glad', 'smile', 'up', up=1, tail=-65, arm=(-7, 2)),
            frame(proud, (-6, -17), 'glad', 'sing', 'front', up=1, arm=(-2, 4)),
        ],
        'eat': [
            frame(lying, (-7, -13), 'open', 'smile').put(Art(props.HERRING.px).outline(), -10, -7),
            frame(lying, (-7, -14), 'glad', 'rest', tail=-65).put(grid('.vB.. .vBb. vB.Bb').outline(), -10, -10),
        ],
        'swim': [
            frame(
                [(-6, -9 + a), (0, -9 + b), (7, -9 - a), (14, -9 + c)],
                (-11, -11 + a),
                'open',
                'rest',
                'back' if c >= 0 else 'front',
                tail=t,
                arm=(6, 3 + abs(b) * 2),
            )
            for a, b, c, t in waves
        ],
        'bob': [frame(afloat, (-2, -26 - lift), flipper='front', tail=-20 * lift, arm=(-3, 4)) for lift in (0, 1)],
        'bob_sad': [frame(afloat, (-2, -24), 'sad', 'sad', 'front', tail=10, arm=(-3, 4))],
        'bob_call': [
            frame(afloat, (-2, -28), 'shut', 'sing', 'front', up=2, arm=(-3, 4)).put(props.QUAVER, -17, -40 - lift)
            for lift in (0, 2)
        ],
        'bob_glad': [
            frame(afloat, (-2, -29), 'glad', 'smile', 'up', up=1, arm=(-9, 0)),
            frame(afloat, (-2, -27), 'glad', 'sing', 'front', up=1, arm=(-5, 1)),
        ],
        'peek': [
            lay(pup_head().moved(0, -8), grid('.333.........332. 33222.......32P22 32221.......32.21', -9, -3), '1')
            .outline()
            .put(whiskers((0, -8)))
        ],
        'sad': [frame(flat, (-8, -7), 'sad', 'sad', 'back', tail=5, arm=(7, 1))],
        'roll': [
            frame(
                [(-5, -7), (1, -5), (10, -5), (14, -8 - i)],
                (-9, -9 - i),
                'glad',
                'smile',
                'up',
                belly_up=True,
                tail=-35 - 25 * i,
                arm=(8 + i, -4 - i),
            ).put(props.HEART, -4, -25 - 2 * i)
            for i in (0, 1)
        ],
    }
    return actions | {'walk': actions['galumph']}
