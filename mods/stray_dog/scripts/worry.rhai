// A worker: hangs on to someone, who is let go when it stops for any reason.

fn start(me, who) {
    me.hold(who);
    [task("Say", `Grrr! (He has ${me.name(who)} by the trousers)`), task("Wait", 100)]
}
