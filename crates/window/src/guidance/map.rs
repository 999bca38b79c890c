//! A small plan of the school, with the hero and his way on it.

use bevy::prelude::*;
use skoolyard_content::schema::Colour;
use skoolyard_content::{Barrier, BarrierKind, Game, Point};
use skoolyard_scenery::{Canvas, Rect, palette};

use super::{Aids, Guidance, Pool, show};
use crate::days::is_game_with_days;
use crate::drawing::{Art, Depth, Drawing, OnScreen};
use crate::{FrameStep, Menu, Session};

/// From the highest floor to the lowest, in a school of up to three storeys. Its panel clears the rooms' names.
const PLAN: Rect = Rect::new(6, 7, 119, 19);
const TALLEST_PLAN: i32 = 60;
/// The height of a wall.
const STOREY: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Map::plugin).add_systems(
        Update,
        chart
            .in_set(FrameStep::Show)
            .run_if(resource_changed::<Guidance>.or_eager(state_changed::<Menu>))
            .run_if(not(is_game_with_days)),
    );
}

/// Everything in pixels of the panel.
#[derive(Component, PartialEq)]
#[require(OnScreen)]
struct Map {
    panel: Rect,
    lesson: Option<Rect>,
    building: Vec<[Point; 2]>,
    way: Vec<Point>,
    hero: Point,
}

fn chart(
    session: Res<Session>,
    guidance: Res<Guidance>,
    aids: Res<Aids>,
    menu: Res<State<Menu>>,
    mut maps: Pool<Map>,
    mut commands: Commands,
) {
    let (school, game) = (&session.school, session.school.game());
    let map = (aids.map && *menu == Menu::None).then(|| {
        let plan = plan_of(game);
        let place = |x, y| place(game, plan, Point::new(x, y));
        let floors = game.floors.values().map(|floor| [floor.x.min, floor.x.max].map(|x| place(x, floor.y)));
        let stairs = game.staircases.values().map(|it| [it.bottom, it.top].map(|end| place(end.x, end.y)));
        let solid = |it: &&Barrier| it.kind == BarrierKind::Wall || school.is_shut(it.id) == Some(true);
        let walls = game.layout.barriers().iter().filter(solid).map(|wall| {
            let foot = place(wall.x - 1, wall.rows.max + 1 - game.settings.sprite_size.y);
            [foot, foot.up(STOREY)]
        });
        let room = school.clock().lesson_in(game).and_then(|lesson| game.rooms.get(&lesson.room?));
        let corners = guidance.goal.iter().flat_map(|goal| &goal.way).flat_map(|way| &way.corners);
        let hero = school.hero().body.at;
        Map {
            panel: Rect::new(0, 0, plan.right + 7, plan.bottom + 4),
            lesson: room.map(|room| {
                let [left, right] = [room.x.min, room.x.max].map(|x| place(x, room.y));
                Rect::new(left.x, left.y - STOREY, right.x + 1, left.y)
            }),
            building: floors.chain(stairs).chain(walls).collect(),
            way: corners.map(|at| place(at.x, at.y)).collect(),
            hero: place(hero.x, hero.y),
        }
    });
    show(map.map(|map| (map, Depth::Prompts.at(Point::new(2, 1)))), &mut maps, &mut commands);
}

/// A taller school has a taller plan, so that its floors can be told apart.
fn plan_of(game: &Game) -> Rect {
    let rows = game.layout.levels.max - game.layout.levels.min;
    Rect { bottom: PLAN.top + (rows * 3 / 4).clamp(PLAN.height(), TALLEST_PLAN), ..PLAN }
}

fn place(game: &Game, plan: Rect, at: Point) -> Point {
    let (width, levels) = (game.layout.width, game.layout.levels);
    let above_ground = levels.max - at.y.clamp(levels.min, levels.max);
    Point::new(
        plan.left + at.x.clamp(0, width) * plan.width() / width,
        plan.bottom - above_ground * plan.height() / (levels.max - levels.min).max(1),
    )
}

impl Drawing for Map {
    fn draw(&self, art: &Art) -> Canvas {
        let mut pen = art.pen(self.panel);
        pen.panel("ui/sign", self.panel);
        let canvas = &mut pen.canvas;
        self.lesson.into_iter().for_each(|room| canvas.fill(room, palette::BLUE));
        self.building.iter().for_each(|[from, to]| line(canvas, *from, *to, 1, palette::GREY));
        self.way.windows(2).for_each(|leg| line(canvas, leg[0], leg[1], 2, palette::YELLOW));
        if let Some(end) = self.way.last() {
            canvas.fill(Rect::sized(end.x, end.y - 6, 1, 7), palette::WHITE);
            canvas.fill(Rect::sized(end.x + 1, end.y - 6, 3, 3), palette::GREEN);
        }
        let Point { x, y } = self.hero;
        canvas.fill(Rect::sized(x - 2, y - 6, 5, 7), palette::INK);
        canvas.fill(Rect::sized(x - 1, y - 5, 3, 2), palette::WHITE);
        canvas.fill(Rect::sized(x - 1, y - 3, 3, 3), palette::RED);
        pen.canvas
    }
}

fn line(canvas: &mut Canvas, from: Point, to: Point, thickness: i32, colour: Colour) {
    let span = to - from;
    let steps = span.x.abs().max(span.y.abs()).max(1);
    for step in 0..=steps {
        let at = from + Point::new(span.x * step / steps, span.y * step / steps);
        canvas.fill(Rect::sized(at.x, at.y + 1 - thickness, 1, thickness), colour);
    }
}
