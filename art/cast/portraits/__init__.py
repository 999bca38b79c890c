"""Head-and-shoulders portraits, 48 by 48, with the origin at top left."""

from collections.abc import Callable

from art.cast.portraits.bust import SIZE
from art.cast.portraits.grown import dulse, finch, harbottle, oakes, qadir, quillon, sorrel
from art.cast.portraits.young import bishop, cordelia, marit, oz, pudding, wren
from art.pixels import Art, grid

SITTERS = (wren, pudding, harbottle, qadir, finch, oakes, dulse, sorrel, quillon, cordelia, oz, marit, bishop)


# What floats in the corner, so that a mood can be told at a glance.
BADGES = {
    'calm': '',
    'cross': '.R...R. RR...RR ....... ....... ....... RR...RR .R...R.',
    'puzzled': '.yyyy. yy..yy ....yy ..yyy. ..yy.. ...... ..yy..',
    'glad': '...y... ...y... ..yWy.. yyWWWyy ..yWy.. ...y... ...y...',
}


def portrait(draw: Callable[[str], Art], mood: str) -> Art:
    """The pup outlines herself, so that her whiskers stay fine."""
    art = draw(mood) if draw is pudding else draw(mood).outline()
    return art.put(grid(BADGES[mood], 40, 1).outline()).cropped(0, 0, SIZE, SIZE)


def portraits() -> dict[str, Art]:
    return {
        f'{draw.__name__.upper()}-{mood}'.removesuffix('-calm'): portrait(draw, mood)
        for draw in SITTERS
        for mood in BADGES
    }
