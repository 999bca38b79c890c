"""The school band. An instrument plays one note, given its pitch and its length."""

from collections.abc import Callable

import numpy as np

from tunes.waves import Wave, bump, clock, decay, eased, line, noise, sine, struck, together, tone, wobble

Instrument = Callable[[float, float], Wave]


def _held(hertz: float, seconds: float, scoop: float, vibrato: float) -> Wave:
    """A pitch that is reached from below, and wavers only once it has settled."""
    waver = (wobble(seconds, 5.2, vibrato) - 1) * np.minimum(1, clock(seconds) / 0.5)
    return hertz * (1 - scoop * decay(seconds, 0.03) + waver)


def _reed(number: int, hertz: Wave) -> Wave:
    return (1 if number % 2 else 0.55) / number * (1 + 0.9 * bump(hertz, 1300, 0.7)) / (1 + (hertz / 2900) ** 3)


def concertina(hertz: float, seconds: float) -> Wave:
    """Two reeds a shade apart, and bellows that lean into a long note."""
    pitch = _held(hertz, seconds, 0.004, 0)
    reeds = tone(pitch, _reed) + 0.22 * tone(pitch * 1.0035, _reed)
    bellows = line(seconds, [0.85, 1.05, 1, 0.65] if seconds > 0.6 else [1, 0.85])
    return 0.12 * eased(reeds * bellows, 0.025, 0.06)


def harp(hertz: float, seconds: float) -> Wave:
    modes = [(number, abs(np.sin(number * 0.75)) / number**1.5, 0.55 / number**0.8) for number in range(1, 12)]
    return 0.2 * struck(seconds + 0.7, hertz, modes)


def whistle(hertz: float, seconds: float) -> Wave:
    pipe = tone(_held(2 * hertz, seconds, 0.02, 0.005), lambda number, _: 1 / number**3.2)
    breath = noise('breath', seconds, 2 * hertz, 0.5) * (0.04 + 0.3 * decay(seconds, 0.03))
    return 0.075 * eased(pipe + breath, 0.03, 0.07)


def fiddle(hertz: float, seconds: float) -> Wave:
    def body(number: int, at: Wave) -> Wave:
        return (0.6 + bump(at, 480, 0.5) + 0.9 * bump(at, 2300, 0.5)) / number / (1 + (at / 3600) ** 4)

    return 0.06 * eased(tone(_held(hertz, seconds, 0.012, 0.006), body) * line(seconds, [0.7, 1, 0.8]), 0.08, 0.1)


def tuba(hertz: float, seconds: float) -> Wave:
    blare = 260 + 330 * eased(decay(seconds, 0.3), 0.05, 0.05)
    brass = tone(_held(hertz, seconds, 0.04, 0), lambda number, at: np.exp(-at / blare) * min(number, 2))
    return 0.1 * eased(brass * line(seconds, [1, 0.9, 0.6]), 0.03, 0.09)


def chime(hertz: float, seconds: float) -> Wave:
    return 0.14 * struck(seconds + 0.6, 2 * hertz, [(1, 1, 0.35), (2.76, 0.22, 0.1), (5.4, 0.07, 0.04)])


def skin(force: float) -> Wave:
    """A frame drum."""
    boom = sine(92 + 75 * decay(0.4, 0.025)) * decay(0.4, 0.1)
    ring = struck(0.25, 92, [(1.59, 0.4, 0.07), (2.3, 0.35, 0.06), (3.6, 0.2, 0.04)])
    slap = noise('slap', 0.08, 1100) * decay(0.08, 0.014)
    return 0.24 * force * eased(together(boom, ring, 0.7 * slap), 0.002, 0.1)


def rim(force: float) -> Wave:
    return 0.14 * force * struck(0.1, 720, [(1, 1, 0.018), (1.7, 0.6, 0.012), (3.1, 0.4, 0.007)])
