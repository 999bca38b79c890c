"""The poses that everyone has, and those that are one person's own."""

from dataclasses import replace

from art.cast import animals, props
from art.cast.paint import Point, Spot, tilted, tube
from art.cast.rig import Joints, Layer, Person, Pose
from art.pixels import Art, grid

Poses = dict[str, list[Pose]]
CHAIR = 9  # the height of a seat


def by(joint: str, art: Art, dx: int = 0, dy: int = 0) -> Layer:
    """Something that follows a joint."""

    def layer(at: Joints) -> Art:
        spot: Spot = getattr(at, joint)
        return art.moved(spot[0] + dx, spot[1] + dy)

    return layer


def walk(who: Person) -> list[Pose]:
    s, low, lean, roll = who.stride, who.bounce, who.lean, who.roll
    ahead, behind, planted, lifted = (-s, 0), (s, -0.06), (0.03, 0), (0.19 - (who.lift - 0.24) * 2, -who.lift)
    return [
        Pose((ahead, behind), (25, -30), swing=1, hip=(0, low), lean=lean + roll, sway=1, lag=-1),
        Pose((planted, lifted), (0, -25), swing=0.15, lean=lean, sway=2, lag=1),
        Pose((behind, ahead), (-30, 25), swing=-1, hip=(0, low), lean=lean - roll, sway=1, lag=-1),
        Pose((lifted, planted), (-25, 0), swing=-0.15, lean=lean, sway=1, lag=1),
    ]


def common(who: Person) -> Poses:
    dangle = -max(0, CHAIR + 3 - who.leg * 0.62) / who.leg
    short = 1.35 if who.arm < 12 else 1  # children must stretch to get a hand above their heads
    room = max(0, min(3, 57 - who.leg + who.neck[1] + who.head.box()[1] - (3 if who.hat else 0) - 20 * (who.leg < 11)))
    hop = 0 if who.leg > 20 else room / who.leg
    crown = who.head.box()[1]
    stars = Art().put(props.STAR, -9, crown - 6).put(props.STAR, 0, crown - 9)
    hip, brace = (0.18, 0.66 if who.arm > 11 else 0.78), ((0.19, 0), (-0.19, 0))
    rump = 7 / who.leg
    free = Pose(laden=False)
    tall = who.leg > 20
    ahead = who.neck[0] + min(-7, who.head.box()[0]) - 2  # just clear of his nose

    def towards(far: int, x: float, y: float) -> Point:
        return (x - who.shoulders[far][0]) / who.arm, (y - who.shoulders[far][1]) / who.arm

    high = towards(1, ahead - 3, who.neck[1] + who.eyes[0][1] - (1 if who.hair else 4))
    visor = by('neck', tube([(-8, 0), (-3, 0)], (1.1, 1.1), who.glove or who.skin), 0, who.eyes[0][1] - 3)
    awake = 'kind' if who.face[0] == 'shut' else None
    return {
        'walk': walk(who),
        'idle': [
            who.idle,
            replace(
                who.idle,
                nod=(who.idle.nod[0], who.idle.nod[1] + 1),
                lag=1,
                eyes='shut' if who.face[0] in ('shut', 'bright') else 'blink',
            ),
        ],
        'talk': [
            replace(free, hands=(hip, (-0.75, -0.1)), mouth='open', lean=-4),
            replace(free, hands=(hip, (-0.75, 0.35)), nod=(0, 1), lean=-4, lag=1),
        ],
        'use': [
            replace(
                free, feet=((0.3, -0.08), (-0.1, 0)), toes=(-30, 0), hands=((0.45, 0.85), high), hip=(1, 0), nod=(1, 0)
            )
        ],
        'look': [
            replace(
                free,
                feet=brace,
                hands=((0.4, 0.75), towards(1, ahead - 1, who.neck[1] + who.eyes[0][1])),
                hip=(2, 1),
                lean=-14,
                nod=(-1, 1),
                eyes=awake,
                mouth='flat',
                over=visor,
            ),
            replace(
                free, feet=brace, hands=(hip, None), hip=(0, 1), lean=5, turned=True, eyes=awake, mouth='flat', lag=1
            ),
        ],
        'startled': [
            replace(
                free,
                feet=((0.25, -hop), (-0.45, -0.3 - hop)),
                toes=(-25, 30),
                elbows=(-1, 1),
                hands=((0.62 * short, -0.5 * short), (-0.62 * short, -0.45 * short)),
                hip=(1, 3 if tall else -room or 2),
                lean=8,
                eyes='wide',
                mouth='gasp',
                lag=-2,
                doff=max(2, room),
                behind=True,
                marks=by('neck', props.DROP, -15, -15),
            )
        ],
        'sit_chair': [
            replace(
                free, feet=((-0.42, dangle), (-0.5, dangle)), hands=((-0.5, 0.7), (-0.4, 0.7)), hip=(2, 0), seat=CHAIR
            )
        ],
        'sit_floor': [
            replace(
                free,
                feet=((-0.85 + 3 / who.leg, 0), (-0.9, -0.04)),
                toes=(90, 90),
                hands=((0.45, 0.92), (-0.5, 0.7)),
                hip=(4, 0),
                seat=0,
                lean=6,
            )
        ],
        'tumble': [
            replace(
                free,
                feet=((-0.68 if tall else -0.9, -0.2 - rump), (-0.45, -0.72 - rump)),
                toes=(90, 90),
                hands=((0.55, 0.7), (-0.35, -1)),
                hip=(-1, -1),
                seat=2,
                lean=45,
                tilt=20,
                nod=(0, -1),
                eyes='wince',
                mouth='gasp',
                lag=-2,
                doff=4,
                marks=by('neck', stars),
            )
        ],
        'climb': [
            replace(
                free,
                feet=((-0.3, -0.42), (-0.15, 0)),
                hands=(towards(0, ahead + 1, who.shoulders[0][1] + 3), high),
                hip=(3, 0),
                nod=(1, 0),
                mouth='flat',
            ),
            replace(
                free,
                feet=((-0.19, 0), (-0.3, -0.42)),
                hip=(3, 0),
                nod=(1, 0),
                lag=1,
                mouth='flat',
                hands=(towards(0, ahead - 1, who.shoulders[0][1] - 3), towards(1, ahead - 1, who.shoulders[1][1] + 4)),
            ),
        ],
    }


def wren(who: Person) -> Poses:
    steps = walk(who)
    shooter = grid('yYYYYYYo', -8, 0)

    def hug(i: int) -> Layer:
        return by('hip', animals.carried(i), -10, 0)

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


def signatures() -> dict[str, Poses]:
    apart = ((0.22, 0), (-0.22, 0))

    spray = grid('..v..... W....v.. ...W...W v....W.. ..v.....')
    rays = grid(
        """
        ......y...... .y.........y. ..y.......y.. ............. ............. yy.........yy .............
        ............. ..y.......y.. .y.........y."""
    ).cropped(0, 1, 20, 20)
    return {
        'harbottle': {
            'telescope': [
                Pose(
                    apart,
                    hands=((0.2, 0.62), (-0.6, -0.6)),
                    hip=(3, 0),
                    lean=4,
                    eyes='wince',
                    laden=False,
                    prop=by('neck', props.TELESCOPE, -5, -6),
                )
            ]
        },
        'qadir': {
            'jar': [
                Pose(
                    apart,
                    hands=((0.2, 0.6), (-0.8, -0.2)),
                    hip=(2, 0),
                    lean=5,
                    mouth='laugh',
                    laden=False,
                    prop=by('far', props.OCTOPUS_JAR, -1, -1),
                )
            ]
        },
        'finch': {
            'concertina': [
                Pose(
                    apart,
                    hands=((-0.1, 0.5), (-0.78, 0.42)),
                    hip=(2, 1),
                    lean=4,
                    marks=by('neck', props.QUAVER, -16, -6),
                ),
                Pose(((0.1, 0), (-0.3, -0.08)), (0, 30), ((-0.3, 0.5), (-0.5, 0.5)), hip=(2, 2), lean=-4, sway=1),
            ]
        },
        'oakes': {
            'sneeze': [
                Pose(
                    apart,
                    hands=((0.2, 0.8), (-0.6, -0.25)),
                    hip=(1, 0),
                    lean=7,
                    tilt=10,
                    eyes='shut',
                    mouth='open',
                    prop=by('far', props.HANKY, -1, -3),
                ),
                Pose(
                    ((0.4, -0.15), (-0.1, 0)),
                    (-30, 0),
                    ((0.4, 0.75), (-0.62, 0.35)),
                    hip=(3, 2),
                    lean=-14,
                    nod=(-2, 3),
                    eyes='wince',
                    mouth='gasp',
                    prop=by('far', props.HANKY, 0, 2),
                    marks=by('mouth', spray, -13, -3),
                ),
            ]
        },
        'dulse': {
            'ladle': [
                Pose(
                    apart,
                    hands=((0.2, 0.55), (-0.9, -0.6)),
                    lean=-5,
                    mouth='open',
                    sway=2,
                    laden=False,
                    prop=by('far', tilted(props.LADLE, -20), -1, -2),
                )
            ]
        },
        'sorrel': {
            'lantern': [Pose(apart, hands=(None, (-0.85, -0.75)), hip=(5, 1), lean=-4, marks=by('far', rays, -7, 2))]
        },
        'quillon': {
            'seasick': [
                Pose(
                    ((0.2, 0), (-0.12, 0)),
                    hands=((-0.5, -0.28), (-0.4, 0.55)),
                    hip=(4, 3),
                    lean=-20,
                    nod=(-1, 2),
                    eyes='wince',
                    mouth='wobble',
                    marks=by('neck', props.DROP, -11, -15),
                )
            ]
        },
        'cordelia': {
            'clipboard': [
                Pose(
                    hands=((-0.8, 0.25), (-0.6, 0.45)),
                    nod=(-1, 1),
                    eyes='down',
                    over=by('near', grid('..R .Y. Y..'), -1, -3),
                )
            ]
        },
        'oz': {
            'tinker': [
                Pose(
                    ((-0.55, 0), (-0.62, 0)),
                    (90, 90),
                    ((-0.75, 0.1 + 0.25 * i), (-1.0, 0.1)),
                    hip=(4, 0),
                    seat=0,
                    lean=-8,
                    nod=(-1, 1 - i),
                    mouth='smile' if i else 'purse',
                    prop=by('far', props.GADGET, -1, -1),
                    over=by('near', props.SCREWDRIVER),
                )
                for i in (0, 1)
            ]
        },
        'marit': {
            'tuba': [
                Pose(
                    apart,
                    hands=((-0.85, 0.35), (-0.9, 0.5)),
                    hip=(4, i),
                    lean=4,
                    eyes='shut',
                    mouth='purse',
                    prop=by('mouth', props.tuba(), 0, 1),
                    marks=by('mouth', props.QUAVER, -16, -20) if i else None,
                )
                for i in (0, 1)
            ]
        },
    }


def poses(name: str, who: Person) -> Poses:
    return common(who) | (wren(who) if name == 'wren' else signatures().get(name, {}))
