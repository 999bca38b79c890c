//! Each room's name, on a board that hangs inside it. On a floor's edge it would as well name the room below.

use skoolyard_content::schema::Stroke;
use skoolyard_content::{Game, Point};

use super::{Brush, Chamber};
use crate::{Font, Rect, TILE, feet};

const HEIGHT: i32 = 11;
const MARGIN: i32 = 4;
/// How far below the ceiling a board hangs.
const DROP: i32 = 9;
/// How far above the floor the top of a board is in the open air, where it stands on a post.
const POST: i32 = 74;

pub fn hang(brush: &mut Brush, game: &Game, chambers: &[Chamber], small: &Font) {
    for chamber @ Chamber { room, inside, .. } in chambers {
        let (Some(colour), name) = (chamber.style.label, room.name.as_str()) else { continue };
        let top = if chamber.is_open() { inside.bottom - POST } else { inside.top + DROP };
        let board = Rect::sized(0, top, small.measure(name) + 2 * MARGIN, HEIGHT);
        let given = chamber.decor.and_then(|decor| Some(chamber.origin().x + decor.label_at?));
        let board = board.moved(given.unwrap_or_else(|| clearest(brush, game, chamber, board)), 0);
        let supports = match chamber.is_open() {
            true => vec![Rect::sized(board.left.midpoint(board.right) - 1, top, 2, POST - 3)],
            false => [board.left + 3, board.right - 4].map(|x| Rect::sized(x, inside.top, 1, DROP)).into(),
        };
        supports.into_iter().for_each(|support| brush.canvas.fill(support, game.theme.faint));
        brush.canvas.fill(board.grown(-1, 0), game.theme.ink);
        brush.canvas.fill(board.grown(0, -1), game.theme.ink);
        small.draw(&mut brush.canvas, name, board.left + MARGIN, top + 3, colour);
    }
}

/// The x at which a board hides least of the stairs, ladders and decor, and is nearest the middle.
fn clearest(brush: &Brush, game: &Game, chamber: &Chamber, board: Rect) -> i32 {
    let (inside, origin) = (chamber.inside, chamber.origin());
    let stairs = game.staircases.values().map(|it| (it.bottom, it.top));
    let ways = stairs.chain(game.links.values().map(|it| (it.from, it.to))).map(|(a, b)| {
        let [a, b] = [a, b].map(feet).map(|Point { x, y }| Rect::sized(x, y, 0, 0));
        a.union(b).grown(TILE, 0)
    });
    let strokes = chamber.decor.into_iter().flat_map(|decor| decor.props.iter().chain(&decor.on_wall));
    let decor = strokes.filter_map(|stroke| match *stroke {
        Stroke::Put(piece, x, y) | Stroke::Mirror(piece, x, y) => {
            Some(brush.bounds(Some(piece)).moved(origin.x + x, origin.y + y).grown(MARGIN, 0))
        }
        _ => None,
    });
    let obstacles = Vec::from_iter(ways.chain(decor).filter(|it| it.overlaps(inside)));
    let middle = inside.left.midpoint(inside.right) - board.width() / 2;
    let cost = |x: &i32| {
        let hidden = obstacles.iter().map(|it| it.intersection(board.moved(*x, 0)));
        hidden.map(|it| it.width() * it.height()).sum::<i32>() + (x - middle).abs()
    };
    (inside.left + TILE..inside.right - TILE - board.width()).step_by(4).min_by_key(cost).unwrap_or(middle)
}
