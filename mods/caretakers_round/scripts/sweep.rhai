// A worker that anyone can use: goes to and fro at a place.

fn start(me, place, strokes) {
    [task("GoTo", place), task("WalkAround", strokes, [3, 6]), task("Say", "You could eat off that floor")]
}
