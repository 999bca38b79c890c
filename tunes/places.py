"""Loops for the sea, the weather and the rooms. Each one's end runs into its start."""

import numpy as np

from tunes.creatures import gull, laughing_gull
from tunes.things import bubble, bubbles, clink, knock
from tunes.waves import Wave, clock, dice, eased, in_room, mix, noise, together, wrapped


def swell(seconds: float, crests: list[tuple[float, float]], rise: float, fall: float) -> Wave:
    """Rises to each crest, which is a time and a height, and falls away."""
    time = clock(4 * (rise + fall))
    shape = eased(np.exp(-np.maximum(time - rise, 0) / fall), rise, fall)
    return wrapped(mix((when, height * shape) for when, height in crests), seconds)


def sea() -> Wave:
    seconds, crests = 17.0, [(0.0, 1.0), (5.2, 0.65), (11.4, 0.85)]
    surge = noise('surge', seconds, 260) * (0.3 + swell(seconds, crests, 2.0, 1.4))
    foam = noise('foam', seconds, 1900) * (0.05 + swell(seconds, [(at + 1.2, it) for at, it in crests], 1.0, 1.5))
    return surge + 0.55 * foam


def wind() -> Wave:
    seconds = 9.0
    low = noise('moan', seconds, 380, 0.22) * (0.25 + swell(seconds, [(0, 1), (5, 0.6)], 1.8, 1.2))
    high = noise('whine', seconds, 610, 0.12) * swell(seconds, [(1, 0.5), (6.2, 0.35)], 1.2, 0.9)
    return low + high + 0.4 * noise('wind', seconds, 300)


def rain() -> Wave:
    return noise('rain', 5, 3000) + 0.4 * noise('roof', 5, 400) + 0.5 * wrapped(bubbles('rain', 5, 160, 1500, 4000), 5)


def pipes() -> Wave:
    taps = [(0.3, 1), (0.62, 0.6), (0.85, 0.4), (4.4, 0.7), (4.6, 0.8)]
    knocks = mix((at, force * together(clink(233, 0.1), knock(120))) for at, force in taps)
    return in_room(mix([(0, 0.5 * knocks), (1.9, 0.5 * bubbles('pipes', 1.3, 22, 130, 380))]), 1.2, 0.7)


def drips() -> Wave:
    roll = dice('drips').uniform
    return in_room(mix((at, roll(0.4, 1) * bubble(roll(700, 1400))) for at in (0.1, 1.5, 2.1, 4.3, 5.9)), 1.4, 1.1)


def thunder() -> Wave:
    roll = swell(6, [(0, 1), (0.5, 0.6), (1.3, 0.8), (2.4, 0.35)], 0.12, 0.6)
    return eased(noise('thunder', 6, 130, 1.4) * roll, 0.05, 2)


def loops() -> dict[str, Wave]:
    rattle = mix((at, clink(1150, 0.02)) for at in (0.1, 0.21, 0.3, 0.9, 1.0, 1.55, 1.64, 1.75, 1.83, 2.5))
    boiling = together(bubbles('pot', 3, 90, 180, 700), 0.5 * rattle)
    return {
        'sea': sea(),
        'wind': wind(),
        'rain': rain(),
        'pipes': pipes(),
        'drips': drips(),
        'thunder': thunder(),
        'gulls-1': in_room(laughing_gull(980, 5), 1, 0.6),
        'gulls-2': in_room(mix([(0, gull(0.6, 1100)), (0.9, 0.5 * gull(0.5, 900)), (1.3, gull(0.4, 1150))]), 1, 0.6),
        'simmer': wrapped(bubbles('simmer', 4, 45, 160, 480), 4) + 0.15 * noise('range', 4, 200),
        'boiling': wrapped(boiling, 3) + 0.5 * noise('steam', 3, 4200, 1),
        'clockwork': wrapped(mix([(0.1, knock(520, 0.014)), (0.9, knock(410, 0.016))]), 1.6),
    }
