//! Composes a building in cutaway from its layout and the `styles` that its game declares.

mod brush;
mod labels;
mod night;
mod rooms;
mod ways;

use std::sync::Arc;

use skoolyard_content::schema::{Decor, Piece, Room, Style};
use skoolyard_content::{Game, Id, Point};

use self::brush::Brush;
pub use self::night::Night;
pub use self::ways::DoorLeaf;
use crate::{Font, Kit, Rect, School, TILE, feet};

const SCREEN: Rect = Rect::new(0, 0, 640, 360);

/// A room, and where and how it is painted.
struct Chamber<'a> {
    room: &'a Room,
    style: &'a Style,
    decor: Option<&'a Decor>,
    /// From wall to wall, and from the ceiling to the foot line.
    inside: Rect,
}

/// The line that the feet of someone at this row are on.
const fn foot_line(row: i32) -> i32 {
    feet(Point::new(0, row)).y
}

impl<'a> Chamber<'a> {
    fn new(game: &'a Game, id: Id, room: &'a Room) -> Option<Self> {
        let decor = game.decor.get(&id);
        let style = decor.and_then(|decor| game.styles.get(&decor.style?)).or(game.styles.values().next())?;
        let foot = foot_line(room.y);
        let inside = Rect::new((room.x.min + 1) * TILE, foot - style.height, (room.x.max + 1) * TILE, foot);
        Some(Self { room, style, decor, inside })
    }

    /// What its decor is measured from.
    const fn origin(&self) -> Point {
        Point::new((self.room.x.min + 1) * TILE, self.inside.bottom)
    }

    const fn is_open(&self) -> bool {
        self.style.mass.is_none()
    }

    fn floor(&self) -> Option<Id> {
        self.decor.and_then(|decor| decor.floor).or(self.style.floor)
    }
}

/// Every room, the last first: where two overlap, the first is on top.
fn survey(game: &Game) -> Vec<Chamber<'_>> {
    let mut chambers =
        Vec::from_iter(game.rooms.iter().rev().filter_map(|(id, room)| Chamber::new(game, *id, room)));
    let open_ends = chambers.iter().filter(|it| it.is_open()).map(|it| (it.room.x.max + 1, it.room.y));
    let open_ends = Vec::from_iter(open_ends);
    // No wall takes up the tile between two stretches of open air.
    for chamber in chambers.iter_mut().filter(|it| it.is_open()) {
        chamber.inside.left -= TILE * i32::from(open_ends.contains(&(chamber.room.x.min, chamber.room.y)));
    }
    chambers
}

/// The room that someone at this position is in, or else the nearest, whose style will do.
fn nearest<'a, 'b>(chambers: &'b [Chamber<'a>], at: Point) -> Option<&'b Chamber<'a>> {
    chambers.iter().rev().min_by_key(|Chamber { room, .. }| {
        (room.y - at.y).abs() * 8 + (at.x.clamp(room.x.min, room.x.max) - at.x).abs()
    })
}

/// The floors and the margin round them, grown until they fill the screen.
fn extent(game: &Game) -> Rect {
    let floors = game.floors.values().map(|floor| {
        Rect::new(floor.x.min * TILE, foot_line(floor.y - 7), (floor.x.max + 3) * TILE, foot_line(floor.y))
    });
    let bounds = floors.reduce(Rect::union).unwrap_or(SCREEN).grown(game.theme.margin.x, game.theme.margin.y);
    let lacking = |wanted: i32, length: i32| ((wanted - length).max(0) + 1) / 2;
    bounds.grown(lacking(SCREEN.width(), bounds.width()), lacking(SCREEN.height(), bounds.height()))
}

/// Whether two games are composed, and agree in all that [`compose`] reads.
pub fn is_composed_alike(a: &Game, b: &Game) -> bool {
    // Maps are equal in any order, but what is painted later is on top.
    macro_rules! agree {
        ($($table:ident),+) => { $( a.$table.iter().eq(&b.$table) )&&+ };
    }
    // Hundreds of pieces share a picture, which is decoded again only if its file has changed.
    let cut = |it: &Piece| (it.picture.as_ref().map(|it| Arc::as_ptr(&it.0)), it.rect, it.anchor, it.slice);
    !a.styles.is_empty()
        && a.theme == b.theme
        && agree!(floors, walls, rooms, staircases, links, doors)
        && a.pieces.len() == b.pieces.len()
        && a.pieces.iter().all(|(name, piece)| b.pieces.get(name).map(cut) == Some(cut(piece)))
        && agree!(styles, decor, door_looks, grounds, lamps, after_dark)
}

pub fn compose(game: &Game, kit: &Kit, font: &Font) -> School {
    let (chambers, bounds, small) = (survey(game), extent(game), font.small(kit));
    let paint = |is_dark| {
        let mut brush = Brush::new(game, kit, bounds, is_dark);
        game.grounds.values().for_each(|grounds| brush.strokes(&grounds.behind, Point::default()));
        rooms::build(&mut brush, game, &chambers);
        ways::build(&mut brush, game, &chambers);
        rooms::furnish(&mut brush, &chambers);
        labels::hang(&mut brush, game, &chambers, &small);
        game.grounds.values().for_each(|grounds| brush.strokes(&grounds.in_front, Point::default()));
        brush
    };
    School {
        sky: game.theme.water,
        backdrops: Vec::new(),
        picture: paint(false).canvas,
        boards: Default::default(),
        fixtures: Vec::new(),
        bike: None,
        doors: ways::leaves(game, &chambers),
        night: (!game.lamps.is_empty()).then(|| Night::new(paint(true), &game.theme, &chambers)),
    }
}
