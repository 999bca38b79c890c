//! Decides what to do next.
//!
//! It rehearses the rest of the period as a model pupil. Then it looks for the earliest point at which he
//! could slip away from that, run an errand and get back to his place, for few enough lines.

use std::rc::Rc;

use skoolyard_sim::School;

use crate::atlas::Atlas;
use crate::errands::{self, Errand, Outlook};
use crate::forecast::forecast;
use crate::guard::is_plot_afoot;
use crate::notebook::Notebook;
use crate::take::{Cue, Cut, Moment, Take, require};

/// The most ticks that are planned at once, for a period that is long or whose clock has stopped.
const HORIZON: u64 = 4500;
/// The effort spent on making the model pupil's period cheaper, on one walk, and on looking for an errand.
const CONDUCT_EFFORT: u64 = 40_000;
pub const WALK_EFFORT: u64 = 2000;
const ERRAND_EFFORT: u64 = 30_000;
/// The ticks between two tries at an errand that can be run at any time.
const RETRY_GAP: u64 = 120;
/// The fewest ticks that pass before he thinks again, when he has found nothing to do.
const SHORTEST_REST: u64 = 600;
/// How many more lines he will take for an errand with each period that has brought no progress.
const IMPATIENCE: i64 = 80;
/// The fewest lines that he must be ready to take before he thinks of missing a class or ignoring a plot.
const TRUANCY: i64 = 2500;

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
    let atlas = Atlas::new(school.game());
    let mut take = Take::new(school, &atlas);
    let start = take.mark();
    let end = rehearse_period(&mut take, sequel);
    let routine = end.since(&start);

    let game = take.game;
    let idle_ticks = start.tick.saturating_sub(notebook.last_progress.unwrap_or(start.tick));
    let idle_periods = (idle_ticks / game.settings.lesson_length as u64) as i64;
    let lines_to_spare = i64::from(game.settings.max_lines) - school.score().lines;
    let allowance = |errand: &Errand| match errand.wins {
        true => lines_to_spare.min(TRUANCY - 1 + IMPATIENCE * idle_periods),
        false => (errand.worth + IMPATIENCE * idle_periods).min(lines_to_spare * 2 / 3),
    };
    let cost_by = |tick| routine[routine.partition_point(|it| it.tick <= tick).saturating_sub(1)].tally.cost;

    let errands = {
        let mut look_ahead = || forecast(&mut take, &start, &end);
        errands::wanted(&mut Outlook::new(school, notebook, &atlas, idle_periods, &mut look_ahead))
    };
    let is_plotted = is_plot_afoot(school);
    let mut outings: Vec<_> = errands.iter().flat_map(|errand| outings(errand, &routine, &atlas)).collect();
    outings.retain(|it| allowance(it.errand) >= TRUANCY || !(it.departure.is_in_class || is_plotted));
    outings.sort_by_key(|outing| outing.arrival);

    // A game in which the whole timetable has gone by to no purpose probably cannot be won.
    let is_hopeless = idle_periods > game.timetable.len().max(50) as i64;
    let last_effort = take.effort + if is_hopeless { ERRAND_EFFORT / 20 } else { ERRAND_EFFORT };
    let mut rest_until = &end;
    for outing in &outings {
        if take.effort > last_effort {
            let soonest = outing.departure.tick.max(start.tick + SHORTEST_REST);
            rest_until = routine.iter().find(|it| it.tick >= soonest && !is_hopeless).unwrap_or(&end);
            break;
        }
        let ceiling =
            cost_by(outing.arrival + 200).min(outing.departure.tally.cost + 800) + allowance(outing.errand);
        if let Ok(done) = take.within(ceiling, |take| outing.play(take)) {
            return Plan { cues: done.cues_since(&start), sequel: take.mark().cues_since(&done) };
        }
    }
    Plan { cues: rest_until.cues_since(&start), sequel: end.cues_since(rest_until) }
}

/// Plays on to the bell with as few lines as it can, starting from what the last plan had in mind.
fn rehearse_period(take: &mut Take, sequel: &[Cue]) -> Rc<Moment> {
    let start = take.mark();
    // Before the first tick of a game there is no period yet.
    let is_over = |take: &Take, period| take.school().clock().next_entry != period;
    if take.school().clock().lesson.is_none() {
        take.keep_still().ok();
    }
    let period = take.school().clock().next_entry;
    for cue in sequel {
        if !cue.fits(take.school()) || take.tick(cue.input).is_err() {
            break;
        }
    }
    let horizon = start.tick + HORIZON;
    // Even a period that ends badly has to be played.
    take.carefully_since(&start, CONDUCT_EFFORT, |take| {
        take.behave_until(|take| is_over(take, period) || take.now() >= horizon)
    })
    .ok();
    take.mark()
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
