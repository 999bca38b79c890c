"""Someone on a ladder, seen from behind."""

import math

from art.cast.paint import DARKER, darker, lay, shaded, tube
from art.cast.rig import Joints, Person, Pose, bend
from art.pixels import Art

# How far his left side is raised in each frame, from -1 to 1. His right side does the opposite.
RUNGS = (1, 0.3, -1, -0.3)


def back_of_head(who: Person, pose: Pose) -> Art:
    """Hair takes the place of the face. Hats and ribbons, which are above the brows, stay."""
    brows = who.eyes[0][1] - 1
    _, top, _, _ = who.head.box()
    skull = Art().oval(-7, top, 15, 2 - top, 'K') if who.jutting else who.head
    hair = shaded(Art({p: c for p, c in who.head.px.items() if p in skull.px}), who.nape, (2, 2))
    for (x, y), c in who.head.px.items():
        if (x, y) in hair.px and (c in who.nape or y < brows and c not in who.skin):
            hair.dot(x, y, c)
    art = (who.hair(pose) if who.hair else Art()).put(hair)
    return art.put(who.hat(pose)) if who.hat else art


def climber(who: Person, rung: float) -> Art:
    pose, sway = Pose(lag=round(rung)), round(rung)
    hip = (-sway, -who.leg - (abs(rung) < 1))
    neck = (0, hip[1] + who.neck[1])
    art = Art()
    for far, side in enumerate((1, -1)):
        lift = max(0.0, rung * side) * who.leg * 0.42
        heel = who.shoes[far].cropped(-2, -9, 9, 18)
        _, top, _, height = heel.box()
        root, foot = (hip[0] + side * who.stance, hip[1]), (side * max(3, who.stance), round(-lift - top - height))
        knee = (foot[0] + side * lift * 0.45, (root[1] + foot[1]) / 2 - lift * 0.3)
        lay(art, tube([root, knee, foot], who.leg_width, who.legwear).put(heel, *foot))
        shoulder = (side * abs(who.shoulders[0][0] - who.shoulders[1][0]) / 2, hip[1] + who.shoulders[0][1])
        grip = (side * max(10, abs(shoulder[0]) + 4), neck[1] - 1 + round(rung * side * 5))
        elbow, _ = bend(shoulder, grip, max(who.arm, math.dist(shoulder, grip) * 1.1), -side)
        lay(art, tube([shoulder, elbow, grip], who.arm_width, who.sleeve))
        art.put(tube([grip, grip], (who.hand + 0.4,) * 2, who.glove or who.skin))
    lay(art, who.torso.swapped(who.trim, who.sleeve[1] * len(who.trim)).moved(*hip), None)
    lay(art, back_of_head(who, pose).moved(*neck), DARKER[darker(who.sleeve)[0]])
    if who.back:  # A plait or a scarf hangs down his back.
        lay(art, who.back(Joints(pose, hip, (-6, neck[1]), neck, hip, hip)), None)
    if who.held:  # What he carries is hung on his belt.
        belt = (hip[0] + who.stance + 5, hip[1] - 3)
        lay(art, who.held(Joints(pose, hip, neck, neck, belt, belt)))
    return art.cropped(-40, -80, 80, 80).outline()
