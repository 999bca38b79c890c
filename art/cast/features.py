"""The eyes and mouths of the small figures."""

# Far eye and near eye, each with its top row one above the anchor. '#' is brow, '=' is shaded skin.
EYES = {
    'bright': ('... .KK KWK KKK .KK', '.... .KKK KWKK KKKK .KK.'),
    'big': ('.. KK KW KW', '... KKK KKW KKW'),
    'round': ('.. WK KK KK', '.. WK KK KK'),
    'dot': ('.. .. .K .K', '.. .. .K .K'),
    'kind': ('.# #. .K .K', '##. ..# .K. .K.'),
    'stern': ('#.. .## .K. .K.', '..# ##. .K. .K.'),
    'keen': ('## .. KK KW', '.### .... KKK. KKW.'),
    'sharp': ('.. KK KW KW', '...K KKK. KKW. .KW.'),
    'calm': ('.. .. KK bW', '... ... KKK bbW'),
    'weary': ('.# .. KK .K', '##. ... KKK .K.'),
    'shut': ('... ... K.. .KK', '.... .... K..K .KK.'),
    'blink': ('.. .. .. KK', '... ... ... KKK'),
    'glad': ('... ... .KK K..', '.... .... .KK. K..K'),
    'wide': ('WW WW KW WW', '.W. WWW WKW WWW'),
    'wince': ('.. K. .K K.', '... ..K KK. ..K'),
    'down': ('.. .. KK KW', '... ... KKK KKW'),
    'none': ('.', '.'),
}
MOUTHS = {
    'smile': 'A..A .AA.',
    'flat': '.... .AA.',
    'grin': 'AWWWA .AAA.',
    'open': '.MMM .MRM',
    'gasp': '.MM .MM .RR',
    'laugh': 'MWWWM .MMM. .MRR.',
    'purse': '.. .M',
    'whistle': '.MM .MM',
    'wobble': '.A.A A.A.',
    'none': '.',
}
