//! The notebook: an exercise book that lies open at one of its spreads.

mod quests;
mod spreads;

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_content::schema::Colour;
use skoolyard_guide::Guide;
use skoolyard_scenery::{Canvas, Rect, palette};

use self::spreads::{QUESTS, SPREADS, Writer, listed_objectives};
use super::sentence::Sentence;
use super::{Aids, Notes};
use crate::controls::{Control, KeyNames, Presses, pressed};
use crate::drawing::{Art, Depth, Drawing, OnScreen, Pen};
use crate::menus::is_in_play;
use crate::sound::Play;
use crate::{FrameStep, Menu, Session};

const COVER: Rect = Rect::new(30, 26, 610, 326);
const TAB_WIDTH: i32 = 72;
/// The room for an entry's bullet.
const INDENT: i32 = 13;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(OpenNotebook::plugin).add_systems(OnEnter(Menu::Notebook), spawn).add_systems(
        Update,
        (
            open.run_if(is_in_play.and_then(pressed(Control::Notebook))),
            (turn_pages, write).chain().run_if(in_state(Menu::Notebook)),
        )
            .in_set(FrameStep::Respond),
    );
}

#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(OnScreen, DespawnOnExit::<Menu>(Menu::Notebook))]
pub struct OpenNotebook {
    spread: usize,
    /// How many spreads it has.
    spreads: usize,
    /// Which of the listed objectives the hints are for, and which quest.
    chosen: usize,
    quest: usize,
    pub pages: [Vec<Entry>; 2],
    legend: Sentence,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub words: Sentence,
    style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Heading,
    Plain,
    Faint,
    /// An item of a list. The one that is chosen is highlighted.
    Item(Bullet, bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bullet {
    Dot,
    ToDo,
    Now,
    Done,
}

/// At a blackboard, the key is a letter like any other.
fn open(session: Res<Session>, aids: Res<Aids>, mut menu: ResMut<NextState<Menu>>) {
    if aids.notebook && !session.school.is_hero_writing() {
        menu.set(Menu::Notebook);
    }
}

fn spawn(session: Res<Session>, notes: Res<Notes>, mut commands: Commands) {
    let listed = listed_objectives(&Guide::new(&session.school, &notes));
    let chosen = listed.iter().position(|(.., bullet)| *bullet == Bullet::Now).unwrap_or(0);
    let spreads = if session.school.journals().next().is_some() { SPREADS.len() } else { QUESTS };
    commands.spawn((OpenNotebook { spreads, chosen, ..default() }, Depth::Menus.at(Point::default())));
}

fn turn_pages(
    presses: Res<Presses>,
    mut session: ResMut<Session>,
    mut notes: ResMut<Notes>,
    mut book: Single<&mut OpenNotebook>,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    for control in presses.iter().flat_map(|press| &press.controls) {
        let guide = Guide::new(&session.school, &notes);
        let listed = listed_objectives(&guide);
        let count = listed.len().max(1);
        let quests: Vec<_> = session.school.journals().map(|(id, _)| id).collect();
        match (control, book.spread) {
            (Control::Back | Control::Notebook, _) => menu.set(Menu::None),
            (Control::Left, spread) => book.spread = (spread + book.spreads - 1) % book.spreads,
            (Control::Right, spread) => book.spread = (spread + 1) % book.spreads,
            (Control::Up, 0) => book.chosen = (book.chosen + count - 1) % count,
            (Control::Down, 0) => book.chosen = (book.chosen + 1) % count,
            (Control::Confirm, 0) => match listed.get(book.chosen) {
                Some(&(objective, ..)) if guide.hints(objective).1 > 0 => notes.ask_for_hint(objective),
                _ => continue,
            },
            (Control::Up, QUESTS) => book.quest = book.quest.saturating_sub(1),
            (Control::Down, QUESTS) if book.quest + 1 < quests.len() => book.quest += 1,
            (Control::Confirm, QUESTS) if book.quest < quests.len() => {
                session.school.ask_for_hint(quests[book.quest]);
            }
            _ => continue,
        }
        commands.trigger(Play("menu"));
    }
}

fn write(session: Res<Session>, notes: Res<Notes>, keys: KeyNames, mut book: Single<&mut OpenNotebook>) {
    let (school, spread) = (&session.school, book.spread);
    let chosen = if spread == QUESTS { book.quest } else { book.chosen };
    let writer = Writer { school, notebook: &notes, guide: Guide::new(school, &notes), chosen };
    let choosing = [(Control::Up, ""), (Control::Down, "Choose     ")]
        .into_iter()
        .filter(|_| matches!(spread, 0 | QUESTS));
    let turning = [(Control::Left, ""), (Control::Right, "Turn the page     ")];
    let legend = keys.legend(turning.into_iter().chain(choosing).chain([(Control::Back, "Close")]));
    let written = OpenNotebook { pages: SPREADS[spread].1(&writer, &keys), legend, ..**book };
    book.set_if_neq(written);
}

impl Drawing for OpenNotebook {
    fn draw(&self, art: &Art) -> Canvas {
        let mut pen = art.pen(Rect { top: COVER.top - 18, ..COVER });
        for (nth, (name, _)) in SPREADS.iter().take(self.spreads).enumerate() {
            let (is_open, left) = (nth == self.spread, COVER.left + 12 + nth as i32 * (TAB_WIDTH + 2));
            let tab =
                Rect::new(left, COVER.top - if is_open { 18 } else { 15 }, left + TAB_WIDTH, COVER.top + 8);
            pen.panel(if is_open { "ui/bubble" } else { "ui/sign" }, tab);
            let colour = if is_open { palette::CRIMSON } else { palette::SILVER };
            pen.text_centred(name, left + TAB_WIDTH / 2 - 1, tab.top + 5, colour);
        }
        pen.panel("ui/sign", COVER);
        let (paper, fold) =
            (Rect { bottom: COVER.bottom - 22, ..COVER.grown(-5, -5) }, COVER.left.midpoint(COVER.right));
        for (entries, page) in
            self.pages.iter().zip([Rect { right: fold + 1, ..paper }, Rect { left: fold, ..paper }])
        {
            pen.panel("ui/bubble", page);
            pen.canvas.fill(
                Rect::new(page.left + 12, page.top + 2, page.left + 13, page.bottom - 5),
                palette::PINK,
            );
            draw_entries(&mut pen, art, entries, Rect { left: page.left + 19, ..page.grown(-10, -10) });
        }
        let left = fold - self.legend.width(art) / 2;
        self.legend.draw(&mut pen, art, left, paper.bottom + 3, palette::CREAM);
        pen.canvas
    }
}

/// As many as fit. If the chosen one would not, the list starts further on.
fn draw_entries(pen: &mut Pen, art: &Art, entries: &[Entry], area: Rect) {
    const ROWS_ABOVE_CHOICE: usize = 15;
    let chosen = entries.iter().position(|entry| matches!(entry.style, Style::Item(_, true))).unwrap_or(0);
    let mut y = area.top;
    for Entry { words, style } in &entries[chosen.saturating_sub(ROWS_ABOVE_CHOICE)..] {
        let left = area.left + if let Style::Item(..) = style { INDENT } else { 0 };
        let lines = words.wrap(art, area.right - left);
        y += if *style == Style::Heading && y > area.top { 6 } else { 0 };
        let bottom = y + lines.iter().map(Sentence::height).sum::<i32>();
        if bottom > area.bottom {
            pen.text("...", left, y - 4, palette::GREY);
            return;
        }
        if let Style::Item(bullet, is_chosen) = *style {
            if is_chosen {
                pen.canvas
                    .fill(Rect::new(area.left - 3, y - 2, area.right, bottom - 1), palette::PALE_YELLOW);
                pen.put("icon/pointer", area.left - 10, y + 3);
            }
            bullet.draw(pen, area.left, y + lines.first().map_or(0, |line| (line.height() - 11) / 2));
        }
        lines.iter().fold(y, |y, line| line.draw(pen, art, left, y, style.colour()));
        y = bottom + 2;
    }
}

impl Style {
    const fn colour(self) -> Colour {
        match self {
            Self::Heading => palette::CRIMSON,
            Self::Faint | Self::Item(Bullet::Done, _) => palette::GREY,
            Self::Plain | Self::Item(..) => palette::NAVY,
        }
    }
}

impl Bullet {
    fn draw(self, pen: &mut Pen, x: i32, y: i32) {
        let square = Rect::sized(x, y, 7, 7);
        match self {
            Self::Dot => pen.canvas.fill(square.grown(-2, -2), palette::NAVY),
            Self::Now => pen.put("icon/goal", x + 4, y + 4),
            Self::ToDo | Self::Done => {
                pen.canvas.fill(square, palette::GREY);
                pen.canvas.fill(square.grown(-1, -1), palette::WHITE);
            }
        }
        if self == Self::Done {
            for (across, down) in (1..).zip([2, 3, 4, 3, 2, 1, 0, -1]) {
                pen.canvas.fill(Rect::sized(x + across, y + down, 1, 2), palette::BOARD_GREEN);
            }
        }
    }
}
