"""Sounds as arrays of samples, and ways to make and shape them. Times are in seconds, and pitches in hertz."""

from collections.abc import Callable, Iterable, Sequence
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
# The strength of each harmonic, given its number and its pitch.
Timbre = Callable[[int, Wave], Wave | float]

RATE = 22_050
# Nothing is made above this, because the game's resampler would mirror it as a whine.
TOP = 8_000


def dice(name: str) -> np.random.Generator:
    """Each sound has its own, so that changing one leaves the rest as they were."""
    return np.random.default_rng(crc32(name.encode()))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def line(seconds: float, values: Sequence[float]) -> Wave:
    """Passes through the values at even intervals."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def decay(seconds: float, time: float) -> Wave:
    return np.exp(-clock(seconds) / time)


def eased(wave: Wave, attack: float, release: float) -> Wave:
    """Starts and ends in silence."""
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(1, np.minimum(time / attack, time[::-1] / release))
    gain: Wave = np.sin(ramp * np.pi / 2) ** 2
    return wave * gain


def bump(hertz: Wave, middle: float, octaves: float) -> Wave:
    return np.exp(-((np.log2(np.maximum(hertz, 1) / middle) / octaves) ** 2))


def tone(hertz: Wave, timbre: Timbre) -> Wave:
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    wave = np.zeros(len(hertz))
    for number in range(1, min(int(TOP / hertz.max()), 60) + 1):
        # Harmonics that are out of phase make a wave with less of a peak.
        wave += timbre(number, number * hertz) * np.sin(number * phase + number * number)
    return wave


def sine(hertz: Wave) -> Wave:
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def noise(name: str, seconds: float, middle: float, octaves: float = 1.5) -> Wave:
    """A band of noise, which joins up with itself."""
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE).astype(np.float64)
    shape = bump(hertz, middle, octaves) / np.sqrt(hertz + 20) / (1 + (hertz / TOP) ** 16)
    wave = np.fft.irfft(np.fft.rfft(dice(name).standard_normal(count)) * shape, count)
    return wave / (3 * float(wave.std()))


def struck(seconds: float, hertz: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """Something that rings. A mode is a multiple of the pitch, a strength, and a time to die away."""
    wave = np.zeros_like(clock(seconds))
    for ratio, strength, time in modes:
        if hertz * ratio < TOP:
            wave += strength * decay(seconds, time) * np.sin(2 * np.pi * hertz * ratio * clock(seconds))
    return eased(wave, 0.002, seconds / 3)


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Each wave, from its time."""
    placed = [(round(max(time, 0) * RATE), wave) for time, wave in parts]
    whole = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    return whole


def together(*waves: Wave) -> Wave:
    return mix((0, wave) for wave in waves)


def wrapped(wave: Wave, seconds: float) -> Wave:
    """A loop of this length, with whatever runs over brought round to the start."""
    count = round(seconds * RATE)
    rounds: Wave = np.pad(wave, (0, -len(wave) % count)).reshape(-1, count).sum(axis=0)
    return rounds


def in_room(wave: Wave, seconds: float = 0.8, wet: float = 0.25) -> Wave:
    echo = eased(noise('room', seconds, 1400, 2.5) * decay(seconds, seconds / 5), 0.02, seconds / 3)
    echo *= wet / np.sqrt(np.sum(echo**2)) / 2
    echo[0] = 1
    count = len(wave) + len(echo)
    size = 1 << count.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size), size)[:count]


def peaking(wave: Wave, peak: float) -> Wave:
    return wave * peak / float(np.abs(wave).max())
