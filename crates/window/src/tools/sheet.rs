//! Lines, boxes and labels that keep their places in the school.

use std::cell::RefCell;

use bevy::prelude::Transform;
use bevy_egui::egui::{
    self, Align, Align2, Color32, FontId, Painter, Pos2, Stroke, StrokeKind, Ui, pos2, vec2,
};
use skoolyard_content::{Interval, Point};
use skoolyard_scenery::{Rect, TILE, feet, palette};

use crate::tools::toolkit::colour;

/// Draws over the picture. Its places are pixels of the school, unless they are said to be positions.
pub(super) struct Sheet {
    pub painter: Painter,
    pub view: Rect,
    /// Where the top left of the view is in the window.
    corner: Pos2,
    /// The size there of one of the school's pixels.
    pub scale: f32,
    /// They are drawn last, so that no line crosses them.
    labels: RefCell<Vec<(egui::Rect, String, Color32)>>,
}

impl Sheet {
    const FONT: FontId = FontId::monospace(11.0);

    pub fn new(ui: &Ui, enlargement: &Transform, view: Rect) -> Self {
        let corner = pos2(enlargement.translation.x, -enlargement.translation.y) / ui.pixels_per_point();
        let scale = enlargement.scale.x / ui.pixels_per_point();
        let area = egui::Rect::from_min_size(corner, vec2(view.width() as f32, view.height() as f32) * scale);
        let painter = ui.painter().with_clip_rect(area.intersect(ui.available_rect_before_wrap()));
        Self { painter, view, corner, scale, labels: RefCell::default() }
    }

    /// Fills all that a painter reaches, with this pixel of the school in the middle.
    pub fn centred(painter: Painter, middle: Pos2, scale: f32) -> Self {
        let area = painter.clip_rect();
        let seen = egui::Rect::from_center_size(middle, area.size() / scale);
        let (first, last) = (seen.min.floor(), seen.max.ceil());
        let view = Rect::new(first.x as i32, first.y as i32, last.x as i32, last.y as i32);
        Self {
            painter,
            view,
            corner: (area.min + (first - seen.min) * scale).round(),
            scale,
            labels: RefCell::default(),
        }
    }

    pub fn area(&self) -> egui::Rect {
        self.painter.clip_rect()
    }

    pub fn pixel(&self, point: Pos2) -> Point {
        let offset = (point - self.corner) / self.scale;
        Point::new(self.view.left + offset.x.floor() as i32, self.view.top + offset.y.floor() as i32)
    }

    pub fn point(&self, pixel: Point) -> Pos2 {
        self.corner + vec2((pixel.x - self.view.left) as f32, (pixel.y - self.view.top) as f32) * self.scale
    }

    pub fn rect(&self, area: Rect) -> egui::Rect {
        let [min, max] = [(area.left, area.top), (area.right, area.bottom)].map(|it| self.point(it.into()));
        egui::Rect { min, max }
    }

    pub fn outline(&self, area: Rect, ink: Color32) {
        for (width, ink) in [(4.0, colour(palette::INK)), (2.0, ink)] {
            self.painter.rect_stroke(self.rect(area), 0, Stroke::new(width, ink), StrokeKind::Middle);
        }
    }

    pub fn dot(&self, at: Point, ink: Color32) {
        self.painter.circle(self.point(at), 4.0, ink, Stroke::new(1.5, colour(palette::INK)));
    }

    /// A line through the feet of people at these positions.
    pub fn path(&self, positions: &[Point], ink: Color32) {
        for (width, ink) in [(5.0, colour(palette::INK)), (2.5, ink)] {
            for leg in positions.windows(2) {
                self.painter
                    .line_segment([leg[0], leg[1]].map(|at| self.point(feet(at))), Stroke::new(width, ink));
            }
        }
        positions.iter().for_each(|at| self.dot(feet(*at), ink));
    }

    /// Shades wherever the feet are of someone whose position is in these ranges.
    pub fn region(&self, x: Interval, y: Interval, name: &str, ink: Color32) {
        let (first, last) = (feet(Point::new(x.min, y.min)), feet(Point::new(x.max, y.max)));
        let area = Rect::new(first.x - TILE / 2, first.y - TILE, last.x + TILE / 2, last.y);
        if area.overlaps(self.view) {
            let seen = area.intersection(self.view);
            self.painter.rect_filled(self.rect(area), 0, ink.gamma_multiply(0.25));
            self.outline(area, ink);
            self.label(Point::new(seen.left + 1, seen.top + 1), Align2::LEFT_TOP, name, ink);
        }
    }

    /// To keep clear of others it moves away from its anchor: down if it hangs from that, and otherwise up.
    pub fn label(&self, at: Point, anchor: Align2, text: &str, ink: Color32) {
        const MOST_IN_A_PILE: u8 = 12;
        if !self.view.grown(4 * TILE, TILE).contains(at) {
            return;
        }
        let (wanted, mut labels) =
            (anchor.anchor_size(self.point(at), self.label_size(text)), self.labels.borrow_mut());
        let clip = self.painter.clip_rect();
        let inwards = (clip.left() - wanted.left()).max(0.0) + (clip.right() - wanted.right()).min(0.0);
        let wanted = wanted.translate(vec2(if clip.contains(self.point(at)) { inwards } else { 0.0 }, 0.0));
        let step = (wanted.height() + 1.0) * if anchor.y() == Align::Min { 1.0 } else { -1.0 };
        let mut areas = (0..MOST_IN_A_PILE).map(|row| wanted.translate(vec2(0.0, f32::from(row) * step)));
        let free = areas.find(|area| !labels.iter().any(|(other, ..)| other.intersects(*area)));
        labels.extend(free.map(|area| (area, text.into(), ink)));
    }

    fn label_size(&self, text: &str) -> egui::Vec2 {
        self.painter.layout_no_wrap(text.into(), Self::FONT, Color32::WHITE).size() + vec2(6.0, 2.0)
    }
}

impl Drop for Sheet {
    fn drop(&mut self) {
        for (area, text, ink) in self.labels.take() {
            self.painter.rect_filled(area, 0, colour(palette::INK).gamma_multiply(0.9));
            self.painter.text(area.center(), Align2::CENTER_CENTER, text, Self::FONT, ink);
        }
    }
}
