//! The changes that touch more than one place in an adventure.

use std::sync::LazyLock;

use skoolyard_content::adventure::{
    Action, Adventure, Direction, Effect, Exit, Name, Object, Room, Rows, Timer, TimerStage, Trigger, Tune,
};
use skoolyard_content::{Id, Package, Sources, Span, Spanned, Text};
use skoolyard_quest::stock;

use crate::slots::{Kind, Slot, Walk};

const LONGEST_SLUG: usize = 32;

/// A value that is in no file yet.
pub fn unwritten<T>(value: T) -> Spanned<T> {
    static NOWHERE: LazyLock<Span> = LazyLock::new(|| {
        let mut sources = Sources::default();
        let package = sources.add_package(Package::default());
        Span::new(sources.add_file(package, "", ""), 0..0)
    });
    Spanned::new(value, *NOWHERE)
}

pub fn row<V>(rows: &mut Rows<Id, V>, id: Id) -> Option<&mut V> {
    rows.0.iter_mut().find(|(key, _)| key.value == id).map(|(_, value)| value)
}

/// Everything of one kind that the adventure declares, in the order of its files.
pub fn ids(adventure: &Adventure, kind: Kind) -> Vec<Id> {
    fn keys<V>(rows: &Rows<Id, V>) -> Vec<Id> {
        rows.0.iter().map(|(key, _)| key.value).collect()
    }
    match kind {
        Kind::Room => keys(&adventure.rooms),
        Kind::Object => keys(&adventure.objects),
        Kind::Timer => keys(&adventure.timers),
        Kind::Sound => keys(&adventure.sounds),
        Kind::Flag => adventure.flags.iter().map(|flag| flag.value).collect(),
    }
}

/// An ID like `name` that is not `taken`.
pub fn fresh_id(name: &str, taken: &[Id]) -> Id {
    let is_free = |it: &String| !stock::PLACEHOLDERS.contains(&it.as_str()) && !taken.contains(&Id::new(it));
    Id::new(&spellings(&slug(name, "thing")).find(is_free).unwrap_or_default())
}

/// `great_hall` for "The Great Hall".
pub(crate) fn slug(name: &str, otherwise: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty() && !is_article(it));
    let slug = String::from_iter(Vec::from_iter(words).join("_").chars().take(LONGEST_SLUG));
    if slug.is_empty() { otherwise.into() } else { slug }
}

fn is_article(word: &str) -> bool {
    matches!(word, "a" | "an" | "the")
}

/// `hall`, `hall_2`, `hall_3` and so on, without end.
pub(crate) fn spellings(slug: &str) -> impl Iterator<Item = String> {
    (1_u64..).map(move |count| if count == 1 { slug.to_owned() } else { format!("{slug}_{count}") })
}

/// Adds something that works as it stands. A room is called `name`, and an object answers to its words.
pub fn add(adventure: &mut Adventure, kind: Kind, id: Id, name: &str) {
    let (key, text) = (unwritten(id), |text: &str| unwritten(Text::new(text)));
    match kind {
        Kind::Room => adventure.rooms.0.push((key, Room { name: Some(text(name)), ..Room::default() })),
        Kind::Object => {
            let name = name.to_lowercase();
            let mut adjectives =
                Vec::from_iter(name.split_whitespace().filter(|it| !is_article(it)).map(text));
            let names = vec![adjectives.pop().unwrap_or(key)];
            adventure
                .objects
                .0
                .push((key, Object { names, adjectives, portable: true, ..Object::default() }));
        }
        Kind::Timer => adventure.timers.0.push((key, Timer { per_key: false, stages: vec![stage(5)] })),
        Kind::Sound => adventure.sounds.0.push((key, Tune { notes: vec![(440, 200)], gap: 0 })),
        Kind::Flag => adventure.flags.push(key),
    }
}

pub fn stage(after: u32) -> TimerStage {
    TimerStage { after: unwritten(after), say: None, then: Vec::new() }
}

/// Changes an ID wherever it is used, and a flag's in any text too. Refuses, and says so, if it is taken.
pub fn rename(adventure: &mut Adventure, kind: Kind, from: Id, to: Id) -> bool {
    if from != to && ids(adventure, kind).contains(&to) {
        return false;
    }
    let (old, new) = (format!("{{{from}}}"), format!("{{{to}}}"));
    let mut walk = Walk(|slot: Slot| match slot {
        Slot::Name(of, name) if of == kind && name.value == from => name.value = to,
        Slot::Prose(text) if kind == Kind::Flag => {
            let between_escapes = text.value.as_str().split("{{").map(|piece| piece.replace(&old, &new));
            text.value = Text::new(&Vec::from_iter(between_escapes).join("{{"));
        }
        _ => {}
    });
    walk.adventure(adventure);
    true
}

/// Removes something, with the exits to it and its place in lists. A rule that names it is left to be
/// reported, since only the author knows what that should say instead.
pub fn remove(adventure: &mut Adventure, kind: Kind, id: Id) {
    let is_other = |name: &Name| name.value != id;
    match kind {
        Kind::Room => {
            set_goal(adventure, id, false);
            adventure.rooms.0.retain(|(key, _)| is_other(key));
            for (_, room) in &mut adventure.rooms.0 {
                room.exits.retain(|exit| exit.to.as_ref().is_none_or(is_other));
            }
            adventure.objects.0.iter_mut().for_each(|(_, object)| object.at.retain(is_other));
            adventure.start = adventure.start.filter(is_other).or(adventure.rooms.0.first().map(|it| it.0));
        }
        Kind::Object => {
            adventure.objects.0.retain(|(key, _)| is_other(key));
            adventure.objects.0.iter_mut().for_each(|(_, object)| object.drops.retain(is_other));
            adventure.carrying.retain(is_other);
        }
        Kind::Timer => adventure.timers.0.retain(|(key, _)| is_other(key)),
        Kind::Sound => adventure.sounds.0.retain(|(key, _)| is_other(key)),
        Kind::Flag => adventure.flags.retain(is_other),
    }
}

/// Each direction, with its opposite.
const WAYS: [(Direction, Direction); 6] = [
    (Direction::North, Direction::South),
    (Direction::East, Direction::West),
    (Direction::Up, Direction::Down),
    (Direction::In, Direction::Out),
    (Direction::NorthEast, Direction::SouthWest),
    (Direction::NorthWest, Direction::SouthEast),
];

pub fn directions() -> impl Iterator<Item = Direction> {
    WAYS.into_iter().flat_map(|(there, back)| [there, back])
}

pub fn opposite(dir: Direction) -> Direction {
    let mut both_ways = WAYS.into_iter().flat_map(|(there, back)| [(there, back), (back, there)]);
    both_ways.find(|(there, _)| *there == dir).map_or(dir, |(_, back)| back)
}

pub fn exit(dir: Direction, to: Option<Id>) -> Exit {
    Exit {
        dir: unwritten(dir),
        to: to.map(unwritten),
        when: Vec::new(),
        needs: Vec::new(),
        say: None,
        fail: None,
        then: Vec::new(),
        otherwise: Vec::new(),
    }
}

/// Gives each of two rooms an exit to the other, unless it already has one in that direction.
pub fn join(adventure: &mut Adventure, from: Id, dir: Direction, to: Id) {
    for (from, dir, to) in [(from, dir, to), (to, opposite(dir), from)] {
        if let Some(room) = row(&mut adventure.rooms, from)
            && room.exits.iter().all(|exit| exit.dir.value != dir)
        {
            room.exits.push(exit(dir, Some(to)));
        }
    }
}

/// The action that ends the game on arrival in a room, and does nothing else.
fn victory(room: Id) -> Spanned<Action> {
    let on = Some(unwritten(Trigger::Enter(unwritten(room))));
    unwritten(Action { on, then: vec![unwritten(Effect::Win)], ..Action::default() })
}

pub fn is_goal(adventure: &Adventure, room: Id) -> bool {
    adventure.actions.contains(&victory(room))
}

/// Says whether reaching a room is enough to win.
pub fn set_goal(adventure: &mut Adventure, room: Id, is_goal: bool) {
    let victory = victory(room);
    adventure.actions.retain(|action| *action != victory);
    adventure.actions.extend(is_goal.then_some(victory));
}

/// The IDs that points are given under.
pub fn awards(adventure: &mut Adventure) -> Vec<Id> {
    let mut awards = Vec::new();
    let mut walk = Walk(|slot: Slot| {
        if let Slot::Award(award) = slot {
            awards.push(award.value);
        }
    });
    walk.adventure(adventure);
    awards
}
