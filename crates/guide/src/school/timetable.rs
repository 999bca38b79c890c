//! What is pinned up for everyone to read: the timetable and the school rules.

use skoolyard_content::{Game, Id, Offence, Text};
use skoolyard_sim::School;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Period {
    pub name: String,
    /// Where it is and with whom, as far as the name does not say.
    pub details: String,
}

/// The current period, and then those that follow it, round and round.
pub fn timetable(school: &School) -> impl Iterator<Item = Period> {
    lessons_from_now(school).map(|lesson| Period::of(school.game(), lesson))
}

pub(crate) fn lessons_from_now(school: &School) -> impl Iterator<Item = Id> {
    let (game, clock) = (school.game(), school.clock());
    clock.lesson.into_iter().chain(game.timetable.iter().copied().cycle().skip(clock.next_entry))
}

impl Period {
    fn of(game: &Game, id: Id) -> Self {
        let Some(lesson) = game.lessons.get(&id) else { return Self::default() };
        let room = lesson.room.and_then(|room| game.rooms.get(&room)).map(|room| room.name);
        let teacher = lesson.teacher.filter(|_| !lesson.hide_teacher).map(|teacher| game.name_of(teacher));
        let mut words =
            Vec::from_iter([lesson.caption, room, teacher].into_iter().flatten().map(Text::as_str));
        words.dedup_by(|a, b| a.eq_ignore_ascii_case(b));
        let (name, rest) = words.split_first().unwrap_or((&"", &[]));
        // A free period can sound like somewhere to be, but nobody takes a register.
        let is_free = rest.is_empty()
            && lesson.teacher.is_none()
            && !game.is_playtime(id)
            && !game.is_assembly(id)
            && room.is_none()
            && !game.school_rules.is_empty();
        let details = if is_free { "Keep out of classrooms".into() } else { rest.join(", ") };
        Self { name: name.replace('\n', " "), details }
    }
}

/// The rules that someone in this game enforces.
pub fn school_rules(game: &Game) -> Vec<Text> {
    let is_enforced = |offence: Offence| {
        (offence != Offence::GetUp || game.settings.lines_when_floored)
            && game.characters.keys().any(|teacher| game.reprimand(*teacher, offence).is_some())
    };
    let rules = game.school_rules.iter().filter(|(offence, _)| is_enforced(Offence::from(**offence)));
    rules.map(|(_, rule)| *rule).collect()
}

/// The rule that an offence breaks. Every way of saying "come along" is about the same one.
pub fn rule_for(game: &Game, offence: Offence) -> Option<Text> {
    let is_nag = offence.id().as_str().starts_with(Offence::COME_ALONG);
    game.school_rules.get(&if is_nag { Offence::GetAlong } else { offence }.id()).copied()
}
