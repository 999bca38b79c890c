//! The parts that the screens of a game with days are made of, in its own words and colours.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use skoolyard_content::schema::{Colour, Theme};
use skoolyard_content::{Game, Id, Pose};
use skoolyard_scenery::Canvas;
use skoolyard_sim::Action;

use crate::controls::{Control, KeyNames, Pointing};
use crate::drawing::{Art, Block, Click, Lettering};
use crate::loading::Stage;
use crate::settings::Settings;

/// The side of a face that is cut from a sprite.
pub const FACE: i32 = 22;
const GAUGE: i32 = 100;

#[derive(SystemParam)]
pub struct Writer<'w> {
    pub art: Res<'w, Art>,
    stage: Res<'w, Stage>,
    settings: Res<'w, Settings>,
    keys: KeyNames<'w>,
    pointing: Res<'w, Pointing>,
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

    /// The screen's pixels to one of the font's, in whatever the player may want larger.
    pub fn zoom(&self) -> i32 {
        1 + i32::from(self.is_large())
    }

    /// Whether the player is using a mouse or a finger, and so has no use for the names of keys.
    pub fn is_pointed(&self) -> bool {
        *self.pointing != Pointing::Nothing
    }

    /// Whether what it has written may now come out otherwise.
    pub fn has_changed(&self) -> bool {
        self.art.is_changed() || self.pointing.is_changed()
    }

    /// The least that a button measures.
    pub fn button_height(&self) -> i32 {
        match *self.pointing {
            Pointing::Nothing => 0,
            Pointing::Mouse => 16,
            Pointing::Finger => 28,
        }
    }

    /// The first of these that is no wider than `width`, or else the last.
    pub fn first_to_fit(&self, blocks: impl IntoIterator<Item = Block>, width: i32) -> Block {
        let mut tried = Block::Nothing;
        for block in blocks {
            tried = block;
            if tried.size(&self.art).x <= width {
                break;
            }
        }
        tried
    }

    /// A few words, as large as the player wants them.
    pub fn label(&self, words: impl Into<String>, colour: Colour) -> Block {
        Lettering { zoom: self.zoom(), width: 560, ..Lettering::new(words, colour) }.into()
    }

    /// Text that is there to be read, and so is as large as the player wants it.
    pub fn prose(&self, words: impl Into<String>, colour: Colour, width: i32) -> Block {
        let zoom = self.zoom();
        let width = (width * zoom).min(width.max(560));
        Lettering { width, zoom, ..Lettering::new(self.with_keys(&words.into()), colour) }.into()
    }

    /// A bar that is filled as far as something has got.
    pub fn gauge(&self, done: i32, whole: i32) -> Block {
        Block::progress(100 * done / whole.max(1), (GAUGE, 3), [self.theme().highlight, self.theme().faint])
    }

    /// A bar on a page, for work that the player waits for.
    pub fn progress(&self, percent: u32) -> Block {
        const SIZE: (i32, i32) = (200, 6);
        Block::progress(percent as i32, SIZE, [self.theme().accent, self.theme().ruling]).centred()
    }

    pub fn heading(&self, words: impl Into<String>) -> Block {
        Lettering { zoom: 2, width: 440, ..Lettering::new(words, self.theme().accent) }.into()
    }

    /// Text that is seen against the picture.
    pub fn edged(&self, words: impl Into<String>, colour: Colour) -> Lettering {
        Lettering { edge: Some(self.theme().ink), ..Lettering::new(words, colour) }
    }

    /// What the player knows a control by: its key, or its button's label if he is pointing.
    fn name_of(&self, control: Control) -> String {
        let is_direction = control.action().is_some();
        if self.is_pointed() && !is_direction { self.keys.label(control) } else { self.keys.of(control) }
    }

    pub fn key(&self, control: Control) -> Block {
        let arrows = [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")];
        let name = self.name_of(control);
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
            if text.contains(&name) { text.replace(&name, &self.name_of(control)) } else { text }
        })
    }

    /// A key and what it does, which can also be clicked.
    pub fn legend(&self, control: Control, does: impl Into<Block>) -> Block {
        let is_the_heros = control.action().is_some() || control.declared().is_some();
        let legend = match self.is_pointed() && !is_the_heros {
            true => does.into().padded(8, 0).on("ui/plate"),
            false => Block::row(4, [self.key(control), does.into()]),
        };
        legend.at_least(0, self.button_height().min(22)).button(Click::Press(control))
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

    /// His portrait, or else his face.
    pub fn likeness(&self, who: Id) -> Block {
        let portrait = self.game().profiles.get(&who).and_then(|profile| profile.portrait);
        portrait.map_or_else(|| self.face(who), Block::piece)
    }

    /// The same in a frame.
    pub fn portrait(&self, who: Id) -> Block {
        self.likeness(who).filled(self.theme().ruling).padded(4, 4).on("ui/label").centred()
    }
}
