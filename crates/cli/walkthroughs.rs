//! Plays each of a game's days with no keys, and then replays its walkthroughs.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use skoolyard_content::{Diagnostic, Game, Id, Severity, Sources, Span};
use skoolyard_loader::{Loaded, Walkthrough};
use skoolyard_sim::{Event, Head, Input, School};

use crate::session::read_script;

/// The ticks that may be played in all, times the size of the cast: several seconds' work.
const BUDGET: u64 = 40_000_000;

pub fn check(
    Loaded { game: playable, walkthroughs, sources, report, .. }: &mut Loaded,
    capers: &[Arc<Game>],
) {
    let Some(game) = playable else { return };
    let mut ticks_left = allowance(game);
    let mut problems = Vec::new();
    for &walkthrough in walkthroughs.iter() {
        // A mod may well be meant to spoil a solution of the game beneath it.
        let severity = if walkthrough.is_own { Severity::Error } else { Severity::Warning };
        problems.extend(
            replay(game, sources, walkthrough, &mut ticks_left)
                .err()
                .map(|problem| Diagnostic { severity, ..problem }),
        );
    }
    (1..=game.days.len() as u32).for_each(|day| stand_by(game, day, &mut ticks_left, &mut problems));
    capers.iter().for_each(|caper| stand_by(caper, 1, &mut ticks_left, &mut problems));
    if ticks_left == 0 {
        problems.push(Diagnostic::warning("there was not time to play every day and walkthrough"));
    }
    problems.into_iter().for_each(|problem| report.push(problem));
    if report.errors() > 0 {
        *playable = None;
    }
}

/// The levers that the walkthroughs pull on their way to a win.
pub fn levers(game: &Arc<Game>, sources: &Sources, walkthroughs: &[Walkthrough]) -> Vec<Id> {
    let mut ticks_left = allowance(game);
    walkthroughs.iter().flat_map(|&it| replay(game, sources, it, &mut ticks_left)).flatten().collect()
}

fn allowance(game: &Game) -> u64 {
    BUDGET / (game.cast().count() as u64).max(25)
}

/// `N-NAME.keys` must win day N. Any other must win the game, less any days that a later mod has added.
/// Gives the levers that it pulls.
fn replay(
    game: &Arc<Game>,
    sources: &Sources,
    Walkthrough { file, days, .. }: Walkthrough,
    ticks_left: &mut u64,
) -> Result<Vec<Id>, Diagnostic> {
    let head = Head::of(sources.text(file));
    let aside =
        if head.is_relaxed { " (it was made with `--relaxed`, which a walkthrough cannot use)" } else { "" };
    let refusal = |problem: String| Diagnostic::error(problem + aside).at(Span::new(file, 0..0));
    if head.caper.is_some() {
        return Err(refusal(
            "this is a recording of a caper, and a walkthrough must be of the game's days".into(),
        ));
    }
    let script = read_script(game, sources, file)?;
    let name = Path::new(sources.path(file)).file_stem().unwrap_or_default().to_string_lossy();
    let day = name.split_once('-').and_then(|(number, _)| number.parse::<u32>().ok());
    let mut school = School::as_asked(game.clone(), script.head.seed, script.head.day.or(day))
        .map_err(|it| refusal(it.to_string()))?;
    let last_day = (1..game.days.len()).contains(&days).then_some(days as u32);
    let (goal, prize) = day.or(last_day).map_or((Event::GameWon, "the game".into()), |day| {
        (Event::DayWon { day: day as usize }, format!("day {day}"))
    });
    let mut levers = Vec::new();
    for tick in 1..=script.last_tick() {
        if !play(&mut school, script.input_at(tick), ticks_left) {
            return Ok(Vec::new());
        }
        levers.extend(school.events().iter().filter_map(|event| match event {
            Event::Lever { id } => Some(*id),
            _ => None,
        }));
        if school.events().contains(&goal) {
            return Ok(levers);
        }
        if let Some(Event::DayLost { why, .. }) =
            school.events().iter().find(|it| matches!(it, Event::DayLost { .. }))
        {
            return Err(refusal(format!(
                "this walkthrough loses on tick {tick}, at {}: {why}",
                school.today().time
            )));
        }
    }
    let problem =
        refusal(format!("this walkthrough ends on tick {} without winning {prize}", script.last_tick()));
    Err(problem.help(
        "a last line `TICK END` lets it run on; to watch it, give it to `skoolyard play` with `--inputs`",
    ))
}

/// Finds what goes wrong on a day when the hero does nothing.
fn stand_by(game: &Arc<Game>, day: u32, ticks_left: &mut u64, problems: &mut Vec<Diagnostic>) {
    let Ok(mut school) = School::as_asked(game.clone(), None, Some(day)) else { return };
    let (when, option) = match game.caper() {
        Some(deal) => ("in a caper".into(), format!("--caper {deal}")),
        None => (format!("on day {day}"), format!("--day {day}")),
    };
    let mut known = HashSet::new();
    while school.today().outcome.is_none()
        && !school.score().game_over
        && play(&mut school, Input::default(), ticks_left)
    {
        for event in school.events() {
            let what = match event {
                Event::Fault { who, fault } => format!("`{who}` {fault}"),
                Event::ScriptError { who, file, line, message } => {
                    format!("`{who}` goes wrong at {file}:{line}: {message}")
                }
                Event::DayWon { .. } => "the day is won by doing nothing".into(),
                _ => continue,
            };
            if known.insert(what.clone()) {
                let problem = Diagnostic::warning(format!("{when} at {}, {what}", school.today().time));
                problems.push(problem.help(format!("to watch it happen, play with `{option}`")));
            }
        }
    }
}

/// Plays a tick, if there is time left for one.
fn play(school: &mut School, input: Input, ticks_left: &mut u64) -> bool {
    let Some(left) = ticks_left.checked_sub(1) else { return false };
    *ticks_left = left;
    school.tick(input);
    true
}
