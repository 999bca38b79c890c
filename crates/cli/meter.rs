//! Showing how the solver is getting on.

use console::Term;
use skoolyard_content::{Game, printable};
use skoolyard_solver::{Failure, Plan, Progress, Search};

use crate::failure::tell;

/// The ticks between looks at the progress: about a tenth of a second's work.
const SLICE: u32 = 40_000;
/// Away from a terminal, progress gets a line of its own after each so many slices.
const SLICES_A_LINE: u32 = 20;

/// Searches that share one share its lines, so that many short ones do not fill a log.
#[derive(Default)]
pub struct Meter {
    slices: u32,
}

impl Meter {
    /// Runs a search to its end, and shows how it is getting on.
    pub fn finish(&mut self, name: &str, game: &Game, mut search: Search) -> Result<Plan, Failure> {
        let terminal = Some(Term::stderr()).filter(Term::is_term);
        loop {
            let answer = search.work(SLICE);
            self.slices += 1;
            // If it is closed, there is nobody left to tell.
            let _ = terminal.as_ref().map(Term::clear_line);
            if let Some(answer) = answer {
                return answer;
            }
            let line = format!("Solving {name}: {}", describe(search.progress(), game));
            match &terminal {
                Some(terminal) => {
                    tell(console::truncate_str(&line, usize::from(terminal.size().1).max(2) - 1, ""))
                }
                None if self.slices % SLICES_A_LINE == 1 => tell(line + "\n"),
                None => {}
            }
        }
    }
}

fn describe(Progress { ticks_spent, ticks_allowed, trials, best, has_won }: Progress, game: &Game) -> String {
    if has_won {
        return format!("won after {trials} tries, and now leaving out what is not needed");
    }
    let nearest = best.map(|deed| format!(", nearest after {}", deed.describe(game))).unwrap_or_default();
    let percent = ticks_spent * 100 / ticks_allowed.max(1);
    printable(&format!("{trials} tries, {percent}% of the search{nearest}")).into_owned()
}
