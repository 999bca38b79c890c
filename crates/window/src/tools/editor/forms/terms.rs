//! Conditions, effects and steps, as a pick-list with its arguments after it.

use bevy_egui::egui::Ui;
use skoolyard_content::shape::{Choice, Variant};
use skoolyard_maker::Value;

use super::super::workshop::key;
use super::fields::{Form, is_bulky};
use super::picker::Picker;
use super::{example, names};

/// What is offered first.
const USUAL: [&str; 24] = [
    "GoTo",
    "Wait",
    "Remark",
    "Face",
    "Pose",
    "WalkAround",
    "Restart",
    "Do",
    "Has",
    "In",
    "At",
    "Not",
    "After",
    "Before",
    "Flag",
    "Used",
    "Take",
    "Emit",
    "Put",
    "Set",
    "Say",
    "Lose",
    "Win",
    "OpenDoor",
];

impl Form<'_> {
    fn allows(&self, variant: &Variant) -> bool {
        match key(self.entry, 0) {
            Some("quests") => variant.in_quests,
            Some("objectives") => variant.in_objectives,
            _ => variant.in_games,
        }
    }

    /// A new term, if another kind than `current` is picked.
    pub fn pick_term(&self, ui: &mut Ui, choice: &Choice, current: Option<&str>) -> Option<Value> {
        let adding = match choice.name {
            "Command" => "Add a step",
            "Condition" => "Add a condition",
            "Effect" => "Add an effect",
            _ => "Add one",
        };
        let picked = Picker::default().show(ui, current.unwrap_or(adding), || {
            let mut variants = Vec::from_iter(choice.variants().iter().filter(|it| self.allows(it)));
            variants.sort_by_key(|variant| {
                USUAL.iter().position(|it| *it == variant.name).unwrap_or(USUAL.len())
            });
            variants
                .into_iter()
                .map(|it| (it.name.into(), format!("{}   {}", it.name, it.help).trim().into()))
                .collect()
        })?;
        let variant = choice.variants().iter().find(|it| it.name == picked && Some(it.name) != current)?;
        Some(Value::example_of(variant, &mut |kind| names::newest(self.project, kind)))
    }

    /// Its kind, and the arguments before the first that is bulky. Gives how many those are.
    pub fn first_line(&mut self, ui: &mut Ui, choice: &Choice, term: &mut Value) -> usize {
        let (Value::Term(name, _) | Value::Record(name, _)) = &*term else { return 0 };
        if let Some(other) = self.pick_term(ui, choice, Some(name)) {
            *term = other;
        }
        let Value::Term(name, arguments) = term else { return 0 };
        let parts = choice.variant(name).map_or(&[][..], |it| &it.parts);
        let short = parts.iter().zip(&mut *arguments).take_while(|(_, argument)| !is_bulky(argument));
        let count = short.map(|(part, argument)| self.inline(ui, &part.shape, argument)).count();
        if let Some(next) = parts.get(arguments.len())
            && ui.small_button("+").on_hover_text("It can take another argument").clicked()
        {
            arguments.push(example(self.project, &next.shape));
        }
        count
    }

    pub fn term(&mut self, ui: &mut Ui, choice: &Choice, term: &mut Value) {
        let shown = ui.horizontal_wrapped(|ui| self.first_line(ui, choice, term)).inner;
        let parts = |name: &str| choice.variant(name).map_or(&[][..], |it| &it.parts);
        match term {
            Value::Term(name, arguments) => {
                for (part, argument) in parts(name).iter().zip(arguments).skip(shown) {
                    self.block(ui, &part.shape, argument);
                }
            }
            Value::Record(name, fields) => self.record(ui, parts(name), fields),
            _ => {}
        }
    }
}
