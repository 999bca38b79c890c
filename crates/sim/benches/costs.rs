//! Prints what loading, ticking, rewinding and saving cost, on the fixture and with crowds added.

mod timing;

use skoolyard_loader::testing;
use skoolyard_sim::{Input, Save, School};

use self::timing::best_of;

const RUNS: usize = 5;
/// A playtime and a lesson.
const TICKS: u32 = 4800;
const CROWDS: [usize; 3] = [100, 1000, 10_000];
/// Lets an idle hero stay at school.
const LENIENT: &str = "settings: (max_lines: 1000000000, special_playtime_chance: 0.0)";

fn rows(count: usize, row: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| format!("{},", row(number))).collect()
}

const BULLY: &str = r#"sprites: "BRUNO", traits: [Punchable, Shootable, TakesBlame], usually: "Brawl""#;
const FIRER: &str = r#"sprites: "ZIGGY", traits: [Punchable, Shootable, TakesBlame], usually: "Snipe""#;
const TEACHER: &str =
    r#"sprites: "QUILL", traits: [Adult, GivesLines, NeverRuns, Shootable], usually: "Patrol""#;

/// A mod of the Old Mill that adds people of these sorts in turn, each with a pellet if he fires. They roam all day.
fn roamers(count: usize, sorts: &[&str], upstairs: usize) -> String {
    let sort = |n: usize| sorts[n % sorts.len()];
    let characters =
        rows(count, |n| format!(r#""P{n}": (name: "P", at: ({}, 17), {})"#, 3 + n % 90, sort(n)));
    let pellet = |n| format!(r#""Pellet{n}": (owner: "P{n}", sprites: "PELLET", list: "Pellet"),"#);
    let pellets: String = (0..count).filter(|&n| sort(n) == FIRER).map(pellet).collect();
    let habit = |habit| {
        let set = format!("SetControllingCommand({habit})");
        format!("[{set}, GoToRandomLocation, {set}, WalkAround(3), Restart]")
    };
    let (brawl, snipe) = (habit("HitNowAndThen"), habit("FireNowAndThen"));
    let (building, haunts) = storeys(upstairs);
    format!(
        r#"(
            characters: {{ {characters} }}, pellets: {{ {pellets} }}, {building}
            lists: {{ "Brawl": {brawl}, "Snipe": {snipe}, "Patrol": [GoToRandomLocation, Restart] }},
            haunts: {{ "*": [{haunts} (5, 17), (30, 17), (60, 17), (90, 17), (35, 10), (50, 10), (15, 3), (85, 3)] }},
            {LENIENT},
        )"#
    )
}

/// So many more floors on top of the Old Mill's three, each with twenty open doors, and a haunt on each.
fn storeys(count: usize) -> (String, String) {
    let y = |n: usize| -4 - 7 * n as i32;
    let floors = rows(count, |n| format!(r#""Floor{n}": (x: (0, 95), y: {})"#, y(n)));
    let stairs =
        rows(count, |n| format!(r#""Stairs{n}": (bottom: (19, {}), top: (12, {}))"#, y(n) + 7, y(n)));
    let door = |n: usize| {
        format!(r#""Door{n}": (x: {}, rows: ({}, {}))"#, 24 + n % 20 * 3, y(n / 20), y(n / 20) + 3)
    };
    let doors = rows(count * 20, door);
    let building = format!("floors: {{ {floors} }}, staircases: {{ {stairs} }}, doors: {{ {doors} }},");
    (building, rows(count, |n| format!("(90, {})", y(n))))
}

fn print_costs(name: &str, crowd: &str, added: usize, ron: &str) {
    let reading = best_of(RUNS, || testing::built_in(name, ron));
    let game = testing::built_in(name, ron);
    let play = || {
        let mut school = School::new(game.clone(), 1);
        (0..TICKS).for_each(|_| school.tick(Input::default()));
        school
    };
    let (tick, school) = (best_of(RUNS, play) / TICKS, play());
    let each = tick / game.cast().count() as u32;
    let snapshot = best_of(RUNS, || school.snapshot());
    let saving = best_of(RUNS, || school.save().to_json());
    let json = school.save().to_json();
    let loading = best_of(RUNS, || School::load(game.clone(), Save::from_json(&json).unwrap()).unwrap());
    println!(
        "| `{name}` | {added} {crowd} | {reading:.1?} | {tick:.1?} | {each:.0?} | {snapshot:.1?} | {saving:.1?} | {loading:.1?} |"
    );
}

fn main() {
    println!(
        "| Game | Added | Reading the game | A tick | A tick, per person | A snapshot | Saving | Loading a save |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for name in testing::FIXTURE {
        [0].into_iter()
            .chain(CROWDS)
            .for_each(|count| print_costs(name, "pupils", count, &testing::crowd(count)));
    }
    for (crowd, sorts, upstairs) in [
        ("bullies", &[BULLY][..], 0),
        ("catapult-firers", &[FIRER], 0),
        ("bullies, firers and teachers", &[BULLY, FIRER, TEACHER], 0),
        ("of those, on ten floors with 140 doors", &[BULLY, FIRER, TEACHER], 7),
    ] {
        for count in CROWDS {
            print_costs("old_mill", crowd, count, &roamers(count, sorts, upstairs));
        }
    }
}
