//! Refuses a game whose rules could take too long on one tick.
//!
//! Conditions are asked by whoever looks, and looking changes nothing, so no budget can be spent in play.
//! The worst tick is reckoned beforehand instead.

use rustc_hash::FxHashMap;

use super::calls::callee;
use super::clauses::{Askers, Clause, visit};
use crate::adventure::Name;
use crate::language::{Condition, Effect, MAX_HAPPENINGS};
use crate::layer::Kind;
use crate::schema::Layer;
use crate::{Command, Diagnostic, EVERYONE, Game, Id, List, Report, Table};

/// The most people and things that one tick's rules may look at.
const MAX_WORK: u64 = 10_000_000;
/// The most heeds, counting one for each person who has it.
const MAX_HEEDS: u64 = 4000;
/// What an effect counts as, besides whatever it looks at.
const EFFECT: u64 = 10;

pub(super) fn check(
    game: &Game,
    layer: &Layer,
    clauses: &[Clause],
    lists: &Table<List<Command>>,
    report: &mut Report,
) {
    let mut reckoner = Reckoner::new(game);
    let heeds = game.heeds.iter().map(|(&owner, heeds)| (reckoner.count(owner) * heeds.len() as u64, owner));
    let (total, most) = (heeds.clone().map(|(count, _)| count).sum::<u64>(), heeds.max_by_key(|it| it.0));
    if let Some((_, owner)) = most.filter(|_| total > MAX_HEEDS) {
        let problem = format!("people have {total} heeds between them, and they may have {MAX_HEEDS}");
        return report.push(Diagnostic::error(problem).at(layer.heeds.span(owner)));
    }
    let mut shares = Vec::from_iter(clauses.iter().map(|clause| (reckoner.clause(clause), clause.span)));
    let longest = lists.rows().iter().map(|(&id, row)| (reckoner.list(id), row.span)).max_by_key(|it| it.0);
    shares.extend(longest.map(|(work, span)| (work.saturating_mul(reckoner.count(EVERYONE)), Some(span))));
    let total = shares.iter().fold(0, |total: u64, (work, _)| total.saturating_add(*work));
    if let Some(&(_, span)) = shares.iter().max_by_key(|it| it.0).filter(|_| total > MAX_WORK) {
        let problem = format!("the rules could make {total} tests on one tick, and they may make {MAX_WORK}");
        let help = "this makes the most: give it to fewer people, or use tags that stand for fewer things";
        report.push(Diagnostic::error(problem).at(span).help(help));
    }
}

struct Reckoner<'a> {
    game: &'a Game,
    /// How many give each stimulus all the time.
    givers: FxHashMap<Id, u64>,
    /// How many give one that drowns others.
    maskers: u64,
    lists: FxHashMap<Id, u64>,
}

impl<'a> Reckoner<'a> {
    fn new(game: &'a Game) -> Self {
        let mut givers = FxHashMap::<Id, u64>::default();
        let gifts = game.cast().map(|(_, it)| &it.gives).chain(game.copies().map(|(_, it)| &it.gives));
        gifts.flatten().for_each(|stimulus| *givers.entry(*stimulus).or_default() += 1);
        let masks = game.stimuli.iter().filter(|(_, it)| it.masks);
        let maskers = masks.filter_map(|(id, _)| givers.get(id)).sum();
        Self { game, givers, maskers, lists: FxHashMap::default() }
    }

    fn count(&self, name: Id) -> u64 {
        match name == EVERYONE {
            true => self.game.characters.len() as u64 + 1,
            false => self.game.bodies_named(&name).len() as u64,
        }
    }

    fn clause(&self, clause: &Clause) -> u64 {
        let givers = |stimulus| self.givers.get(&stimulus).copied().unwrap_or(0);
        let (times, besides) = match clause.askers {
            Askers::One => (1, 0),
            Askers::Happenings => (MAX_HAPPENINGS as u64, 0),
            Askers::Named(name) => (self.count(name), 0),
            Askers::Sources(stimulus) => (givers(stimulus), 1),
            Askers::Heeders(owner, stimulus) => {
                (self.count(owner) * (givers(stimulus) + MAX_HAPPENINGS as u64), 1 + self.maskers)
            }
        };
        times.saturating_mul(self.terms(clause.when, clause.then).saturating_add(besides))
    }

    fn terms(&self, when: &[Condition], then: &[Effect]) -> u64 {
        let count = |(_, name): (Kind, Name)| self.count(name.value);
        let (mut asked, mut done) = (0_u64, 0);
        visit(
            when,
            then,
            |it| asked = asked.saturating_add(self.condition(it, 0)),
            |it| done += EFFECT + it.names().into_iter().flatten().map(count).sum::<u64>(),
        );
        asked.saturating_add(done)
    }

    /// Each name counts as `least` or more. Inside a `Someone` that is 1, since repetition makes any test dear.
    fn condition(&self, condition: &Condition, least: u64) -> u64 {
        let names = condition.names().1;
        let own = names.iter().map(|(_, name)| self.count(name.value).max(least)).product::<u64>();
        let (times, least) = if let Condition::Someone(..) = condition { (own, 1) } else { (1, least) };
        let parts = condition.parts().iter().map(|part| self.condition(part, least).saturating_mul(times));
        parts.fold(own, u64::saturating_add)
    }

    /// The work of going once through a list, and those that it calls.
    fn list(&mut self, id: Id) -> u64 {
        if let Some(work) = self.lists.get(&id) {
            return *work;
        }
        let work = self.game.lists.get(&id).into_iter().flatten().fold(0, |work: u64, command| {
            let (when, then) = command.terms();
            let called = callee(command).map_or(0, |list| self.list(list));
            work.saturating_add(self.terms(when, then)).saturating_add(called)
        });
        self.lists.insert(id, work);
        work
    }
}
