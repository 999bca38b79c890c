"""The small things that go in pockets."""

from art.kit.pieces import add
from art.pixels import grid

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
}
for _name, _rows in ITEMS.items():
    _art = grid(_rows)
    _left, _top, _w, _h = _art.box()
    add(f'item/{_name}', _art.moved(-_left - _w // 2, -_top - _h // 2).outline('K'))
