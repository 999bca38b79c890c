//! Names of places, and warnings.

use skoolyard_content::Point;
use skoolyard_loader::testing::built_in;
use skoolyard_scenery::{Canvas, School, TILE, feet, palette};

use crate::school::{house, shows};
use crate::{FONT, paint};

/// The tiles at which a warning stands for someone at `y`.
fn warnings(school: &School, y: i32) -> Vec<i32> {
    let ground = feet(Point::new(0, y)).y;
    let stands = |x: &i32| [1, 5].iter().any(|up| shows(&school.picture, "sign/keep-out", *x, ground - up));
    school.picture.bounds().columns().filter(stands).map(|x| x / TILE - 1).collect()
}

/// How many signs say just this.
fn signs(School { picture, .. }: &School, name: &str) -> usize {
    let mut sign = Canvas::new(FONT.measure(name), 7);
    sign.fill(sign.bounds(), palette::NAVY);
    FONT.draw(&mut sign, name, 0, 0, palette::CREAM);
    let places = |it: &Canvas| {
        let bounds = it.bounds();
        bounds.rows().flat_map(move |y| bounds.columns().map(move |x| (x, y)))
    };
    let is_at =
        |&(x, y): &(i32, i32)| places(&sign).all(|(i, j)| picture.pixel(x + i, y + j) == sign.pixel(i, j));
    places(picture).filter(is_at).count()
}

#[test]
fn the_places_that_are_not_rooms_are_named_too() {
    let school = paint(&built_in("old_mill", "()"));
    assert_eq!(["Staff Room", "Library", "Canteen"].map(|it| signs(&school, it)), [1; 3]);
}

#[test]
fn a_narrow_place_keeps_its_name_and_a_window_is_no_way_in() {
    let school = paint(&built_in("summer_term", "()"));
    assert_eq!(signs(&school, "Kitchen"), 1);
    assert_eq!(warnings(&school, 3), [41, 83]);
}

#[test]
fn a_look_names_only_what_its_own_words_call_it_for() {
    let school = house(
        r#"looks: { "vault": (like: "library", words: ["vault"]), "den": (like: "staff", words: ["den"], sign: "Lair") },
           rooms: { "Library": (name: "Books", x: (0, 12), y: 17) },
           no_go_zones: { "Vault": (x: (0, 10), y: (10, 10)), "Den": (x: (14, 24), y: (10, 10)),
                          "Office": (x: (28, 38), y: (10, 10), look: "library") }"#,
    );
    assert_eq!(["Library", "Books", "Lair"].map(|it| signs(&school, it)), [0, 1, 1]);
}

#[test]
fn names_are_in_capitals_if_the_rooms_are() {
    let school =
        house(r#"rooms: { "A": (name: "FORM 1", x: (0, 12), y: 17) }, locations: { "Library": (20, 10) }"#);
    assert_eq!(["LIBRARY", "Library"].map(|it| signs(&school, it)), [1, 0]);
}

#[test]
fn a_name_squeezes_up_to_the_wall_to_clear_a_shield() {
    let school = house(
        r#"rooms: { "A": (name: "HEAD'S STUDY", x: (0, 8), y: 10) }, shields: [(at: (6, 9), score: 10)]"#,
    );
    let is_plate = |x| (136..145).any(|y| school.picture.pixel(x, y)[..3] == palette::NAVY.0);
    assert_eq!(signs(&school, "HEAD'S STUDY"), 1);
    assert!(is_plate(2 * TILE) && !(6 * TILE..7 * TILE).any(is_plate));
}

#[test]
fn a_warning_stands_just_inside_each_open_end_of_a_zone() {
    let zone = r#"no_go_zones: { "A": (x: (10, 20), y: (10, 10)), "B": (x: (18, 30), y: (10, 10)) },"#;
    assert_eq!(warnings(&house(zone), 10), [11, 30]);
    assert_eq!(warnings(&house(zone), 17), [0; 0]);
    assert_eq!(warnings(&house(&format!(r#"{zone} walls: {{ "Wall": (x: 32, rows: (7, 13)) }}"#)), 10), [11]);
}

#[test]
fn a_warning_stands_on_the_first_step_that_is_out_of_bounds() {
    let school = house(
        r#"staircases: { "Up": (bottom: (20, 17), top: (27, 10)) }, no_go_zones: { "A": (x: (0, 40), y: (0, 15)) }"#,
    );
    assert_eq!([17, 15, 10].map(|y| warnings(&school, y)), [vec![], vec![22], vec![]]);
}
