//! The groups that an ini game is given, so that mods can name them.

use skoolyard_content::Game;

use crate::support::{Pile, SCHOOL, id};

const MORE_PEOPLE: &str = "[Characters+]
DOT, DOT, KID, WALK0, 1, (20, 17), (1, 1), FG
BIG, BIG, KID, WALK0, 1, (20, 17), (1, 1), FR
AUNT, AUNT, STAFF, WALK0, 1, (20, 17), (1, 0), AGL
COOK, COOK, STAFF, WALK0, 1, (20, 17), (1, 0), A
";

fn members(game: &Game, group: &str) -> Vec<&'static str> {
    game.groups[&id(group)].iter().map(|member| member.as_str()).collect()
}

fn list(game: &Game, lesson: &str, who: &str) -> Option<&'static str> {
    game.list_for(&game.lessons[&id(lesson)], id(who)).map(|list| list.as_str())
}

#[test]
fn flags_decide_who_is_in_which() {
    let game = Pile::default().folder(&[("a.ini", SCHOOL), ("b.ini", MORE_PEOPLE)]).game();
    assert_eq!(
        ["LittleBoys", "LittleGirls", "Masters"].map(|group| members(&game, group)),
        [vec!["ANN", "BEN", "CAL"], vec!["DOT"], vec!["WACKER"]]
    );
}

#[test]
fn someone_who_joins_a_group_does_what_most_of_it_does() {
    let joiner = r#"(groups: { "LittleBoys": (add: ["NEW"]) },
        characters: { "NEW": (name: "New", sprites: "KID", at: (9, 17)) })"#;
    let game = Pile::school().ron(joiner).game();
    let haunts = |who| game.own(&game.haunts, id(who));
    assert_eq!(list(&game, "Playtime", "NEW"), Some("Roam"));
    assert!(haunts("NEW") == haunts("ANN") && haunts("NEW") != haunts("CAL"));
}

#[test]
fn a_mods_row_for_a_group_reaches_its_members() {
    let game = Pile::school().ron(r#"(lessons: { "Playtime": (cast: { "LittleBoys": "Learn" }) })"#).game();
    assert_eq!(["BEN", "WACKER"].map(|who| list(&game, "Playtime", who)), [Some("Learn"), Some("Roam")]);
}

#[test]
fn a_member_with_no_row_in_a_lesson_is_given_none() {
    let game = Pile::school().game();
    assert_eq!(["BEN", "CAL"].map(|who| list(&game, "Science", who)), [Some("Learn"), None]);
}

#[test]
fn haunts_that_everyone_has_are_a_newcomers_too() {
    let same = "[RandomLocations]\nANN, (5, 17)\nBEN, (5, 17)\nCAL, (5, 17)\nWACKER, (5, 17)";
    let newcomer =
        r#"(characters: { "NEW": (name: "New", sprites: "STAFF", at: (9, 17), traits: [Adult]) })"#;
    let game = Pile::default().folder(&[("a.ini", SCHOOL), ("b.ini", same)]).ron(newcomer).game();
    assert_eq!(game.own(&game.haunts, id("NEW")), [(5, 17).into()]);
}

#[test]
fn whoever_an_overlay_leaves_out_of_the_cast_leaves_his_group() {
    let cast = &SCHOOL[SCHOOL.find("[Characters]").unwrap()..SCHOOL.find("[Eric]").unwrap()];
    let without_cal = String::from_iter(cast.split_inclusive('\n').filter(|line| !line.starts_with("CAL")));
    let game = Pile::school().overlay(&without_cal).game();
    assert_eq!(members(&game, "LittleBoys"), ["ANN", "BEN"]);
}
