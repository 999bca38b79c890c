//! Paints pieces by their IDs, as they look by day or after dark.

use std::ops::Range;

use skoolyard_content::schema::Stroke;
use skoolyard_content::{Game, Id, Point};

use crate::{Canvas, Cutout, Kit, Rect};

/// How many times over the picture may be painted, so that no content can make painting slow.
const MOST_COATS: i64 = 32;

pub struct Brush<'a> {
    pub canvas: Canvas,
    /// The flame and the reach of each lamp that has been painted.
    pub flames: Vec<(Point, i32)>,
    game: &'a Game,
    kit: &'a Kit,
    is_dark: bool,
    pixels_left: i64,
}

fn pixels_in(area: Rect) -> i64 {
    i64::from(area.width()) * i64::from(area.height())
}

impl<'a> Brush<'a> {
    pub fn new(game: &'a Game, kit: &'a Kit, bounds: Rect, is_dark: bool) -> Self {
        let pixels_left = MOST_COATS * pixels_in(bounds);
        Self { canvas: Canvas::covering(bounds), flames: Vec::new(), game, kit, is_dark, pixels_left }
    }

    /// What a piece covers, from its anchor.
    pub fn bounds(&self, piece: Option<Id>) -> Rect {
        piece.map_or_else(Rect::default, |piece| self.kit.get(piece.as_str()).bounds())
    }

    /// Paints whatever stands for `piece` just now over the area that `place` gives for its bounds.
    fn apply(
        &mut self,
        piece: Option<Id>,
        place: impl Fn(Rect) -> Rect,
        paint: impl Fn(&mut Canvas, Cutout<'a>, Rect),
    ) {
        let stand_ins = piece.and_then(|piece| self.game.after_dark.get(&piece)).filter(|_| self.is_dark);
        for piece in stand_ins.map_or(piece.as_slice(), Vec::as_slice) {
            let cutout = self.kit.get(piece.as_str());
            let area = place(cutout.bounds());
            self.pixels_left -= pixels_in(area.intersection(self.canvas.bounds()));
            if self.pixels_left >= 0 {
                paint(&mut self.canvas, cutout, area);
            }
        }
    }

    pub fn put(&mut self, piece: Option<Id>, x: i32, y: i32, mirror: bool) {
        if let Some(lamp) = piece.and_then(|piece| self.game.lamps.get(&piece)) {
            let across = if mirror { -lamp.at.x } else { lamp.at.x };
            self.flames.push((Point::new(x + across, y + lamp.at.y), lamp.reach));
        }
        self.apply(
            piece,
            |it| it.moved(x, y),
            |canvas, cutout, _| canvas.stamp(cutout.mirrored(mirror), x, y),
        );
    }

    /// Puts a piece at the left end of some columns, and mirrors it at the right.
    pub fn pair(&mut self, piece: Option<Id>, columns: Range<i32>, y: i32) {
        self.put(piece, columns.start, y, false);
        self.put(piece, columns.end, y, true);
    }

    pub fn across(&mut self, piece: Option<Id>, columns: Range<i32>, y: i32) {
        self.apply(
            piece,
            |it| Rect::new(columns.start, y + it.top, columns.end, y + it.bottom),
            Canvas::tile,
        );
    }

    pub fn down(&mut self, piece: Option<Id>, x: i32, rows: Range<i32>) {
        let place = |it: Rect| Rect::new(x + it.left, rows.start, x + it.right, rows.end);
        self.apply(piece, place, |canvas, cutout, area| canvas.column(cutout, x, area.rows()));
    }

    pub fn fill(&mut self, piece: Option<Id>, area: Rect) {
        self.apply(piece, |_| area, Canvas::cover);
    }

    pub fn strokes(&mut self, strokes: &[Stroke], Point { x: left, y: top }: Point) {
        for stroke in strokes {
            match *stroke {
                Stroke::Put(piece, x, y) => self.put(Some(piece), left + x, top + y, false),
                Stroke::Mirror(piece, x, y) => self.put(Some(piece), left + x, top + y, true),
                Stroke::Across(piece, x, y) => self.across(Some(piece), left + x.min..left + x.max, top + y),
                Stroke::Down(piece, x, y) => self.down(Some(piece), left + x, top + y.min..top + y.max),
                Stroke::Fill(piece, x, y) => {
                    self.fill(Some(piece), Rect::new(x.min, y.min, x.max, y.max).moved(left, top));
                }
            }
        }
    }
}
