//! A keyboard on the screen, which turns the presses of a pad or a mouse into those of keys.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::{Canvas, Rect, palette};

use super::{Control, Cursor, Device, Listen, Press, Presses, Source};
use crate::drawing::{Art, Depth, Drawing, Lens, OnScreen, VIEW};
use crate::interface::is_hero_high_up;
use crate::sound::Play;
use crate::{FrameStep, Menu, Screen, Session};

/// The name and the letters of each.
const ALPHABETS: [(&str, &str); 4] = [
    ("ABC", "abcdefghijklmnopqrstuvwxyz1234567890.'-"),
    ("ÄĆŁ", "àáâäãåąæçćčèéêëęěìíîïłñńòóôöøřśšßùúüźżž"),
    ("ΑΒΓ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ.'-"),
    ("АБВ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґў-"),
];
const COLUMNS: usize = 13;
const CELL: Point = Point::new(20, 17);
const MARGIN: i32 = 10;
const SIZE: Rect = Rect::sized(0, 0, COLUMNS as i32 * CELL.x + 2 * MARGIN, 4 * CELL.y + 2 * MARGIN);
const LOW: Point = Point::new((VIEW.right - SIZE.right) / 2, VIEW.bottom - SIZE.bottom);
const HIGH: Point = Point::new(LOW.x, 24);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(LetterBoard::plugin)
        .add_systems(PreUpdate, (pick_letters, keep_letters_as_text).chain().in_set(Listen::Type))
        .add_systems(Update, offer_at_blackboards.in_set(FrameStep::Show));
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(OnScreen)]
pub struct LetterBoard {
    corner: Point,
    /// A name has small letters after the first, and can be rubbed out. Chalk is final.
    is_for_name: bool,
    alphabet: usize,
    capitals: bool,
    row: usize,
    column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Letter(char),
    Capitals,
    Alphabet,
    RubOut,
    Done,
}

impl LetterBoard {
    pub fn for_name() -> impl Bundle {
        Self::bundle(LOW, true)
    }

    fn bundle(corner: Point, is_for_name: bool) -> impl Bundle {
        let board = Self { corner, is_for_name, alphabet: 0, capitals: true, row: 0, column: 0 };
        (board, Depth::Menus.raised(Point::default(), 1.0))
    }

    /// What is in each cell, row by row. A wide tile is in several.
    pub fn cells(&self) -> Vec<Vec<Tile>> {
        let capital =
            |small: char| Some(small.to_uppercase()).filter(|it| self.capitals && it.len() == 1)?.next();
        let letters = ALPHABETS[self.alphabet].1.chars().map(|it| Tile::Letter(capital(it).unwrap_or(it)));
        let space = Tile::Letter(' ');
        let rub_out = if self.is_for_name { Tile::RubOut } else { space };
        let widths = [(Tile::Capitals, 2), (Tile::Alphabet, 2), (space, 3), (rub_out, 3), (Tile::Done, 3)];
        let others = widths.into_iter().flat_map(|(tile, width)| std::iter::repeat_n(tile, width));
        Vec::from_iter(letters.chain(others)).chunks(COLUMNS).map(<[Tile]>::to_vec).collect()
    }

    /// The row and the column of the pointer.
    pub const fn chosen(&self) -> (usize, usize) {
        (self.row, self.column)
    }

    fn area_of(&self, row: usize, column: usize) -> Rect {
        let (x, y) = (MARGIN + column as i32 * CELL.x, MARGIN + row as i32 * CELL.y);
        Rect::sized(x, y, CELL.x, CELL.y).moved(self.corner.x, self.corner.y)
    }

    fn cell_at(&self, at: Point) -> Option<(usize, usize)> {
        let mut cells = (0..self.cells().len()).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)));
        cells.find(|&(row, column)| self.area_of(row, column).contains(at))
    }

    /// Gives the key that the control comes to, if it does more than change the board.
    fn answer(&mut self, control: Control) -> Option<Press> {
        let cells = self.cells();
        let (row, tile) = (&cells[self.row], cells[self.row][self.column]);
        let mut others =
            (1..COLUMNS).map(|step| (self.column + step) % COLUMNS).filter(|it| row[*it] != tile);
        let key = |code, controls, letter| Some(Press { controls, letter, source: Source::Key(code) });
        match (control, tile) {
            (Control::Left, _) => self.column = others.next_back()?,
            (Control::Right, _) => self.column = others.next()?,
            (Control::Up, _) => self.row = (self.row + cells.len() - 1) % cells.len(),
            (Control::Down, _) => self.row = (self.row + 1) % cells.len(),
            (Control::Back, _) if self.is_for_name => return key(KeyCode::Escape, vec![], None),
            (Control::Back, _) | (Control::Confirm, Tile::Done) => {
                return key(KeyCode::Enter, vec![Control::Enter], None);
            }
            (Control::Confirm, Tile::RubOut) => return key(KeyCode::Backspace, vec![], None),
            (Control::Confirm, Tile::Capitals) => self.capitals ^= true,
            (Control::Confirm, Tile::Alphabet) => self.alphabet = (self.alphabet + 1) % ALPHABETS.len(),
            (Control::Confirm, Tile::Letter(letter)) => {
                if self.is_for_name {
                    self.capitals = letter == ' ';
                }
                return Some(Press { controls: vec![], letter: Some(letter), source: Source::Stick });
            }
            _ => {}
        }
        None
    }
}

fn pick_letters(
    cursor: Res<Cursor>,
    mut board: Single<&mut LetterBoard>,
    mut presses: ResMut<Presses>,
    mut commands: Commands,
) {
    let under_mouse = cursor.0.and_then(|at| board.cell_at(at));
    if let Some(cell) = under_mouse.filter(|cell| cursor.is_changed() && *cell != board.chosen()) {
        (board.row, board.column) = cell;
    }
    for press in std::mem::take(&mut **presses) {
        let is_a_miss = press.source == Source::Mouse && under_mouse.is_none();
        let is_ours = |it: &&Control| {
            use Control::{Back, Confirm, Down, Left, Right, Up};
            matches!(it, Left | Right | Up | Down | Back) || **it == Confirm && !is_a_miss
        };
        match press.controls.iter().find(is_ours).filter(|_| !matches!(press.source, Source::Key(_))) {
            Some(control) => {
                presses.extend(board.answer(*control));
                commands.trigger(Play("menu"));
            }
            None => presses.push(press),
        }
    }
}

/// At a blackboard, a letter opens no menu, whatever it is bound to.
fn keep_letters_as_text(session: If<Res<Session>>, menu: Res<State<Menu>>, mut presses: ResMut<Presses>) {
    if *menu == Menu::None && session.school.is_hero_writing() {
        for press in presses.iter_mut().filter(|press| press.letter.is_some()) {
            press.controls.retain(|control| control.action().is_some());
        }
    }
}

fn offer_at_blackboards(
    session: Res<Session>,
    device: Res<Device>,
    menu: Res<State<Menu>>,
    lens: Single<&Lens>,
    boards: Query<(Entity, &LetterBoard)>,
    mut commands: Commands,
) {
    let is_wanted = session.school.is_hero_writing() && *device != Device::Keyboard && *menu == Menu::None;
    match boards.iter().find(|(_, board)| !board.is_for_name) {
        Some((board, _)) if !is_wanted => commands.entity(board).despawn(),
        None if is_wanted => {
            // It keeps clear of what he writes, and of the prompt.
            let is_high = is_hero_high_up(&session.school, lens.view());
            let corner = if is_high { LOW.up(26) } else { HIGH };
            commands.spawn((LetterBoard::bundle(corner, false), DespawnOnExit(Screen::Playing)));
        }
        _ => {}
    }
}

impl Drawing for LetterBoard {
    fn draw(&self, art: &Art) -> Canvas {
        let area = SIZE.moved(self.corner.x, self.corner.y);
        let mut pen = art.pen(area);
        pen.panel("blackboard", area);
        for (row, cells) in self.cells().iter().enumerate() {
            let mut column = 0;
            for run in cells.chunk_by(PartialEq::eq) {
                let columns = column..column + run.len();
                let area = self.area_of(row, column).union(self.area_of(row, columns.end - 1)).grown(-1, -1);
                let label = match run[0] {
                    Tile::Letter(' ') => "Space".into(),
                    Tile::Letter(letter) => letter.to_string(),
                    Tile::Capitals => if self.capitals { "Small" } else { "Capital" }.into(),
                    Tile::Alphabet => ALPHABETS[(self.alphabet + 1) % ALPHABETS.len()].0.into(),
                    Tile::RubOut => "Rub out".into(),
                    Tile::Done => "Done".into(),
                };
                let is_chosen = row == self.row && columns.contains(&self.column);
                let (paper, alpha, ink) = match is_chosen {
                    true => (palette::YELLOW, u8::MAX, palette::INK),
                    false => (palette::INK, 90, palette::WHITE),
                };
                pen.canvas.wash(area, paper, alpha);
                pen.text_centred(art.say(&label), area.left.midpoint(area.right), area.top + 4, ink);
                column = columns.end;
            }
        }
        pen.canvas
    }
}
