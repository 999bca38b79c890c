use std::sync::Arc;

use skoolyard_content::{Game, Offence};
use skoolyard_guide::school_rules;
use skoolyard_loader::testing::{expect_game, fixture_alone};
use skoolyard_loader::{Difficulty, Request, load};
use skoolyard_sim::{Action, Event, Input, School};

fn game(name: &str, difficulty: Difficulty) -> Arc<Game> {
    let loaded = load(
        &fixture_alone(),
        &Request { difficulty, lesson: Some("Playtime-Morning".into()), ..Request::new(name) },
    );
    assert_eq!(loaded.report.render(&loaded.sources, false), "");
    expect_game(&loaded)
}

/// What a hero gets who walks to the lobby and sits on the floor for the rest of the day.
fn lines_for_sitting(game: Arc<Game>) -> usize {
    let mut school = School::new(game, 1);
    while school.hero().body.at.x > 40 {
        school.tick(Input {
            pressed: [Action::SitStand]
                .into_iter()
                .filter(|_| !school.hero().body.pose.is_standing())
                .collect(),
            ..Input::hold(Action::Left)
        });
    }
    let is_for_sitting = |event: &Event| matches!(event, Event::Lines { reason: Offence::GetUp, .. });
    let ticks = (0..6000).filter(|_| {
        school.tick(if school.hero().body.pose.is_standing() {
            Input::press(Action::SitStand)
        } else {
            Input::default()
        });
        school.events().iter().any(is_for_sitting)
    });
    ticks.count()
}

#[test]
fn relaxed_is_gentler_in_either_game() {
    for name in ["old_mill", "summer_term"] {
        let [classic, relaxed] = [Difficulty::Classic, Difficulty::Relaxed].map(|it| game(name, it));
        assert!(relaxed.settings.knocked_out_turns > classic.settings.knocked_out_turns);
        assert!(relaxed.settings.knocked_over_turns > classic.settings.knocked_over_turns);
        assert!(relaxed.settings.lines_hundreds.max < classic.settings.lines_hundreds.max);
        assert_eq!(school_rules(&relaxed).len() + 1, school_rules(&classic).len());
        assert!(lines_for_sitting(classic) > 0);
        assert_eq!(lines_for_sitting(relaxed), 0);
    }
}
