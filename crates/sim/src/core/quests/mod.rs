//! Quests: the rules of an adventure, bound to the school's rooms, people and events.

mod host;
mod journal;

use std::sync::Arc;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::adventure::Effect;
use skoolyard_content::{Game, Id, Map, Offence, Point, Report, fingerprint};
use skoolyard_quest::{Ending, Event as News, Output, Quest, Rules, Saved};
use skoolyard_script::Task;

use self::host::Host;
use super::act::Step;
use super::actor::WorldExt;
use super::clock::{self, Clock, Signals};
use super::dice::Seed;
use super::input::Input;
use super::{brain, doors, speech, text};
use crate::wiring::event::{Event, Events};
use crate::wiring::hooks;
use crate::wiring::kinds::Kind;
use crate::wiring::quest_news;

/// For timers and `Turn` actions.
const TICKS_PER_MOVE: u64 = 20;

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
    let (news, struck) = quest_news::gather(world, game);
    let already_logged = world.resource::<Events>().0.len();
    if let Some(words) = world.resource_mut::<Quests>().unsaid.take() {
        speak(world, game, world.hero(), words);
    }
    let mut deed = world.resource::<Input>().deed;
    for &id in game.quests.keys() {
        begin(world, game, id);
        let host = Host { world, game };
        let Some(quest) = world.resource::<Quests>().get(id) else { continue };
        let chosen = deed.and_then(|label| {
            quest
                .offered(&host)
                .into_iter()
                .find(|it| it.label.to_lowercase() == label.as_str().to_lowercase())
        });
        let is_struck = |site| host.point(site).is_some_and(|at| struck.contains(&at));
        let hits = Vec::from_iter(
            quest.lying().filter(|(_, site)| is_struck(*site)).map(|(item, _)| News::Hit(item.id)),
        );
        if let Some(offer) = chosen {
            deed = None;
            play(world, game, id, |quest, host| quest.perform(&offer, host));
        }
        for news in news.iter().chain(&hits) {
            play(world, game, id, |quest, host| quest.raise(news, host));
        }
        if world.resource::<Clock>().tick.is_multiple_of(TICKS_PER_MOVE) {
            play(world, game, id, |quest, host| quest.pass_move(host));
        }
    }
    let caused = world.resource::<Events>().0[already_logged..].iter();
    let echoes =
        caused.filter_map(|event| if let Event::Signal { name } = event { Some(*name) } else { None });
    world.resource_mut::<Quests>().echoes = echoes.collect();
}

fn begin(world: &mut World, game: &Game, id: Id) {
    let is_new = !world.resource::<Quests>().begun.contains_key(&id);
    let Some(rules) = world.resource::<QuestRules>().0.get(&id).filter(|_| is_new) else { return };
    let seed = world.resource::<Seed>().for_one(fingerprint(id.as_str()), world.resource::<Clock>().tick);
    let (quest, outputs) = Quest::begin(rules.clone(), seed, &Host { world, game });
    world.resource_mut::<Quests>().begun.insert(id, Progress::Playing(quest.into()));
    outputs.into_iter().for_each(|output| apply(world, game, id, output));
}

/// Lets a quest run with a view of the school, and then does what it asks for.
fn play(world: &mut World, game: &Game, id: Id, run: impl FnOnce(&mut Quest, &Host) -> Vec<Output>) {
    let outputs = with_quest(world, game, id, run).unwrap_or_default();
    outputs.into_iter().for_each(|output| apply(world, game, id, output));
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
        Output::School(effect) => affect_school(world, game, effect),
    }
}

fn affect_school(world: &mut World, game: &Game, effect: Effect) {
    match effect {
        Effect::Signal(name) => clock::raise(world, name.value),
        Effect::Unsignal(name) => world.resource_mut::<Signals>().lower(name.value),
        Effect::OpenDoor(door) => doors::set_shut(world, game, door.value, false),
        Effect::ShutDoor(door) => doors::set_shut(world, game, door.value, true),
        Effect::Lines(amount) => hooks::add_lines(world, game, amount),
        Effect::Speak(who, words) => {
            world.actor(who.value).into_iter().for_each(|who| speak(world, game, who, words.value))
        }
        Effect::Queue(who, activity) => {
            let task = Task::new(activity.value.as_str(), Vec::new());
            world
                .actor(who.value)
                .into_iter()
                .for_each(|who| brain::interrupt(world, game, who, task.clone()));
        }
        Effect::GiveLines(giver, amount, reason) => {
            if let Some(giver) = world.actor(giver.value) {
                hooks::give_lines(world, game, giver, world.hero(), Some(reason.value), amount);
            }
        }
        _ => {}
    }
}

/// Has someone break off to say something. Anything that he was saying is cut short.
fn speak(world: &mut World, game: &Game, who: Entity, words: Id) {
    let was_speaking = matches!(world.stack(who).top(), Some(crate::Frame::Speak(_)));
    let is_busy_hero = world.role(who).kind == Kind::Hero && !was_speaking && !world.stack(who).is_empty();
    if is_busy_hero {
        world.resource_mut::<Quests>().unsaid = Some(words);
    } else if let Step::Push(frame) = speech::say(world, game, who, text::with_names(game, words))
        && !was_speaking
    {
        world.stack_mut(who).push(frame);
    }
}
