//! A loaded game's capers: taking one up, and checking them all.

use std::sync::Arc;

use skoolyard_content::caper::Deal;
use skoolyard_content::{Diagnostic, Game, Report, Severity};

use crate::Loaded;

impl Loaded {
    /// Puts one of the game's capers in its place.
    pub fn deal(&mut self, deal: &Deal) {
        let mut report = Report::default();
        self.game = self.game.take().and_then(|game| game.deal(deal, &mut report)).map(Arc::new);
        self.take_in(&report, |problem| problem);
    }

    /// Deals capers until every alternative has been checked, and gives those that can be played.
    pub fn check_capers(&mut self) -> Vec<Arc<Game>> {
        let Some(game) = self.game.clone() else { return Vec::new() };
        let (sources, mut capers) = (self.sources.clone(), Vec::new());
        for deal in game.sample_capers() {
            let mut report = Report::default();
            capers.extend(game.deal(&deal, &mut report).map(Arc::new));
            // A mod may well take away something that the capers beneath it need. Those are then not offered.
            let is_spoilt =
                |problem: &Diagnostic| problem.span.is_some_and(|span| sources.packages_after(span.file) > 0);
            let met = format!("it is met with `--caper {deal}`");
            self.take_in(&report, |problem| Diagnostic {
                severity: if is_spoilt(&problem) { Severity::Warning } else { problem.severity },
                help: Some(
                    problem.help.as_ref().map_or_else(|| met.clone(), |help| format!("{met}; {help}")),
                ),
                ..problem
            });
        }
        if let Some(translation) = &mut self.translation {
            for phrase in capers.iter().flat_map(|caper| caper.phrases()) {
                let is_lacking = !game.strings.contains_key(&phrase) && !phrase.as_str().trim().is_empty();
                if is_lacking && !translation.lacking.contains(&phrase) {
                    translation.lacking.push(phrase);
                }
            }
        }
        self.game.take_if(|_| self.report.errors() > 0);
        capers
    }

    /// Adds the problems that are new. A caper has most of its game's, and of the other capers'.
    fn take_in(&mut self, found: &Report, reword: impl Fn(Diagnostic) -> Diagnostic) {
        for problem in found.sorted() {
            if !self
                .report
                .sorted()
                .iter()
                .any(|it| (it.span, &it.message) == (problem.span, &problem.message))
            {
                self.report.push(reword(problem.clone()));
            }
        }
    }
}
