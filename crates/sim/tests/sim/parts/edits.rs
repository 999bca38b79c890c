//! An edit in mid-play leaves everyone somewhere, and able to go on.

use proptest::prelude::*;
use proptest::sample::Index;
use skoolyard_sim::{Frame, Save, School};

use super::persistence::busy_game;
use super::{Fidget, cook_does, game, play};
use crate::player::cases;

const EDITS: [&str; 14] = [
    "",
    r#"things: { "hamper": None }, uses: { "Stow": None, "Hide": None }"#,
    r#"things: { "hamper": (fresh: true, name: "away", holds: 1) }"#,
    r#"things: { "hamper": (at: (20, 10)), "corn": (count: 1), "feather": (spares: 0) }"#,
    r#"things: { "hamper": (fresh: true, name: "swallowed", inside: "GOOSE", holds: 1) }"#,
    r#"things: { "sack": (fresh: true, name: "held", inside: "corn"), "corn": (fresh: true, name: "", tags: ["food"], at: (9, 17)) }"#,
    r#"links: (only: {})"#,
    r#"links: { "Ladder": (from: (20, 17), to: (22, 10), kind: Passage) }"#,
    r#"links: (only: {}), floors: { "Loft": (x: (0, 41)) }, staircases: { "Stairs": (bottom: (0, 17), top: (7, 10)) }"#,
    r#"days: { "Monday": None }"#,
    r#"days: { "Monday": (starts: "23:00", ends: "24:00") }"#,
    r#"heeds: (only: {}), routines: { "COOK": { "Nap": None } }"#,
    r#"variables: { "tide": None }, regions: { "Flood": None }, days: { "Monday": (curves: (only: {})) }"#,
    r#"actions: { "RUN": None }, uses: { "Lift": None, "Scoop": None, "Hide": None }, lists: { "Grumble": [Wait(1)] }"#,
];

#[track_caller]
fn assert_nobody_is_stranded(school: &School) {
    let game = school.game();
    for actor in school.actors() {
        let outer =
            std::iter::successors(Some(actor.id), |id| school.holder_of(*id)).take(20).last().unwrap();
        assert_eq!(school.holder_of(outer), None, "`{}` is inside itself", actor.id);
        let outer = school.actor(outer).unwrap();
        let is_crossing = outer.stack.frames().any(|frame| matches!(frame, Frame::Cross(_)));
        if outer.body.hidden && !is_crossing {
            assert!(outer.id == actor.id || !actor.kind.is_person(), "`{}` is in nothing", actor.id);
            assert_ne!(actor.id, game.hero_id());
        } else if !is_crossing && outer.body.stride.is_none() {
            assert!(game.layout.spot(outer.body.at).is_ground(), "`{}` is at {}", actor.id, outer.body.at);
        }
    }
}

#[test]
fn no_edit_strands_anyone() {
    let games = EDITS.map(busy_game);
    proptest!(cases(24), |(seed: u64, edits: [(Index, u8, bool); 12])| {
        let (mut school, mut player) = (School::new(games[0].clone(), seed), Fidget::new(seed));
        for (edit, ticks, is_saved) in edits {
            player.play(&mut school, ticks.into());
            assert_nobody_is_stranded(&school);
            let game = edit.get(&games).clone();
            match is_saved {
                true => school = School::load(game, Save::from_json(&school.save().to_json()).unwrap()).unwrap(),
                false => school.reload(game),
            }
            assert_nobody_is_stranded(&school);
        }
    });
}

#[test]
fn someone_whose_heed_has_gone_goes_back_to_work() {
    let mut scene = play(r#"heeds: { "COOK": { "Answer": (steps: [GoToXY(24, 17), Wait(9000)]) } }"#);
    scene.go("gong").tap("USE").wait(80);
    scene.school = School::load(game(r#"heeds: { "COOK": None }"#), scene.school.save()).unwrap();
    assert_eq!((scene.wait(80).at("COOK"), scene.pursuit("COOK")), ((20, 17), "Porridge"));
}

#[test]
fn an_edit_moves_only_the_thing_that_it_is_about() {
    let mut scene = play("");
    scene.go("sack").tap("USE").go("hamper").tap("DOWN").tap("DOWN");
    scene.school.reload(game(r#"things: { "gong": (at: (50, 17)) }"#));
    assert_eq!(
        (scene.at("gong"), scene.at("corn"), scene.holder("HERO")),
        ((50, 17), (40, 17), Some("hamper"))
    );
    scene.school.reload(game(r#"things: { "hamper": (fresh: true, name: "away") }"#));
    assert_eq!((scene.at("HERO"), scene.body("HERO").hidden), ((40, 17), false));
}

#[test]
fn someone_who_sits_where_there_is_no_chair_stays_seated_through_a_reload() {
    let mut scene = play(&cook_does(r#"Remark(["Aah"]), Stay("SITTING_ON_CHAIR")"#));
    let game = scene.wait(20).school.game().clone();
    scene.school.reload(game);
    assert_eq!(scene.wait(20).remarks(), ["Aah"]);
}
