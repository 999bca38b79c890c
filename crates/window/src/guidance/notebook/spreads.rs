//! What is written on each pair of pages.

use skoolyard_content::Id;
use skoolyard_guide::{Fact, Guide, Notebook, school_rules, timetable};
use skoolyard_sim::{Lock, School};

use super::quests::quests;
use super::{Bullet, Entry, Style};
use crate::controls::{Control, KeyNames};
use crate::interface::{lock_name, thousands};

/// More entries than a page has room for.
const PAGEFUL: usize = 18;

pub(super) type Pages = [Vec<Entry>; 2];

pub(super) const SPREADS: [(&str, fn(&Writer, &KeyNames) -> Pages); 5] =
    [("Goals", goals), ("Secrets", secrets), ("Timetable", periods), ("Rules", rules), ("Quests", quests)];
/// The last spread, which a game with no quests does without.
pub(super) const QUESTS: usize = SPREADS.len() - 1;

pub(super) struct Writer<'a> {
    pub school: &'a School,
    pub notebook: &'a Notebook,
    pub guide: Guide<'a>,
    pub chosen: usize,
}

impl Style {
    pub(super) fn of(self, text: impl AsRef<str>) -> Entry {
        Entry { words: text.as_ref().into(), style: self }
    }
}

pub(super) const LISTED: Style = Style::Item(Bullet::Dot, false);

/// Whatever has cropped up, and then the plan for the year.
pub(super) fn listed_objectives(guide: &Guide) -> Vec<(Id, String, Bullet)> {
    let goal = guide.goal();
    let now = goal.as_ref().map(|goal| goal.id);
    let steps = guide.plan().into_iter().map(|step| {
        let bullet = if step.is_done { Bullet::Done } else { Bullet::ToDo };
        (step.id, step.text, if Some(step.id) == now { Bullet::Now } else { bullet })
    });
    goal.filter(|goal| !goal.is_step)
        .map(|goal| (goal.id, goal.text, Bullet::Now))
        .into_iter()
        .chain(steps)
        .collect()
}

fn goals(Writer { guide, chosen, .. }: &Writer, keys: &KeyNames) -> Pages {
    let listed = listed_objectives(guide);
    let items = listed
        .iter()
        .enumerate()
        .map(|(nth, (_, text, bullet))| Style::Item(*bullet, nth == *chosen).of(text));
    let plan = [Style::Heading.of("HOW TO GO UP A YEAR")].into_iter().chain(items).collect();
    let Some((objective, text, _)) = listed.get(*chosen) else { return [plan, Vec::new()] };

    let mut help = vec![Style::Heading.of(text.to_uppercase())];
    let (hints, more) = guide.hints(*objective);
    help.extend(
        guide.advice(*objective).map(|advice| Entry { words: keys.fill(&advice), style: Style::Plain }),
    );
    help.extend((hints.len() + more > 0).then(|| Style::Heading.of("HINTS")));
    help.extend(hints.iter().map(|hint| Entry { words: keys.fill(hint), style: LISTED }));
    let offer = match more {
        0 => return [plan, help],
        1 => "Show the answer".into(),
        _ => format!("Show a hint ({more} left)"),
    };
    help.push(Entry { words: keys.legend([(Control::Confirm, offer.as_str())]), style: Style::Faint });
    [plan, help]
}

fn secrets(Writer { school, notebook, guide, .. }: &Writer, _: &KeyNames) -> Pages {
    let (game, mut found) = (school.game(), Vec::new());
    for lock in Lock::ALL {
        let parts = guide.parts(lock);
        found.extend(
            (!parts.is_empty()).then(|| Style::Heading.of(format!("THE {}", lock_name(lock).to_uppercase()))),
        );
        found.extend(parts.into_iter().take(PAGEFUL).map(|(holder, part)| match part {
            Some(part) => Style::Plain.of(format!("{part}   from {}", game.name_of(holder))),
            None => Style::Faint.of(format!("?   {} has not told", game.name_of(holder))),
        }));
        if lock == Lock::Safe && !notebook.wrong_guesses().is_empty() {
            found.push(Style::Plain.of(format!("Not {}", notebook.wrong_guesses().join(", "))));
        }
    }

    let mut heard = Vec::new();
    if let Some((teacher, clue)) =
        guide.quizzer().and_then(|teacher| Some((teacher, notebook.clue(teacher)?)))
    {
        heard.push(Style::Heading.of("A CLUE"));
        heard.push(Style::Plain.of(format!("{}'s own question: \"{}\"", game.name_of(teacher), clue.heard)));
        let known =
            notebook.facts().iter().filter(|Fact(first, second)| [*first, *second].contains(&clue.heard));
        heard.extend(known.map(fact));
    }
    if !game.desks.is_empty() {
        heard.push(Style::Heading.of("DESKS SEARCHED"));
        heard.extend(game.desks.iter().filter_map(|(id, desks)| {
            let room = game.rooms.get(id)?;
            let searched = notebook.desks_searched().iter().filter(|desk| room.holds(**desk)).count();
            let has_bombs = notebook.stinkbomb_desk().is_some_and(|desk| room.holds(desk));
            let find = if has_bombs { ". Stinkbombs!" } else { "" };
            Some(Style::Plain.of(format!("{}: {searched} of {}{find}", room.name, desks.len())))
        }));
    }
    heard.push(Style::Heading.of("HEARD IN CLASS"));
    heard.extend(notebook.facts().iter().rev().take(PAGEFUL).map(fact));
    heard.extend(notebook.facts().is_empty().then(|| Style::Faint.of("Nothing yet.")));
    [found, heard]
}

fn fact(Fact(first, second): &Fact) -> Entry {
    LISTED.of(format!("{first}: {second}"))
}

fn periods(Writer { school, .. }: &Writer, _: &KeyNames) -> Pages {
    let mut periods = timetable(school).enumerate().map(|(nth, period)| {
        let style = if nth == 0 { Style::Item(Bullet::Now, false) } else { LISTED };
        style.of(if period.details.is_empty() {
            period.name
        } else {
            format!("{}: {}", period.name, period.details)
        })
    });
    ["NOW AND NEXT", "LATER"].map(|heading| {
        [Style::Heading.of(heading)].into_iter().chain(periods.by_ref().take(PAGEFUL)).collect()
    })
}

fn rules(Writer { school, .. }: &Writer, _: &KeyNames) -> Pages {
    let game = school.game();
    let rules = school_rules(game).into_iter().map(|rule| LISTED.of(rule.as_str()));
    let notes = [
        Style::Heading.of("LINES"),
        LISTED.of("A rule is broken only if a teacher sees it."),
        LISTED.of(format!("Get more than {} lines, and you are expelled.", thousands(game.settings.max_lines.into()))),
        Style::Heading.of("WHAT A TEACHER SEES"),
        LISTED.of("Plain yellow light: as far as he can see. Walls stop it, and he has no eyes in the back of his head."),
        LISTED.of("Striped red light: you are breaking a rule now, so keep out of it."),
        LISTED.of("Pale grey light with a dotted edge: he is too far off to give lines, or to give away a secret."),
        LISTED.of("A bar on a step or a floor: he can see whoever stands there."),
    ];
    [[Style::Heading.of("SCHOOL RULES")].into_iter().chain(rules).collect(), notes.into()]
}
