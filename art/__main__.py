"""Redraws everything: python3 -m art."""

from pathlib import Path

from PIL import Image

from art.icon import icon
from art.school.sheets import school_files
from art.sheets import Files
from art.springtide import kit_pieces, springtide_files

ASSETS = Path(__file__).resolve().parent.parent / 'assets'


def indexed(picture: Image.Image) -> Image.Image:
    """The same pixels with a palette, which halves the file, if they have few enough colours."""
    picture = picture.convert('RGBA')
    if picture.getcolors() is None:
        return picture
    raw = picture.tobytes()
    pixels = [raw[at : at + 4] for at in range(0, len(raw), 4)]
    numbers = {colour: number for number, colour in enumerate(sorted(set(pixels)))}
    made = Image.frombytes('P', picture.size, bytes(numbers[pixel] for pixel in pixels))
    made.putpalette(b''.join(numbers), 'RGBA')
    return made


def write(folder: Path, files: Files) -> None:
    for name, made in files.items():
        if isinstance(made, str):
            (folder / name).write_text(made, encoding='utf-8', newline='\n')
        else:
            (indexed(made) if name.endswith('.png') else made).save(folder / name, optimize=True)


write(ASSETS / 'games/springtide/art', springtide_files())
write(ASSETS / 'art', school_files(ASSETS / 'art', kit_pieces()) | {'icon.png': icon()})
write(ASSETS.parent / 'packaging/windows', {'skoolyard.ico': icon()})
