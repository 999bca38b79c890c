//! What the machine says as it runs.

use skoolyard_content::Text;
use skoolyard_content::adventure::{Effect, Message, Prose};

use super::{Machine, Output, Style, View, cost};
use crate::rules::{ObjectIx, articles, stock};

impl Machine<'_> {
    pub fn describe_room(&mut self) {
        if self.out.is_none() || self.rules.is_quest() {
            return;
        }
        self.say(Style::Heading, self.rules.rooms[self.world.room].name);
        self.say(Style::Story, self.view().room_text());
        for object in Vec::from_iter(self.view().listed()) {
            let message = if self.rules.objects[object].plural { Message::SeeMany } else { Message::SeeOne };
            self.reply_about(Style::Item, message, object);
        }
    }

    pub(super) fn say(&mut self, style: Style, text: &str) {
        self.write(style, |view| view.fill(text, &[]));
    }

    pub(super) fn reply(&mut self, message: Message) {
        self.write(Style::Story, |view| view.message(message, &[]));
    }

    pub(super) fn reply_about(&mut self, style: Style, message: Message, object: ObjectIx) {
        self.write(style, |view| {
            let object = &view.rules.objects[object];
            let values = [("name", object.name.as_str()), ("a", articles::indefinite(&object.name))];
            if !object.is_proper {
                return view.message(message, &values);
            }
            let wording =
                view.rules.messages.get(&message).copied().unwrap_or(stock::message_by_name(message));
            view.fill(&articles::without_article(wording), &values)
        });
    }

    pub(super) fn write(&mut self, style: Style, text: impl FnOnce(View) -> String) {
        if self.out.is_some() {
            let text = text(self.view());
            if !text.trim().is_empty() {
                self.emit(|_| Output::text(style, &text));
            }
        }
    }

    pub(super) fn emit(&mut self, output: impl FnOnce(View) -> Output) {
        if let Some(out) = &mut self.out {
            let output = output(View { rules: self.rules, world: self.world, school: self.school });
            self.work += cost::of_output(&output);
            out.push(output);
        }
    }
}

/// One of the school's effects, with the placeholders in its text filled in while there is room for new text.
pub(super) fn filled(effect: &Effect, view: View) -> Effect {
    let fill = |text: &Prose| text.map(|text| Text::made_up(&view.fill(text.as_str(), &[])).unwrap_or(text));
    match effect {
        Effect::Speak(who, text) => Effect::Speak(*who, fill(text)),
        Effect::GiveLines(who, lines, text) => Effect::GiveLines(*who, *lines, fill(text)),
        other => other.clone(),
    }
}

pub(super) fn words_of(effect: &Effect) -> Option<&'static str> {
    match effect {
        Effect::Speak(_, text) | Effect::GiveLines(_, _, text) => Some(text.value.as_str()),
        _ => None,
    }
}
