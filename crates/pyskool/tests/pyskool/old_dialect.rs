//! Files written for Pyskool 0.1.2.

use skoolyard_content::Command::*;
use skoolyard_content::{Facing, Game, Interval, Point, Pose, Trait};

use crate::support::{OLD_SCHOOL, Pile, id};

fn old_school() -> Game {
    Pile::default().ini("old_school.ini", OLD_SCHOOL).game()
}

#[test]
fn old_lines_are_read_by_their_own_layouts() {
    let game = old_school();
    let [swot, owl] = [&game.characters[0], &game.characters[1]];
    assert_eq!((swot.pose, swot.facing, swot.is(Trait::LinesScore)), (Pose::Walk2, Facing::Right, true));
    assert_eq!(owl.sprites, id("STAFF"), "a group may be named by its first picture");
    assert_eq!(game.pellets[&id("HeroPellet")].range, 12);
    assert_eq!((game.rooms[0].x, game.rooms[0].y), (Interval::new(12, 30), 17));
    assert_eq!((game.rooms[0].lessons_only, game.rooms[1].lessons_only), (true, false));
    let doors: Vec<_> =
        game.doors.values().map(|door| (door.shut, door.shuts_after, door.picture_at)).collect();
    assert_eq!(doors, [(true, 40, Some(Point::new(48, 16))), (false, 0, None)]);
    assert_eq!((game.walls.len(), game.shields[0].score, game.settings.safe_score), (2, 100, 700));
    assert_eq!(
        (game.chalk[0][0], game.classwork[0][0]),
        (id("OWLS, BATS\nAND MOTHS"), id("COUNT TO $(100, 999)"))
    );
    assert_eq!(
        (game.questions[0].topics[0].facts[0], game.letter_widths[&id("\"")]),
        ((id("SPIDER"), id("8")), 4)
    );
}

#[test]
fn what_was_built_in_is_supplied() {
    let game = old_school();
    assert_eq!((game.title, game.settings.expeller), (id("Old School"), Some(id("OWL"))));
    assert_eq!(game.lists[&game.settings.expulsion_list.unwrap()].last(), Some(&EndGame));
    assert_eq!((game.settings.max_lines, game.settings.year_message), (500, id("BIG\nSCHOOL")));
    assert!(game.settings.restart_each_year, "it has doors");

    let doorless = OLD_SCHOOL.replace("[Doors]", "[Keys]").replace("\nJumpIf", "\n;JumpIf");
    let game = Pile::default().ini("old.ini", &doorless).outcome().0.unwrap();
    assert_eq!((game.settings.restart_each_year, game.settings.special_playtime_chance.0), (false, 0.375));
}

#[test]
fn commands_gain_their_signals_and_jumps_keep_their_aim() {
    let game = old_school();
    let [ready, finished, swot] = ["HallReady", "AssemblyFinished", "SwotReadyForLesson"].map(id);
    let learn = [MoveAboutUntil(ready, None), SitForAssembly(finished, Facing::Right, None), Signal(swot)];
    assert_eq!(game.lists[&id("Learn")][..3], learn);
    assert_eq!(game.lists[&id("Pellet")], [MovePellet]);

    let only_gaining = OLD_SCHOOL.replace("SetControllingCommand, WatchForEric", "Hit");
    let game = Pile::default().ini("old.ini", &only_gaining).game();
    let teach = [
        StartAssemblyIfReady(ready),
        JumpIfShut(id("Gate"), 3),
        ConductAssembly,
        Signal(finished),
        Hit,
        JumpIfOpen(id("Hatch"), -7),
        ConductClass(Some(swot), None),
    ];
    assert_eq!(game.lists[&id("Teach")][1..], teach);
    assert_eq!(
        old_school().lists[&id("Teach")][2],
        JumpIfShut(id("Gate"), 2),
        "one line gained, and one lost"
    );
}

#[test]
fn a_mod_may_mix_the_dialects() {
    let overlay =
        "[Characters+]\nDOT, DOT, KID, R0, (9, 17), F\nEVE, EVE, KID, WALK0, -1, (9, 17), (1, 1), F";
    let game = Pile::school().overlay(overlay).game();
    assert_eq!([4, 5].map(|index| game.characters[index].facing), [Facing::Right, Facing::Left]);
}
