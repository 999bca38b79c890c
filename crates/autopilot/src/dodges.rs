//! What the hero can do differently, so that some trouble does not happen.

use std::rc::Rc;

use skoolyard_content::{Command, Facing, Game, Id, Interval, Point, Pose, Trait};
use skoolyard_sim::{Action, Input, School};

use crate::atlas::BOTH_WAYS;
use crate::conduct::Bell;
use crate::skills::{PUNCH_REACH, close_to, shooting_range};
use crate::take::{Cut, Feat, Moment, Outcome, RUIN, Take, require};

/// How many ticks before trouble a dodge may start, in the order in which they are tried.
const LEADS: [u64; 7] = [40, 100, 16, 220, 450, 900, 1800];

/// What to try against some trouble, and from which moment.
pub fn dodges<'a>(
    moments: &'a [Rc<Moment>],
    trouble: &Moment,
    plotters: &[Id],
) -> Vec<(&'a Rc<Moment>, Dodge)> {
    let at = |lead| &moments[moments.partition_point(|it| it.tick + lead <= trouble.tick).saturating_sub(1)];
    let mut dodges = Vec::new();
    // A plot gets going once its messenger has started the clock again.
    let told = moments.array_windows().find(|[a, b]| a.is_clock_stopped && !b.is_clock_stopped);
    let told = told.map_or(&moments[0], |[_, after]| after);
    for times in [3, 8, 40] {
        dodges.extend(plotters.iter().map(|&plotter| (told, Dodge::Waylay(plotter, times))));
    }
    if trouble.tally.cost >= RUIN {
        dodges.extend([300, 400].map(|ticks| (at(40), Dodge::Daydream(ticks))));
    }
    if trouble.is_in_class {
        dodges.extend(
            [200, 500].into_iter().flat_map(|lead| BOTH_WAYS.map(|end| (at(lead), Dodge::Lurk(end)))),
        );
    }
    let span = trouble.tick - moments[0].tick;
    for lead in LEADS.into_iter().filter(|&lead| lead <= 2 * span + 100) {
        dodges.extend(Dodge::with_lead(lead).map(|dodge| (at(lead), dodge)));
    }
    dodges
}

#[derive(Clone, Copy, Debug)]
pub enum Dodge {
    Wait(u64),
    /// Presses nothing at all, which keeps a messenger waiting for his answer.
    Daydream(u64),
    /// Walks so many tiles one way, and waits there.
    Stroll(Facing, i32, u64),
    /// Punches the nearest child, which changes who is where afterwards.
    Jostle,
    /// Stands at one end of the classroom until the bell, for when there are too few chairs to keep one.
    Lurk(Facing),
    /// Knocks someone down so many times, or until the bell.
    Waylay(Id, u32),
}

impl Dodge {
    fn with_lead(lead: u64) -> [Self; 5] {
        let stroll = |facing| Self::Stroll(facing, (2 + lead as i32 / 12).min(24), lead.min(400) / 2);
        let wait = |ticks: u64| Self::Wait(ticks.min(600));
        [wait(lead / 2), stroll(Facing::Left), stroll(Facing::Right), wait(lead * 3 / 2), Self::Jostle]
    }

    pub fn play(self, take: &mut Take) -> Outcome {
        match self {
            Self::Wait(ticks) => take.wait(ticks),
            Self::Daydream(ticks) => {
                (0..ticks).try_for_each(|_| take.tick(Input::default())).and_then(|()| take.get_ready())
            }
            Self::Stroll(facing, tiles, ticks) => {
                take.face(facing)?;
                (0..tiles).try_for_each(|_| take.press(Action::walk(facing)))?;
                take.wait(ticks)
            }
            Self::Jostle => {
                let (game, me) = (take.game, take.hero().at);
                let is_child = |id| game.characters.get(&id).is_some_and(|it| it.is(Trait::Punchable));
                let near = take.school().actors().filter(|it| it.body.at.y == me.y && is_child(it.id));
                let child = near.min_by_key(|it| (it.body.at.x - me.x).abs()).ok_or(Cut)?.id;
                take.pursue(child, close_to(PUNCH_REACH), 120, |take| take.punch(child))
            }
            Self::Lurk(end) => {
                let (game, bell) = (take.game, Bell::next(take));
                let room = take
                    .school()
                    .clock()
                    .lesson_in(game)
                    .and_then(|it| game.rooms.get(&it.room?))
                    .ok_or(Cut)?;
                let tiles =
                    room.x.range().map(|x| Point::new(x, room.y)).filter(|&at| take.atlas.is_ground(at));
                take.walk_to(tiles.max_by_key(|at| at.x * end.sign()).ok_or(Cut)?)?;
                take.wait_until(u32::MAX.into(), |take| bell.has_rung(take))
            }
            Self::Waylay(victim, times) => waylay(take, victim, times),
        }
    }
}

fn waylay(take: &mut Take, victim: Id, times: u32) -> Outcome {
    let (settings, range) = (&take.game.settings, shooting_range(take.game).ok_or(Cut)?);
    let body = |take: &Take| take.school().actor(victim).map(|it| it.body).ok_or(Cut);
    let shot = |take: &mut Take| {
        take.shoot_for(Feat::Felled(victim))?;
        let it = body(take)?;
        let may_blame =
            it.pose == Pose::KnockedOver && (it.at.x - take.hero().at.x).abs() <= settings.sight.x;
        take.wait(if may_blame { (settings.blame_turn as u64 + 1) * settings.walk_gap as u64 } else { 0 })
    };
    let (bell, mut felled) = (Bell::next(take), 0);
    while felled < times && !bell.has_rung(take) {
        // A pellet catches up with someone only from close behind. While he is down, out of sight is better.
        let gap = if body(take)?.pose.is_knocked_down() { range.max - 1 } else { (range.max - 1) / 2 };
        let distance = Interval::new(gap, range.max * 3 / 2);
        let unpunished = |take: &mut Take| take.within(take.tally().cost, shot);
        felled += u32::from(take.pursue(victim, distance, 1, unpunished).is_ok());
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

/// Those who set off somewhere once such a plot gives them their cue, other than to call it off.
pub fn plotters(school: &School) -> Vec<Id> {
    let game = school.game();
    let sets_off = |who| {
        let cued = commands(school, game, who).skip_while(|it| it.signals_awaited().next().is_none());
        let mut next =
            cued.filter(|it| matches!(it, Command::GoTo(_) | Command::FindEric | Command::Unsignal(_)));
        matches!(next.next(), Some(Command::GoTo(_))) && !matches!(next.next(), Some(Command::Unsignal(_)))
    };
    let cast = game.characters.iter().filter(|(id, it)| it.is(Trait::Shootable) && sets_off(**id));
    if is_plot_afoot(school) { cast.map(|(id, _)| *id).collect() } else { Vec::new() }
}
