use skoolyard_content::{Offence, Point};
use skoolyard_guide::sights;
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Action, Input, School};

use crate::pupil::{Pupil, id};

#[test]
fn the_marks_are_just_where_a_teacher_would_be_a_witness() {
    for game in ["old_mill", "summer_term"] {
        let mut school = School::new(built_in(game, "(settings: (max_lines: 2000000000))"), 1);
        let (game, mut cut_short, mut on_stairs) = (school.game().clone(), 0, 0);
        let tiles =
            game.layout.levels.range().flat_map(|y| (0..game.layout.width).map(move |x| Point::new(x, y)));
        let ground = Vec::from_iter(tiles.filter(|at| game.layout.spot(*at).is_ground()));
        for _ in 0..100 {
            (0..47).for_each(|_| school.tick(Input::default()));
            for sight in sights(&school) {
                let sees = |at| school.witnesses(at).any(|witness| witness == sight.teacher);
                let is_marked = |at: Point| {
                    let ahead = (at.x - sight.from.x) * sight.facing.sign();
                    sight.other_levels.contains(&at)
                        || (at.y == sight.from.y && (0..=sight.reach).contains(&ahead))
                };
                // Half way up a step he is blind for a moment, which the marks do not flicker for.
                assert!(
                    !sees(sight.from) || ground.iter().all(|at| sees(*at) == is_marked(*at)),
                    "{sight:?}"
                );
                cut_short += usize::from(sight.reach < game.settings.sight.x);
                on_stairs += sight.other_levels.len();
            }
        }
        assert!(cut_short > 0 && on_stairs > 0);
    }
}

#[test]
fn a_mark_says_whether_lines_would_follow() {
    let sitting = |settings: &str| {
        let teacher = r#"characters: { "QUILL": (at: (40, 17), facing: Right) }"#;
        let still = r#"timetable: ["Still"]"#;
        let mut pupil = Pupil::new("old_mill", &format!("{teacher}, {still}, settings: ({settings})"), 1);
        pupil.tap(Action::SitStand, 100);
        let sight = sights(&pupil.school).into_iter().find(|it| it.teacher == id("QUILL")).unwrap();
        assert!(sight.sees_hero);
        (sight.is_in_view, sight.offence, pupil.school.score().lines > 0)
    };
    assert_eq!(sitting(""), (true, Some(Offence::GetUp), true));
    assert_eq!(sitting("view_start: 41"), (false, Some(Offence::GetUp), false));
    assert_eq!(sitting("lines_when_floored: false"), (true, None, false));
}
