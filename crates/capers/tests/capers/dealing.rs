//! What a deal makes of a game, and how it lasts through saves and edits.

use std::collections::BTreeSet;

use skoolyard_content::{Id, Report};
use skoolyard_sim::{Input, Save, School};

use crate::{deal, game, load, picks, wanting};

const RAIN: &str = r#"capers: { "Weather": { "Rain": () } }"#;

#[test]
fn every_combination_is_dealt_but_the_one_that_is_ruled_out() {
    let game = game("");
    let dealt = BTreeSet::from_iter((0..30).map(|seed| picks(&deal(&game, seed, &[]))[1..].join(" ")));
    assert_eq!(Vec::from_iter(dealt), ["Frost NoBell", "Frost NoHorn", "Sun NoHorn"]);
    assert!((0..10).all(|seed| picks(&deal(&game, seed, &["NoBell"]))[1] == "Frost"));
}

#[test]
fn a_caper_has_only_its_own_day_and_tells_its_story_in_translation() {
    let game = game(r#"strings: { "It is hot.": "Il fait chaud.", "No school.": "Pas d'école." }"#);
    let caper = deal(&game, 1, &["Sun"]);
    assert_eq!(Vec::from_iter(caper.days.keys().map(|id| id.as_str())), ["Holiday"]);
    assert_eq!(caper.days[0].morning.unwrap().as_str(), "Pas d'école.\nIl fait chaud.");
    assert_eq!(*caper.undealt().unwrap(), **game);
}

#[test]
fn only_movable_duties_swap_their_times() {
    let game = game("");
    let times =
        |seed| Vec::from_iter(deal(&game, seed, &[]).routines[0].values().map(|it| it.from.to_string()));
    let orders = BTreeSet::from_iter((0..10).map(|seed| times(seed).join(" ")));
    assert_eq!(Vec::from_iter(orders), ["7:00 7:20 7:40", "7:20 7:00 7:40"]);
}

#[test]
fn a_new_alternative_changes_only_the_codes_that_pick_it() {
    let (before, after) = (game(""), game(RAIN));
    let pairs = (0..30).map(|seed| [&before, &after].map(|game| picks(&deal(game, seed, &[]))));
    let (rainy, others): (Vec<_>, Vec<_>) = pairs.partition(|[_, after]| after.contains(&"Rain"));
    assert!(!rainy.is_empty() && !others.is_empty());
    assert!(others.iter().all(|[before, after]| before == after));
}

#[test]
fn a_save_keeps_its_caper_whatever_it_is_loaded_with() {
    let (plain, modded) = (game(""), game(RAIN));
    for seed in 0..8 {
        let mut school = School::as_usual(deal(&plain, seed, &[]));
        (0..seed * 40).for_each(|_| school.tick(Input::default()));
        let save = Save::from_json(&school.save().to_json()).unwrap();
        for game in [plain.clone(), modded.clone(), deal(&modded, 99, &[])] {
            let loaded = School::load(game, save.clone()).unwrap();
            assert_eq!(
                (loaded.game().caper(), loaded.snapshot()),
                (school.game().caper(), school.snapshot())
            );
        }
    }
    let of_the_week = School::load(deal(&plain, 1, &[]), School::new(plain, 1).save()).unwrap();
    assert_eq!(of_the_week.today().day, Some(Id::new("Saturday")));
}

#[test]
fn a_mistake_in_any_alternative_is_found_where_it_is_written() {
    for (slot, id) in [("Setting", "Holiday"), ("Weather", "Sun"), ("Fault", "NoBell"), ("Fault", "New")] {
        let layer = r#"(rules: { "Slip": (then: [Set("nothing")]) })"#;
        let mut loaded = load(&format!(r#"capers: {{ "{slot}": {{ "{id}": (layer: {layer}) }} }}"#));
        assert!(loaded.game.is_some());
        loaded.check_capers();
        let problems = Vec::from_iter(loaded.report.sorted().iter().map(|it| it.headline(&loaded.sources)));
        assert!(
            matches!(&problems[..], [it] if it.contains("more.ron:1") && it.contains("`nothing`")),
            "{problems:?}"
        );
        assert!(loaded.game.is_none());
    }
}

#[test]
fn badly_declared_capers_are_reported() {
    let slips = [
        (r#"{ "Fault": { "Sun": () } }"#, "`Sun` is in two slots"),
        (r#"{ "Fault": { "A+B": () } }"#, "cannot have a `+`"),
        (r#"{ "Fault": { "A": (not_with: ["Snu"]) } }"#, "did you mean `Sun`?"),
        (r#"{ "Fault": { "A": (layer: (capers: { "B": { "C": (layer: ()) } })) } }"#, "capers of its own"),
    ];
    for (capers, words) in slips {
        let loaded = load(&format!("capers: {capers}"));
        let said = loaded.report.render(&loaded.sources, false);
        assert!(said.contains(words) && said.contains("more.ron:1"), "{said}");
    }
    let mut report = Report::default();
    assert!(game("capers: (only: {})").deal(&wanting(1, &[]), &mut report).is_none() && report.errors() == 1);
}
