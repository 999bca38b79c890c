// A worker: goes up to someone, and winds round their ankles.

fn start(me, who) {
    [task("Approach", who), task("Say", "Prrrrrr"), task("WalkAround", 2, [1, 3])]
}
