// A worker that anyone can use. `SayTo` makes the culprit listen, and leaves the clock running.

fn start(me, who, what, times) {
    let name = me.name(who);
    let words = switch times {
        1 => `I saw that, ${name}. You're in my little book`,
        2 => `You again, ${name}? That's twice`,
        _ => `That makes ${times}, ${name}. I shall need a bigger book`,
    };
    [task("Approach", who), task("SayTo", who, words), task("GiveLines", who, 100 * min(times, 5), what)]
}
