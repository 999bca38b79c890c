//! How a section becomes a table or a list: `[Name]` replaces, and `[Name+]` adds.

use skoolyard_content::layer::{Patch, Slot};
use skoolyard_content::{Diagnostic, Id, List, Merge, Report, Spanned, Table, inherit_rows};

use super::Reader;
use crate::syntax::{Name, Read, Row, Section};

/// The ID and the value that one line defines.
pub type Entry<T> = Read<(Spanned<Id>, T)>;

impl<'a> Reader<'a> {
    pub fn each_row(
        &mut self,
        name: Name,
        layout: &'static str,
        read: impl FnMut(&mut Row<'a, '_>) -> Read<()>,
    ) {
        if let Some(section) = self.sections.get(name) {
            section.each_row(layout, self.report, read);
        }
    }

    pub fn replaces(&self, name: Name) -> bool {
        self.sections.get(name).is_some_and(|section| section.replaces)
    }

    /// Whether a row will be there once `own`, which was read from this section, is laid over `base`.
    pub fn exists<T>(&self, id: Id, name: Name, own: &Table<T>, base: &Table<T>) -> bool {
        own.get(id).is_some() || (!self.replaces(name) && base.get(id).is_some())
    }

    /// A section whose lines are the rows of a table. A later line takes the place of an earlier one.
    pub fn table<T: Merge>(
        &mut self,
        name: Name,
        layout: &'static str,
        base: &Table<T>,
        mut read: impl FnMut(&mut Row<'a, '_>) -> Entry<T>,
    ) -> Table<T> {
        let mut table = empty_table(self.sections.get(name), base);
        self.each_row(name, layout, |row| read(row).map(|(id, value)| *table.row(id) = value));
        table
    }

    /// The same for records, of which a line says everything.
    pub fn records<T: Patch>(
        &mut self,
        name: Name,
        layout: &'static str,
        base: &Table<T>,
        mut read: impl FnMut(&mut Row<'a, '_>) -> Entry<T>,
    ) -> Table<T> {
        let adds = !self.replaces(name);
        self.table(name, layout, base, |row| {
            let (id, record) = read(row)?;
            Ok((id, whole(record, adds && base.get(id.value).is_some())))
        })
    }

    /// A section of one record, which takes the place of any other.
    pub fn single<T: Patch>(
        &mut self,
        name: Name,
        layout: &'static str,
        base: &Table<T>,
        read: impl FnMut(&mut Row<'a, '_>) -> Entry<T>,
    ) -> Table<T> {
        let mut table = empty_table(self.sections.get(name), base);
        if let Some((id, record)) = self.last_row(name, layout, read) {
            if base.rows().keys().any(|other| *other != id.value) && !self.replaces(name) {
                table = Table::replacing(id.span);
            }
            let overrides = table.is_unset() && base.get(id.value).is_some();
            *table.row(id) = whole(record, overrides);
        }
        table
    }

    /// A section in which only the last line counts.
    pub fn last_row<T>(
        &mut self,
        name: Name,
        layout: &'static str,
        mut read: impl FnMut(&mut Row<'a, '_>) -> Read<T>,
    ) -> Option<T> {
        let mut last = None;
        self.each_row(name, layout, |row| {
            if let Some((span, _)) =
                last.replace((row.line.span, read(row)?)).filter(|(span, _)| span.file == row.line.span.file)
            {
                let problem = Diagnostic::warning(format!("only the last line of `[{name:?}]` counts"));
                row.report.push(problem.at(span));
            }
            Ok(())
        });
        last.map(|(_, value)| value)
    }

    /// A section whose lines are the items of a list.
    pub fn list<T>(
        &mut self,
        section: Option<&Section<'a>>,
        layout: &'static str,
        mut read: impl FnMut(&mut Row<'a, '_>) -> Read<Spanned<T>>,
    ) -> List<T> {
        let Some(section) = section else { return List::default() };
        let mut list = self.empty_list(section);
        section.each_row(layout, self.report, |row| read(row).map(|item| list.push(item)));
        list
    }

    pub fn empty_list<T>(&self, section: &Section) -> List<T> {
        if section.replaces || self.is_whole { List::replacing(section.span, []) } else { List::default() }
    }
}

/// The list in row `id` of `table`, to add to. Unless it `is_new`, it adds in turn to earlier layers.
pub fn growing<T: Clone + PartialEq>(
    table: &mut Table<List<T>>,
    id: Spanned<Id>,
    is_new: bool,
) -> &mut List<T> {
    let list = table.row(id);
    if is_new && list.is_unset() {
        *list = List::replacing(id.span, []);
    }
    list
}

/// The table that a section starts from. It says that it replaces only if there is something to replace.
pub fn empty_table<T: Merge>(section: Option<&Section>, base: &Table<T>) -> Table<T> {
    let mut table = Table::default();
    let Some(section) = section.filter(|section| section.replaces) else { return table };
    // Once these have been dropped, a use of one is blamed on the heading with no `+`.
    for line in &section.discarded {
        table.row(line.cut(|c| c == ',').0.symbol());
    }
    if !table.is_unset() || !base.rows().is_empty() {
        table.merge(Table::replacing(section.span), &mut Vec::new());
    }
    table
}

/// A record that owes nothing to the one that it `overrides`, and so has no need to spell out defaults.
pub fn whole<T: Patch>(mut record: T, overrides: bool) -> T {
    record.drop_defaults();
    if overrides {
        record.make_fresh();
    }
    record
}

/// A table in which each row that was `like` another says everything for itself.
pub fn spelt_out<T: Merge>(table: &Table<T>, like: fn(&T) -> Slot<Id>) -> Table<T> {
    let mut table = table.clone();
    inherit_rows(&mut table, like, &mut Report::default());
    table
}

/// Restates each row of `base` that is `like` one which `own` changes, so that it stays as it was.
///
/// An ini file changes only what it names. `restated` gives a row in full, `like` nothing.
pub fn spare_likenesses<T: Patch>(
    own: &mut Table<T>,
    base: &Table<T>,
    like: fn(&T) -> Slot<Id>,
    restated: impl Fn(Id) -> Option<T>,
) {
    let is_changed = |model: Spanned<Id>| own.get(model.value).is_some();
    let followers: Vec<_> =
        base.rows().iter().filter(|(_, row)| like(&row.value).is_some_and(is_changed)).collect();
    for (&id, row) in followers {
        let Some(mut record) = restated(id) else { continue };
        let own = own.row(Spanned::new(id, own.span(id).unwrap_or(row.span)));
        record.merge(std::mem::take(own), &mut Vec::new());
        record.make_fresh();
        *own = record;
    }
}
