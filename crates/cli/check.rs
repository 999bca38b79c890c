//! `skoolyard check`: reports every problem in a game and its mods.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use skoolyard_content::{Diagnostic, Report, Sources, Span, printable};
use skoolyard_loader::{Assets, Library, Loaded, Origin, Request, Role, id_of};
use skoolyard_sim::{Hitch, Lapse, Rehearsal, rehearse};

use crate::adventure;
use crate::failure::{Failure, Outcome, tell};
use crate::folder::as_argument;
use crate::loading::{GAME_OR_ADVENTURE, GameArgs, assets};
use crate::{survey, walkthroughs};

const EXAMPLES: &str = "\
Examples:
  skoolyard check my_game                         Check a whole game, or an adventure
  skoolyard check my_game --solve                 Find out whether it can be won, and how
  skoolyard check springtide --mod my_mod         Check a mod with its game
  skoolyard check springtide --mod my_mod --json  Give the problems to an editor
  skoolyard check springtide --mod my_translation --lacking > more.ron";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("game", |game| game.help(GAME_OR_ADVENTURE)))]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print the problems as one line of JSON, for an editor
    #[arg(long)]
    json: bool,
    /// Print only the rows that a translation lacks, as a file for it
    #[arg(long, conflicts_with = "json")]
    lacking: bool,
    /// Also solve each day in several ways, and report what is too hard, too easy or never needed
    #[arg(long, conflicts_with = "lacking")]
    solve: bool,
}

pub fn run(Args { game, json, lacking, solve }: Args) -> Outcome {
    let assets = assets();
    if let Some(path) = game.adventure(&assets)? {
        return adventure::tools::check(&assets, path, json);
    }
    let request = game.mods.request(&game.game);
    if lacking {
        return print_lacking(skoolyard_loader::load(&assets, &request));
    }
    let mut loaded = examine(&assets, &request);
    if solve {
        survey::check(&mut loaded, json);
    }
    let Loaded { report, sources, .. } = &loaded;
    let result = if json {
        report_as_json(report, sources).to_string()
    } else {
        let name = printable(&game.game.to_string_lossy()).into_owned();
        tell(report.render(sources, true));
        if let Some(base) = better_as_mod_of(&assets, &game.game, report) {
            let path = as_argument(&game.game);
            tell(format!(
                "If {name} is a mod, check it with its game: skoolyard check {base} --mod {path}\n"
            ));
        }
        format!("{name}: {}", verdict(report))
    };
    let written = writeln!(io::stdout(), "{result}");
    // A closed pipe must not turn errors into success.
    if loaded.game.is_none() { Err(Failure::Reported) } else { Ok(written?) }
}

fn print_lacking(mut loaded: Loaded) -> Outcome {
    loaded.check_capers();
    let (Some(translation), Some(game)) = (&loaded.translation, &loaded.game) else {
        let mut report = loaded.report.clone();
        if report.errors() == 0 {
            let help = "name a mod with `--mod`, and put a `language` in its mod.ron";
            report.push(Diagnostic::error("there is no translation to check").help(help));
        }
        tell(report.render(&loaded.sources, true));
        return Err(Failure::Reported);
    };
    let rows = translation.lacking.iter().map(|it| format!("        {it:?}: {:?},\n", game.say(*it)));
    Ok(writeln!(io::stdout(), "(\n    strings: {{\n{}    }},\n)", String::from_iter(rows))?)
}

/// For what was checked `alone`, the game with which it has the fewest errors, if that is fewer.
fn better_as_mod_of(assets: &Assets, path: &Path, alone: &Report) -> Option<String> {
    let library = Library::new(assets, None);
    if alone.errors() == 0 || !path.exists() || library.role_of(path) != Role::ModOfAny {
        return None;
    }
    let (game, errors) = likeliest_game(assets, &[path.to_owned()])?;
    (errors < alone.errors()).then(|| as_argument(id_of(&game.0).as_ref()))
}

/// The game with which these mods have the fewest errors, and how many that is.
pub fn likeliest_game(assets: &Assets, mods: &[PathBuf]) -> Option<(Origin, usize)> {
    let tries = Library::new(assets, None).origins().into_iter().map(|game| {
        let request = Request { mods: mods.to_vec(), ..Request::new(&game.0) };
        let report = skoolyard_loader::load(assets, &request).report;
        (game, report.errors(), report.warnings())
    });
    tries.min_by_key(|&(_, errors, warnings)| (errors, warnings)).map(|(game, errors, _)| (game, errors))
}

/// Loads a game, and then rehearses its lessons to find what reading the files cannot.
pub fn examine(assets: &Assets, request: &Request) -> Loaded {
    let mut loaded = skoolyard_loader::load(assets, request);
    let Rehearsal { hitches, lapses, left_out } = loaded.game.as_ref().map(rehearse).unwrap_or_default();
    if let [first, ..] = left_out[..] {
        let problem =
            format!("the school is too busy to rehearse every lesson: {} were left out", left_out.len());
        loaded
            .report
            .push(Diagnostic::warning(problem).help(format!("rehearse one with `--lesson {first}`")));
    }
    let of_lists =
        Vec::from_iter(hitches.into_iter().map(|Hitch { lesson, who, list, command, trouble }| {
            (lesson, who, loaded.command_span(list, command), trouble.to_string())
        }));
    let of_brains = lapses.into_iter().map(|Lapse { lesson, who, at, what }| (lesson, who, Some(at), what));
    for (lesson, who, at, what) in of_brains.chain(of_lists) {
        let problem = Diagnostic::warning(format!("in `{lesson}`, `{who}` {what}"))
            .at(at)
            .help(format!("to watch it happen, play with `--lesson {lesson}`"));
        loaded.report.push(problem);
    }
    let capers = loaded.check_capers();
    walkthroughs::check(&mut loaded, &capers);
    if let Some(translation) = &loaded.translation {
        translation.check(&mut loaded.report);
    }
    loaded
}

pub fn verdict(report: &Report) -> String {
    let count = |number: usize, noun: &str| format!("{number} {noun}{}", if number == 1 { "" } else { "s" });
    let at_least = if report.left_out() > 0 { "at least " } else { "" };
    match (report.errors(), report.warnings()) {
        (0, 0) => "no problems found".into(),
        (0, warnings) => format!("playable, with {at_least}{}", count(warnings, "warning")),
        (errors, 0) => format!("not playable: {at_least}{}", count(errors, "error")),
        (errors, warnings) => {
            format!("not playable: {at_least}{} and {}", count(errors, "error"), count(warnings, "warning"))
        }
    }
}

pub fn report_as_json(report: &Report, sources: &Sources) -> Value {
    let problem = |problem: &Diagnostic| {
        let related = problem.related.iter().map(|(span, label)| message_at(label, Some(*span), sources));
        let mut json = message_at(&problem.message, problem.span, sources);
        json["severity"] = json!(problem.severity);
        json["help"] = json!(problem.help);
        json["related"] = related.collect();
        json
    };
    json!({
        "errors": report.errors(),
        "warnings": report.warnings(),
        "left_out": report.left_out(),
        "problems": report.sorted().into_iter().map(problem).collect::<Value>(),
    })
}

fn message_at(message: &str, span: Option<Span>, sources: &Sources) -> Value {
    let start = span.map(|span| sources.place(span));
    let end = span.map(|span| sources.place(Span::new(span.file, span.bytes().end..span.bytes().end)));
    json!({
        "message": message,
        "file": start.map(|place| place.file),
        "line": start.map(|place| place.line),
        "column": start.map(|place| place.column),
        "end_line": end.map(|place| place.line),
        "end_column": end.map(|place| place.column),
    })
}
