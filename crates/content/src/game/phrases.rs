//! Finds every phrase that a player reads, wherever in a game it is written.

use crate::adventure::{Action, Adventure};
use crate::schema::{
    Alternative, Character, Command, Content, Curve, Day, Effect, Epilogue, GameRule, Heed, Link, Look,
    Objective, Profile, Readout, Room, Stimulus, Thing, Use, Verb, Widget,
};
use crate::{Map, Pursuit, Spanned, Text, adventure};

/// Is shown each phrase, and may put another in its place.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&mut Text);

pub(super) trait Phrases {
    fn visit(&mut self, visit: Visit);
}

/// Says which fields of each record hold phrases.
macro_rules! phrases {
    ($($record:ty: $($field:ident),+;)*) => {$(
        impl Phrases for $record {
            fn visit(&mut self, visit: Visit) {
                $( self.$field.visit(visit); )+
            }
        }
    )*};
}

phrases! {
    Character: name, title;
    Room: name;
    Look: sign;
    Link: then;
    Thing: name;
    GameRule: then;
    Stimulus: name;
    Heed: then;
    Pursuit: label;
    Verb: label;
    Use: label, fail, then, say, lever;
    Objective: text, advice, hints;
    Widget: shows;
    Profile: heeds, notes;
    Epilogue: text;
    Alternative: told;
    Action: say, fail, then, otherwise;
    adventure::Hint: steps;
    adventure::Timer: stages;
    adventure::TimerStage: say, then;
    adventure::Room: text, variants, actions;
    adventure::RoomVariant: text;
    adventure::Object: text, variants, actions;
    adventure::ObjectVariant: text;
    Adventure: title, intro, messages, hints, timers, rooms, objects, actions;
}

/// The steps of duties and heeds are among its `lists`, and their labels are in each [`Pursuit`].
impl Phrases for Content {
    fn visit(&mut self, visit: Visit) {
        let parts: [&mut dyn Phrases; _] = [
            &mut self.title,
            &mut self.title_screen.tagline,
            &mut self.hero,
            &mut self.characters,
            &mut self.profiles,
            &mut self.rooms,
            &mut self.things,
            &mut self.stimuli,
            &mut self.actions,
            &mut self.hud,
            &mut self.curve,
            &mut self.days,
            &mut self.objectives,
            &mut self.uses,
            &mut self.links,
            &mut self.rules,
            &mut self.heeds,
            &mut self.lists,
            &mut self.ending,
            &mut self.capers,
        ];
        parts.into_iter().for_each(|part| part.visit(visit));
        if self.styles.is_empty() {
            self.looks.visit(visit);
        }
    }
}

impl Phrases for Day {
    fn visit(&mut self, visit: Visit) {
        [&mut self.name, &mut self.job, &mut self.too_late].into_iter().for_each(&mut *visit);
        self.morning.iter_mut().chain(&mut self.evening).for_each(&mut *visit);
        self.feats.values_mut().for_each(|feat| visit(&mut feat.text));
        self.begin.visit(visit);
        self.finale.begin.visit(visit);
    }
}

impl Phrases for Curve {
    fn visit(&mut self, visit: Visit) {
        self.levels.iter_mut().for_each(|(_, name)| visit(name));
    }
}

impl Phrases for Readout {
    fn visit(&mut self, visit: Visit) {
        match self {
            Self::Text(text) => visit(text),
            Self::Words(.., words) => words.visit(visit),
            Self::Row(parts) | Self::Column(parts) | Self::Pile(parts) | Self::Plate(parts) => {
                parts.visit(visit);
            }
            _ => {}
        }
    }
}

/// Speech that is waited for lasts as long as it was written to, so it is translated only as it is said.
fn show_without_changing(mut speech: Text, visit: Visit) {
    visit(&mut speech);
}

impl Phrases for Effect {
    fn visit(&mut self, visit: Visit) {
        match self {
            Self::Say(text) | Self::Lose(text) | Self::Checkpoint(text) | Self::GiveLines(_, _, text) => {
                text.visit(visit);
            }
            Self::Remark(_, lines) => lines.visit(visit),
            Self::Speak(_, speech) => show_without_changing(speech.value, visit),
            Self::If(_, then, otherwise) => then.iter_mut().chain(otherwise).for_each(|it| it.visit(visit)),
            _ => {}
        }
    }
}

impl Phrases for Command {
    fn visit(&mut self, visit: Visit) {
        match self {
            Self::Do(effects) => effects.visit(visit),
            Self::Remark(lines) => lines.visit(visit),
            Self::GiveLines(_, _, reason) => reason.visit(visit),
            Self::Say(speech)
            | Self::SayTo(_, speech)
            | Self::TellEric(speech)
            | Self::TellEricAndWait(speech) => show_without_changing(*speech, visit),
            Self::SetControllingCommand(inner) | Self::SetSubcommand(inner) => inner.visit(visit),
            _ => {}
        }
    }
}

impl Phrases for Text {
    fn visit(&mut self, visit: Visit) {
        visit(self);
    }
}

impl Phrases for (Text, Text) {
    fn visit(&mut self, visit: Visit) {
        visit(&mut self.0);
        visit(&mut self.1);
    }
}

impl<T: Phrases> Phrases for Spanned<T> {
    fn visit(&mut self, visit: Visit) {
        self.value.visit(visit);
    }
}

impl<T: Phrases> Phrases for Option<T> {
    fn visit(&mut self, visit: Visit) {
        self.iter_mut().for_each(|it| it.visit(visit));
    }
}

impl<T: Phrases> Phrases for Vec<T> {
    fn visit(&mut self, visit: Visit) {
        self.iter_mut().for_each(|it| it.visit(visit));
    }
}

impl<T: Phrases> Phrases for Map<T> {
    fn visit(&mut self, visit: Visit) {
        self.values_mut().for_each(|it| it.visit(visit));
    }
}

impl<K, T: Phrases> Phrases for adventure::Rows<K, T> {
    fn visit(&mut self, visit: Visit) {
        self.0.iter_mut().for_each(|(_, it)| it.visit(visit));
    }
}
