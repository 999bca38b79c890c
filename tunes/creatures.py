"""Whatever has a throat: the cast's blips, the pup and the gulls."""

from collections.abc import Sequence
from dataclasses import dataclass

from tunes.notation import QUAVER, hertz, melody
from tunes.waves import Timbre, Wave, bump, decay, eased, in_room, line, mix, noise, sine, tone, wobble

# The two resonances of the mouth for each vowel.
AH, EE, OO = (750, 1250), (340, 2250), (400, 850)


def mouth(vowel: tuple[int, int], size: float = 1, buzz: float = 1, hollow: float = 0) -> Timbre:
    """A bigger mouth has lower resonances. A hollow one lacks the even harmonics, like a clarinet."""

    def timbre(number: int, at: Wave) -> Wave:
        shape = 0.2 + bump(at, vowel[0] / size, 0.5) + 0.8 * bump(at, vowel[1] / size, 0.35)
        return shape * float(number ** (buzz - 2)) * (1 if number % 2 else 1 - hollow) / (1 + (at / 3800) ** 4)

    return timbre


@dataclass(frozen=True)
class Throat:
    pitch: float
    seconds: float
    # Where the pitch goes within a blip.
    bend: Sequence[float]
    size: float = 1
    buzz: float = 1
    hollow: float = 0
    gravel: float = 0
    breath: float = 0

    def blip(self, vowel: tuple[int, int]) -> Wave:
        wave = tone(self.pitch * line(self.seconds, self.bend), mouth(vowel, self.size, self.buzz, self.hollow))
        wave += self.breath * noise('breath', self.seconds, vowel[1], 0.7)
        return eased(wave * wobble(self.seconds, 48, self.gravel), 0.008, self.seconds / 2)


THROATS = {
    'wren': Throat(440, 0.065, (0.95, 1.04), size=0.8, buzz=0.6),
    'harbottle': Throat(196, 0.08, (1.08, 0.92), buzz=1.4, gravel=0.35),
    'qadir': Throat(311, 0.055, (1, 1.07, 1), size=0.9, hollow=0.5),
    'finch': Throat(220, 0.12, (0.96, 1.03, 0.98, 1.03), buzz=1.2, hollow=0.85),
    'oakes': Throat(104, 0.12, (1, 1.03, 0.96), size=1.2, buzz=0.9),
    'dulse': Throat(523, 0.05, (1.15, 0.9), size=0.75, buzz=1.5, gravel=0.2),
    'sorrel': Throat(123, 0.11, (1, 0.94), size=1.4, hollow=0.7, gravel=0.5, breath=0.2),
    'quillon': Throat(165, 0.1, (1.03, 1, 0.88), size=0.75, buzz=1.6, hollow=0.3),
    'cordelia': Throat(392, 0.048, (1, 1), size=0.85, buzz=1.3, hollow=0.9),
    'oz': Throat(494, 0.045, (0.85, 1.15), size=0.75, buzz=0.9, hollow=0.4),
    'marit': Throat(262, 0.1, (1, 1.01, 0.99), buzz=0.2, breath=0.06),
    'boarder': Throat(370, 0.06, (1.03, 0.97), size=0.82, buzz=0.8),
}


def blips() -> dict[str, Wave]:
    vowels = {'ah': AH, 'ee': EE}
    return {f'{who}-{name}': it.blip(vowel) for who, it in THROATS.items() for name, vowel in vowels.items()}


def cry(seconds: float, pitches: Sequence[float], timbre: Timbre, rasp: float = 0, rasp_rate: float = 70) -> Wave:
    pitch = line(seconds, pitches) * wobble(seconds, rasp_rate, rasp / 12)
    return eased(tone(pitch, timbre) * wobble(seconds, rasp_rate, rasp), 0.015, seconds / 2.5)


def bark(pitch: float) -> Wave:
    return cry(0.2, [pitch * it for it in (0.75, 1.15, 1.1, 0.95, 0.7)], mouth(AH, 0.95, 1.5), 0.55)


def song() -> Wave:
    """The start of the air, slid into from below and a little flat."""
    parts = []
    for note in melody('A4:2 D5 F#5:2 E5 D5:4'):
        seconds, pitch = note.length * QUAVER + 0.1, hertz(note.key) * 0.99
        slide = pitch * (1 - 0.16 * decay(seconds, 0.06)) * wobble(seconds, 6, 0.018)
        parts.append((note.start * QUAVER, eased(tone(slide, mouth(OO, 0.8)), 0.06, 0.14)))
    return mix(parts)


def gull(seconds: float, pitch: float) -> Wave:
    return cry(seconds, [pitch * it for it in (0.7, 1.12, 1.05, 0.98, 0.88, 0.72)], mouth(EE, 0.9, 1.4), 0.25, 110)


def laughing_gull(pitch: float, calls: int) -> Wave:
    laugh = [(0.6 + 0.23 * call, 0.85**call * gull(0.17, pitch * 0.975**call)) for call in range(calls)]
    return mix([(0, gull(0.5, pitch)), *laugh])


def cries() -> dict[str, Wave]:
    gulp = eased(sine(line(0.12, [420, 160, 300])), 0.01, 0.04)
    chew = cry(0.09, [300, 340, 260], mouth(OO), 0.4)
    burst = eased(noise('sneeze', 0.3, 3200, 1.2) * decay(0.3, 0.08), 0.005, 0.1)
    return {
        'bark-1': in_room(mix([(0, bark(400)), (0.26, bark(430))]), 0.5),
        'bark-2': in_room(bark(460), 0.5),
        'song': in_room(song()),
        'munch': mix([(0, chew), (0.15, chew), (0.3, chew), (0.5, gulp)]),
        'squeak': cry(0.22, [480, 560, 760], mouth(OO, 0.7)),
        'squawk': mix([(0, gull(0.24, 820)), (0.27, gull(0.18, 760))]),
        'sneeze': mix([(0, 0.5 * cry(0.35, [120, 150, 200], mouth(AH))), (0.45, 1.6 * burst), (0.5, bark(150))]),
        'whistle': in_room(
            mix(
                [
                    (0, eased(sine(line(0.16, [1300, 1950, 2100])), 0.02, 0.04)),
                    (0.2, eased(sine(line(0.3, [1900, 1400, 1500, 2250])), 0.02, 0.08)),
                ]
            ),
            0.4,
        ),
    }
