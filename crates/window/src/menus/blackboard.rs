//! A list to choose from.

use std::ops::Range;

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_content::schema::Colour;
use skoolyard_scenery::{Canvas, Font, Rect, palette};

use super::Menu;
use crate::FrameStep;
use crate::controls::{Control, Cursor, LetterBoard, Listen, Press, Presses, Source};
use crate::days::is_game_with_days;
use crate::drawing::{Art, Depth, Drawing, OnScreen};
use crate::loading::Stage;
use crate::sound::Play;

const ROW_HEIGHT: i32 = 14;
const MARGIN: i32 = 14;
const COLUMN_WIDTH: i32 = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Blackboard::plugin)
        .add_systems(PreUpdate, follow_mouse.in_set(Listen::Type))
        .add_systems(Update, move_pointer.before(FrameStep::Respond));
}

#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(OnScreen)]
pub struct Blackboard {
    pub area: Rect,
    pub heading: String,
    pub rows: Vec<Row>,
    pub chosen: usize,
    /// The rows that have been scrolled off the top.
    pub scrolled: usize,
    /// What is written under the rows, and the most lines that it takes.
    pub footer: (String, i32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    /// What is written at its right-hand end. A tab parts it into two columns.
    pub note: Option<(String, Colour)>,
}

impl<T: Into<String>> From<T> for Row {
    fn from(label: T) -> Self {
        Self { label: label.into(), note: None }
    }
}

impl Blackboard {
    /// Everything that it needs to be on the screen for as long as `menu` is.
    pub fn during(self, menu: Menu) -> impl Bundle {
        (self, DespawnOnExit(menu), Depth::Menus.at(Point::default()))
    }

    /// The same board with other rows, and its pointer on one of them.
    pub(super) fn with_rows(&self, rows: Vec<Row>) -> Self {
        Self { chosen: self.chosen.min(rows.len().saturating_sub(1)), rows, ..self.clone() }
    }

    /// Where the rows go.
    fn room(&self) -> Rect {
        let mut room = self.area.grown(-MARGIN, -12);
        room.top += if self.heading.is_empty() { 0 } else { ROW_HEIGHT + 4 };
        room.bottom -= self.footer.1 * Font::LINE_HEIGHT;
        room
    }

    /// The rows that are in sight, which include the chosen one.
    fn shown(&self) -> Range<usize> {
        let fitting = ((self.room().height() + 4) / ROW_HEIGHT).max(1) as usize;
        let first = self.scrolled.clamp((self.chosen + 1).saturating_sub(fitting), self.chosen);
        let first = first.min(self.rows.len().saturating_sub(fitting));
        first..self.rows.len().min(first + fitting)
    }

    /// Each row that is in sight, and where it is.
    pub fn places(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let room = self.room();
        let place =
            move |nth| Rect::sized(room.left, room.top - 3 + nth * ROW_HEIGHT, room.width(), ROW_HEIGHT);
        self.shown().zip((0..).map(place))
    }
}

/// The pointer goes to the row under the mouse. A click anywhere else chooses nothing.
fn follow_mouse(
    (cursor, stage): (Res<Cursor>, Option<Res<Stage>>),
    letters: Query<(), With<LetterBoard>>,
    mut board: Single<&mut Blackboard>,
    mut presses: ResMut<Presses>,
) {
    if board.rows.is_empty() || !letters.is_empty() {
        return;
    }
    let is_click = |press: &Press| press.source == Source::Mouse && press.controls == [Control::Confirm];
    // A mouse that lies where a menu opens has not moved to it.
    let has_moved = cursor.is_changed() && !board.is_added();
    match cursor.0.and_then(|at| board.places().find(|(_, place)| place.contains(at))) {
        // A finger has no other way to go back.
        None if is_game_with_days(stage) && cursor.0.is_some_and(|at| !board.area.contains(at)) => {
            presses
                .iter_mut()
                .filter(|press| is_click(press))
                .for_each(|press| press.controls = vec![Control::Back]);
        }
        None => presses.retain(|press| !is_click(press)),
        Some((row, _)) if row != board.chosen && (has_moved || presses.iter().any(is_click)) => {
            board.chosen = row;
        }
        Some(_) => {}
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
    board.bypass_change_detection().scrolled = board.shown().start;
}

impl Drawing for Blackboard {
    fn draw(&self, art: &Art) -> Canvas {
        let mut pen = art.pen(self.area);
        pen.panel(art.menu_panel(), self.area);
        let (room, shown) = (self.room(), self.shown());
        pen.text_centred(
            art.say(&self.heading),
            room.left.midpoint(room.right),
            self.area.top + 12,
            palette::PALE_BLUE,
        );
        let (footer, footer_lines) = &self.footer;
        let mut lines = art.font.wrap(art.say(footer), room.width());
        lines.truncate(*footer_lines as usize);
        pen.lines(&lines, room.left, room.bottom + 2, palette::SAGE);

        for (index, place) in self.places() {
            let (row, y) = (&self.rows[index], place.top + 3);
            let note = row.note.as_ref().map(|(note, colour)| {
                let columns = note.rsplit('\t').zip((0..).map(|nth| room.right - nth * COLUMN_WIDTH));
                columns.fold(room.right, |_, (text, right)| {
                    pen.text_ending(art.say(text), right, y, *colour) - 8
                })
            });
            let colour = if index == self.chosen { palette::YELLOW } else { palette::WHITE };
            let end =
                pen.text_within(art.say(&row.label), room.left + 14, note.unwrap_or(room.right), y, colour);
            if index == self.chosen {
                pen.put("icon/pointer", room.left + 4, y + 3);
                pen.canvas.fill(Rect::new(room.left + 14, y + 9, end, y + 10), colour);
            }
        }
        let more = [(shown.start > 0, room.top - 11), (shown.end < self.rows.len(), room.bottom - 9)];
        for (_, y) in more.into_iter().filter(|(is_more, _)| *is_more) {
            pen.text("...", room.left, y, palette::SAGE);
        }
        pen.canvas
    }
}
