//! Passing the limit ends the game, whatever else is going on.

use skoolyard_content::Id;
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Action, Event, Frame, Input, Tweak};

use crate::invariants::Invariants;
use crate::player::Player;
use crate::scene::{Scene, SceneBuilder};

/// A stock lesson, and a new pupil who adds too many lines after so many ticks.
fn doomed(game: &str, lesson: &str, ticks: u32) -> Scene {
    let doom = format!(
        r#"(
            characters: {{ "DOOM": (name: "Doom", sprites: "BOY", at: (5, 17), traits: [NeverRuns]) }},
            lists: {{ "Doom": [Wait({ticks}), AddLines(20000), SitStill] }},
            lessons: {{ "{lesson}": (cast: {{ "DOOM": "Doom" }}) }},
        )"#
    );
    Scene::of(built_in(game, &doom).repeating(Id::new(lesson)).unwrap().into(), ticks.into())
}

#[test]
fn the_game_ends_whenever_in_a_period_the_limit_is_passed() {
    for (game, lesson, length) in [
        ("old_mill", "Weather", 1800),
        ("old_mill", "Lunch", 1800),
        ("old_mill", "Playtime-Nits", 900),
        ("old_mill", "Playtime-Telltale", 1200),
        ("old_mill", "Playtime-Flour", 1200),
        ("summer_term", "Assembly", 1000),
        ("summer_term", "Lunch", 1800),
    ] {
        for ticks in (0..length).step_by(40) {
            let mut scene = doomed(game, lesson, ticks);
            for _ in 0..300 {
                scene.press(Action::Understood);
            }
            assert!(scene.school.score().game_over, "{lesson} of {game} after {ticks} ticks");
        }
    }
}

#[test]
fn the_game_ends_if_the_limit_is_passed_on_the_bike() {
    let stage =
        SceneBuilder::new("summer_term").hero((104, 17), "Right").put("THORNE", (116, 17), "Left", "");
    let mut scene = stage.put("QUILL", (5, 17), "Left", "Wait(15), AddLines(20000),").play();
    scene.school.tweak(Tweak::GiveEverything);
    scene.tick(Input::press(Action::MountBike));
    for stroke in 0..6 {
        scene.wait(2).tick(Input::press([Action::Left, Action::Right][stroke % 2]));
    }
    assert!(matches!(scene.school.hero().stack.top(), Some(Frame::Ride(_))) && scene.school.score().expelled);
    scene.until(500, |scene| scene.school.score().game_over);
    assert!(!scene.body("BIKE").hidden, "the bike is lost");
}

#[test]
fn passing_the_limit_while_held_by_the_expeller_does_not_hang() {
    let stage = SceneBuilder::new("old_mill").hero((48, 17), "Left");
    let mut scene = stage.put("THORNE", (50, 17), "Left", "FindEric, AddLines(20000), SetClock(5),").play();
    scene.until(500, |scene| scene.school.score().game_over);
}

#[test]
fn no_bell_calls_off_an_expulsion() {
    let stage = SceneBuilder::new("old_mill").hero((48, 17), "Left");
    let mut scene = stage.put("QUILL", (20, 17), "Left", "AddLines(20000), SetClock(5),").play();
    scene.until(2000, |scene| scene.school.score().game_over);
    assert!(!scene.events.contains(&Event::Bell));
}

#[test]
fn writing_puts_off_an_expulsion_only_for_as_long_as_it_lasts() {
    let stage = SceneBuilder::new("old_mill").hero((50, 3), "Left");
    let mut scene = stage.put("QUILL", (60, 17), "Left", "Wait(25), AddLines(20000),").play();
    scene.press(Action::Write);
    (0..30_000).for_each(|_| scene.tick(Input::typing('z')));
    assert!(!scene.school.score().game_over);
    scene.wait(3).press(Action::Enter).until(400, |scene| scene.school.score().game_over);
}

#[test]
fn a_new_game_after_a_lesson_keeps_only_the_best_score_and_the_timetables_place() {
    let game = built_in(
        "old_mill",
        r#"(settings: (max_lines: 1000000, special_playtime_chance: 0), hero: { "HERO": (at: (76, 3)) })"#,
    );
    let mut scene = Scene::of(game.clone(), 3);
    scene.press(Action::Jump).until(9000, |scene| scene.school.clock().home_room.is_some());
    let (points, entry) = (scene.school.score().points, scene.school.clock().next_entry);
    assert!(points > 0);
    scene.school.new_game();
    scene.wait(1);
    let score = scene.school.score();
    assert_eq!((score.points, score.lines, score.best), (0, 0, points));
    assert_eq!(
        scene.school.clock().lesson,
        game.timetable[entry..].iter().copied().find(|it| game.is_playtime(*it))
    );
    assert!(game.cast().all(|(id, character)| scene.body(id.as_str()).at == character.at));

    let (mut player, mut invariants) = (Player::new(3), Invariants::default());
    for _ in 0..20_000 {
        player.play(&mut scene.school, 1);
        invariants.check(&scene.school);
    }
}
