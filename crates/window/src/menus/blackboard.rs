//! A list to choose from.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_content::schema::Colour;
use skoolyard_scenery::Rect;

use super::Menu;
use super::chalk::{Chalk, Magnifier};
use crate::FrameStep;
use crate::controls::{Control, Cursor, Legend, LetterBoard, Listen, Press, Presses, Source};
use crate::days::is_game_with_days;
use crate::drawing::{Art, Block, Click, Depth, OnScreen, Placard, SCREEN};
use crate::loading::Stage;
use crate::sound::Play;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_mouse.in_set(Listen::Type)).add_systems(
        Update,
        (move_pointer.before(FrameStep::Respond), print.after(FrameStep::Respond).before(FrameStep::Paint)),
    );
}

#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(OnScreen, Placard, Hotspots)]
pub struct Blackboard {
    /// The most room that it takes.
    pub area: Rect,
    /// With this, it is no bigger than what is on it, or than this width, and is in the middle of its area.
    pub shrinks_to: Option<i32>,
    pub heading: String,
    /// What is written over the rows.
    pub preface: String,
    pub rows: Vec<Row>,
    pub chosen: usize,
    /// The rows that have been scrolled off the top.
    pub scrolled: usize,
    /// Whether the chosen row has buttons for Left and Right.
    pub has_arrows: bool,
    /// What is shown beside the rows.
    pub aside: Block,
    /// What is written under the rows, and the most lines that it takes.
    pub footer: (String, i32),
    pub legend: Vec<Legend>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    /// What is written at its right-hand end. A tab parts it into two columns.
    pub note: Option<(String, Colour)>,
}

/// Where a blackboard has come to be on the screen, and each of its buttons, the innermost last.
#[derive(Component, Default)]
pub struct Hotspots {
    whole: Rect,
    pub buttons: Vec<(Click, Rect)>,
}

impl<T: Into<String>> From<T> for Row {
    fn from(label: T) -> Self {
        Self { label: label.into(), note: None }
    }
}

impl Blackboard {
    /// One that sizes itself, in the middle of the screen.
    pub fn headed(heading: &str, least_width: i32) -> Self {
        Self {
            area: SCREEN.grown(-4, -4),
            shrinks_to: Some(least_width),
            heading: heading.into(),
            ..default()
        }
    }

    /// Everything that it needs to be on the screen for as long as `menu` is.
    pub fn during(self, menu: Menu) -> impl Bundle {
        (self, DespawnOnExit(menu))
    }

    /// The same board with other rows, and its pointer on one of them.
    pub(super) fn with_rows(&self, rows: Vec<Row>) -> Self {
        Self { chosen: self.chosen.min(rows.len().saturating_sub(1)), rows, ..self.clone() }
    }
}

/// The pointer goes to the row under the mouse, and a click on a key presses it.
fn follow_mouse(
    (cursor, stage): (Res<Cursor>, Option<Res<Stage>>),
    letters: Query<(), With<LetterBoard>>,
    board: Single<(&mut Blackboard, &Hotspots)>,
    mut presses: ResMut<Presses>,
) {
    let (mut board, hotspots) = board.into_inner();
    let Some(at) = cursor.0.filter(|_| letters.is_empty()) else { return };
    let is_click = |press: &Press| press.source == Source::Mouse && press.controls == [Control::Confirm];
    // A mouse that lies where a menu opens has not moved to it.
    let has_moved = cursor.is_changed() && !board.is_added();
    let meant = match hotspots.buttons.iter().rfind(|(_, place)| place.contains(at)) {
        Some(&(Click::Choose(row), _)) => {
            if row != board.chosen && (has_moved || presses.iter().any(is_click)) {
                board.chosen = row;
            }
            return;
        }
        Some(&(Click::Press(control), _)) => Some(control),
        // A finger has no other button to go back with.
        None => (is_game_with_days(stage) && !hotspots.whole.contains(at)).then_some(Control::Back),
    };
    match meant {
        Some(control) => {
            presses.iter_mut().filter(|it| is_click(it)).for_each(|it| it.controls = vec![control])
        }
        None => presses.retain(|press| !is_click(press)),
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

fn print(
    art: If<Res<Art>>,
    magnifier: Magnifier,
    mut boards: Query<(&mut Blackboard, &mut Placard, &mut Hotspots, &mut Transform)>,
) {
    for (mut board, mut placard, mut hotspots, mut transform) in &mut boards {
        if !board.is_changed() && !art.is_changed() {
            continue;
        }
        let zoom = if board.shrinks_to.is_some() { magnifier.zoom() } else { 1 };
        let (block, scrolled) =
            Chalk { art: &art, zoom, least_row_height: magnifier.least_row_height() }.board(&board);
        board.bypass_change_detection().scrolled = scrolled;
        let (area, size) = (board.area, block.size(&art));
        let corner = Point::new(area.left + area.right - size.x, area.top + area.bottom - size.y);
        let whole = Rect::sized(corner.x / 2, corner.y / 2, size.x, size.y);
        let mut buttons = Vec::new();
        block.lay_out(&art, whole, &mut |block, place| {
            if let Block::Button(click, _) = block {
                buttons.push((*click, place));
            }
        });
        *hotspots = Hotspots { whole, buttons };
        *transform = Depth::Menus.at(Point::new(whole.left, whole.top));
        placard.0 = block;
    }
}
