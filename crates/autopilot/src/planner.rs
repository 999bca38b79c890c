//! Decides what to do next.
//!
//! It rehearses the rest of the period as a model pupil. Then it looks for the earliest point at which he
//! could slip away from that, run an errand and get back to his place, for few enough lines.

use std::rc::Rc;

use skoolyard_sim::School;

use crate::atlas::Atlas;
use crate::conduct::Bell;
use crate::dodges::is_plot_afoot;
use crate::errands::{self, Errand, Outlook};
use crate::forecast::forecast;
use crate::guard::{GRAVE, WALK_EFFORT};
use crate::notebook::Notebook;
use crate::take::{Cue, Cut, Moment, Take, require};

/// The effort spent on making the model pupil's period cheaper, and on looking for an errand.
const CONDUCT_EFFORT: u64 = 30_000;
const ERRAND_EFFORT: u64 = 30_000;
/// The ticks between two tries at an errand that can be run at any time.
const RETRY_GAP: u64 = 120;
/// The fewest ticks that pass before he thinks again, when he has found nothing to do.
const SHORTEST_REST: u64 = 600;
/// How many more lines he will take for an errand with each period that has brought no progress.
const IMPATIENCE: i64 = 80;
/// The fewest lines that he must be ready to take before he thinks of missing a class or ignoring a plot.
const TRUANCY: i64 = 2500;

#[derive(Default)]
pub struct Plan {
    pub cues: Vec<Cue>,
    /// How he would get back to his place afterwards.
    pub sequel: Vec<Cue>,
}

/// An errand, and the moment at which to set out on it.
struct Outing<'a> {
    errand: &'a Errand,
    departure: &'a Rc<Moment>,
    arrival: u64,
}

pub fn plan(school: &School, notebook: &Notebook, sequel: &[Cue]) -> Plan {
    // What the first period is, and so what is wise in it, is known only after the first tick.
    if school.clock().lesson.is_none() {
        return Plan::default();
    }
    let atlas = Atlas::new(school.game(), &notebook.doors_in_use);
    let mut take = Take::new(school, &atlas);
    let (start, bell) = (take.mark(), Bell::next(&take));
    for cue in sequel {
        if !cue.fits(take.school()) || take.tick(cue.input).is_err() {
            break;
        }
    }
    // Even a period that ends badly has to be played.
    take.behave_until(|take| bell.has_rung(take)).ok();
    let end = take.mark();
    let routine = end.since(&start);
    let trouble = routine.iter().find(|moment| moment.tally.cost > 0);

    let mood = Mood::of(school, notebook);
    let errands = {
        let mut look_ahead = || forecast(&mut take, &start, &end);
        errands::wanted(&mut Outlook::new(school, notebook, &atlas, mood.idle_periods, &mut look_ahead))
    };
    let is_plotted = is_plot_afoot(school);
    let mut outings: Vec<_> = errands.iter().flat_map(|errand| outings(errand, &routine, &atlas)).collect();
    outings.retain(|Outing { errand, departure, .. }| {
        let is_truancy = departure.is_in_class || is_plotted;
        departure.tally.cost == 0 && (mood.allowance(errand) >= TRUANCY || !is_truancy)
    });
    outings.sort_by_key(|outing| outing.arrival);

    let last_effort = take.effort + if mood.is_hopeless { ERRAND_EFFORT / 20 } else { ERRAND_EFFORT };
    let mut think_again =
        trouble.filter(|it| !it.is_in_class && !is_plotted).map(|it| it.tick + SHORTEST_REST / 4);
    for outing in &outings {
        if take.effort > last_effort {
            think_again =
                Some(outing.departure.tick.max(start.tick + SHORTEST_REST)).filter(|_| !mood.is_hopeless);
            break;
        }
        // Lines that he would soon have had anyway are not the errand's fault.
        let anyway = trouble.filter(|it| it.tick <= outing.arrival).map_or(0, |it| it.tally.cost.min(800));
        let ceiling = anyway + mood.allowance(outing.errand);
        if let Ok(done) = take.within(ceiling, |take| outing.play(take)) {
            return Plan { cues: done.cues_since(&start), sequel: take.mark().cues_since(&done) };
        }
    }

    take.go_to(&end);
    let effort = if end.tally.cost >= GRAVE { 4 * CONDUCT_EFFORT } else { CONDUCT_EFFORT };
    take.carefully_since(&start, effort, |take| take.behave_until(|take| bell.has_rung(take))).ok();
    let end = take.mark();
    let routine = end.since(&start);
    let rest_until = think_again.and_then(|tick| routine.iter().find(|it| it.tick >= tick)).unwrap_or(&end);
    Plan { cues: rest_until.cues_since(&start), sequel: end.cues_since(rest_until) }
}

/// How ready he is to take lines.
struct Mood {
    /// The periods since he last made progress.
    idle_periods: i64,
    lines_to_spare: i64,
    /// Whether so much time has gone by to no purpose that the game probably cannot be won.
    is_hopeless: bool,
}

impl Mood {
    fn of(school: &School, notebook: &Notebook) -> Self {
        let (game, now) = (school.game(), school.clock().tick);
        let idle_ticks = now.saturating_sub(notebook.last_progress.unwrap_or(now));
        let idle_periods = (idle_ticks / game.settings.lesson_length as u64) as i64;
        Self {
            idle_periods,
            lines_to_spare: i64::from(game.settings.max_lines) - school.score().lines,
            is_hopeless: idle_periods > game.timetable.len().max(50) as i64,
        }
    }

    /// The most lines that he will take for an errand.
    fn allowance(&self, errand: &Errand) -> i64 {
        let impatience = IMPATIENCE * self.idle_periods;
        match errand.wins {
            true => (TRUANCY + impatience).min(self.lines_to_spare),
            false => (errand.worth + impatience).min(self.lines_to_spare * 2 / 3),
        }
    }
}

fn outings<'a>(errand: &'a Errand, routine: &'a [Rc<Moment>], atlas: &Atlas) -> Vec<Outing<'a>> {
    let outing = |departure: &'a Rc<Moment>| {
        let arrival = departure.tick + atlas.ticks(departure.hero, errand.stance.at)?;
        Some(Outing { errand, departure, arrival })
    };
    match errand.due {
        Some(due) => {
            let latest = |slack| {
                let earlier = &routine[..routine.partition_point(|it| it.tick <= due)];
                earlier.iter().rev().filter_map(outing).find(|outing| outing.arrival + slack <= due)
            };
            [0, RETRY_GAP].into_iter().filter_map(latest).map(|it| Outing { arrival: due, ..it }).collect()
        }
        None => {
            let slot = |moment: &Moment| (moment.tick - routine[0].tick) / RETRY_GAP;
            routine.chunk_by(|a, b| slot(a) == slot(b)).filter_map(|slot| outing(&slot[0])).collect()
        }
    }
}

impl Outing<'_> {
    /// Gives the moment at which the errand is done, and leaves the take with the hero back in his place.
    fn play(&self, take: &mut Take) -> Result<Rc<Moment>, Cut> {
        let Errand { stance, due, is_ripe, act, .. } = self.errand;
        take.go_to(self.departure);
        require(
            is_ripe(take.school()) && take.atlas.locked_doors(take.school(), stance.at).next().is_none(),
        )?;
        take.get_ready()?;
        take.carefully(WALK_EFFORT, |take| {
            take.take_up(*stance)?;
            due.map_or(Ok(()), |due| {
                take.wait(due.checked_sub(take.now()).ok_or(Cut)?)?;
                take.take_up(*stance)
            })
        })?;
        act(take)?;
        let done = take.mark();
        if !done.tally.has_won {
            take.carefully(2 * WALK_EFFORT, Take::settle)?;
        }
        Ok(done)
    }
}
