//! What is written on the blackboards.

use bevy::prelude::*;
use skoolyard_content::schema::Colour;
use skoolyard_content::{Id, Point};
use skoolyard_scenery::{Canvas, Rect, TILE};
use skoolyard_sim::Board;

use super::scenery::{Scenery, needs_building, rebuild};
use crate::drawing::{Art, Depth, Drawing};
use crate::loading::Stage;
use crate::{FrameStep, Session};

const LINE_SPACING: i32 = 13;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Chalk::plugin).add_systems(
        Update,
        (spawn.after(rebuild).run_if(needs_building), copy_boards).chain().in_set(FrameStep::Show),
    );
}

#[derive(Component)]
#[require(Scenery)]
struct Chalk {
    room: Id,
    area: Rect,
    colour: Colour,
    board: Option<Board>,
}

fn spawn(stage: Res<Stage>, mut commands: Commands) {
    for (&room, &area) in &stage.scenery.boards {
        let colour = stage.game.blackboards.get(&room).map_or(Colour::WHITE, |board| board.chalk);
        commands.spawn((Chalk { room, area, colour, board: None }, Depth::Chalk.at(Point::default())));
    }
}

fn copy_boards(session: Res<Session>, mut boards: Query<&mut Chalk>) {
    for mut chalk in &mut boards {
        let board = session.school.board(chalk.room);
        if chalk.board.as_ref() != board {
            chalk.board = board.cloned();
        }
    }
}

impl Drawing for Chalk {
    fn draw(&self, art: &Art) -> Canvas {
        let Some(board) = &self.board else { return Canvas::default() };
        let mut bounds = self.area.grown(0, 3);
        // Wiping starts at one end, so what is left is in one piece.
        if let Some(wiped) = board.wiped {
            match (wiped.min * TILE, (wiped.max + 1) * TILE) {
                (left, right) if left <= bounds.left => bounds.left = right,
                (left, _) => bounds.right = left,
            }
        }
        let mut pen = art.pen(bounds);
        for (row, line) in (0..).zip(&board.lines) {
            pen.text(line, self.area.left, self.area.top + row * LINE_SPACING, self.colour);
        }
        pen.canvas
    }
}
