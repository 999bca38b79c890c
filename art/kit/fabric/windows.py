"""Windows, by day and by night."""

import math

from art.kit.pieces import add, edged
from art.pixels import Art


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


windows()
