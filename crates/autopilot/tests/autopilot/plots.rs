//! The special playtimes, each of which costs 2000 lines or the game if it is ignored.

use std::sync::Arc;

use skoolyard_content::Id;
use skoolyard_loader::testing::built_in;
use skoolyard_sim::Event;

use crate::Run;

fn play_repeatedly(playtime: &str, edit: &str, ticks: u64) -> (Run, i64) {
    let game = built_in("old_mill", edit).repeating(Id::new(playtime)).expect("there is such a playtime");
    let run = Run::new(Arc::new(game), 1).play(ticks);
    let periods = run.events.iter().filter(|event| **event == Event::Bell).count() as i64;
    (run, periods)
}

#[test]
fn it_foils_most_plots_to_get_it_lines() {
    for playtime in ["Playtime-Telltale", "Playtime-Flour"] {
        let (run, periods) = play_repeatedly(playtime, "(shields: [])", 18_000);
        let lines = run.school.score().lines;
        assert!(periods >= 4 && lines < 1000 * periods, "{lines} lines in {periods} of {playtime}");
    }
}

#[test]
fn it_keeps_clear_of_nits() {
    let (run, periods) = play_repeatedly("Playtime-Nits", "(shields: [])", 20_000);
    assert!(periods >= 8 && !run.school.score().game_over);
}

#[test]
fn it_keeps_a_messenger_waiting_while_the_contagion_stands_beside_it() {
    let edit = r#"(shields: [], characters: {"BRUNO": (at: (43, 17)), "OLLIE": (at: (41, 17))},
        hero: {"HERO": (at: (43, 17))},
        lists: {"Nits:Spread": [
            SetControllingCommand(CheckIfTouchingEric("Warned", "Itching")), Wait(50),
            GoTo("Gym"), SitStill,
        ]})"#;
    let (run, periods) = play_repeatedly("Playtime-Nits", edit, 2400);
    assert!(periods >= 1 && !run.school.score().game_over);
}
