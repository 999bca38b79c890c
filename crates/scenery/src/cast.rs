//! The pictures of the people, and of the things that move.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use image::{Rgba, RgbaImage};
use skoolyard_content::schema::{Colour, MAX_PIXELS, SpriteSet};
use skoolyard_content::{Game, Id, Map, Point, Pose};

use crate::{Canvas, Cutout, Rect, TILE, palette};

/// The width and height of a cell. Whoever is in it faces left.
pub const CELL: Point = Point::new(48, 64);

/// The pixel of a cell that is between the feet, and that it is mirrored about.
pub const FEET: Point = Point::new(24, 59);

/// The cells in a row of the built-in sheets.
const COLUMNS: i32 = 16;
/// The built-in cells that `crowd.png` has more looks for, one look to a row.
const CROWD: [RangeInclusive<i32>; 2] = [64..=70, 72..=78];
/// The built-in cells in which an adult stands. Five further on, he scolds.
const ADULTS: [i32; 6] = [80, 88, 96, 104, 112, 120];
/// The built-in cell in which the hero stands, and the one in which he cheers.
const HERO: (i32, i32) = (0, 100);
const WATER_TO_SHERRY: [(Colour, Colour); 5] = [
    (palette::PALE_BLUE, palette::YELLOW),
    (palette::SKY, palette::ORANGE),
    (palette::BLUE, palette::BRICK),
    (palette::DEEP_BLUE, palette::BROWN),
    (palette::NAVY, palette::EARTH),
];

/// The world pixel between the feet of an actor at this tile.
pub const fn feet(at: Point) -> Point {
    Point::new(at.x * TILE + FEET.x, at.y * TILE + FEET.y)
}

/// The pose for giving lines, which the built-in adults have without being told.
pub fn scolding() -> Pose {
    static ID: LazyLock<Id> = LazyLock::new(|| Id::new("SCOLD"));
    Pose::Other(*ID)
}

/// The pose for a triumph, which the built-in hero has without being told.
pub fn cheering() -> Pose {
    static ID: LazyLock<Id> = LazyLock::new(|| Id::new("CHEER"));
    Pose::Other(*ID)
}

/// Where one picture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// An index into [`Cast::sheets`].
    pub sheet: usize,
    pub rect: Rect,
}

/// Every picture of a game's sprite sets.
#[derive(Clone, Debug)]
pub struct Cast {
    sheets: Vec<Arc<RgbaImage>>,
    sets: Map<Poses>,
    /// The sets of jets and drops again, in amber.
    sherry: Map<Poses>,
    /// For each set, the poses whose IDs differ only by a number at the end, in order.
    cycles: Map<Map<Vec<Cell>>>,
    /// The pixels in the sheets that recolouring has made.
    recoloured: usize,
}

type Poses = Map<Cell>;

impl Cast {
    const BUILT_IN: usize = 0;
    const CROWD: usize = 1;

    /// Takes `art/cast.png` and `art/crowd.png`.
    pub fn new(game: &Game, built_in: &Arc<RgbaImage>, crowd: &Arc<RgbaImage>) -> Self {
        let sheets = vec![built_in.clone(), crowd.clone()];
        let mut cast = Self {
            sheets,
            sets: Map::default(),
            sherry: Map::default(),
            cycles: Map::default(),
            recoloured: 0,
        };
        for (id, set) in &game.sprites {
            let poses = cast.cut(set);
            let poses = if set.recolour.is_empty() { poses } else { cast.recoloured(&poses, &set.recolour) };
            cast.cycles.insert(*id, cycles(&poses));
            cast.sets.insert(*id, poses);
        }
        let jets = game.jets.values().map(|jet| jet.sprites);
        for id in jets.chain(game.sherry_drop.values().map(|drop| drop.sprites)) {
            if let Some(poses) = cast.sets.get(&id).filter(|_| !cast.sherry.contains_key(&id)).cloned() {
                let amber = cast.recoloured(&poses, &WATER_TO_SHERRY);
                cast.sherry.insert(id, amber);
            }
        }
        cast
    }

    /// The pictures that cells are cut from.
    pub fn sheets(&self) -> &[Arc<RgbaImage>] {
        &self.sheets
    }

    /// The picture of a pose, or else of `WALK0`, or else the first that the set has.
    ///
    /// `number` is a character's place in the cast, by which little boys and girls differ.
    pub fn cell(&self, sprites: Id, pose: Pose, number: usize) -> Option<Cell> {
        let sherry = self.sherry.get(&sprites).filter(|_| pose == Pose::SherryDrop);
        let cell = pick(sherry.or(self.sets.get(&sprites))?, pose)?;
        let (column, row) = (cell.rect.left / CELL.x, cell.rect.top / CELL.y);
        let varies =
            cell.sheet == Self::BUILT_IN && CROWD.iter().any(|it| it.contains(&(row * COLUMNS + column)));
        let looks = 1 + (self.sheets[Self::CROWD].height() / CELL.y as u32) as usize;
        Some(match (number % looks) as i32 {
            look @ 1.. if varies => self.nth(Self::CROWD, (look - 1) * COLUMNS + column),
            _ => cell,
        })
    }

    /// One frame of a pose that is drawn as `NAME0`, `NAME1` and so on, or as `NAME` alone.
    pub fn frame(&self, sprites: Id, name: Id, frame: usize) -> Option<Cell> {
        let frames = self.cycles.get(&sprites)?.get(&name)?;
        Some(frames[frame % frames.len()])
    }

    /// The picture of a jet or a drop that is of sherry.
    pub fn sherry_cell(&self, sprites: Id, pose: Pose) -> Option<Cell> {
        pick(self.sherry.get(&sprites)?, pose)
    }

    /// A cell to draw on a canvas, anchored at its [`FEET`].
    pub fn cutout(&self, cell: Cell) -> Cutout<'_> {
        Cutout::new(&self.sheets[cell.sheet], cell.rect, FEET)
    }

    fn cut(&mut self, set: &SpriteSet) -> Poses {
        let sheet = set.sheet.as_ref().map_or(Self::BUILT_IN, |own| {
            self.sheets.iter().position(|known| Arc::ptr_eq(known, &own.0)).unwrap_or_else(|| {
                self.sheets.push(own.0.clone());
                self.sheets.len() - 1
            })
        });
        let extra = match set.poses.get(&Pose::Walk0.id()).filter(|_| sheet == Self::BUILT_IN) {
            Some(standing) if ADULTS.contains(standing) => Some((scolding().id(), standing + 5)),
            Some(standing) if *standing == HERO.0 => Some((cheering().id(), HERO.1)),
            _ => None,
        };
        let numbers = extra.into_iter().chain(set.poses.iter().map(|(pose, number)| (*pose, *number)));
        numbers.map(|(pose, number)| (pose, self.nth(sheet, number))).collect()
    }

    /// The count goes round again at the end of a sheet, so that one row can stand in for any row.
    fn nth(&self, sheet: usize, number: i32) -> Cell {
        let whole = Rect::of(&self.sheets[sheet]);
        let (columns, rows) = ((whole.width() / CELL.x).max(1), (whole.height() / CELL.y).max(1));
        let rect = Rect::sized(number % columns * CELL.x, number / columns % rows * CELL.y, CELL.x, CELL.y);
        Cell { sheet, rect: rect.intersection(whole) }
    }

    /// Copies just these cells to a new sheet, and swaps its colours.
    ///
    /// A few bytes of a mod can ask for a great many copies, so past [`MAX_PIXELS`] they keep their colours.
    fn recoloured(&mut self, poses: &Poses, swaps: &[(Colour, Colour)]) -> Poses {
        if self.recoloured >= MAX_PIXELS {
            return poses.clone();
        }
        let mut slots = HashMap::new();
        for cell in poses.values() {
            let next = slots.len() as i32;
            slots.entry(*cell).or_insert(next);
        }
        let columns = (slots.len() as i32).isqrt() + 1;
        let place = |slot: i32| Rect::sized(slot % columns * CELL.x, slot / columns * CELL.y, CELL.x, CELL.y);
        let rows = (slots.len() as i32 - 1) / columns + 1;
        let mut canvas = Canvas::new(columns * CELL.x, rows.max(1) * CELL.y);
        for (cell, slot) in &slots {
            canvas.stamp(self.cutout(*cell), place(*slot).left + FEET.x, place(*slot).top + FEET.y);
        }
        let mut image = canvas.into_image();
        self.recoloured += image.pixels().len();
        // Of two swaps for one colour, the first wins.
        let swaps: HashMap<_, _> = swaps.iter().rev().copied().collect();
        for Rgba([colour @ .., _]) in image.pixels_mut().filter(|pixel| pixel[3] > 0) {
            if let Some(new) = swaps.get(&Colour(*colour)) {
                *colour = new.0;
            }
        }
        let sheet = self.sheets.len();
        self.sheets.push(Arc::new(image));
        poses.iter().map(|(pose, cell)| (*pose, Cell { sheet, rect: place(slots[cell]) })).collect()
    }
}

fn cycles(poses: &Poses) -> Map<Vec<Cell>> {
    let mut poses = Vec::from_iter(poses.iter().map(|(id, cell)| (id.as_str(), *cell)));
    poses.sort_by_key(|(id, _)| (id.len(), *id));
    let mut cycles = Map::<Vec<Cell>>::default();
    for (id, cell) in poses {
        cycles.entry(Id::new(id.trim_end_matches(|it: char| it.is_ascii_digit()))).or_default().push(cell);
    }
    cycles
}

fn pick(poses: &Poses, pose: Pose) -> Option<Cell> {
    poses.get(&pose.id()).or_else(|| poses.get(&Pose::Walk0.id())).or_else(|| poses.values().next()).copied()
}
