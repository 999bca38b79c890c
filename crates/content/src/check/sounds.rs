//! Finds the sounds that nothing plays, which are most often a mistyped ID.

use rustc_hash::FxHashSet;

use crate::schema::{Layer, Sound};
use crate::{Diagnostic, Id, Report, Severity};

pub(super) fn check(layer: &Layer, report: &mut Report) {
    let played = FxHashSet::from_iter(layer.sounds_played());
    let is_idle = |id: &Id| !played.contains(id) && !Sound::KNOWN.contains(&id.as_str());
    for (id, row) in layer.sounds.rows().iter().filter(|(id, _)| is_idle(id)) {
        report.push_with(Severity::Warning, || {
            Diagnostic::new(Severity::Warning, format!("nothing plays the sound `{id}`"))
                .at(row.span)
                .suggest(id.as_str(), Sound::KNOWN.to_vec())
        });
    }
}
