//! Quests in the school.

use proptest::prelude::*;
use skoolyard_content::{Id, Text};
use skoolyard_loader::testing::{expect_game, load_built_in};
use skoolyard_sim::{Action, Event, Input, Recorder, Save, School, Script};

use crate::player::{Player, cases};
use crate::scene::{Scene, SceneBuilder};

const BUN: &str = r#"Adventure(
    title: "The bun", intro: "Mr Quill is peckish.", flags: ["fed"],
    hints: [(when: [Not(Has("bun"))], steps: ["Try the gym.", "Far right."])],
    objects: { "bun": (names: ["bun"], at: ["Gym"], portable: true, sprite: "icon/star", points: 0, actions: [
        (verbs: ["give"], needs: [SeenBy("QUILL")], say: "Munch.", fail: "Nobody is looking.",
            then: [Remove("bun"), Set("fed"), Speak("QUILL", "Thank you"), Points("fed", 50), Win]),
    ]) },
)"#;

fn with_rule(stage: SceneBuilder, actions: &str) -> Scene {
    stage.quest("rule", &format!("Adventure(actions: [{actions}])")).play()
}

impl Scene {
    fn told(&self) -> Vec<&str> {
        let texts = self.events.iter().filter_map(|event| match event {
            Event::QuestText { text, .. } => Some(text.as_str()),
            _ => None,
        });
        texts.collect()
    }

    fn choose(&mut self, label: &str) -> &mut Self {
        assert!(self.school.offers().contains(&Text::new(label)), "{:?}", self.school.offers());
        self.tick(Input { deed: Some(Text::new(label)), ..Input::default() });
        self
    }
}

fn bun_stage() -> SceneBuilder {
    SceneBuilder::new("old_mill").quest("bun", BUN).hero((94, 17), "Right").put(
        "QUILL",
        (82, 17),
        "Right",
        "",
    )
}

#[test]
fn an_object_is_fetched_and_used_and_its_points_go_on_the_score() {
    let mut scene = bun_stage().play();
    assert_eq!(scene.school.offers(), []);
    assert_eq!(Vec::from_iter(scene.school.objects_lying().map(|(it, at)| (it.name, at.x))), [("bun", 97)]);
    scene.walk(Action::Right, 1).choose("Take bun").choose("Give bun");
    assert_eq!(
        (scene.told().last(), scene.school.objects_carried().count()),
        (Some(&"Nobody is looking."), 1)
    );
    scene.press(Action::Left).walk(Action::Left, 5).choose("Give bun");
    assert_eq!((scene.speech("QUILL"), scene.school.score().points), (Some("Thank you"), 50));
    assert!(scene.events.contains(&Event::QuestEnded { quest: Id::new("bun"), won: true }));
    assert!(!scene.wait(60).school.score().game_over && scene.speech("QUILL").is_none());
}

#[test]
fn the_journal_gives_hints_a_step_at_a_time() {
    let mut scene = bun_stage().play();
    scene.school.ask_for_hint(Id::new("bun"));
    let (_, page) = scene.school.journals().next().unwrap();
    assert_eq!(
        (page.intro.as_str(), page.hints, page.has_more_hints),
        ("Mr Quill is peckish.", vec!["Try the gym.".into()], true)
    );
}

#[test]
fn each_event_of_the_school_reaches_a_quest() {
    let triggers = [
        r#"Enter("BinRoom")"#,
        r#"Hit("OTTO")"#,
        "Bell",
        r#"Write("BinRoom", "tea")"#,
        r#"Signal("Go")"#,
        r#"Offence("NO_JUMPING")"#,
    ];
    let actions: String =
        triggers.iter().enumerate().map(|(n, on)| format!(r#"(on: {on}, say: "{n}"),"#)).collect();
    let stage = SceneBuilder::new("old_mill").with("settings: (lesson_length: 200)").hero((44, 3), "Right");
    let mut scene = with_rule(stage.put("OTTO", (51, 3), "Left", r#"Wait(150), Signal("Go"),"#), &actions);
    scene.walk(Action::Right, 5).press(Action::Hit).write("a TEA").press(Action::Jump).wait(100);
    assert_eq!(scene.told(), ["0", "1", "3", "5", "4", "2"]);
}

#[test]
fn a_quest_hears_once_of_an_offence_that_lasts() {
    let rule = r#"(on: Offence("GET_UP"), say: "Comfy?")"#;
    let mut scene = with_rule(SceneBuilder::new("old_mill").hero((60, 17), "Left"), rule);
    assert_eq!(scene.press(Action::SitStand).wait(50).told(), ["Comfy?"]);
    assert_eq!(scene.press(Action::SitStand).press(Action::SitStand).wait(50).told(), ["Comfy?"; 2]);
}

#[test]
fn a_quest_hears_of_lines_for_being_blamed() {
    let stage = SceneBuilder::new("old_mill").hero((46, 17), "Right");
    let stage = stage.put("QUILL", (48, 17), "Left", r#"GiveLines("HERO", 100),"#);
    assert_eq!(
        with_rule(stage, r#"(on: Offence("NEVER_AGAIN"), say: "Unfair")"#).wait(100).told(),
        ["Unfair"]
    );
}

#[test]
fn a_quest_can_have_someone_say_a_name() {
    let stage = SceneBuilder::new("old_mill").hero((46, 17), "Right").put("QUILL", (48, 17), "Left", "");
    let mut scene = with_rule(stage, r#"(on: Begin, then: [Speak("QUILL", "Hello, $HERO")])"#);
    scene.until(20, |scene| scene.speech("QUILL") == Some("Hello, Wren"));
}

#[test]
fn a_quest_reads_a_word_that_has_wrapped() {
    let rule = r#"(on: Write("BinRoom", "my homework"), say: "Creep")"#;
    let mut scene = with_rule(SceneBuilder::new("old_mill").hero((49, 3), "Right"), rule);
    assert_eq!(scene.write("I love my homework").wait(5).told(), ["Creep"]);
    assert_eq!(scene.school.board("BinRoom".into()).unwrap().lines.len(), 2);
}

#[test]
fn the_hero_says_what_a_quest_gives_him_once_he_has_landed() {
    let rule = r#"(on: Offence("NO_JUMPING"), then: [Speak("HERO", "Wheee")])"#;
    let mut scene = with_rule(SceneBuilder::new("old_mill").hero((60, 17), "Left"), rule);
    scene.press(Action::Jump).until(30, |scene| scene.speech("HERO") == Some("Wheee"));
}

#[test]
fn a_name_may_have_joints() {
    let lady = r#"characters: { "DINNER_LADY": (name: "Mrs Gravy", sprites: "QUILL", at: (40, 17)) }"#;
    let stage =
        SceneBuilder::new("old_mill").with(lady).hero((46, 17), "Right").put("QUILL", (48, 17), "Left", "");
    let mut scene = with_rule(stage, r#"(on: Begin, then: [Speak("QUILL", "$DINNER_LADY, $HERO-like")])"#);
    scene.until(20, |scene| scene.speech("QUILL") == Some("Mrs Gravy, Wren-like"));
}

#[test]
fn a_pellet_or_a_fist_lands_on_an_object() {
    let vase = r#"Adventure(objects: { "vase": (names: ["vase"], at: ["Gym"]) }, actions: [(on: Hit("vase"), say: "Crash")])"#;
    for (x, key) in [(89, Action::FireCatapult), (95, Action::Hit)] {
        let mut scene = SceneBuilder::new("old_mill").quest("vase", vase).hero((x, 17), "Right").play();
        assert_eq!(scene.press(key).wait(40).told(), ["Crash"]);
    }
}

#[test]
fn lines_for_running_in_a_corridor_need_no_script() {
    let rule = r#"(on: Running, every: 3, when: [Between(50, 70), OnFloor("Ground"), SeenBy("OTTO")],
        then: [GiveLines("OTTO", 100, "No running")])"#;
    let mut scene = with_rule(
        SceneBuilder::new("old_mill").hero((46, 17), "Right").put("OTTO", (56, 17), "Left", ""),
        rule,
    );
    assert_eq!(scene.walk(Action::Right, 3).lines(), []);
    assert_eq!(scene.walk(Action::Right, 4).wait(100).lines(), [("OTTO", "HERO", "No running")]);
    assert_eq!(scene.school.score().lines, 100);
}

#[test]
fn a_quest_sends_someone_on_an_errand_and_he_goes_back_to_his_list() {
    let stage = SceneBuilder::new("old_mill").with(r#"lists: { "Fetch": [GoToXY(50, 17)] }"#);
    let stage = stage.put("QUILL", (40, 17), "Right", "GoToXY(42, 17),");
    let mut scene = with_rule(stage, r#"(on: Offence("NO_JUMPING"), then: [Queue("QUILL", "Fetch")])"#);
    scene.wait(40).press(Action::Jump).until(100, |scene| scene.at("QUILL") == (50, 17));
    scene.until(120, |scene| scene.at("QUILL") == (42, 17));
}

#[test]
fn what_a_quest_causes_waits_a_tick() {
    let actions = r#"(on: Signal("a"), then: [Unsignal("a"), Signal("a"), Lines(1)]), (on: Begin, then: [Signal("a")])"#;
    let mut scene = with_rule(SceneBuilder::new("old_mill"), actions);
    let before = scene.school.score().lines;
    assert_eq!(scene.wait(10).school.score().lines, before + 10);
}

#[test]
fn a_script_can_read_a_quests_flags() {
    let master = r#"fn run(me) { task("Say", `fed ${me.flag("bun", "fed")}`) }"#;
    let stage =
        bun_stage().script("master", master).with(r#"characters: { "THORNE": (brain: Script("master")) }"#);
    assert_eq!(stage.play().speech("THORNE"), Some("fed 0"));
}

#[test]
fn a_quest_is_kept_through_an_edit_and_while_its_mod_is_off() {
    let mut scene = bun_stage().play();
    scene.walk(Action::Right, 1).choose("Take bun");
    scene.school.reload(SceneBuilder::new("old_mill").build());
    assert_eq!(scene.wait(5).school.objects_carried().count(), 0);
    scene
        .school
        .reload(SceneBuilder::new("old_mill").quest("bun", &BUN.replace("\"give\"", "\"offer\"")).build());
    scene.choose("Offer bun");
}

#[test]
fn a_quest_that_names_what_the_school_lacks_is_refused() {
    let loaded = SceneBuilder::new("old_mill").quest("bun", &BUN.replace("\"Gym\"", "\"Gymn\"")).load();
    let report = loaded.report.render(&loaded.sources, false);
    assert!(loaded.game.is_none() && report.contains("bun.ron:4") && report.contains("`Gym`"), "{report}");
}

const BUSY: &str = r#"Adventure(flags: ["n"],
    objects: { "ball": (names: ["ball"], at: ["Lobby"], portable: true) },
    timers: { "t": (stages: [(after: 3, then: [Add("n", 1), Start("t")])]) },
    actions: [(on: Begin, then: [Start("t")]), (on: Running, needs: [Chance(5)], say: "{n}")],
)"#;

#[test]
fn quests_survive_saves_and_replays_and_leave_the_schools_dice_alone() {
    let game = expect_game(&load_built_in("old_mill", &[("quests/busy.ron", BUSY)]));
    let stock = expect_game(&load_built_in("old_mill", &[("none.ron", "()")]));
    proptest!(cases(10), |(seed: u64, ticks in 1..2500_u64)| {
        let (mut school, mut player, mut recorder) = (School::new(game.clone(), seed), Player::new(seed), Recorder::default());
        let mut plain = School::new(stock.clone(), seed);
        for tick in 1..=ticks {
            let deed = school.offers().first().copied().filter(|_| tick % 7 == 0);
            school.tick(Input { deed, ..player.input() });
            plain.tick(school.last_input());
            recorder.note(tick, school.last_input());
        }
        prop_assert!(school.actors().map(|it| it.body).eq(plain.actors().map(|it| it.body)));
        let script = Script::parse(&recorder.to_string()).unwrap();
        let mut replayed = School::new(game.clone(), seed);
        (1..=ticks).for_each(|tick| replayed.tick(script.input_at(tick)));
        let loaded = School::load(game.clone(), Save::from_json(&school.save().to_json()).unwrap()).unwrap();
        let others = [replayed, loaded, school.fork()];
        let expected = player.clone().trace(&mut school, 300);
        for mut other in others {
            prop_assert_eq!(&player.clone().trace(&mut other, 300), &expected);
            prop_assert_eq!(other.snapshot(), school.snapshot());
        }
    });
}
