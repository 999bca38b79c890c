//! The bar under the school: lesson, bell, score, lines, objective and pockets.

use bevy::prelude::*;
use skoolyard_content::schema::Colour;
use skoolyard_content::{Point, Pose};
use skoolyard_scenery::{Canvas, Rect, palette};
use skoolyard_sim::Item;

use super::wording::{item_look, period_of, thousands};
use crate::days::is_game_with_days;
use crate::drawing::{Art, Depth, Drawing, OnScreen, Pen, SCREEN, VIEW};
use crate::guidance::{Aids, Guidance, Objective};
use crate::{FrameStep, Screen, Session};

const BAR: Rect = Rect { top: VIEW.bottom, ..SCREEN };
/// The left edge of each well, and the right edge of the last.
const WELLS: [i32; 7] = [1, 130, 211, 274, 394, 546, 640];
/// The y of each line of text, and of an icon's middle.
const UPPER: i32 = 340;
const LOWER: i32 = 350;
const MIDDLE: i32 = 349;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(StatusBar::plugin)
        .add_systems(OnEnter(Screen::Playing), spawn.run_if(not(is_game_with_days)))
        .add_systems(Update, update.in_set(FrameStep::Show));
}

fn spawn(mut commands: Commands) {
    commands.spawn((StatusBar::default(), Depth::Bars.at(Point::default())));
}

#[derive(Component, Default, PartialEq)]
#[require(OnScreen, DespawnOnExit::<Screen>(Screen::Playing))]
struct StatusBar {
    period: (String, String),
    /// The seconds until the bell, and in a whole period.
    bell: (i64, i64),
    score: i64,
    /// The hero's lines, and the most that he may have.
    lines: (i64, i64),
    objective: Objective,
    icons: Vec<&'static str>,
    mice: u32,
}

fn update(session: Res<Session>, guidance: Res<Guidance>, aids: Res<Aids>, mut bar: Single<&mut StatusBar>) {
    let school = &session.school;
    let (game, pockets) = (school.game(), school.pockets());
    let seconds = |ticks: i32| i64::from(ticks / game.settings.ticks_per_second);
    let catapult = game.has_pose(game.hero_id(), Pose::Catapult0).then_some("icon/catapult");
    let items = pockets.items().chain((pockets.mice > 0).then_some(Item::Mouse));
    // The first period is yet to begin.
    let remaining = school.clock().lesson.map_or(game.settings.lesson_length, |_| school.clock().remaining);
    bar.set_if_neq(StatusBar {
        period: period_of(school),
        bell: (seconds(remaining), seconds(game.settings.lesson_length)),
        score: school.score().points,
        lines: (school.score().lines, game.settings.max_lines.into()),
        objective: Objective::of(&guidance, &aids),
        icons: catapult.into_iter().chain(items.map(|item| item_look(item).1)).collect(),
        mice: pockets.mice,
    });
}

impl Drawing for StatusBar {
    fn draw(&self, art: &Art) -> Canvas {
        let mut pen = art.pen(BAR);
        pen.strip("ui/bar", BAR.columns(), BAR.top);
        let [period, bell, score, lines, objective, pockets] = std::array::from_fn(|well| {
            let well = Rect::new(WELLS[well], BAR.top + 1, WELLS[well + 1] - 1, BAR.bottom);
            pen.panel("ui/well", well);
            well.grown(-5, 0)
        });
        pen.text_within(&self.period.0, period.left, period.right + 2, UPPER, palette::YELLOW);
        pen.text_within(&self.period.1, period.left, period.right + 2, LOWER, palette::WHITE);

        let bell = label(&mut pen, bell, "icon/bell", "Bell");
        let time = format!("{}:{:02}", self.bell.0 / 60, self.bell.0 % 60);
        pen.text_ending(&time, bell.right, UPPER, palette::WHITE);
        meter(&mut pen, bell, self.bell, [palette::PALE_BLUE, palette::SKY, palette::BLUE]);

        let score = label(&mut pen, score, "icon/star", "Score");
        pen.text_within(&thousands(self.score), score.left, score.right + 3, LOWER, palette::WHITE);

        let tally = format!("{}/{}", thousands(self.lines.0), thousands(self.lines.1));
        let tally = if tally.len() > 13 { thousands(self.lines.0) } else { tally };
        let lines = label(&mut pen, lines, "icon/lines", "Lines");
        pen.text_ending(&tally, lines.right, UPPER, palette::WHITE);
        meter(&mut pen, lines, self.lines, [palette::PINK, palette::RED, palette::CRIMSON]);

        let objective = label(&mut pen, objective, "icon/goal", "");
        self.objective.draw(&mut pen, objective.grown(2, 0), [UPPER, LOWER]);
        self.draw_pockets(&mut pen, pockets);
        pen.canvas
    }
}

impl StatusBar {
    fn draw_pockets(&self, pen: &mut Pen, area: Rect) {
        let step = ((area.width() - 14) / (self.icons.len() as i32 - 1).max(1)).min(17);
        for (x, icon) in (area.left + 6..).step_by(step as usize).zip(&self.icons) {
            pen.put(icon, x, MIDDLE);
            if *icon == item_look(Item::Mouse).1 {
                pen.text_ending(&self.mice.to_string(), x + 10, UPPER - 1, palette::YELLOW);
            }
        }
    }
}

/// Gives the part of the well that is beside the icon.
fn label(pen: &mut Pen, well: Rect, icon: &str, name: &str) -> Rect {
    pen.put(icon, well.left + 6, MIDDLE);
    pen.text(name, well.left + 16, UPPER, palette::SAGE);
    Rect { left: well.left + 16, ..well }
}

fn meter(pen: &mut Pen, area: Rect, (part, whole): (i64, i64), ramp: [Colour; 3]) {
    let groove = Rect::new(area.left, LOWER + 2, area.right, LOWER + 5);
    pen.canvas.fill(groove.grown(1, 1), palette::INK);
    pen.canvas.fill(groove, palette::SLATE);
    let filled = i64::from(groove.width()) * part.clamp(0, whole) / whole.max(1);
    for (y, colour) in groove.rows().zip(ramp) {
        pen.canvas.fill(Rect::sized(groove.left, y, filled as i32, 1), colour);
    }
}
