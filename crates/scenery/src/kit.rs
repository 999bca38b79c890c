//! The named pieces that the school and the interface are drawn with.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use image::RgbaImage;
use ron::error::SpannedError;
use serde::Deserialize;
use skoolyard_content::schema::{Piece, Quad};
use skoolyard_content::{Map, Point, ron_options};

use crate::blend::{Pixel, is_clear};
use crate::{Canvas, Rect};

/// A piece of more pixels than the screen counts as solid all over, without being looked at.
const MOST_SEARCHED: i32 = 640 * 360;

/// Pieces by name, cut from the built-in picture and from those that mods bring.
#[derive(Clone, Debug)]
pub struct Kit {
    pieces: HashMap<&'static str, Entry>,
    nothing: Entry,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    sheet: Arc<RgbaImage>,
    rect: Rect,
    anchor: Point,
    slice: Option<Quad>,
    solid: OnceLock<Rect>,
}

impl Entry {
    pub(crate) fn new(sheet: &Arc<RgbaImage>, rect: Rect, anchor: Point) -> Self {
        Self { sheet: sheet.clone(), rect, anchor, slice: None, solid: OnceLock::new() }
    }

    pub(crate) fn cutout(&self) -> Cutout<'_> {
        Cutout { slice: self.slice, ..Cutout::new(&self.sheet, self.rect, self.anchor) }
    }
}

impl Kit {
    /// The kit of a game, from its `pieces` and from `art/kit.png`.
    pub fn new(pieces: &Map<Piece>, built_in: &Arc<RgbaImage>) -> Self {
        let cut = |piece: &Piece| {
            let sheet = piece.picture.as_ref().map_or(built_in, |picture| &picture.0);
            let whole = Rect::of(sheet);
            let rect = piece.rect.map_or(whole, |Quad(x, y, width, height)| {
                Rect::sized(x.into(), y.into(), width.into(), height.into())
            });
            let Piece { anchor, slice, .. } = *piece;
            (!rect.is_empty() && whole.union(rect) == whole)
                .then(|| Entry { slice, ..Entry::new(sheet, rect, anchor) })
        };
        let pieces = pieces.iter().filter_map(|(name, piece)| Some((name.as_str(), cut(piece)?))).collect();
        Self { pieces, nothing: Entry::default() }
    }

    /// The kit for when there is no game, from the text of `art/pieces.ron` and from `art/kit.png`.
    pub fn from_ron(text: &str, built_in: &Arc<RgbaImage>) -> Result<Self, SpannedError> {
        #[derive(Deserialize)]
        struct File {
            pieces: Map<Cut>,
        }

        #[derive(Deserialize)]
        struct Cut {
            rect: Option<Quad>,
            #[serde(default)]
            anchor: Point,
            slice: Option<Quad>,
        }

        let File { pieces } = ron_options().from_str(text)?;
        let piece = |Cut { rect, anchor, slice }| Piece { picture: None, rect, anchor, slice };
        Ok(Self::new(&pieces.into_iter().map(|(name, cut)| (name, piece(cut))).collect(), built_in))
    }

    /// The piece of this name. One that is missing, or cut from outside its picture, is empty.
    pub fn get(&self, name: &str) -> Cutout<'_> {
        self.entry(name).cutout()
    }

    /// The pieces whose names are `prefix` and then a code point.
    pub(crate) fn letters(&self, prefix: &str) -> impl Iterator<Item = (char, &Entry)> {
        self.pieces.iter().filter_map(move |(name, entry)| {
            Some((char::from_u32(name.strip_prefix(prefix)?.parse().ok()?)?, entry))
        })
    }

    /// The opaque part of a piece, leaving out shadows and light, relative to its anchor.
    pub(crate) fn solid(&self, name: &str) -> Rect {
        let piece = self.get(name);
        let search = || {
            let Rect { left, top, .. } = piece.bounds();
            let is_opaque = |pixel: &Pixel| pixel[3] == u8::MAX;
            let rows = (0..piece.rect.height()).filter_map(|y| {
                let row = piece.row(y);
                let (first, last) = (row.iter().position(is_opaque)?, row.iter().rposition(is_opaque)?);
                Some(Rect::new(first as i32, y, last as i32 + 1, y + 1).moved(left, top))
            });
            rows.reduce(Rect::union)
        };
        let is_small = piece.rect.width() * piece.rect.height() <= MOST_SEARCHED;
        *self.entry(name).solid.get_or_init(|| is_small.then(search).flatten().unwrap_or(piece.bounds()))
    }

    fn entry(&self, name: &str) -> &Entry {
        self.pieces.get(name).unwrap_or(&self.nothing)
    }
}

/// A part of a picture, ready to be drawn on a [`Canvas`].
#[derive(Clone, Copy, Debug)]
pub struct Cutout<'a> {
    sheet: &'a RgbaImage,
    rect: Rect,
    anchor: Point,
    pub(crate) slice: Option<Quad>,
    pub(crate) is_mirrored: bool,
}

impl<'a> Cutout<'a> {
    /// As much of `rect` as lies in `sheet`, with its anchor measured from the top left of `rect`.
    pub fn new(sheet: &'a RgbaImage, rect: Rect, anchor: Point) -> Self {
        let inside = rect.intersection(Rect::of(sheet));
        let anchor = anchor - Point::new(inside.left - rect.left, inside.top - rect.top);
        let rect = if inside.is_empty() { Rect::default() } else { inside };
        Self { sheet, rect, anchor, slice: None, is_mirrored: false }
    }

    /// Turned about its anchor to face the other way, if `mirror` is true.
    pub fn mirrored(self, mirror: bool) -> Self {
        Self { is_mirrored: self.is_mirrored != mirror, ..self }
    }

    /// Where it lies in its picture.
    pub const fn rect(self) -> Rect {
        self.rect
    }

    /// What it covers when its anchor is put at (0, 0).
    pub fn bounds(self) -> Rect {
        let (width, height) = (self.rect.width(), self.rect.height());
        let left = if self.is_mirrored { self.anchor.x - width } else { -self.anchor.x };
        Rect::sized(left, -self.anchor.y, width, height)
    }

    /// How far above its anchor anything is drawn.
    pub fn height_above_anchor(self) -> i32 {
        (0..self.rect.height()).find(|y| !is_clear(self.row(*y))).map_or(0, |y| self.anchor.y - y)
    }

    /// A copy of it alone, on a canvas whose (0, 0) is its anchor.
    pub fn to_canvas(self) -> Canvas {
        let mut canvas = Canvas::covering(self.bounds());
        canvas.stamp(self, 0, 0);
        canvas
    }

    /// One row of its pixels, as they lie in its picture.
    pub(crate) fn row(self, y: i32) -> &'a [Pixel] {
        let start = (self.rect.top + y) as usize * self.sheet.width() as usize + self.rect.left as usize;
        &self.sheet.as_raw().as_chunks().0[start..][..self.rect.width() as usize]
    }
}
