//! Fills in each record that says it is `like` another.

use rustc_hash::FxHashSet;

use crate::layer::Slot;
use crate::schema::Layer;
use crate::{Diagnostic, Id, Merge, Report, Table};

/// The most entries that one table may gain by `like`, which copies them.
const MAX_INHERITED: usize = 2_000_000;

pub(super) fn inherit(layer: &mut Layer, report: &mut Report) {
    inherit_rows(&mut layer.sprites, |set| set.like, report);
    inherit_rows(&mut layer.lessons, |lesson| lesson.like, report);
    inherit_rows(&mut layer.styles, |style| style.like, report);
    inherit_rows(&mut layer.layers, |layer| layer.like, report);
    // The words that call for a look, and the sign that they earn, are its own.
    let looks = layer.looks.rows().iter();
    let own: Vec<_> = looks.map(|(id, look)| (*id, (look.value.words.clone(), look.value.sign))).collect();
    inherit_rows(&mut layer.looks, |look| look.like, report);
    for (id, own) in own {
        layer.looks.get_mut(id).into_iter().for_each(|look| (look.words, look.sign) = own.clone());
    }
}

/// Fills in each row of a table from the one that it is `like`.
pub fn inherit_rows<T: Merge>(table: &mut Table<T>, like: impl Fn(&T) -> Slot<Id>, report: &mut Report) {
    let mut inherited = 0;
    let mut seen = FxHashSet::default();
    for first in Vec::from_iter(table.rows().keys().copied()) {
        let mut chain = Vec::new();
        let mut id = first;
        while let Some(model) = table.get(id).and_then(&like).filter(|_| seen.insert(id)) {
            chain.push((id, model));
            id = model.value;
        }
        if let Some((_, model)) = chain.iter().find(|(link, _)| *link == id) {
            report.push(Diagnostic::error(format!("`{id}` ends up being `like` itself")).at(model.span));
            continue;
        }
        for (id, model) in chain.into_iter().rev() {
            inherited += table.get(model.value).map_or(0, T::entries);
            if inherited > MAX_INHERITED {
                let problem = format!("`like` can copy no more than {MAX_INHERITED} entries in all");
                return report.push(Diagnostic::error(problem).at(model.span));
            }
            if let (Some(mut whole), Some(own)) = (table.get(model.value).cloned(), table.get_mut(id)) {
                whole.merge(std::mem::take(own), &mut Vec::new());
                *own = whole;
            }
        }
    }
}
