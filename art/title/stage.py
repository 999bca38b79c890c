"""A screenful of pixels, on which washes blend."""

from PIL import Image

from art.cast.paint import PALETTE
from art.kit import PIECES
from art.pixels import Art

SCREEN = (640, 360)


class Stage:
    def __init__(self) -> None:
        self.im = Image.new('RGBA', SCREEN)

    def paste(self, im: Image.Image, x: int, y: int) -> None:
        self.im.alpha_composite(im, (x, y))

    def art(self, art: Art, x: int = 0, y: int = 0) -> None:
        left, top, _, _ = art.box()
        self.paste(art.image(), x + left, y + top)

    def put(self, name: str, x: int, y: int, flip: bool = False) -> None:
        self.art(PIECES[name].flipped() if flip else PIECES[name], x, y)

    def rect(self, x: int, y: int, w: int, h: int, colour: str) -> None:
        self.art(Art().rect(x, y, w, h, colour))

    def run(self, name: str, x0: int, x1: int, y: int, shift: int = 0) -> None:
        """Repeat a piece sideways with its anchor on the line y."""
        tile, top = PIECES[name].image(), PIECES[name].box()[1]
        for x in range(x0 - shift, x1, tile.width):
            self.paste(tile, x, y + top)

    def person(self, frame: Art, x: int, y: int) -> None:
        """Someone who faces right, with his feet at (x, y)."""
        art = frame.flipped()
        left, top, _, _ = art.box()
        self.paste(art.image(colours=PALETTE), x + left, y + top)
