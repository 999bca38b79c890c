//! Conditions, effects, events and steps, as phrases with pick-lists in them.

use std::ops::Range;

use bevy_egui::egui::Ui;
use skoolyard_content::shape::{Choice, Variant};
use skoolyard_maker::Value;

use super::fields::is_bulky;
use super::picker::{Offer, Picker};
use super::{Form, help, phrases};

/// The number that a new term starts with, where 1 would be of no use.
const NUMBERS: [(&str, i32); 9] = [
    ("AtLeast", 2),
    ("Chance", 50),
    ("Points", 10),
    ("Pose", 100),
    ("Score", 10),
    ("Search", 10),
    ("Wait", 100),
    ("Within", 8),
    ("Lines", 100),
];

impl Form<'_> {
    /// The pick-list at the foot of a list of terms.
    pub(super) fn add_term(&mut self, ui: &mut Ui, choice: &Choice) -> Option<Value> {
        let label = match choice.name {
            "Command" => "Add a step",
            "Condition" => "Add a condition",
            "Effect" => "Add something that happens",
            _ => "Add one",
        };
        self.pick_term(ui, choice, label)
    }

    pub(super) fn pick_term(&mut self, ui: &mut Ui, choice: &Choice, label: &str) -> Option<Value> {
        let variant = self.pick_kind(ui, choice, label)?;
        Some(self.new_term(variant))
    }

    fn pick_kind(&self, ui: &mut Ui, choice: &Choice, shown: &str) -> Option<&'static Variant> {
        let picked = Picker::default().show(ui, shown, || {
            let (dialect, known) = (self.host.dialect(), phrases::known(choice.name));
            let mut variants = Vec::from_iter(choice.variants().iter().filter(|it| dialect.allows(it)));
            variants
                .sort_by_key(|it| known.iter().position(|(name, _)| *name == it.name).unwrap_or(known.len()));
            let offer = |it: &Variant| Offer {
                id: it.name.into(),
                words: phrases::words(choice.name, it.name, 0, dialect).join(" … ").trim().into(),
                help: help::plainly(it.help, self.host),
            };
            variants.into_iter().map(offer).collect()
        })?;
        choice.variant(&picked)
    }

    fn new_term(&mut self, variant: &Variant) -> Value {
        let mut term = Value::example_of(variant, &mut |kind| self.host.likeliest(kind));
        let usual = NUMBERS.iter().find(|(name, _)| *name == variant.name);
        for argument in term.items_mut().into_iter().flatten() {
            match (&*argument, usual) {
                (Value::Int(_), Some((_, number))) => *argument = (*number).into(),
                (Value::Text(_), Some(("Points", _))) => *argument = self.host.fresh_award().into(),
                _ => {}
            }
        }
        term
    }

    /// A term on lines of its own: its phrase breaks after each argument that is bulky.
    pub(super) fn term(&mut self, ui: &mut Ui, choice: &Choice, term: &mut Value) {
        let parts = choice.variant(term.word()).map_or(&[][..], |it| &it.parts);
        let (mut first, mut other) = (0, None);
        for last in 0..=term.items().len() {
            let is_broken = term.items().get(last).map(is_bulky);
            if is_broken == Some(false) {
                continue;
            }
            if first == 0 || first < parts.len() {
                other =
                    ui.horizontal_wrapped(|ui| self.phrase(ui, choice, term, first..last)).inner.or(other);
            }
            if let Some((part, argument)) = parts.get(last).zip(term.at_mut(&[last.into()])) {
                ui.push_id(last, |ui| self.block(ui, &part.shape, argument));
            }
            first = last + 1;
        }
        if let Value::Record(_, fields) = term {
            self.record(ui, parts, fields);
        }
        if let Some(other) = other {
            *term = self.new_term(other);
        }
    }

    /// A term that has nothing bulky in it.
    pub(super) fn short_term(&mut self, ui: &mut Ui, choice: &Choice, term: &mut Value) {
        if let Some(other) = self.phrase(ui, choice, term, 0..term.items().len()) {
            *term = self.new_term(other);
        }
    }

    /// Some arguments, with the words before, between and after them. The term's first words are a pick-list, and
    /// this gives the other kind that was picked there.
    fn phrase(
        &mut self,
        ui: &mut Ui,
        choice: &Choice,
        term: &mut Value,
        shown: Range<usize>,
    ) -> Option<&'static Variant> {
        let (variant, count) = (choice.variant(term.word()), term.items().len());
        let parts = variant.map_or(&[][..], |it| &it.parts);
        let words = phrases::words(
            choice.name,
            variant.map_or(term.word(), |it| it.name),
            count,
            self.host.dialect(),
        );
        let (verb, mut picked) =
            (words.iter().position(|it| !it.is_empty()).filter(|at| *at <= count).unwrap_or(0), None);
        let spare = parts.get(count).filter(|_| matches!(term, Value::Term(..)));
        for (at, words) in words.iter().enumerate().take(shown.end + 1).skip(shown.start) {
            if at == verb {
                picked =
                    self.pick_kind(ui, choice, words).filter(|it| Some(it.name) != variant.map(|it| it.name));
            } else if !words.is_empty() {
                let number = at.checked_sub(1).and_then(|before| term.items()[before].int());
                ui.label(help::measure(number, words, self.host));
            }
            if let Some((part, argument)) =
                parts.get(at).zip(term.at_mut(&[at.into()])).filter(|_| at < shown.end)
            {
                self.inline(ui, &part.shape, argument);
            }
        }
        if let Some(next) = spare.filter(|_| shown.end == count)
            && ui.small_button("+").on_hover_text("This part can be left out").clicked()
        {
            let argument = self.example(&next.shape);
            term.items_mut().into_iter().for_each(|arguments| arguments.push(argument.clone()));
        }
        picked
    }
}
