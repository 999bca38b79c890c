"""The poses that everyone has."""

from dataclasses import replace

from art.cast import props
from art.cast.paint import Point, Spot, tube
from art.cast.rig import Joints, Layer, Person, Pose
from art.pixels import Art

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
