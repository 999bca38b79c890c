//! Quests: the rules of an adventure, bound to the school's rooms, people and events.

mod host;
mod journal;
mod turn;

use std::sync::Arc;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Map, Offence, Point, Report};
use skoolyard_quest::{Ending, Event as News, Output, Quest, Rules, Saved};

use self::host::Host;
use self::turn::Turn;
use super::act::Step;
use super::actor::WorldExt;
use super::brain::budget::{self, MAX_SIGNALS, QUESTS_SHARE};
use super::input::Input;
use super::rules::Parties;
use super::speech;
use crate::wiring::event::{Event, Events, Fault};
use crate::wiring::hooks;
use crate::wiring::kinds::Kind;
use crate::wiring::quest_news;

/// Each quest of the game, compiled.
#[derive(Resource, Clone, Default)]
pub(crate) struct QuestRules(Map<Arc<Rules>>);

impl QuestRules {
    pub fn compile(game: &Game) -> Self {
        let compile = |(id, quest)| Some((id, Arc::new(Rules::quest(quest, None, &mut Report::default())?)));
        Self(game.quests.iter().map(|(id, quest)| (*id, quest)).filter_map(compile).collect())
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Quests {
    begun: Map<Progress>,
    /// The signals that quests raised on the tick before, which they hear of on this one.
    pub echoes: Vec<Id>,
    /// Where the hero and his pellet were when the tick before ended.
    pub hero: Option<Point>,
    pub pellet: Option<Point>,
    /// The lasting offence that he was committing then.
    #[serde(default)]
    pub loitering: Option<Offence>,
    /// What he will say once he has finished what he is doing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unsaid: Option<Id>,
}

/// A quest is saved by its IDs, and needs its rules again before it can go on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
enum Progress {
    Playing(Box<Quest>),
    Stored(Box<Saved>),
}

impl Progress {
    fn playing(&self) -> Option<&Quest> {
        match self {
            Self::Playing(quest) => Some(quest),
            Self::Stored(_) => None,
        }
    }
}

impl From<Saved> for Progress {
    fn from(saved: Saved) -> Self {
        Self::Stored(saved.into())
    }
}

impl From<Progress> for Saved {
    fn from(progress: Progress) -> Self {
        match progress {
            Progress::Playing(quest) => quest.save(),
            Progress::Stored(saved) => *saved,
        }
    }
}

impl PartialEq for Progress {
    fn eq(&self, other: &Self) -> bool {
        Saved::from(self.clone()) == Saved::from(other.clone())
    }
}

impl Quests {
    /// Takes up the game's rules. A quest that the game no longer has is kept, in case its mod comes back.
    pub fn fit_to(&mut self, rules: &QuestRules) {
        for (id, progress) in &mut self.begun {
            let saved = Saved::from(progress.clone());
            *progress = match rules.0.get(id) {
                Some(rules) => Progress::Playing(Quest::restore(rules.clone(), &saved).into()),
                None => saved.into(),
            };
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &Quest)> {
        self.begun.iter().filter_map(|(id, progress)| Some((*id, progress.playing()?)))
    }

    pub fn get(&self, id: Id) -> Option<&Quest> {
        self.begun.get(&id)?.playing()
    }
}

/// The end of a tick.
pub(crate) fn advance(world: &mut World, game: &Game) {
    if game.quests.is_empty() {
        return;
    }
    let (mut news, struck) = quest_news::gather(world, game);
    let is_signal = |news: &News| matches!(news, News::Signal(_));
    let unheard = news.iter().filter(|news| is_signal(news)).count().saturating_sub(MAX_SIGNALS);
    news.extract_if(.., |news| is_signal(news)).take(unheard).for_each(drop);
    let already_logged = world.resource::<Events>().0.len();
    if let Some(words) = world.resource_mut::<Quests>().unsaid.take() {
        speak(world, game, world.hero(), words);
    }
    let mut deed = world.resource::<Input>().deed;
    let mut spent = 0;
    for &id in game.quests.keys() {
        // However greedy the quests before it, each gets something.
        let least = Quest::ALLOWANCE / game.quests.len();
        let allowance = QUESTS_SHARE.saturating_sub(spent).clamp(least, Quest::ALLOWANCE);
        let mut turn = Turn::new(id, allowance);
        let first_event = world.resource::<Events>().0.len();
        turn.take(world, game, &news, &struck, &mut deed);
        if turn.is_overspent() || signals_since(world, first_event).count() > MAX_SIGNALS {
            world.log(Event::Fault { who: id, fault: Fault::Overworked });
        }
        spent += turn.work;
    }
    budget::spend(world, spent);
    let mut echoes = Vec::from_iter(signals_since(world, already_logged));
    echoes.drain(..echoes.len().saturating_sub(MAX_SIGNALS));
    world.resource_mut::<Quests>().echoes = echoes;
}

fn signals_since(world: &World, first_event: usize) -> impl Iterator<Item = Id> {
    let events = world.resource::<Events>().0[first_event..].iter();
    events.filter_map(|event| if let Event::Signal { name } = event { Some(*name) } else { None })
}

fn with_quest<T>(
    world: &mut World,
    game: &Game,
    id: Id,
    run: impl FnOnce(&mut Quest, &Host) -> T,
) -> Option<T> {
    let mut begun = std::mem::take(&mut world.resource_mut::<Quests>().begun);
    let result = match begun.get_mut(&id) {
        Some(Progress::Playing(quest)) => Some(run(quest, &Host { world, game })),
        _ => None,
    };
    world.resource_mut::<Quests>().begun = begun;
    result
}

fn apply(world: &mut World, game: &Game, quest: Id, output: Output) {
    match output {
        Output::Text(_, text) => world.log(Event::QuestText { quest, text }),
        Output::Sound(tune) => world.log(Event::QuestSound { tune }),
        Output::Points(points) => hooks::award(world, points.try_into().unwrap_or(i32::MAX)),
        Output::Ended(ending) => world.log(Event::QuestEnded { quest, won: ending == Ending::Won }),
        Output::School(effect) => Parties::hero(world).cause(world, game, &[effect]),
    }
}

/// Has someone break off to say something. Anything that he was saying is cut short.
pub(crate) fn speak(world: &mut World, game: &Game, who: Entity, words: Id) {
    let was_speaking = matches!(world.stack(who).top(), Some(crate::Frame::Speak(_)));
    let is_busy_hero = world.role(who).kind == Kind::Hero && !was_speaking && !world.stack(who).is_empty();
    if is_busy_hero {
        world.resource_mut::<Quests>().unsaid = Some(words);
    } else if let Step::Push(frame) = speech::recite(world, game, who, words)
        && !was_speaking
    {
        world.stack_mut(who).push(frame);
    }
}
