//! Plays each lesson once with nobody at the keys, to find what reading the files cannot.

use std::sync::Arc;

use skoolyard_content::schema::Brain;
use skoolyard_content::{BarrierKind, Command, Game, Id, Map, Point, Report, Span};

use crate::core::actor::WorldExt;
use crate::core::brain::Brains;
use crate::core::clock::{self, Clock};
use crate::core::input::Input;
use crate::school::lines::Score;
use crate::simulation::School;
use crate::wiring::event::{Event, Fault};
use crate::wiring::frames::Frame;
use crate::wiring::kinds::Kind;

/// The most ticks of one lesson that are played.
const LONGEST: i32 = 6000;

/// The work that a whole rehearsal may do, which is about a second's. A tick costs one for each entity and
/// one for each operation of a script.
const BUDGET: u64 = 30_000_000;
/// Opening the school is as much work as so many ticks.
const OPENING_TICKS: u64 = 50;

/// A knock-down or two can spoil a lesson, so a hitch counts only if it happens on every one of these.
const SEEDS: [u64; 3] = [1, 2, 3];

/// Something that went wrong in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hitch {
    pub lesson: Id,
    pub who: Id,
    /// His list, and the index in it of the command that he had got to.
    pub list: Id,
    pub command: usize,
    pub trouble: Trouble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("never arrives: `{0}` is in the way")]
    Blocked(Id),
    #[error("never arrives: the bell goes before he gets to {0}")]
    TooFar(Point),
    #[error("never gets his class started")]
    ClassNeverStarts,
    #[error("{0}")]
    Fault(Fault),
}

/// Something that went wrong with a character's brain in a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lapse {
    pub lesson: Id,
    pub who: Id,
    /// The line of a script, or else where he is given it.
    pub at: Span,
    pub what: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rehearsal {
    /// Each list's trouble, once.
    pub hitches: Vec<Hitch>,
    /// The first at each place.
    pub lapses: Vec<Lapse>,
    /// The lessons that there was no time for.
    pub left_out: Vec<Id>,
}

/// Rehearses the lessons that are on the timetable, for as long as the budget lasts.
pub fn rehearse(game: &Arc<Game>) -> Rehearsal {
    let lessons: Map<()> =
        game.timetable.iter().chain(&game.special_playtimes).map(|lesson| (*lesson, ())).collect();
    let (mut school, mut budget) = (School::new(game.clone(), 0), BUDGET);
    let mut rehearsal = Rehearsal::default();
    for &lesson in lessons.keys() {
        match new_hitches(&mut school, lesson, &mut rehearsal, &mut budget) {
            Some(found) => rehearsal.hitches.extend(found),
            None => rehearsal.left_out.push(lesson),
        }
    }
    rehearsal
}

/// What goes wrong in a lesson on every seed, and is not yet known.
fn new_hitches(
    school: &mut School,
    lesson: Id,
    known: &mut Rehearsal,
    budget: &mut u64,
) -> Option<Vec<Hitch>> {
    let is_among = |hitch: &Hitch, others: &[Hitch]| {
        others.iter().any(|other| (other.list, other.trouble) == (hitch.list, hitch.trouble))
    };
    let mut found = play(school, lesson, SEEDS[0], &mut known.lapses, budget)?;
    found.retain(|hitch| !is_among(hitch, &known.hitches));
    for &seed in &SEEDS[1..] {
        if !found.is_empty() {
            let again = play(school, lesson, seed, &mut known.lapses, budget)?;
            found.retain(|hitch| is_among(hitch, &again));
        }
    }
    Some(found)
}

/// Takes some work from the budget, or all that is left if that is too little.
fn spend(budget: &mut u64, work: u64) -> Option<()> {
    *budget = budget.saturating_sub(work);
    (*budget > 0).then_some(())
}

/// What goes wrong in one playing of a lesson, unless the budget runs out.
fn play(
    school: &mut School,
    lesson: Id,
    seed: u64,
    lapses: &mut Vec<Lapse>,
    budget: &mut u64,
) -> Option<Vec<Hitch>> {
    let game = &school.game().clone();
    let entities = (school.world.roster().by_id.len() + game.shields.len()) as u64;
    spend(budget, OPENING_TICKS * entities)?;
    school.open(seed);
    clock::begin_period(&mut school.world, game, lesson);
    let mut hitches: Vec<Hitch> = Vec::new();
    let mut note = |school: &School, who: Id, trouble| {
        let place = school.stack_of(who).and_then(|stack| stack.list().zip(stack.position()));
        if let Some((list, command)) = place
            && !hitches.iter().any(|hitch| hitch.list == list)
        {
            hitches.push(Hitch { lesson, who, list, command, trouble });
        }
    };
    // Who has met a door that nobody has moved yet, and which.
    let mut shut_out = Map::<Id>::default();
    let mut moved = Vec::new();
    let mut has_class_started = false;
    for _ in 0..game.settings.lesson_length.min(LONGEST) {
        // The hero's fate is no part of the lesson.
        school.world.resource_mut::<Score>().lines = 0;
        if school.clock().remaining == 0 || school.score().game_over {
            return Some(hitches);
        }
        school.tick(Input::default());
        spend(budget, entities + std::mem::take(&mut school.world.resource_mut::<Brains>().operations))?;
        has_class_started |= school.world.resource::<Clock>().home_room.is_some();
        for event in school.events() {
            if let Some(lapse) = Lapse::of(event, school, lesson).filter(|_| lapses.len() < Report::LIMIT)
                && lapses.iter().all(|known| known.at != lapse.at)
            {
                lapses.push(lapse);
            }
            match *event {
                Event::Fault { who, fault } => note(school, who, Trouble::Fault(fault)),
                Event::Blocked { who, by } if is_wall(game, by) => note(school, who, Trouble::Blocked(by)),
                Event::Blocked { who, by } => _ = shut_out.insert(who, by),
                Event::Door { id, .. } if !moved.contains(&id) => moved.push(id),
                _ => {}
            }
        }
    }
    for (who, door) in shut_out.into_iter().filter(|(_, door)| !moved.contains(door)) {
        note(school, who, Trouble::Blocked(door));
    }
    if game.settings.lesson_length > LONGEST {
        return Some(hitches);
    }
    for actor in school.actors().filter(|actor| actor.kind == Kind::Character) {
        let list = actor.stack.list().and_then(|list| game.lists.get(&list)).map_or(&[][..], Vec::as_slice);
        let done = &list[..actor.stack.position().unwrap_or(0).min(list.len())];
        let is_first = done
            .iter()
            .all(|command| matches!(command, Command::SetControllingCommand(_) | Command::SetSubcommand(_)));
        let loops =
            list.iter().any(|command| matches!(command, Command::Restart | Command::StartLessonIfReady(_)));
        if let Some(Frame::Travel(travel)) = actor.stack.frames().next().filter(|_| is_first && !loops) {
            note(school, actor.id, Trouble::TooFar(travel.to));
        }
    }
    let taught = game.lessons.get(&lesson).filter(|lesson| lesson.room.is_some() && !has_class_started);
    if let Some(teacher) = taught.and_then(|lesson| lesson.teacher) {
        note(school, teacher, Trouble::ClassNeverStarts);
    }
    Some(hitches)
}

impl Lapse {
    fn of(event: &Event, school: &School, lesson: Id) -> Option<Self> {
        let game = school.game();
        let (who, at, what) = match event {
            Event::ScriptError { who, file, line, message } => {
                let script = game.scripts.values().find(|script| script.path == *file)?;
                (*who, script.line(*line), format!("goes wrong: {message}"))
            }
            Event::Fault { who, fault: fault @ Fault::Overworked } => {
                let quest = game.quests.get(who)?;
                let first_action = quest.actions.first().map(|action| action.span);
                (*who, first_action.or(quest.title.map(|title| title.span))?, fault.to_string())
            }
            // On a list it is a hitch, which has the place of the command.
            Event::Fault { who, fault } if school.stack_of(*who)?.list().is_none() => {
                let Brain::Script(master, _) = &game.character(*who)?.brain else { return None };
                (*who, master.span, fault.to_string())
            }
            _ => return None,
        };
        Some(Self { lesson, who, at, what })
    }
}

fn is_wall(game: &Game, id: Id) -> bool {
    game.layout
        .barriers()
        .iter()
        .find(|barrier| barrier.id == id)
        .is_some_and(|barrier| barrier.kind == BarrierKind::Wall)
}
