"""The application's icon: the pup, through a lifebuoy."""

from PIL import Image

from art.cast.paint import PALETTE, shaded
from art.cast.portraits.young import pudding
from art.pixels import Art


def icon() -> Image.Image:
    sea = Art().oval(6, 6, 52, 52, 't').onto(Art().oval(2, 0, 52, 46, 'u'))
    buoy = shaded(Art().ring(1, 1, 62, 62, 7, 'K'), '4WW', (2, 2))
    bands = Art(
        {(x, y): 'r' if c == '4' else 'R' for (x, y), c in buoy.px.items() if abs(abs(x - 31.5) - abs(y - 31.5)) < 12}
    )
    art = sea.onto(pudding('calm').cropped(0, 0, 48, 48), 10, 9).put(buoy.put(bands).outline())
    return art.image((0, 0, 64, 64), PALETTE).resize((256, 256), Image.Resampling.NEAREST)
