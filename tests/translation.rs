//! Translations: what they reach, what `check` says of them, and that they leave play alone.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use skoolyard_content::{Game, Id, Report, Text};
use skoolyard_loader::{package, testing};
use skoolyard_sim::{Event, Input, Save, School};

use crate::scratch::Scratch;

/// Speech that is waited for, a remark and a name, all in the middle of one duty.
const CHATTER: &str = r#"routines: { "OZ": { "Chatter": (from: "7:00", priority: 99, steps: [
    Say("Ahem."), SayTo("HERO", "Morning, $HERO."), Do([Speak("MARIT", "Hush, $OZ.")]),
    Remark(["Off I go."]), GoTo("Kitchen"),
]) } }"#;

/// Springtide with that duty, and the same with every phrase made much longer.
fn plain_and_wordy() -> [Arc<Game>; 2] {
    let plain = testing::built_in("springtide", &format!("({CHATTER})"));
    let rows = plain.phrases().map(|it| format!("{it:?}: {:?},", format!("<<<<<<<< {it} >>>>>>>>")));
    [
        plain.clone(),
        testing::built_in("springtide", &format!("({CHATTER}, strings: {{ {} }})", String::from_iter(rows))),
    ]
}

fn places(school: &School) -> Vec<String> {
    school.actors().map(|it| format!("{} {:?}", it.id, it.body)).collect()
}

#[test]
fn every_sentence_of_springtide_is_a_phrase() {
    let game = testing::built_in("springtide", "()");
    let reworded = game.strings.iter().flat_map(|(phrase, said)| [*phrase, *said]);
    let capers =
        game.sample_capers().into_iter().map(|deal| game.deal(&deal, &mut Report::default()).unwrap());
    let of_capers = capers.flat_map(|caper| Vec::from_iter(caper.phrases()));
    let phrases =
        BTreeSet::from_iter(game.phrases().chain(reworded).chain(of_capers).map(|it| format!("{it:?}")));
    let files = testing::assets().package("games/springtide").unwrap().files;
    let layers = files
        .iter()
        .filter(|(path, _)| path.ends_with(".ron") && *path != "mod.ron" && !path.starts_with("sound/"));
    let mut count = 0;
    for (path, bytes) in layers {
        let text = str::from_utf8(bytes).unwrap().replace("\\\"", "\u{1}");
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        for quoted in lines.flat_map(|line| line.split('"').skip(1).step_by(2)) {
            if quoted.contains(' ') && !quoted.starts_with('#') {
                assert!(
                    phrases.contains(&format!("\"{}\"", quoted.replace('\u{1}', "\\\""))),
                    "{path}: {quoted}"
                );
                count += 1;
            }
        }
    }
    assert!(count > 300, "{count}");
}

#[test]
fn a_label_that_is_only_an_id_is_translated() {
    let [_, wordy] = plain_and_wordy();
    assert_eq!(wordy.pursuit(Id::new("OZ: Chatter")).unwrap().label, Text::new("<<<<<<<< Chatter >>>>>>>>"));
}

#[test]
fn a_translation_changes_no_play_even_through_saves_and_reloads() {
    let [plain, wordy] = plain_and_wordy();
    let [mut usual, mut translated, mut switching] =
        [&plain, &wordy, &plain].map(|it| School::new(it.clone(), 1));
    let mut remarks = Vec::new();
    for tick in 0..600 {
        let other = [&wordy, &plain][tick / 20 % 2].clone();
        match tick % 60 {
            0 => switching.reload(other),
            20 | 40 => {
                switching =
                    School::load(other, Save::from_json(&switching.save().to_json()).unwrap()).unwrap()
            }
            _ => {}
        }
        for school in [&mut usual, &mut translated, &mut switching] {
            school.tick(Input::default());
        }
        assert_eq!(
            [places(&translated), places(&switching)],
            [places(&usual), places(&usual)],
            "tick {tick}"
        );
        remarks.extend(translated.events().iter().filter_map(|event| match event {
            Event::Remark { text, .. } => Some(text.clone()),
            _ => None,
        }));
        if let Some(speech) = translated.actors().find_map(|it| it.speech) {
            remarks.push(speech.text.clone());
        }
    }
    assert!(remarks.iter().all(|it| it.starts_with("<<<")), "{remarks:?}");
    for said in ["Ahem.", "Morning, <<<", "Hush, <<<", "Off I go."] {
        assert!(remarks.iter().any(|it| it.contains(said)), "{said} is not in {remarks:?}");
    }
}

#[test]
fn a_quest_is_translated() {
    let quest =
        r#"(title: "Hello", actions: [(on: Begin, say: "Good day.", then: [Say("Lovely weather.")])])"#;
    let strings =
        r#"(strings: { "Hello": "Salut", "Good day.": "Bonjour.", "Lovely weather.": "Quel temps." })"#;
    let loaded =
        testing::load_built_in("springtide", &[("quests/hello.ron", quest), ("french.ron", strings)]);
    let mut school = School::new(testing::expect_game(&loaded), 1);
    let mut told = Vec::new();
    for _ in 0..10 {
        school.tick(Input::default());
        told.extend(school.events().iter().filter_map(|event| match event {
            Event::QuestText { text, .. } => Some(text.clone()),
            _ => None,
        }));
    }
    told.extend(school.journals().map(|(_, journal)| journal.title));
    assert_eq!(told, ["Bonjour.", "Quel temps.", "Salut"]);
}

fn translating(rows: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("welsh/mod.ron", r#"(language: "Welsh")"#);
    scratch.write("welsh/a.ron", format!("(strings: {{\n{rows}\n}})"));
    scratch
}

#[test]
fn what_is_lacking_is_listed_until_its_rows_are_pasted_in() {
    let scratch = translating(r#""Begin": "Dechrau", "Back": "Back""#);
    scratch.write("welsh/b.ron", r#"(title: "A \"quoted\"\n\u{1b}title")"#);
    let run = scratch.warns("check school --mod welsh", &["there is no Welsh for \"Continue\"", "--lacking"]);
    assert!(!run.err.contains("\"Begin\"") && !run.err.contains("\"Back\""), "{}", run.err);

    let rows = scratch.succeeds("check school --mod welsh --lacking");
    assert!(rows.contains("quoted") && !rows.contains('\u{1b}'), "{rows}");
    scratch.write("welsh/c.ron", rows);
    scratch.succeeds("check school --mod welsh");
    scratch.refuses("check school --lacking", &["there is no translation"]);
}

#[test]
fn a_row_must_keep_its_placeholders_in_any_order() {
    let scratch = translating(
        r#""Skip to {time}": "I {amser}", "$me, press [USE]": "[DEFNYDD], $fi", "$me sees $it": "$it: $me, $5""#,
    );
    let slips =
        ["a.ron:2", "leaves out `{time}` and adds `{amser}`", "`$me`", "`[USE]`", "`$fi`", "`[DEFNYDD]`"];
    let run = scratch.warns("check school --mod welsh", &slips);
    assert_eq!(run.err.matches("this translation").count(), 2);
}

#[test]
fn the_french_lacks_nothing_and_wins_every_walkthrough() {
    let scratch = Scratch::new();
    for (path, bytes) in
        package::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("mods/french")).unwrap().files
    {
        scratch.write(&format!("french/{path}"), bytes);
    }
    scratch.succeeds("check springtide --mod french");
}
