// A worker that knows nothing of caretakers: goes somewhere, does something, and passes a remark.

fn start(me, place, activity, remark) {
    [task("GoTo", place), task(activity), task("Say", remark)]
}
