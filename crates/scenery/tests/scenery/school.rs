//! Facts about the pictures of particular schools.

use skoolyard_content::{Game, Id, Point};
use skoolyard_loader::testing::{built_in, game};
use skoolyard_scenery::{Canvas, Rect, School, Subject, TILE, feet, palette};

use crate::{KIT, paint, ron};

/// A school of two storeys, at y = 17 and y = 10, with these fields besides.
pub fn house(fields: &str) -> School {
    let floors = r#"floors: { "Ground": (x: (0, 60), y: 17), "First": (x: (0, 40), y: 10) },"#;
    paint(&game(&ron((3, 17), &format!("{floors} {fields}"))))
}

/// Whether every opaque pixel of a piece is in the picture, with its anchor at (x, y).
pub fn shows(picture: &Canvas, piece: &str, x: i32, y: i32) -> bool {
    let piece = KIT.get(piece).to_canvas();
    let places = piece.bounds().rows().flat_map(|j| piece.bounds().columns().map(move |i| (i, j)));
    let mut opaque = places.filter(|&(i, j)| piece.pixel(i, j)[3] == 255).peekable();
    opaque.peek().is_some() && opaque.all(|(i, j)| picture.pixel(x + i, y + j) == piece.pixel(i, j))
}

fn shows_anywhere(picture: &Canvas, piece: &str, y: i32) -> bool {
    picture.bounds().columns().any(|x| shows(picture, piece, x, y))
}

/// Whether the picture hides the sky well above the head of someone here.
fn is_indoors(school: &School, x: i32, y: i32) -> bool {
    let at = feet(Point::new(x, y));
    (70..85).all(|up| school.picture.pixel(at.x, at.y - up)[3] == 255)
}

#[test]
fn three_storeys_fill_the_screen_exactly() {
    assert_eq!(paint(&built_in("old_mill", "()")).picture.bounds(), Rect::new(0, 0, 101 * TILE, 336));
    assert_eq!(paint(&built_in("summer_term", "()")).picture.bounds(), Rect::new(0, 0, 165 * TILE, 336));
}

#[test]
fn a_moved_wall_moves_its_bricks() {
    let has_wall = |school: &School, x: i32| shows(&school.picture, "wall/cut", x * TILE + 3, 16 * TILE);
    let [before, after] =
        [20, 25].map(|x| house(&format!(r#"walls: {{ "Wall": (x: {x}, rows: (14, 20)) }}"#)));
    assert!(has_wall(&before, 20) && !has_wall(&before, 25));
    assert!(has_wall(&after, 25) && !has_wall(&after, 20));
}

#[test]
fn a_named_look_beats_the_guess_from_an_id() {
    let room = |id: &str, look: &str| {
        house(&format!(r#"rooms: {{ "{id}": (name: "X", x: (5, 30), y: 10, {look}) }}"#))
    };
    assert!(room("Library", r#"look: "lab""#) == room("ScienceRoom", ""));
    assert!(room("Library", "") != room("ScienceRoom", ""));
    assert!(room("Nook", "") == room("Library", r#"look: "classroom""#));
}

#[test]
fn a_look_of_a_mods_own_is_called_for_by_its_words() {
    let school = house(
        r#"looks: { "crypt": (like: "classroom", words: ["Crypt"], props: ["prop/window-b"]) },
           rooms: { "OldCrypt": (name: "", x: (0, 40), y: 10) }"#,
    );
    assert!(shows_anywhere(&school.picture, "prop/window-b", 214));
    assert!(!shows_anywhere(&school.picture, "prop/window-c", 214));
}

#[test]
fn ground_with_nothing_over_it_is_a_yard_unless_it_has_a_room() {
    let wing = house(r#"rooms: { "Wing": (name: "Wing", x: (46, 58), y: 17) }"#);
    assert!(is_indoors(&house(""), 20, 17) && !is_indoors(&house(""), 56, 17));
    assert!(is_indoors(&wing, 56, 17) && !is_indoors(&wing, 56, 10));
}

#[test]
fn an_attic_raises_the_picture_and_its_stairs_are_under_the_roof() {
    let school = paint(&built_in(
        "old_mill",
        r#"(floors: { "Attic": (x: (60, 80), y: -4) }, staircases: { "Up": (bottom: (53, 3), top: (60, -4)) })"#,
    ));
    assert_eq!(school.picture.bounds().top, -7 * TILE);
    assert!(is_indoors(&school, 70, -4) && is_indoors(&school, 56, -4));
    assert!(!is_indoors(&school, 90, -4));
}

#[test]
fn a_cellar_has_no_daylight_even_if_it_is_as_wide_as_the_school() {
    let school = paint(&built_in("old_mill", r#"(floors: { "Cellar": (x: (0, 99), y: 24) })"#));
    assert!(is_indoors(&school, 50, 24));
    assert!(shows_anywhere(&school.picture, "prop/window", 326));
    assert!(!shows_anywhere(&school.picture, "prop/window", 438));
}

#[test]
fn a_missing_middle_floor_makes_a_hall_and_a_low_floor_makes_a_stage() {
    let school = paint(&built_in("summer_term", "()"));
    assert!(shows_anywhere(&school.picture, "prop/window-arch", 326));
    assert!(shows(&school.picture, "stage/pelmet", 4 * TILE, 164));
}

#[test]
fn fixtures_are_where_the_content_says() {
    let corner = |tile: Point| Point::new(tile.x * TILE, tile.y * TILE);
    let check = |game: &Game| {
        let school = paint(game);
        let at = |subject| school.fixtures.iter().find(|it| it.subject == subject).unwrap().at;
        for (index, shield) in game.shields.iter().enumerate() {
            assert_eq!(at(Subject::Shield(index)), corner(shield.at));
        }
        game.cups.iter().for_each(|(id, cup)| assert_eq!(at(Subject::Cup(*id)), corner(*cup)));
        game.windows.iter().for_each(|(id, it)| assert_eq!(at(Subject::Window(*id)).x, it.x * TILE + 8));
        game.safe.iter().for_each(|safe| assert_eq!(at(Subject::Safe), corner(safe.at)));
        for (room, board) in &game.blackboards {
            assert!(school.boards[room].contains(corner(board.at + Point::new(1, 1))));
        }
        for fixture in &school.fixtures {
            assert!(fixture.states().iter().all(|state| !KIT.get(&fixture.piece(*state)).rect().is_empty()));
        }
        assert_eq!(school.bike.is_some(), !game.bike.is_empty());
    };
    check(&built_in("old_mill", "()"));
    check(&built_in("summer_term", "()"));
}

#[test]
fn a_door_is_drawn_as_what_it_stands_in() {
    let school = paint(&built_in("summer_term", "()"));
    let piece = |id| {
        let door = school.fixtures.iter().find(|it| it.subject == Subject::Door(Id::new(id))).unwrap();
        door.piece(door.states()[0])
    };
    assert_eq!(["FrontDoor", "Gate", "Cabinet"].map(piece), ["door/shut", "gate/shut", "cabinet/shut"]);
}

#[test]
fn a_school_is_still_painted_with_no_looks_and_no_pieces() {
    let school = house("looks: (only: {}), pieces: (only: {})");
    assert!(is_indoors(&school, 20, 10) && !is_indoors(&school, 56, 17));
}

#[test]
fn props_start_from_the_front_of_the_class() {
    let window = |chairs: &str| {
        let school = house(&format!(
            r#"looks: {{ "plain": (like: "classroom", props: ["prop/window-b", "prop/clock"]) }},
               rooms: {{ "Class": (name: "", x: (0, 16), y: 10, look: "plain") }}, chairs: {{ "Class": {chairs} }}"#
        ));
        (0..18 * TILE).find(|x| shows(&school.picture, "prop/window-b", *x, 214)).unwrap()
    };
    assert!(window("[6, 8]") + 2 * TILE < window("[8, 6]"));
}

#[test]
fn a_sign_keeps_clear_of_a_shield() {
    let room = r#"rooms: { "Class": (name: "Classroom", x: (0, 30), y: 10) },"#;
    let has_sign = |school: School| {
        let ink = |x| (136..145).any(|y| school.picture.pixel(x, y)[..3] == palette::NAVY.0);
        (2 * TILE..3 * TILE).any(ink)
    };
    assert!(has_sign(house(room)));
    assert!(!has_sign(house(&format!("{room} shields: [(at: (2, 9), score: 10)]"))));
}
