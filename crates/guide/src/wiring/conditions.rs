//! Whether what an objective asks about is so.

use skoolyard_content::schema::{Condition, Door};
use skoolyard_content::{Id, Offence, Point, Pose};
use skoolyard_sim::{Frame, Liquid, Lock, ShieldStage};

use crate::Guide;
use crate::core::way::Way;
use crate::pyskool::roles::{cabinet, handy_cups, is_locked_away, is_quizzer, safe_windows};
use crate::pyskool::trouble::Trouble;

/// The most steps that are worth being late for a lesson.
const DASH: i32 = 30;

impl Guide<'_> {
    pub fn holds(&self, condition: &Condition) -> bool {
        use Condition::*;
        let Self { school, game, notebook, .. } = *self;
        let (pockets, stage) = (school.pockets(), school.year().stage);
        let is_open = |door: Id| school.is_shut(door) == Some(false);
        let is_brewing = |wanted| self.troubles.iter().any(|(trouble, _)| *trouble == wanted);
        let knows = |lock| self.parts(lock).iter().all(|(_, part)| part.is_some());
        let is_in_cup = |liquid| handy_cups(game).any(|(cup, _)| school.cup(cup) == Some(liquid));
        match condition {
            Not(inner) => !self.holds(inner),
            All(each) => each.iter().all(|it| self.holds(it)),
            Any(each) => each.iter().any(|it| self.holds(it)),
            Uses(mechanic) => self.roles.uses(game, *mechanic),

            Near(who) if game.actions.is_empty() && game.character(who.value).is_some() => {
                self.bodies([&who.value]).any(|(_, it)| self.is_within(it.at, game.settings.beside_range))
            }
            In(room) if game.rooms.contains_key(&room.value) => game.rooms[&room.value].holds(self.here),
            FreePeriod => self.lesson_room().is_none(),
            AwayFromLesson => self.lesson_room().is_some_and(|(_, room)| !room.holds(self.here)),
            EarlyForLesson => self.is_in_class() && !self.is_time_to_sit(),
            Unseated => self.is_in_class() && self.is_time_to_sit() && self.hero.pose.is_standing(),
            Floored => self.is_floored(),

            Expelled => school.score().expelled,
            MessageComing => is_brewing(Trouble::Message),
            Wanted => is_brewing(Trouble::Wanted),
            Contagion => is_brewing(Trouble::Contagion),
            Informer => is_brewing(Trouble::Informer),

            ShieldsLit => stage != ShieldStage::StartShields,
            OnlyLockedShieldsLeft => {
                let mut dull = school.shields().filter(|(shield, _)| !shield.flashing);
                stage == ShieldStage::StartShields && dull.all(|(shield, _)| is_locked_away(game, shield.at))
            }
            KnowsBlurtedLetters => self
                .parts(Lock::Safe)
                .iter()
                .all(|(holder, part)| part.is_some() || is_quizzer(game, *holder)),
            KnowsClue => self.quizzer().is_some_and(|quizzer| notebook.clue(quizzer).is_some()),
            WordOnBoard => self.clue_boards().any(|room| self.shows_word(room)),
            KnowsSafeLetters => knows(Lock::Safe),
            GuessOnBoard => self.guesses_on_boards().next().is_some(),
            SafeOpen => stage == ShieldStage::StopShields,
            SafeInReach => {
                let way =
                    game.safe.as_ref().and_then(|safe| Way::to(school, game.nearest_floor_spot(safe.at)));
                way.is_some_and(|way| way.blocked_by.is_none() && way.steps() <= DASH)
            }

            HasPistol => pockets.pistol.is_some(),
            HasStinkbombs => pockets.stinkbombs > 0,
            FoundSherry => pockets.pistol == Some(Liquid::Sherry),
            HasFrog => pockets.frog,
            HasStoreroomKey => pockets.storeroom_key,
            HasSafeKey => pockets.safe_key,
            WaterInCup => is_in_cup(Liquid::Water),
            SherryInCup => is_in_cup(Liquid::Sherry),
            FrogInCup => {
                let mut frogs = game.frogs.keys().filter_map(|frog| school.stack_of(*frog)?.top());
                frogs.any(|doing| matches!(doing, Frame::SitInCup(_) | Frame::FallFromCup(_)))
            }
            KnowsBikeDigits => knows(Lock::Bike),
            KnowsStoreroomLetters => knows(Lock::Storeroom),
            BikeFree => !school.is_bike_chained(),
            WindowOpen => safe_windows(game).any(|(window, _)| is_open(window)),
            CabinetOpen => game.settings.drinks_cabinet.is_some_and(is_open),
            LockedIn => self.door_before_cabinet().is_some_and(|door| door.climb.is_none()),
            GateShut => self.door_before_cabinet().is_some_and(|door| door.climb.is_some()),

            of_the_game => school.holds(std::slice::from_ref(of_the_game)),
        }
    }

    /// Whether a place is on the hero's level, and so many columns from him or fewer.
    pub(crate) const fn is_within(&self, at: Point, columns: i32) -> bool {
        at.y == self.here.y && (at.x - self.here.x).abs() <= columns
    }

    /// Whether he is in this period's room, and it is one to sit down in.
    fn is_in_class(&self) -> bool {
        self.lesson_room().is_some_and(|(id, room)| {
            let has_chairs = self.game.chairs.get(&id).is_some_and(|chairs| !chairs.is_empty());
            room.holds(self.here) && (has_chairs || self.game.settings.assembly_hall == Some(id))
        })
    }

    fn is_time_to_sit(&self) -> bool {
        let clock = self.school.clock();
        clock.home_room.is_some() || clock.elapsed(self.game) > self.game.settings.lesson_start_time
    }

    fn is_floored(&self) -> bool {
        let is_in_hall = self.is_in_class()
            && self.lesson_room().map(|(id, _)| id) == self.game.settings.assembly_hall
            && self.school.hero_offence() != Some(Offence::SitFacingStage);
        let is_down =
            self.hero.pose == Pose::KnockedOut || (self.hero.pose == Pose::SittingOnFloor && !is_in_hall);
        is_down && self.school.hero().stack.is_empty()
    }

    pub(crate) fn cup_with_frog(&self) -> Option<Id> {
        self.game.frogs.keys().find_map(|frog| match self.school.stack_of(*frog)?.top()? {
            Frame::SitInCup(sitting) => Some(sitting.cup),
            _ => None,
        })
    }

    pub(crate) fn door_before_cabinet(&self) -> Option<&Door> {
        let way = Way::to(self.school, self.game.nearest_floor_spot(cabinet(self.game)?))?;
        self.game.doors.get(&way.blocked_by?)
    }
}
