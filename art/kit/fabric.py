"""What buildings are made of: walls, vaults, floors, stairs, doors and windows. y = 0 is the foot line."""

import math
from collections.abc import Iterator
from random import Random

from art.kit.pieces import add, edged, use
from art.palette import BRASS, IRON, PALE, TAR, VERDIGRIS, WOOD
from art.pixels import Art, grid

SPAN, HEIGHT, LINTEL = 128, 96, -62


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


def haunch(w: int, h: int) -> Art:
    """The left half of a vault, cut through. Anchored at the top corner of the room."""
    art = Art()
    for y in range(-6, h + 14):
        for x in range(-6, w):

            def reach(grow: float) -> float:
                return math.hypot((w - x - 0.5) / (w + grow), max(0, h - y - 0.5) / (h + grow))

            joint = abs(math.atan2((h - y) / h, (w - x) / w) * (w + h) / 2 % 9 - 4.5) < 0.5
            if y >= h and x < 0 or reach(-7) < 1:
                continue
            if reach(0) < 1:
                art.dot(x, y, '^' if joint and y < h and reach(-1) > 1 else '_' if y < h else '.')
            elif reach(6) < 1:
                art.dot(x, y, 'k' if joint else '3' if reach(1) < 1 else '2')
            elif x >= 0 and y >= 0:
                art.dot(x, y, 'k' if reach(7) < 1 or y % 8 == 7 or (x + y // 8 * 7) % 15 == 0 else '1')
    return art.bevel(-6, h - 4, 9, 4, '134')


def vaults() -> None:
    add('vault/haunch', haunch(64, 34))
    add(
        'vault/crown',
        Art().rows(0, -6, 16, '222223').rect(3, -6, 1, 6, 'k').rect(11, -6, 1, 6, 'k').rect(0, 0, 16, 4, '_'),
    )
    pier = Art()
    for y in range(LINTEL, -4, 10):
        pier.cyl(-7, y, 14, 10, 'deE7').rect(-7, y + 9, 14, 1, 'e')
    add('vault/pier', pier.bevel(-10, LINTEL, 20, 5, 'dE7').bevel(-10, -8, 20, 6, 'dE7').shadow(4, 0))
    # A blind arch drawn only in washes, so that it suits any wall.
    arch = Art()
    for y in range(-84, -4):
        for x in range(-42, 42):
            r, turn = math.hypot(x + 0.5, min(0, y + 42)), math.atan2(min(0, y + 42), x + 0.5)
            if 35 <= r < 42:
                arch.dot(x, y, '_' if (turn * 38 % 9.2 < 1 if y < -42 else y % 9 == 0) else ':' if r > 41 else '*')
            elif r < 35:
                arch.dot(x, y, '_' if math.hypot(x - 4, min(0, y + 38)) > 35 else ':')
    add('vault/blind-arch', arch)
    knee = Art().rect(0, 0, 30, 30, 'o').oval(4, 4, 56, 56, '.')
    knee.onto(Art().ring(3, 3, 58, 58, 2, 'p')).dot(3, 3, 'm').dot(14, 2, 'm').dot(2, 14, 'm')
    add('beam/knee', edged(knee).shadow(2, 3))
    add('beam/post', Art().cols(-3, -HEIGHT, HEIGHT - 4, 'npoon__').dot(-1, -70, 'm').dot(-1, -30, 'm'))
    add(
        'beam/joist',
        Art()
        .rows(0, 0, 24, 'n_,')
        .put(edged(Art().bevel(9, 0, 6, 5, WOOD)).cropped(0, 0, 24, 9))
        .rect(10, 6, 8, 1, '_'),
    )


def floors() -> None:
    flags = Art().rows(0, -4, 32, 'eE776').rows(0, 1, 32, 'edk')
    for x in (6, 22):
        flags.line(x + 3, -3, x, 0, 'e').rect(x, 1, 1, 2, 'k')
    add('floor/flags', flags)
    add('floor/wet', flags.swapped('eE76d', '23451').rect(11, -2, 7, 1, 'u').rect(13, -1, 7, 1, 'c'))
    deck = (
        Art()
        .rows(0, -4, 32, 'opqpS')
        .rows(0, 1, 32, 'pom')
        .line(12, -3, 9, 0, 'o')
        .rect(9, 1, 1, 2, 'n')
        .rect(20, -2, 7, 1, 'p')
    )
    add('floor/boards', deck)
    add(
        'floor/timber',
        Art()
        .rows(0, 3, 32, 'mmnnnnnnnnnmm')
        .rect(3, 8, 14, 1, 'm')
        .rect(20, 11, 9, 1, 'm')
        .rect(22, 6, 7, 1, 'o')
        .put(deck),
    )
    add('floor/iron', Art().rows(0, -4, 16, 'fvvVJvfF').dot(4, 1, 'J').dot(12, 1, 'J'))


def ways() -> None:
    """A step is two treads in one tile; its anchor is its bottom left corner."""
    step = Art()
    for i in (0, 8):
        step.rect(i, -8 - i, 16 - i, 8 + i, '6').rect(i, -8 - i, 1, 8, 'd').rect(i + 1, -5 - i, 15 - i, 1, '7').rows(
            i - 1, -8 - i, 10, '432'
        )
    add('stair/stone', step.rect(5, -1, 8, 1, '7'))
    under = Art().rect(0, -32, 64, 32, '7')
    for x, y, w, rng in courses(64, -32, 0, 8, 3, (14, 16, 20)):
        under.put(block(x, y, w, 8, rng.choice(('766', '666', '66w', '776')), rng))
    add('stair/under', under.wrapped(64))
    alcove = Art().oval(-21, -46, 42, 42, 'E').rect(-21, -25, 42, 22, 'E')
    for k in range(1, 8):
        alcove.onto(
            Art().line(0, -25, round(22 * math.cos(k * math.pi / 8)), -25 - round(22 * math.sin(k * math.pi / 8)), 'e')
        )
    add(
        'stair/alcove',
        alcove.oval(-16, -41, 32, 32, '1')
        .rect(-16, -25, 32, 22, '1')
        .oval(-11, -37, 27, 28, '2')
        .rect(-11, -23, 27, 20, '2')
        .rows(-11, -7, 27, '3333'),
    )
    add('stair/end', Art().cols(-4, 0, 16, '777d____'))
    iron = Art()
    for x in range(16):
        iron.rows(x, -4 - x, 1, 'FVvvvfF')
    for i in (0, 8):
        iron.rect(i + 1, -6 - i, 5, 3, 'f').rows(i - 2, -8 - i, 11, 'Sqn').dot(i + 4, -5 - i, 'J')
    add('stair/iron', iron)
    add(
        'stair/rail',
        Art().cols(3, -29, 21, 'vF').line(0, -25, 15, -40, 'n').line(0, -26, 15, -41, 'p').line(0, -27, 15, -42, 'q'),
    )
    add('stair/newel', edged(Art().cyl(-1, -27, 3, 27, 'fvV').ball(-2, -31, 5, 5, 'pqS')))
    add('ladder', Art().rows(-6, 3, 12, 'qn').rows(-6, 11, 12, 'qn').cols(-9, 0, 16, 'nqpn').cols(5, 0, 16, 'nqpn'))
    add(
        'bridge/deck',
        Art().rows(0, 2, 16, 'n').bevel(0, -1, 7, 3, PALE).bevel(8, -1, 7, 3, 'oqS').dot(3, 3, 'S').dot(11, 3, 'S'),
    )
    add(
        'bridge/ropes',
        Art()
        .sag(0, -24, 15, -24, 0, 'Sq')
        .sag(0, -23, 15, -23, 0, 'no')
        .line(0, -22, 7, -2, 'o')
        .line(15, -22, 8, -2, 'p'),
    )
    add('bridge/post', edged(Art().cyl(-3, -34, 6, 34, WOOD).rows(-4, -27, 8, 'SpSpS').ball(-3, -38, 6, 6, 'pqS')))
    rail = (
        Art()
        .rows(0, -24, 16, 'Vf')
        .rows(0, -6, 16, 'f')
        .cols(0, -24, 22, 'vf')
        .ring(4, -19, 10, 10, 1, 'f')
        .rect(8, -22, 1, 3, 'f')
        .rect(8, -9, 1, 3, 'f')
    )
    add('rail/iron', rail)


def leaf(ramp: str) -> Art:
    art = Art().planks(0, -59, 22, 56, ramp).rect(0, -59, 22, 1, ramp[2])
    for y in (-51, -14):
        art.rows(0, y, 16, '21').dot(3, y, '4').dot(12, y, '4')
    return art.ball(6, -45, 11, 11, BRASS).oval(8, -43, 7, 7, 'b').dot(10, -41, 'a').rect(18, -29, 2, 3, 'Y')


def doors() -> None:
    jamb = Art()
    for n, y in enumerate(range(LINTEL, -4, 10)):
        jamb.bevel(-10 - n % 2 * 3, y, 20 + n % 2 * 6, 10, 'eE7')
    add(
        'door/jamb-stone',
        jamb.cropped(-16, LINTEL, 32, 58).rows(-10, LINTEL, 20, 'dde').bevel(-10, LINTEL - 4, 20, 4, '123'),
    )
    add(
        'door/jamb-timber',
        Art().planks(-8, LINTEL, 16, 58, 'opq', 8).rows(-8, LINTEL, 16, 'nno').bevel(-10, LINTEL - 4, 20, 4, TAR),
    )
    add('door/open', edged(leaf('fvV')).shadow(2, 0).moved(7, 0))
    add(
        'door/shut',
        edged(
            Art()
            .cols(-6, -60, 58, 'JVfVvfvvfvff')
            .rows(-6, -52, 12, '21')
            .rows(-6, -14, 12, '21')
            .ball(-3, -46, 7, 11, BRASS)
            .oval(-2, -44, 4, 7, 'b')
            .rect(-8, -29, 3, 2, 'Y')
            .rect(5, -29, 3, 2, 'Y')
        ),
    )
    add('hatch/shut', edged(Art().planks(-12, -3, 24, 4, PALE, 6).rect(6, -5, 4, 2, '3')))
    add(
        'hatch/open',
        Art()
        .rect(-12, -3, 24, 19, 'm')
        .cols(-13, -3, 19, 'qo')
        .cols(11, -3, 19, 'pn')
        .put(edged(Art().planks(-11, -22, 22, 18, PALE, 6).rows(-11, -14, 22, 'o'))),
    )
    for name, lift in (('shut', 0), ('open', 20)):
        art = (
            Art()
            .rect(-13, -26, 26, 26, 'K')
            .rows(-13, -5, 26, 'bBtBb')
            .planks(-13, -26 - lift, 26, 26, WOOD)
            .rows(-13, -15 - lift, 26, '31')
        )
        art.cols(-17, -50, 50, '3221').cols(13, -50, 50, '3221').bevel(-18, -52, 36, 4, '123').cols(
            -1, -60, 34 - lift, '42'
        )
        use(
            f'sluice-{name}',
            art.ring(-8, -68, 16, 16, 2, 'R')
            .rect(-6, -61, 12, 2, 'r')
            .rect(-1, -66, 2, 12, 'r')
            .rect(-1, -61, 2, 2, 'Y'),
        )
    for name, lift in (('shut', 0), ('open', 52)):
        gate = Art()
        for x in range(-18, 18, 8):
            gate.cols(x, -82, 70, 'VvF').put(grid('Vvf .v. .f.'), x, -12)
        for y in range(-74, -14, 14):
            gate.rows(-20, y, 40, 'VfF')
            for x in range(-17, 18, 8):
                gate.dot(x, y + 1, 'Y')
        frame = (
            Art()
            .rect(-24, -HEIGHT, 48, 36, '1')
            .ring(-27, -93, 54, 64, 7, '7')
            .oval(-20, -86, 40, 50, '.')
            .cropped(-27, -HEIGHT, 54, 36)
        )
        for k in range(1, 9):
            frame.onto(
                Art().line(
                    0, -61, round(34 * math.cos(k * math.pi / 9)), -61 - round(36 * math.sin(k * math.pi / 9)), 'e'
                ),
                only='7',
            )
        for x in (-27, 20):
            for y in range(-62, -2, 10):
                frame.bevel(x, y, 7, 10, 'e76')
        add(f'sea-gate/{name}', gate.moved(0, -lift).cropped(-20, -86, 40, 90).put(frame).bevel(-27, -9, 54, 9, 'e76'))


def view(w: int, h: int) -> Art:
    art = (
        Art()
        .rect(0, 0, w, h, 'A')
        .rows(0, h // 5, w, 'aAaa' + 'a' * h)
        .rows(0, h * 6 // 10 - 3, w, 'cacBBttBt' + 't' * h)
    )
    art.rect(w // 5, h // 4, 6, 2, 'W').rect(w // 5 + 2, h // 4 - 1, 3, 1, 'W')
    return art.rect(w // 2, h * 6 // 10 + 3, 4, 1, 'T').rect(w // 4, h * 6 // 10 + 6, 5, 1, 'T')


def window(name: str, art: Art) -> None:
    add(f'window/{name}', art)
    add(f'window/{name}-night', art.swapped('AacBtTW', 'bCCNb44'))


def windows() -> None:
    port = (
        Art()
        .ball(-13, -13, 26, 26, 'gOOYy')
        .oval(-10, -10, 20, 20, 'g')
        .put(Art().oval(-9, -9, 18, 18, 'A').onto(view(18, 18), -9, -9))
    )
    for k in range(8):
        port.dot(
            round(11.2 * math.cos(k * math.pi / 4 + 0.4) - 0.5),
            round(11.2 * math.sin(k * math.pi / 4 + 0.4) - 0.5),
            'n',
        )
    window('porthole', edged(port.swapped('Yy', 'qS').swapped('Og', 'po')).shadow(2, 2).moved(0, -62))
    splay = (
        Art()
        .oval(-23, -76, 46, 26, '_')
        .rect(-23, -63, 46, 27, '_')
        .poly([(22, -66), (22, -37), (13, -43), (13, -66)], '*')
    )
    splay.poly([(-23, -37), (-14, -43), (13, -43), (22, -37)], 'w').rows(-25, -36, 50, '6e_')
    glass = edged(Art().oval(-13, -70, 26, 14, 'A').rect(-13, -63, 26, 19, 'A').onto(view(26, 26), -13, -70))
    window('gun-port', splay.put(glass).cols(-5, -69, 25, 'f').cols(4, -69, 25, 'f'))
    tall = Art().oval(-12, -82, 24, 24, 'v').rect(-12, -70, 24, 34, 'v')
    tall.put(Art().oval(-10, -80, 20, 20, 'A').rect(-10, -70, 20, 32, 'A').onto(view(20, 42), -10, -80)).cols(
        -1, -80, 42, 'Vf'
    ).rows(-10, -67, 20, 'Vf')
    window('tower', edged(tall.bevel(-15, -37, 30, 3, 'e6w')).shadow(2, 2))
    shaft = Art()
    for y in range(52):
        shaft.rect(-10 + y * 2 // 3, y - 52, 22 + y // 4, 1, '*' if y < 34 or y % 2 else '.')
    add('shade/sunbeam', shaft)


def outsides() -> None:
    """West-facing; mirror them for the east. Anchored at the inner face of the wall."""
    for name, ramp in (('white', '7wWw6'), ('coral', 'rRPRr')):
        art = Art()
        for y in range(-112, 0):
            x = -44 - y // 7
            lip = 18 + (y + 112) // 14 + (y // 8 * 5) % 3 * 2
            art.cols(x, y, 1, 'k' + ramp[0] + ramp[1] * 2 + ramp[2] * 5 + ramp[3] * (lip - 10) + ramp[4] + 'K')
            art.cols(
                x + lip + 1,
                y,
                1,
                ''.join('k' if y % 8 == 7 or (i + y // 8 * 5) % 13 == 0 else '1' for i in range(x + lip + 1, -1)) + '2',
            )
            if y % 8 == 7:
                art.rect(x + 4 + y // 8 % 2 * 4, y, 6, 1, ramp[4])
        add(f'tower/side-{name}', art.rows(-30, -112, 22, ramp[2] + ramp[4]))
    for name, ramps in (('batter', ('eE7', 'E76', 'eEE')), ('batter-wet', ('234', '334', 'fvV', '233'))):
        art, rng = Art(), Random(4)
        for y in range(-112, 0, 8):
            x = -18 - (y + 112) // 7
            art.rect(x, y, -x, 8, ramps[0][0]).put(block(x, y, 11 + y // 8 % 2 * 5, 8, rng.choice(ramps), rng))
            art.put(block(x + 11 + y // 8 % 2 * 5, y, 24, 8, rng.choice(ramps), rng)).rect(x - 1, y, 1, 8, 'k')
        add(f'fort/{name}', art.cropped(-40, -112, 40, 112).cols(-1, -112, 112, 'K'))
    parapet = Art().rect(0, -26, 48, 22, 'e')
    for x, y, w, rng in courses(48, -26, -4, 8, 2, (12, 16)):
        parapet.put(block(x, y, w, 8, rng.choice(('E76', 'eE7')), rng))
    parapet = parapet.wrapped(48).cropped(0, -26, 48, 22).rect(32, -26, 16, 10, '.')
    add(
        'fort/parapet',
        parapet.rows(0, -29, 32, 'dW6e').rows(32, -17, 16, 'dWe').cols(0, -28, 12, 'd').cols(31, -28, 12, 'd'),
    )
    turret = (
        Art()
        .lathe(0, [(-44, 12), (-6, 12), (16, 2)], 'eE76')
        .lathe(0, [(-68, 1), (-58, 6), (-44, 16)], VERDIGRIS)
        .ball(-2, -72, 4, 4, 'opq')
    )
    for y in (-36, -27, -18, 0, 6):
        turret.onto(Art().rect(-12, y, 24, 1, 'e').rect(y % 7 - 3, y - 5, 1, 5, 'e'))
    add('fort/turret', edged(turret.cyl(-14, -9, 28, 3, 'e76w').rect(-7, -34, 3, 12, 'k').cyl(-12, -44, 24, 2, 'de')))
    lap = Art()
    for y in range(0, 16, 8):
        lap.poly([(-3, y), (0, y), (0, y + 7), (-6, y + 7)], 'n').line(-3, y, -6, y + 6, 'o').rect(-6, y + 7, 7, 1, 'K')
    add('fort/tarred-side', lap)
    add('fort/bracket', edged(Art().poly([(-16, 0), (-11, 0), (0, 18), (0, 24)], 'o').line(-16, 0, 0, 24, 'p')))
    eave = Art().poly([(-16, 13), (-4, 0), (4, 0), (4, 13)], 'v')
    for x in range(-19, 4, 6):
        eave.onto(Art().line(x, 13, x + 14, -4, 'V'))
    add('fort/eave', edged(eave.rows(-17, 13, 22, 'Vf')))
    fence = Art().rows(0, -22, 32, 'Spn').sag(0, -15, 31, -15, 4, 'Sp').cols(0, -25, 22, 'qon')
    add('rail/timber', fence)
    corbel = Art()
    for n in range(4):
        corbel.bevel(-24 + n * 6, 4 + n * 5, 30 - n * 6, 5, '7wW')
    add('tower/corbel', edged(corbel))
    glazing = (
        Art()
        .rect(0, -HEIGHT, 32, 70, '*')
        .line(6, -44, 12, -58, 'c')
        .line(7, -40, 11, -50, 'c')
        .line(0, -96, 31, -27, 'f')
        .line(31, -96, 0, -27, 'v')
        .cols(0, -HEIGHT, 72, 'Vf')
    )
    add(
        'tower/glazing',
        glazing.planks(0, -26, 32, 22, 'fvV', 16)
        .rows(0, -28, 32, 'JvF')
        .rect(5, -17, 6, 1, 'F')
        .rect(21, -17, 6, 1, 'F'),
    )
    dome = Art()
    for y in range(-54, 0):
        r = round(84 * math.sqrt(1 - (y / 55) ** 2) * (1 + y / 220))
        dome.cyl(-r, y - 5, 2 * r, 1, 'FfvvVJ')
        for k in (-0.87, -0.62, -0.22, 0.22, 0.62, 0.87):
            dome.dot(round(r * k), y - 5, 'F' if k > 0.5 else 'f').dot(round(r * k) + 1, y - 5, 'J' if k < 0 else 'v')
    dome.cyl(-92, -6, 184, 3, 'fvVJ').cyl(-88, -3, 176, 4, 'Ffv').lathe(
        0, [(-72, 3), (-66, 5), (-62, 12), (-57, 14)], VERDIGRIS
    ).ball(-7, -84, 14, 14, BRASS)
    fish = grid('YY.....YYYYYY... .YY..YYYYYYYYYY. ..YYYYYYYYYYYnYY .OO..OOOOOOOOOO. OO.....OOOOOO...', -8, -104)
    add('tower/dome', edged(dome.put(fish)).rect(0, -98, 1, 14, 'k').rect(-5, -92, 11, 1, 'k'))
    add('pipe/across', Art().drum(0, -2, 32, 4, 'fvV').rect(0, 2, 32, 2, ':').cols(14, -3, 6, 'VvF'))
    add('pipe/down', Art().cyl(-2, 0, 4, 32, 'fvV').rect(2, 0, 2, 32, ':').rows(-3, 14, 6, 'VvF'))
    add('pipe/joint', edged(Art().ball(-3, -3, 6, 6, 'fvV')))
    add(
        'shaft',
        Art()
        .cols(-9, 0, 32, 'nqppoqppppoqpppon__')
        .rect(-3, 8, 6, 14, 'm')
        .rect(-1, 8, 1, 14, 'S')
        .checks(-1, 8, 1, 14, 'p')
        .rows(-8, 30, 15, 'on'),
    )
    add('quay/pile', Art().cyl(-4, 0, 8, 32, TAR).rows(-4, 14, 8, IRON[2] + IRON[0]))


for _draw in (walls, vaults, floors, ways, doors, windows, outsides):
    _draw()
