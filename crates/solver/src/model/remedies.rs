//! What might be done about whatever stops a trial.

use futures_lite::future::yield_now;
use skoolyard_content::language::{Condition, Effect};
use skoolyard_content::{BarrierKind, Gate, Id};

use super::reading::{Change, Reader};
use super::{ALWAYS, NEVER, NodeId, Roles};
use crate::obstacle::Obstacle;

impl Reader<'_> {
    pub(super) async fn read_remedies(&mut self) {
        let game = self.game;
        for who in game.characters.keys().copied() {
            self.prescribe(Obstacle::Person(who), self.diversions(who));
            for (stimulus, list) in game.heeds_of(who) {
                let Some((heed, pursuit)) = game.heed(list).zip(game.pursuit(list)) else { continue };
                let mut remedies = Vec::new();
                for (source, node) in self.sources_of(stimulus) {
                    let roles = Roles { me: who, it: Some(source) };
                    remedies.extend(self.thwarting(&heed.when, &heed.then, roles));
                    remedies.extend(self.silencing(stimulus, source, node));
                }
                self.prescribe(Obstacle::Heed { who, heed: pursuit.key }, remedies);
                yield_now().await;
            }
        }
        for rule in game.rules.values().filter(|rule| loses(&rule.then)) {
            let remedies = self.thwarting(&rule.when, &rule.then, self.hero);
            self.prescribe(Obstacle::Rule, remedies);
        }
        for (&id, it) in &game.uses {
            let needs = it.when.iter().chain(&it.needs).filter(|it| self.is_about_company(it, self.hero));
            let needs = Vec::from_iter(needs);
            let remedies = needs.into_iter().map(|need| self.condition(need, self.hero, true)).collect();
            self.prescribe(Obstacle::Refusal(id), remedies);
        }
        self.read_gates();
        for body in self.portables() {
            let carriage = self
                .moves(body, |_, change| change != Change::Remove && !matches!(change, Change::Follow(_)));
            self.model.carriage.insert(body, carriage);
        }
    }

    fn prescribe(&mut self, obstacle: Obstacle, mut remedies: Vec<NodeId>) {
        remedies.retain(|it| ![ALWAYS, NEVER].contains(it));
        remedies.sort_unstable();
        remedies.dedup();
        self.model.remedies.entry(obstacle).or_default().extend(remedies);
    }

    /// Everything that someone can be set to do.
    pub(super) fn diversions(&self, who: Id) -> Vec<NodeId> {
        self.moves(who, |_, change| matches!(change, Change::Follow(_) | Change::Put(_) | Change::Remove))
    }

    fn sources_of(&self, stimulus: Id) -> Vec<(Id, NodeId)> {
        let sources = self.stimuli.iter().filter(|((id, _), _)| *id == stimulus);
        sources.map(|((_, source), node)| (*source, *node)).collect()
    }

    /// The ways in which these effects might not come, or might come out otherwise.
    fn thwarting(&mut self, when: &[Condition], then: &[Effect], roles: Roles) -> Vec<NodeId> {
        let mut ways = self.denials(when, roles);
        for effect in then {
            if let Effect::If(when, then, otherwise) = effect {
                if loses(otherwise) {
                    ways.push(self.conditions(when, roles));
                } else {
                    ways.extend(self.thwarting(when, then, roles));
                }
            }
        }
        ways
    }

    /// Whatever stops a stimulus at its source, hides that, or drowns it.
    fn silencing(&mut self, id: Id, source: Id, node: NodeId) -> Vec<NodeId> {
        let game = self.game;
        let Some(stimulus) = game.stimuli.get(&id).filter(|_| node != NEVER) else { return Vec::new() };
        let mut ways = self.denials(&stimulus.when, Roles { it: Some(source), ..self.hero });
        let emits = |effect: &Effect| matches!(effect, Effect::Emit(name, _) if name.value == id);
        for rule in game.rules.values().filter(|rule| has(&rule.then, emits)) {
            ways.extend(self.denials(&rule.when, self.hero));
            // A rule may count up to it, so whatever it asks about may put it off.
            for condition in questions_in(&rule.then) {
                ways.extend([true, false].map(|wanted| self.condition(condition, self.hero, wanted)));
            }
        }
        let masks = game.stimuli.iter().filter(|(_, it)| it.masks && it.sense == stimulus.sense);
        ways.extend(masks.flat_map(|(mask, _)| self.sources_of(*mask)).map(|(_, node)| node));
        ways.extend(self.moves(source, |_, change| change == Change::Remove));
        ways
    }

    fn read_gates(&mut self) {
        let (game, hero) = (self.game, self.hero);
        for (index, stairs) in game.staircases.values().enumerate() {
            let open = self.conditions(&stairs.when, hero);
            self.prescribe(Obstacle::Gate(Gate::Staircase(index as u16)), vec![open]);
        }
        for (index, link) in game.links.values().enumerate() {
            let open = self.conditions(&link.when, hero);
            self.prescribe(Obstacle::Gate(Gate::Link(index as u16)), vec![open]);
        }
        for (index, region) in game.regions.values().enumerate() {
            let lifted = self.denials(&region.when, hero);
            self.prescribe(Obstacle::Gate(Gate::Region(index as u16)), lifted);
        }
        for (index, barrier) in game.layout.barriers().iter().enumerate() {
            let changes = self.changes.get(&barrier.id).into_iter().flatten();
            let openings = changes.filter(|(_, change)| *change == Change::Open(true));
            let mut ways = Vec::from_iter(openings.map(|(node, _)| *node));
            let door = game.doors.get(&barrier.id).filter(|_| barrier.kind != BarrierKind::Wall);
            ways.extend(door.map(|door| self.conditions(&door.when, hero)));
            self.prescribe(Obstacle::Gate(Gate::Barrier(index as u16)), ways);
        }
    }
}

fn has(effects: &[Effect], test: impl Fn(&Effect) -> bool) -> bool {
    let mut found = false;
    effects.iter().for_each(|effect| effect.walk(&mut |it| found |= test(it)));
    found
}

/// The plain conditions in the `If`s among some effects.
fn questions_in(effects: &[Effect]) -> Vec<&Condition> {
    let mut questions = Vec::new();
    for effect in effects {
        effect.walk(&mut |effect| {
            if let Effect::If(when, ..) = effect {
                when.iter().for_each(|it| it.walk(&mut |part| questions.push(part)));
            }
        });
    }
    questions.retain(|it| it.parts().is_empty());
    questions
}

fn loses(effects: &[Effect]) -> bool {
    has(effects, |effect| matches!(effect, Effect::Lose(_)))
}
