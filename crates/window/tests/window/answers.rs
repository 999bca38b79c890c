//! The solver at the player's service: hints from wherever he is, and the way back from a day that is lost.

use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_solver::{Limits, Search};
use skoolyard_window::{Leaf, Menu, Screen};

use crate::days::{cake, setup};
use crate::pointing::springtide;
use crate::rig::{Rig, Setup};

/// The bell can be rung only early on, and nothing else ever gets Aunt Ro out of the way.
const EARLY_BELL: &str = r#"routines: { "AUNT": { "Sweep": None } }, days: { "First": (ends: "8:00") },
    uses: { "Ring": (when: [Before("7:25")]) }"#;

impl Rig {
    fn dawdle_until(&mut self, minute: i32) {
        while self.minute() < minute {
            self.frames(1);
        }
    }

    fn ask_for_the_answer(&mut self) {
        self.tap(KeyCode::KeyH);
        if self.writing().contains("Another hint") {
            self.take_choice("Another hint");
        }
        self.take_choice("Tell me the answer");
    }

    /// Waits until the page offers to rewind to later than the morning, and takes that.
    fn take_the_way_back(&mut self) {
        let offer = |rig: &mut Rig| {
            let labels = rig.all::<Leaf>().into_iter().flat_map(|leaf| &leaf.choices).map(|(label, _)| label);
            labels
                .into_iter()
                .find(|it| it.starts_with("Rewind to") && it.as_str() > "Rewind to 7:05")
                .cloned()
        };
        self.until(|rig| offer(rig).is_some());
        let label = offer(self).unwrap();
        self.take_choice(&label);
        assert_eq!(self.menu(), Menu::None);
        assert!((7 * 60 + 5..7 * 60 + 25).contains(&self.minute()), "{}", self.minute());
        assert!(Search::new(self.school(), Limits::default()).finish().is_ok());
    }
}

#[test]
fn the_last_hints_are_the_next_steps_from_where_the_player_is() {
    let mut rig = setup(r#"routines: { "AUNT": { "Sweep": None } }"#).open();
    rig.frames(3);
    rig.ask_for_the_answer();
    rig.await_words("Ring (the bell, Bedroom)");
    assert!(!rig.writing().contains("Take the cake"));
    assert!(rig.writing().contains("Without that, Aunt Ro would spoil the plan."), "{}", rig.writing());
    rig.take_choice("And then?");
    assert!(rig.writing().contains("Take the cake (Kitchen)\nThat is all"), "{}", rig.writing());
    rig.take_choice("Carry on");

    rig.ring_the_bell();
    rig.ask_for_the_answer();
    rig.await_words("Take the cake (Kitchen)");
    assert!(!rig.writing().contains("Ring (the bell"));
}

#[test]
fn a_long_answer_can_be_read_again_from_the_top() {
    let chore = |nth| {
        let after = if nth > 1 { format!(r#"Used("Chore{}")"#, nth - 1) } else { String::new() };
        format!(r#""Chore{nth}": (label: "Do chore {nth}", when: [{after}], priority: {nth})"#)
    };
    let chores = Vec::from_iter((1..=9).map(chore)).join(", ");
    let mut rig =
        setup(&format!(r#"uses: {{ {chores} }}, days: {{ "First": (goal: [Used("Chore9")]) }}"#)).open();
    rig.ask_for_the_answer();
    rig.await_words("Do chore 1");
    assert!(!rig.writing().contains("From the top"));
    (0..7).for_each(|_| rig.take_choice("And then?"));
    assert!(!rig.writing().contains("Do chore 1"), "{}", rig.writing());
    rig.take_choice("From the top");
    assert!(rig.writing().contains("Do chore 1") && !rig.writing().contains("Do chore 2"));
}

#[test]
fn a_hint_owns_up_when_it_finds_no_way_and_offers_to_rewind() {
    let mut rig = setup(EARLY_BELL).open();
    rig.dawdle_until(7 * 60 + 58);
    rig.ask_for_the_answer();
    rig.await_words("No way to win was found from here");
    rig.take_the_way_back();
}

#[test]
fn a_lost_day_goes_back_to_when_it_could_still_be_won() {
    let mut rig = setup(EARLY_BELL).open();
    rig.dawdle_until(7 * 60 + 45);
    rig.walk_right_until(|rig| rig.menu() == Menu::Outcome);
    rig.take_the_way_back();
}

#[test]
fn a_lost_day_goes_back_to_before_the_finder_took_up_the_trail() {
    let prying = r#"heeds: { "AUNT": { "Pry": (notices: "Creak", steps: [Wait(200), GoTo("$it"), Wait(100)]) } },
        stimuli: { "Creak": (name: "a creak", sense: Sound, strength: 80) },
        rules: { "Creaks": (when: [Not(Before("7:30"))], once: true, then: [Emit("Creak", "HERO")]) }"#;
    let mut rig = setup(&format!(r#"{prying}, days: {{ "First": (goal: [Used("Ring")]) }}"#)).open();
    rig.dawdle_until(7 * 60 + 30);
    while rig.menu() != Menu::Outcome {
        rig.frames(1);
    }
    rig.await_words("The day can still be won from");
    rig.tap(KeyCode::Enter);
    assert!((7 * 60 + 15..7 * 60 + 30).contains(&rig.minute()), "{}", rig.minute());
}

#[test]
fn a_hint_leaves_the_game_as_it_was() {
    let mut rig = cake();
    rig.ask_for_the_answer();
    let before = rig.school().save();
    rig.await_words("Here is one way to win");
    assert_eq!(rig.school().save(), before);
}

#[test]
fn the_demo_of_a_game_with_days_is_its_first_walkthrough() {
    let assets = springtide().assets;
    let mut rig = Setup { assets, game: None, first_game: "springtide", ..default() }.build();
    rig.until(|rig| rig.menu() == Menu::Front);
    rig.app.world_mut().resource_mut::<NextState<Menu>>().set(Menu::Demo);
    rig.until(|rig| rig.screen() == Screen::Playing);
    rig.until(|rig| rig.school().variable(Id::new("found")) == 1);
    rig.tap(KeyCode::KeyE);
    assert_eq!((rig.screen(), rig.menu()), (Screen::Title, Menu::Front));
}
