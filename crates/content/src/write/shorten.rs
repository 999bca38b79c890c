//! Says the same in fewer words.

use std::collections::BTreeMap;

use crate::layer::Map;
use crate::{Content, Extras, Game, Id, Layer, List, Merge, Spanned, Table, Trait};

/// The fewest characters that are worth a name.
const SMALLEST_GROUP: usize = 3;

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

/// Names the teachers, and each crowd that looks alike, so that what they share is said once.
pub fn invent_groups(layer: &mut Layer, game: &Game) {
    if !game.groups.is_empty() {
        return;
    }
    let mut groups = Map::<Vec<Id>>::default();
    for (id, character) in &game.characters {
        let name =
            if character.is(Trait::GivesLines) { "Teachers".into() } else { plural(character.sprites) };
        groups.entry(name).or_default().push(*id);
    }
    groups.retain(|name, members| members.len() >= SMALLEST_GROUP && game.character(*name).is_none());
    let mut sharing = Sharing::new(&groups);

    sharing.shorten(&mut layer.haunts, |a, b| a.items() == b.items());
    for id in game.lessons.keys() {
        // In a lesson that is like another, a group's row would lose to the other's own rows.
        if let Some(lesson) = layer.lessons.get_mut(*id).filter(|lesson| lesson.like.is_none()) {
            sharing.shorten(&mut lesson.cast, PartialEq::eq);
        }
    }
    for (name, span) in sharing.used {
        let members = groups[&name].iter().map(|member| Spanned::new(*member, span));
        *layer.groups.row(Spanned::new(name, span)) = List::replacing(span, members);
    }
}

/// `Boys` for `BOY`.
fn plural(sprites: Id) -> Id {
    let (initial, rest) = sprites.as_str().split_at(sprites.as_str().ceil_char_boundary(1));
    Id::new(&format!("{initial}{}s", rest.to_lowercase()))
}

struct Sharing<'a> {
    groups: &'a Map<Vec<Id>>,
    group_of: Map<Id>,
    used: Map<crate::Span>,
}

impl<'a> Sharing<'a> {
    fn new(groups: &'a Map<Vec<Id>>) -> Self {
        let pairs = groups.iter().flat_map(|(name, members)| members.iter().map(|member| (*member, *name)));
        Self { groups, group_of: pairs.collect(), used: Map::default() }
    }

    /// Gives a group the row that is commonest among its members, in place of theirs.
    fn shorten<T: Merge>(&mut self, table: &mut Table<T>, same: impl Fn(&T, &T) -> bool) {
        let mut shared = Map::default();
        let mut short = Table::default();
        for (&id, row) in table.rows() {
            let group = self.group_of.get(&id).and_then(|&group| {
                let value = shared.entry(group).or_insert_with(|| self.commonest(group, table, &same));
                Some((group, (*value)?))
            });
            if let Some((group, value)) = group {
                self.used.entry(group).or_insert(row.span);
                *short.row(Spanned::new(group, row.span)) = T::clone(value);
            }
            if group.is_none_or(|(_, value)| !same(value, &row.value)) {
                *short.row(Spanned::new(id, row.span)) = row.value.clone();
            }
        }
        *table = short;
    }

    /// There is none if any member has no row, since the group's would give him one.
    fn commonest<'t, T>(
        &self,
        group: Id,
        table: &'t Table<T>,
        same: impl Fn(&T, &T) -> bool,
    ) -> Option<&'t T> {
        /// The first few members stand for a crowd, which keeps the time linear.
        const SAMPLE: usize = 32;
        let rows: Vec<_> = self.groups[&group].iter().map(|id| table.get(*id)).collect::<Option<_>>()?;
        let count = |row: &T| rows.iter().filter(|other| same(row, other)).count();
        let counts = rows.iter().take(SAMPLE).map(|row| (*row, count(row)));
        let best = counts.rev().max_by_key(|(_, count)| *count);
        best.filter(|(_, count)| *count > 1 && table.get(group).is_none()).map(|(row, _)| row)
    }
}
