"""Things that people hold, each with its origin at the grip, and marks that float beside them."""

from art.cast.paint import Spot, ball, lay, tube
from art.pixels import Art, grid

JAR = grid('.ppppw. .UWUUu. UWUUUUu UWuuuut UuRPRut UuRRRut UururRt .utttt.', -3, -8)
OCTOPUS_JAR = grid(
    """
    ...iiZ..... ..iiiZZ.... ..WKiWKZ... ..iiZZZz... iZ.ZZzz.Zi. Z.UWUUUuZ.. .UWZiZZuZ.. .UWZZZzut..
    .UuZuZuzt.. .UuZuuZut.. .Uuuuuuut.. ..uttttt...""",
    -4,
    -12,
)
HERRING = grid('...bbbbb....b .BBBBBBBbb.Bb vKvvvvvBBBBb. vvWWWWWv4..Bb ..WWWW4.....B', -5, -2)
CLIPBOARD = grid('..44... pp33ppw pWWWWcw pW22Wcw pWWWWcw pW222cw pWWWWcw pWr2Wcw pwwwwww', -4, -7)
LANTERN = grid(
    """
    ..kkk.. .k...k. ..ono.. .oYoon. oYooonn .kyWyk. .kWWWk. .kyWyk. .kYyYk. oYooonn""",
    -3,
    0,
)
LADLE = grid('..4.. ..4.. ..3.. ..3.. ..3.. ..3.. ..3.. ..3.. ..3..', -2, -6).put(grid('W4443 44332 .332.', -3, -9))
UMBRELLA = grid(
    """
    .pp. p..w ...w ...w ...w""",
    -3,
    -2,
).put(grid('1kk 1kk 1kk 1kk 1kk 333 1kk 1kk 1kk 1k. 1k. .k. .k. .3. .3.', -1, 3))
SPYGLASS = grid('yY......... YYRRRyyYyYY oorrroonoon nn.........', -7, -2)
TELESCOPE = grid(
    """
    yyY............... vYYRRRRyyY........ vYorrrrYYoyyyYyY.k BoorrrroonooononYk BonMMMMnnn........ nnn...............
    """,
    -17,
    -3,
)
GADGET = grid('...R... ...3... .y.3... YoY4443 .o43K32 ..33322', -4, -6)
SCREWDRIVER = grid('44XO', -5, 0)
HANKY = grid('.PRR.. PWRRWr RRRRr. .RWrr. ..rr..', -3, -2)
QUAVER = grid('..yy. ..yYY ..y.Y ..y.. yyy.. yYY..').outline()
STAR = grid('.y. yWy .y.').outline()
DROP = grid('.v vW vv').outline()
HEART = grid('PR.RR RRRRr .RRr. ..r..').outline()
SNORE = grid('WWWWW ...W. ..W.. .W... WWWWW').outline('b')


def concertina(left: Spot, right: Spot) -> Art:
    """Bellows stretched between two hands."""
    art = Art()
    span = right[0] - left[0]
    for i in range(span + 1):
        y = left[1] + round((right[1] - left[1]) * i / span) - (span > 9 and 3 < i < span - 3)
        if i < 2 or i > span - 2:
            art.rows(left[0] + i, y - 3, 1, 'pYpwwow')
        elif i % 2:
            art.rows(left[0] + i, y - 3, 1, 'rrMMMMM')
        else:
            art.rows(left[0] + i, y - 4, 1, 'WPRRRRrrc')
    return art


def squeezebox(far: Spot, near: Spot) -> Art:
    """The concertina: between his hands if they are together, or else dangling from one."""
    if 4 < near[0] - far[0] < 16 and abs(near[1] - far[1]) < 4:
        return concertina(far, near)
    return concertina((1, 0), (9, 0)).turned().moved(*near)


def tuba() -> Art:
    """Its origin is the mouthpiece."""
    art = tube(
        [(-10, -7), (-9, 1), (-9, 10), (-8, 15), (-4, 17), (0, 15), (1, 10), (0, 6)],
        (4.2, 2.7, 2.6, 2.4, 2.2, 1.8, 1.5, 1.2),
        'oYy',
    )
    art.poly([(-17, -10), (-3, -10), (-7, -4), (-13, -4)], 'Y').line(-16, -9, -12, -4, 'y').line(-4, -9, -7, -4, 'o')
    lay(art, ball(-18, -13, 17, 5, 'Yyy'), 'o').oval(-16, -12, 13, 3, 'n').rect(-12, -12, 7, 1, 'w')
    lay(art, grid('W.W.W y.y.y YnYnY YnYnY YnYnY ononn .ooo.', -6, 6), 'n')
    return art.path([(0, 0), (-3, 1), (-4, 3), (-1, 5)], 'Y').dot(0, 0, '4').rect(-11, 0, 1, 7, 'W')


def mop(grip: Spot, x: int) -> Art:
    """Its head is on the floor at x."""
    top = (grip[0] + (grip[0] - x) // 4, grip[1] - 3)
    art = Art().line(*top, x, -5, 'c').line(top[0] + 1, top[1], x + 1, -5, 'd')
    return art.put(grid('...333... ..WWcWd.. .WWcWWcd. WWcWWcWdd Wc.Wc.c.d', x - 4, -5))


TEACUP = grid('WppW. WWW4W BBBB. WWW4.', -4, -3)
