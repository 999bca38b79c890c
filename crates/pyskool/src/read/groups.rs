//! The groups that mods name, which ini files have no way to declare.

use skoolyard_content::schema::CharacterPatch;
use skoolyard_content::{EVERYONE, Id, Layer, List, Map, Merge, Point, Spanned, Table, Trait};

use super::Reader;
use crate::syntax::Name;

pub fn read(reader: &Reader, layer: &mut Layer) {
    if reader.is_whole {
        derive(layer);
    } else if reader.replaces(Name::Characters) {
        drop_leavers(reader.base, layer);
    }
}

/// The group that someone's flags put him in.
fn group_for(character: &CharacterPatch) -> Option<Id> {
    let is = |wanted| character.traits.items().iter().any(|it| it.value == wanted);
    let name = match (is(Trait::Adult), is(Trait::GirlsSchool)) {
        (true, false) if is(Trait::GivesLines) => "Masters",
        (false, false) if !is(Trait::TakesBlame) => "LittleBoys",
        (false, true) if !is(Trait::TakesBlame) => "LittleGirls",
        _ => return None,
    };
    Some(Id::new(name))
}

/// Makes the groups, and gives each the rows that its members share. So someone whom a mod adds to a
/// group does as the rest do, and a mod's row for a group is not hidden by every member's own.
fn derive(layer: &mut Layer) {
    let mut groups = Groups::default();
    for (&id, row) in layer.characters.rows() {
        let is_free = |name: &Id| layer.characters.get(*name).is_none() && layer.hero.get(*name).is_none();
        if let Some(group) = group_for(&row.value).filter(is_free) {
            groups.members.entry(group).or_default().push(Spanned::new(id, row.span));
            groups.group_of.insert(id, group);
        }
    }
    match haunts_of_everyone(layer) {
        Some(haunts) => layer.haunts = haunts,
        None => groups.share(&mut layer.haunts, |a, b| a.items() == b.items()),
    }
    for id in Vec::from_iter(layer.lessons.rows().keys().copied()) {
        if let Some(lesson) = layer.lessons.get_mut(id) {
            groups.share(&mut lesson.cast, PartialEq::eq);
        }
    }
    for (name, members) in groups.members {
        let span = members[0].span;
        *layer.groups.row(Spanned::new(name, span)) = List::replacing(span, members);
    }
}

/// The haunts as one row, if everyone has the same.
fn haunts_of_everyone(layer: &Layer) -> Option<Table<List<Point>>> {
    let (rows, cast) = (layer.haunts.rows(), layer.characters.rows());
    let (_, first) = rows.first()?;
    let is_shared = rows.len() == cast.len()
        && rows.iter().all(|(who, row)| cast.contains_key(who) && row.value.items() == first.value.items());
    is_shared.then(|| {
        let mut haunts = Table::default();
        *haunts.row(Spanned::new(EVERYONE, first.span)) = first.value.clone();
        haunts
    })
}

/// An overlay that restates the cast takes whoever it leaves out from his groups too.
fn drop_leavers(base: &Layer, layer: &mut Layer) {
    let has_left = |id| base.characters.get(id).is_some() && layer.characters.get(id).is_none();
    for (&name, group) in base.groups.rows() {
        let members = group.value.items();
        if members.iter().any(|member| has_left(member.value)) {
            let stayers = members.iter().filter(|member| !has_left(member.value)).copied();
            *layer.groups.row(Spanned::new(name, group.span)) = List::replacing(group.span, stayers);
        }
    }
}

#[derive(Default)]
struct Groups {
    members: Map<Vec<Spanned<Id>>>,
    group_of: Map<Id>,
}

impl Groups {
    /// Gives each group the row that is commonest among its members, in place of theirs.
    fn share<T: Merge>(&self, table: &mut Table<T>, same: impl Fn(&T, &T) -> bool) {
        let commonest = |&group| Some((group, self.commonest(group, table, &same)?));
        let shared: Map<&T> = self.members.keys().filter_map(commonest).collect();
        let mut short = Table::default();
        for (&id, row) in table.rows() {
            match self.group_of.get(&id).and_then(|group| shared.get_key_value(group)) {
                Some((&group, value)) if same(value, &row.value) => {
                    if short.get(group).is_none() {
                        *short.row(Spanned::new(group, row.span)) = row.value.clone();
                    }
                }
                _ => *short.row(Spanned::new(id, row.span)) = row.value.clone(),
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
        let rows: Vec<_> =
            self.members[&group].iter().map(|id| table.get(id.value)).collect::<Option<_>>()?;
        let sample = &rows[..rows.len().min(SAMPLE)];
        let counts = sample.iter().map(|row| (*row, sample.iter().filter(|other| same(row, other)).count()));
        let best = counts.rev().max_by_key(|(_, count)| *count);
        best.filter(|(_, count)| *count > 1 && table.get(group).is_none()).map(|(row, _)| row)
    }
}
