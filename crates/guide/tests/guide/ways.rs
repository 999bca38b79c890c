use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use skoolyard_content::{Game, Point};
use skoolyard_guide::{KeyHelp, Way};
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Input, Item, School, Tweak};

/// Nobody is about, and the hero can open every door.
const EMPTY: &str = r#"(
    timetable: ["Still"], settings: (max_lines: 2000000000),
    hero: { "HERO": (traits: [OpensDoors]) },
)"#;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

/// Somewhere on a floor that is clear of its ends, where the walls are.
fn place(game: &Game, (floor, column): (Index, Index)) -> Point {
    let floor = &game.floors[floor.index(game.floors.len())];
    let columns = Vec::from_iter(floor.x.min + 1..=floor.x.max - 3);
    Point::new(*column.get(&columns), floor.y)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn holding_the_key_shown_gets_there_in_the_steps_shown(
        game in prop::sample::select(&["old_mill", "summer_term"][..]),
        places: [(Index, Index); 6],
        is_helped: bool,
    ) {
        let (mut school, mut help) = (School::new(built_in(game, EMPTY), 1), KeyHelp::default());
        for to in places.map(|it| place(school.game(), it)) {
            let way = |school: &School| Way::to(school, to).unwrap();
            let mut ticks_left = 4 * way(&school).steps() + 50;
            while let Some(key) = way(&school).key(&school, is_helped) {
                let steps = way(&school).steps();
                school.tick(if is_helped { help.next_input(&school, [key].into_iter().collect()) } else { Input::hold(key) });
                ticks_left -= 1;
                prop_assert!(ticks_left > 0 && way(&school).steps() <= steps, "{:?} to {to}", school.hero().body);
            }
            (0..4).for_each(|_| school.tick(Input::default()));
            prop_assert_eq!(school.hero().body.at, to);
        }
    }
}

#[test]
fn a_way_says_which_door_is_shut() {
    let mut school = School::new(built_in("summer_term", "()"), 1);
    let blocker = |school: &School| Way::to(school, Point::new(38, 3)).unwrap().blocked_by;
    assert_eq!(blocker(&school), Some("StoreDoor".into()));
    school.tweak(Tweak::Give(Item::StoreroomKey));
    assert_eq!(blocker(&school), None);
}
