//! Runs actions, effects and timers.

use skoolyard_content::Id;
use skoolyard_content::adventure::Message;

use super::telling::filled;
use super::{Dice, Ending, Lie, Output, School, Style, View, World, cost};
use crate::rules::{ActionIx, ActionKind, ObjectIx, RoomIx, Rules, Step, Target, TimerIx, stock};

/// The most arrivals in one move, so that rooms which send the player to each other come to rest.
const MAX_ARRIVALS: u32 = 16;

/// The adventure has ended or has used up its allowance, which cuts short whatever was going on.
pub(crate) struct Ended;

pub(crate) type Flow<T = ()> = Result<T, Ended>;

/// What has ever happened, in any of the ways that the solver has played.
#[derive(Clone, Debug)]
pub(crate) struct Coverage {
    pub entered: Vec<bool>,
    pub reached: Vec<bool>,
    /// The objects that have paid their points.
    pub paid: Vec<bool>,
    pub awarded: Vec<bool>,
    pub tried: Vec<bool>,
    pub succeeded: Vec<bool>,
}

impl Coverage {
    pub fn new(rules: &Rules) -> Self {
        Self {
            entered: vec![false; rules.rooms.len()],
            reached: vec![false; rules.objects.len()],
            paid: vec![false; rules.objects.len()],
            awarded: vec![false; rules.awards.len()],
            tried: vec![false; rules.actions.len()],
            succeeded: vec![false; rules.actions.len()],
        }
    }
}

/// One move or event, in progress.
pub(crate) struct Machine<'a> {
    pub(super) rules: &'a Rules,
    pub(super) world: &'a mut World,
    pub(super) dice: &'a mut dyn Dice,
    pub school: Option<&'a dyn School>,
    /// With nowhere to put it, no text is made.
    pub out: Option<&'a mut Vec<Output>>,
    pub coverage: Option<&'a mut Coverage>,
    /// How many actions, conditions and effects have been looked at, with the cost of what has been output.
    pub work: usize,
    /// No more effects happen once the work is past this.
    pub allowance: usize,
    has_travelled: bool,
    arrivals: u32,
    /// The timers started in this move, which does not count for them.
    started: Vec<TimerIx>,
}

impl<'a> Machine<'a> {
    pub fn new(rules: &'a Rules, world: &'a mut World, dice: &'a mut dyn Dice) -> Self {
        let (school, out, coverage) = (None, None, None);
        Self {
            rules,
            world,
            dice,
            school,
            out,
            coverage,
            work: 0,
            allowance: usize::MAX,
            has_travelled: false,
            arrivals: 0,
            started: Vec::new(),
        }
    }

    pub(super) fn view(&self) -> View<'_> {
        View { rules: self.rules, world: self.world, school: self.school }
    }

    pub fn begin(&mut self) -> Flow {
        let rules = self.rules;
        rules.carrying.iter().for_each(|object| self.shift(*object, Target::Hand));
        self.has_travelled = !rules.is_quest();
        for &action in &rules.on_begin {
            if self.applies(action) {
                self.run(action)?;
            }
        }
        self.arrive()
    }

    /// What follows the player's part of a move, which he typed with so many keys.
    pub(super) fn finish_move(&mut self, keys: u32) -> Flow {
        for (index, timer) in self.rules.timers.values().enumerate() {
            self.advance(index, if timer.per_key { keys } else { 1 })?;
        }
        self.react(&self.rules.on_turn)?;
        self.world.rests.iter_mut().for_each(|rest| *rest = rest.saturating_sub(1));
        Ok(())
    }

    fn advance(&mut self, timer: TimerIx, by: u32) -> Flow {
        let Some(before) = self.world.timers[timer].filter(|_| !self.started.contains(&timer)) else {
            return Ok(());
        };
        let now = before.saturating_add(by);
        self.world.timers[timer] = Some(now);
        let stages = &self.rules.timers[timer].stages;
        let due = stages.iter().enumerate().filter(|(_, stage)| before < stage.after && stage.after <= now);
        for (index, stage) in due {
            if index + 1 == stages.len() {
                self.world.timers[timer] = None;
            }
            self.say(Style::Story, stage.say);
            self.apply(&stage.then)?;
            self.arrive()?;
            if self.world.timers[timer] != Some(now) {
                break;
            }
        }
        Ok(())
    }

    /// Runs each of an event's actions that applies when its turn comes.
    pub(super) fn react(&mut self, actions: &[ActionIx]) -> Flow {
        for &action in actions {
            self.stop_if_overspent()?;
            if self.applies(action) {
                self.run(action)?;
                self.arrive()?;
            }
        }
        Ok(())
    }

    pub(super) fn applies(&mut self, action: ActionIx) -> bool {
        self.work += 1 + cost::of_tests(&self.rules.actions[action].when);
        let view = View { rules: self.rules, world: self.world, school: self.school };
        view.applies(&self.rules.actions[action], self.dice)
    }

    /// Runs an action, and says whether it succeeded.
    pub(super) fn run(&mut self, index: ActionIx) -> Flow<bool> {
        let action = &self.rules.actions[index];
        let view = View { rules: self.rules, world: self.world, school: self.school };
        let succeeded = view.all_hold(&action.needs, self.dice);
        self.work += 1 + cost::of_tests(&action.needs);
        self.cover(|coverage| {
            coverage.tried[index] = true;
            coverage.succeeded[index] |= succeeded;
        });
        let protests =
            action.kind == ActionKind::Event && !(action.fail.is_empty() && action.otherwise.is_empty());
        if let Some((rest, moves)) = action.every.filter(|_| succeeded || protests) {
            self.world.rests[rest] = moves;
        }
        if succeeded {
            self.say(Style::Story, action.say);
        } else {
            self.refuse(index);
        }
        self.apply(if succeeded { &action.then } else { &action.otherwise })?;
        Ok(succeeded)
    }

    pub(super) fn refuse(&mut self, action: ActionIx) {
        let action = &self.rules.actions[action];
        match action.kind {
            ActionKind::Verb if action.fail.is_empty() => self.reply(Message::Refused),
            ActionKind::Exit if action.fail.is_empty() => self.reply(Message::NoExit),
            _ => self.say(Style::Story, action.fail),
        }
    }

    fn apply(&mut self, steps: &[Step]) -> Flow {
        for step in steps {
            self.stop_if_overspent()?;
            self.work += 1;
            match *step {
                Step::Say(text) => self.say(Style::Story, text),
                Step::Set(flag, value) => self.world.flags[flag] = value,
                Step::Add(flag, more) => self.world.flags[flag] = self.world.flags[flag].saturating_add(more),
                Step::Move(object, target) => self.shift(object, target),
                Step::DropAll => {
                    self.work += self.world.things.len();
                    Vec::from_iter(self.world.carried())
                        .into_iter()
                        .for_each(|it| self.shift(it, Target::Here));
                }
                Step::Travel(ref rooms) => self.travel(rooms),
                Step::Start(timer) => {
                    self.world.timers[timer] = Some(0);
                    self.started.push(timer);
                }
                Step::Stop(timer) => self.world.timers[timer] = None,
                Step::Play(sound) => self.emit(|view| Output::Sound(view.rules.sounds[sound].clone())),
                Step::Points(award, points) => {
                    self.cover(|coverage| coverage.awarded[award] = true);
                    if !std::mem::replace(&mut self.world.awarded[award], true) {
                        self.earn(points);
                    }
                }
                Step::End(ending) => return Err(self.end(ending)),
                Step::School(ref effect) => self.emit(|view| Output::School(filled(effect, view))),
            }
        }
        Ok(())
    }

    const fn stop_if_overspent(&self) -> Flow {
        if self.work > self.allowance { Err(Ended) } else { Ok(()) }
    }

    fn travel(&mut self, rooms: &[RoomIx]) {
        if self.arrivals < MAX_ARRIVALS {
            self.world.room = rooms[if rooms.len() > 1 { self.dice.pick(rooms.len()) } else { 0 }];
            self.has_travelled = true;
        }
    }

    /// Greets the player in his new room, if he has been moved.
    pub(super) fn arrive(&mut self) -> Flow {
        if !std::mem::take(&mut self.has_travelled) {
            return Ok(());
        }
        self.arrivals += 1;
        let index = self.world.room;
        let room = &self.rules.rooms[index];
        self.cover(|coverage| coverage.entered[index] = true);
        if !std::mem::replace(&mut self.world.visited[index], true) {
            self.earn(room.points);
        }
        self.describe_room();
        self.react(&room.on_enter)
    }

    pub(super) fn shift(&mut self, object: ObjectIx, target: Target) {
        let lie = match target {
            Target::Hand => Lie::Carried,
            Target::Nowhere => Lie::Nowhere,
            Target::Room(room) => Lie::In(room),
            Target::Here => self.school.map_or(Lie::In(self.world.room), |school| Lie::Spot(school.hero())),
        };
        let was = std::mem::replace(&mut self.world.things[object].lie, lie);
        if lie == Lie::Carried {
            self.world.things[object].was_carried = true;
            self.pay_for(object);
        } else if was == Lie::Carried && lie != Lie::Nowhere {
            let mut following = self.rules.objects[object].drops.clone();
            while let Some(follower) = following.pop() {
                if self.world.has(follower) {
                    self.world.things[follower].lie = lie;
                    following.extend(&self.rules.objects[follower].drops);
                }
            }
        }
    }

    pub(super) fn pay_for(&mut self, object: ObjectIx) {
        self.cover(|coverage| coverage.paid[object] = true);
        if !std::mem::replace(&mut self.world.things[object].has_paid, true) {
            self.earn(self.rules.objects[object].points);
        }
    }

    fn earn(&mut self, points: u32) {
        if points > 0 {
            self.world.score = self.world.score.saturating_add(points);
            self.emit(|_| Output::Points(points));
        }
    }

    fn end(&mut self, ending: Ending) -> Ended {
        self.world.ending = Some(ending);
        let (sound, message) = match ending {
            Ending::Won => (stock::WIN, Message::Won),
            Ending::Died => (stock::DIE, Message::Died),
        };
        self.emit(|view| Output::Sound(view.rules.sounds[&Id::new(sound)].clone()));
        self.write(Style::Ending, |view| view.message(message, &[]));
        // The school keeps the score of its quests.
        if !self.rules.is_quest() {
            self.reply(Message::Score);
        }
        self.emit(|_| Output::Ended(ending));
        Ended
    }

    fn cover(&mut self, note: impl FnOnce(&mut Coverage)) {
        if let Some(coverage) = &mut self.coverage {
            note(coverage);
        }
    }
}
