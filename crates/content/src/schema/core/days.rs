//! The chapters of a game, and what everyone does through each.

use crate::language::{Condition, Effect, Time};
use crate::layer::{Kind, Map, Rule, keyed_by, naming, record, within};
use crate::schema::{Command, NUMBER, TERMS};
use crate::{Id, Text};

const CURVES: Rule = Rule { range: NUMBER.range, ..keyed_by(Kind::Variable).at_most(100) };

record! {
    pub struct Day / DayPatch {
        name: Text,
        /// What the player has to do, in a line.
        job: Text,
        /// What is told as it begins.
        morning: Option<Text>,
        /// The time on its first tick.
        starts: Time = Time(7 * 60),
        /// The time at which it is lost, unless it has been won.
        ends: Time = Time(21 * 60),
        /// The period that each bell begins.
        timetable: Vec<(Time, Id)> => naming(Kind::Lesson).at_most(100),
        /// Variables that follow the clock, easing from each of these values to the next.
        curves: Map<Vec<(Time, i32)>> => CURVES,
        /// What is set up before its first tick.
        begin: Vec<Effect> => TERMS,
        /// It is won once these all hold. With none, only `Win` wins it.
        goal: Vec<Condition> => TERMS,
        finale: Finale,
        /// What is told once it is won.
        evening: Option<Text>,
        /// Why it is lost, if it ends first.
        too_late: Text = Text::new("The day is over."),
        /// Extras, which are judged as it is won.
        feats: Map<Feat> => TERMS,
    }

    /// The scene that is played once a day is won. Nothing that happens in it lasts.
    pub struct Finale / FinalePatch {
        /// What sets it going.
        begin: Vec<Effect> => TERMS,
        /// Whom or what the camera follows. By default, the hero.
        on: Option<Id> => naming(Kind::Body),
        /// Its ticks.
        lasts: i32 = 120 => within(0, 10_000),
    }

    /// Something extra, which is judged as the day is won.
    pub struct Feat / FeatPatch {
        text: Text,
        when: Vec<Condition> => TERMS,
    }

    /// A part of someone's routine. Of those that apply, he is on the one that began last.
    pub struct Duty / DutyPatch {
        /// When he sets off.
        from: Time,
        /// When it stops applying. With none, it lasts until a later duty begins.
        until: Option<Time>,
        /// What must be true for it to apply.
        when: Vec<Condition> => TERMS,
        /// It outranks any duty with a lower number, whenever that began.
        priority: i32 = 0 => within(-1000, 1000),
        /// Whether a caper may swap its times for those of another such duty of his.
        movable: bool = false,
        /// What the logbook calls it. By default, its ID.
        label: Option<Text>,
        icon: Option<Id> => naming(Kind::Piece),
        /// What he does, in order.
        steps: Vec<Command> => TERMS,
    }
}

impl Day {
    /// The value of one of its curves at a moment, given in ticks since midnight.
    pub fn on_curve(points: &[(Time, i32)], tick: i64, ticks_per_minute: i32) -> Option<i32> {
        const WHOLE: i64 = 1024;
        let tick_of = |Time(minute): Time| i64::from(minute) * i64::from(ticks_per_minute);
        let next = points.iter().position(|(time, _)| tick_of(*time) > tick);
        let Some(next) = next.filter(|next| *next > 0) else {
            return next.map_or(points.last(), |_| points.first()).map(|(_, value)| *value);
        };
        let ((start, from), (end, to)) = (points[next - 1], points[next]);
        let part = (tick - tick_of(start)) * WHOLE / (tick_of(end) - tick_of(start));
        let eased = part * part * (3 * WHOLE - 2 * part) / (WHOLE * WHOLE);
        Some(from + (i64::from(to - from) * eased / WHOLE) as i32)
    }
}
