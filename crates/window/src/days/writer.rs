//! The parts that the screens of a game with days are made of, in its own words and colours.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use skoolyard_content::schema::{Colour, Theme};
use skoolyard_content::{Game, Id, Pose};
use skoolyard_scenery::Canvas;
use skoolyard_sim::Action;

use crate::controls::{Control, KeyNames};
use crate::drawing::{Art, Block, Click, Lettering};
use crate::loading::Stage;
use crate::settings::Settings;

/// The side of a face that is cut from a sprite.
pub const FACE: i32 = 22;

#[derive(SystemParam)]
pub struct Writer<'w> {
    pub art: Res<'w, Art>,
    stage: Res<'w, Stage>,
    settings: Res<'w, Settings>,
    keys: KeyNames<'w>,
}

impl Writer<'_> {
    pub fn game(&self) -> &Game {
        &self.stage.game
    }

    pub fn theme(&self) -> &Theme {
        &self.stage.game.theme
    }

    pub fn say(&self, phrase: &'static str) -> &'static str {
        self.art.say(phrase)
    }

    /// A phrase with each `{name}` in it filled in.
    pub fn fill(&self, phrase: &'static str, values: &[(&str, &str)]) -> String {
        self.art.fill(phrase, values)
    }

    pub fn time(&self, minute: i32) -> String {
        self.art.time(minute)
    }

    pub fn is_large(&self) -> bool {
        self.settings.large_text
    }

    /// Text that is there to be read, and so is as large as the player wants it.
    pub fn prose(&self, words: impl Into<String>, colour: Colour, width: i32) -> Block {
        let zoom = 1 + i32::from(self.is_large());
        let width = (width * zoom).min(width.max(560));
        Lettering { width, zoom, ..Lettering::new(self.with_keys(&words.into()), colour) }.into()
    }

    pub fn heading(&self, words: impl Into<String>) -> Block {
        Lettering { zoom: 2, width: 440, ..Lettering::new(words, self.theme().accent) }.into()
    }

    /// Text that is seen against the picture.
    pub fn edged(&self, words: impl Into<String>, colour: Colour) -> Lettering {
        Lettering { edge: Some(self.theme().ink), ..Lettering::new(words, colour) }
    }

    pub fn key(&self, control: Control) -> Block {
        let arrows = [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")];
        let name = self.keys.of(control);
        let arrow = arrows.into_iter().find(|(word, _)| self.say(word) == name);
        Block::text(arrow.map_or(name, |(_, arrow)| arrow.into()), self.theme().ink)
            .centred()
            .padded(4, 0)
            .at_least(13, 14)
            .on("ui/key")
    }

    /// Text with the player's own key in place of each `[ACTION]`.
    pub fn with_keys(&self, text: &str) -> String {
        let declared = self.game().actions.keys().map(|id| (id.as_str(), Control::of_action(*id)));
        let directions = Action::DIRECTIONS.map(|action| (action.name(), action.into()));
        let pages = [("LOGBOOK", Control::Logbook), ("HINT", Control::Hint), ("REWIND", Control::Rewind)];
        declared.chain(directions).chain(pages).fold(text.into(), |text, (name, control)| {
            let name = format!("[{name}]");
            if text.contains(&name) { text.replace(&name, &self.keys.of(control)) } else { text }
        })
    }

    /// A key and what it does, which can also be clicked.
    pub fn legend(&self, control: Control, does: impl Into<Block>) -> Block {
        Block::row(4, [self.key(control), does.into()]).button(Click::Press(control))
    }

    /// Someone's head, looking to the right.
    pub fn face(&self, who: Id) -> Block {
        if let Some(piece) = self.game().profiles.get(&who).and_then(|profile| profile.face) {
            return Block::piece(piece);
        }
        let mut face = Canvas::new(FACE, FACE);
        if let Some((cast, character)) = self.art.cast.as_ref().zip(self.game().character(who))
            && let Some(cell) = cast.cell(character.sprites, Pose::Walk0, 0)
        {
            let figure = cast.cutout(cell).mirrored(true);
            face.stamp(figure, FACE / 2, figure.height_above_anchor() + 1);
        }
        Block::Picture(face)
    }

    /// His portrait in a frame.
    pub fn portrait(&self, who: Id) -> Block {
        let portrait = self.game().profiles.get(&who).and_then(|profile| profile.portrait);
        let portrait = portrait.map_or_else(|| self.face(who), Block::piece);
        portrait.filled(self.theme().ruling).padded(4, 4).on("ui/label").centred()
    }
}
