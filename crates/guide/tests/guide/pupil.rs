//! A player who knows nothing but what the guide tells him, and how to time a shot.

use skoolyard_content::Id;
use skoolyard_guide::{Goal, Guide, KeyHelp, News, Notebook, Piece, Remark, ReportCard, pieces};
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Action, Actions, Event, Input, School};

/// Settings for a test that is not about lines or special playtimes.
pub const CALM: &str = "settings: (max_lines: 2000000000, special_playtime_chance: 0.0)";

pub struct Pupil {
    pub school: School,
    pub notebook: Notebook,
    pub help: KeyHelp,
    pub remarks: Vec<Remark>,
    pub reports: Vec<ReportCard>,
    /// Each objective, in the order in which it first came up.
    pub goals: Vec<&'static str>,
}

impl Pupil {
    /// In a game of the fixture, with these fields laid over it.
    pub fn new(game: &str, fields: &str, seed: u64) -> Self {
        let school = School::new(built_in(game, &format!("({fields})")), seed);
        let (notebook, help, remarks, reports, goals) = Default::default();
        let mut pupil = Self { school, notebook, help, remarks, reports, goals };
        pupil.tick(Input::default());
        pupil
    }

    pub fn guide(&self) -> Guide<'_> {
        Guide::new(&self.school, &self.notebook)
    }

    pub fn goal(&self) -> Goal {
        self.guide().goal().expect("there should always be an objective")
    }

    pub fn is_on(&self, objective: &str) -> bool {
        self.goal().id.as_str() == objective
    }

    pub fn tick(&mut self, input: Input) {
        self.school.tick(input);
        for news in self.notebook.observe(&self.school) {
            match news {
                News::Remark(remark) => self.remarks.push(remark),
                News::Report(report) => self.reports.push(report),
            }
        }
        let goal = self.goal();
        assert!(!goal.text.contains('$') && !goal.text.contains("someone"), "{}", goal.text);
        if !self.goals.contains(&goal.id.as_str()) {
            self.goals.push(goal.id.as_str());
        }
    }

    pub fn hold(&mut self, keys: &[Action], ticks: u32) {
        for _ in 0..ticks {
            let input = self.help.next_input(&self.school, keys.iter().copied().collect());
            self.tick(input);
        }
    }

    /// Taps a key, and waits.
    pub fn tap(&mut self, key: Action, ticks: u32) {
        self.help.press(Actions::from_iter([key]), None);
        self.hold(&[], ticks);
    }

    #[track_caller]
    pub fn idle_until(&mut self, ticks: u32, is_done: impl Fn(&Self) -> bool) {
        self.until(ticks, is_done, |pupil| pupil.hold(&[], 1));
    }

    #[track_caller]
    pub fn obey_until(&mut self, ticks: u32, is_done: impl Fn(&Self) -> bool) {
        self.until(ticks, is_done, Self::obey);
    }

    #[track_caller]
    fn until(&mut self, ticks: u32, is_done: impl Fn(&Self) -> bool, act: impl Fn(&mut Self)) {
        let end = self.school.clock().tick + u64::from(ticks);
        while !is_done(self) {
            let is_stuck = self.school.clock().tick >= end || self.school.score().game_over;
            assert!(
                !is_stuck,
                "{:?} is stuck on {:#?} after {:?}",
                self.school.hero().body,
                self.goal(),
                self.goals
            );
            act(self);
        }
    }

    pub fn write(&mut self, word: &str) {
        word.chars().for_each(|letter| self.help.press(Actions::default(), Some(letter)));
        self.tap(Action::Enter, 4 * word.len() as u32 + 12);
    }

    fn obey(&mut self) {
        let (hero, goal) = (self.school.hero(), self.goal());
        if self.school.is_hero_writing() {
            let word = self.word_to_write(&goal);
            return self.write(&word);
        }
        if self.school.ticks_to_hero_turn() > 1 || !hero.stack.is_empty() || hero.body.stride.is_some() {
            return self.hold(&[], 1);
        }
        let guide = self.guide();
        if guide.prompt(Some(&goal), true).is_some_and(|prompt| prompt.words.starts_with("Back off")) {
            return self.hold(&[Action::walk(hero.body.facing.opposite())], 40);
        }
        let advised = || match pieces(goal.advice.as_ref().filter(|_| self.is_on("GetUp"))?)[1] {
            Piece::Key(key) => Some(key),
            Piece::Words(_) => None,
        };
        let key = (self.school.hero_status().must_answer.then_some(Action::Understood))
            .or_else(advised)
            .or_else(|| guide.key_towards(&goal, true))
            .or_else(|| goal.way.as_ref().and(goal.destination?.action));
        match key {
            Some(key) => self.tap(key, 1),
            None if goal.way.is_some() && goal.text.contains("teachers") => self.shoot(&goal),
            None => self.hold(&[], 1),
        }
    }

    /// The word after "Write", in the objective or else in its last hint.
    fn word_to_write(&mut self, goal: &Goal) -> String {
        (0..5).for_each(|_| self.notebook.ask_for_hint(goal.id));
        let hint = self.guide().hints(goal.id).0.pop().unwrap_or_default();
        let order = goal.text.strip_prefix("Write ").or(hint.strip_prefix("Write ")).unwrap_or_default();
        order.rsplit("code ").next().unwrap_or(order).split([' ', '.']).next().unwrap_or_default().to_owned()
    }

    /// Faces the target and fires twice, if that would get a new secret out of someone.
    fn shoot(&mut self, goal: &Goal) {
        let (hero, target) = (self.school.hero().body, goal.destination.and_then(|it| it.at).unwrap());
        if !hero.pose.is_standing() {
            return self.tap(Action::SitStand, 1);
        } else if !hero.faces(target.x) {
            return self.tap(Action::walk(hero.facing.opposite()), 1);
        } else if (target.x - hero.at.x).abs() < 7 {
            return self.hold(&[Action::walk(hero.facing.opposite())], 20);
        }
        let (before, fire) = (self.school.snapshot(), Input::press(Action::FireCatapult));
        let is_new = |event: &Event| matches!(*event, Event::Secret { by, lock, .. } if self.notebook.part(lock, by).is_none());
        let ticks = (1..=100).find(|_| {
            self.school.tick(fire);
            self.school.events().iter().any(is_new)
        });
        self.school.restore(&before);
        match ticks {
            Some(ticks) => (0..ticks).for_each(|_| self.tick(fire)),
            None => self.hold(&[], 8),
        }
    }
}

pub fn id(name: &str) -> Id {
    Id::new(name)
}
