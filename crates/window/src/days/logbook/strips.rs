//! Works out everyone's strip, as far as the hero knows it. Nothing here draws.

use skoolyard_content::schema::Day;
use skoolyard_content::{Game, Id, Interval, Text};
use skoolyard_sim::{Block, Forecast, School};

use super::stays::Stays;

/// A day as the logbook has it. Times are minutes since midnight.
#[derive(Default)]
pub struct Log {
    pub minutes: Interval,
    pub now: i32,
    /// The value of the game's `curve` at each minute.
    pub curve: Vec<i32>,
    pub strips: Vec<Strip>,
}

pub struct Strip {
    pub who: Id,
    pub spells: Vec<Spell>,
}

pub struct Spell {
    pub minutes: Interval,
    /// Each place that it takes him to, and when. There is at least one.
    pub legs: Vec<(Interval, Text)>,
    /// An errand has no name of its own.
    pub doing: Option<Text>,
    /// What he would have done instead, if it is bent.
    pub was: Option<Text>,
    /// The name of the stimulus that set him off.
    pub cause: Option<Text>,
    pub icon: Option<Id>,
    pub is_bent: bool,
    /// Which of today's milestones bent it.
    pub lever: Option<usize>,
}

/// A line of someone's timetable: one leg of a spell, or a time that the hero knows nothing of.
pub struct Entry<'a> {
    pub minutes: Interval,
    pub place: Option<Text>,
    pub spell: Option<&'a Spell>,
}

/// What a lever makes someone do, up to when he is next on his usual day.
pub struct Bend {
    pub who: Id,
    pub minutes: Interval,
    pub places: String,
}

impl Log {
    /// Until there are forecasts, the latest and the one from the morning, its strips are blank.
    pub fn of(school: &School, forecasts: Option<(&Forecast, &Forecast)>, stays: &Stays) -> Self {
        let game = school.game();
        let Some(day) = school.today().day_in(game) else { return Self::default() };
        let minutes = Interval::new(day.starts.0, day.ends.0.max(day.starts.0));
        let points = game.curve.as_ref().and_then(|curve| day.curves.get(&curve.variable));
        let curve = minutes.range().filter_map(|minute| Day::on_curve(points?, minute.into(), 1)).collect();
        let all = forecasts.map_or_else(Vec::new, |(latest, usual)| school.strips(latest, usual));
        let is_about = |who: &Id| !school.is_concealed(*who) || school.holder_of(*who).is_some();
        let strips = listed(game).into_iter().filter(is_about).map(|who| {
            let blocks = all.iter().filter(|strip| strip.who == who).flat_map(|strip| &strip.blocks);
            let spells =
                blocks.filter(|block| block.is_known).map(|block| Spell::of(game, who, block, stays));
            Strip { who, spells: spells.collect() }
        });
        Self { minutes, now: school.today().time.0, curve, strips: strips.collect() }
    }

    /// The hours and the curve alone.
    pub fn blank(school: &School) -> Self {
        Self::of(school, None, &Stays::default())
    }

    /// The first thing that a lever makes each person do, the soonest first. What comes later only follows from that.
    pub fn bends(&self, lever: usize) -> Vec<Bend> {
        let mut bends = Vec::from_iter(self.strips.iter().filter_map(|strip| {
            let mut runs = strip.spells.chunk_by(|a, b| a.lever == b.lever && a.minutes.max == b.minutes.min);
            let run = runs.find(|run| run[0].lever == Some(lever))?;
            let minutes = Interval::new(run[0].minutes.min, run.last()?.minutes.max);
            Some(Bend { who: strip.who, minutes, places: places(run) })
        }));
        bends.sort_by_key(|bend| bend.minutes.min);
        bends
    }
}

/// The places of some spells as a list, with each of them once.
pub fn places(spells: &[Spell]) -> String {
    let all = Vec::from_iter(spells.iter().flat_map(|spell| &spell.legs).map(|(_, place)| place.as_str()));
    let first = all.iter().enumerate().filter(|(nth, place)| !all[..*nth].contains(place));
    Vec::from_iter(first.map(|(_, place)| *place)).join(", ")
}

/// Those who have profiles, or with none of those, everyone who has a routine.
pub fn listed(game: &Game) -> Vec<Id> {
    let has_routine = |who: &Id| game.duties_of(*who).next().is_some();
    let mut profiled = Vec::from_iter(game.profiles.keys().copied().filter(has_routine));
    profiled.sort_by_key(|who| !game.profiles[who].first);
    if profiled.is_empty() { game.characters.keys().copied().filter(has_routine).collect() } else { profiled }
}

impl Spell {
    fn of(game: &Game, who: Id, block: &Block, stays: &Stays) -> Self {
        let minutes = Interval::new(block.from.0, block.to.0);
        let rooms = stays.rooms(who, block).into_iter();
        let legs = Vec::from_iter(rooms.filter_map(|(when, room)| Some((when, game.rooms.get(&room)?.name))));
        Self {
            minutes,
            legs: if legs.is_empty() { vec![(minutes, block.label)] } else { legs },
            doing: game.pursuit(block.list).map(|_| block.label),
            was: block.was,
            cause: block.cause.and_then(|cause| game.stimuli.get(&cause)).map(|it| it.name),
            icon: block.icon,
            is_bent: block.is_bent,
            lever: block.lever,
        }
    }
}

impl Strip {
    /// The whole of a day, with nothing left out.
    pub fn entries(&self, day: Interval) -> Vec<Entry<'_>> {
        let unseen = |min, max| {
            (min < max).then(|| Entry { minutes: Interval::new(min, max), place: None, spell: None })
        };
        let (mut entries, mut told) = (Vec::new(), day.min);
        for spell in &self.spells {
            entries.extend(unseen(told, spell.minutes.min));
            let legs = spell.legs.iter();
            entries.extend(legs.map(|&(minutes, place)| Entry {
                minutes,
                place: Some(place),
                spell: Some(spell),
            }));
            told = spell.minutes.max;
        }
        entries.extend(unseen(told, day.max));
        entries
    }
}
