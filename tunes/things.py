"""Wood, brass, cloth and water."""

from tunes.notation import hertz
from tunes.waves import (
    Wave,
    bump,
    decay,
    dice,
    eased,
    in_room,
    line,
    mix,
    noise,
    sine,
    struck,
    together,
    tone,
    wobble,
)

BELL = [(0.5, 0.35, 0.9), (1, 1, 0.7), (1.003, 0.4, 0.8), (1.2, 0.5, 0.5), (1.5, 0.2, 0.3), (2, 0.7, 0.35)]
STRIKE = [(2.67, 0.3, 0.15), (3.01, 0.25, 0.12), (4.1, 0.15, 0.07)]


def hiss(name: str, seconds: float, middle: float, swell: list[float]) -> Wave:
    return eased(noise(name, seconds, middle, 1.1) * line(seconds, swell), 0.004, seconds / 4)


def knock(pitch: float, time: float = 0.03) -> Wave:
    wood = struck(6 * time, pitch, [(1, 1, time), (2.2, 0.6, time * 0.7), (3.9, 0.35, time / 2), (6.3, 0.2, time / 3)])
    return together(wood, hiss(f'knock{pitch}', 0.03, 6 * pitch, [0.6, 0.1, 0]))


def clink(pitch: float, time: float = 0.04) -> Wave:
    return struck(5 * time, pitch, [(1, 1, time), (1.47, 0.7, time), (2.09, 0.5, time / 2), (2.9, 0.3, time / 3)])


def creak(seconds: float, rates: list[float]) -> Wave:
    """Wood that sticks and slips so many times a second."""
    rub = tone(line(seconds, rates), lambda _, at: bump(at, 620, 0.3) + 0.6 * bump(at, 1450, 0.25))
    return 0.12 * eased(rub * wobble(seconds, 17, 0.3), 0.04, 0.08)


def bubble(pitch: float) -> Wave:
    seconds = 0.02 + 40 / pitch
    return eased(sine(line(seconds, [pitch, pitch * 1.7])) * decay(seconds, seconds / 3), 0.002, seconds / 3)


def bubbles(name: str, seconds: float, count: int, lowest: float, highest: float) -> Wave:
    roll = dice(name).uniform
    return mix((roll(0, seconds), roll(0.2, 1) * bubble(roll(lowest, highest))) for _ in range(count))


def splash(name: str, seconds: float) -> Wave:
    spray = hiss(name, seconds, 2300, [0.5, 1, 0.5, 0.25, 0.1, 0.05, 0])
    return together(spray, 0.6 * bubble(130 / seconds), 0.3 * bubbles(name, seconds, round(30 * seconds), 450, 1700))


def gong() -> Wave:
    roll = dice('gong').uniform
    shimmer = struck(2.8, 110, [(roll(4, 24), roll(0.04, 0.14), roll(0.4, 1)) for _ in range(40)])
    boom = struck(3, 110, [(1, 1, 1.3), (1.012, 0.4, 1.2), (1.52, 0.6, 1), (2.1, 0.6, 0.9), (2.9, 0.5, 0.7)])
    return together(boom, eased(shimmer, 0.18, 0.5), 0.6 * knock(140))


def chalk(name: str) -> Wave:
    roll = dice(name).uniform
    strokes = (
        together(hiss(f'{name}{nth}', roll(0.06, 0.13), roll(2600, 4200), [0.4, 1, 0.6]), 0.3 * knock(900, 0.008))
        for nth in range(4)
    )
    return mix((0.15 * nth + roll(0, 0.03), stroke) for nth, stroke in enumerate(strokes))


def stock() -> dict[str, Wave]:
    """In place of the engine's own. No cue sets their volume, so they are made soft."""
    return {'MENU': 0.1 * knock(620, 0.012), 'SIT': 0.08 * knock(130)}


def effects() -> dict[str, Wave]:
    bell = struck(2, hertz(86), BELL + STRIKE)
    latch = mix([(0, 0.5 * clink(1500, 0.012)), (0.06, clink(1050, 0.02))])
    slide = eased(sine(line(0.8, [1100, 800, 480, 240])), 0.05, 0.1)
    return {
        'ships-bell': mix([(0, bell), (0.32, 0.85 * bell), (1.1, bell), (1.42, 0.85 * bell)]),
        'gong': gong(),
        'door-open': mix([(0, 0.6 * latch), (0.08, creak(0.35, [45, 70, 110, 85]))]),
        'door-shut': in_room(mix([(0, knock(95, 0.05)), (0.03, 0.3 * latch)]), 0.3),
        'latch': latch,
        'lid': mix([(0, creak(0.16, [120, 70])), (0.16, 0.7 * knock(170))]),
        'ratchet': mix((0.085 * nth, together(clink(760 + 25 * nth, 0.015), 0.5 * knock(190))) for nth in range(9)),
        'gush': together(hiss('gush', 1.6, 900, [0.2, 1, 0.9, 0.6, 0]), 0.3 * bubbles('gush', 1.4, 40, 200, 900)),
        'splash': splash('splash', 0.7),
        'slosh-1': splash('slosh-1', 0.25),
        'slosh-2': splash('slosh-2', 0.3),
        'step-1': knock(150, 0.016),
        'step-2': knock(180, 0.014),
        'flop': together(knock(110, 0.025), hiss('flop', 0.1, 1700, [1, 0.3, 0])),
        'scribble': chalk('scribble'),
        'rustle': hiss('rustle', 0.3, 1800, [0.2, 1, 0.3, 0.8, 0.2]),
        'page': hiss('page', 0.22, 3200, [0.1, 0.35, 0.2, 1, 0.1]),
        'flap': mix((0.11 * nth, hiss(f'flap{nth}', 0.1, 700, [1, 0.3, 0])) for nth in range(4)),
        'pocket': together(0.5 * hiss('pocket', 0.1, 2000, [1, 0.3]), bubble(520)),
        'thud': knock(105, 0.04),
        'clatter': mix((0.07 * nth**1.2, 0.8**nth * clink(620 + 170 * (nth % 3), 0.07)) for nth in range(6)),
        'snip': mix((time, together(hiss('snip', 0.07, 4500, [0.2, 1]), clink(2400, 0.012))) for time in (0, 0.2)),
        'pea': mix([(0, hiss('pea', 0.08, 1500, [1, 0.2])), (0.01, 0.7 * bubble(700))]),
        'chute': mix([(0, 0.3 * slide), (0, hiss('chute', 0.8, 500, [0.3, 0.7, 1])), (0.8, knock(90, 0.07))]),
        'hoot': in_room(eased(tone(line(0.5, [300, 330, 330, 315]), lambda nth, _: nth % 2 / nth**2), 0.05, 0.2)),
    }
