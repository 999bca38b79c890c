//! A list to choose from.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_content::schema::Colour;
use skoolyard_scenery::{Canvas, Font, Rect, palette};

use super::Menu;
use crate::Frame;
use crate::controls::{Control, Presses};
use crate::drawing::{Art, Depth, Drawing, OnScreen};
use crate::sound::Play;

const ROW_HEIGHT: i32 = 14;
const MARGIN: i32 = 14;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Blackboard::plugin).add_systems(Update, move_pointer.before(Frame::Respond));
}

#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(OnScreen)]
pub struct Blackboard {
    pub area: Rect,
    pub heading: String,
    pub rows: Vec<Row>,
    pub chosen: usize,
    /// What is written under the rows, and the most lines that it takes.
    pub footer: (String, i32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    /// What is written at its right-hand end.
    pub note: Option<(String, Colour)>,
}

impl<T: Into<String>> From<T> for Row {
    fn from(label: T) -> Self {
        Self { label: label.into(), note: None }
    }
}

impl Blackboard {
    /// Everything that it needs to be on the screen for as long as `menu` is.
    pub(super) fn during(self, menu: Menu) -> impl Bundle {
        (self, DespawnOnExit(menu), Depth::Menus.at(Point::default()))
    }

    /// The same board with other rows, and its pointer on one of them.
    pub(super) fn with_rows(&self, rows: Vec<Row>) -> Self {
        Self { chosen: self.chosen.min(rows.len().saturating_sub(1)), rows, ..self.clone() }
    }
}

fn move_pointer(presses: Res<Presses>, mut board: Single<&mut Blackboard>, mut commands: Commands) {
    let count = board.rows.len().max(1);
    for control in presses.iter().flat_map(|press| &press.controls) {
        match control {
            Control::Up => board.chosen = (board.chosen + count - 1) % count,
            Control::Down => board.chosen = (board.chosen + 1) % count,
            Control::Confirm => {}
            _ => continue,
        }
        commands.trigger(Play("menu"));
    }
}

impl Drawing for Blackboard {
    fn draw(&self, art: &Art) -> Canvas {
        let mut pen = art.pen(self.area);
        pen.panel("blackboard", self.area);
        let mut room = self.area.grown(-MARGIN, -12);
        if !self.heading.is_empty() {
            pen.text_centred(&self.heading, room.left.midpoint(room.right), room.top, palette::PALE_BLUE);
            room.top += ROW_HEIGHT + 4;
        }
        let (footer, footer_lines) = &self.footer;
        room.bottom -= footer_lines * Font::LINE_HEIGHT;
        let mut lines = art.font.wrap(footer, room.width());
        lines.truncate(*footer_lines as usize);
        pen.lines(&lines, room.left, room.bottom + 2, palette::SAGE);

        let fitting = ((room.height() + 4) / ROW_HEIGHT).max(1) as usize;
        let first = self.chosen.saturating_sub(fitting / 2).min(self.rows.len().saturating_sub(fitting));
        let heights = (room.top..).step_by(ROW_HEIGHT as usize);
        for ((index, row), y) in self.rows.iter().enumerate().skip(first).take(fitting).zip(heights) {
            let note =
                row.note.as_ref().map(|(note, colour)| pen.text_ending(note, room.right, y, *colour) - 8);
            let colour = if index == self.chosen { palette::YELLOW } else { palette::WHITE };
            let end = pen.text_within(&row.label, room.left + 14, note.unwrap_or(room.right), y, colour);
            if index == self.chosen {
                pen.put("icon/pointer", room.left + 4, y + 3);
                pen.canvas.fill(Rect::new(room.left + 14, y + 9, end, y + 10), colour);
            }
        }
        let more = [(first > 0, room.top - 11), (first + fitting < self.rows.len(), room.bottom - 6)];
        for (_, y) in more.into_iter().filter(|(is_more, _)| *is_more) {
            pen.text("...", room.left, y, palette::SAGE);
        }
        pen.canvas
    }
}
