"""Redraws everything: python3 -m art."""

from pathlib import Path

from art.icon import icon
from art.school.sheets import school_files
from art.sheets import Files
from art.springtide import kit_pieces, springtide_files

ASSETS = Path(__file__).resolve().parent.parent / 'assets'


def write(folder: Path, files: Files) -> None:
    for name, made in files.items():
        if isinstance(made, str):
            (folder / name).write_text(made, encoding='utf-8', newline='\n')
        else:
            made.save(folder / name, optimize=True)


write(ASSETS / 'games/springtide/art', springtide_files())
write(ASSETS / 'art', school_files(ASSETS / 'art', kit_pieces()) | {'icon.png': icon()})
