//! What holds for the picture of any layout.

use std::sync::Arc;

use image::{Rgba, RgbaImage};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skoolyard_content::Point;
use skoolyard_content::schema::{Picture, Piece, Quad};
use skoolyard_loader::testing::{built_in, game};
use skoolyard_scenery::{Kit, School, feet};

use crate::{FONT, SHEET, paint, ron};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Mostly in or near the school, but now and then as far off as content can say.
fn number() -> impl Strategy<Value = i32> {
    prop_oneof![20 => -12..60, 1 => Just(-4000), 1 => Just(4000)]
}

fn interval() -> impl Strategy<Value = (i32, i32)> {
    (number(), number()).prop_map(|(a, b)| (a.min(b), a.max(b)))
}

fn table<T>(name: &str, ids: &[&str], rows: &[T], row: impl Fn(&T) -> String) -> String {
    let rows: Vec<_> = ids.iter().zip(rows).map(|(id, it)| format!(r#""{id}": {}"#, row(it))).collect();
    format!("{name}: {{ {} }},", rows.join(", "))
}

prop_compose! {
    fn layout()(
        floors in vec((0..40, 0..40, -12..30), 1..9),
        walls in vec((-3..70, interval()), 0..6),
        doors in vec((number(), interval()), 0..4),
        rooms in vec((interval(), 0..9_usize, "[a-zW \u{2603}]{0,30}"), 0..5),
        boards in vec(((number(), number()), (1..100, 1..100)), 0..3),
        cups in vec((number(), number()), 0..3),
        zones in vec((interval(), interval()), 0..4),
        playground in proptest::option::of(interval()),
    ) -> String {
        let ids = ["A", "B", "C", "D", "Cellar", "F", "G", "H"];
        let room_ids = ["Gym", "Library", "Nook", "AssemblyHall"];
        // A flight from the left end of each floor, wherever it would land on another.
        let pairs = floors.iter().flat_map(|lower| floors.iter().map(move |upper| (lower, upper)));
        let stairs: Vec<_> = pairs
            .filter(|((x, _, y), (left, width, top))| top < y && (*left..=left + width).contains(&(x + y - top)))
            .map(|((x, _, y), (_, _, top))| ((x, y), (x + y - top, top)))
            .collect();
        let fields = [
            table("floors", &ids, &floors, |(x, width, y)| format!("(x: ({x}, {}), y: {y})", x + width)),
            table("staircases", &ids, &stairs, |(bottom, top)| format!("(bottom: {bottom:?}, top: {top:?})")),
            table("walls", &ids, &walls, |(x, rows)| format!("(x: {x}, rows: {rows:?})")),
            table("doors", &ids, &doors, |(x, rows)| format!("(x: {x}, rows: {rows:?})")),
            table("rooms", &room_ids, &rooms, |(x, floor, name)| {
                format!(r#"(name: "{name}", x: {x:?}, y: {})"#, floors.get(*floor).map_or(0, |it| it.2))
            }),
            table("blackboards", &room_ids[..rooms.len()], &boards, |(at, size)| format!("(at: {at:?}, size: {size:?})")),
            table("no_go_zones", &["Staff", "Gym", "C"], &zones, |(x, y)| format!("(x: {x:?}, y: {y:?})")),
            table("cups", &ids, &cups, |at| format!("{at:?}")),
            playground.map_or(String::new(), |x| format!("settings: (playground: {x:?})")),
        ];
        ron((floors[0].0, floors[0].2), &fields.concat())
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_floor_is_drawn_underfoot_and_painting_again_gives_the_same(ron in layout()) {
        let game = game(&ron);
        let school = paint(&game);
        let bounds = school.picture.bounds();
        prop_assert!(bounds.width() >= 640 && bounds.height() >= 336);
        for floor in game.floors.values() {
            // The ends of a floor may be drawn back to a wall.
            for x in floor.x.min + 2..floor.x.max - 2 {
                let at = feet(Point::new(x, floor.y));
                prop_assert_eq!(school.picture.pixel(at.x, at.y)[3], 255, "nothing at ({}, {})", x, floor.y);
            }
        }
        prop_assert_eq!(school.fixtures.len(), game.doors.len() + game.cups.len());
        prop_assert!(school == paint(&game));
    }
}

/// A piece of any size and opacity, with its anchor and borders anywhere.
fn piece() -> impl Strategy<Value = Piece> {
    let side = || prop_oneof![Just(1_u32), 2..90_u32, Just(700)];
    let border = || prop_oneof![0..9_u16, Just(u16::MAX)];
    let parts =
        (side(), side(), prop_oneof![Just(0), Just(99), Just(255)], (number(), number()), border(), border());
    parts.prop_map(|(width, height, alpha, (x, y), near, far)| Piece {
        picture: Some(Picture(Arc::new(RgbaImage::from_pixel(width, height, Rgba([1, 2, 3, alpha]))))),
        rect: None,
        anchor: Point::new(x, y),
        slice: Some(Quad(near, near, far, far)),
    })
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn odd_pieces_do_not_change_the_size_of_the_picture(odd in vec(piece(), 1..5)) {
        let game = built_in("summer_term", "()");
        let pieces = game.pieces.keys().copied().zip(odd.into_iter().cycle()).collect();
        let school = School::paint(&game, &Kit::new(&pieces, &SHEET), &FONT);
        prop_assert_eq!(school.picture.bounds(), paint(&game).picture.bounds());
    }
}
