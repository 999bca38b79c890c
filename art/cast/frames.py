"""Every frame of everyone in Springtide."""

from art.cast import animals
from art.cast.people import people
from art.cast.poses import poses
from art.cast.rig import figure
from art.pixels import Art
from art.sheets import fitted

Actions = dict[str, list[Art]]
Frames = dict[str, Actions]


def frames() -> Frames:
    drawn = {
        name: {action: [fitted(figure(who, p)) for p in cycle] for action, cycle in poses(name, who).items()}
        for name, who in people().items()
    }
    return drawn | {'pudding': animals.pudding(), 'bishop': animals.bishop()}
