//! What stops a trial.

use skoolyard_content::language::{Condition, Effect};
use skoolyard_content::{Gate, Id, Point};
use skoolyard_sim::{Event, School};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    /// He is in the wrong place.
    Person(Id),
    /// He has noticed something.
    Heed {
        who: Id,
        heed: Id,
    },
    /// A rule has lost the day.
    Rule,
    /// This use was not to be had.
    Refusal(Id),
    Gate(Gate),
    /// No way could ever lead here.
    NoWay(Point),
}

impl Obstacle {
    /// Someone who has just noticed something and changed the state of play, which may have done harm.
    pub fn meddling(school: &School, event: &Event) -> Option<Self> {
        let (&Event::Heeded { who, heed, stimulus, .. }, game) = (event, school.game()) else { return None };
        let lists = game
            .heeds_of(who)
            .filter(|(it, list)| *it == stimulus && game.pursuit(*list).is_some_and(|it| it.key == heed));
        let mut effects = lists.filter_map(|(_, list)| game.heed(list)).flat_map(|it| &it.then);
        effects
            .any(|it| !matches!(it, Effect::Remark(..) | Effect::Say(_)))
            .then_some(Self::Heed { who, heed })
    }

    /// A use has been refused: by itself, and by whoever is at hand of those that its unmet conditions name.
    pub fn refusing(school: &School, id: Id, on: Option<Id>) -> Vec<Self> {
        let (game, hero) = (school.game(), school.hero());
        let mut named = Vec::new();
        let conditions = game.uses.get(&id).into_iter().flat_map(|it| it.when.iter().chain(&it.needs));
        for unmet in conditions.filter(|it| !school.holds_for(hero.id, on, it)) {
            unmet.walk(&mut |part: &Condition| {
                named.extend(part.names().1.into_iter().map(|(_, it)| it.value))
            });
        }
        let is_at_hand =
            |at: Point| at.y == hero.body.at.y && (at.x - hero.body.at.x).abs() <= 2 * game.settings.sight.x;
        let people = named
            .iter()
            .flat_map(|name| game.bodies_named(name))
            .filter(|it| game.characters.contains_key(*it));
        let people = people.filter(|who| Some(**who) != on && school.place(**who).is_some_and(is_at_hand));
        people.map(|who| Self::Person(*who)).chain([Self::Refusal(id)]).collect()
    }

    /// The first thing that is closed on the hero's best way to a place, if no way there is open.
    pub fn barring(school: &School, to: Point) -> Option<Self> {
        let (game, hero) = (school.game(), school.game().hero_id());
        if school.way_of(hero, to).is_some() {
            return None;
        }
        let mut closed = None;
        game.way(game.landing_place(school.place(hero)?), game.landing_place(to), |gate| {
            closed = closed.or(Some(gate).filter(|gate| !school.is_open_to(hero, *gate)));
            true
        });
        Some(closed.map_or(Self::NoWay(to), Self::Gate))
    }
}
