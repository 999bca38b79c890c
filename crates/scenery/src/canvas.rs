//! A picture to draw on. Whatever falls outside it is left out.

use std::ops::Range;

use image::RgbaImage;
use image::imageops::{self, FilterType};
use skoolyard_content::Point;
use skoolyard_content::schema::{Colour, Quad};

use crate::blend::{Pixel, blend, is_clear};
use crate::{Cutout, Rect};

/// An sRGB picture with straight alpha, which knows where it lies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Canvas {
    image: RgbaImage,
    bounds: Rect,
}

impl Canvas {
    /// A transparent canvas with its top left at (0, 0).
    pub fn new(width: i32, height: i32) -> Self {
        Self::covering(Rect::sized(0, 0, width, height))
    }

    /// A transparent canvas that lies over `bounds`.
    pub fn covering(bounds: Rect) -> Self {
        Self { image: RgbaImage::new(bounds.width() as u32, bounds.height() as u32), bounds }
    }

    pub const fn bounds(&self) -> Rect {
        self.bounds
    }

    pub const fn image(&self) -> &RgbaImage {
        &self.image
    }

    pub fn into_image(self) -> RgbaImage {
        self.image
    }

    /// The red, green, blue and alpha at a place, which are all 0 outside the canvas.
    pub fn pixel(&self, x: i32, y: i32) -> [u8; 4] {
        let (x, y) = ((x - self.bounds.left) as u32, (y - self.bounds.top) as u32);
        self.image.get_pixel_checked(x, y).map_or([0; 4], |pixel| pixel.0)
    }

    pub fn is_blank(&self) -> bool {
        is_clear(self.image.as_raw().as_chunks().0)
    }

    /// All of it, to draw on another canvas. Its anchor is its own (0, 0).
    pub fn cutout(&self) -> Cutout<'_> {
        Cutout::new(&self.image, Rect::of(&self.image), Point::new(-self.bounds.left, -self.bounds.top))
    }

    /// A copy of one part of it.
    pub fn cropped(&self, area: Rect) -> Self {
        let mut part = Self::covering(area);
        part.stamp(self.cutout(), 0, 0);
        part
    }

    /// A copy in which each pixel is `zoom` pixels wide and high.
    pub fn enlarged(self, zoom: i32) -> Self {
        let Rect { left, top, right, bottom } = self.bounds;
        let bounds = Rect::new(left * zoom, top * zoom, right * zoom, bottom * zoom);
        let (width, height) = (bounds.width() as u32, bounds.height() as u32);
        Self { image: imageops::resize(&self.image, width, height, FilterType::Nearest), bounds }
    }

    /// Copies of it in parts no more than `side` pixels each way, since a texture can only be so big.
    pub fn parts(&self, side: u16) -> impl Iterator<Item = Self> {
        let (bounds, step) = (self.bounds, usize::from(side.max(1)));
        let corners = bounds
            .rows()
            .step_by(step)
            .flat_map(move |y| bounds.columns().step_by(step).map(move |x| (x, y)));
        corners
            .map(move |(x, y)| self.cropped(Rect::sized(x, y, step as i32, step as i32).intersection(bounds)))
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.wash(area, colour, u8::MAX);
    }

    /// Lays a translucent colour over an area.
    pub fn wash(&mut self, area: Rect, Colour([red, green, blue]): Colour, alpha: u8) {
        let line = vec![[red, green, blue, alpha]; area.intersection(self.bounds).width() as usize];
        self.each_row(area, |_, _, row| blend(row, &line));
    }

    /// Draws a piece with its anchor at (x, y).
    pub fn stamp(&mut self, piece: Cutout, x: i32, y: i32) {
        self.stamp_within(piece, x, y, self.bounds);
    }

    /// The same, leaving out whatever is outside `clip`.
    pub fn stamp_within(&mut self, piece: Cutout, x: i32, y: i32, clip: Rect) {
        let area = piece.bounds().moved(x, y);
        self.repeat(piece, area.intersection(clip), Point::new(area.left, area.top), None);
    }

    /// Draws the shape of a piece in one colour.
    pub fn stencil(&mut self, piece: Cutout, x: i32, y: i32, colour: Colour) {
        let area = piece.bounds().moved(x, y);
        self.repeat(piece, area, Point::new(area.left, area.top), Some(colour));
    }

    /// Covers an area with a piece, from its top, and in step with any other area beside it.
    pub fn tile(&mut self, piece: Cutout, area: Rect) {
        self.repeat(piece, area, Point::new(0, area.top), None);
    }

    /// Covers an area with a piece, in step with any other area that is covered with it.
    pub fn cover(&mut self, piece: Cutout, area: Rect) {
        self.repeat(piece, area, Point::default(), None);
    }

    /// Repeats a piece across some columns, with its anchor at the height `y`.
    pub fn strip(&mut self, piece: Cutout, columns: Range<i32>, y: i32) {
        let Rect { top, bottom, .. } = piece.bounds();
        self.tile(piece, Rect::new(columns.start, y + top, columns.end, y + bottom));
    }

    /// Repeats a piece down some rows, with its anchor at `x`.
    pub fn column(&mut self, piece: Cutout, x: i32, rows: Range<i32>) {
        let Rect { left, right, .. } = piece.bounds();
        let area = Rect::new(x + left, rows.start, x + right, rows.end);
        self.repeat(piece, area, Point::new(area.left, area.top), None);
    }

    /// Stretches a piece over an area, keeping the size of the borders that its `slice` gives.
    pub fn nine_slice(&mut self, piece: Cutout, area: Rect) {
        let (width, height) = (piece.rect().width(), piece.rect().height());
        let Quad(left, top, right, bottom) = piece.slice.unwrap_or(Quad(0, 0, 0, 0));
        if piece.rect().is_empty() {
            return;
        }
        let mut line = Vec::new();
        self.each_row(area, |x, y, row| {
            let source = piece.row(stretch(y - area.top, area.height(), height, top, bottom));
            let pixel = |column| source[stretch(column, area.width(), width, left, right) as usize];
            line.clear();
            line.extend((x - area.left..).take(row.len()).map(pixel));
            blend(row, &line);
        });
    }

    /// Covers an area with copies of a piece, one of which has its top left at `corner`.
    fn repeat(&mut self, piece: Cutout, area: Rect, corner: Point, ink: Option<Colour>) {
        let (width, height) = (piece.rect().width(), piece.rect().height());
        if piece.rect().is_empty() {
            return;
        }
        let mut line: Vec<Pixel> = Vec::new();
        self.each_row(area, |x, y, row| {
            let source = piece.row((y - corner.y).rem_euclid(height));
            let mut skipped = (x - corner.x).rem_euclid(width) as usize;
            line.clear();
            while line.len() < row.len() {
                let count = (source.len() - skipped).min(row.len() - line.len());
                if piece.is_mirrored {
                    line.extend(source.iter().rev().skip(skipped).take(count));
                } else {
                    line.extend_from_slice(&source[skipped..][..count]);
                }
                skipped = 0;
            }
            if let Some(Colour(ink)) = ink {
                line.iter_mut().for_each(|pixel| pixel[..3].copy_from_slice(&ink));
            }
            blend(row, &line);
        });
    }

    /// Visits the part of each row of `area` that is on the canvas, with the x and y of its start.
    pub(crate) fn each_row(&mut self, area: Rect, mut visit: impl FnMut(i32, i32, &mut [Pixel])) {
        let (area, bounds) = (area.intersection(self.bounds), self.bounds);
        if area.is_empty() {
            return;
        }
        let pixels = (*self.image).as_chunks_mut().0;
        for y in area.rows() {
            let start =
                (y - bounds.top) as usize * bounds.width() as usize + (area.left - bounds.left) as usize;
            visit(area.left, y, &mut pixels[start..][..area.width() as usize]);
        }
    }
}

/// Which of `source` pixels is shown at `at` out of `length`, if both borders keep their size.
fn stretch(at: i32, length: i32, source: i32, near: u16, far: u16) -> i32 {
    let (near, far) = (i32::from(near), i32::from(far));
    let from = if at < near {
        at
    } else if at >= length - far {
        source - (length - at)
    } else {
        near + (2 * (at - near) + 1) * (source - near - far) / (2 * (length - near - far))
    };
    from.clamp(0, source - 1)
}
