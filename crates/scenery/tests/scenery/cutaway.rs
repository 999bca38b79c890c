//! A building that is composed from `styles` follows its layout.

use skoolyard_content::Point;
use skoolyard_loader::testing;
use skoolyard_scenery::{Rect, School, feet};

use crate::{paint, ron};

const STYLES: &str = r##"
    styles: { "Plain": (
        mass: "facade/brick", wall: "paper/blue", floor: "floor/boards", label: "#ffffff",
        doors: (frame: "door/frame", shut: "door/shut"), stairs: (step: "stair"),
    ) },
    floors: { "Low": (x: (0, 40), y: 17), "High": (x: (0, 40), y: 10) },"##;
const ROOMS: &str =
    r#""West": (name: "West", x: (0, 19), y: 17), "East": (name: "East", x: (20, 39), y: 17)"#;

fn composed(rooms: &str, stairs: i32, fields: &str) -> School {
    let stairs = format!(r#"staircases: {{ "Up": (bottom: ({stairs}, 17), top: ({}, 10)) }}"#, stairs + 7);
    paint(&testing::game(&ron((2, 17), &format!("{STYLES} rooms: {{ {rooms} }}, {stairs}, {fields}"))))
}

/// What is seen of someone who stands here, and of what is just round him.
fn around(x: i32, y: i32) -> Rect {
    let Point { x, y } = feet(Point::new(x, y));
    Rect::new(x - 16, y - 48, x + 16, y - 8)
}

#[test]
fn a_new_room_is_walled_with_nothing_more_said() {
    let attic = format!(r#"{ROOMS}, "Attic": (name: "Attic", x: (25, 39), y: 10)"#);
    assert!(composed(ROOMS, 3, "").picture.cropped(around(30, 10)).is_blank());
    let wall = composed(&attic, 3, "").picture.cropped(around(30, 10));
    assert!(wall.image().pixels().all(|pixel| pixel[3] == u8::MAX));
}

#[test]
fn a_staircase_is_painted_where_it_is_moved_to() {
    let (west, east) = (composed(ROOMS, 3, "").picture, composed(ROOMS, 23, "").picture);
    for x in [5, 25] {
        assert_ne!(west.cropped(around(x, 17)), east.cropped(around(x, 17)), "at column {x}");
    }
    assert_eq!(west.cropped(around(35, 17)), east.cropped(around(35, 17)));
}

#[test]
fn a_rooms_name_hangs_inside_it() {
    let (named, renamed) = (
        composed(ROOMS, 3, "").picture,
        composed(&ROOMS.replace("name: \"East", "name: \"Hall"), 3, "").picture,
    );
    let (floor, whole) = (feet(Point::new(0, 17)).y, named.bounds());
    assert_ne!(named, renamed);
    for outside in [Rect { top: floor - 60, ..whole }, Rect { bottom: floor - 96, ..whole }] {
        assert_eq!(named.cropped(outside), renamed.cropped(outside));
    }
}

#[test]
fn a_door_hangs_in_the_middle_of_its_wall() {
    let school = composed(ROOMS, 3, r#"doors: { "Middle": (x: 20, rows: (17, 20)) }"#);
    assert_eq!(school.doors[0].at, feet(Point::new(19, 17)));
    assert_eq!(school.doors[0].shut.unwrap().as_str(), "door/shut");
}

#[test]
fn lamplight_stops_at_the_walls_of_its_room() {
    let lit = r#"decor: { "West": (props: [Put("lamp", 290, -60)]) }, lamps: { "lamp": (reach: 200) }"#;
    let school = composed(ROOMS, 3, lit);
    let night = school.night.unwrap();
    let [near, next_door, far] = [17, 21, 38].map(|x| night.light_at(feet(Point::new(x, 17)).up(32)));
    assert_ne!(near, far);
    assert_eq!(next_door, far);
    assert_ne!(night.picture.cropped(around(30, 17)), school.picture.cropped(around(30, 17)));
}

#[test]
fn a_stroke_of_an_unknown_piece_is_refused_with_its_line() {
    let game = ron(
        (2, 17),
        &format!("{STYLES} rooms: {{ {ROOMS} }},\ndecor: {{ \"West\": (props: [Put(\"lmap\", 0, 0)]) }}"),
    );
    let loaded = testing::load_files(&[("test.ron", &game)]);
    let (report, line) = (loaded.report.render(&loaded.sources, false), game.lines().count());
    assert!(
        report.contains("no piece called `lmap`") && report.contains(&format!("test.ron:{line}:")),
        "{report}"
    );
}
