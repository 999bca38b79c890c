//! Checks an adventure, and turns it into [`Rules`].

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;

use rustc_hash::FxHashMap;
use skoolyard_content::adventure::{self as written, Adventure, Name, Rows, Trigger, Tune, Word};
use skoolyard_content::{Diagnostic, Id, Report, Span, Spanned};

use super::school_ids::Kind;
use super::vocabulary::{self, Builtin, LONGEST_VERB, PREPOSITIONS, THEN};
use super::{
    Action, ActionIx, ActionKind, Hint, Object, Room, Rules, SchoolIds, Stage, Step, Test, Timer, Variant,
    hidden, stock,
};

const DEFAULT_POINTS: u32 = 5;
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

    fn unique<'r, K: Copy + Debug + Eq + Hash, V>(
        &mut self,
        noun: &str,
        rows: impl Iterator<Item = (&'r Spanned<K>, &'r V)>,
    ) -> Vec<(Spanned<K>, &'r V)>
    where
        K: 'r,
    {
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

    fn sorted<'r, V>(&mut self, noun: &str, rows: &'r Rows<Id, V>) -> Vec<(Name, &'r V)> {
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
        let length: u64 = tune.notes.iter().map(|(_, ms)| u64::from(*ms) + u64::from(tune.gap)).sum();
        if length > LONGEST_TUNE_MS || tune.notes.iter().any(|(pitch, _)| *pitch > HIGHEST_PITCH) {
            let help = format!(
                "a note is (hertz, milliseconds): up to {HIGHEST_PITCH} hertz, and {LONGEST_TUNE_MS} milliseconds in all"
            );
            let problem = format!("the sound `{}` is too long or too high", id.value);
            self.refuse(Diagnostic::error(problem).at(id.span).help(help));
        }
        self.rules.sounds.insert(id.value, tune.clone());
    }

    fn room_of(&mut self, id: Name, room: &written::Room) -> Room {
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
            points: room.points.unwrap_or(DEFAULT_POINTS),
            exits: room.exits.iter().map(|exit| (exit.dir.value, self.exit(exit))).collect(),
            actions: self.verb_actions("rooms", id, &room.actions),
            ..Room::empty(id.span)
        }
    }

    fn exit(&mut self, exit: &written::Exit) -> ActionIx {
        let mut action = Action {
            span: exit.dir.span,
            kind: ActionKind::Exit,
            verbs: Vec::new(),
            with: None,
            every: None,
            when: self.tests(&exit.when),
            needs: self.tests(&exit.needs),
            say: self.prose(exit.say),
            fail: self.prose(exit.fail),
            then: self.steps(&exit.then),
            otherwise: self.steps(&exit.otherwise),
        };
        match exit.to.map(|to| self.room(to, Kind::Room)) {
            Some(_) if action.then.iter().any(|step| matches!(step, Step::Travel(_))) => {}
            Some(to) => action.then.push(Step::Travel(vec![to])),
            None => {
                action.needs = vec![Test::Never];
                if let Some(unused) = exit.say.map(|say| say.span).or(exit.then.first().map(|it| it.span)) {
                    let problem = Diagnostic::warning("this never happens, because the exit has no `to`");
                    self.report.push(problem.at(unused).help("a barred exit uses `fail` and `otherwise`"));
                }
            }
        }
        self.rules.actions.push(action);
        self.rules.actions.len() - 1
    }

    fn object_of(&mut self, id: Name, object: &written::Object) -> Object {
        let from_id = [id.map(|id| id.as_str().replace('_', " ").as_str().into())];
        let names = if object.names.is_empty() { &from_id[..] } else { &object.names };
        let name = object.adjectives.first().into_iter().chain(&names[..1]).map(|word| word.value.as_str());
        let words = Vec::from_iter(names.iter().chain(&object.adjectives).flat_map(|word| self.words(*word)));
        self.rules.vocabulary.noun_words.extend(words.iter().cloned());
        if let Some(sprite) = object.sprite {
            self.school_id(sprite, Kind::Sprite);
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
            name: Vec::from_iter(name).join(" "),
            words,
            plural: object.plural,
            homes: object.at.iter().map(|place| self.room(*place, Kind::Place)).collect(),
            portable: object.portable,
            listed: object.listed,
            points: object.points.unwrap_or(DEFAULT_POINTS),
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
            Stage {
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

    fn verb_actions(
        &mut self,
        table: &str,
        owner: Name,
        actions: &[Spanned<written::Action>],
    ) -> Range<ActionIx> {
        let first = self.rules.actions.len();
        for (index, action) in actions.iter().enumerate() {
            if let Some(on) = &action.value.on {
                let problem =
                    Diagnostic::error("only the adventure's own `actions` can have `on`").at(on.span);
                self.refuse(problem.help(format!("move this action out of `{}`", owner.value)));
            }
            self.action(action, || format!("{table}/{}/{index}", owner.value));
        }
        first..self.rules.actions.len()
    }

    fn top_level_action(&mut self, index: usize, written: &Spanned<written::Action>) {
        let action = self.action(written, || format!("actions/{index}"));
        let Some(on) = &written.value.on else { return self.rules.lone_actions.push(action) };
        match &on.value {
            Trigger::Begin => self.rules.on_begin.push(action),
            Trigger::Turn => self.rules.on_turn.push(action),
            Trigger::Enter(room) => {
                let room = self.room(*room, Kind::Room);
                if let Some((_, room)) = self.rules.rooms.get_index_mut(room) {
                    room.on_enter.push(action);
                }
            }
            trigger => {
                self.school_trigger(trigger, on.span);
                self.rules.on_school.push((trigger.clone(), action));
            }
        }
    }

    fn action(&mut self, written: &Spanned<written::Action>, place: impl FnOnce() -> String) -> ActionIx {
        let (action, index) = (&written.value, self.rules.actions.len());
        let span = action.on.as_ref().map(|on| on.span).or(action.verbs.first().map(|verb| verb.span));
        match (&action.on, action.verbs.first().or(action.with.as_ref())) {
            (None, _) if action.verbs.is_empty() => {
                let problem = Diagnostic::error("nothing sets this action off").at(written.span);
                self.refuse(
                    problem.help("give it `verbs`, as in `verbs: [\"push\"]`, or an event, as in `on: Turn`"),
                );
            }
            (Some(on), Some(typed)) => {
                let problem = Diagnostic::error("an action with `on` cannot have `verbs` or `with`");
                self.refuse(problem.at(typed.span).related(on.span, "this sets it off"));
            }
            _ => {}
        }
        let verbs = Vec::from_iter(action.verbs.iter().map(|verb| self.verb(*verb)));
        verbs.iter().for_each(|verb| self.rules.vocabulary.verbs[*verb].is_used = true);
        let every = (action.every > 0)
            .then(|| (self.rules.rationed.insert_full(place().as_str().into(), index).0, action.every));
        let action = Action {
            span: span.unwrap_or(written.span),
            kind: if action.on.is_some() { ActionKind::Event } else { ActionKind::Verb },
            verbs,
            with: action.with.map(|with| self.object(with)),
            every,
            when: self.tests(&action.when),
            needs: self.tests(&action.needs),
            say: self.prose(action.say),
            fail: self.prose(action.fail),
            then: self.steps(&action.then),
            otherwise: self.steps(&action.otherwise),
        };
        self.rules.actions.push(action);
        index
    }

    fn wording(&mut self, adventure: &Adventure) {
        for (key, text) in self.unique("message", adventure.messages.0.iter().map(|(key, text)| (key, text)))
        {
            self.check_blanks(*text, stock::message(key.value).1);
            self.rules.messages.insert(key.value, text.value.as_str());
        }
        for (written, synonyms) in self.sorted("verb", &adventure.synonyms) {
            let verb = self.verb(written);
            let vocabulary = &self.rules.vocabulary;
            if vocabulary.verbs[verb].builtin.is_none() && !vocabulary.verbs[verb].is_used {
                let used = vocabulary.verbs.iter().filter(|(_, verb)| verb.is_used);
                self.report.push_with(skoolyard_content::Severity::Warning, || {
                    Diagnostic::warning(format!("no action has the verb `{}`", written.value))
                        .at(written.span)
                        .suggest(written.value.as_str(), used.map(|(phrase, _)| phrase.as_str()))
                });
            }
            for synonym in synonyms {
                let phrase = self.phrase(*synonym, LONGEST_VERB);
                self.rules.vocabulary.add_synonym(verb, &phrase);
            }
        }
        let prepositions = match &adventure.prepositions {
            Some(own) => own.iter().map(|word| self.phrase(*word, 1)).collect(),
            None => Vec::from(PREPOSITIONS.map(str::to_owned)),
        };
        prepositions.into_iter().for_each(|word| self.rules.vocabulary.add_preposition(word));
        self.warn_of_reserved_verbs(adventure);
    }

    fn warn_of_reserved_verbs(&mut self, adventure: &Adventure) {
        let lone = adventure.rooms.0.iter().flat_map(|(_, room)| &room.actions).chain(&adventure.actions);
        for verb in lone.flat_map(|action| &action.value.verbs) {
            let known = self.rules.vocabulary.verbs.get(&vocabulary::words(verb.value.as_str()).join(" "));
            if let (Setting::Text, Some(Builtin::Meta(_))) = (self.setting, known.and_then(|it| it.builtin)) {
                let problem =
                    format!("`{}` on its own is a command of the game, so this never runs", verb.value);
                self.report.push(Diagnostic::warning(problem).at(verb.span).help("choose another verb"));
            }
        }
    }

    fn verb(&mut self, verb: Word) -> usize {
        let phrase = self.phrase(verb, LONGEST_VERB);
        self.rules.vocabulary.add_verb(&phrase)
    }

    fn phrase(&mut self, phrase: Word, most_words: usize) -> String {
        let words = self.words(phrase);
        if words.len() > most_words {
            let problem = Diagnostic::error("this has too many words").at(phrase.span);
            self.refuse(problem.help(format!("the most is {most_words}")));
        }
        words.join(" ")
    }

    fn words(&mut self, phrase: Word) -> Vec<String> {
        let words = vocabulary::words(phrase.value.as_str());
        if words.is_empty() || words.iter().any(|word| word == THEN) {
            let problem =
                Diagnostic::error(format!("a player cannot type `{}`", phrase.value)).at(phrase.span);
            self.refuse(
                problem.help("`a`, `an`, `the` and punctuation are ignored, and `then` starts a new command"),
            );
        }
        words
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
            plural: false,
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
