//! `skoolyard solve`: finds keys that win a day, or the whole game.

use std::io::{self, Write};
use std::path::PathBuf;

use skoolyard_content::{Game, Id, closest, printable};
use skoolyard_sim::{School, USUAL_SEED};
use skoolyard_solver::{Limits, Plan, Search};

use crate::capers::Wanted;
use crate::failure::{Failure, Outcome, tell};
use crate::loading::{GameArgs, assets};
use crate::meter::Meter;
use crate::session::{Session, SessionArgs};

const EXAMPLES: &str = "\
Examples:
  skoolyard solve my_game --record week.keys                Win every day in turn
  skoolyard solve my_game --day 2 --without Bell            Win one day without a lever
  skoolyard play my_game --inputs week.keys                 Watch what it found";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Win only this day, counting from 1
    #[arg(long, value_name = "N")]
    day: Option<u32>,
    /// Win a caper: the one with this code, `today`, or the one for a seed
    #[arg(long, value_name = "CODE", conflicts_with = "day")]
    caper: Option<Wanted>,
    /// Start the dice from this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Do without the lever, or any other use, that has this ID. Repeat it for more
    #[arg(long, value_name = "LEVER")]
    without: Vec<String>,
    /// Search each day for so many times as long
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1000))]
    effort: u64,
    /// Write the keys to this file, to replay with --inputs
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(Args { game, day, caper, seed, without, effort, record }: Args) -> Outcome {
    let mut request = game.mods.request(&game.game);
    let session = SessionArgs { seed, day, caper, record, ..SessionArgs::default() };
    let opening = session.open(&assets(), &mut request, None, USUAL_SEED)?;
    let without =
        without.iter().map(|name| use_called(opening.school.game(), name)).collect::<Outcome<_>>()?;
    let limits = Limits { without, ticks: Limits::default().ticks * effort };

    let (mut ahead, mut plans) = (opening.school.fork(), Vec::new());
    loop {
        let name = name_of_day(&ahead);
        let plan = Meter::default()
            .finish(&name, ahead.game(), Search::new(&ahead, limits.clone()))
            .map_err(|failure| {
                tell(format!("No way was found to win {name}.\n{failure}\n"));
                Failure::Reported
            })?;
        (ahead.clock().tick + 1..=plan.won_at).for_each(|tick| ahead.tick(plan.input_at(tick)));
        plans.push((name, plan));
        if day.is_some() || ahead.score().game_over {
            break;
        }
        ahead.tick(Default::default());
    }

    // Only now is an older recording replaced.
    let Session { mut school, mut log, .. } = opening.start_recording()?;
    for (_, plan) in &plans {
        for tick in school.clock().tick + 1..=plan.won_at {
            school.tick(plan.input_at(tick));
            log.follow(&school, u64::MAX)?;
        }
    }
    log.tape.iter_mut().for_each(|tape| tape.mark(&school));
    log.finish_recording()?;
    let mut out = io::stdout().lock();
    Ok(plans.iter().try_for_each(|(name, plan)| write_plan(&mut out, school.game(), name, plan))?)
}

fn use_called(game: &Game, name: &str) -> Outcome<Id> {
    Id::existing(name).filter(|id| game.uses.contains_key(id)).ok_or_else(|| {
        let meant = closest(name, game.uses.keys().map(|id| id.as_str()));
        let help =
            meant.map_or("a lever's ID is its key in `uses`".into(), |it| format!("did you mean `{it}`?"));
        Failure::Message(format!("there is no lever called `{name}`; {help}"))
    })
}

pub fn name_of_day(school: &School) -> String {
    let (today, game) = (school.today(), school.game());
    if let Some(deal) = game.caper() {
        return format!("caper {}", printable(&deal.to_string()));
    }
    let named = today.number(game).zip(today.day_in(game));
    named
        .map_or("the game".into(), |(number, day)| format!("day {number} ({})", printable(day.name.as_str())))
}

fn write_plan(out: &mut impl Write, game: &Game, name: &str, plan: &Plan) -> io::Result<()> {
    let levers = if plan.levers.is_empty() { "no lever".into() } else { list(&plan.levers) };
    writeln!(out, "Won {name} on tick {}, with {levers}.", plan.won_at)?;
    plan.steps.iter().try_for_each(|step| {
        let reason = step.foils.map(|who| format!(", or `{who}` ends the day")).unwrap_or_default();
        let deed = format!("{}{reason}", step.deed.describe(game));
        writeln!(out, "  {:>5}  {}", step.time.to_string(), printable(&deed))
    })
}

pub fn list(levers: &[Id]) -> String {
    Vec::from_iter(levers.iter().map(|id| format!("`{}`", printable(id.as_str())))).join(", ")
}
