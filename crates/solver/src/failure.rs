//! What there is to tell when no way has been found.

use std::fmt;

use skoolyard_content::language::Time;
use skoolyard_content::{Game, Gate, printable};
use skoolyard_sim::{Loss, School};

use crate::OrderedMap;
use crate::model::{Model, spell};
use crate::obstacle::Obstacle;
use crate::plan::Deed;

/// The most of anything that is listed.
const SHOWN: usize = 4;

/// No way was found, which does not show that there is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Failure {
    pub trials: u64,
    /// The deeds of the trial that came nearest, and the time of day after them.
    pub nearest: Vec<String>,
    pub time: Time,
    /// The parts of the goal that then did not hold.
    pub unmet: Vec<String>,
    /// What stood in the way, the most often first.
    pub obstacles: Vec<String>,
}

/// What has been learnt so far.
#[derive(Default)]
pub struct Findings {
    pub trials: u64,
    /// How far the nearest state was from a win.
    gap: Option<u64>,
    nearest: Vec<Deed>,
    time: Time,
    unmet: Vec<String>,
    dead_ends: Vec<String>,
    obstacles: OrderedMap<String, u32>,
}

impl Findings {
    pub fn new(school: &School, model: &Model, is_blind: bool) -> Self {
        let claims = if is_blind { model.dead_ends(school, model.goal) } else { Vec::new() };
        let conditions = claims.into_iter().filter_map(|(fact, wanted)| model.spell(fact, wanted));
        let mut dead_ends = Vec::from_iter(
            conditions.take(SHOWN).map(|it| format!("it found nothing allowed that would lead to {it}")),
        );
        if is_blind && dead_ends.is_empty() {
            dead_ends.push("it found no `goal` and no `Win` that can still come about".into());
        }
        Self { dead_ends, ..Self::default() }
    }

    pub fn note_state<I: Iterator<Item = Deed>>(
        &mut self,
        school: &School,
        gap: u64,
        deeds: impl FnOnce() -> I,
    ) {
        let goal = school.today().day_in(school.game()).into_iter().flat_map(|day| &day.goal);
        let unmet = goal.filter(|it| !school.holds(std::slice::from_ref(it)));
        let gap = gap + 10 * unmet.clone().count() as u64;
        if self.gap.is_none_or(|best| gap < best) {
            (self.gap, self.time) = (Some(gap), school.today().time);
            (self.nearest, self.unmet) = (deeds().collect(), unmet.map(spell).collect());
            self.nearest.reverse();
        }
    }

    pub fn note_loss(&mut self, loss: &Loss) {
        *self.obstacles.entry(format!("the day was lost: {}", loss.why)).or_default() += 1;
    }

    pub fn note_obstacle(&mut self, game: &Game, obstacle: Obstacle) {
        let closed = |id| format!("the way was closed at `{id}`");
        let words = match obstacle {
            Obstacle::Refusal(id) => match game.uses.get(&id).and_then(|it| it.fail) {
                Some(fail) => format!("`{id}` could not be done: {fail}"),
                None => format!("`{id}` could not be done"),
            },
            Obstacle::Gate(Gate::Barrier(index)) => closed(game.layout.barriers()[usize::from(index)].id),
            Obstacle::Gate(Gate::Region(index)) => closed(game.regions.keys()[usize::from(index)]),
            Obstacle::Gate(Gate::Staircase(index)) => closed(game.staircases.keys()[usize::from(index)]),
            Obstacle::Gate(Gate::Link(index)) => closed(game.links.keys()[usize::from(index)]),
            Obstacle::NoWay(at) => format!("no way led to {at}"),
            Obstacle::Person(_) | Obstacle::Heed { .. } | Obstacle::Rule => return,
        };
        *self.obstacles.entry(words).or_default() += 1;
    }

    /// The last deed of the trial that came nearest.
    pub fn furthest(&self) -> Option<Deed> {
        self.nearest.last().copied()
    }

    pub fn failure(&self, game: &Game) -> Failure {
        let mut obstacles = Vec::from_iter(&self.obstacles);
        obstacles.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        let obstacles = obstacles.into_iter().take(SHOWN).map(|(words, count)| format!("{words} ({count}×)"));
        Failure {
            trials: self.trials,
            nearest: self.nearest.iter().map(|it| it.describe(game).to_string()).collect(),
            time: self.time,
            unmet: self.unmet.clone(),
            obstacles: self.dead_ends.iter().cloned().chain(obstacles).collect(),
        }
    }
}

impl Failure {
    /// The same in one line.
    pub fn summary(&self) -> String {
        let unmet =
            (!self.unmet.is_empty()).then(|| format!("at best the goal lacked {}", self.unmet.join(", ")));
        Vec::from_iter(unmet.into_iter().chain(self.obstacles.iter().cloned())).join("; ")
    }

    /// It could not be looked for.
    pub(crate) fn because(reason: String) -> Self {
        Self { obstacles: vec![reason], ..Self::default() }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::new();
        if self.trials > 0 {
            lines.push(format!("It made {} tries, and there may be a way that it missed.", self.trials));
            lines.push(match self.nearest.is_empty() {
                true => "It came no nearer than where it began.".into(),
                false => format!("It came nearest at {}, after:", self.time),
            });
            lines.extend(self.nearest.iter().map(|it| format!("  {it}")));
        }
        lines.extend(
            (!self.unmet.is_empty()).then(|| format!("The goal still lacked: {}", self.unmet.join(", "))),
        );
        lines.extend((!self.obstacles.is_empty()).then(|| "What stood in the way:".into()));
        lines.extend(self.obstacles.iter().map(|it| format!("  {it}")));
        f.write_str(&Vec::from_iter(lines.iter().map(|line| printable(line))).join("\n"))
    }
}

impl std::error::Error for Failure {}
