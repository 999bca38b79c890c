"""What Wren alone can do."""

from dataclasses import replace

from art.cast import props
from art.cast.poses import Poses, by, walk
from art.cast.pup import carried
from art.cast.rig import Person, Pose
from art.pixels import grid


def wren_moves(who: Person) -> Poses:
    steps = walk(who)
    shooter = grid('yYYYYYYo', -8, 0)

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


def wren_chores(who: Person) -> Poses:
    steps = walk(who)

    def hugging(netted: bool, lift: int) -> list[Pose]:
        hands = ((-1.15, 0.5 - lift / 9), (-0.9, 0.5 - lift / 9))
        return [
            replace(
                step,
                hands=hands,
                lean=14,
                hip=(4, step.hip[1]),
                nod=(2, 0),
                mouth='gasp' if lift and n % 2 else 'grin',
                prop=by('hip', carried(n, netted), -10 - lift // 3, -lift),
            )
            for n, step in enumerate(steps)
        ]

    def mopping(x: int, lean: int) -> Pose:
        hands = ((-0.75 + x / 40, 0.35), (-0.55 + x / 40, 0.65))
        return Pose(
            ((0.35, 0), (-0.2, 0)),
            hands=hands,
            hip=(5, 1),
            lean=lean,
            eyes='down',
            mouth='flat',
            prop=lambda at: props.mop(at.near, x),
        )

    fish = props.HERRING.turned(False)
    crouch = Pose(
        ((0.2, 0), (-0.25, 0)), hands=((-0.7, 0.35), (-0.5, 0.3)), hip=(3, 7), lean=-16, nod=(0, 2), mouth='purse'
    )
    return {
        'carry': [replace(step, hands=(None, (-0.95, 0.1)), prop=by('far', fish, -1, 7)) for step in steps],
        'carry_pup': hugging(False, 0),
        'carry_netted': hugging(True, 0),
        'wade_pup': hugging(False, 6),
        'wade_carry': [
            replace(
                step,
                hands=((0.95, -0.1), (-1.1, -0.7)),
                elbows=(-1, 1),
                behind=True,
                mouth='grin',
                prop=by('far', props.HERRING, -3, -2),
            )
            for step in steps
        ],
        'mop': [mopping(-19, -18), mopping(-15, -12), mopping(-10, -6), mopping(-15, -12)],
        'hide': [
            crouch,
            replace(crouch, nod=(-1, 0), lag=1),
            replace(crouch, turned=True, nod=(1, 0)),
            replace(crouch, eyes='shut'),
        ],
    }
