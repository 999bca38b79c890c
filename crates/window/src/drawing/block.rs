//! Screens are laid out as rows and columns of text and pieces, which size themselves.

use skoolyard_content::Point;
use skoolyard_content::schema::Colour;
use skoolyard_scenery::{Canvas, Font, Rect};

use super::{Art, SCREEN};
use crate::controls::Control;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Block {
    #[default]
    Nothing,
    /// Takes up whatever room is left in its row or column.
    Spring,
    Text(Lettering),
    /// A piece of the kit, in its own colours or as a shape in one.
    Piece(String, Option<Colour>),
    Picture(Canvas),
    /// Side by side with a gap between, each in the middle of the row's height.
    Row(i32, Vec<Block>),
    /// One under another with a gap between, each as wide as the column.
    Column(i32, Vec<Block>),
    /// One over another, each in the middle.
    Pile(Vec<Block>),
    /// With a margin at the sides, and one above and below.
    Padded(Point, Box<Block>),
    /// On a piece that is stretched to fit.
    Panel(String, Box<Block>),
    Filled(Colour, Box<Block>),
    /// No smaller than this.
    AtLeast(Point, Box<Block>),
    /// Something to click or touch.
    Button(Click, Box<Block>),
}

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Click {
    Press(Control),
    /// Picks this row of a list.
    Choose(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    pub words: String,
    pub colour: Colour,
    /// The width at which it wraps.
    pub width: i32,
    pub is_small: bool,
    /// The screen's pixels to one of the font's.
    pub zoom: i32,
    pub edge: Option<Colour>,
}

impl Lettering {
    pub fn new(words: impl Into<String>, colour: Colour) -> Self {
        Self { words: words.into(), colour, width: SCREEN.width(), is_small: false, zoom: 1, edge: None }
    }

    /// Its font, its lines, and the height of one.
    fn lines<'a>(&'a self, art: &'a Art) -> (&'a Font, Vec<&'a str>, i32) {
        let (font, height) = if self.is_small { (&art.small, 9) } else { (&art.font, Font::LINE_HEIGHT) };
        (font, font.wrap(&self.words, self.width / self.zoom), height)
    }

    fn size(&self, art: &Art) -> Point {
        let (font, lines, height) = self.lines(art);
        let widest = lines.iter().map(|line| font.measure(line)).max().unwrap_or(0);
        Point::new(widest * self.zoom, lines.len() as i32 * height * self.zoom)
    }

    fn draw(&self, art: &Art, canvas: &mut Canvas, area: Rect) {
        let ((font, lines, height), size) = (self.lines(art), self.size(art));
        let mut plain =
            Canvas::covering(Rect::sized(0, 0, size.x / self.zoom, size.y / self.zoom).grown(2, 2));
        let around = (-1..=1).flat_map(|x| (-1..=2).filter_map(move |y| Some((x, y, self.edge?))));
        for (x, y, colour) in around.chain([(0, 0, self.colour)]) {
            (0..)
                .zip(&lines)
                .for_each(|(row, line)| font.draw(&mut plain, line, x, y + 2 + row * height, colour));
        }
        let letters = if self.zoom > 1 { plain.enlarged(self.zoom) } else { plain };
        canvas.stamp(letters.cutout(), area.left, area.top + (area.height() - size.y) / 2);
    }
}

impl From<Lettering> for Block {
    fn from(lettering: Lettering) -> Self {
        Self::Text(lettering)
    }
}

/// An area of this size in the middle of `room`.
fn middle_of(room: Rect, Point { x, y }: Point) -> Rect {
    Rect::sized(room.left + (room.width() - x) / 2, room.top + (room.height() - y) / 2, x, y)
}

impl Block {
    pub fn text(words: impl Into<String>, colour: Colour) -> Self {
        Lettering::new(words, colour).into()
    }

    pub fn small(words: impl Into<String>, colour: Colour) -> Self {
        Lettering { is_small: true, ..Lettering::new(words, colour) }.into()
    }

    pub fn piece(name: impl ToString) -> Self {
        Self::Piece(name.to_string(), None)
    }

    pub fn gap(width: i32, height: i32) -> Self {
        Self::Pile(Vec::new()).at_least(width, height)
    }

    /// A bar that is filled from the left with the first colour.
    pub fn progress(percent: i32, (width, height): (i32, i32), [full, empty]: [Colour; 2]) -> Self {
        let done = width * percent.clamp(0, 100) / 100;
        Self::row(0, [Self::gap(done, height).filled(full), Self::gap(width - done, height).filled(empty)])
    }

    pub fn row(gap: i32, blocks: impl IntoIterator<Item = Self>) -> Self {
        Self::Row(gap, blocks.into_iter().filter(|it| *it != Self::Nothing).collect())
    }

    pub fn column(gap: i32, blocks: impl IntoIterator<Item = Self>) -> Self {
        Self::Column(gap, blocks.into_iter().filter(|it| *it != Self::Nothing).collect())
    }

    pub fn padded(self, sides: i32, ends: i32) -> Self {
        Self::Padded(Point::new(sides, ends), self.into())
    }

    pub fn on(self, panel: impl ToString) -> Self {
        Self::Panel(panel.to_string(), self.into())
    }

    pub fn filled(self, colour: Colour) -> Self {
        Self::Filled(colour, self.into())
    }

    pub fn at_least(self, width: i32, height: i32) -> Self {
        Self::AtLeast(Point::new(width, height), self.into())
    }

    /// Text that wraps at this width, if it did not wrap sooner.
    pub fn no_wider_than(self, width: i32) -> Self {
        match self {
            Self::Text(text) => Lettering { width: text.width.min(width.max(40)), ..text }.into(),
            other => other,
        }
    }

    pub fn centred(self) -> Self {
        Self::Pile(vec![self])
    }

    pub fn button(self, click: Click) -> Self {
        Self::Button(click, self.into())
    }

    fn children(&self) -> &[Self] {
        match self {
            Self::Row(_, all) | Self::Column(_, all) | Self::Pile(all) => all,
            Self::Padded(_, one)
            | Self::Panel(_, one)
            | Self::Filled(_, one)
            | Self::AtLeast(_, one)
            | Self::Button(_, one) => std::slice::from_ref(one),
            Self::Nothing | Self::Spring | Self::Text(_) | Self::Piece(..) | Self::Picture(_) => &[],
        }
    }

    /// Everything that is written on it.
    pub fn words(&self) -> Vec<&str> {
        match self {
            Self::Text(lettering) => vec![&lettering.words],
            _ => self.children().iter().flat_map(Self::words).collect(),
        }
    }

    pub fn size(&self, art: &Art) -> Point {
        let sizes = self.children().iter().map(|child| child.size(art));
        let (sum, most) = sizes.fold((Point::default(), Point::default()), |(sum, most), size| {
            (sum + size, Point::new(most.x.max(size.x), most.y.max(size.y)))
        });
        let gaps = self.children().len().saturating_sub(1) as i32;
        let of = |bounds: Rect| Point::new(bounds.width(), bounds.height());
        match self {
            Self::Text(lettering) => lettering.size(art),
            Self::Piece(name, _) => of(art.kit.get(name).bounds()),
            Self::Picture(canvas) => of(canvas.bounds()),
            Self::Row(gap, _) => Point::new(sum.x + gap * gaps, most.y),
            Self::Column(gap, _) => Point::new(most.x, sum.y + gap * gaps),
            Self::Padded(margin, _) => most + *margin + *margin,
            Self::AtLeast(least, _) => Point::new(most.x.max(least.x), most.y.max(least.y)),
            _ => most,
        }
    }

    /// Visits it and then everything in it, each with the area that it is given.
    pub fn lay_out(&self, art: &Art, area: Rect, visit: &mut impl FnMut(&Self, Rect)) {
        visit(self, area);
        let springs = self.children().iter().filter(|it| **it == Self::Spring).count().max(1) as i32;
        let (spare, mut rest) = (Point::new(area.width(), area.height()) - self.size(art), area);
        for child in self.children() {
            let size = match child {
                Self::Spring => Point::new(spare.x / springs, spare.y / springs),
                _ => child.size(art),
            };
            let place = match self {
                Self::Row(gap, _) => {
                    rest.left += size.x + gap;
                    Rect { left: rest.left - size.x - gap, right: rest.left - gap, ..middle_of(area, size) }
                }
                Self::Column(gap, _) => {
                    rest.top += size.y + gap;
                    Rect { top: rest.top - size.y - gap, bottom: rest.top - gap, ..area }
                }
                Self::Pile(_) => middle_of(area, size),
                Self::Padded(margin, _) => area.grown(-margin.x, -margin.y),
                _ => area,
            };
            child.lay_out(art, place, visit);
        }
    }

    pub fn draw(&self, art: &Art, canvas: &mut Canvas, area: Rect) {
        self.lay_out(art, area, &mut |block, area| {
            let corner = |bounds: Rect| {
                let Rect { left, top, .. } = middle_of(area, block.size(art));
                (left - bounds.left, top - bounds.top)
            };
            match block {
                Self::Text(lettering) => lettering.draw(art, canvas, area),
                Self::Piece(name, colour) => {
                    let piece = art.kit.get(name);
                    let (x, y) = corner(piece.bounds());
                    match colour {
                        Some(colour) => canvas.stencil(piece, x, y, *colour),
                        None => canvas.stamp(piece, x, y),
                    }
                }
                Self::Picture(picture) => {
                    let (x, y) = corner(picture.bounds());
                    canvas.stamp(picture.cutout(), x, y);
                }
                Self::Panel(piece, _) => canvas.nine_slice(art.kit.get(piece), area),
                Self::Filled(colour, _) => canvas.fill(area, *colour),
                _ => {}
            }
        });
    }
}
