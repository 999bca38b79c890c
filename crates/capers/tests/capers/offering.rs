//! Which capers are offered, and their par.

use skoolyard_capers::{Flaw, Offering, Tally};
use skoolyard_sim::School;

use crate::{game, picks, wanting};

#[test]
fn an_offered_caper_is_won_in_par_with_the_lever_that_works() {
    for (fault, lever) in [("NoBell", "Toot"), ("NoHorn", "Ring")] {
        let caper = Offering::new(game(""), wanting(1, &[fault])).finish().unwrap();
        let mut school = School::as_usual(caper.game.clone());
        (1..=caper.plan.won_at).for_each(|tick| school.tick(caper.plan.input_at(tick)));
        let tally = Tally::of(&school);
        assert!(school.today().is_won());
        assert_eq!((caper.plan.levers[0].as_str(), tally.levers, caper.par.levers), (lever, 1, 1));
        assert!(tally.time < caper.par.time);
    }
}

#[test]
fn each_kind_of_flaw_is_refused() {
    let flaws: [(_, fn(&Flaw) -> bool); 4] = [
        (r#"days: { "Holiday": (goal: [After("7:30")]) }"#, |it| matches!(it, Flaw::WinsItself)),
        (r#"things: { "Biscuit": (at: (15, 17)) }"#, |it| matches!(it, Flaw::NeedsNoLever)),
        (r#"uses: { "Take": (needs: [Never]) }"#, |it| matches!(it, Flaw::Unsolved(_))),
        (r#"uses: { "Take": (on: "Nothing") }"#, |it| matches!(it, Flaw::Broken(_))),
    ];
    for (layer, is_the_flaw) in flaws {
        let game = game(&format!(r#"capers: {{ "Weather": {{ "Frost": (layer: ({layer})) }} }}"#));
        let seed =
            (0..).find(|seed| picks(&crate::deal(&crate::game(""), *seed, &[])).contains(&"Frost")).unwrap();
        let mut offering = Offering::new(game, wanting(seed, &[]));
        assert!(picks(&offering.finish().unwrap().game).contains(&"Sun"));
        assert!(!offering.refused().is_empty(), "{layer}");
        assert!(offering.refused().iter().all(|(_, flaw)| is_the_flaw(flaw)), "{:?}", offering.refused());
    }
}

#[test]
fn the_search_ends_if_nothing_will_do() {
    let game =
        game(r#"things: { "Biscuit": (inside: "HERO", fresh: true, name: "mine", bulk: (size: Small)) }"#);
    assert!(Offering::new(game, wanting(1, &[])).finish().is_err());
}

#[test]
fn the_code_that_is_offered_leads_to_the_same_caper_in_slices_of_any_size() {
    let game = game(
        r#"capers: { "Weather": { "Frost": (layer: (days: { "Holiday": (goal: [After("7:01")]) })) } }"#,
    );
    for seed in 0..4 {
        let first = Offering::new(game.clone(), wanting(seed, &[])).finish().unwrap();
        let mut again = Offering::new(game.clone(), first.game.caper().unwrap().code.into());
        let again = std::iter::repeat_with(|| again.work(7)).flatten().next().unwrap().unwrap();
        assert_eq!((again.game.caper(), again.par, again.plan), (first.game.caper(), first.par, first.plan));
    }
}
