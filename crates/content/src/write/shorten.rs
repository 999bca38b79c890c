//! Says the same in fewer words.

use std::collections::BTreeMap;

use crate::layer::Map;
use crate::{Content, Extras, Game, Id, Layer, Table};

pub fn drop_derived_routes(layer: &mut Layer, game: &Game) {
    let derived =
        Game::new(Content { routes: Map::default(), ..Content::clone(game) }, Extras::default()).ways;
    let floors = 0..game.floors.len() as u16;
    let mut journeys = floors.clone().flat_map(|from| floors.clone().map(move |to| (from, to)));
    if journeys.all(|(from, to)| derived.first_staircase(from, to) == game.ways.first_staircase(from, to)) {
        layer.routes = Table::default();
    }
}

/// Puts the letters of one width in one row.
pub fn gather_letters(layer: &mut Layer) {
    let widths = layer.letter_widths.rows().iter().filter_map(|(letters, row)| Some((letters, row.value?)));
    // Where rows overlap their order counts, and single letters cannot overlap.
    if widths.clone().any(|(letters, _)| letters.as_str().chars().count() != 1) {
        return;
    }
    let mut rows = BTreeMap::new();
    for (letter, width) in widths {
        rows.entry(width.value).or_insert((String::new(), width)).0 += letter.as_str();
    }
    layer.letter_widths = Table::default();
    for (letters, width) in rows.into_values() {
        *layer.letter_widths.row(width.map(|_| Id::new(&letters))) = Some(width);
    }
}
