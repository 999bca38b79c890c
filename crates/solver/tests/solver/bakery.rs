//! A baker guards a pie. A bell in the loft calls him away.

use skoolyard_content::Id;
use skoolyard_loader::testing;
use skoolyard_sim::School;
use skoolyard_solver::{Deed, Failure, Limits, Plan, Search};

const BAKERY: &str = r#"(
    title: "The Pie",
    floors: { "Ground": (x: (0, 60), y: 17), "Loft": (x: (0, 60), y: 10) },
    links: { "Ladder": (from: (30, 17), to: (30, 10)) },
    locations: { "Oven": (10, 17), "Yard": (58, 17) },
    sprites: { "FOLK": (poses: { "WALK0": 0, "WALK1": 1, "WALK2": 2, "WALK3": 3 }) },
    hero: { "HERO": (name: "Pim", sprites: "FOLK", at: (20, 17), traits: [OpensDoors], gives: ["loitering"]) },
    characters: { "BAKER": (name: "The baker", sprites: "FOLK", at: (14, 17), traits: [NeverRuns, OpensDoors]) },
    days: { "Baking": (name: "Baking day", job: "Eat the pie", ends: "10:00", goal: [Not(About("pie"))]) },
    routines: { "BAKER": { "Bake": (from: "7:00", steps: [GoTo("Oven"), Face(Left)]) } },
    things: { "pie": (name: "the pie", at: (6, 17)), "bell": (name: "the bell", at: (24, 10)) },
    actions: { "USE": (label: "Use", keys: ["Space"]) },
    uses: {
        "Eat": (label: "Eat", on: "pie", takes: 40, then: [Remove("$it")]),
        "Ring": (label: "Ring", on: "bell", lever: "Rang $it", then: [Emit("ringing", "$it")]),
    },
    stimuli: {
        "loitering": (name: "loitering", sense: Sight, strength: 10, when: [Within("$it", "pie", 3)]),
        "ringing": (name: "the bell", sense: Sound, strength: 60),
    },
    heeds: { "BAKER": {
        "Guard": (notices: "loitering", after: 10, then: [Lose("$me saw $it at the pie.")]),
        "Answer": (notices: "ringing", steps: [GoTo("Yard"), Wait(100)]),
    } },
)"#;

/// A second way to call him away.
pub const GONG: &str = r#"(
    things: { "gong": (name: "the gong", at: (40, 17)) },
    uses: { "Bang": (label: "Bang", on: "gong", lever: "Banged $it", then: [Emit("ringing", "$it")]) },
)"#;

/// The bakery with some changes laid over it, in order.
pub fn bakery(changes: &[&str]) -> School {
    let names = Vec::from_iter((0..=changes.len()).map(|index| format!("{index}.ron")));
    let files = Vec::from_iter(
        names.iter().map(String::as_str).zip([BAKERY].into_iter().chain(changes.iter().copied())),
    );
    School::new(testing::expect_game(&testing::load_files(&files)), 1)
}

pub fn limits(without: &[&str]) -> Limits {
    Limits { without: without.iter().map(|it| Id::new(it)).collect(), ticks: 400_000 }
}

/// Solves, and holds the plan to its word.
pub fn solve(school: &School, limits: Limits) -> Result<Plan, Failure> {
    let plan = Search::new(school, limits).finish()?;
    let mut replay = school.fork();
    for tick in school.clock().tick + 1..=plan.won_at {
        assert!(replay.today().outcome.is_none());
        replay.tick(plan.input_at(tick));
    }
    assert!(replay.today().is_won(), "{:?}", plan.steps);
    Ok(plan)
}

pub fn uses(plan: &Plan) -> Vec<&'static str> {
    let ids =
        plan.steps.iter().filter_map(|it| if let Deed::Use { id, .. } = it.deed { Some(id) } else { None });
    ids.map(Id::as_str).collect()
}
