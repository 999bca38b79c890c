//! The report card, at the end of a year or a game.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_guide::{Outcome, ReportCard};
use skoolyard_scenery::{Canvas, Font, Rect, palette};

use super::sentence::Sentence;
use crate::controls::{Control, KeyNames};
use crate::drawing::{Art, Depth, Drawing, OnScreen, VIEW};
use crate::interface::{Notices, thousands};
use crate::menus::{close_when_read, is_in_play, open};
use crate::{FrameStep, Menu};

const CARD: Rect = Rect::sized(-180, -132, 360, 264);
const ROW_HEIGHT: i32 = 14;
const MOST_RULES: usize = 4;

pub(super) fn plugin(app: &mut App) {
    let is_due = |due: Res<ReportDue>, notices: Res<Notices>| due.0.is_some() && !notices.hold_up_play();
    app.init_resource::<ReportDue>()
        .add_plugins(Report::plugin)
        .add_systems(Update, close_when_read(Menu::Report))
        .add_systems(OnEnter(Menu::Report), hand_over)
        .add_systems(
            Update,
            open(Menu::Report).in_set(FrameStep::Respond).run_if(is_in_play.and_then(is_due)),
        );
}

/// A report that the player has still to be shown.
#[derive(Resource, Default)]
pub struct ReportDue(pub Option<ReportCard>);

#[derive(Component)]
#[require(OnScreen, DespawnOnExit::<Menu>(Menu::Report))]
pub struct Report {
    pub card: ReportCard,
    legend: Sentence,
}

fn hand_over(mut due: ResMut<ReportDue>, keys: KeyNames, mut commands: Commands) {
    let Some(card) = due.0.take() else { return };
    let report = Report { card, legend: keys.legend([(Control::Confirm, "Put it away")]) };
    commands.spawn((report, Depth::Menus.at(Point::new(VIEW.right / 2, VIEW.bottom / 2))));
}

impl Drawing for Report {
    fn draw(&self, art: &Art) -> Canvas {
        let (card, mut pen) = (&self.card, art.pen(CARD));
        pen.panel("ui/bubble", CARD);
        let page = CARD.grown(-20, -14);
        let rule =
            |canvas: &mut Canvas, y| canvas.fill(Rect::new(page.left, y, page.right, y + 1), palette::SILVER);

        pen.put("icon/hero", page.left + 11, page.top + 11);
        pen.text("SCHOOL REPORT", page.left + 30, page.top + 2, palette::CRIMSON);
        pen.text_within(card.pupil.as_str(), page.left + 30, page.right - 110, page.top + 14, palette::NAVY);
        let verdict = if card.outcome == Outcome::UpAYear { "GOES UP A YEAR" } else { "NEED NOT RETURN" };
        pen.text_ending(verdict, page.right, page.top + 2, palette::CRIMSON);
        let summary =
            format!("{} points in {}:{:02}", thousands(card.score), card.seconds / 60, card.seconds % 60);
        pen.text_ending(&summary, page.right, page.top + 14, palette::NAVY);
        rule(&mut pen.canvas, page.top + 28);

        let mut y = page.top + 36;
        for mark in &card.marks {
            pen.text(mark.subject, page.left, y, palette::NAVY);
            pen.text(&mark.result, page.left + 100, y, palette::SLATE);
            pen.canvas.fill(Rect::sized(page.right - 13, y - 2, 13, 11), palette::CRIMSON);
            pen.text_centred(&format!("{:?}", mark.grade), page.right - 7, y, palette::WHITE);
            y += ROW_HEIGHT;
        }
        rule(&mut pen.canvas, y);

        y += 8;
        pen.text(
            if card.lines.is_empty() { "No rules broken" } else { "Rules broken" },
            page.left,
            y,
            palette::CRIMSON,
        );
        for ((broken, lines), y) in card.lines.iter().take(MOST_RULES).zip((y + 13..).step_by(12)) {
            let end = pen.text_ending(&thousands(*lines), page.right, y, palette::SLATE);
            pen.text_within(broken.as_str(), page.left, end - 8, y, palette::NAVY);
        }
        y += 16 + 12 * MOST_RULES as i32;
        rule(&mut pen.canvas, y);

        let remark = format!("\"{}\"", card.remark);
        y = pen.lines(&art.font.wrap(&remark, page.width()), page.left, y + 10, palette::DEEP_BLUE);
        if let Some(head) = card.head {
            pen.text_ending(&format!("- {head}"), page.right, y + 3, palette::DEEP_BLUE);
        }
        self.legend.draw(&mut pen, art, page.left, page.bottom - Font::LINE_HEIGHT - 2, palette::GREY);
        pen.canvas
    }
}
