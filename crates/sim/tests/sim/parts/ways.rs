//! Shortest ways, links and regions.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use skoolyard_content::schema::Routing;
use skoolyard_content::{BarrierKind, Facing, Game, Gate, Point};
use skoolyard_loader::testing;
use skoolyard_sim::{Event, Input, School, Tweak};

use super::{cook_does, play};
use crate::player::cases;

const WIDTH: i32 = 40;

/// A kind of part, the storey that it is on, its column, and a number that each kind uses in its own way.
type Part = (u8, i32, i32, i32);

/// Three storeys with these parts, and a walker who opens nothing.
fn building(parts: &[Part], from: Point, to: Point) -> String {
    let mut tables = [const { String::new() }; 5];
    for (index, &(kind, storey, x, more)) in parts.iter().enumerate() {
        let (y, upper) = (3 + 7 * storey, 3 + 7 * (storey % 2));
        let when = if more % 4 == 0 { "when: [Never]" } else { "when: []" };
        let (one_way, shut, lower) = (more % 3 == 0, more % 2 == 0, upper + 7);
        let fields = match kind {
            // Each is in columns of its own, so that no two cross.
            0 => format!("bottom: ({}, {lower}), top: ({}, {upper}), {when}", x / 8 * 8, x / 8 * 8 + 7),
            1 => format!("from: ({x}, {upper}), to: ({more}, {lower}), one_way: {one_way}, {when}"),
            2 => format!("x: {x}, rows: ({y}, {}), shut: {shut}", y + 3),
            3 => format!("x: {x}, rows: ({y}, {})", y + 3),
            _ => format!("x: ({x}, {}), y: {y}, closed: true, {when}", x + more % 5),
        };
        tables[usize::from(kind)] += &format!(r#""P{index}": ({fields}),"#);
    }
    let [staircases, links, doors, walls, regions] = tables;
    let floors = [3, 10, 17].map(|y| format!(r#""F{y}": (x: (0, {WIDTH}), y: {y}),"#)).concat();
    format!(
        r#"(
            floors: {{ {floors} }}, staircases: {{ {staircases} }}, links: {{ {links} }}, doors: {{ {doors} }},
            walls: {{ {walls} }}, regions: {{ {regions} }}, sprites: {{ "S": () }}, days: {{ "D": (name: "", job: "") }},
            hero: {{ "HERO": (name: "", sprites: "S", at: {from}) }}, actions: {{ "USE": (label: "") }},
            locations: {{ "End": {to} }},
        )"#
    )
}

/// The least cost, found by trying every single move from every tile.
fn brute_force(game: &Game, from: Point, to: Point) -> Option<i32> {
    let (mut frontier, mut done) = (BTreeSet::from([(0, from.x, from.y)]), HashMap::new());
    while let Some((cost, x, y)) = frontier.pop_first() {
        let at = Point::new(x, y);
        if *done.entry((x, y)).or_insert(cost) < cost {
            continue;
        }
        let is_barred = |facing| {
            let mut barriers = game.layout.barriers_facing(at, facing);
            barriers.any(|it| it.kind == BarrierKind::Wall || game.doors[&it.id].shut)
        };
        let steps = [Facing::Left, Facing::Right].into_iter().filter(|facing| !is_barred(*facing));
        let stairs = game.staircases.values().filter(|it| it.when.is_empty());
        let links = game.links.values().filter(|it| it.when.is_empty());
        let crossings = (stairs.flat_map(|it| [(it.bottom, it.top), (it.top, it.bottom)]))
            .chain(links.flat_map(|it| it.crossings()))
            .filter(|(start, _)| *start == at);
        for next in steps.map(|facing| at.ahead(facing, 1)).chain(crossings.map(|(_, end)| end)) {
            let is_closed =
                game.regions.values().any(|it| it.when.is_empty() && it.holds(next) && !it.holds(at));
            if game.floor_at(next).is_some() && !is_closed {
                frontier.insert((cost + at.steps_to(next), next.x, next.y));
            }
        }
    }
    done.get(&(to.x, to.y)).copied()
}

#[test]
fn a_way_is_as_short_as_any_and_can_be_walked() {
    let spot = || (0..=WIDTH, 0..3).prop_map(|(x, storey)| Point::new(x, 3 + 7 * storey));
    let kind = prop::sample::select(&[0_u8, 0, 1, 1, 1, 2, 2, 3, 4][..]);
    let parts = prop::collection::vec((kind, 0..3, 0..WIDTH, 0..=WIDTH), 0..24);
    proptest!(cases(120), |(parts in parts, from in spot(), to in spot())| {
        let game = testing::game(&building(&parts, from, to));
        let mut school = School::new(game.clone(), 1);
        let length = school.way_of(game.hero_id(), to).map(|(start, way)| {
            way.corners().fold((start, 0), |(at, steps), next| (next, steps + at.steps_to(next))).1
        });
        prop_assert_eq!(length, brute_force(&game, from, to));
        if let Some(length) = length {
            school.tick(Input { go: Some(skoolyard_sim::Destination::At(to)), ..Input::default() });
            (0..4 * length + 60).for_each(|_| school.tick(Input::default()));
            prop_assert_eq!(school.hero().body.at, to);
        }
    });
}

#[test]
fn a_way_is_found_past_any_number_of_closed_ones() {
    let rung = |x: i32| format!(r#""L{x}": (from: ({x}, 17), to: ({x}, 10), when: [Never]),"#);
    let scene = play(&format!("links: {{ {} }}", String::from_iter((20..48).map(rung))));
    let (_, way) = scene.school.way_of("HERO".into(), Point::new(36, 10)).unwrap();
    assert_eq!(Vec::from_iter(way.legs.iter().filter_map(|leg| leg.by)), [Gate::Link(0)]);
}

#[test]
fn a_walker_goes_round_a_door_that_is_locked_ahead_of_him() {
    let mut scene = play(&(cook_does("GoToXY(40, 17)") + r#"variables: { "locked": (start: 1) }"#));
    scene.until(100, |it| it.at("COOK").0 == 24).school.tweak(Tweak::ShutDoors(true));
    scene.until(400, |it| it.at("COOK").1 == 10).until(1000, |it| it.at("COOK") == (40, 17));
    assert!(!scene.events.iter().any(|event| matches!(event, Event::Blocked { .. })));
}

#[test]
fn a_walker_opens_a_door_that_he_may() {
    let mut scene = play(&(cook_does("GoToXY(40, 17)") + r#"doors: { "Gate": (shut: true) }"#));
    scene.until(260, |it| it.at("COOK") == (40, 17));
    assert_eq!(scene.school.is_shut("Gate".into()), Some(false));
}

#[test]
fn a_walker_waits_at_the_edge_of_the_flood_until_it_goes_down() {
    let tide = r#"days: { "Monday": (curves: { "tide": [("8:30", 10), ("8:40", 0)] }) }"#;
    let mut scene = play(&(cook_does(r#"GoTo("Jetty")"#) + tide));
    assert_eq!(scene.wait(880).at("COOK"), (67, 17));
    scene.until(400, |it| it.at("COOK") == (78, 17));
}

#[test]
fn the_hero_may_leave_the_flood_but_not_enter_it() {
    let mut scene =
        play(r#"hero: { "HERO": (at: (70, 17)) }, days: { "Monday": (curves: { "tide": [("7:00", 9)] }) }"#);
    assert_eq!(scene.go("60 17").keys("1 RIGHT 100").at("HERO"), (67, 17));
    assert_eq!(scene.go("Jetty").at("HERO"), (67, 17));
}

#[test]
fn ground_and_haste_change_the_pace() {
    let columns = |x: i32, keys: &str| {
        play(&format!(r#"hero: {{ "HERO": (at: ({x}, 17)) }}"#)).wait(8).keys(keys).at("HERO").0 - x
    };
    assert_eq!(columns(52, "1 RIGHT 40"), 10);
    assert_eq!(columns(52, "1 RIGHT 24\n1 RUN 24"), 12);
    assert_eq!(columns(68, "1 RIGHT 40"), 5);
    assert_eq!(
        play(r#"hero: { "HERO": (at: (70, 17)) }"#).school.manner_of("HERO".into()),
        Some("WADE".into())
    );
}

#[test]
fn speed_counts_however_ways_are_chosen() {
    let by_floor = r#"settings: (routing: ByFloor), links: (only: {}), regions: (only: {}),"#;
    let column = |speed: i32| {
        let cook = format!(r#"characters: {{ "COOK": (speed: {speed}, facing: Right) }},"#);
        play(&(cook + by_floor + cook_does("GoToXY(60, 17)").as_str())).wait(100).at("COOK").0
    };
    assert_eq!([column(100), column(200)].map(|x| (x - 15) / 10), [1, 2]);
}

#[test]
fn a_slide_goes_one_way_and_has_its_effects() {
    let mut scene = play("");
    assert_eq!(scene.go("64 17").keys("1 UP 60").at("HERO"), (64, 17));
    assert_eq!(scene.go("56 10").keys("1 DOWN 12\n60 END").at("HERO"), (64, 17));
    assert_eq!(scene.variable("slides"), 1);
}

#[test]
fn a_ladder_is_no_way_for_someone_with_his_arms_full() {
    let mut scene = play("");
    let first_gate = |school: &School| school.way_of("HERO".into(), Point::new(50, 10)).unwrap().1.legs[1].by;
    assert_eq!(first_gate(&scene.go("GOOSE").school), Some(Gate::Link(0)));
    assert_eq!(first_gate(&scene.tap("USE").school), Some(Gate::Staircase(0)));
}

#[test]
fn a_walk_to_the_foot_of_a_wall_or_to_thin_air_ends_as_near_as_it_can() {
    let mut scene = play(r#"walls: { "End": (x: 56, rows: (7, 13)) }"#);
    assert_eq!(scene.go("55 10").at("HERO"), (54, 10));
    assert_eq!(scene.go("-9 30").at("HERO"), (0, 17));
    assert!(!scene.events.iter().any(|event| matches!(event, Event::Fault { .. })));
}

#[test]
fn a_walker_who_is_locked_in_keeps_a_short_stack() {
    let cell = r#"variables: { "locked": (start: 1) }, characters: { "COOK": (at: (31, 17)) },
        doors: { "Gate": (shut: true), "Other": (x: 33, rows: (14, 20), shut: true, when: [Never]) },"#;
    let mut scene = play(&(cook_does("GoToXY(40, 17)") + cell));
    assert!(scene.wait(1000).school.stack_of("COOK".into()).unwrap().frames().count() < 4);
}

#[test]
fn a_game_that_was_imported_from_ini_files_keeps_their_ways() {
    let routing = |fields: &str| {
        super::game(&format!("links: (only: {{}}), regions: (only: {{}}), {fields}")).routing()
    };
    assert_eq!(routing(""), Routing::Shortest);
    assert_eq!(routing("classic: (screen: (height: 24))"), Routing::ByFloor);
    assert_eq!(routing("classic: (screen: (height: 24)), settings: (routing: Shortest)"), Routing::Shortest);
}
