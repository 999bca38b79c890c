"""What Wren alone can do."""

from dataclasses import replace

from art.cast import props
from art.cast.poses import Poses, by, walk
from art.cast.pup import carried
from art.cast.rig import Layer, Person, Pose
from art.pixels import grid


def wren_poses(who: Person) -> Poses:
    steps = walk(who)
    shooter = grid('yYYYYYYo', -8, 0)

    def hug(i: int) -> Layer:
        return by('hip', carried(i), -10, 0)

    return {
        'run': [
            Pose(
                ((-0.75, -0.2), (0.88, -0.4)),
                (30, -90),
                ((0.8, 0.2), (-0.9, -0.05)),
                swing=1,
                hip=(0, -1),
                lean=-18,
                sway=2,
                lag=1,
                mouth='open',
            ),
            Pose(
                ((0.1, 0), (0.25, -0.45)), (0, -40), ((0.15, 0.65), (-0.3, 0.6)), hip=(0, 1), lean=-20, sway=0, lag=-1
            ),
            Pose(
                ((0.88, -0.4), (-0.75, -0.2)),
                (-90, 30),
                ((-0.95, 0.15), (1.15, 0.1)),
                swing=-1,
                hip=(0, -1),
                lean=-18,
                sway=2,
                lag=1,
                mouth='open',
            ),
            Pose(
                ((0.25, -0.45), (0.1, 0)), (-40, 0), ((-0.15, 0.65), (0.3, 0.6)), hip=(0, 1), lean=-20, sway=0, lag=-1
            ),
        ],
        'sneak': [
            Pose(
                ((-0.65, -0.1), (0.35, 0)),
                (-20, -30),
                ((-0.6, 0.3), (-0.7, 0.2)),
                hip=(2, 4),
                lean=-23,
                nod=(-1, 2),
                mouth='flat',
            ),
            Pose(
                ((0.1, 0), (-0.35, -0.25)),
                (-20, -30),
                ((-0.5, 0.4), (-0.7, 0.05)),
                hip=(2, 3),
                lean=-23,
                nod=(0, 2),
                mouth='flat',
                lag=1,
            ),
        ],
        'carry': [
            replace(p, hands=(None, (-0.95, 0.1)), prop=by('far', props.HERRING.turned(False), -1, 7)) for p in steps
        ],
        'carry_pup': [
            replace(
                p, hands=((-1.15, 0.5), (-0.9, 0.5)), lean=14, hip=(4, p.hip[1]), nod=(2, 0), prop=hug(i), mouth='grin'
            )
            for i, p in enumerate(steps)
        ],
        'push': [
            Pose(
                feet,
                (-10, -35),
                ((-1.25, 0.2), (-0.85, 0.05)),
                hip=(3, 2 + i),
                lean=-24,
                nod=(0, 1),
                eyes='wince' if i else None,
                mouth='grin',
                lag=i,
            )
            for i, feet in enumerate((((0, 0), (0.95, 0)), ((0.85, 0), (0.2, -0.1))))
        ],
        'pea_shooter': [
            Pose(
                ((0.35, 0), (-0.35, 0)),
                hands=((0.3, 0.7), (-0.75, -0.5)),
                hip=(0, 1),
                lean=8,
                mouth='purse',
                prop=by('mouth', shooter),
            ),
            Pose(
                ((0.35, 0), (-0.35, 0)),
                hands=((0.3, 0.7), (-0.75, -0.5)),
                hip=(0, 1),
                lean=-12,
                mouth='purse',
                eyes='wince',
                lag=-1,
                sway=2,
                prop=by('mouth', shooter),
                marks=by('mouth', grid('LG Gg').outline(), -14, 0),
            ),
        ],
        'whistle': [
            Pose(
                hands=((0.5, 0.8), (-0.65, -0.5)),
                lean=6,
                eyes='shut',
                mouth='whistle',
                marks=by('mouth', props.QUAVER, -16, -7),
            )
        ],
        'wade': [
            replace(
                p,
                hands=((0.95, -0.15 - 0.2 * i), (-0.95, -0.35 + 0.2 * i)),
                elbows=(-1, 1),
                mouth='grin' if i else 'gasp',
                behind=True,
            )
            for i, p in enumerate(steps[::2])
        ],
        'jump': [
            Pose(
                ((0.5, -0.55), (-0.45, -0.6)),
                (-40, 20),
                ((0.95, -0.2), (-0.85, -0.7)),
                (-1, 1),
                hip=(0, -4),
                lean=-8,
                mouth='open',
                lag=2,
                behind=True,
            )
        ],
        'cheer': [
            Pose(
                ((0.45, -0.4), (-0.2, -0.15)),
                (-40, -30),
                ((0.9, -0.85), (-0.9, -0.85)),
                (-1, 1),
                hip=(0, -3),
                eyes='glad',
                mouth='laugh',
                lag=-1,
                behind=True,
            )
        ],
        'peek': [
            Pose(
                ((0.45, 0), (0.2, 0)),
                hands=((-0.45, 0.35), (-0.15, 0.3)),
                hip=(5, 5),
                lean=-23,
                nod=(-2, 2),
                tilt=-10,
                mouth='purse',
                reach=True,
            )
        ],
    }
