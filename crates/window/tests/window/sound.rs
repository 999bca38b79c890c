//! A game's own sound, measured where the sound card would be.

use std::f32::consts::TAU;

use bevy::audio::Decodable;
use bevy::input::ButtonState;
use bevy::prelude::*;
use skoolyard_window::{Output, Placed, Screen, Settings, Stage};

use crate::rig::{Rig, Setup, write};

const RATE: usize = 48_000;
/// The samples of each channel in one of the rig's frames.
const FRAME: usize = RATE / 20;
const LEVEL: f32 = 0.2;
const CHANGES: &str = "data/mods/test/changes.ron";

/// Half a second of a note.
fn wav(hertz: u32, rate: u32) -> Vec<u8> {
    let sample = |nth| (LEVEL * 32768.0 * (TAU * (nth * hertz % rate) as f32 / rate as f32).sin()) as i16;
    let data = Vec::from_iter((0..rate / 2).map(sample).flat_map(i16::to_le_bytes));
    let format = [16, 0x1_0001, rate, 2 * rate, 0x10_0002].map(u32::to_le_bytes).concat();
    let size = |extra: u32| (data.len() as u32 + extra).to_le_bytes();
    [b"RIFF".as_slice(), &size(36), b"WAVEfmt ", &format, b"data", &size(0), &data].concat()
}

/// The hero stands at column 40. `"low"` is a note of 400 hertz, and `"high"` one of 1000.
fn changes(fields: &str) -> String {
    format!(
        r#"(hero: {{ "HERO": (at: (40, 17)) }}, locations: {{ "West": (28, 17), "East": (52, 17), "Far": (90, 17) }},
        stimuli: {{ "bang": (name: "a bang", sense: Sound, strength: 1) }}, variables: {{ "on": () }},
        sounds: {{ "low": "low.wav", "high": "high.wav" }}, {fields},
        lessons: {{ "Quiet": (cast: {{ "*": "Still" }}) }}, lists: {{ "Still": [WaitUntil("EndOfLesson")] }},
        timetable: ["Quiet"], settings: (quick_start: true))"#
    )
}

/// Starts the game once the mod has been read, or refused.
fn open(fields: &str) -> Rig {
    let mut rig = Setup { game: None, files: vec![(CHANGES, "()".into())], ..default() }.open();
    write(&rig.path("data/mods/test/low.wav"), wav(400, 22_050));
    write(&rig.path("data/mods/test/high.wav"), wav(1000, 44_100));
    write(&rig.path(CHANGES), changes(fields));
    let has_sounds = |stage: &Stage| !stage.game.sounds.is_empty();
    rig.until(|rig| {
        rig.app.world().get_resource().is_some_and(has_sounds)
            || rig.problems().iter().any(|it| it.contains(":3:"))
    });
    rig.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Opening);
    rig.until(|rig| rig.screen() == Screen::Playing);
    rig
}

struct Listener {
    rig: Rig,
    output: <Output as Decodable>::Decoder,
}

impl Listener {
    fn to(fields: &str) -> Self {
        let mut rig = open(fields);
        rig.frames(1);
        let output = rig.app.world().resource::<Assets<Output>>().iter().next().unwrap().1.decoder();
        Self { rig, output }
    }

    /// Plays on for so many frames, and gives what is heard on the left and on the right.
    fn hear(&mut self, frames: usize) -> [Vec<f32>; 2] {
        let mut heard = Vec::new();
        for _ in 0..frames {
            self.rig.frames(1);
            heard.extend(self.output.by_ref().take(2 * FRAME));
        }
        [0, 1].map(|side| heard.iter().skip(side).step_by(2).copied().collect())
    }

    /// The strengths of the low note and the high one, once a change has had time to fade in.
    fn settled(&mut self) -> [f32; 2] {
        self.hear(10);
        let [left, _] = self.hear(4);
        [400, 1000].map(|hertz| (10.0 * strength(&left, hertz)).round() / 10.0)
    }
}

/// How much there is of a note, where 1 is the level of the file. It may start afresh in each frame.
fn strength(samples: &[f32], hertz: usize) -> f32 {
    let turn = |nth: usize| Vec2::from_angle(TAU * (nth * hertz % RATE) as f32 / RATE as f32);
    let of = |part: &[f32]| part.iter().enumerate().map(|(nth, it)| turn(nth) * *it).sum::<Vec2>().length();
    samples.chunks(FRAME).map(of).sum::<f32>() * 2.0 / samples.len() as f32 / LEVEL
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, it| it.abs().max(peak))
}

fn banging(place: &str, cue: &str) -> String {
    format!(
        r#"rules: {{ "bang": (repeat: 12, then: [Emit("bang", "{place}")]) }},
        cues: {{ "bang": (on: Emitted(["bang"]), play: ["low"], {cue}) }}"#
    )
}

const LAYERS: &str = r#"music: { "air": (fade: 100, layers: {
    "always": (phrases: ["low"]),
    "west": (phrases: ["high"], when: [Between(0, 39)], fade: 100),
}) }"#;

#[test]
fn a_cue_comes_from_its_side_and_dies_away_with_distance() {
    let levels = |place, cue| Listener::to(&banging(place, cue)).hear(20).map(|side| peak(&side));
    let ([near, far], [left, right]) = (levels("West", ""), levels("East", ""));
    assert!(near > 1.5 * far && right > 1.5 * left && near < LEVEL, "{near} {far} {left} {right}");
    assert_eq!(levels("Far", ""), [0.0; 2]);
    assert!(levels("Far", "range: 0").iter().all(|level| (level - LEVEL).abs() < 0.01));
}

#[test]
fn the_last_cue_that_fits_is_the_one_played() {
    let [left, _] = Listener::to(
        r#"rules: { "bang": (repeat: 12, then: [Emit("bang", "HERO")]) }, cues: {
            "any": (on: Emitted([]), play: ["low"]),
            "own": (on: Emitted(["bang"]), play: ["high"]),
            "not now": (on: Emitted(["bang"]), when: [Flag("on")], play: ["low"]),
        }"#,
    )
    .hear(20);
    assert!(strength(&left, 1000) > 0.3 && strength(&left, 400) < 0.02);
}

#[test]
fn footsteps_are_heard_only_while_he_walks() {
    let mut listener = Listener::to(r#"cues: { "step": (on: Step(["HERO"]), play: ["low"]) }"#);
    assert_eq!(listener.settled(), [0.0; 2]);
    listener.rig.send(KeyCode::ArrowLeft, ButtonState::Pressed, None);
    assert!(peak(&listener.hear(10)[0]) > LEVEL / 2.0);
}

#[test]
fn a_layer_follows_its_conditions_while_the_rest_play_on() {
    let mut listener = Listener::to(LAYERS);
    assert_eq!(listener.settled(), [1.0, 0.0]);
    listener.rig.send(KeyCode::ArrowLeft, ButtonState::Pressed, None);
    listener.hear(10);
    assert_eq!(listener.settled(), [1.0, 1.0]);
}

#[test]
fn layers_of_different_sample_rates_stay_in_step() {
    let mut listener = Listener::to(
        r#"music: { "air": (phrase: 700, fade: 50, layers: {
            "a": (phrases: ["low"]), "b": (phrases: ["high", "-", "high"]),
        }) }"#,
    );
    let [left, _] = listener.hear(150);
    let start = left.iter().position(|it| *it != 0.0).unwrap() / FRAME * FRAME;
    let bars = Vec::from_iter(left[start..].chunks_exact(RATE * 7 / 10));
    let difference =
        |a: usize, b: usize| peak(&Vec::from_iter(bars[a].iter().zip(bars[b]).map(|(a, b)| a - b)));
    assert!(difference(2, 9) < 1e-3 && difference(1, 7) < 1e-3);
    assert!(difference(1, 2) > LEVEL / 2.0, "the second layer should rest in one phrase of three");
}

#[test]
fn a_loop_has_no_gap_or_click() {
    for fields in [r#"ambience: { "hum": (sound: "low", fade: 50) }"#, LAYERS] {
        let mut listener = Listener::to(fields);
        listener.hear(6);
        let [left, _] = listener.hear(40);
        let steps = Vec::from_iter(left.windows(2).map(|pair| pair[1] - pair[0]));
        assert!(peak(&steps) < 2.5 * LEVEL * TAU * 400.0 / RATE as f32, "{fields}: {}", peak(&steps));
        assert!(left.chunks(RATE / 400).all(|wave| peak(wave) > 0.95 * LEVEL), "{fields}");
    }
}

#[test]
fn ambience_swells_as_he_comes_near() {
    let mut listener =
        Listener::to(r#"ambience: { "hum": (sound: "low", near: ["West"], range: 20, fade: 50) }"#);
    let [far_off, _] = listener.settled();
    listener.rig.send(KeyCode::ArrowLeft, ButtonState::Pressed, None);
    listener.hear(20);
    assert!(far_off > 0.0 && listener.settled()[0] > 1.5 * far_off);
}

#[test]
fn a_remark_is_heard_in_the_voice_of_the_speaker() {
    let [left, _] = Listener::to(
        r#"rules: { "chat": (repeat: 20, then: [Remark("HERO", ["Ha"])]) },
        voices: { "*": (blips: ["low"], range: 1), "HERO": (blips: ["high"], lilt: 0) }"#,
    )
    .hear(40);
    assert!(strength(&left, 1000) > 0.2 && strength(&left, 400) < 0.02);
}

#[test]
fn each_volume_setting_silences_its_own() {
    let fields = r#"music: { "air": (fade: 50, layers: { "a": (phrases: ["low"]) }) },
        ambience: { "hum": (sound: "high", fade: 50) }"#;
    let mut listener = Listener::to(fields);
    for (tunes, effects, heard) in [(100, 100, [1.0, 1.0]), (0, 100, [0.0, 1.0]), (70, 0, [0.5, 0.0])] {
        let mut settings = listener.rig.app.world_mut().resource_mut::<Settings>();
        (settings.tunes, settings.effects) = (tunes, effects);
        assert_eq!(listener.settled(), heard);
    }
}

#[test]
fn hurrying_and_rewinding_are_silent() {
    for key in [KeyCode::KeyZ, KeyCode::KeyX] {
        let mut listener = Listener::to(&banging("HERO", ""));
        assert!(peak(&listener.hear(100)[0]) > LEVEL / 2.0);
        let before = listener.rig.tick();
        listener.rig.send(key, ButtonState::Pressed, None);
        listener.hear(6);
        assert_eq!(peak(&listener.hear(10)[0]), 0.0, "{key:?}");
        assert!(listener.rig.tick().abs_diff(before) > 40, "{key:?} should wind time");
        listener.rig.send(key, ButtonState::Released, None);
        assert!(peak(&listener.hear(30)[0]) > LEVEL / 2.0, "{key:?}");
    }
}

#[test]
fn nothing_clips_however_much_is_played() {
    let layers =
        String::from_iter((0..12).map(|nth| format!(r#""{nth}": (phrases: ["low"], volume: 200),"#)));
    let music = format!(r#"music: {{ "din": (volume: 200, fade: 50, layers: {{ {layers} }}) }}"#);
    let loudest = peak(&Listener::to(&music).hear(20)[0]);
    assert!((0.5..1.0).contains(&loudest), "{loudest}");
}

#[test]
fn an_edit_is_heard_at_once() {
    let mut listener = Listener::to(LAYERS);
    assert_eq!(listener.settled(), [1.0, 0.0]);
    write(
        &listener.rig.path(CHANGES),
        changes(r#"music: { "air": (fade: 50, layers: { "a": (phrases: ["high"]) }) }"#),
    );
    listener.rig.until(|rig| rig.school().game().music[0].layers.len() == 1);
    assert_eq!(listener.settled(), [0.0, 1.0]);
}

#[test]
fn with_no_sound_card_the_game_plays_on() {
    let mut rig = open(&format!("{LAYERS}, {}", banging("HERO", "")));
    let before = rig.tick();
    rig.frames(50);
    assert!(rig.tick() > before + 40);
}

#[test]
fn a_game_that_declares_no_sound_has_no_desk() {
    let mut rig = Rig::playing("");
    rig.until(|rig| !rig.all::<AudioPlayer<Placed>>().is_empty());
    assert!(rig.all::<AudioPlayer<Output>>().is_empty());
}

#[test]
fn a_slip_is_reported_with_its_file_and_line() {
    let slips = [
        (r#"cues: { "a": (on: Emitted(["bnag"]), play: ["low", "high"]) }"#, "no stimulus called `bnag`"),
        (r#"voices: { "*": (blips: ["low", "hihg"]) }"#, "no sound called `hihg`"),
        (r#"music: { "a": (phrase: 0, layers: { "a": (phrases: ["low", "high"]) }) }"#, "0 is too small"),
        (r#"ambience: { "a": (sound: "low", near: ["Nowhere"]) }"#, "called `Nowhere`"),
    ];
    for (fields, complaint) in slips {
        let problems = open(fields).problems();
        assert!(
            problems.iter().any(|it| it.contains("changes.ron:3:") && it.contains(complaint)),
            "{problems:?}"
        );
    }
}
