"""The last step of `scripts/web`: puts the page, the engine and the game's files together as a site."""

import argparse
import json
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

PAGE = Path(__file__).resolve().parent
ASSETS = PAGE.parent / 'assets'
GAME = ASSETS / 'games/springtide'
MODS = [PAGE.parent / 'mods/french']
# Only the desktop plays adventures, and each game has a pack of its own.
LEFT_OUT = {'adventures', 'games'}
MANIFEST = 'site.json'


def pack(folder: Path, files: Iterable[Path], to: Path) -> Path:
    """Nothing is deflated, since the host's own compression does better."""
    to.parent.mkdir(exist_ok=True)
    with ZipFile(to, 'w') as archive:
        for file in sorted(filter(Path.is_file, files)):
            archive.writestr(ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes())
    return to


def stated(field: str) -> str:
    """A line of text in the game's manifest."""
    lines = (line.strip().partition(':') for line in (GAME / 'mod.ron').read_text(encoding='utf-8').splitlines())
    return str(next(json.loads(value.rstrip(',')) for name, _, value in lines if name == field))


def assemble(engine: Path, site: Path) -> None:
    site.mkdir(parents=True, exist_ok=True)
    for file in [*engine.iterdir(), *PAGE.iterdir()]:
        if file.suffix in {'.html', '.css', '.js', '.wasm'}:
            shutil.copyfile(file, site / file.name)
    shutil.copyfile(ASSETS / 'art/icon.png', site / 'icon.png')
    shutil.copyfile(GAME / 'art/title.png', site / 'title.png')
    index = site / 'index.html'
    html = index.read_text(encoding='utf-8').replace('<title>Skoolyard', f'<title>{stated("name")}')
    index.write_text(html, encoding='utf-8')

    common = (file for file in ASSETS.rglob('*') if file.relative_to(ASSETS).parts[0] not in LEFT_OUT)
    files = [
        site / 'skoolyard_bg.wasm',
        pack(ASSETS, common, site / 'assets.zip'),
        pack(GAME, GAME.rglob('*'), site / f'games/{GAME.name}.zip'),
        *(pack(mod, mod.rglob('*'), site / f'mods/{mod.name}.zip') for mod in MODS),
    ]
    manifest = {
        'title': stated('name'),
        'description': stated('description'),
        'game': GAME.name,
        'picture': 'title.png',
        'files': {file.relative_to(site).as_posix(): file.stat().st_size for file in files},
    }
    (site / MANIFEST).write_text(json.dumps(manifest, indent=2) + '\n', encoding='utf-8')


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('site', type=Path)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument('--engine', type=Path, help='the folder that wasm-bindgen wrote')
    task.add_argument('--check', action='store_true', help='only see that nothing is in the way')
    args = parser.parse_args()
    if args.site.is_file() or (args.site / 'index.html').exists() and not (args.site / MANIFEST).exists():
        sys.exit(f'{args.site} is a file, or holds another site: choose another folder')
    if args.engine:
        assemble(args.engine, args.site)
        print(f'Built {args.site}. To try it: python3 -m http.server --directory {args.site}')


if __name__ == '__main__':
    main()
