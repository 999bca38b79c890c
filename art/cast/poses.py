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


def towards(who: Person, far: int, x: float, y: float) -> Point:
    """The aim of a hand that is to be so far from his hip."""
    return (x - who.shoulders[far][0]) / who.arm, (y - who.shoulders[far][1]) / who.arm


def spare(who: Person, hand: Point) -> Point | None:
    """An aim for the near hand, unless it is holding something."""
    return None if who.rest[0] else hand


def headroom(who: Person) -> int:
    """How high he can jump without leaving his cell."""
    return max(0, min(3, 57 - who.leg + who.neck[1] + who.head.box()[1] - (3 if who.hat else 0) - 20 * (who.leg < 11)))


def upright(who: Person) -> Poses:
    akimbo, brace = spare(who, (0.18, 0.66 if who.arm > 11 else 0.78)), ((0.19, 0), (-0.19, 0))
    ahead = who.neck[0] + min(-7, who.head.box()[0]) - 2  # just clear of his nose
    brow = who.neck[1] + who.eyes[0][1]
    high = towards(who, 1, ahead - 3, brow - (1 if who.hair else 4))
    visor = by('neck', tube([(-8, 0), (-3, 0)], (1.1, 1.1), who.glove or who.skin), 0, who.eyes[0][1] - 3)
    awake = 'kind' if who.face[0] == 'shut' else None
    blink = 'shut' if who.face[0] in ('shut', 'bright') else 'blink'
    peer = Pose(
        brace, hands=(spare(who, (0.4, 0.75)), None), hip=(2, 1), lean=-14, nod=(-1, 1), eyes=awake, mouth='flat'
    )
    shading = replace(peer, hands=(peer.hands[0], towards(who, 1, ahead - 1, brow)), over=visor)
    rummage = replace(peer, feet=((0.4, 0), (-0.2, 0)), hip=(6, 4), lean=-24, nod=(-2, 2), eyes='down')
    return {
        'idle': [who.idle, replace(who.idle, nod=(who.idle.nod[0], who.idle.nod[1] + 1), lag=1, eyes=blink)],
        'talk': [
            Pose(hands=(akimbo, (-0.85, 0)), mouth='open', lean=-4),
            Pose(hands=(akimbo, (-0.75, 0.35)), nod=(0, 1), lean=-4, lag=1),
        ],
        'use': [Pose(((0.3, -0.08), (-0.1, 0)), (-30, 0), (spare(who, (0.45, 0.85)), high), hip=(2, 0), nod=(1, 0))],
        'look': [
            peer if who.held and not who.rest[0] else shading,
            Pose(brace, hands=(akimbo, None), hip=(0, 1), lean=5, turned=True, eyes=awake, mouth='flat', lag=1),
        ],
        'search': [
            replace(rummage, hands=(spare(who, (-0.7, 0.6)), (-0.6, 0.35))),
            replace(rummage, hands=(spare(who, (-0.5, 0.75)), (-0.75, 0.5)), nod=(-2, 3), lag=1),
        ],
        'sing': [
            replace(who.idle, lean=5, eyes='shut', mouth='gasp', marks=by('mouth', props.QUAVER, -15, -6)),
            replace(who.idle, lean=-2, eyes='glad', mouth='open', lag=1),
        ],
    }


def seated(who: Person) -> Poses:
    dangle = -max(0, CHAIR + 3 - who.leg * 0.57) / who.leg
    far = None if who.rest[1] else (-0.4, 0.7)
    floor = Pose(
        ((-0.85 + 3 / who.leg, 0), (-0.9, -0.04)), (90, 90), (spare(who, (0.45, 0.92)), far), hip=(4, 0), seat=0, lean=6
    )
    crown = who.head.box()[1]

    def stars(turn: int) -> Layer:
        return by('neck', Art().put(props.STAR, -11, crown - 3 - 3 * turn).put(props.STAR, 8, crown - 6 + 3 * turn))

    return {
        'sit_chair': [
            Pose(((-0.3, dangle), (-0.38, dangle)), hands=(spare(who, (-0.5, 0.7)), far), hip=(2, 0), seat=CHAIR)
        ],
        'sit_floor': [floor],
        'dazed': [
            replace(floor, lean=10 - 14 * n, eyes='wince', mouth='wobble', lag=n, doff=1, marks=stars(n))
            for n in (0, 1)
        ],
    }


def upset(who: Person) -> Poses:
    short = 1.35 if who.arm < 12 else 1  # children must stretch to get a hand above their heads
    room, tall = headroom(who), who.leg > 20
    hop, rump = 0 if tall else room / who.leg, 7 / who.leg
    wide = 0.4 if who.arm > 13 else 0.62 * short
    flung = Pose(
        elbows=(-1, 1),
        hands=((wide, -0.5 * short), (-wide, -0.45 * short)),
        eyes='wide',
        mouth='gasp',
        lag=-2,
        behind=True,
    )
    kick = -0.55 if tall else -0.8
    return {
        'startled': [
            replace(
                flung,
                feet=((0.25, -hop), (-0.45, -0.3 - hop)),
                toes=(-25, 30),
                hip=(1, 3 if tall else -room or 2),
                lean=8,
                doff=max(2, room),
                marks=by('neck', props.DROP, -15, -15),
            )
        ],
        'tumble': [
            replace(flung, feet=((kick, -0.45), (-0.3, 0)), toes=(90, 40), hip=(0, 3), lean=14, doff=1, sway=-1),
            replace(
                flung, feet=((kick, -0.3 - rump), (kick * 0.7, -0.65 - rump)), toes=(90, 90), seat=6, lean=20, doff=4
            ),
            replace(
                flung,
                feet=((kick, -0.1), (kick * 0.9, -0.45)),
                toes=(90, 90),
                hands=((wide, 0.6), (-wide, -0.1)),
                seat=0,
                lean=14,
                nod=(0, 2),
                eyes='wince',
                mouth='wobble',
                lag=2,
                doff=3,
            ),
        ],
    }


def working(who: Person) -> Poses:
    """Pushing the hamper, and walking with arms out for something that is drawn in them."""
    steps = walk(who)
    bar = -25 + who.leg
    reach = (towards(who, 0, -who.arm - 2, max(bar, who.shoulders[0][1] + 2)), (-0.8, 0.45))
    return {
        'push': [replace(step, hands=reach, lean=-10, hip=(3, step.hip[1])) for step in steps],
        'hold': [replace(step, hands=((-0.95, 0.5), (-0.7, 0.45)), lean=4) for step in steps],
    }


def common(who: Person) -> Poses:
    return {'walk': walk(who)} | upright(who) | seated(who) | upset(who) | working(who)
