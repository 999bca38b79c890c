"""Redraws everything: python3 -m art."""

from pathlib import Path

from art import springtide

ASSETS = Path(__file__).resolve().parent.parent / 'assets'


def main() -> None:
    for folder, files in {'games/springtide/art': springtide.files()}.items():
        for name, made in files.items():
            if isinstance(made, str):
                (ASSETS / folder / name).write_text(made, encoding='utf-8', newline='\n')
            else:
                made.save(ASSETS / folder / name, optimize=True)


main()
