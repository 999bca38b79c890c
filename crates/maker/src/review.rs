//! What is wrong with an adventure, and in which part of it.

use skoolyard_content::adventure::{Adventure, Name};
use skoolyard_content::{Id, Severity, Span};
use skoolyard_loader::LoadedAdventure;
use skoolyard_quest::{Budget, Findings, solve};

use crate::slots::Kind;

/// As much of an adventure as is edited at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Its title, its start, and whatever is in no other part.
    Cover,
    Thing(Kind, Id),
    /// The actions that belong to no room or object.
    Rules,
    Hints,
    /// The synonyms, the prepositions and the stock replies.
    Words,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub part: Part,
}

#[derive(Default)]
pub struct Review {
    /// Errors come first.
    pub problems: Vec<Problem>,
    /// What the solver found, if it was asked and there was no error to stop it.
    pub findings: Option<Findings>,
}

impl Review {
    /// What loading found, which takes no time.
    pub fn quick(loaded: &LoadedAdventure) -> Self {
        Self::with(loaded, None)
    }

    /// The same and what the solver finds, which may take seconds.
    pub fn solved(loaded: &LoadedAdventure) -> Self {
        Self::with(loaded, loaded.rules.as_deref().map(|rules| solve(rules, Budget::default(), &mut |_| {})))
    }

    fn with(loaded: &LoadedAdventure, findings: Option<Findings>) -> Self {
        let mut report = loaded.report.clone();
        findings.iter().for_each(|findings| findings.report(&mut report));
        let landmarks = landmarks(&loaded.written);
        let problems = report.sorted().into_iter().map(|problem| {
            let is_before =
                |at: Span, span: Span| at.file == span.file && at.bytes().start <= span.bytes().end;
            let latest = landmarks.iter().rfind(|(at, _)| problem.span.is_some_and(|it| is_before(*at, it)));
            Problem {
                severity: problem.severity,
                message: problem.message.clone(),
                help: problem.help.clone(),
                part: latest.map_or(Part::Cover, |(_, part)| *part),
            }
        });
        Self { problems: problems.collect(), findings }
    }
}

/// The places at which each part starts, in the order of the files.
fn landmarks(it: &Adventure) -> Vec<(Span, Part)> {
    let thing = |kind, name: &Name| (name.span, Part::Thing(kind, name.value));
    let cover = [it.title, it.author, it.intro, it.start].into_iter().flatten().chain(it.carrying.clone());
    let mut landmarks = Vec::from_iter(cover.map(|text| (text.span, Part::Cover)));
    landmarks.extend(it.synonyms.0.iter().map(|(verb, _)| (verb.span, Part::Words)));
    landmarks.extend(it.prepositions.iter().flatten().map(|word| (word.span, Part::Words)));
    landmarks.extend(it.messages.0.iter().map(|(key, _)| (key.span, Part::Words)));
    landmarks.extend(it.rooms.0.iter().map(|(id, _)| thing(Kind::Room, id)));
    landmarks.extend(it.objects.0.iter().map(|(id, _)| thing(Kind::Object, id)));
    landmarks.extend(it.timers.0.iter().map(|(id, _)| thing(Kind::Timer, id)));
    landmarks.extend(it.sounds.0.iter().map(|(id, _)| thing(Kind::Sound, id)));
    landmarks.extend(it.flags.iter().map(|id| thing(Kind::Flag, id)));
    landmarks.extend(it.hints.iter().map(|hint| (hint.span, Part::Hints)));
    landmarks.extend(it.actions.iter().map(|action| (action.span, Part::Rules)));
    landmarks.sort_by_key(|(span, _)| *span);
    landmarks
}
