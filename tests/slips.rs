//! A modder's slips. Each is refused by `check` and by `sim`, with its file, its line and its cause.

use crate::scratch::Scratch;

const BUILDING: &str = "school/building.ron";
const CAST: &str = "school/cast.ron";
const DAY: &str = "school/day.ron";

#[track_caller]
fn is_refused(scratch: &Scratch, files: &str, words: &[&str]) {
    scratch.refuses(&format!("check {files}"), words);
    assert_eq!(scratch.refuses(&format!("sim {files}"), words).out, "");
}

/// Declares tests that each replace some text of the tiny school, and expect an error on that line.
macro_rules! slips {
    ($( $name:ident: $file:expr, $old:literal => $new:literal, $words:expr; )*) => {$(
        #[test]
        fn $name() {
            let scratch = Scratch::new();
            let line = scratch.edit($file, $old, $new);
            let place = format!("{}:{line}:", $file.trim_start_matches("school/"));
            is_refused(&scratch, "school", &[&[place.as_str()][..], &$words].concat());
        }
    )*};
}

// Misspellings.
slips! {
    command: DAY, "FindSeat" => "FindSeet", ["`FindSeet`", "did you mean `FindSeat`"];
    inner_command: DAY, "HitNowAndThen" => "HitNowAndThan", ["`HitNowAndThan`", "mean `HitNowAndThen`"];
    location: DAY, "MapRoomDoorway" => "MapRoomDoorwya", ["`MapRoomDoorwya`", "mean `MapRoomDoorway`"];
    character: DAY, r#""PUPIL": "Play""# => r#""PUPLI": "Play""#, ["`PUPLI`", "mean `PUPIL`"];
    teacher: DAY, r#"teacher: "TEACHER""# => r#"teacher: "TEECHER""#, ["`TEECHER`", "mean `TEACHER`"];
    room: DAY, r#""MapRoom""# => r#""MapRom""#, ["`MapRom`", "mean `MapRoom`"];
    command_list: DAY, "Patrol" => "Patrl", ["`Patrl`", "mean `Patrol`"];
    timetable: DAY, "Geography" => "Goegraphy", ["`Goegraphy`", "mean `Geography`"];
    staircase: BUILDING, r#": "UpToAttic""# => r#": "UpToAtic""#, ["`UpToAtic`", "mean `UpToAttic`"];
    door: DAY, "SkoolGate" => "SchoolGate", ["`SchoolGate`", "mean `SkoolGate`"];
    field: CAST, "traits" => "trates", ["`trates`", "mean `traits`"];
    trait_name: CAST, "GivesLines" => "GiveLines", ["`GiveLines`", "mean `GivesLines`"];
    letter_case: DAY, r#""Gym""# => r#""gym""#, ["`gym`", "mean `Gym`"];
    manifest_field: "school/mod.ron", "name" => "naem", ["`naem`", "mean `name`"];
    base: "school/mod.ron", "common" => "comon", ["`comon`", "mean `common`"];
}

#[test]
fn a_mistyped_id_of_something_to_change_is_pointed_out() {
    let scratch = Scratch::with_fixture();
    for (fields, help) in [
        (r#"characters: { "THORN": (name: "X") }"#, "did you mean to change `THORNE`"),
        (r#"characters: { "Thorne": (name: "X") }"#, "did you mean to change `THORNE`"),
        (r#"rooms: { "BinRom": (name: "X") }"#, "did you mean to change `BinRoom`"),
        (r#"rooms: { "Observatory": (name: "X") }"#, "the game has none like it"),
        (r#"characters: { "WREN": (name: "X") }"#, r#"hero: { "HERO""#),
        (r#"characters: { "HERO": (name: "X") }"#, r#"hero: { "HERO""#),
    ] {
        scratch.write("slip.ron", format!("({fields})"));
        is_refused(&scratch, "mill --mod slip.ron", &["slip.ron:1:", help]);
    }
}

#[test]
fn what_would_be_passed_over_in_silence_is_warned_of() {
    let master = r#"(characters: { "BRUNO": (brain: Script("s")) })"#;
    for (files, words) in [
        (&[("a.ron", r#"(chalk: { "ZIGGY": ["$THRONE smells"] })"#)][..], ["a.ron:1:", "`$THORNE`"]),
        (&[("a.ron", r#"(rules: { "Gone": (repeat: 100) })"#)], ["a.ron:1:", "`Gone` has no `then`"]),
        (&[("a.ron", r#"(sounds: { "BEL": "gong.ogg" })"#)], ["a.ron:1:", "`BELL`"]),
        (
            &[("a.ron", r#"(characters: { "BRUNO": (traits: [KnowsSafeLetter]) })"#)],
            ["KnowsSafeLetter", "`Adult`"],
        ),
        (
            &[("quests/q.ron", r#"Adventure(actions: [(on: Bell, then: [Queue("HERO", "Hit"), Win])])"#)],
            ["q.ron:1:", "player"],
        ),
        (
            &[("quests/q.ron", r#"Adventure(actions: [(on: Bell, then: [Queue("OTTO", "GoTo"), Win])])"#)],
            ["q.ron:1:", "arguments"],
        ),
        (&[("a.ron", "()"), ("cast.ron.txt", "()")], ["cast.ron.txt is not read", "`cast.ron`"]),
        (
            &[("a.ron", master), ("scripts/s.rhai", "fn run(me) {\n this.n += 1; }")],
            ["s.rhai:2:", "never set"],
        ),
        (
            &[("a.ron", master), ("scripts/s.rhai", r#"fn run(me) { task("GoToXY", 500, 4) }"#)],
            ["a.ron:1:", "no way"],
        ),
    ] {
        let scratch = Scratch::with_fixture();
        files.iter().for_each(|(name, text)| scratch.write(&format!("slip/{name}"), text));
        scratch.write("slip/gong.ogg", include_bytes!("../assets/sounds/bell.ogg"));
        scratch.warns("check mill --mod slip", &words);
        let run = scratch.run("sim mill --mod slip --ticks 100").expect(0, &[]);
        assert_eq!(run.err.matches("warning").count(), 1, "{}", run.err);
    }
}

#[test]
fn an_adventure_is_not_taken_for_a_broken_game() {
    let scratch = Scratch::new();
    scratch.succeeds("new story --adventure");
    scratch.refuses("sim story", &["this is an adventure", "skoolyard adventure"]);
    is_refused(&scratch, "school --mod story", &["this is an adventure", "quests/"]);
}

#[test]
fn a_curly_closing_quote_is_named() {
    let scratch = Scratch::new();
    scratch.write("slip.ron", "(title: \"Skool”)");
    is_refused(&scratch, "school --mod slip.ron", &["curly"]);
}

// Wrong values.
slips! {
    argument_missing: DAY, r#"("EndOfLesson")"# => "", ["MoveAboutUntil", "values in round brackets"];
    arguments_empty: DAY, r#"("EndOfLesson")"# => "()", ["`MoveAboutUntil` needs more values"];
    argument_too_many: DAY, "No running" => r#"No", "running"#, ["a value too many"];
    field_missing: CAST, r#"name: "Kit", "# => "", ["`PUPIL` needs a value for `name`"];
    field_twice: BUILDING, "y: 17" => "y: 17, y: 18", ["`y` is given twice"];
    id_twice: BUILDING, r#""Den""# => r#""Gym""#, ["`Gym` is in this table twice"];
    word_for_number: DAY, "(10)" => "(ten)", ["ten", "a whole number"];
    id_without_quotes: DAY, r#""Gym""# => "Gym", ["double quotes"];
    trait_in_quotes: CAST, "Adult" => r#""Adult""#, ["no quotes"];
    zero_delay: BUILDING, "run_gap: 3" => "run_gap: 0", ["run_gap", "0 is too small"];
    negative_length: BUILDING, "1200" => "-1", ["lesson_length", "-1 is too small"];
    absurd_size: BUILDING, "63" => "2000000000", ["2000000000 is too big"];
    number_overflow: BUILDING, "63" => "633333333333333333333", ["633333333333333333333", "too big"];
}

// Things that do not add up.
slips! {
    location_off_floor: BUILDING, "(22, 10)" => "(22, 13)", ["`MapRoomDoorway`", "on no floor", "`Landing`"];
    start_off_floor: CAST, "(10, 17)" => "(10, 14)", ["`TEACHER`", "on no floor"];
    timetable_empty: DAY, r#"["Playtime", "Geography"]"# => "[]", ["no lessons in its timetable"];
    list_runs_out: DAY, "WalkAround(10),\n            Restart," => "WalkAround(10),", ["`Patrol` runs out"];
    loop_without_time: DAY, r#"OpenDoor("SkoolGate")"# => r#"Signal("Tea"), Restart"#, ["`Patrol`", "any time"];
}

// Punctuation, which is blamed where it is missing and not where the parser misses it.
slips! {
    quote_unclosed: DAY, "running\"" => "running", ["no closing quote"];
    quote_unclosed_in_mid_line: CAST, "Kit\"" => "Kit", ["no closing quote"];
    quote_inside_text: DAY, "No running" => r#"No "running""#, [r#"write it as \""#];
    bracket_unclosed: BUILDING, "(12, 10))" => "(12, 10)", ["no closing `)`"];
    inner_bracket_unclosed: BUILDING, "(40, 17)" => "(40, 17", ["no closing `)`"];
    bracket_too_many: BUILDING, "(40, 17)" => "(40, 17))", ["expected `}`"];
    comment_unclosed: DAY, "Restart," => "Restart, /* again", ["no closing `*/`"];
    comma_missing: DAY, "FindSeat," => "FindSeat", ["a comma"];
    curly_quotes: DAY, "\"No running\"" => "“No running”", ["straight double quotes"];
    single_quotes: DAY, "\"No running\"" => "'No running'", ["straight double quotes"];
    ini_comment: DAY, "Restart," => "Restart, ; again", ["a comment starts with `//`"];
    equals_sign: BUILDING, "run_gap:" => "run_gap =", ["a colon"];
    no_break_space: BUILDING, " run_gap" => "\u{a0}run_gap", ["only looks like a space"];
}

#[test]
fn table_unclosed() {
    let scratch = Scratch::new();
    scratch.edit(BUILDING, "y: 3),\n    },", "y: 3),");
    is_refused(&scratch, "school", &["building.ron:8:", "no closing `}`"]);
}

#[test]
fn hero_missing() {
    let scratch = Scratch::new();
    scratch.edit(CAST, "hero:", "// hero:");
    is_refused(&scratch, "school", &["no `hero`"]);
}

#[test]
fn command_list_missing() {
    let scratch = Scratch::new();
    scratch.edit(DAY, r#""Teach": ["#, "//");
    is_refused(&scratch, "school", &["day.ron:8:", "no command list called `Teach`"]);
}

#[test]
fn table_replaced_by_mistake() {
    let scratch = Scratch::new();
    scratch.write("shop.ron", "// A tuck shop.\n(locations: (only: { \"TuckShop\": (50, 17) }))");
    is_refused(&scratch, "school --mod shop.ron", &["shop.ron:2:", "replaces the whole table"]);
}

#[test]
fn floor_without_stairs() {
    let scratch = Scratch::new();
    let loft = "(floors: { \"Loft\": (x: (50, 60), y: 10) },\nlocations: { \"Gym\": (55, 10) })";
    scratch.write("loft.ron", loft);
    is_refused(
        &scratch,
        "school --mod loft.ron",
        &["loft.ron:1:", "day.ron:20:", "no staircase leads to `Loft`"],
    );
}

#[test]
fn routes_in_a_circle() {
    let scratch = Scratch::new();
    scratch.edit(BUILDING, r#": "UpToAttic""#, r#": "UpToLanding""#);
    is_refused(&scratch, "school", &["building.ron:18:", "in a circle"]);
}

#[test]
fn two_slips_are_reported_in_one_run() {
    let scratch = Scratch::new();
    scratch.edit(DAY, r#""Gym""#, r#""Gim""#);
    scratch.edit(BUILDING, r#"chairs: { "MapRoom""#, r#"chairs: { "MapRooom""#);
    is_refused(&scratch, "school", &["day.ron:20:", "mean `Gym`", "building.ron:27:", "mean `MapRoom`"]);
}
