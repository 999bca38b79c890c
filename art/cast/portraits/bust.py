"""What portraits are drawn with."""

import math

from art.cast.paint import DARKER, Point, Spot, blob, lay, shaded, smooth, snap, tube
from art.pixels import Art, grid

SIZE = 48
# Far eye and near eye. '%#' is the iris and '=' the lid.
EYES = {
    'wide': (
        '..KKK. KKKKKK .KWWKW .KWWKW .KKKKW .K##KW ..KKW.',
        '..KKKK.K .KKKKKKK .KWWKKW. .KWWKKWW .KKKKKWW .K###KWW ..KKKW..',
    ),
    'warm': ('..KKK. KKKKKK .%WK%W .%KK%W ..##W.', '..KKKK.. .KKKKKKK W%WKK%WK W%KKK%W. .W###WW.'),
    'calm': ('..===. KKKKKK .%WK%W .%KK%W ..##W.', '..====.. .KKKKKKK W%WKK%WW W%KKK%W. .W###WW.'),
    'sharp': ('K..... .KKKKK .WWK%W .W%K%W ..W#W.', '.......K .KKKKKKK KWWK%%WW .W%KK%W. ..W##W..'),
    'weary': ('..===. .===== .KKKKK .WKKWW ..WWW.', '..====.. .======. KKKKKKK. WWKKWWW. .WWWWW..'),
}


def points(text: str) -> list[Point]:
    """'1,2 3,4!' as points; '!' keeps a corner sharp."""
    out: list[Point] = []
    for word in text.split():
        x, y = word.rstrip('!').split(',')
        out += [(float(x), float(y))] * (2 if word.endswith('!') else 1)
    return out


def curve(text: str, colour: str) -> Art:
    """A line one pixel thick, without doubled corners."""
    trail = list(Art().path([snap(p) for p in smooth(points(text))], colour).px)
    kept = trail[:1]
    for here, after in zip(trail[1:], trail[2:]):
        if max(abs(after[0] - kept[-1][0]), abs(after[1] - kept[-1][1])) > 1:
            kept.append(here)
    return Art(dict.fromkeys(kept + trail[-1:], colour))


# For each mood: the far brow and the near one, each with its place beside the eye's corner.
BROWS = {
    'cross': (('##.... .####. ...###', 0, -2), ('.....### ..#####. ####....', -1, -2)),
    'puzzled': (('.##### ##....', 0, -2), ('..####.. .##..##. #......#', 0, -5)),
    'glad': (('.###. #....', 1, -3), ('.####. .....#', 1, -4)),
}
SMILING_EYES = ('.KKK. KK.KK K...K', '..KKK.. .KKKKK. KK...KK')
LIPS = {
    'cross': '..#####.. .#WWWWW#. #WWWWWWW# #########',
    'puzzled': '......... ..##..... .#..#..#. .....##..',
    'glad': '#.......# ######### #WWWWWWW# .#MMMMM#. .#MRRRM#. ..#####..',
}


class Bust(Art):
    def __init__(self, mood: str = 'calm') -> None:
        super().__init__()
        self.mood = mood

    def calm(self) -> 'Bust':
        """What is drawn on this shows only on a calm face."""
        return self if self.mood == 'calm' else Bust()

    def awake(self) -> 'Bust':
        """What is drawn on this shows unless his eyes are screwed up with joy."""
        return Bust() if self.mood == 'glad' else self

    def gaze(self, far: Spot, near: Spot, brow: str) -> 'Bust':
        """The brows of his mood, over eyes that have their corners at `far` and `near`."""
        for (rows, dx, dy), (x, y), smiling in zip(BROWS.get(self.mood, ()), (far, near), SMILING_EYES):
            self.stamp(rows.replace('#', brow), x + dx, y + dy)
            if self.mood == 'glad':
                self.stamp(smiling, x + 1, y + 1)
        return self

    def lips(self, x: int, y: int, colour: str) -> 'Bust':
        return self.stamp(LIPS.get(self.mood, '').replace('#', colour), x, y)

    def shape(self, text: str, ramp: str, line: str | None = None, depth: Spot = (3, 2)) -> 'Bust':
        lay(self, shaded(blob(points(text)), ramp, depth), line)
        return self

    def patch(self, text: str, colour: str, only: str | None = None) -> 'Bust':
        return self.onto(blob(points(text), colour), only=only)

    def lines(self, colour: str, *texts: str) -> 'Bust':
        for text in texts:
            self.onto(curve(text, colour))
        return self

    def stamp(self, rows: str, x: int, y: int) -> 'Bust':
        return self.put(grid(rows, x, y))

    def neck(self, skin: str, x: int = 19, w: int = 10) -> 'Bust':
        return self.rect(x, 34, w, 10, skin[0])

    def ear(self, x: int, y: int, skin: str) -> 'Bust':
        self.put(grid('.--. --=- -=-- -=-= ---= .==.', x, y).swapped('=-', skin[:2]))
        return self

    def eyes(self, far: Spot, near: Spot, style: str, iris: str, lid: str = '.') -> 'Bust':
        """`iris` is two colours, upper and lower."""
        for rows, at in zip(EYES[style], (far, near)):
            self.awake().put(grid(rows, *at).swapped('%#=', iris + lid))
        return self

    def blush(self, colour: str, *spots: Spot) -> 'Bust':
        for x, y in spots:
            self.onto(Art().oval(x, y, 5, 3, colour))
        return self

    def gansey(self, ramp: str, yarn: str) -> 'Bust':
        self.shape('6,52 9,42 24,39 39,42 43,52', ramp)
        for x in range(SIZE):
            self.onto(Art().dot(x, 45 + (0, 1, 2, 1)[x % 4], yarn), only=ramp)
        collar = shaded(blob(points('16,38 32,38 32,44 16,45')), ramp)
        for x in range(17, 33, 2):
            collar.onto(Art().rect(x, 38, 1, 8, ramp[0]))
        lay(self, collar, ramp[0])
        return self

    def braid(self, text: str, ramp: str, radius: float = 3) -> 'Bust':
        line = smooth(points(text), rounds=4)
        last, side = (99.0, 99.0), 1
        for p in reversed(line):
            if math.dist(p, last) >= 2.6:
                last, side = p, -side
                lay(
                    self,
                    tube([(p[0] + side * 1.6, p[1] - 1), (p[0], p[1] + 1)], (radius - 0.5, radius - 1), ramp),
                    DARKER[ramp[0]],
                )
        return self


def fluff(x: int, y: int, r: float, ramp: str) -> Art:
    """A ball of tight curls."""
    art = Art()
    for k in range(11):
        a = k * math.tau / 11
        art.oval(round(x + math.cos(a) * (r - 2.5)) - 2, round(y + math.sin(a) * (r - 2.5)) - 2, 5, 5, 'K')
    art = shaded(art.oval(x - int(r) + 2, y - int(r) + 2, int(r) * 2 - 3, int(r) * 2 - 3, 'K'), ramp, (2, 2))
    for dx, dy in ((-4, -3), (0, -5), (-1, -1), (-5, 1), (3, -2), (1, 3)):
        art.onto(grid('.## #..', x + dx, y + dy).swapped('#', ramp[2]))
    return art
