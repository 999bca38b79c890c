"""A jointed figure. The origin is on the ground between the feet, and he faces left."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from art.cast.features import EYES, MOUTHS
from art.cast.paint import DARKER, Point, Spot, add, darker, lay, mix, snap, spin, tilted, tube
from art.pixels import Art, grid, nearest


@dataclass(frozen=True)
class Pose:
    """Feet are in leg lengths from the origin, and hands in arm lengths from the shoulders: near, then far."""

    feet: tuple[Point, Point] = ((0.08, 0), (-0.08, 0))
    toes: tuple[int, int] = (0, 0)  # degrees, toe up
    hands: tuple[Point | None, Point | None] = (None, None)  # None: as he usually holds it
    elbows: tuple[int, int] = (1, 1)
    swing: float = 0
    hip: Point = (0, 0)
    seat: int | None = None  # height of what he sits on
    lean: float = 0  # degrees, backwards
    nod: Spot = (0, 0)
    tilt: float = 0
    turned: bool = False
    eyes: str | None = None
    mouth: str | None = None
    sway: int = 0  # how far hems and hair trail behind
    lag: int = 0  # and how far hair lags below the head
    doff: int = 0  # how far his hat has jumped
    reach: bool = False  # the far arm comes in front of the body
    behind: bool = False  # the near arm goes behind the head
    laden: bool = True  # he has his usual prop
    prop: 'Layer | None' = None  # under the near arm
    over: 'Layer | None' = None  # over everything
    marks: 'Layer | None' = None  # not outlined


@dataclass(frozen=True)
class Joints:
    pose: Pose
    hip: Spot
    neck: Spot
    mouth: Spot
    near: Spot
    far: Spot


Layer = Callable[[Joints], Art]


@dataclass
class Person:
    head: Art  # origin at the neck
    eyes: tuple[Spot, Spot]
    mouth: Spot
    skin: str
    torso: Art  # origin at the hip
    neck: Spot
    shoulders: tuple[Spot, Spot]
    sleeve: str
    legs: list[tuple[float, str]]  # ramps, each as far down as its fraction
    shoes: tuple[Art, Art]  # origin at the ankle
    leg: int = 11
    arm: float = 9
    leg_width: tuple[float, ...] = (1.7, 1.4)
    arm_width: tuple[float, ...] = (1.7, 1.5)
    hand: float = 1.5
    glove: str = ''
    cuff: float = 1  # where the sleeve ends
    stance: int = 2
    stride: float = 0.5
    bounce: int = 1
    lift: float = 0.24  # of the passing foot
    roll: float = 0  # degrees of waddle
    swing: float = 1
    lean: float = 0  # when walking
    lap: str = ''  # the ramp of a coat that covers the thighs
    brow: str = 'K'
    face: tuple[str, str] = ('dot', 'smile')
    rest: tuple[Point | None, Point | None] = (None, None)
    hair: Callable[[Pose], Art] | None = None  # behind the head, and moves with it
    hat: Callable[[Pose], Art] | None = None
    back: Layer | None = None
    front: Layer | None = None
    held: Layer | None = None
    idle: Pose = Pose()
    nape: str = 'Kk1'  # the ramp of the back of his head, and any more colours that show from behind
    jutting: bool = False  # he has a nose or a beard that cannot be seen from behind
    trim: str = ''  # the colours that are only on the front of his clothes

    def legwear(self, along: float) -> str:
        return next(ramp for end, ramp in self.legs if along <= end)


def bend(a: Point, b: Point, length: float, side: int) -> tuple[Point, Point]:
    """The middle joint and the end of a limb that reaches from a towards b."""
    gap = math.dist(a, b) or 0.01
    if gap > length * 1.3:
        b, gap = mix(a, b, length * 1.3 / gap), length * 1.3
    out = math.sqrt(max(0, (length / 2) ** 2 - (gap / 2) ** 2)) * side / gap
    return add(mix(a, b, 0.5), ((b[1] - a[1]) * out, (a[0] - b[0]) * out)), b


def head(who: Person, pose: Pose) -> Art:
    art = who.hair(pose) if who.hair else Art()
    art.put(who.head)
    if who.face[0] != 'none':
        for shape, at in zip(EYES[pose.eyes or who.face[0]], who.eyes):
            art.put(grid(shape, at[0], at[1] - 1).swapped('#=', who.brow + who.skin[0]))
    if who.face[1] != 'none' or (pose.mouth and who.face[0] != 'none'):
        lips = {'A': 'K', 'a': 'm', 'J': 'M', 'G': 'F'}.get(who.skin[0], 'x')
        art.put(grid(MOUTHS[pose.mouth or who.face[1]], *who.mouth).swapped('A', lips))
    if who.hat:
        art.put(who.hat(pose), pose.doff // 2, -pose.doff)
    if pose.turned:
        art = art.flipped().moved(1, 0)
    return tilted(art, pose.tilt)


def leg(who: Person, pose: Pose, hip: Spot, far: int) -> Art:
    shoe = who.shoes[far]
    _, top, _, height = shoe.box()
    ankle_height = top + height
    side = (-who.stance if far else who.stance) * (0.35 if abs(pose.swing) == 1 else 0.7 if pose.swing else 1)
    root = add(hip, spin((side, 0), pose.lean))
    fx, fy = pose.feet[far]
    apart = side * (1 if abs(fx) < 0.2 or fx * side > 0 or pose.swing else 0.45)
    knee, ankle = bend(root, snap((fx * who.leg + apart, fy * who.leg - ankle_height)), who.leg - ankle_height, -1)
    ankle = snap(ankle)

    def ramp(t: float) -> str:
        colours = who.lap if who.lap and t < 0.5 and pose.seat is not None else who.legwear(t)
        return colours[0] * 2 + colours[1] if far else colours

    toe = pose.toes[far]
    if abs(toe) > 60:
        shoe = shoe.turned(toe > 0)
    else:
        shoe = shoe.warped(lambda x, y: (x, y + nearest(min(0, x + 0.5) * toe / 70)))
    shoe = shoe.moved(*ankle)
    sunk = max(0, max(y for _, y in shoe.px) + 1)
    return tube([root, knee, ankle], who.leg_width, ramp).cropped(-40, -80, 80, 80).put(shoe, 0, -sunk)


def arm(who: Person, pose: Pose, shoulder: Spot, far: int) -> tuple[Art, Art, Spot]:
    aim = pose.hands[far] or (who.rest[far] if pose.laden else None)
    if aim is None:
        swing = -pose.swing if far else pose.swing
        swing *= who.swing
        aim = (
            swing * 0.72 + (-0.24 if far else 0.2) * (1 - abs(swing)),
            0.95 - abs(swing) * (0.38 if swing < 0 else 0.34),
        )
    length = who.arm * max(1, math.hypot(*aim) * 1.05)  # short arms stretch to clear a big head
    elbow, wrist = bend(shoulder, add(shoulder, (aim[0] * who.arm, aim[1] * who.arm)), length, pose.elbows[far])
    wrist = snap(wrist)

    def ramp(t: float) -> str:
        colours = who.sleeve if t <= who.cuff else who.skin
        return colours[0] * 2 + colours[1] if far and not pose.reach else colours

    cuff = mix(wrist, elbow, 1.6 / max(1.6, math.dist(wrist, elbow)))
    hand = tube([wrist, wrist], (who.hand, who.hand), who.glove or who.skin)
    return tube([shoulder, elbow, cuff], who.arm_width, ramp), hand, wrist


def figure(who: Person, pose: Pose) -> Art:
    height = who.leg if pose.seat is None else pose.seat + 3
    hip = snap((pose.hip[0], pose.hip[1] - height))

    def on_body(p: Spot) -> Spot:
        if abs(pose.lean) <= 24:
            return hip[0] + p[0] - nearest(p[1] * math.tan(math.radians(pose.lean))), hip[1] + p[1]
        return snap(add(hip, spin(p, pose.lean)))

    torso = who.torso if pose.seat is None else who.torso.cropped(-30, -60, 60, 63)
    hem = max(1, max(y for _, y in torso.px))
    torso = torso.warped(lambda x, y: (x + (nearest(pose.sway * y / max(hem, 4)) if y > 0 else 0), y))
    torso = tilted(torso, pose.lean).moved(*hip)
    neck = snap(add(on_body(who.neck), pose.nod))
    twist = 0 if any(who.rest) else nearest(max(0, -pose.swing) * 1.6)  # the shoulders turn with the stride
    shoulders = [on_body((x + (twist if far else -twist), y)) for far, (x, y) in enumerate(who.shoulders)]
    (near_arm, near_hand, near), (far_arm, far_hand, far) = (arm(who, pose, shoulders[i], i) for i in (0, 1))
    at = Joints(pose, hip, neck, snap(add(neck, who.mouth)), near, far)
    seam = darker(who.sleeve)[0]

    art = who.back(at) if who.back else Art()

    def near_side() -> None:
        lay(art, near_arm, seam, lambda x, y: math.dist((x, y), shoulders[0]) < who.arm_width[0] + 1.3)
        lay(art, near_hand, seam, lambda x, y: (x, y) in near_arm.px)

    if not pose.reach:
        lay(art, far_arm.put(far_hand))
    lay(art, leg(who, pose, hip, 1))
    if pose.seat is None:
        lay(art, leg(who, pose, hip, 0))
    lay(art, torso, None)
    if pose.seat is not None:
        lay(art, leg(who, pose, hip, 0), 'K', lambda x, y: x > hip[0] - 2)
    if pose.reach:
        lay(art, far_arm.put(far_hand), seam)
    if pose.behind:
        near_side()
    if who.front:
        lay(art, who.front(at), None)
    lay(art, head(who, pose).moved(*neck), DARKER[seam])
    for layer in (who.held if pose.laden else None, pose.prop):
        if layer:
            thing = layer(at)
            lay(art, thing)
            if thing.px.keys() & far_hand.px.keys():
                art.put(far_hand)
    if not pose.behind:
        near_side()
    if pose.over:
        lay(art, pose.over(at))
    art = art.cropped(-40, -80, 80, 80).outline()
    return art.put(pose.marks(at)) if pose.marks else art
