//! `check --solve`: what the solver makes of each day.

use skoolyard_content::Diagnostic;
use skoolyard_loader::Loaded;
use skoolyard_sim::School;
use skoolyard_solver::{DayReport, Limits, Survey};

use crate::failure::tell;
use crate::meter::Meter;
use crate::solve::{list, name_of_day};
use crate::walkthroughs;

pub fn check(Loaded { game, report, sources, walkthroughs, .. }: &mut Loaded, is_quiet: bool) {
    let Some(game) = game else { return };
    let days = (1..=game.days.len() as u32).map(Some).chain(game.days.is_empty().then_some(None));
    let mornings = Vec::from_iter(days.filter_map(|day| School::as_asked(game.clone(), None, day).ok()));
    let names = Vec::from_iter(mornings.iter().map(name_of_day));
    let mut meter = Meter::default();
    let Survey { days, mut idle_levers, mut earned_levers, master_keys } =
        Survey::of(&mornings, Limits::default().ticks, |day, search| {
            if is_quiet { search.finish() } else { meter.finish(&names[day], game, search) }
        });

    for (name, DayReport { solutions, failure }) in names.iter().zip(days) {
        if let Some(failure) = failure {
            report.push(
                Diagnostic::warning(format!("no solution was found for {name}")).help(failure.summary()),
            );
        }
        for plan in solutions {
            if !plan.levers.is_empty() {
                if !is_quiet {
                    tell(format!("Solved {name} with {}\n", list(&plan.levers)));
                }
            } else if !plan.inputs.is_empty() {
                let deeds = Vec::from_iter(
                    plan.steps.iter().map(|it| format!("{} {}", it.time, it.deed.describe(game))),
                );
                let problem = Diagnostic::warning(format!("{name} is won with no lever"));
                report.push(problem.help(deeds.join("; ")));
            } else if game.days.is_empty() {
                // `check` has already said so of any day.
                report.push(Diagnostic::warning("the game is won by doing nothing"));
            }
        }
    }
    for lever in master_keys {
        let problem = Diagnostic::warning(format!("one trick wins every day: the lever `{lever}`"));
        report.push(problem.help("give it a `when`, or have whoever it fools grow wise to it"));
    }
    let proved = walkthroughs::levers(game, sources, walkthroughs);
    for levers in [&mut idle_levers, &mut earned_levers] {
        levers.retain(|it| !proved.contains(it));
    }
    if !(earned_levers.is_empty() || is_quiet) {
        tell(format!("Not judged, since they are earned on other days: {}\n", list(&earned_levers)));
    }
    if !idle_levers.is_empty() {
        let problem = format!("no solution that was found needs these levers: {}", list(&idle_levers));
        let help = "see that someone heeds each, and that he is in the way; if the solver has missed a use for one, keep that as a walkthrough";
        report.push(Diagnostic::warning(problem).help(help));
    }
}
