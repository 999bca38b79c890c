//! Things, holders, and what the hero can do with them.

use super::{cook_does, play};
use crate::scene::Scene;

fn offers(scene: &Scene) -> Vec<(&str, bool)> {
    scene.school.in_reach().map(|offer| (offer.id.as_str(), offer.is_possible)).collect()
}

fn copies(scene: &Scene, name: &str) -> usize {
    scene.school.things().filter(|it| it.id.as_str().starts_with(name)).count()
}

fn beginning_with(effects: &str) -> String {
    format!(r#"days: {{ "Monday": (begin: [{effects}]) }},"#)
}

#[test]
fn pockets_fill_up() {
    let mut scene = play("");
    assert_eq!(offers(&scene), []);
    assert_eq!(offers(scene.go("sack")), [("Scoop", true)]);
    assert_eq!(offers(scene.tap("USE").tap("USE")), [("Scoop", false), ("Scatter", true)]);
    assert_eq!(scene.tap("USE").remarks(), ["My pockets are full."]);
    assert_eq!(
        ["corn", "corn#2", "corn#3"].map(|it| scene.holder(it)),
        [Some("HERO"), Some("HERO"), Some("sack")]
    );
}

#[test]
fn nothing_is_reached_through_a_shut_door() {
    let door = r#"things: { "gong": (at: (29, 17)) }, hero: { "HERO": (at: (31, 17)) },"#;
    assert_eq!(offers(&play(door)), [("Strike", true)]);
    assert_eq!(offers(&play(&format!(r#"{door} doors: {{ "Gate": (shut: true) }}"#))), []);
}

#[test]
fn what_is_carried_goes_along_and_can_be_hidden() {
    let mut scene = play("");
    scene.go("GOOSE").tap("USE").go("55 17");
    assert_eq!((scene.at("GOOSE"), scene.school.is_concealed("GOOSE".into())), ((55, 17), false));
    scene.go("hamper").tap("USE");
    assert_eq!((scene.holder("GOOSE"), scene.school.is_concealed("GOOSE".into())), (Some("hamper"), true));
    assert_eq!(scene.tap("DOWN").holder("HERO"), None, "there is room for only one");
}

#[test]
fn the_hero_hides_until_he_comes_out_or_is_found() {
    let mut scene = play(&cook_does(r#"WaitFor([After("7:20")]), GoTo("Store"), Search(10)"#));
    assert_eq!(scene.go("hamper").tap("DOWN").tap("DOWN").holder("HERO"), Some("hamper"));
    assert_eq!(scene.tap("LEFT").holder("HERO"), None);
    assert_eq!(scene.tap("DOWN").holder("HERO"), Some("hamper"));
    scene.until(800, |it| it.holder("HERO").is_none());
    assert_eq!(scene.wait(200).at("COOK"), (40, 17), "he looks no further");
}

#[test]
fn spares_are_used_again_and_fade() {
    let mut scene = play("");
    assert_eq!(copies(&scene, "feather"), 0);
    assert_eq!(copies(scene.go("GOOSE").tap("USE").go("66 17").go("34 17"), "feather"), 3);
    assert_eq!(copies(scene.wait(210), "feather"), 0);
}

#[test]
fn nothing_goes_inside_itself_or_too_deep() {
    let crates =
        String::from_iter((0..12).map(|n| format!(r#""c{n}": (name: "", at: (60, 17), holds: 2),"#)));
    let packing = String::from_iter((0..11).map(|n| format!(r#"Put("c{n}", "c{}"),"#, n + 1)));
    let effects = format!(r#"{packing} Put("c8", "c0"), Put("c8", "c8")"#);
    let scene = play(&format!("things: {{ {crates} }}, {}", beginning_with(&effects)));
    assert_eq!(["c7", "c8", "c9"].map(|it| scene.holder(it)), [Some("c8"), None, Some("c10")]);
    assert!(scene.school.things().filter(|it| it.thing.holds == 2).all(|it| it.at == (60, 17).into()));
}

#[test]
fn what_is_inside_something_that_is_away_is_away_too() {
    let chest = r#"things: { "chest": (name: "", holds: 1), "coin": (name: "", inside: "chest") },"#;
    assert_eq!(copies(&play(chest), "coin"), 0);
    assert_eq!(play(&(beginning_with(r#"Put("chest", "Bed")"#) + chest)).at("coin"), (30, 10));
}

#[test]
fn what_is_dropped_where_there_is_no_floor_lands_on_one() {
    let mut scene = play(
        r#"floors: { "Rock": (x: (100, 110), y: 17) }, links: { "Tunnel": (from: (80, 17), to: (100, 17), kind: Passage) },
        rules: { "Slip": (when: [Between(86, 88)], then: [DropAll]) }, days: { "Monday": (goal: [Never]) }"#,
    );
    scene.go("GOOSE").tap("USE").go("105 17");
    assert_eq!((scene.at("HERO"), scene.at("GOOSE")), ((105, 17), (80, 17)));
}

#[test]
fn a_use_comes_to_nothing_if_its_object_goes_meanwhile() {
    let mut scene = play(
        r#"uses: { "Strike": (takes: 100) }, things: { "gong": (at: (36, 17)) },
        rules: { "Thief": (when: [After("7:05")], then: [Remove("gong")]) }"#,
    );
    assert!(scene.tap("USE").wait(150).school.today().used.is_empty());
    assert!(scene.school.hero().stack.is_empty());
}

#[test]
fn looks_and_a_carriers_pose_follow_the_state() {
    let mut scene = play(
        r#"sprites: { "FLAPPING": (like: "FOLK") }, characters: { "GOOSE": (
            looks: [("FLAPPING", [Not(Loose("$it"))])], bulk: (pose: "STIR", poses: [("WADE", [At("$me", "Ford")])]),
        ) }"#,
    );
    let look = |scene: &Scene| {
        let sprites = scene.school.actor("GOOSE".into()).unwrap().sprites;
        (sprites.as_str(), scene.school.manner_of("HERO".into()).map(|pose| pose.as_str()))
    };
    assert_eq!(look(&scene), ("FOLK", None));
    assert_eq!(look(scene.go("GOOSE").tap("USE")), ("FLAPPING", Some("STIR")));
    assert_eq!(look(scene.go("70 17")), ("FLAPPING", Some("WADE")));
}
