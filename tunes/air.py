"""Mr Finch's air, "The Long Way Round", in phrases of four bars. `sound/music.ron` puts them in order."""

from collections.abc import Iterator
from dataclasses import dataclass

from tunes.instruments import chime, concertina, fiddle, harp, rim, skin, tuba, whistle
from tunes.notation import Note, chords, melody, play, time_of
from tunes.waves import Wave, in_room, mix, together


@dataclass(frozen=True)
class Phrase:
    harmony: str
    tune: str
    # What the fiddle plays against it.
    counter: str
    # The tune with its turns and runs, and as the whistle has it.
    turned: str = ''
    piped: str = ''


PHRASES = {
    'a1': Phrase(
        'D D | G D | Bm G | Em A',
        'A4:2 D5 F#5:2 E5 | D5 B4 G4 A4:3 | B4:2 D5 G5:2 F#5 | E5 F#5 D5 E5:3',
        'F#4:3 A4:3 | G4:3 F#4:2 E4 | D4:3 B4:3 | G4:3 A4 B4 C#5',
        turned='A4 B4:.5 C#5:.5 D5 F#5 A5 F#5 | G5 D5 B4 A4:2 F#4 | B4 C#5 D5 G5:1.5 A5:.5 F#5 | E5 G5 B4 C#5:2 r',
        piped='r:3 A4 D5 E5 | D5:3 A4:3 | r:3 B4 D5 F#5 | E5:5 r',
    ),
    'a2': Phrase(
        'D D | C G | Em A | D D',
        'A4:2 D5 F#5:2 A5 | G5 E5 C5 B4:2 D5 | E5:2 G5 F#5 E5 C#5 | D5:5 r',
        'D5:3 A4:3 | E4:3 G4:3 | B4:3 A4:2 G4 | F#4:2 G4 A4:3',
        turned='A4 D5 E5 F#5 G5 A5 | G5:.5 A5:.5 G5 E5 D5 B4 G4 | E5 B4 G5 F#5:.5 G5:.5 E5 C#5 | D5:2 A4 D5:2 r',
        piped='r:3 A4 D5 F#5 | E5:3 D5:2 B4 | G4:2 B4 A4:2 C#5 | D5:5 r',
    ),
    'b1': Phrase(
        'Bm Bm | F#m F#m | G D | Em A',
        'F#5:2 B5 B5 A5 F#5 | A5:3 F#5:2 E5 | D5:2 G5 F#5:2 D5 | E5 D5 B4 A4:2 r',
        'B4:3 D5:3 | C#5:3 A4:3 | B4:3 A4:3 | G4:3 E4:3',
        piped='F#4:2 B4 B4:.5 C#5:.5 A4 F#4 | A4:3 C#5:2 E5 | D5:2 G5 F#5:2 D5 | E5 D5 B4 A4:2 r',
    ),
    'b2': Phrase(
        'Bm Bm | F#m F#m | G D | A A',
        'F#5:2 B5 B5 C#6 D6 | C#6:2 A5 F#5:3 | G5 A5 B5 A5 F#5 D5 | E5:3 E5 C#5 B4',
        'D5:3 B4:3 | A4:3 C#5:3 | B4:2 D5 D5:2 A4 | C#5:3 A4:2 G4',
        piped='F#4:2 B4 B4 C#5 D5 | C#5:2 A4 F#4:3 | G4 A4 B4 D5 F#5 D5 | E5:5 r',
    ),
    # It climbs, and stops with its foot in the air.
    'last': Phrase('D D | G A', 'A4:2 D5 F#5:2 A5 | B5:2 A5 G5 F#5 E5', 'F#4:3 D5:3 | D5:3 C#5:3'),
    'c1': Phrase(
        'Bm Bm | G G | D D | A A',
        'B4:3 D5:2 C#5 | B4:3 G4:3 | A4:2 F#4 A4:2 D5 | C#5:5 r',
        'F#4:6 | D4:6 | F#4:3 D4:3 | E4:3 A4:3',
    ),
    'c2': Phrase(
        'Em Em | Bm Bm | C C | A A',
        'B4:3 E5:2 F#5 | D5:3 B4:3 | C5:2 E5 G5:2 E5 | E5:3 C#5:2 r',
        'G4:6 | F#4:6 | G4:3 C5:3 | A4:3 G4:3',
    ),
}
ENDING = Phrase(
    'r r | r r | Bm A | D D', 'r:6 | r:6 | F#5 B5 D6 C#6 A5 E5 | D5:.5 E5:.5 F#5 A5 D6:3', 'r:12 D5:3 E5:3 F#5:6'
)
# What he tries in its place.
FUMBLE = 'r:6 | r:6 | r:2 F#5 r F#5 F5:1 | r:6'
# A stroke for each quaver: loud and soft on the skin, or on the rim.
DRUMS = {'drum-1': 'O.xo.x O.xoox O.xo.x OxxOoo', 'drum-2': 'O.oO.x O.oOxx O.oO.x OooOOO'}


def rippled(harmony: str) -> Iterator[Note]:
    """Up through the first chord of a bar, and down through the second."""
    for chord in chords(harmony):
        low, middle, high = chord.keys_from(62)
        keys = (chord.bass_from(48), low, high) if chord.start % 6 == 0 else (middle, chord.bass_from(53, 7), low)
        for quaver, key in enumerate(keys):
            yield Note(chord.start + quaver, 3 if quaver == 0 else 1.5, key, 1 if quaver == 0 else 0.7)


def vamped(harmony: str) -> Iterator[Note]:
    """The left hand: a bass note, and a short chord before the next."""
    for chord in chords(harmony):
        yield Note(chord.start, 1.6, chord.bass_from(48), 0.5)
        yield from (Note(chord.start + 2, 0.6, key, 0.28) for key in chord.keys_from(60))


def pumped(harmony: str) -> Iterator[Note]:
    """The root, or the fifth if the chord has not changed."""
    before = None
    for chord in chords(harmony):
        yield Note(chord.start, 1.7, chord.bass_from(41, 7 if chord.root == before else 0))
        before = chord.root


def drummed(strokes: str) -> Wave:
    sounds = {'O': skin(1), 'o': skin(0.5), 'x': rim(0.8)}
    return mix((time_of(at), sounds[it]) for at, it in enumerate(strokes.replace(' ', '')) if it in sounds)


def squeezed(phrase: Phrase, tune: str) -> Wave:
    return together(play(concertina, melody(tune)), play(concertina, vamped(phrase.harmony)))


def band(phrase: Phrase) -> Wave:
    return together(play(tuba, pumped(phrase.harmony)), play(fiddle, melody(phrase.counter)))


def phrases() -> Iterator[tuple[str, Wave]]:
    for name, phrase in PHRASES.items():
        yield f'air-{name}', squeezed(phrase, phrase.tune)
        yield f'harp-{name}', play(harp, rippled(phrase.harmony))
        yield f'band-{name}', band(phrase)
        if phrase.turned:
            yield f'turned-{name}', squeezed(phrase, phrase.turned)
        if phrase.piped:
            yield f'piped-{name}', play(whistle, melody(phrase.piped))
    sparkle = play(chime, melody(ENDING.tune))
    ripple = play(harp, rippled(ENDING.harmony))
    yield 'ending', together(squeezed(ENDING, ENDING.tune), ripple, 0.7 * band(ENDING), 0.3 * sparkle)
    yield 'fumble', 0.7 * play(concertina, melody(FUMBLE))
    yield from ((name, drummed(strokes)) for name, strokes in DRUMS.items())


def music() -> dict[str, Wave]:
    return {name: in_room(wave) for name, wave in phrases()}


def flourishes() -> dict[str, Wave]:
    """Scraps of the air, for the turns of a day."""
    won = Phrase('D G | D r', 'A4 D5 F#5 G5 B5 C#6 | D6:5 r', 'F#4:3 D5:3 | F#5:5 r')
    scraps = {
        'won': together(
            play(concertina, melody(won.tune), 1.5),
            play(tuba, pumped(won.harmony), 1.5),
            play(fiddle, melody(won.counter), 1.5),
            play(chime, melody('r:6 D5 F#5 A5 D6'), 1.5),
        ),
        'lost': together(
            play(concertina, melody('A5 F5 D5 C#5:2 C5 B4:4'), 1.2), play(tuba, melody('D3:3 A2:3 G#2:4'), 1.2)
        ),
        'lever': play(chime, melody('A4 D5 F#5:2'), 3),
        'progress': together(play(chime, melody('D5 E5 F#5 A5:2'), 2.5), play(harp, melody('D4:3 A4:2'), 2.5)),
        'puzzled': play(whistle, melody('E4 A4:1.5'), 2.5),
        'alarmed': together(play(concertina, [Note(0, 1, key) for key in (74, 80, 83)]), skin(0.8)),
        'wrong-note': together(play(tuba, melody('A2 D3 G#3:4'), 1.3), 0.5 * play(tuba, melody('r:2 A3:4'), 1.3)),
        'oompah': play(tuba, melody('D3 r A2 D3 r A2 | D3 E3 F#3 D3:2 r')),
    }
    return {name: in_room(wave, 0.6) for name, wave in scraps.items()}
