//! Something to draw on, measured in pixels at scale 1 however fine it is.

use image::{Rgba, RgbaImage};
use skoolyard_content::Point;
use skoolyard_content::schema::{Colour, Cut};
use skoolyard_scenery::Rect;

use crate::pictures::Picture;

/// The pixels in a tile, each way.
pub const TILE: i32 = 8;

pub const fn pixel_of(tile: Point) -> Point {
    Point::new(tile.x * TILE, tile.y * TILE)
}

pub const fn tiles(at: Point, size: Point) -> Rect {
    Rect::sized(at.x * TILE, at.y * TILE, size.x * TILE, size.y * TILE)
}

/// A part of a picture, which may well reach outside it.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub picture: &'a Picture,
    pub area: Rect,
    pub is_mirrored: bool,
}

impl Picture {
    pub const fn part(&self, area: Rect) -> Piece<'_> {
        Piece { picture: self, area, is_mirrored: false }
    }

    pub const fn cut(&self, cut: Cut) -> Piece<'_> {
        self.part(tiles(cut.from, cut.size))
    }

    pub fn whole(&self) -> Piece<'_> {
        self.part(self.bounds())
    }
}

/// Paints every colour but one as itself.
pub fn keyed(key: Colour) -> impl Fn(Colour) -> Option<Colour> + Copy {
    move |colour| (colour != key).then_some(colour)
}

pub struct Surface {
    pub image: RgbaImage,
    density: i32,
    /// The part of the school, or of the screen, that it covers.
    bounds: Rect,
    /// Nothing is drawn outside this.
    clip: Rect,
}

impl Surface {
    pub fn new(bounds: Rect, density: i32, colour: Colour) -> Self {
        let [width, height] = [bounds.width(), bounds.height()].map(|side| (side * density) as u32);
        let pixels = vec![opaque(colour); width as usize * height as usize].into_flattened();
        let image = RgbaImage::from_raw(width, height, pixels).expect("there is a colour for every pixel");
        Self { image, density, bounds, clip: bounds }
    }

    pub const fn bounds(&self) -> Rect {
        self.bounds
    }

    /// From now on, measures from its top left.
    pub fn leave_school(&mut self) {
        self.bounds = self.bounds.moved(-self.bounds.left, -self.bounds.top);
        self.clip = self.bounds;
    }

    /// Leaves out whatever `draw` puts outside `area`.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        if !self.clip.is_empty() {
            draw(self);
        }
        self.clip = outer;
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.each_row(area, |_, row| row.fill(opaque(colour)));
    }

    /// Draws a piece with its top left `at` a place. `paint` says what each of its colours becomes, if anything.
    pub fn draw(&mut self, piece: Piece, at: Point, paint: impl Fn(Colour) -> Option<Colour>) {
        let Piece { picture: Picture { image, density }, area, is_mirrored } = piece;
        let enlargement = self.density / density;
        let shrink = |pixels: i32| if enlargement == 1 { pixels } else { pixels / enlargement };
        let last = area.width() * density - 1;
        self.each_row(Rect::sized(at.x, at.y, area.width(), area.height()), |start, row| {
            let y = area.top * density + shrink(start.y);
            for (across, pixel) in (start.x..).zip(row) {
                let x =
                    area.left * density + if is_mirrored { last - shrink(across) } else { shrink(across) };
                if let Some(&Rgba([red, green, blue, _])) = image.get_pixel_checked(x as u32, y as u32)
                    && let Some(colour) = paint(Colour([red, green, blue]))
                {
                    *pixel = opaque(colour);
                }
            }
        });
    }

    /// Lays another surface of the same width over this one, but for where it has the `key` colour.
    pub fn overlay(&mut self, over: &Self, key: Colour) {
        for (under, over) in self.image.pixels_mut().zip(over.image.pixels()) {
            *under = if over.0 == opaque(key) { *under } else { *over };
        }
    }

    /// Visits what is in the clip of each row of `area`, with how many fine pixels into `area` that starts.
    fn each_row(&mut self, area: Rect, mut visit: impl FnMut(Point, &mut [[u8; 4]])) {
        let (shown, bounds, density) = (area.intersection(self.clip), self.bounds, self.density);
        if shown.is_empty() {
            return;
        }
        let pixels = (*self.image).as_chunks_mut().0;
        for y in shown.top * density..shown.bottom * density {
            let first = ((y - bounds.top * density) * bounds.width() + shown.left - bounds.left) * density;
            let row = &mut pixels[first as usize..][..(shown.width() * density) as usize];
            visit(Point::new((shown.left - area.left) * density, y - area.top * density), row);
        }
    }
}

const fn opaque(Colour([red, green, blue]): Colour) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}
