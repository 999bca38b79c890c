//! The one line of advice that matters most just now.

use std::cell::LazyCell;

use skoolyard_content::{Id, Interval, Offence, Pose, Trait};
use skoolyard_sim::{Action, Actor, Frame, Kind, Liquid};

use crate::Guide;
use crate::core::objective::Goal;
use crate::core::way::rows_of;
use crate::school::timetable::rule_for;

/// For how many seconds in all a prompt is shown that is needed only until it has sunk in.
const SINKING_IN: i32 = 12;
/// How many columns before his mark a rider is told to stand.
const RUN_UP: i32 = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    /// What to press, if it is one thing.
    pub action: Option<Action>,
    /// These may hold more keys: see [`pieces`](crate::pieces).
    pub words: String,
    /// What it teaches, if it is shown only until that has been learnt.
    pub(crate) lesson: Option<Id>,
}

impl Prompt {
    fn new(action: impl Into<Option<Action>>, words: impl Into<String>) -> Self {
        Self { action: action.into(), words: words.into(), lesson: None }
    }

    fn teaching(self, lesson: Id) -> Self {
        Self { lesson: Some(lesson), ..self }
    }
}

impl Guide<'_> {
    pub fn prompt(&self, goal: Option<&Goal>, is_helped: bool) -> Option<Prompt> {
        let status = self.school.hero_status();
        if status.must_answer {
            return Some(Prompt::new(Action::Understood, "Say that you understand"));
        }
        let advice = goal.and_then(|goal| Some(Prompt::new(None, goal.advice.as_ref()?)));
        if status.frozen_by.is_some() || self.school.score().expelled {
            return advice;
        }
        let step = goal.filter(|goal| goal.is_step);
        let is_new = |prompt: &Prompt| {
            let limit = SINKING_IN * self.game.settings.ticks_per_second;
            prompt.lesson.is_none_or(|lesson| self.notebook.ticks_taught(lesson) < limit)
        };
        let first_steps =
            Prompt::new(None, "Walk with [LEFT] and [RIGHT]").teaching(key_lesson(Action::Left));
        let general = [
            self.while_busy(goal, is_helped),
            goal.and_then(|goal| self.on_the_way(goal, is_helped)),
            self.hero.pose.is_standing().then_some(first_steps),
            advice.map(|advice| Prompt { lesson: step.map(|step| step.id), ..advice }),
            self.warning(),
        ];
        let keys = Action::ALL.iter().filter(|_| self.hero.pose.is_standing() || self.hero.pose.is_sitting());
        let others = LazyCell::new(|| self.others_on_his_row());
        let keys = keys
            .filter_map(|&key| Some(Prompt::new(key, self.use_for(key, &others)?).teaching(key_lesson(key))));
        general.into_iter().flatten().chain(keys).find(is_new)
    }

    /// The keys mean something else at a board and on the bike.
    fn while_busy(&self, goal: Option<&Goal>, is_helped: bool) -> Option<Prompt> {
        let mark = goal.and_then(|goal| goal.destination?.tile).filter(|_| self.school.pockets().frog);
        let is_near = mark
            .is_some_and(|it| (0..=RUN_UP).contains(&((it.x - self.hero.at.x) * self.hero.facing.sign())));
        Some(match self.school.hero().stack.top()? {
            Frame::Write(_) => Prompt::new(None, "Type your words, then put the chalk down with [ENTER]"),
            Frame::Ride(ride) if is_near && ride.on_saddle => {
                Prompt::new(Action::Jump, "Leap as you pass under the mark")
            }
            Frame::Ride(_) if is_near => Prompt::new(Action::Up, "Stand on the saddle, now!"),
            Frame::Ride(ride) if ride.on_saddle => {
                Prompt::new(None, "[JUMP] leaps up, and [DOWN] sits again")
            }
            Frame::Ride(_) if is_helped => Prompt::new(
                None,
                "Hold [LEFT] or [RIGHT] to pedal. [UP] stands, ready to [JUMP]. [DOWN] gets off",
            ),
            Frame::Ride(_) => Prompt::new(
                None,
                "Pedal with [LEFT] [RIGHT] in turn. [UP] stands, ready to [JUMP]. [DOWN] gets off",
            ),
            _ => return None,
        })
    }

    fn on_the_way(&self, goal: &Goal, is_helped: bool) -> Option<Prompt> {
        let (way, destination) = goal.way.as_ref().zip(goal.destination)?;
        let door = way.blocked_by.and_then(|door| self.game.doors.get(&door));
        if door.is_some_and(|door| {
            door.rows.overlaps(rows_of(self.game, self.here)) && (door.x - self.here.x).abs() <= 8
        }) {
            return Some(Prompt::new(None, "The way is shut. Wait for a grown-up to open it"));
        }
        let is_barring = |it: &Actor| matches!(it.stack.top(), Some(Frame::StopHero(_)));
        if let Some(guard) = self.school.actors().find(is_barring) {
            let name = self.game.name_of(guard.id);
            return Some(Prompt::new(None, format!("Back off! You can pass {name} only from behind")));
        }
        match self.key_towards(goal, is_helped) {
            None => Some(Prompt::new(destination.action, destination.words?)),
            Some(key @ (Action::Up | Action::Down)) => {
                Some(Prompt::new(key, "Hold it to take the stairs").teaching(Id::new("stairs")))
            }
            Some(_) => None,
        }
    }

    fn warning(&self) -> Option<Prompt> {
        let offence =
            self.school.hero_offence().filter(|it| matches!(it, Offence::GetOut | Offence::GetAlong))?;
        let words = format!("Do not be seen here! {}", rule_for(self.game, offence)?);
        Some(Prompt::new(None, words).teaching(offence.id()))
    }

    fn others_on_his_row(&self) -> Vec<Actor<'_>> {
        let is_beside =
            |it: &Actor| it.kind != Kind::Hero && !it.body.hidden && it.body.at.y == self.hero.at.y;
        self.school.actors().filter(is_beside).collect()
    }

    /// What a key would be good for just now.
    fn use_for(&self, key: Action, others: &[Actor]) -> Option<&'static str> {
        let Self { school, game, hero, .. } = *self;
        let pockets = school.pockets();
        let is_safe = hero.pose.is_standing() && school.witnesses(hero.at).next().is_none();
        let ahead = |columns: Interval| {
            others.iter().filter(move |it| columns.contains((it.body.at.x - hero.at.x) * hero.facing.sign()))
        };
        let someone = |wanted: Trait, columns| {
            ahead(columns).filter(move |it| game.character(it.id).is_some_and(|it| it.is(wanted)))
        };
        let room = game.room_at(hero.at).map(|(id, _)| id);
        let (is_useful, words) = match key {
            Action::SitStand => (hero.pose.is_sitting() && self.lesson_room().is_none(), "Stand up"),
            Action::OpenDesk => {
                let is_desk = game.desks.get(&room?)?.contains(&hero.at.x);
                (is_desk && hero.pose == Pose::SittingOnChair, "Look in the desk")
            }
            Action::FireCatapult => (
                is_safe && someone(Trait::Shootable, self.catapult_range()?).next().is_some(),
                "Fire your catapult while no teacher is looking",
            ),
            Action::FireWaterPistol => (is_safe && pockets.pistol.is_some(), "Squirt the pistol"),
            Action::DropStinkbomb => {
                let mut smellers = someone(Trait::SmellsStinkbombs, Interval::new(-6, 6));
                (is_safe && pockets.stinkbombs > 0 && smellers.next().is_some(), "Drop a stinkbomb")
            }
            Action::Hit => {
                let mut victims = someone(Trait::Punchable, Interval::new(2, 6));
                (
                    is_safe && victims.any(|it| it.body.facing != hero.facing),
                    "Punch someone who is facing you",
                )
            }
            Action::Jump => {
                let mut floored = ahead(Interval::new(-1, 1));
                (is_safe && floored.any(|it| it.body.pose == Pose::KnockedOut), "Jump on him to reach higher")
            }
            Action::Write => {
                let board = self.board(room?)?;
                (
                    is_safe && self.is_clean(room?) && self.is_within(board.at?, board.slack),
                    "Write on the board",
                )
            }
            Action::Catch => (
                ahead(Interval::new(1, 4)).any(|it| it.kind == Kind::Mouse),
                "Catch the mouse when it is at your feet",
            ),
            Action::MountBike => {
                (ahead(Interval::new(0, 0)).any(|it| it.kind == Kind::Bike), "Get on the bike")
            }
            Action::DumpWaterPistol => {
                let is_spent = pockets.storeroom_key && !school.is_bike_chained();
                (is_spent && pockets.pistol == Some(Liquid::Sherry), "Throw the pistol away, if you like")
            }
            Action::ReleaseMice => {
                let mut fearful = someone(Trait::FearsMice, Interval::new(1, 8));
                (pockets.mice > 0 && fearful.next().is_some(), "Let your mice go")
            }
            Action::Kiss => {
                let mut partners =
                    ahead(Interval::new(1, 8)).filter(|it| game.has_pose(it.id, Pose::Kissing));
                let is_welcome = partners.any(|partner| school.has_goodwill(partner.id));
                (
                    is_welcome && school.score().lines > 0,
                    "Kiss her, face to face, and she will do some of your lines",
                )
            }
            _ => return None,
        };
        is_useful.then_some(words)
    }
}

/// What pressing a key shows that the player has learnt. Either way of walking teaches both.
pub(crate) fn key_lesson(key: Action) -> Id {
    Id::new(if key == Action::Right { Action::Left } else { key }.name())
}
