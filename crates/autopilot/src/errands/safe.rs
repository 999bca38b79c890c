//! Getting the safe's letters out of their holders, and opening it with them or with its key.

use skoolyard_content::{Command, Game, Id, Point, Text};
use skoolyard_sim::{Action, Lock, School, ShieldStage, board_in_sight};

use super::{Errand, Outlook, ambush, boards};
use crate::atlas::{BOTH_WAYS, Stance};
use crate::guard::WALK_EFFORT;
use crate::take::{Feat, Outcome, Take, require};

/// The ticks between the sightings of a holder at which an ambush is tried.
const AMBUSH_GAP: u64 = 60;
/// How far he looks along the timetable for a lesson to prepare a board for.
const LESSONS_AHEAD: usize = 6;

pub fn errands(outlook: &mut Outlook) -> Vec<Errand> {
    let (game, stage) = (outlook.game, outlook.school.year().stage);
    let Some(safe) = game.safe.as_ref().map(|safe| safe.at) else { return Vec::new() };
    if outlook.school.pockets().safe_key {
        let unlock = jumps(outlook, safe, |take| take.achieve(Feat::UpAYear, Action::Jump, 0));
        return unlock.map(|errand| Errand { wins: true, ..errand }).collect();
    }
    let mut errands = Vec::new();
    for holder in outlook.notebook.silent_holders(game, Lock::Safe) {
        let has_riddle = game.questions.get(&holder).is_some_and(|quiz| quiz.special.is_some());
        match (outlook.notebook.words.get(&holder), stage) {
            (Some(&word), ShieldStage::StartShields | ShieldStage::OpenSafe) => {
                errands.extend(startle(outlook, holder, word));
                errands.extend(reserve_boards(outlook, holder, word));
            }
            (None, ShieldStage::OpenSafe) if !has_riddle => errands.extend(knock_over(outlook, holder)),
            _ => {}
        }
    }
    if stage == ShieldStage::OpenSafe {
        errands.extend(guess(outlook, safe));
    }
    errands
}

fn jumps(
    outlook: &Outlook,
    safe: Point,
    act: impl Fn(&mut Take) -> Outcome + Clone + 'static,
) -> impl Iterator<Item = Errand> {
    let stances = BOTH_WAYS.map(|facing| Stance::touching(outlook.game, safe, facing).below(1));
    stances.into_iter().map(move |stance| Errand::new(stance, act.clone()))
}

fn knock_over(outlook: &mut Outlook, holder: Id) -> Vec<Errand> {
    let sightings = outlook.sightings();
    let mut his: Vec<_> =
        sightings.iter().filter(|it| it.who == holder && outlook.game.floor_at(it.at).is_some()).collect();
    his.dedup_by_key(|sighting| sighting.tick / AMBUSH_GAP);
    his.into_iter()
        .flat_map(|it| ambush::fell(outlook, it, false, Feat::Secret(holder, Lock::Safe)))
        .collect()
}

/// The room in which someone teaches in a lesson: the last that his list sends him to before he does.
fn classroom(game: &Game, lesson: Id, who: Id) -> Option<Id> {
    let list = game.lists.get(&game.list_for(game.lessons.get(&lesson)?, who)?)?;
    let teaches = list.iter().position(|command| matches!(command, Command::ConductClass(..)))?;
    list[..teaches].iter().rev().find_map(|command| match command {
        Command::GoTo(place) => Some(game.room_at(*game.locations.get(place)?)?.0),
        _ => None,
    })
}

/// Writes a teacher's word on any clean board that he is the next to use, before a child scribbles on it.
fn reserve_boards(outlook: &Outlook, teacher: Id, word: Text) -> Vec<Errand> {
    let (game, clock) = (outlook.game, outlook.school.clock());
    let coming = game.timetable.iter().cycle().skip(clock.next_entry).take(LESSONS_AHEAD);
    let next_user = |room| {
        let user = |&lesson| game.characters.keys().find(|&&who| classroom(game, lesson, who) == Some(room));
        coming.clone().find_map(user)
    };
    let his = game.blackboards.keys().filter(|&&room| next_user(room) == Some(&teacher));
    his.filter_map(|&room| boards::write(game, room, word.as_str())).collect()
}

/// Writes a teacher's word where he will see it as he starts a lesson, and is there to hear his letter.
fn startle(outlook: &mut Outlook, teacher: Id, word: Text) -> Vec<Errand> {
    let game = outlook.game;
    let list = outlook.school.stack_of(teacher).and_then(|stack| game.lists.get(&stack.list()?));
    if !list.into_iter().flatten().any(|command| matches!(command, Command::StartLessonIfReady(_))) {
        return Vec::new();
    }
    let sightings = outlook.sightings();
    let Some(&call) = sightings.iter().find(|it| it.who == teacher && it.is_speaking) else {
        return Vec::new();
    };
    let seen = board_in_sight(game, call.at, call.facing);
    let Some((room, stance)) = seen.and_then(|room| Some((room, boards::stance(game, room)?))) else {
        return Vec::new();
    };
    let act = move |take: &mut Take| {
        if !boards::shows(take.school(), room, word.as_str()) {
            take.write(room, word.as_str())?;
        }
        require(take.now() < call.tick)?;
        take.aim_for(Feat::Secret(teacher, Lock::Safe));
        // He is on screen from any floor, so the hero's own class may do.
        let posts = [-3, 3, -8, 8].map(|tiles| Some(call.at.ahead(call.facing, tiles)));
        take.cheapest([None].into_iter().chain(posts), |take, post| {
            let is_over = |take: &Take| take.has_achieved_aim() || take.now() > call.tick + 20;
            match post {
                Some(post) => take.carefully(WALK_EFFORT / 2, |take| {
                    take.walk_to(post)?;
                    take.wait_until(u64::from(u32::MAX), is_over)
                }),
                None => take.behave_until(is_over),
            }?;
            require(take.has_achieved_aim())
        })
    };
    let is_ripe = move |school: &School| {
        school.clock().tick < call.tick
            && (boards::is_clean(school, room) || boards::shows(school, room, word.as_str()))
    };
    vec![Errand::new(stance, act).worth(400).when(is_ripe)]
}

/// Puts an untried order of the letters on a board, and touches the safe while one is showing.
///
/// Neither errand looks at whether the safe opens in rehearsal.
fn guess(outlook: &Outlook, safe: Point) -> Vec<Errand> {
    let (game, school) = (outlook.game, outlook.school);
    let is_up = |school: &School, guess: &str| {
        school.game().blackboards.keys().any(|&room| boards::shows(school, room, guess))
    };
    let guesses = outlook.notebook.safe_guesses(game, game.blackboards.len() + 1);
    let next = guesses.iter().find(|guess| !is_up(school, guess));
    let mut errands = next.map_or_else(Vec::new, |guess| boards::write_anywhere(game, guess));
    if let Some(shown) = guesses.into_iter().find(|guess| is_up(school, guess)) {
        let touch = move |take: &mut Take| {
            take.press(Action::Jump)?;
            require(is_up(take.school(), &shown))
        };
        errands.extend(jumps(outlook, safe, touch).map(|errand| errand.worth(300)));
    }
    errands
}
