"""Remakes every sound: python3 -m tunes."""

import subprocess
from pathlib import Path

import numpy as np

from tunes.air import flourishes, music
from tunes.creatures import blips, cries
from tunes.places import loops
from tunes.things import effects, stock
from tunes.waves import RATE, Wave, peaking

FOLDER = Path(__file__).resolve().parent.parent / 'assets/games/springtide/sound'
# Leaves room for the encoder to overshoot.
PEAK = 0.7


def encode(wave: Wave, quality: int, path: Path) -> None:
    if np.abs(wave).max() >= 1:
        raise ValueError(f'{path.name} would clip')
    raw = ['--raw', '--raw-chan=1', f'--raw-rate={RATE}']
    command = ['oggenc', '--quiet', *raw, f'--quality={quality}', '--serial=1', f'--output={path}', '-']
    subprocess.run(command, input=np.round(wave * 32767).astype('<i2').tobytes(), check=True)


def levelled(waves: dict[str, Wave]) -> dict[str, Wave]:
    return {name: peaking(wave, PEAK) for name, wave in waves.items()}


# The phrases are not levelled, since they are already in balance with each other.
GROUPS = {
    'music': (1, music()),
    'places': (0, levelled(loops())),
    'effects': (2, levelled(effects() | cries() | flourishes()) | stock()),
    'voices': (2, levelled(blips())),
}

rows = []
for group, (quality, waves) in GROUPS.items():
    (FOLDER / group).mkdir(parents=True, exist_ok=True)
    for old in (FOLDER / group).glob('*.ogg'):
        old.unlink()
    for name, wave in waves.items():
        file = f'{group}/{name.lower()}.ogg'
        encode(wave, quality, FOLDER / file)
        rows.append(f'        "{name}": "sound/{file}",\n')
ron = f'// Written by `python3 -m tunes`.\n(\n    sounds: {{\n{"".join(rows)}    }},\n)\n'
(FOLDER / 'files.ron').write_text(ron, encoding='utf-8', newline='\n')
