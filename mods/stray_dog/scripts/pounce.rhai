// A worker whose last step is another worker, so that the hold starts only when he gets there.

fn start(me, who) {
    [task("SetControllingCommand", "WalkFast"), task("Approach", who), task("worry", who)]
}
