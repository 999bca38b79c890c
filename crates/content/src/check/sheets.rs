//! Checks that pictures are of the size that they are cut up for.

use rustc_hash::FxHashSet;

use crate::schema::{Layer, Picture, Quad};
use crate::{Diagnostic, Game, Report};

/// The width and height in pixels of one cell of a sheet of sprites.
const CELL: (u32, u32) = (48, 64);

pub(super) fn check(game: &Game, layer: &Layer, report: &mut Report) {
    // Sets that are alike share the place where their sheet is named.
    let mut reported = FxHashSet::default();
    for (id, set) in &game.sprites {
        let Some(Picture(sheet)) = &set.sheet else { continue };
        let (width, height) = sheet.dimensions();
        let span = layer.sprites.get(*id).and_then(|set| set.sheet).map(|path| path.span);
        if (width % CELL.0, height % CELL.1) != (0, 0) && reported.insert(span) {
            let nearest = |size: u32, cell: u32| ((size + cell / 2) / cell).max(1) * cell;
            let problem = format!(
                "this sheet is {width} by {height} pixels, which is not a whole number of {} by {} cells",
                CELL.0, CELL.1
            );
            let help =
                format!("the nearest size is {} by {}", nearest(width, CELL.0), nearest(height, CELL.1));
            report.push(Diagnostic::warning(problem).at(span).help(help));
        }
    }
    for (id, piece) in &game.pieces {
        let (Some(Picture(picture)), Some(Quad(x, y, across, down))) = (&piece.picture, piece.rect) else {
            continue;
        };
        let (width, height) = picture.dimensions();
        if u32::from(x) + u32::from(across) > width || u32::from(y) + u32::from(down) > height {
            let problem =
                format!("the `rect` of `{id}` goes outside its picture of {width} by {height} pixels");
            let help = "a `rect` is x, y, width and height";
            report.push(Diagnostic::warning(problem).at(layer.pieces.span(*id)).help(help));
        }
    }
}
