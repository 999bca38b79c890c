//! Keeping out of trouble, by winding a take back to before its lines and doing something else first.

use std::rc::Rc;

use skoolyard_content::{Command, Facing, Game, Id, Trait};
use skoolyard_sim::School;

use crate::skills::{PUNCH_REACH, shooting_range};
use crate::take::{Cut, Feat, Moment, Outcome, RUIN, Take, require};

/// How many ticks before trouble a dodge may start, in the order in which they are tried.
const LEADS: [u64; 7] = [40, 100, 16, 220, 450, 900, 1800];
/// How far over its ceiling a first draft may go, in the hope that dodges will bring it back under.
const LEEWAY: i64 = 3500;

#[derive(Clone, Copy, Debug)]
enum Dodge {
    Wait(u64),
    /// Walks so many tiles one way, and waits there.
    Stroll(Facing, i32, u64),
    /// Punches the nearest child, which changes who is where afterwards.
    Jostle,
    /// Knocks someone down so many times, or until the bell.
    Waylay(Id, u32),
}

impl Dodge {
    fn with_lead(lead: u64) -> [Self; 5] {
        let stroll = |facing| Self::Stroll(facing, (2 + lead as i32 / 12).min(24), lead.min(400) / 2);
        let wait = |ticks: u64| Self::Wait(ticks.min(600));
        [wait(lead / 2), stroll(Facing::Left), stroll(Facing::Right), wait(lead * 3 / 2), Self::Jostle]
    }

    fn play(self, take: &mut Take) -> Outcome {
        take.get_ready()?;
        match self {
            Self::Wait(ticks) => take.wait(ticks),
            Self::Stroll(facing, tiles, ticks) => {
                take.face(facing)?;
                (0..tiles).try_for_each(|_| take.press(skoolyard_sim::Action::walk(facing)))?;
                take.wait(ticks)
            }
            Self::Jostle => {
                let (game, me) = (take.game, take.hero().at);
                let is_child = |id| game.characters.get(&id).is_some_and(|it| it.is(Trait::Punchable));
                let near = take.school().actors().filter(|it| it.body.at.y == me.y && is_child(it.id));
                let child = near.min_by_key(|it| (it.body.at.x - me.x).abs()).ok_or(Cut)?.id;
                take.pursue(child, PUNCH_REACH, 120, |take| take.punch(child))
            }
            Self::Waylay(victim, times) => waylay(take, victim, times),
        }
    }
}

fn waylay(take: &mut Take, victim: Id, times: u32) -> Outcome {
    let distance = shooting_range(take.game).ok_or(Cut)?.max - 1;
    let period = take.school().clock().next_entry;
    let is_over = |take: &Take| take.school().clock().next_entry != period;
    let deadline = take.now() + 4000;
    let mut felled = 0;
    while felled < times && !is_over(take) && take.now() < deadline {
        let cost = take.tally().cost;
        let shot = |take: &mut Take| take.within(cost, |take| take.shoot_for(Feat::Felled(victim)));
        felled += u32::from(take.pursue(victim, distance, 100, shot).is_ok());
        require(take.tally().cost <= take.ceiling() && !take.school().score().game_over)?;
    }
    Ok(())
}

fn commands<'a>(school: &School, game: &'a Game, who: Id) -> impl Iterator<Item = &'a Command> + use<'a> {
    let list = school.clock().lesson_in(game).and_then(|lesson| game.lists.get(&game.list_for(lesson, who)?));
    list.into_iter().flatten()
}

/// Whether this period's lists can give the hero lines, or end his game, for what others do.
pub fn is_plot_afoot(school: &School) -> bool {
    let game = school.game();
    let mut all = game.characters.keys().flat_map(|&who| commands(school, game, who));
    all.any(|command| matches!(command, Command::AddLines(1..) | Command::EndGame))
}

/// Those whose cues such a plot waits for, and who can be held up.
fn plotters(school: &School) -> Vec<Id> {
    let game = school.game();
    let gives_cues = |who| commands(school, game, who).any(|command| command.signal_raised().is_some());
    let cast = game.characters.iter().filter(|(id, it)| it.is(Trait::Shootable) && gives_cues(**id));
    if is_plot_afoot(school) { cast.map(|(id, _)| *id).collect() } else { Vec::new() }
}

impl Take<'_> {
    /// Plays `goal`, and then spends up to `effort` on making it cheaper. It must be able to start anywhere.
    pub fn carefully(&mut self, effort: u64, goal: impl Fn(&mut Self) -> Outcome) -> Outcome {
        let start = self.mark();
        self.carefully_since(&start, effort, goal)
    }

    /// The same, with leave to change what has been played since `start`.
    pub fn carefully_since(
        &mut self,
        start: &Rc<Moment>,
        effort: u64,
        goal: impl Fn(&mut Self) -> Outcome,
    ) -> Outcome {
        let (ceiling, plotters) = (self.ceiling(), plotters(self.school()));
        let mut outcome = self.within(ceiling.saturating_add(LEEWAY), &goal);
        let mut best = self.mark();
        let (last_effort, mut mended_to) = (self.effort + effort, start.tick);
        loop {
            let moments = best.since(start);
            let mut troubles = moments.array_windows().filter(|[a, b]| b.tally.cost > a.tally.cost);
            let Some([before, after]) = troubles.find(|[_, after]| after.tick > mended_to) else { break };
            let is_grave = after.tally.cost - before.tally.cost >= 1000;
            let dodges = dodges(&moments, after.tick, if is_grave { &plotters } else { &[] });
            // A draft that was cut short has more trouble to come, so any that gets to the end is better.
            let dearest = if outcome.is_ok() { best.tally.cost - 1 } else { ceiling.min(RUIN - 1) };
            let is_mended = dodges.into_iter().any(|(from, dodge)| {
                self.effort < last_effort && {
                    self.go_to(from);
                    self.within(dearest, |take| dodge.play(take).and_then(|()| goal(take))).is_ok()
                }
            });
            if is_mended {
                (outcome, best) = (Ok(()), self.mark());
            } else {
                mended_to = after.tick;
            }
        }
        self.go_to(&best);
        outcome.and(require(best.tally.cost <= ceiling))
    }

    /// Waits for the first moment at which `act` comes off, trying it every `gap` ticks.
    pub fn when_possible(&mut self, limit: u64, gap: u64, act: impl Fn(&mut Self) -> Outcome) -> Outcome {
        let deadline = self.now() + limit;
        while !self.attempt(&act) {
            require(self.now() < deadline)?;
            self.wait(gap)?;
        }
        Ok(())
    }

    /// Plays whichever of the options costs least.
    pub fn cheapest<T>(
        &mut self,
        options: impl IntoIterator<Item = T>,
        play: impl Fn(&mut Self, T) -> Outcome,
    ) -> Outcome {
        let (start, mut best) = (self.mark(), None::<Rc<Moment>>);
        for option in options {
            let dearest = best.as_ref().map_or(self.ceiling(), |best| best.tally.cost - 1);
            self.go_to(&start);
            if dearest >= start.tally.cost && self.within(dearest, |take| play(take, option)).is_ok() {
                best = Some(self.mark());
            }
        }
        self.go_to(&best.ok_or(Cut)?);
        Ok(())
    }
}

/// What to try against trouble on a tick, and from which moment.
fn dodges<'a>(moments: &'a [Rc<Moment>], trouble: u64, plotters: &[Id]) -> Vec<(&'a Rc<Moment>, Dodge)> {
    let at = |lead| &moments[moments.partition_point(|it| it.tick + lead <= trouble).saturating_sub(1)];
    let mut dodges = Vec::new();
    for (lead, times) in [(u64::MAX / 2, 40), (1200, 6), (1600, 40), (900, 40)] {
        dodges.extend(plotters.iter().map(|&plotter| (at(lead), Dodge::Waylay(plotter, times))));
    }
    let span = trouble - moments[0].tick;
    for lead in LEADS.into_iter().filter(|&lead| lead <= 2 * span + 100) {
        dodges.extend(Dodge::with_lead(lead).map(|dodge| (at(lead), dodge)));
    }
    dodges
}
