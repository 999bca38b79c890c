//! Questions about a world, which change nothing.

use skoolyard_content::Id;
use skoolyard_content::adventure::Message;

use super::dice::Hopeful;
use super::{Dice, Lie, School, Site, World};
use crate::rules::template::{Piece, pieces};
use crate::rules::{Action, ObjectIx, RoomIx, Rules, Test, Variant, stock};

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub rules: &'a Rules,
    pub world: &'a World,
    /// Only a quest has one.
    pub school: Option<&'a dyn School>,
}

impl<'a> View<'a> {
    pub fn all_hold(self, tests: &[Test], dice: &mut dyn Dice) -> bool {
        tests.iter().all(|test| self.holds(test, dice))
    }

    fn holds(self, test: &Test, dice: &mut dyn Dice) -> bool {
        let world = self.world;
        match test {
            Test::Flag(flag) => world.flags[*flag] != 0,
            Test::AtLeast(flag, least) => world.flags[*flag] >= *least,
            Test::Has(object) => world.has(*object),
            Test::Near(object) => self.is_near(*object),
            Test::At(object, room) => self.lies_in(*object, *room),
            Test::In(room) => self.is_in(*room),
            Test::Visited(room) => world.visited[*room],
            Test::EmptyHanded => world.carried().next().is_none(),
            Test::Running(timer) => world.timers[*timer].is_some(),
            Test::Score(least) => world.score >= *least,
            Test::Chance(percent @ 1..100) => dice.chance(*percent),
            Test::Chance(percent) => *percent > 0,
            Test::Not(test) => !self.holds(test, dice),
            Test::Any(tests) => tests.iter().any(|test| self.holds(test, dice)),
            Test::Never => false,
            Test::School(condition) => self.school.is_some_and(|school| school.holds(condition)),
        }
    }

    /// Whether one of the tests fails however the dice fall.
    pub fn surely_fails(self, tests: &[Test]) -> bool {
        tests.iter().any(|test| !self.holds(test, &mut Hopeful) && !test.is_random())
    }

    pub fn applies(self, action: &Action, dice: &mut dyn Dice) -> bool {
        action.every.is_none_or(|(rest, _)| self.world.rests[rest] == 0) && self.all_hold(&action.when, dice)
    }

    pub fn is_in(self, room: RoomIx) -> bool {
        match self.school {
            Some(school) => school.is_at(Site::Spot(school.hero()), self.rules.rooms.keys()[room]),
            None => self.world.room == room,
        }
    }

    pub fn rooms_of(self, object: ObjectIx) -> &'a [RoomIx] {
        match &self.world.things[object].lie {
            Lie::Home => &self.rules.objects[object].homes,
            Lie::In(room) => std::slice::from_ref(room),
            Lie::Nowhere | Lie::Carried | Lie::Spot(_) => &[],
        }
    }

    /// Where an object lies in the school.
    pub fn sites(self, object: ObjectIx) -> impl Iterator<Item = Site> {
        let spot =
            if let Lie::Spot(at) = self.world.things[object].lie { Some(Site::Spot(at)) } else { None };
        self.rooms_of(object).iter().map(move |room| Site::Named(self.rules.rooms.keys()[*room])).chain(spot)
    }

    pub fn lies_in(self, object: ObjectIx, room: RoomIx) -> bool {
        self.rooms_of(object).contains(&room)
            || (self.school).is_some_and(|school| {
                self.sites(object).any(|at| school.is_at(at, self.rules.rooms.keys()[room]))
            })
    }

    fn is_here(self, object: ObjectIx) -> bool {
        match self.school {
            Some(school) => self.sites(object).any(|site| school.reaches(site)),
            None => self.rooms_of(object).contains(&self.world.room),
        }
    }

    pub fn is_near(self, object: ObjectIx) -> bool {
        self.world.has(object) || self.is_here(object)
    }

    pub fn in_reach(self) -> impl Iterator<Item = ObjectIx> {
        let is_dark = self.room_variant().is_some_and(|variant| variant.dark);
        (0..self.world.things.len()).filter(move |it| self.world.has(*it) || (!is_dark && self.is_here(*it)))
    }

    /// The objects that a description of the room mentions.
    pub fn listed(self) -> impl Iterator<Item = ObjectIx> {
        self.in_reach().filter(move |object| !self.world.has(*object) && self.is_listed(*object))
    }

    fn is_listed(self, object: ObjectIx) -> bool {
        let listed =
            self.object_variant(object).and_then(|it| it.listed).or(self.rules.objects[object].listed);
        self.world.things[object].was_carried || listed.unwrap_or_else(|| self.is_portable(object))
    }

    pub fn is_portable(self, object: ObjectIx) -> bool {
        self.object_variant(object).and_then(|it| it.portable).unwrap_or(self.rules.objects[object].portable)
    }

    pub fn text_of(self, object: ObjectIx) -> &'static str {
        self.object_variant(object).and_then(|it| it.text).unwrap_or(self.rules.objects[object].text)
    }

    pub fn room_text(self) -> &'static str {
        self.room_variant().and_then(|it| it.text).unwrap_or(self.rules.rooms[self.world.room].text)
    }

    fn object_variant(self, object: ObjectIx) -> Option<&'a Variant> {
        self.variant(&self.rules.objects[object].variants)
    }

    fn room_variant(self) -> Option<&'a Variant> {
        self.rules.start.and_then(|_| self.variant(&self.rules.rooms[self.world.room].variants))
    }

    fn variant(self, variants: &'a [Variant]) -> Option<&'a Variant> {
        variants.iter().find(|variant| self.all_hold(&variant.when, &mut Hopeful))
    }

    /// The index of the hint for this part of the adventure.
    pub fn hint(self) -> Option<usize> {
        self.rules.hints.iter().position(|hint| self.all_hold(&hint.when, &mut Hopeful))
    }

    pub fn message(self, message: Message, values: &[(&str, &str)]) -> String {
        self.fill(self.rules.messages.get(&message).unwrap_or(&stock::message(message).0), values)
    }

    /// The text with its placeholders filled in.
    pub fn fill(self, text: &str, values: &[(&str, &str)]) -> String {
        let value = |name| match (values.iter().find(|(key, _)| *key == name), name) {
            (Some((_, value)), _) => (*value).to_owned(),
            (_, "score") => self.world.score.to_string(),
            (_, "max") => self.rules.max_score.to_string(),
            (_, "moves") => self.world.moves.to_string(),
            (_, flag) => {
                self.rules.flags.get_index_of(&Id::new(flag)).map_or(0, |it| self.world.flags[it]).to_string()
            }
        };
        pieces(text).fold(String::new(), |filled, piece| match piece {
            Piece::Plain(plain) => filled + plain,
            Piece::Blank(name) => filled + &value(name),
            Piece::Unclosed => filled,
        })
    }
}
