//! The walls, floors, ceilings and props of the rooms.

use skoolyard_content::{Game, Point};

use super::{Brush, Chamber, foot_line, nearest};
use crate::TILE;

pub fn build(brush: &mut Brush, game: &Game, chambers: &[Chamber]) {
    for Chamber { style, inside, .. } in chambers {
        brush.fill(style.mass, inside.grown(style.thickness, TILE));
    }
    chambers.iter().for_each(|chamber| wall(brush, chamber));
    corridors(brush, game, chambers);
    for chamber @ Chamber { style, inside, decor, .. } in chambers {
        brush.across(chamber.floor(), inside.grown(style.overhang, 0).columns(), inside.bottom);
        decor.iter().for_each(|decor| brush.strokes(&decor.on_wall, chamber.origin()));
    }
    chambers.iter().for_each(|chamber| ceiling(brush, chamber));
}

fn wall(brush: &mut Brush, Chamber { style, decor, inside, .. }: &Chamber) {
    brush.across(decor.and_then(|decor| decor.wall).or(style.wall), inside.columns(), inside.bottom);
    style.shades.iter().for_each(|shade| brush.across(Some(*shade), inside.columns(), inside.bottom));
    style.ends.iter().for_each(|end| brush.pair(Some(*end), inside.columns(), inside.bottom));
}

/// A floor that is in no room is laid like the nearest room's.
fn corridors(brush: &mut Brush, game: &Game, chambers: &[Chamber]) {
    let tiles = game.floors.values().flat_map(|floor| floor.x.range().map(|x| Point::new(x, floor.y)));
    for at in tiles.filter(|at| game.room_at(*at).is_none()) {
        let floor = nearest(chambers, at).and_then(Chamber::floor);
        brush.across(floor, (at.x + 1) * TILE..(at.x + 2) * TILE, foot_line(at.y));
    }
}

fn ceiling(brush: &mut Brush, Chamber { style, decor, inside, .. }: &Chamber) {
    let bays = decor.map_or(1, |decor| decor.bays);
    let edge = |nth| inside.left + inside.width() * nth / bays;
    let inset = if style.pier.is_some() { brush.bounds(style.corner).right } else { 0 };
    for nth in 0..bays {
        let (left, right) = (edge(nth), edge(nth + 1));
        brush.put(style.pier.filter(|_| nth > 0), left, inside.bottom, false);
        brush.across(style.ceiling, left + inset..right - inset, inside.top);
        brush.pair(style.corner, left..right, inside.top);
    }
}

pub fn furnish(brush: &mut Brush, chambers: &[Chamber]) {
    for chamber in chambers {
        chamber.decor.iter().for_each(|decor| brush.strokes(&decor.props, chamber.origin()));
    }
}
