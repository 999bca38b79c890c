"""Small things: as they look in a pocket, and as they lie about."""

from art.kit.pieces import add, use
from art.kit.things.notices import SICK_NOTE
from art.pixels import Art, centred, grid, standing

ITEMS = {
    'herring': 'bb......bbbb.... .bb..bbbBBBBbb.. ..bBBBB555555WKb ..b455WWWWWW5WW5 .b4..4555WWW555. b4......4444....',
    'salve': '..YYYYYYY.. .YyyYYYYOO. .OOOOOOOgg. .wWWWWww67. .wWWWvww67. .wWWvvvw67. .wWWWvww67. ..6666677..',
    'scissors': (
        '.W........W. .WW......WW. .5WW....WW4. ..5WW..WW4.. ...5WWWW4... ....5YY4.... ....4WW5.... '
        '.RRRR..RRRR. RR..R..R..RR R...R..R...R RR..r..r..Rr .rrr....rrr.'
    ),
    'note': (
        'WWWWWWW6.. WWWWWWW66. W33W33W666 WWWWWWWWWw W333W333Ww WWWWWWWWWw W33W33WWWw WWWWWWRRWw WWWWWWRrWw wwwwwwwwww'
    ),
    'pea': '.......... ..LLL..... .LjLLH.... .LLLLH.LL. .LLLHHLjLH ..HHH.LLHH .......HH.',
    'handle': '.......PRRRR .....YYRRRrr .....YO..... .....YO..... .....YO..... .....YO..... 54YYYYO..... 43OOOOg.....',
    'sock': '....WWWWw ....RRRRr ....WWWWw ....RRRRr ....WWWWw ....RRRRr ..WWWWWYY YYWRWWWYO YYWRWWwO. .OOrww...',
    'tea': (
        '...c..c.... ..c..c..... ........... WpqqqppW... WWWWWww6WW. WCCCCCC6.W. WWWWWww6WW. .WWWww6.... 6WWWWWww67.'
    ),
    'octopus-jar': (
        '..qqqqqp.. ..pppppo.. .cTTTTTTt. cTTPRRTTTt cTPRRRRTTt cTRWRWRTTt cTRKRKrTTt cTTRRrTTRt '
        'cRTRTrTRTt cTRTTrRTTt .tttttttt.'
    ),
    'pea-shooter': (
        '............ss ..........sssq ........RRsSq. ......ssRRq... ....sssSr..... ..RRsSq....... '
        'ssRRq......LL. sSq........LH.'
    ),
    'sick-note': SICK_NOTE,
    'feather': (
        '........WWWk ......WWWW3k ....WWWWE44. ...WWWWE444. ..WWWWE444.. ..WWWE444... ..WWE44..... '
        '..WE4....... .EE......... EE..........'
    ),
    'cake': (
        '.......RR....... ......RPRr...... ..WWWWWRrWWWWw.. .WWWWWWWWWWWWww. .WsWWsWWWsWWSwS. .sssWssssWsSSSq. '
        '.RRRRRRRRRRrrrr. .ssssssssssSSSq. .SSSSSSSSSSqqqq. 5555555555554444'
    ),
    'knives': '.W....W.. WW5..WW5. WW5..WW5. WW5..WW5. .W5...W5. .44...44. .sS...sS. .sS...sS. .sS...sS. .Sq...Sq.',
    'music': (
        'WWWWWWWWWW6 W3333333336 WWWWKKKKWW6 W333K33K336 WWWWKWWKWW6 W3KKK3KK336 WWKKWWKKWW6 '
        'W3333333336 WWWWWWWWWW6 66666666666'
    ),
    'socks': (
        '..WWWw...TTTt ..RRRr...tttB ..WWWw...TTTt ..RRRr...tttB ..WWWw...tttB .WWWYY..tttPP '
        'YWRWYO.PtttPR YYRww..PRtB..'
    ),
    'chalk': '.......WW. .....WWWW6 ...WWWWW6. .WWWWW66.. WWWW66.... .666......',
    'key': '.YYY........ YyOYY....... YO.YYYYYYYYY YYYYOOOOYOYO .OOO....Y.Y.',
    'string': '..SSSq..... .SsqSSq.... SsSSqSqq... SqqSSqSp... SSSqSSqp... .qSSqqpS..S ..qppp..SS.',
}
for name, rows in ITEMS.items():
    add(f'item/{name}', centred(grid(rows)).outline('K'))
    use(name, standing(rows).moved(0, -2))


def netting(shape: Art, floats: list[tuple[int, int]]) -> Art:
    """Pudding's net in this shape, with a float at each of these points."""
    art = Art({(x, y): 'V' if (x + y) % 6 == 0 or (x - y) % 6 == 0 else 'F' for x, y in shape.px})
    for x, y in floats:
        art.put(grid('.PR. PWRr RRRr .rr.', x, y).outline('K'))
    return art


add('item/net', centred(netting(Art().oval(0, 0, 14, 10, 'R'), [(9, 0)])).outline('K'))
use('net', netting(Art().oval(-13, -18, 24, 16, 'R').oval(-18, -9, 36, 8, 'R'), [(-10, -19), (6, -14), (-15, -7)]))
