// A master. He keeps to his friend's heel, and at playtime he sees off the foes that come near.

fn init(me, friend, foes) {
    this.friend = friend;
    this.foes = foes;
    this.is_keen = true;
}

fn run(me) {
    if me.distance(this.friend) > 4 { return task("Approach", this.friend).within(200); }
    let side = if me.place(this.friend).x < me.place(me.id).x { "Left" } else { "Right" };
    task("SitForAssembly", "EndOfLesson", side, [0, 0]).within(40)
}

fn on_see(me, who) {
    if !this.is_keen || who !in this.foes || !me.lesson.starts_with("Playtime") { return; }
    this.is_keen = false;
    me.after(900, "rested");
    me.queue(task("pounce", who).within(400));
    me.done();
}

fn on_timer(me, name) {
    this.is_keen = true;
}
