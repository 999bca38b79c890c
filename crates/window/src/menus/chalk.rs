//! Lays a menu out in rows and columns, whatever the length and the size of its words.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_content::schema::Colour;
use skoolyard_scenery::{Font, palette};

use super::{Blackboard, Row};
use crate::controls::{Control, Legend, Pointing};
use crate::drawing::{Art, Block, Click, Lettering, SCREEN};
use crate::loading::Stage;
use crate::settings::Settings;

pub(super) const MARGIN: Point = Point::new(14, 9);
/// Between the parts of a board.
const GAP: i32 = 5;
const POINTER_WIDTH: i32 = 14;
/// The least width of the last of two notes.
const COLUMN_WIDTH: i32 = 52;
const FINGER_WIDTH: i32 = 22;
const TALLEST_PREFACE: i32 = 270;

#[derive(SystemParam)]
pub(super) struct Magnifier<'w> {
    settings: Res<'w, Settings>,
    stage: Option<Res<'w, Stage>>,
    pointing: Res<'w, Pointing>,
}

impl Magnifier<'_> {
    /// Only a game with days has the setting.
    pub fn zoom(&self) -> i32 {
        let has_days = self.stage.as_ref().is_some_and(|stage| !stage.game.days.is_empty());
        1 + i32::from(has_days && self.settings.large_text)
    }

    pub fn least_row_height(&self) -> i32 {
        if *self.pointing == Pointing::Finger { FINGER_WIDTH } else { 0 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Chalk<'a> {
    pub art: &'a Art,
    pub zoom: i32,
    pub least_row_height: i32,
}

impl Chalk<'_> {
    /// A phrase on one line, cut short if it is wider than `width`.
    pub fn line(self, phrase: &str, colour: Colour, width: i32) -> Block {
        let words = self.art.fit(self.art.say(phrase), width / self.zoom);
        Lettering { zoom: self.zoom, ..Lettering::new(words, colour) }.into()
    }

    /// Some paragraphs. Large letters give way to small ones before any words are left out.
    fn passage(self, phrase: &str, colour: Colour, room: Point) -> Block {
        let lines = |zoom| self.art.font.wrap(self.art.say(phrase), room.x / zoom);
        let most_lines = |zoom| (room.y / zoom / Font::LINE_HEIGHT) as usize;
        let zoom = if lines(self.zoom).len() <= most_lines(self.zoom) { self.zoom } else { 1 };
        let kept = Vec::from_iter(lines(zoom).into_iter().take(most_lines(zoom)));
        Lettering { zoom, ..Lettering::new(kept.join("\n"), colour) }.into()
    }

    pub fn key(self, name: &str) -> Block {
        let name = Lettering { zoom: self.zoom, ..Lettering::new(name, palette::INK) };
        Block::from(name).centred().padded(4, 0).at_least(13, 14).on("ui/key")
    }

    fn legend_entry(self, Legend { keys, does }: &Legend) -> Block {
        let caps = keys.iter().map(|(control, name)| self.key(name).button(Click::Press(*control)));
        let entry = Block::row(4, [Block::row(1, caps), self.line(does, palette::SAGE, SCREEN.width())]);
        keys.last().into_iter().fold(entry, |entry, (control, _)| entry.button(Click::Press(*control)))
    }

    /// On one line if it fits, in small letters if need be.
    fn legend(self, legend: &[Legend], width: i32) -> Block {
        let small = Self { zoom: 1, ..self };
        let entries = |chalk: Self| legend.iter().map(move |it| chalk.legend_entry(it));
        let mut lines = [self, small].into_iter().map(|chalk| Block::row(12, entries(chalk)));
        lines.find(|line| line.size(self.art).x <= width).unwrap_or_else(|| Block::column(1, entries(small)))
    }

    /// One of a board's rows, no wider than `width`.
    fn row(self, board: &Blackboard, index: usize, width: i32) -> Block {
        let (Row { label, note }, is_chosen) = (&board.rows[index], index == board.chosen);
        let notes = note.iter().flat_map(|(note, colour)| {
            note.split('\t').enumerate().map(|(nth, text)| {
                let text = Block::row(0, [Block::Spring, self.line(text, *colour, width / 2)]);
                text.at_least(if nth > 0 { COLUMN_WIDTH * self.zoom } else { 0 }, 0)
            })
        });
        let arrows = [(Control::Left, "←"), (Control::Right, "→")].map(|(control, arrow)| {
            let key = self.key(arrow).button(Click::Press(control));
            if is_chosen { key } else { Block::gap(key.size(self.art).x, 0) }
        });
        let notes = Block::row(8, notes.chain(board.has_arrows.then(|| Block::row(1, arrows))));
        let room = width - POINTER_WIDTH - notes.size(self.art).x - 8 * i32::from(note.is_some());
        let label = self.line(label, if is_chosen { palette::YELLOW } else { palette::WHITE }, room);
        let rule = Block::gap(0, self.zoom);
        let label = Block::column(0, [label, if is_chosen { rule.filled(palette::YELLOW) } else { rule }]);
        let pointer =
            Block::row(0, is_chosen.then(|| Block::piece("icon/pointer"))).at_least(POINTER_WIDTH, 0);
        let space = Block::gap(8 * i32::from(note.is_some()), self.row_height());
        Block::row(0, [pointer, label, space, Block::Spring, notes]).button(Click::Choose(index))
    }

    fn row_height(self) -> i32 {
        self.least_row_height.max((Font::LINE_HEIGHT + 1) * self.zoom + 2)
    }

    /// As many rows as there is room for, with the chosen one among them, and the index of the first.
    fn list(self, board: &Blackboard, room: Point) -> (Block, usize) {
        let more = |control, arrow, is_more: bool| {
            let arrow = Block::row(0, is_more.then(|| Block::text(arrow, palette::PALE_BLUE)));
            let line = arrow.centred().at_least(0, Font::LINE_HEIGHT);
            if is_more { line.button(Click::Press(control)) } else { line }
        };
        let count = board.rows.len();
        let do_all_fit = count as i32 * self.row_height() <= room.y;
        let fitting = match do_all_fit {
            true => count,
            false => ((room.y - 2 * Font::LINE_HEIGHT) / self.row_height()).max(1) as usize,
        };
        let first = board.scrolled.min(board.chosen).max((board.chosen + 1).saturating_sub(fitting));
        let first = first.min(count.saturating_sub(fitting));
        let rows =
            Block::column(0, (first..count.min(first + fitting)).map(|it| self.row(board, it, room.x)));
        match do_all_fit {
            true => (rows, first),
            false => {
                let (above, below) = (
                    more(Control::Up, "↑ ↑ ↑", first > 0),
                    more(Control::Down, "↓ ↓ ↓", first + fitting < count),
                );
                (Block::column(0, [above, rows, below]), first)
            }
        }
    }

    /// The whole of a board, and the index of the first row that is in sight.
    pub fn board(self, board: &Blackboard) -> (Block, usize) {
        let size = |block: &Block| block.size(self.art);
        let most = Point::new(board.area.width(), board.area.height());
        let least = board.shrinks_to.map_or(most, |width| Point::new((width * self.zoom).min(most.x), 0));
        let (room, text_width) = (most - MARGIN - MARGIN, least.x - 2 * MARGIN.x);

        let (footer, footer_lines) = &board.footer;
        let footer_room = Point::new(text_width, footer_lines * Font::LINE_HEIGHT);
        let over = [
            (!board.heading.is_empty())
                .then(|| self.line(&board.heading, palette::PALE_BLUE, room.x).centred()),
            (!board.preface.is_empty()).then(|| {
                self.passage(&board.preface, palette::SAGE, Point::new(text_width, TALLEST_PREFACE))
            }),
        ];
        let under = [
            (*footer_lines > 0).then(|| {
                Block::column(0, [self.passage(footer, palette::SAGE, footer_room)])
                    .at_least(0, footer_room.y)
            }),
            (!board.legend.is_empty()).then(|| self.legend(&board.legend, room.x)),
        ];
        let taken = over.iter().chain(&under).flatten().map(|part| size(part).y + GAP).sum();
        let aside = Some(size(&board.aside).x).filter(|width| *width > 0).map_or(0, |width| width + MARGIN.x);
        let (list, first) = self.list(board, room - Point::new(aside, taken));

        let height = size(&list).y.max(size(&board.aside).y);
        let list = Block::column(0, [list]).at_least(text_width - aside, height);
        let middle = match aside {
            0 => list,
            _ => Block::row(MARGIN.x, [list, board.aside.clone()]),
        };
        let over = Block::column(GAP, over.into_iter().flatten().chain([middle]));
        let under = under.into_iter().flatten().flat_map(|part| [Block::gap(0, GAP), part]);
        let all = Block::column(0, [over, Block::Spring].into_iter().chain(under));
        (all.padded(MARGIN.x, MARGIN.y).at_least(least.x, least.y).on(self.art.menu_panel()), first)
    }
}
