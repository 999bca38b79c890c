"""The RON that tells the engine what is on a sheet."""

import textwrap

from art.kit import SLICES
from art.pixels import Box, Point

HEADER = '// Written by `python3 -m art`. Change the scripts in art/, not this file.'


def closed(entries: list[str]) -> str:
    """The entries of a map, and the end of its file."""
    return textwrap.indent('\n'.join(entries), ' ' * 8) + '\n    },\n)\n'


def document(field: str, entries: list[str]) -> str:
    return f'{HEADER}\n(\n    {field}: {{\n{closed(entries)}'


def entry(name: str, rect: Box, anchor: Point, picture: str = '') -> str:
    source = f'picture: "{picture}", ' if picture else ''
    nine = f', slice: {tuple(SLICES[name])}' if name in SLICES else ''
    return f'"{name}": ({source}rect: {rect}, anchor: {anchor}{nine}),'
