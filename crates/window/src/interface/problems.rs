//! Shows the file, line and cause of whatever is wrong with the player's files, until it is mended.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::{Canvas, Font, Rect, palette};

use crate::FrameStep;
use crate::drawing::{Art, Depth, Drawing, OnScreen, SCREEN};
use crate::problems::Problems;

/// The most problems that are spelt out, and the most lines for each part of one.
const MOST: usize = 3;
const MARGIN: i32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Banner::plugin).add_systems(Update, list_problems.in_set(FrameStep::Respond));
}

/// For each problem: what has come of it, where and what it is, and any advice.
#[derive(Component)]
#[require(OnScreen)]
struct Banner(Vec<[String; 3]>);

fn list_problems(problems: Res<Problems>, old: Query<Entity, With<Banner>>, mut commands: Commands) {
    if !problems.is_changed() {
        return;
    }
    old.iter().for_each(|banner| commands.entity(banner).despawn());
    let content = (problems.content.iter())
        .map(|(outcome, it)| [outcome.clone(), it.headline.clone(), it.help.clone().unwrap_or_default()]);
    let files = problems.files.iter().map(|(file, cause)| [file.clone(), cause.clone(), String::new()]);
    let all: Vec<_> = content.chain(files).collect();
    if !all.is_empty() {
        commands.spawn((Banner(all), Depth::Problems.at(Point::default())));
    }
}

impl Drawing for Banner {
    fn draw(&self, art: &Art) -> Canvas {
        let colours = [palette::PINK, palette::WHITE, palette::PALE_YELLOW];
        let parts = self.0.iter().take(MOST).flat_map(|parts| parts.iter().zip(colours));
        let more = (self.0.len() > MOST).then(|| format!("... and {} more", self.0.len() - MOST));
        let lines: Vec<_> = (parts.chain(more.iter().zip(colours)))
            .flat_map(|(text, colour)| {
                let text = art.retell(text);
                let lines = art.font.wrap(&text, SCREEN.width() - 2 * MARGIN).into_iter();
                Vec::from_iter(lines.take(MOST).map(|line| (line.to_owned(), colour)))
            })
            .collect();
        let area = Rect { bottom: lines.len() as i32 * Font::LINE_HEIGHT + 8, ..SCREEN };
        let mut pen = art.pen(area);
        pen.canvas.wash(area, palette::INK, 235);
        pen.canvas.fill(Rect { top: area.bottom - 2, ..area }, palette::RED);
        for (row, (line, colour)) in (0..).zip(lines) {
            pen.text(&line, MARGIN, 4 + row * Font::LINE_HEIGHT, colour);
        }
        pen.canvas
    }
}
