//! What is heard, and when. `docs/sound.md` describes it for authors. Times are in milliseconds.

use serde::{Deserialize, Serialize};

use crate::layer::{ANY, Kind, Map, Rule, Settler, Value, naming, record, within};
use crate::schema::{Condition, Layer, TERMS};
use crate::shape::described;
use crate::{Id, Span, Spanned};

/// Stands for silence in a list of sounds.
pub const REST: &str = "-";

const SOUNDS: Rule = naming(Kind::Sound).at_most(200);
/// In percent of the file's own.
const VOLUME: Rule = within(0, 200);
const PITCH: Rule = within(25, 400);
/// In columns.
const RANGE: Rule = within(0, 1000);
const FADE: Rule = within(50, 20_000);
const WAIT: Rule = within(0, 600_000);

record! {
    /// A sound for something that happens. Of those that fit, the last is played.
    pub struct Cue / CuePatch {
        on: Occasion,
        when: Vec<Condition> => TERMS,
        /// One each time, in turn.
        play: Vec<Id> => SOUNDS,
        volume: i32 = 100 => VOLUME,
        pitch: i32 = 100 => PITCH,
        /// How far the pitch may stray either way, in percent.
        vary: i32 = 0 => within(0, 50),
        /// How far from the hero it dies away. With 0 it is heard everywhere.
        range: i32 = 40 => RANGE,
        /// How long it is before it can be played again.
        rest: i32 = 80 => WAIT,
    }

    /// A piece that goes round and round. The last whose conditions hold is played.
    pub struct Music / MusicPatch {
        /// Whether it is for the title screen and the ending, and not for play.
        on_title: bool = false,
        when: Vec<Condition> => TERMS,
        /// The time from the start of one phrase to the next. By default, the length of its first sound.
        phrase: Option<i32> => within(250, 600_000),
        volume: i32 = 100 => VOLUME,
        fade: i32 = 1500 => FADE,
        layers: Map<MusicLayer> => ANY.at_most(12),
    }

    /// A part that keeps its place in the music, whether or not it is heard.
    pub struct MusicLayer / MusicLayerPatch {
        /// A sound for each phrase, over and over.
        phrases: Vec<Id> => SOUNDS,
        when: Vec<Condition> => TERMS,
        /// With any, it is heard only while someone is on a heed that has one of these for its `mark`.
        marks: Vec<Id> => naming(Kind::Piece).at_most(64),
        volume: i32 = 100 => VOLUME,
        fade: i32 = 1500 => FADE,
    }

    /// A loop that belongs to a place.
    pub struct Ambience / AmbiencePatch {
        sound: Id => naming(Kind::Sound),
        /// The silence before it comes round again.
        gap: i32 = 0 => WAIT,
        /// Whether it is for the title screen and the ending, and not for play.
        on_title: bool = false,
        when: Vec<Condition> => TERMS,
        /// It comes from the nearest of these. With none, and no `stimulus`, it is everywhere.
        near: Vec<Id> => naming(Kind::Place).at_most(64),
        /// It also comes from wherever this is being given off.
        stimulus: Option<Id> => naming(Kind::Stimulus),
        range: i32 = 30 => RANGE,
        volume: i32 = 100 => VOLUME,
        fade: i32 = 1000 => FADE,
    }

    /// How someone sounds when he speaks: a blip for each syllable.
    pub struct Voice / VoicePatch {
        /// The syllable's vowel chooses among them.
        blips: Vec<Id> => SOUNDS,
        pitch: i32 = 100 => PITCH,
        /// How far the pitch rises and falls, in percent.
        lilt: i32 = 10 => within(0, 50),
        /// The time from one blip to the next.
        pace: i32 = 90 => within(30, 500),
        volume: i32 = 100 => VOLUME,
        range: i32 = 30 => RANGE,
    }
}

described! {
    /// What a cue is for. An empty list of names stands for any.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Occasion {
        Emitted(Vec<Id>),
        Used(Vec<Id>),
        /// One of these uses changes someone's routine.
        Lever(Vec<Id>),
        Heeded(Vec<Id>),
        /// Someone starts on a heed that has one of these for its `mark`.
        Marked(Vec<Id>),
        Opened(Vec<Id>),
        Shut(Vec<Id>),
        /// One of these is picked up, or put inside something.
        Stowed(Vec<Id>),
        SetDown(Vec<Id>),
        /// One of these people starts a stride.
        Step(Vec<Id>),
        Bell,
        Checkpoint,
        Told,
        DayBegan,
        DayWon,
        DayLost,
        GameWon,
        /// A menu or a page opens.
        Page,
    }
}

impl Occasion {
    /// What its names must be, and those names.
    pub fn names(&self) -> Option<(Kind, &[Id])> {
        use Occasion::*;
        Some(match self {
            Emitted(names) => (Kind::Stimulus, names),
            Used(names) | Lever(names) => (Kind::Use, names),
            Heeded(names) => (Kind::Pursuit, names),
            Marked(names) => (Kind::Piece, names),
            Opened(names) | Shut(names) => (Kind::Door, names),
            Stowed(names) | SetDown(names) | Step(names) => (Kind::Body, names),
            Bell | Checkpoint | Told | DayBegan | DayWon | DayLost | GameWon | Page => return None,
        })
    }
}

impl Value for Occasion {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        let Some((kind, names)) = self.names() else { return };
        for &name in names {
            // A mod that takes something out of a game need not know that it had a sound.
            if !settler.references.is_removed(kind, name) {
                settler.name(name, span, kind);
            }
        }
    }
}

impl Layer {
    /// Every sound that a cue, a piece of music, an ambience or a voice names.
    pub(crate) fn sounds_played(&self) -> impl Iterator<Item = Id> {
        let cues = self.cues.rows().values().map(|cue| &cue.value.play);
        let voices = self.voices.rows().values().map(|voice| &voice.value.blips);
        let layers = self.music.rows().values().flat_map(|music| music.value.layers.rows().values());
        let lists = cues.chain(voices).chain(layers.map(|layer| &layer.value.phrases));
        let loops = self.ambience.rows().values().filter_map(|ambience| ambience.value.sound.as_ref());
        lists.flat_map(|list| list.items()).chain(loops).map(|Spanned { value, .. }| *value)
    }
}
