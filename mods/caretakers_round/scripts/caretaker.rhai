// A master. He plans a whole round at once, and is not asked again until the queue is empty.

fn run(me) {
    let round = [];
    // The boards are for playtime, and the bell takes any that are left off the queue.
    if me.lesson.starts_with("Playtime") {
        round.push(task("chore", "WhiteRoomBlackboard", "WipeBoard", "Chalk, chalk, chalk"));
        round.push(task("chore", "ExamRoomBlackboard", "WipeBoard", "And they call this an education"));
    }
    round.push(task("sweep", "Gym", 2).past_bell());
    round.push(task("sweep", "DinnerHall:1", 2).past_bell());
    round.push(task("chore", "DinnerHall:NearEnd", "WalkUpOrDown", "Time for my tea").past_bell());
    round.push(task("Wait", 300));
    round
}
