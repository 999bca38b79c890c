//! Checks the names of a game's alternatives. What each lays over it is checked as a caper is dealt.

use crate::caper::Deal;
use crate::schema::Layer;
use crate::{Diagnostic, Map, Report, Span};

pub(super) fn check(layer: &Layer, report: &mut Report) {
    let slots = || layer.capers.rows().values().map(|slot| &slot.value);
    let mut known = Map::<Span>::default();
    for (&id, row) in slots().flat_map(|slot| slot.rows()) {
        if let Some(first) = known.insert(id, row.span) {
            let problem = Diagnostic::error(format!("`{id}` is in two slots")).at(row.span);
            report.push(problem.related(first, "first here").help("give each alternative an ID of its own"));
        }
        if id.as_str().contains(Deal::JOINT) {
            let problem = format!("the ID of an alternative cannot have a `{}` in it", Deal::JOINT);
            report.push(Diagnostic::error(problem).at(row.span));
        }
    }
    let shunned = slots().flat_map(|slot| slot.rows().values()).flat_map(|row| row.value.not_with.items());
    let was_ever_there = |id| known.contains_key(&id) || slots().any(|slot| slot.gone(id).is_some());
    for id in shunned.filter(|id| !was_ever_there(id.value)) {
        let problem = Diagnostic::warning(format!("there is no alternative called `{}`", id.value));
        report.push(problem.at(id.span).suggest(id.value.as_str(), known.keys().map(|it| it.as_str())));
    }
}
