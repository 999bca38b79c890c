//! Checks an adventure, and turns it into [`Rules`].

use std::fmt::Debug;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use skoolyard_content::adventure::{self as written, Adventure, Name, Rows, Tune};
use skoolyard_content::{Diagnostic, Id, Report, Span, Spanned};

use super::school_ids::Kind;
use super::{CompiledStage, Hint, Object, Room, Rules, SchoolIds, Timer, Variant, articles, hidden, stock};

const HIGHEST_PITCH: u32 = 20_000;
const LONGEST_TUNE_MS: u64 = 60_000;

impl Rules {
    /// The rules of a text adventure, unless it has an error. Its problems are added to `report`.
    pub fn adventure(adventure: &Adventure, report: &mut Report) -> Option<Self> {
        Compiler::new(Setting::Text, report).run(adventure)
    }

    /// The rules of a quest, unless it has an error. With no `school`, the school's IDs are taken on trust.
    pub fn quest(adventure: &Adventure, school: Option<&SchoolIds>, report: &mut Report) -> Option<Self> {
        Compiler::new(Setting::School(school), report).run(adventure)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Setting<'a> {
    Text,
    School(Option<&'a SchoolIds>),
}

/// An ID that is not found compiles to index 0, which is harmless because the rules are then thrown away.
pub(super) struct Compiler<'a> {
    pub rules: Rules,
    pub setting: Setting<'a>,
    pub report: &'a mut Report,
    pub failed: bool,
}

impl<'a> Compiler<'a> {
    fn new(setting: Setting<'a>, report: &'a mut Report) -> Self {
        Self { rules: Rules::default(), setting, report, failed: false }
    }

    fn run(mut self, adventure: &Adventure) -> Option<Rules> {
        // Everything is declared first, so that anything can name anything.
        for flag in self.unique("flag", adventure.flags.iter().map(|flag| (flag, &()))) {
            self.rules.flags.insert(flag.0.value, ());
        }
        let rooms = self.sorted("room", &adventure.rooms);
        let objects = self.sorted("object", &adventure.objects);
        let timers = self.sorted("timer", &adventure.timers);
        self.rules.rooms.extend(rooms.iter().map(|(id, _)| (id.value, Room::empty(id.span))));
        self.rules.objects.extend(objects.iter().map(|(id, _)| (id.value, Object::empty(id.span))));
        let empty_timer = || Timer { per_key: false, stages: Vec::new() };
        self.rules.timers.extend(timers.iter().map(|(id, _)| (id.value, empty_timer())));
        self.rules.sounds.extend(stock::tunes().map(|(id, tune)| (id.into(), tune)));
        for (id, tune) in self.sorted("sound", &adventure.sounds) {
            self.sound(id, tune);
        }

        self.front_page(adventure);
        for (index, (id, room)) in rooms.into_iter().enumerate() {
            self.rules.rooms[index] = self.room_of(id, room);
        }
        for (index, (id, object)) in objects.into_iter().enumerate() {
            self.rules.objects[index] = self.object_of(id, object);
        }
        for (index, (id, timer)) in timers.into_iter().enumerate() {
            self.rules.timers[index] = self.timer_of(id, timer);
        }
        for (index, action) in adventure.actions.iter().enumerate() {
            self.top_level_action(index, action);
        }
        self.rules.hints = adventure.hints.iter().map(|hint| self.hint(hint)).collect();
        self.wording(adventure);

        let Self { mut rules, report, failed: false, .. } = self else { return None };
        let points = (rules.rooms.values().map(|room| room.points))
            .chain(rules.objects.values().map(|object| object.points))
            .chain(rules.awards.values().map(|award| award.value));
        rules.max_score = points.fold(0, u32::saturating_add);
        hidden::warn(&rules, report);
        Some(rules)
    }

    pub fn refuse(&mut self, problem: Diagnostic) {
        self.failed = true;
        self.report.push(problem);
    }

    pub fn unique<'r, K: Copy + Debug + Eq + Hash + 'r, V>(
        &mut self,
        noun: &str,
        rows: impl Iterator<Item = (&'r Spanned<K>, &'r V)>,
    ) -> Vec<(Spanned<K>, &'r V)> {
        let mut seen = FxHashMap::default();
        let mut is_new = |key: &Spanned<K>| {
            let first = *seen.entry(key.value).or_insert(key.span);
            if first != key.span {
                let name = format!("{:?}", key.value);
                let problem = format!("the {noun} `{}` is given twice", name.trim_matches('"'));
                self.refuse(Diagnostic::error(problem).at(key.span).related(first, "it is first given here"));
            }
            first == key.span
        };
        rows.filter(|(key, _)| is_new(key)).map(|(key, value)| (*key, value)).collect()
    }

    pub fn sorted<'r, V>(&mut self, noun: &str, rows: &'r Rows<Id, V>) -> Vec<(Name, &'r V)> {
        let mut rows = self.unique(noun, rows.0.iter().map(|(id, value)| (id, value)));
        rows.sort_by_cached_key(|(id, _)| id.value.as_str());
        rows
    }

    fn front_page(&mut self, adventure: &Adventure) {
        self.rules.title = self.prose(adventure.title);
        self.rules.author = self.prose(adventure.author);
        self.rules.intro = self.prose(adventure.intro);
        self.rules.carrying = adventure.carrying.iter().map(|id| self.object(*id)).collect();
        let first_room = adventure.rooms.0.first().map(|(id, _)| *id);
        match (self.setting, adventure.start) {
            (Setting::Text, Some(start)) => self.rules.start = Some(self.room(start, Kind::Room)),
            (Setting::Text, None) => {
                let help = match first_room {
                    Some(id) => format!("name the first room, as in `start: {:?},`", id.value),
                    None => "give it `rooms` and a `start`, or if it is a quest, put it in a mod's `quests` folder".into(),
                };
                let span = first_room.or(adventure.title).map(|it| it.span);
                self.refuse(Diagnostic::error("the adventure has no `start`").at(span).help(help));
            }
            (Setting::School(_), start) => {
                if let Some(own) = start.or(first_room) {
                    let problem = Diagnostic::error("a quest has no `start` or `rooms`").at(own.span);
                    self.refuse(problem.help("it is played in the rooms of the school"));
                }
            }
        }
    }

    fn sound(&mut self, id: Name, tune: &Tune) {
        if tune.milliseconds() > LONGEST_TUNE_MS || tune.notes.iter().any(|(pitch, _)| *pitch > HIGHEST_PITCH)
        {
            let help = format!(
                "a note is (hertz, milliseconds): up to {HIGHEST_PITCH} hertz, and {LONGEST_TUNE_MS} milliseconds in all"
            );
            let problem = format!("the sound `{}` is too long or too high", id.value);
            self.refuse(Diagnostic::error(problem).at(id.span).help(help));
        }
        self.rules.sounds.insert(id.value, tune.clone());
    }

    fn room_of(&mut self, id: Name, room: &written::Room) -> Room {
        room.name.into_iter().for_each(|name| self.rules.vocabulary.note_stops(name.value.as_str()));
        let variants = room.variants.iter().map(|variant| Variant {
            when: self.certain_tests(&variant.when),
            text: variant.text.map(|text| self.prose(Some(text))),
            dark: variant.dark,
            ..Variant::default()
        });
        Room {
            variants: variants.collect(),
            name: self.prose(room.name),
            text: self.prose(room.text),
            points: room.points.unwrap_or(stock::POINTS),
            exits: room.exits.iter().map(|exit| (exit.dir.value, self.exit(exit))).collect(),
            actions: self.verb_actions("rooms", id, &room.actions),
            ..Room::empty(id.span)
        }
    }

    fn object_of(&mut self, id: Name, object: &written::Object) -> Object {
        let from_id = [id.map(|id| id.as_str().replace('_', " ").as_str().into())];
        let names = if object.names.is_empty() { &from_id[..] } else { &object.names };
        let name = object.adjectives.first().into_iter().chain(&names[..1]).map(|word| word.value.as_str());
        let name = Vec::from_iter(name).join(" ");
        let written = names.iter().chain(&object.adjectives).map(|word| word.value.as_str());
        written.chain([name.as_str()]).for_each(|name| self.rules.vocabulary.note_stops(name));
        // An ID is not written as a name is, so its capitals say nothing.
        let looks_proper = object.names.first().is_some_and(|it| articles::looks_proper(it.value.as_str()));
        let names = Vec::from_iter(names.iter().map(|name| self.words(*name)));
        let mut words = names.concat();
        words.extend(object.adjectives.iter().flat_map(|word| self.words(*word)));
        self.rules.vocabulary.noun_words.extend(words.iter().cloned());
        if let Some(sprite) = object.sprite {
            self.school_id(sprite, Kind::Piece);
        }
        let variants = object.variants.iter().map(|variant| Variant {
            when: self.certain_tests(&variant.when),
            text: variant.text.map(|text| self.prose(Some(text))),
            portable: variant.portable,
            listed: variant.listed,
            dark: false,
        });
        Object {
            variants: variants.collect(),
            span: id.span,
            name,
            words,
            names,
            is_proper: object.proper.unwrap_or(looks_proper),
            plural: object.plural,
            homes: object.at.iter().map(|place| self.room(*place, Kind::Location)).collect(),
            portable: object.portable,
            listed: object.listed,
            points: object.points.unwrap_or(stock::POINTS),
            drops: object.drops.iter().map(|other| self.object(*other)).collect(),
            sprite: object.sprite.map(|sprite| sprite.value),
            text: self.prose(object.text),
            actions: self.verb_actions("objects", id, &object.actions),
        }
    }

    fn timer_of(&mut self, id: Name, timer: &written::Timer) -> Timer {
        if timer.stages.is_empty() {
            let problem = Diagnostic::error(format!("the timer `{}` has no stages", id.value)).at(id.span);
            self.refuse(problem.help("give it one, as in `stages: [(after: 3, say: \"Ding!\")]`"));
        }
        let stages = timer.stages.iter().map(|stage| {
            if stage.after.value == 0 {
                let problem = Diagnostic::warning("a stage cannot come sooner than `after: 1`");
                self.report.push(problem.at(stage.after.span));
            }
            CompiledStage {
                after: stage.after.value.max(1),
                say: self.prose(stage.say),
                then: self.steps(&stage.then),
            }
        });
        let mut stages = Vec::from_iter(stages);
        stages.sort_by_key(|stage| stage.after);
        Timer { per_key: timer.per_key, stages }
    }

    fn hint(&mut self, hint: &Spanned<written::Hint>) -> Hint {
        if hint.value.steps.is_empty() {
            self.refuse(Diagnostic::error("this hint has no `steps`").at(hint.span));
        }
        let steps = hint.value.steps.iter().map(|step| self.prose(Some(*step)).into()).collect();
        Hint { when: self.certain_tests(&hint.value.when), steps }
    }
}

impl Room {
    pub(super) fn empty(span: Span) -> Self {
        Self {
            span,
            name: "",
            text: "",
            points: 0,
            variants: Vec::new(),
            exits: Vec::new(),
            actions: 0..0,
            on_enter: Vec::new(),
        }
    }
}

impl Object {
    fn empty(span: Span) -> Self {
        Self {
            span,
            name: String::new(),
            words: Vec::new(),
            names: Vec::new(),
            plural: false,
            is_proper: false,
            homes: Vec::new(),
            portable: false,
            listed: None,
            points: 0,
            drops: Vec::new(),
            sprite: None,
            text: "",
            variants: Vec::new(),
            actions: 0..0,
        }
    }
}
