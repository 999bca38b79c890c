// A master. He walks from place to place, and keeps a tally of everyone whom he catches.

fn init(me, beat) {
    this.beat = beat;
    this.marks = #{};
    // Those who have yet to be told off, and what for.
    this.wanted = #{};
}

fn run(me) {
    let who = this.wanted.keys().pop();
    if who != () {
        let what = this.wanted.remove(who);
        this.marks[who] = (this.marks[who] ?? 0) + 1;
        // Whoever keeps out of reach for twenty seconds gets away with it, but not with the mark.
        return task("tell_off", who, what, this.marks[who]).within(400);
    }
    let next = this.beat.shift();
    this.beat.push(next);
    [task("GoTo", next), task("Wait", 60)]
}

fn on_offence(me, who, what) {
    this.report(me, who, what);
}

fn on_hit(me, by) {
    this.report(me, by, "NEVER_AGAIN");
}

fn report(me, who, what) {
    // A boy who has been knocked down has suffered enough.
    if what == "GET_UP" { return; }
    this.wanted[who] = what;
    if me.doing != "tell_off" {
        me.clear_queue();
        me.done();
    }
}
