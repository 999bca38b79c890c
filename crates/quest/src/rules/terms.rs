//! Compiles the smallest parts of an adventure: IDs, text, conditions and effects.

use skoolyard_content::adventure::{Condition, Effect, Name, Prose, Trigger};
use skoolyard_content::language::Scope;
use skoolyard_content::{Diagnostic, Id, Severity, Span, Spanned};

use super::compile::{Compiler, Setting};
use super::school_ids::Kind;
use super::stock::PLACEHOLDERS;
use super::template::{Piece, pieces};
use super::{ObjectIx, Room, RoomIx, Rules, Step, Table, Target, Test};
use crate::Ending;

impl Compiler<'_> {
    fn find<T>(&mut self, noun: &str, table: fn(&Rules) -> &Table<T>, name: Name) -> usize {
        let table = table(&self.rules);
        table.get_index_of(&name.value).unwrap_or_else(|| {
            self.failed = true;
            self.report.push_with(Severity::Error, || {
                unknown(noun, name, table.keys().copied(), format!("add it to `{noun}s`"))
            });
            0
        })
    }

    pub fn object(&mut self, name: Name) -> ObjectIx {
        self.find("object", |rules| &rules.objects, name)
    }

    fn flag(&mut self, name: Name) -> usize {
        self.find("flag", |rules| &rules.flags, name)
    }

    fn timer(&mut self, name: Name) -> usize {
        self.find("timer", |rules| &rules.timers, name)
    }

    /// One of the adventure's rooms, or else something of this kind in the school.
    pub fn room(&mut self, name: Name, kind: Kind) -> RoomIx {
        if let Setting::Text = self.setting {
            return self.find("room", |rules| &rules.rooms, name);
        }
        self.school_id(name, kind);
        let entry = self.rules.rooms.entry(name.value);
        let index = entry.index();
        entry.or_insert_with(|| Room::empty(name.span));
        index
    }

    pub fn school_id(&mut self, name: Name, kind: Kind) {
        let Setting::School(Some(school)) = self.setting else { return };
        let (noun, known) = school.of(kind);
        if !known.clone().any(|id| id == name.value) {
            self.failed = true;
            let help = "`skoolyard summary` lists what the school holds";
            self.report.push_with(Severity::Error, || unknown(noun, name, known, help.into()));
        }
    }

    fn school_term(&mut self, span: Span, names: &[(&Name, Kind)]) {
        if let Setting::Text = self.setting {
            let problem = Diagnostic::error("this means nothing outside the school").at(span);
            self.refuse(problem.help("only a quest, in the `quests` folder of a game or mod, can use it"));
        }
        names.iter().for_each(|(name, kind)| self.school_id(**name, *kind));
    }

    pub fn school_trigger(&mut self, trigger: &Trigger, span: Span) {
        let names: &[_] = match trigger {
            Trigger::Hit(id) if !self.rules.objects.contains_key(&id.value) => &[(id, Kind::Character)],
            Trigger::Write(room, _) => &[(room, Kind::Room)],
            Trigger::Stimulus(stimulus) => &[(stimulus, Kind::Stimulus)],
            Trigger::Offence(offence) => &[(offence, Kind::Offence)],
            _ => &[],
        };
        self.school_term(span, names);
    }

    pub fn prose(&mut self, text: Option<Prose>) -> &'static str {
        text.map_or("", |text| {
            self.check_blanks(text, &[]);
            text.value.as_str()
        })
    }

    pub fn check_blanks(&mut self, text: Prose, own: &[&'static str]) {
        const BRACE: &str = "for a plain brace, write `{{`";
        for piece in pieces(text.value.as_str()) {
            match piece {
                Piece::Plain(_) => {}
                Piece::Unclosed => {
                    self.refuse(
                        Diagnostic::error("a `{` in this text is not closed").at(text.span).help(BRACE),
                    );
                }
                Piece::Blank(name) if own.contains(&name) || PLACEHOLDERS.contains(&name) => {}
                Piece::Blank(name) if self.rules.flags.contains_key(&Id::new(name)) => {}
                Piece::Blank(name) => {
                    self.failed = true;
                    let known = self.rules.flags.keys().map(|flag| flag.as_str());
                    self.report.push_with(Severity::Error, || {
                        Diagnostic::error(format!("there is nothing to put in place of `{{{name}}}`"))
                            .at(text.span)
                            .help(format!("braces hold `score`, `max`, `moves` or a flag; {BRACE}"))
                            .suggest(name, known.chain(PLACEHOLDERS).chain(own.iter().copied()))
                    });
                }
            }
        }
    }

    pub fn tests(&mut self, conditions: &[Spanned<Condition>]) -> Vec<Test> {
        conditions.iter().map(|condition| self.test(&condition.value, condition.span)).collect()
    }

    /// For what is worked out afresh whenever it is shown, and so must not roll the dice.
    pub fn certain_tests(&mut self, conditions: &[Spanned<Condition>]) -> Vec<Test> {
        let tests = self.tests(conditions);
        for (_, condition) in tests.iter().zip(conditions).filter(|(test, _)| test.is_random()) {
            let problem =
                Diagnostic::error("`Chance` is allowed only in actions and exits").at(condition.span);
            self.refuse(problem.help("let an action set a flag by chance, and test the flag here"));
        }
        tests
    }

    /// Whether a name is none of the quest's own flags or objects, but is the game's.
    fn is_the_games(&self, (kind, name): (Kind, Name)) -> bool {
        let Setting::School(school) = self.setting else { return false };
        let is_own = match kind {
            Kind::Variable => self.rules.flags.contains_key(&name.value),
            _ => self.rules.objects.contains_key(&name.value),
        };
        !is_own && school.is_none_or(|school| school.of(kind).1.any(|id| id == name.value))
    }

    fn test(&mut self, condition: &Condition, span: Span) -> Test {
        let (_, names) = condition.names();
        let is_own = !names.first().is_some_and(|first| self.is_the_games(*first));
        match condition {
            Condition::Flag(flag) if is_own => Test::Flag(self.flag(*flag)),
            Condition::AtLeast(flag, least) if is_own => Test::AtLeast(self.flag(*flag), *least),
            Condition::Exactly(flag, value) if is_own => {
                let flag = self.flag(*flag);
                let more = value.checked_add(1).map_or(Test::Never, |more| Test::AtLeast(flag, more));
                Test::all([Test::AtLeast(flag, *value), Test::Not(more.into())])
            }
            Condition::Has(object) if is_own => Test::Has(self.object(*object)),
            Condition::Near(object) if is_own => Test::Near(self.object(*object)),
            Condition::At(object, room) if is_own => {
                Test::At(self.object(*object), self.room(*room, Kind::Location))
            }
            Condition::In(room) => Test::In(self.room(*room, Kind::Location)),
            Condition::Visited(room) => Test::Visited(self.room(*room, Kind::Room)),
            Condition::EmptyHanded => Test::EmptyHanded,
            Condition::Running(timer) => Test::Running(self.timer(*timer)),
            Condition::Score(least) => Test::Score(*least),
            Condition::Chance(percent) => {
                if *percent > 100 {
                    self.refuse(Diagnostic::error("a chance is from 0 (never) to 100 (always)").at(span));
                }
                Test::Chance(*percent)
            }
            Condition::Not(inner) => Test::Not(self.test(inner, span).into()),
            Condition::All(inner) => Test::all(inner.iter().map(|it| self.test(it, span))),
            Condition::Any(inner) => Test::Any(inner.iter().map(|it| self.test(it, span)).collect()),
            Condition::Never => Test::Never,
            _ => {
                self.game_condition(condition, span);
                Test::School(condition.clone())
            }
        }
    }

    /// Checks a condition that the game is to answer, with all that is inside it.
    fn game_condition(&mut self, condition: &Condition, span: Span) {
        match condition.names() {
            (Scope::Game, names) => self.game_term(span, &names),
            _ => self.refuse(Diagnostic::error("this condition cannot be asked here").at(span)),
        }
        condition.parts().iter().for_each(|part| self.game_condition(part, span));
    }

    fn game_term(&mut self, span: Span, names: &[(Kind, Name)]) {
        self.school_term(span, &Vec::from_iter(names.iter().map(|(kind, name)| (name, *kind))));
    }

    pub fn steps(&mut self, effects: &[Spanned<Effect>]) -> Vec<Step> {
        effects.iter().map(|effect| self.step(&effect.value, effect.span)).collect()
    }

    fn step(&mut self, effect: &Effect, span: Span) -> Step {
        let is_own =
            !effect.names().and_then(|names| names.first().copied()).is_some_and(|it| self.is_the_games(it));
        match effect {
            Effect::Say(text) => Step::Say(self.prose(Some(*text))),
            Effect::Set(flag) if is_own => Step::Set(self.flag(*flag), 1),
            Effect::Clear(flag) if is_own => Step::Set(self.flag(*flag), 0),
            Effect::SetTo(flag, value) if is_own => Step::Set(self.flag(*flag), *value),
            Effect::Add(flag, more) if is_own => Step::Add(self.flag(*flag), *more),
            Effect::Take(object) if is_own => Step::Move(self.object(*object), Target::Hand),
            Effect::Drop(object) if is_own => Step::Move(self.object(*object), Target::Here),
            Effect::Put(object, room) if is_own => {
                Step::Move(self.object(*object), Target::Room(self.room(*room, Kind::Location)))
            }
            Effect::Remove(object) if is_own => Step::Move(self.object(*object), Target::Nowhere),
            Effect::DropAll => Step::DropAll,
            Effect::Travel(room) => self.travel(&[*room], span),
            Effect::TravelRandom(rooms) => self.travel(rooms, span),
            Effect::Start(timer) => Step::Start(self.timer(*timer)),
            Effect::Stop(timer) => Step::Stop(self.timer(*timer)),
            Effect::Play(sound) => Step::Play(self.find("sound", |rules| &rules.sounds, *sound)),
            Effect::Points(id, points) => self.award(id.value, Spanned::new(*points, span)),
            Effect::Win => {
                self.rules.win.get_or_insert(span);
                Step::End(Ending::Won)
            }
            Effect::Die => Step::End(Ending::Died),
            _ => {
                effect.walk(&mut |effect| self.game_effect(effect, span));
                Step::School(effect.clone())
            }
        }
    }

    /// Checks an effect that the game is to carry out.
    fn game_effect(&mut self, effect: &Effect, span: Span) {
        match effect {
            Effect::Speak(_, text) | Effect::GiveLines(_, _, text) => self.check_blanks(*text, &[]),
            Effect::If(when, ..) => when.iter().for_each(|it| self.game_condition(it, span)),
            _ => {}
        }
        match effect.names() {
            Some(names) => self.game_term(span, &names),
            None => {
                let problem = Diagnostic::error("`If` can hold only what the game itself does").at(span);
                self.refuse(problem.help("give the action `needs`, `then` and `otherwise` instead"));
            }
        }
    }

    fn travel(&mut self, rooms: &[Name], span: Span) -> Step {
        if let Setting::School(_) = self.setting {
            let problem = Diagnostic::error("a quest cannot move the hero").at(span);
            self.refuse(problem.help("in the school he goes everywhere on his own two feet"));
        } else if rooms.is_empty() {
            self.refuse(Diagnostic::error("`TravelRandom` needs at least one room").at(span));
        }
        Step::Travel(rooms.iter().map(|room| self.room(*room, Kind::Room)).collect())
    }

    /// An ID that pays different amounts in different places counts as its largest towards the maximum.
    fn award(&mut self, id: Id, points: Spanned<u32>) -> Step {
        let entry = self.rules.awards.entry(id);
        let index = entry.index();
        let award = entry.or_insert(points);
        award.value = award.value.max(points.value);
        Step::Points(index, points.value)
    }
}

fn unknown(noun: &str, name: Name, known: impl Iterator<Item = Id>, help: String) -> Diagnostic {
    Diagnostic::error(format!("there is no {noun} called `{}`", name.value))
        .at(name.span)
        .help(help)
        .suggest(name.value.as_str(), known.map(Id::as_str))
}
