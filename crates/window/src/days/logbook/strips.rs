//! Works out everyone's strip, as far as the hero knows it. Nothing here draws.

use skoolyard_content::schema::Day;
use skoolyard_content::{Game, Id, Interval, Text};
use skoolyard_sim::{Block, Forecast, School};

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
    /// What he would have done in place of those that are bent.
    pub was: Vec<(Interval, Text)>,
}

pub struct Spell {
    pub minutes: Interval,
    pub place: Text,
    pub doing: Text,
    /// The name of the stimulus that set him off.
    pub cause: Option<Text>,
    pub icon: Option<Id>,
    pub is_bent: bool,
    /// Which of today's milestones bent it.
    pub lever: Option<usize>,
}

impl Log {
    /// Until there are forecasts, the latest and the one from the morning, its strips are blank.
    pub fn of(school: &School, forecasts: Option<(&Forecast, &Forecast)>) -> Self {
        let game = school.game();
        let Some(day) = school.today().day_in(game) else { return Self::default() };
        let minutes = Interval::new(day.starts.0, day.ends.0.max(day.starts.0));
        let points = game.curve.as_ref().and_then(|curve| day.curves.get(&curve.variable));
        let curve = minutes.range().filter_map(|minute| Day::on_curve(points?, minute.into(), 1)).collect();
        let all = forecasts.map_or_else(Vec::new, |(latest, usual)| school.strips(latest, usual));
        let strips = listed(game).into_iter().map(|who| {
            let blocks = all.iter().filter(|strip| strip.who == who).flat_map(|strip| &strip.blocks);
            Strip::of(game, who, blocks.filter(|block| block.is_known))
        });
        Self { minutes, now: school.today().time.0, curve, strips: strips.collect() }
    }

    /// Which strip a lever has bent for longest.
    pub fn most_bent_by(&self, lever: usize) -> Option<usize> {
        let length =
            |strip: &Strip| strip.bent_by(lever).map(|it| it.minutes.max - it.minutes.min).sum::<i32>();
        let lengths = self.strips.iter().map(length).enumerate().rev();
        lengths.filter(|(_, length)| *length > 0).max_by_key(|(_, length)| *length).map(|(nth, _)| nth)
    }
}

/// Those who have profiles, or with none of those, everyone who has a routine.
fn listed(game: &Game) -> Vec<Id> {
    let has_routine = |who: &Id| game.duties_of(*who).next().is_some();
    let profiled = Vec::from_iter(game.profiles.keys().copied().filter(has_routine));
    if profiled.is_empty() { game.characters.keys().copied().filter(has_routine).collect() } else { profiled }
}

impl Strip {
    pub fn of<'a>(game: &Game, who: Id, blocks: impl Iterator<Item = &'a Block>) -> Self {
        let mut strip = Self { who, spells: Vec::new(), was: Vec::new() };
        for block in blocks {
            let minutes = Interval::new(block.from.0, block.to.0);
            match (block.was, strip.was.last_mut()) {
                (Some(label), Some((last, same))) if *same == label && last.max == minutes.min => {
                    last.max = minutes.max;
                }
                (label, _) => strip.was.extend(label.map(|label| (minutes, label))),
            }
            strip.spells.push(Spell {
                minutes,
                place: block
                    .room
                    .and_then(|room| game.rooms.get(&room))
                    .map_or(block.label, |room| room.name),
                doing: block.label,
                cause: block.cause.and_then(|cause| game.stimuli.get(&cause)).map(|it| it.name),
                icon: block.icon,
                is_bent: block.is_bent,
                lever: block.lever,
            });
        }
        strip
    }

    pub fn bent_by(&self, lever: usize) -> impl Iterator<Item = &Spell> {
        self.spells.iter().filter(move |spell| spell.lever == Some(lever))
    }

    pub fn spell_at(&self, minute: i32) -> Option<&Spell> {
        self.spells.iter().find(|spell| (spell.minutes.min..spell.minutes.max).contains(&minute))
    }
}
