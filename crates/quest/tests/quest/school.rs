//! Quests, in a school that is one corridor.

use std::sync::Arc;

use skoolyard_content::adventure::{Condition, Effect};
use skoolyard_content::{Id, Point};
use skoolyard_quest::{Ending, Event, Output, Quest, Rules, School, SchoolIds, Site, examine_quest};

use crate::support::{examine, text};

/// The gym is the columns from 10 to 19, and the bench is at 15.
struct Corridor {
    x: i32,
    is_watched: bool,
}

fn column(site: Site) -> i32 {
    if let Site::Spot(at) = site { at.x } else { 15 }
}

impl School for Corridor {
    fn holds(&self, condition: &Condition) -> bool {
        matches!(condition, Condition::SeenBy(_)) && self.is_watched
    }

    fn hero(&self) -> Point {
        Point::new(self.x, 0)
    }

    fn reaches(&self, site: Site) -> bool {
        (column(site) - self.x).abs() <= 2
    }

    fn is_at(&self, site: Site, place: Id) -> bool {
        if place.as_str() == "Gym" { (10..20).contains(&column(site)) } else { column(site) == 15 }
    }
}

const fn at(x: i32) -> Corridor {
    Corridor { x, is_watched: false }
}

fn ids() -> SchoolIds {
    let one = |id: &str| vec![Id::new(id)];
    SchoolIds {
        rooms: one("Gym"),
        locations: one("Bench"),
        characters: one("PREFECT"),
        sprites: one("ball"),
        ..SchoolIds::default()
    }
}

fn begin(fields: &str) -> Quest {
    let (rules, report) = examine(fields, |quest, report| Rules::quest(quest, Some(&ids()), report));
    Quest::begin(Arc::new(rules.unwrap_or_else(|| panic!("{report}"))), 1, &at(0)).0
}

const BALL: &str = r#"title: "Ball", intro: "Fetch it.",
    hints: [(steps: ["Try the gym.", "On the bench."])],
    objects: {"ball": (at: ["Bench"], portable: true, sprite: "ball", actions: [
        (verbs: ["kick"], needs: [Not(In("Gym"))], say: "Goal!", fail: "Not in here.", then: [Points("goal", 50), Win]),
    ])}"#;

fn labels(quest: &Quest, school: &Corridor) -> Vec<String> {
    quest.offered(school).into_iter().map(|offer| offer.label).collect()
}

fn choose(quest: &mut Quest, label: &str, school: &Corridor) -> Vec<Output> {
    let offer = quest.offered(school).into_iter().find(|offer| offer.label == label).unwrap();
    quest.perform(&offer, school)
}

#[test]
fn an_object_is_fetched_dropped_and_used_through_offers() {
    let mut quest = begin(BALL);
    assert!(labels(&quest, &at(12)).is_empty());
    assert_eq!(labels(&quest, &at(13)), ["Kick ball", "Take ball"]);
    assert_eq!(text(&choose(&mut quest, "Kick ball", &at(13))), "Not in here.");
    assert!(choose(&mut quest, "Take ball", &at(13)).contains(&Output::Points(5)));
    assert_eq!((quest.carried().count(), quest.lying().count()), (1, 0));

    choose(&mut quest, "Drop ball", &at(40));
    let lying = Vec::from_iter(quest.lying().map(|(item, site)| (item.sprite, site)));
    assert_eq!(lying, [(Some("ball".into()), Site::Spot(Point::new(40, 0)))]);
    let kick = quest.offered(&at(41)).remove(0);
    assert_eq!(quest.perform(&kick, &at(90)), []);
    assert!(quest.perform(&kick, &at(41)).contains(&Output::Ended(Ending::Won)));
    assert!(labels(&quest, &at(41)).is_empty());
}

#[test]
fn a_quest_survives_being_saved_as_json() {
    let mut quest = begin(BALL);
    choose(&mut quest, "Take ball", &at(15));
    choose(&mut quest, "Drop ball", &at(40));
    quest.next_hint(&at(0));
    let saved = serde_json::from_str(&serde_json::to_string(&quest.save()).unwrap()).unwrap();
    let restored = Quest::restore(quest.rules().clone(), &saved);
    assert_eq!(restored.save(), quest.save());
    let journal = restored.journal(&at(0));
    assert_eq!(
        (journal.intro.as_str(), &journal.hints[..], journal.has_more_hints),
        ("Fetch it.", &["Try the gym.".to_owned()][..], true)
    );
}

#[test]
fn a_school_rule_gives_lines_at_most_once_in_so_many_moves() {
    let mut quest = begin(
        r#"flags: ["times"], actions: [(on: Running, every: 2, when: [In("Gym")], needs: [SeenBy("PREFECT")],
        then: [Add("times", 1), GiveLines("PREFECT", 100, "WALK! ({times})")])]"#,
    );
    let watched = Corridor { x: 12, is_watched: true };
    let run = |quest: &mut Quest, school: &Corridor| match &quest.raise(&Event::Running, school)[..] {
        [Output::School(Effect::GiveLines(_, 100, reason))] => reason.value.as_str(),
        _ => "",
    };
    assert_eq!(
        [run(&mut quest, &at(12)), run(&mut quest, &watched), run(&mut quest, &watched)],
        ["", "WALK! (1)", ""]
    );
    quest.pass_move(&watched);
    assert_eq!(run(&mut quest, &watched), "");
    quest.pass_move(&watched);
    assert_eq!(run(&mut quest, &watched), "WALK! (2)");
}

#[test]
fn events_set_off_only_their_own_actions() {
    let mut quest = begin(
        r#"timers: {"t": (stages: [(after: 1, say: "Late.")])}, actions: [
        (on: Write("Gym", "Tea"), say: "Tea."), (on: Hit("PREFECT"), say: "Ow."),
        (on: Enter("Gym"), say: "In."), (on: Bell, when: [Visited("Gym")], then: [Start("t")])]"#,
    );
    let mut raise = |event| text(&quest.raise(&event, &at(0)));
    assert_eq!(raise(Event::Write("Gym".into(), "MORE TEA?".into())), "Tea.");
    assert_eq!(raise(Event::Write("Lab".into(), "tea".into())), "");
    assert_eq!([raise(Event::Hit("HEAD".into())), raise(Event::Hit("PREFECT".into()))], ["", "Ow."]);
    assert_eq!([raise(Event::Enter("Gym".into())), raise(Event::Bell)], ["In.", ""]);
    assert_eq!(text(&quest.pass_move(&at(0))), "Late.");
}

#[test]
fn a_quest_is_checked_against_the_school() {
    let fields = r#"start: "Gym", objects: {"o": (at: ["Bunch"], sprite: "bat")},
        actions: [(on: Hit("PERFECT"), when: [Lesson("Art")], then: [Travel("Gym")])]"#;
    let (rules, report) = examine(fields, |quest, report| Rules::quest(quest, Some(&ids()), report));
    assert!(rules.is_none());
    for words in [
        "has no `start`",
        "mean `Bench`",
        "no sprite called `bat`",
        "mean `PREFECT`",
        "no lesson called",
        "cannot move",
    ] {
        assert!(report.contains(words), "`{words}` is missing from:\n{report}");
    }
}

#[test]
fn only_a_quest_that_no_school_could_finish_is_impossible() {
    let report = |fields: &str| {
        examine(fields, |quest, report| examine_quest(&Rules::quest(quest, None, report).unwrap(), report)).1
    };
    let quest = r#"flags: ["a", "b"], actions: [
        (on: Bell, when: [SeenBy("X"), Not(Playtime)], then: [Set("a")]), (on: Running, when: [Flag("a")], then: [Win])]"#;
    assert_eq!(report(quest), "");
    assert_eq!(report(BALL), "");
    assert!(report(&quest.replace("Flag(\"a\")", "Flag(\"b\")")).contains("the quest cannot be won"));
}
