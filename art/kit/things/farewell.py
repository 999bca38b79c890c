"""Who is waiting outside the sea gate. She is anchored on the water line, under her middle."""

from art.kit.pieces import add
from art.pixels import Art, grid

EYE = '.KKK. KWWKK KWKKK KKKKK .KKK.'
MUZZLE = (
    '.....kkkkk..... ..555kkkkk555.. .5555WkkkW5555. 55W3WW5k5WW3W55 '
    '55WWW3WkW3WWW55 .5WWWWk5kWWWW5. ..55Wk555kW55.. ....5555555....'
)


def wake(half: int) -> Art:
    """The ring of foam round a swimmer."""
    return Art().rect(-half, 0, 2 * half, 1, 'W').rect(-half - 4, 1, 7, 1, 'c').rect(half - 3, 1, 7, 1, 'c')


def mother() -> Art:
    art = Art().ball(0, -17, 46, 34, '1234').ball(-19, -26, 36, 44, '2334').ball(-17, -38, 30, 28, '2344')
    for x, y in ((7, -32), (10, -20), (19, -11), (27, -13), (33, -7), (-2, -35), (24, -5), (5, -8)):
        art.onto(grid('22. .22', x, y))
    art.put(grid(EYE, -13, -30)).put(grid(EYE, 0, -30)).put(grid(MUZZLE, -12, -23))
    art = art.cropped(-30, -40, 80, 40).outline('K')
    for drop in (-2, 1, 4):
        art.line(-12, -19, -22, -19 + drop, 'W').line(2, -19, 12, -19 + drop, 'W')
    return art.put(wake(34), 13, 0).moved(-13, 0)


add('fx/mother', mother())
