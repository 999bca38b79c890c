//! Turns conditions into nodes, and tells those that only say where the hero must stand.

use skoolyard_content::Point;
use skoolyard_content::language::Condition;
use skoolyard_sim::Destination;

use super::reading::Reader;
use super::{ALWAYS, Fact, NEVER, Node, NodeId, Roles, facts};

impl Reader<'_> {
    pub fn conditions(&mut self, conditions: &[Condition], roles: Roles) -> NodeId {
        let parts = conditions.iter().map(|it| self.condition(it, roles, true)).collect();
        self.model.all(parts)
    }

    /// For each condition, that it does not hold.
    pub fn denials(&mut self, conditions: &[Condition], roles: Roles) -> Vec<NodeId> {
        conditions.iter().map(|it| self.condition(it, roles, false)).collect()
    }

    pub fn condition(&mut self, condition: &Condition, roles: Roles, wanted: bool) -> NodeId {
        match condition {
            Condition::Not(inner) => self.condition(inner, roles, !wanted),
            Condition::All(each) | Condition::Any(each) => {
                let parts = each.iter().map(|it| self.condition(it, roles, wanted)).collect();
                let needs_all = matches!(condition, Condition::All(_)) == wanted;
                if needs_all { self.model.all(parts) } else { self.model.any(parts) }
            }
            Condition::Someone(name, each) if wanted => {
                let candidates = self.kinds_named(roles.resolve(name.value)).into_iter();
                let parts =
                    candidates.map(|it| self.conditions(each, Roles { it: Some(it), ..roles })).collect();
                self.model.any(parts)
            }
            Condition::After(time) => self.claim(Fact::After(time.0), wanted),
            Condition::Before(time) => self.claim(Fact::After(time.0), !wanted),
            Condition::Day(_) | Condition::Is(..) | Condition::Never => {
                if self.school.holds_for(roles.me, roles.it, condition) == wanted { ALWAYS } else { NEVER }
            }
            _ => {
                let text = facts::spell(condition);
                // The same words are the same fact for everyone, unless they name a role.
                let roles = if text.contains('$') { roles } else { self.hero };
                let index = *self.written.entry((text, roles)).or_insert_with(|| {
                    self.model.written.push((condition.clone(), roles));
                    self.model.written.len() - 1
                });
                self.claim(Fact::Written(index), wanted)
            }
        }
    }

    /// That a fact is as wanted. What can make it so is linked to it once everything has been read.
    pub fn claim(&mut self, fact: Fact, wanted: bool) -> NodeId {
        let claim = Some((fact, wanted));
        *self
            .claims
            .entry((fact, wanted))
            .or_insert_with(|| self.model.add(Node { claim, ..Node::default() }))
    }

    /// Where the hero must stand for a condition to hold, if that is what it is about.
    pub(super) fn standpoint(&self, condition: &Condition, roles: Roles) -> Option<Destination> {
        let hero = self.hero.me;
        let middle = |from: i32, to: i32, y| Destination::At(Point::new(from.midpoint(to), y));
        match *condition {
            Condition::In(place) | Condition::Near(place) | Condition::SeenBy(place) => {
                Some(Destination::Named(roles.resolve(place.value)))
            }
            Condition::At(a, b) if roles.resolve(a.value) == hero => {
                Some(Destination::Named(roles.resolve(b.value)))
            }
            Condition::Within(a, b, _) | Condition::Sees(a, b) => {
                match [a, b].map(|it| roles.resolve(it.value)) {
                    [one, other] | [other, one] if one == hero => Some(Destination::Named(other)),
                    _ => None,
                }
            }
            Condition::OnFloor(floor) => {
                self.game.floors.get(&floor.value).map(|it| middle(it.x.min, it.x.max, it.y))
            }
            Condition::Between(a, b) => Some(middle(a, b, self.school.hero().body.at.y)),
            _ => None,
        }
    }

    pub(super) fn is_about_position(&self, condition: &Condition, roles: Roles) -> bool {
        self.standpoint(condition, roles).is_some() || self.is_about_company(condition, roles)
    }

    /// Whether a condition turns on who is near the hero or can see him.
    pub(super) fn is_about_company(&self, condition: &Condition, roles: Roles) -> bool {
        let mut found = false;
        condition.walk(&mut |part| {
            found |= matches!(part, Condition::Sees(..) | Condition::Within(..) | Condition::SeenBy(_))
                && self.standpoint(part, roles).is_some();
        });
        found
    }
}
