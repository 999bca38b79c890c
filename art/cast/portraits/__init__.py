"""Head-and-shoulders portraits, 48 by 48, with the origin at top left."""

from art.cast.portraits.bust import SIZE
from art.cast.portraits.grown import dulse, finch, harbottle, oakes, qadir, quillon, sorrel
from art.cast.portraits.young import bishop, cordelia, marit, oz, pudding, wren
from art.pixels import Art

SITTERS = (wren, pudding, harbottle, qadir, finch, oakes, dulse, sorrel, quillon, cordelia, oz, marit, bishop)


def portraits() -> dict[str, Art]:
    """The pup outlines herself, so that her whiskers stay fine."""
    return {
        draw.__name__: (draw() if draw is pudding else draw().outline()).cropped(0, 0, SIZE, SIZE) for draw in SITTERS
    }
