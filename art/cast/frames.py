"""Every frame of everyone in Springtide."""

from art.cast.boarders import boarders
from art.cast.climbing import RUNGS, climber
from art.cast.gull import bishop
from art.cast.poses import common
from art.cast.pup import pudding
from art.cast.pupils import cordelia, marit, oz, wren
from art.cast.rig import Person, figure
from art.cast.signatures import signatures
from art.cast.staff import dulse, oakes, quillon, sorrel
from art.cast.teachers import finch, harbottle, qadir
from art.cast.wren_poses import wren_chores, wren_moves
from art.pixels import Art
from art.sheets import fitted

Actions = dict[str, list[Art]]
Frames = dict[str, Actions]
NAMED = (wren, harbottle, qadir, finch, oakes, dulse, sorrel, quillon, cordelia, oz, marit)


def actions(name: str, who: Person) -> Actions:
    own = wren_moves(who) | wren_chores(who) if name == 'wren' else signatures().get(name, {})
    drawn = {action: [fitted(figure(who, pose)) for pose in cycle] for action, cycle in (common(who) | own).items()}
    return drawn | {'climb': [climber(who, rung) for rung in RUNGS]}


def frames() -> Frames:
    people = {make.__name__: make() for make in NAMED} | {f'boarder{n}': who for n, who in enumerate(boarders(), 1)}
    return {name: actions(name, who) for name, who in people.items()} | {
        'pudding': pudding(False),
        'pudding_netted': pudding(True),
        'bishop': bishop(),
    }
