// A master. Her needs grow at random, and she sees to whichever is strongest.

fn init(me) {
    this.needs = #{ food: 0, fuss: 0, sleep: 0 };
    this.enemies = [];
}

fn run(me) {
    let strongest = "food";
    for need in this.needs.keys() {
        this.needs[need] += 1 + me.random(10);
        if this.needs[need] > this.needs[strongest] { strongest = need; }
    }
    this.needs[strongest] = 0;
    switch strongest {
        "food" => [task("GoTo", "DinnerHall:0"), task("Say", "Miaow? Miaow? MIAOW!"), task("Wait", 100)],
        "sleep" => [task("GoTo", me.pick(["BigWindow", "RevisionLibrary", "HeadsStudy:Desk"])), nap(600)],
        "fuss" if "HERO" in this.enemies => nap(200),
        _ => task("nuzzle", "HERO").within(800),
    }
}

// She curls up where she is. Nobody raises this signal, so it is the alarm that wakes her.
fn nap(ticks) {
    task("SitForAssembly", "EndOfLesson", "Left", [0, 0]).within(ticks).past_bell()
}

fn on_hit(me, by) {
    if by !in this.enemies { this.enemies.push(by); }
    me.clear_queue();
    me.queue(task("Say", "Hsssss!"));
    me.queue(task("Flee", by));
    me.done();
}
