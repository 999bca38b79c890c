//! Keeps the help about lessons, lines and catapults from a game that is not a school.

use std::collections::BTreeSet;

use skoolyard_content::{Layer, Merge, Span, Spanned, Table, Trait};

/// Where the stock objectives and school rules were written.
///
/// They lie under every game so that it can reword them, and only then is it known to be a school or not.
#[derive(Clone, Default)]
pub(crate) struct SchoolHelp(BTreeSet<Span>);

impl SchoolHelp {
    pub fn of(stock: &Layer) -> Self {
        let objectives = stock.objectives.rows().values().map(|row| row.span);
        Self(objectives.chain(stock.school_rules.rows().values().map(|row| row.span)).collect())
    }

    /// A row that the game or a mod has reworded is its own, and stays.
    pub fn withdraw_unless_school(&self, layer: &mut Layer) {
        if !is_school(layer) {
            self.withdraw(&mut layer.objectives);
            self.withdraw(&mut layer.school_rules);
        }
    }

    fn withdraw<T: Merge>(&self, table: &mut Table<T>) {
        let rows = table.rows().iter().map(|(id, row)| Spanned::new(*id, row.span));
        for stock in Vec::from_iter(rows.filter(|row| self.0.contains(&row.span))) {
            table.remove(stock);
        }
    }
}

fn is_school(layer: &Layer) -> bool {
    let mut traits = layer.characters.rows().values().flat_map(|row| row.value.traits.items());
    traits.any(|it| it.value == Trait::GivesLines)
        || layer.lessons.rows().values().any(|row| row.value.teacher.is_some())
        || !layer.shields.items().is_empty()
        || !layer.safe.is_unset()
}
