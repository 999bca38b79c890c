//! What the solver has found, and how it is told.

use std::fmt;

use skoolyard_content::{Diagnostic, Id, Report, Span, printable};

/// How many of the things that may be out of reach are named.
const NAMED: usize = 5;

#[derive(Clone, Debug)]
pub struct Findings {
    pub verdict: Verdict,
    pub dead_ends: Vec<DeadEnd>,
    /// A warning for each room, object, action and award that is proved to be out of reach.
    pub unreached: Vec<Diagnostic>,
    /// Each question that the budget left open, in words.
    pub unproved: Vec<String>,
    pub states: usize,
    pub(super) win: Option<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won {
        route: Route,
        is_shortest: bool,
    },
    /// No `Win` can be reached.
    Impossible,
    /// The budget ran out first.
    Unknown,
    /// There is no `Win` to reach.
    Tour,
}

/// What to type, from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// A line for each move, and one for the answer to any "Which?".
    pub commands: Vec<String>,
    pub moves: usize,
    pub needs_luck: bool,
    /// A seed that brings the luck.
    pub seed: Option<u64>,
}

/// A way to be alive, but unable to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    pub route: Route,
    /// Where the last move is made.
    pub room: Id,
    /// The names of what has been put down there.
    pub left: Vec<String>,
    pub(super) span: Span,
}

impl Findings {
    /// Adds an error if the adventure cannot be won, and a warning for everything else that is amiss.
    pub fn report(&self, report: &mut Report) {
        match self.verdict {
            Verdict::Impossible => report.push(impossible("adventure", self.win)),
            Verdict::Unknown => {
                let problem = Diagnostic::warning("the solver's budget ran out before it found a way to win");
                report.push(problem.at(self.win).help("there may be one, so play it through to be sure"));
            }
            Verdict::Won { .. } | Verdict::Tour => {}
        }
        for DeadEnd { route, room, left, span } in &self.dead_ends {
            let leaving = if left.is_empty() {
                String::new()
            } else {
                format!(", with the {} left there", left.join(" and the "))
            };
            let problem =
                format!("there is a dead end in `{room}`{leaving}: the player lives, but cannot win");
            let how = match route.moves {
                0 => "the adventure can begin like that".to_owned(),
                _ => format!("to get stuck, type: {}", route.commands.join(". ")),
            };
            report.push(Diagnostic::warning(problem).at(*span).help(how + &route.luck()));
        }
        self.unreached.iter().for_each(|problem| report.push(problem.clone()));
    }

    /// Notes what is still unproved.
    pub(super) fn own_up(&mut self, is_whole: bool, was_tidy_finished: bool, in_doubt: &[String]) {
        let unproved = &mut self.unproved;
        match self.verdict {
            Verdict::Unknown => unproved.push("that it can be won, or that it cannot".into()),
            Verdict::Won { is_shortest, .. } if !is_whole => {
                unproved.extend((!is_shortest).then(|| "that there is no shorter win".into()));
                let other = if self.dead_ends.is_empty() { "" } else { "other " };
                let how = if was_tidy_finished {
                    ", such as by leaving things about in ways that were not tried"
                } else {
                    ""
                };
                unproved.push(format!("that there is no {other}way to get stuck{how}"));
            }
            _ => {}
        }
        let (named, others) = in_doubt.split_at(in_doubt.len().min(NAMED));
        unproved.extend(named.iter().map(|name| format!("that {name} can be reached")));
        unproved.extend(
            (!others.is_empty()).then(|| format!("that {} other things can be reached", others.len())),
        );
    }
}

pub(super) fn impossible(what: &str, win: Option<Span>) -> Diagnostic {
    Diagnostic::error(format!("the {what} cannot be won: no `Win` can be reached"))
        .at(win)
        .help("follow what it needs backwards, until you come to something that can never be reached")
}

impl Route {
    fn luck(&self) -> String {
        match self.seed {
            Some(seed) => format!(" (it takes luck, which `--seed {seed}` brings)"),
            None if self.needs_luck => " (it takes a great deal of luck)".into(),
            None => String::new(),
        }
    }
}

/// The verdict and what is unproved, in lines that each end in a line break.
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.verdict {
            Verdict::Won { route, is_shortest } => {
                let which = if *is_shortest { "A shortest win" } else { "The shortest win found" };
                let moves = if route.moves == 1 { "move" } else { "moves" };
                writeln!(f, "{which} takes {} {moves}{}:", route.moves, route.luck())?;
                route.commands.iter().try_for_each(|command| writeln!(f, "  {}", printable(command)))?;
            }
            Verdict::Impossible => writeln!(f, "There is no way to win.")?,
            Verdict::Unknown => writeln!(f, "No win was found.")?,
            Verdict::Tour => writeln!(f, "There is no `Win`, so this is a tour.")?,
        }
        if self.unproved.is_empty() {
            return writeln!(f, "The solver searched {} states, and left nothing unproved.", self.states);
        }
        writeln!(f, "The solver's budget ran out after {} states, so it is unproved:", self.states)?;
        self.unproved.iter().try_for_each(|claim| writeln!(f, "  - {}", printable(claim)))
    }
}
