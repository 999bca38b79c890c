//! The game's widgets, along the top of the screen.

use std::f32::consts::TAU;

use bevy::prelude::*;
use skoolyard_content::schema::Readout;
use skoolyard_content::{Facing, Id, Interval, Point};
use skoolyard_scenery::{Canvas, Rect};
use skoolyard_sim::School;

use super::clearing::Placing;
use super::overlay::Overlay;
use super::scene::Scene;
use super::{Days, Writer};
use crate::drawing::{Block, Depth, Placard, Pool, SCREEN};
use crate::guidance::Aids;
use crate::{FrameStep, Session};

const MARGIN: i32 = 4;
const JOB_WIDTH: i32 = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_widgets.in_set(FrameStep::Show).in_set(Days).before(Placing::Survey));
}

#[derive(Component, Default)]
#[require(Overlay)]
struct Hud;

fn show_widgets(
    session: Res<Session>,
    (scene, aids): (Res<Scene>, Res<Aids>),
    writer: Writer,
    mut pool: Pool<Hud, Placard>,
) {
    let school = &session.school;
    let dashboard = Dashboard { school, scene: &scene, shows_job: aids.objective, writer: &writer };
    let mut room = SCREEN.grown(-MARGIN, -MARGIN);
    let mut widgets =
        Vec::from_iter(writer.game().hud.values().filter(|it| !scene.is_won && school.holds(&it.when)));
    // Those at the right are of a fixed size, so they keep their places if the objective is long.
    widgets.sort_by_key(|widget| widget.side == Facing::Left);
    pool.show(widgets.into_iter().map(|widget| {
        let block = dashboard.show(&widget.shows, room.width());
        let width = block.size(&writer.art).x;
        let left = if widget.side == Facing::Left { room.left } else { room.right - width };
        match widget.side {
            Facing::Left => room.left += width + 2,
            Facing::Right => room.right -= width + MARGIN,
        }
        (Placard(block), Depth::Bars.at(Point::new(left, room.top)))
    }));
}

struct Dashboard<'a, 'w> {
    school: &'a School,
    scene: &'a Scene,
    shows_job: bool,
    writer: &'a Writer<'w>,
}

impl Dashboard<'_, '_> {
    /// How many of `steps` a variable has climbed through its range, to the nearest.
    fn level(&self, variable: Id, Interval { min, max }: Interval, steps: usize) -> usize {
        let share = (self.school.variable(variable).clamp(min, max) - min) as f32 / (max - min).max(1) as f32;
        (share * steps as f32).round() as usize
    }

    fn pick<T: Copy>(&self, variable: Id, range: Interval, choices: &[T]) -> Option<T> {
        choices.get(self.level(variable, range, choices.len().saturating_sub(1))).copied()
    }

    fn show(&self, readout: &Readout, room: i32) -> Block {
        let (scene, theme) = (self.scene, self.writer.theme());
        let all = |parts: &[Readout]| Vec::from_iter(parts.iter().map(|part| self.show(part, room)));
        match readout {
            Readout::Day => Block::text(&scene.day, theme.highlight),
            Readout::Time => Block::text(self.writer.time(scene.minute), theme.muted).at_least(23, 0),
            Readout::Job => scene.job.as_ref().filter(|_| self.shows_job).map_or(Block::Nothing, |job| {
                let text = self.writer.prose(&job.text, theme.bright, JOB_WIDTH).no_wider_than(room - 110);
                Block::row(5, [Block::gap(1, 11).filled(theme.faint), text])
            }),
            Readout::Pockets => Block::row(
                2,
                scene.pockets.iter().map(|item| {
                    Block::Pile(vec![Block::piece("ui/pocket"), item.map_or(Block::Nothing, Block::piece)])
                }),
            ),
            Readout::SunAndMoon(radius) => self.sun_and_moon(*radius),
            Readout::Text(text) => Block::text(text.as_str(), theme.bright),
            Readout::Piece(piece) => Block::piece(piece),
            Readout::Number(variable) => {
                Block::text(self.school.variable(*variable).to_string(), theme.bright)
            }
            Readout::Gauge(variable, range, pieces) => {
                self.pick(*variable, *range, pieces).map_or(Block::Nothing, Block::piece)
            }
            Readout::Words(variable, range, words) => {
                let words = self.pick(*variable, *range, words);
                words.map_or(Block::Nothing, |words| Block::text(words.as_str(), theme.bright))
            }
            Readout::Pips(variable, range, count, on, off) => {
                let (count, lit) = (*count as usize, self.level(*variable, *range, *count as usize));
                Block::row(2, (0..count).map(|nth| Block::piece(if nth < lit { on } else { off })))
            }
            Readout::Row(parts) => Block::row(4, all(parts)),
            Readout::Column(parts) => Block::column(0, all(parts)),
            Readout::Pile(parts) => Block::Pile(all(parts)),
            Readout::Plate(parts) => Block::row(4, all(parts)).padded(6, 3).on("ui/plate"),
        }
    }

    fn sun_and_moon(&self, radius: i32) -> Block {
        let minute = self.scene.minute % (24 * 60);
        let piece = if (6 * 60..19 * 60).contains(&minute) { "ui/dial-sun" } else { "ui/dial-moon" };
        let at = (Vec2::from_angle(minute as f32 / (24.0 * 60.0) * TAU).perp() * radius as f32).round();
        let mut dial = Canvas::covering(Rect::default().grown(radius + 4, radius + 4));
        dial.stamp(self.writer.art.kit.get(piece), at.x as i32, at.y as i32);
        Block::Picture(dial)
    }
}
