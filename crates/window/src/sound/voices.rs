//! Turns what someone says into blips.

use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_sim::Event as Happening;

use super::cues::wander;
use super::desk::Desk;
use super::earshot::heard_from;
use super::pace::{Pace, Ticked};
use super::source::Playing;
use super::{Library, milliseconds, percent};
use crate::Session;

/// The most people who are heard at once.
const SPEAKERS: usize = 3;
/// The most blips for one line. It is a manner of speaking, and not a reading.
const BLIPS: usize = 12;
const LONGEST_BLIP: Duration = Duration::from_secs(1);
const VOWELS: &str = "aeiouy";

#[derive(Debug, PartialEq)]
struct Syllable {
    /// Which vowel it has.
    vowel: usize,
    /// How many blips there is time for before it.
    beat: u32,
    /// From -1 for the bottom of his voice to 1 for the top.
    height: f32,
}

/// The same words always have the same tune. It falls at the end, or rises for a question.
fn syllables(text: &str) -> Vec<Syllable> {
    let (mut all, mut beat, mut before) = (Vec::new(), 0, ' ');
    // Any letter beyond ASCII may be a syllable, so every script has a voice.
    let is_vowel = |letter: char| VOWELS.contains(letter) || (!letter.is_ascii() && letter.is_alphabetic());
    for letter in text.to_lowercase().chars() {
        if is_vowel(letter) && !VOWELS.contains(before) && all.len() < BLIPS {
            let vowel = VOWELS.find(letter).unwrap_or(letter as usize);
            all.push(Syllable { vowel, beat, height: 0.7 * wander(before as usize + letter as usize) });
            beat += 1;
        } else if ",.;:!?".contains(before) && letter == ' ' {
            beat += 1;
        }
        before = letter;
    }
    // "Hm" and "Shh" have no vowel.
    let mut last = all.pop().unwrap_or(Syllable { vowel: 0, beat: 0, height: 0.0 });
    last.height = match text.trim_end().chars().last() {
        Some('?') => 1.0,
        Some('!') => 0.5,
        _ => -1.0,
    };
    all.extend(text.contains(char::is_alphanumeric).then_some(last));
    all
}

pub fn speak(
    _: On<Ticked>,
    (session, pace, time): (Res<Session>, Res<Pace>, Res<Time<Real>>),
    desk: If<Res<Desk>>,
    library: Library,
    mut speaking: Local<HashMap<Id, Duration>>,
) {
    let (school, game, now) = (&session.school, session.school.game(), time.elapsed());
    speaking.retain(|_, until| *until > now);
    for event in school.events().iter().filter(|_| !pace.is_hurried()) {
        let (Happening::Remark { by, .. } | Happening::Speech { by }) = *event else { continue };
        let Some((speaker, voice)) = school.actor(by).zip(game.rows_for(&game.voices, by).next()) else {
            continue;
        };
        let levels = heard_from(school, Some(speaker.body.at), voice.range, percent(voice.volume));
        if levels == [0.0; 2] || speaking.len() >= SPEAKERS || speaking.contains_key(&by) {
            continue;
        }
        let text = match event {
            Happening::Remark { text, .. } => text,
            _ => speaker.speech.map_or("", |speech| &speech.text),
        };
        for Syllable { vowel, beat, height } in syllables(text) {
            let blip = vowel.checked_rem(voice.blips.len()).and_then(|nth| library.named(voice.blips[nth]));
            let Some(blip) = blip else { continue };
            let pitch = percent(voice.pitch) * (1.0 + percent(voice.lilt) * height);
            let blip = Playing::of(&blip).pitched(pitch).cut_off_at(LONGEST_BLIP);
            desk.effects.inlet.add(blip.after(milliseconds(voice.pace) * beat).panned(levels));
            speaking.insert(by, now + milliseconds(voice.pace) * (beat + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_a_blip_for_each_syllable_and_a_gap_at_a_comma() {
        let beats = |text| Vec::from_iter(syllables(text).iter().map(|it| it.beat));
        assert_eq!(beats("Good morning, Captain"), [0, 1, 2, 4, 5]);
        assert_eq!(beats("Shh"), [0]);
        assert!(beats("...").is_empty());
        assert_eq!(beats("你好"), [0, 1]);
        assert_eq!(beats(&"la ".repeat(1000)).len(), BLIPS);
    }

    #[test]
    fn a_question_ends_higher_than_a_statement() {
        let end = |text| syllables(text).last().unwrap().height;
        assert!(end("A seal?") > end("A seal!") && end("A seal!") > end("A seal."));
    }
}
