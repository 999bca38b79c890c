//! The part of the building that is in view, and how large.

use bevy_egui::egui::{self, Painter, Pos2, Response, Ui, Vec2, pos2, vec2};
use skoolyard_content::{Game, Point};
use skoolyard_scenery::{Rect, TILE, feet};
use skoolyard_sim::School;

use crate::tools::sheet::Sheet;

const SMALLEST: f32 = 0.2;
const LARGEST: f32 = 4.0;
/// A building that fits only at less than this is first seen in part, round the hero.
const LEGIBLE: f32 = 0.5;
const STEP: f32 = 1.4;

#[derive(Default)]
pub struct Viewport {
    /// Pixels to bring into view, if they are not.
    pub wanted: Option<Rect>,
    middle: Pos2,
    /// None at first.
    scale: Option<f32>,
    pub is_to_fit: bool,
}

/// The floors, with room to build beside them and over them.
fn extent(game: &Game) -> egui::Rect {
    let ends = game
        .floors
        .values()
        .flat_map(|floor| [floor.x.min, floor.x.max].map(|x| feet(Point::new(x, floor.y))));
    let floors = egui::Rect::from_points(&Vec::from_iter(ends.map(|at| pos2(at.x as f32, at.y as f32))));
    let tile = TILE as f32;
    egui::Rect { min: floors.min - vec2(2.0, 15.0) * tile, max: floors.max + vec2(2.0, 2.5) * tile }
}

impl Viewport {
    pub fn buttons(&mut self, ui: &mut Ui) {
        for (label, factor) in [("Smaller", 1.0 / STEP), ("Larger", STEP)] {
            if ui.button(label).clicked() {
                self.zoom(factor, Vec2::ZERO);
            }
        }
        self.is_to_fit |= ui.button("Fit").clicked();
    }

    /// What is this far from the middle of the view stays where it is.
    fn zoom(&mut self, factor: f32, about: Vec2) {
        if let Some(scale) = &mut self.scale {
            let new = (*scale * factor).clamp(SMALLEST, LARGEST);
            self.middle += about / *scale - about / new;
            *scale = new;
        }
    }

    pub fn pan(&mut self, by: Vec2) {
        self.middle -= by / self.scale.unwrap_or(1.0);
    }

    pub fn sheet(&mut self, painter: Painter, response: &Response, school: &School) -> Sheet {
        let area = response.rect;
        if std::mem::take(&mut self.is_to_fit) || self.scale.is_none() {
            let whole = extent(school.game());
            let fitting = (area.size() / whole.size()).min_elem().clamp(SMALLEST, LARGEST);
            // Pixel art is sharpest at a whole size.
            let fitting = if fitting < 1.0 { fitting } else { (fitting * 2.0).floor() / 2.0 };
            let hero = feet(school.hero().body.at);
            (self.middle, self.scale) = match self.scale {
                None if fitting < LEGIBLE => (pos2(hero.x as f32, hero.y as f32), Some(1.0)),
                _ => (whole.center(), Some(fitting)),
            };
        }
        if let Some(pointer) = response.hover_pos() {
            let factor =
                response.ctx.input(|it| it.zoom_delta() * (it.smooth_scroll_delta().y / 200.0).exp());
            self.zoom(factor, pointer - area.center());
        }
        let scale = self.scale.unwrap_or(1.0);
        if let Some(Rect { left, top, right, bottom }) = self.wanted.take() {
            let wanted = pos2(left.midpoint(right) as f32, top.midpoint(bottom) as f32);
            let leeway = area.size() / scale * 0.4;
            self.middle =
                if (wanted - self.middle).abs().max(leeway) == leeway { self.middle } else { wanted };
        }
        Sheet::centred(painter, self.middle, scale)
    }
}
