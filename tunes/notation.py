"""Reads music that is written as text, in 6/8.

A note is `F#5`, one quaver long, or `F#5:3`; `r` is a rest, and `|` a bar line. Chords are named two to a bar.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tunes.instruments import Instrument
from tunes.waves import Wave, dice, mix

QUAVER = 1.6 / 6
# It is written in D, and sounds a fourth lower, where an hour of it is kinder to the ear.
TRANSPOSE = -5
STEPS = {'C': 0, 'D': 2, 'E': 4, 'F': 5, 'G': 7, 'A': 9, 'B': 11}
# The weight of each quaver of a bar, and how late it comes: the first of three is leant on.
WEIGHT = (1, 0.74, 0.82, 0.92, 0.74, 0.84)
LATE = (0, 0.09, 0.04)


@dataclass(frozen=True)
class Note:
    """Its start and length are in quavers, and its key is as in MIDI."""

    start: float
    length: float
    key: int
    force: float = 1


def _step(name: str) -> int:
    return STEPS[name[0]] + name.count('#') - name[1:].count('b')


def melody(text: str) -> list[Note]:
    notes, start = [], 0.0
    for number, bar in enumerate(text.split('|'), 1):
        for word in bar.split():
            name, _, quavers = word.partition(':')
            length = float(quavers or 1)
            if name != 'r':
                notes.append(Note(start, length, _step(name) + 12 * (int(name[-1]) + 1)))
            start += length
        if '|' in text and abs(start - 6 * number) > 1e-6:
            raise ValueError(f'bar {number} does not have six quavers: {text}')
    return notes


@dataclass(frozen=True)
class Chord:
    start: int
    root: int
    third: int

    def keys_from(self, lowest: int) -> list[int]:
        """Its three notes, as close above a key as they will go."""
        return sorted(lowest + (self.root + step - lowest) % 12 for step in (0, self.third, 7))

    def bass_from(self, lowest: int, step: int = 0) -> int:
        return lowest + (self.root + step - lowest) % 12


def chords(text: str) -> Iterator[Chord]:
    for number, name in enumerate(text.replace('|', ' ').split()):
        if name != 'r':
            yield Chord(3 * number, _step(name), 3 if name.endswith('m') else 4)


def time_of(quavers: float) -> float:
    return (quavers + LATE[int(quavers) % 3]) * QUAVER


def hertz(key: int) -> float:
    return float(440 * 2 ** ((key + TRANSPOSE - 69) / 12))


def play(instrument: Instrument, notes: Iterable[Note], haste: float = 1) -> Wave:
    """Plays as a person would: never quite in time, and never twice with the same force."""
    score = list(notes)
    hand = dice(repr(score))
    parts = []
    for note in score:
        start, end = time_of(note.start) / haste, time_of(note.start + note.length) / haste
        force = note.force * WEIGHT[int(note.start) % 6] * hand.uniform(0.93, 1.05)
        parts.append((start + hand.uniform(0, 0.01), force * instrument(hertz(note.key), end - start + 0.015)))
    return mix(parts)
