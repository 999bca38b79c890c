// A master. Her needs grow at random, and she sees to whichever is strongest.

fn init(me) {
    this.needs = #{ food: 0, fuss: 0, sleep: 0 };
}

fn run(me) {
    let strongest = "food";
    for need in this.needs.keys() {
        this.needs[need] += 1 + me.random(10);
        if this.needs[need] > this.needs[strongest] { strongest = need; }
    }
    this.needs[strongest] = 0;
    switch strongest {
        "food" => [task("GoTo", "UnderRack"), task("Say", "Miaow? Miaow? MIAOW!"), task("Wait", 100)],
        "sleep" => [task("GoTo", me.pick(["Hammocks", "BathMat", "Settle"])), task("Pose", "SLEEP", 600)],
        // She may never catch up, so she gives up after forty seconds.
        _ => task("nuzzle", "HERO").within(800),
    }
}
