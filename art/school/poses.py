"""The stand-ins' poses, and the cell of each. Mods name these cells, so their numbers never change."""

from collections.abc import Sequence
from dataclasses import replace

from art.cast import props
from art.cast.poses import by, common, towards, walk
from art.cast.rig import Person, Pose, figure
from art.pixels import Art, grid
from art.school.people import BIG_PUPIL, BOYS, CARETAKER, FRIEND, GIRLS, HEAD, HERO, STUDIOUS, TEACHERS, TRICKSTER
from art.sheets import fitted

Cells = dict[int, Art]
APART = ((0.35, 0), (-0.3, 0))
CATAPULT = grid('t...t t...t .t.t. ..p.. ..p.. ..p..', -2, -6)
WATER_PISTOL = grid('uBBBBBB. .bbbbBBb .....Bb.', -7, -3)


def row(who: Person, first: int, poses: Sequence[Pose]) -> Cells:
    return {first + n: fitted(figure(who, pose)) for n, pose in enumerate(poses)}


def paces(who: Person) -> list[Pose]:
    """The first is also how he stands."""
    left, _, right, _ = walk(who)
    return [Pose(), left, Pose(((-0.04, 0), (0.04, 0))), right]


def flat_out(who: Person) -> Art:
    pose = Pose(((-0.55, -0.25), (-0.75, -0.55)), hands=((-0.8, 0.3), (-0.7, -0.1)), eyes='wince', mouth='wobble')
    art = figure(who, pose).turned()
    left, top, w, h = art.box()
    return art.moved(-left - w // 2, 1 - top - h)


def pupil_cells(who: Person, first: int) -> Cells:
    poses = common(who)
    return row(who, first, [*paces(who), *poses['sit_chair'], *poses['sit_floor']]) | {first + 6: flat_out(who)}


def adult_cells(who: Person, first: int) -> Cells:
    poses = common(who)
    scolding = Pose(hands=((0.18, 0.66), (-1, -0.15)), lean=-6, eyes='stern', mouth='open')
    return row(who, first, paces(who)) | row(
        who, first + 5, [scolding, replace(poses['dazed'][0], marks=None), *poses['use']]
    )


def hitting(who: Person) -> list[Pose]:
    ready = Pose(APART, hands=((0.7, 0.2), (-0.7, 0.2)), hip=(0, 1), lean=6, eyes='stern', mouth='flat')
    return [ready, replace(ready, hands=(towards(who, 0, -15, -8), (0.3, 0.5)), hip=(-2, 1), lean=-14, mouth='open')]


def shooting() -> list[Pose]:
    aim = Pose(APART, hands=((-0.9, 0.1), (-1.15, 0.15)), hip=(0, 1), mouth='flat', prop=by('far', CATAPULT))
    return [aim, replace(aim, hands=((-0.2, -0.1), (-1.3, -0.15)), lean=5, eyes='wince')]


def hero_cells() -> Cells:
    squirt = Pose(APART, hands=(None, (-1.1, 0.05)), hip=(0, 1), mouth='grin', prop=by('far', WATER_PISTOL))
    riding = [
        Pose(feet, hands=((-1.15, 0.4), (-0.6, 0.4)), hip=(7, 0), seat=18, lean=-16, mouth='grin')
        for feet in (((-0.1, -0.55), (0.35, -0.3)), ((0.2, -0.2), (0, -0.6)))
    ]
    bending = Pose(((0.45, 0), (0.2, 0)), hands=((-0.7, 1), (-0.5, 1)), hip=(8, 5), lean=-60, tilt=-15, eyes='down')
    cheering = Pose(
        ((0.45, -0.4), (-0.2, -0.15)),
        (-40, -30),
        ((0.9, -0.8), (-0.9, -0.8)),
        (-1, 1),
        hip=(0, -3),
        eyes='glad',
        mouth='laugh',
        behind=True,
    )
    cells = pupil_cells(HERO, 0) | row(HERO, 7, [*common(HERO)['use'], *hitting(HERO), *shooting(), *riding, squirt])
    cells |= row(HERO, 39, [bending]) | row(HERO, 100, [cheering])
    # A pale line picks him out from a crowd.
    return {number: fitted(art.outline('W')) for number, art in cells.items()}


def embrace() -> Art:
    friend = figure(
        FRIEND, Pose(((0.4, -0.3), (0, 0)), (-40, 0), ((-1, 0.3), (-0.8, 0.2)), lean=-8, eyes='shut', mouth='purse')
    )
    hero = figure(HERO, Pose(eyes='glad', mouth='grin', lean=3))
    return hero.moved(9, 0).put(friend.flipped(), -10, 0).put(props.HEART, -3, -53)


def cast_cells() -> Cells:
    cells = hero_cells() | {15: embrace()}
    for who, first in ((TRICKSTER, 16), (BIG_PUPIL, 32), (STUDIOUS, 48), (FRIEND, 56), (BOYS[0], 64), (GIRLS[0], 72)):
        cells |= pupil_cells(who, first)
    cells |= row(TRICKSTER, 23, common(TRICKSTER)['use']) | row(TRICKSTER, 26, shooting())
    cells |= row(BIG_PUPIL, 40, hitting(BIG_PUPIL)) | row(FRIEND, 63, common(FRIEND)['use'])
    for n, who in enumerate((HEAD, *TEACHERS, CARETAKER)):
        cells |= adult_cells(who, 80 + 8 * n)
    return cells


def crowd_cells() -> Cells:
    """A row for each further look of the little ones."""
    cells: Cells = {}
    for n, (boy, girl) in enumerate(zip(BOYS[1:], GIRLS[1:])):
        cells |= pupil_cells(boy, 16 * n) | pupil_cells(girl, 16 * n + 8)
    return cells
