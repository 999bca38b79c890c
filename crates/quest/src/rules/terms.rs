//! Compiles the smallest parts of an adventure: IDs, text, conditions and effects.

use skoolyard_content::adventure::{Condition, Effect, Name, Prose, Trigger};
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

    fn test(&mut self, condition: &Condition, span: Span) -> Test {
        let names: &[_] = match condition {
            Condition::Flag(flag) => return Test::Flag(self.flag(*flag)),
            Condition::AtLeast(flag, least) => return Test::AtLeast(self.flag(*flag), *least),
            Condition::Has(object) => return Test::Has(self.object(*object)),
            Condition::Near(object) => return Test::Near(self.object(*object)),
            Condition::At(object, room) => {
                return Test::At(self.object(*object), self.room(*room, Kind::Place));
            }
            Condition::In(room) => return Test::In(self.room(*room, Kind::Place)),
            Condition::Visited(room) => return Test::Visited(self.room(*room, Kind::Room)),
            Condition::EmptyHanded => return Test::EmptyHanded,
            Condition::Running(timer) => return Test::Running(self.timer(*timer)),
            Condition::Score(least) => return Test::Score(*least),
            Condition::Chance(percent) => {
                if *percent > 100 {
                    self.refuse(Diagnostic::error("a chance is from 0 (never) to 100 (always)").at(span));
                }
                return Test::Chance(*percent);
            }
            Condition::Not(inner) => return Test::Not(self.test(inner, span).into()),
            Condition::Any(inner) => return Test::Any(inner.iter().map(|it| self.test(it, span)).collect()),
            Condition::Never => return Test::Never,

            Condition::Lesson(lesson) => &[(lesson, Kind::Lesson)],
            Condition::DoorOpen(door) => &[(door, Kind::Door)],
            Condition::SeenBy(who) => &[(who, Kind::Character)],
            Condition::OnFloor(floor) => &[(floor, Kind::Floor)],
            Condition::CharacterIn(who, room) => &[(who, Kind::Character), (room, Kind::Room)],
            Condition::Signalled(_)
            | Condition::Between(..)
            | Condition::Playtime
            | Condition::LinesOver(_) => &[],
        };
        self.school_term(span, names);
        Test::School(condition.clone())
    }

    pub fn steps(&mut self, effects: &[Spanned<Effect>]) -> Vec<Step> {
        effects.iter().map(|effect| self.step(&effect.value, effect.span)).collect()
    }

    fn step(&mut self, effect: &Effect, span: Span) -> Step {
        let names: &[_] = match effect {
            Effect::Say(text) => return Step::Say(self.prose(Some(*text))),
            Effect::Set(flag) => return Step::Set(self.flag(*flag), 1),
            Effect::Clear(flag) => return Step::Set(self.flag(*flag), 0),
            Effect::Add(flag, more) => return Step::Add(self.flag(*flag), *more),
            Effect::Take(object) => return Step::Move(self.object(*object), Target::Hand),
            Effect::Drop(object) => return Step::Move(self.object(*object), Target::Here),
            Effect::Put(object, room) => {
                return Step::Move(self.object(*object), Target::Room(self.room(*room, Kind::Place)));
            }
            Effect::Remove(object) => return Step::Move(self.object(*object), Target::Nowhere),
            Effect::DropAll => return Step::DropAll,
            Effect::Travel(room) => return self.travel(&[*room], span),
            Effect::TravelRandom(rooms) => return self.travel(rooms, span),
            Effect::Start(timer) => return Step::Start(self.timer(*timer)),
            Effect::Stop(timer) => return Step::Stop(self.timer(*timer)),
            Effect::Play(sound) => return Step::Play(self.find("sound", |rules| &rules.sounds, *sound)),
            Effect::Points(id, points) => return self.award(id.value, Spanned::new(*points, span)),
            Effect::Win => {
                self.rules.win.get_or_insert(span);
                return Step::End(Ending::Won);
            }
            Effect::Die => return Step::End(Ending::Died),

            Effect::OpenDoor(door) | Effect::ShutDoor(door) => &[(door, Kind::Door)],
            Effect::Speak(who, text) | Effect::GiveLines(who, _, text) => {
                self.check_blanks(*text, &[]);
                &[(who, Kind::Character)]
            }
            Effect::Queue(who, activity) => &[(who, Kind::Character), (activity, Kind::Activity)],
            Effect::Signal(_) | Effect::Unsignal(_) | Effect::Lines(_) => &[],
        };
        self.school_term(span, names);
        Step::School(effect.clone())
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
