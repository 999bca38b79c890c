//! What `check`, `pack` and `new` do with an adventure.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use skoolyard_content::printable;
use skoolyard_loader::{Assets, LoadedAdventure, Origin};
use skoolyard_quest::{Budget, Findings, Verdict, solve};

use crate::check::{report_as_json, verdict};
use crate::failure::{Failure, Outcome, tell};
use crate::folder::{as_argument, create_folder};
use crate::loading::assets;
use crate::new::{quoted, title_of};

const STARTER: &str = include_str!("starter.ron.in");
/// How long a search goes on before its progress is shown, and between lines of it.
const PATIENCE: Duration = Duration::from_secs(2);

pub fn check(assets: &Assets, path: &Path, json: bool) -> Outcome {
    let (LoadedAdventure { report, sources, .. }, findings) = examine(assets, path);
    let result = if json {
        let mut json = report_as_json(&report, &sources);
        if let Some(findings) = findings {
            json["states"] = findings.states.into();
            json["unproved"] = findings.unproved.into();
            json["dead_ends"] = findings.dead_ends.into_iter().map(|it| it.route.commands).collect();
            if let Verdict::Won { route, is_shortest } = findings.verdict {
                json["win"] = serde_json::json!({ "commands": route.commands, "shortest": is_shortest, "seed": route.seed });
            }
        }
        json.to_string()
    } else {
        tell(report.render(&sources, true));
        let findings = findings.map(|findings| findings.to_string()).unwrap_or_default();
        format!("{findings}{}: {}", printable(&path.to_string_lossy()), verdict(&report))
    };
    let written = writeln!(io::stdout(), "{result}");
    if report.errors() > 0 { Err(Failure::Reported) } else { Ok(written?) }
}

/// Shows an adventure's problems, and fails if one is an error.
pub fn approve(assets: &Assets, path: &Path) -> Outcome {
    let (LoadedAdventure { report, sources, .. }, _) = examine(assets, path);
    tell(report.render(&sources, true));
    if report.errors() > 0 { Err(Failure::Reported) } else { Ok(()) }
}

/// Loads an adventure, and adds what the solver finds to its report.
fn examine(assets: &Assets, path: &Path) -> (LoadedAdventure, Option<Findings>) {
    let mut loaded = LoadedAdventure::load(assets, path);

    let mut next = Instant::now() + PATIENCE;
    let mut progress = |states: usize| {
        if Instant::now() >= next {
            tell(format!("Searching: {states} states so far\n"));
            next += PATIENCE;
        }
    };
    let findings = loaded.rules.as_deref().map(|rules| solve(rules, Budget::default(), &mut progress));
    findings.iter().for_each(|findings| findings.report(&mut loaded.report));
    (loaded, findings)
}

pub fn create(dir: &Path) -> Outcome {
    let title = quoted(&title_of(dir).replace('{', "{{"));
    create_folder(dir, &[("adventure.ron", STARTER.replacen("\"TITLE\"", &title, 1))])?;
    let argument = as_argument(&Origin::of_path(&assets(), dir).0);
    let dir = printable(&dir.to_string_lossy()).into_owned();
    let mut out = io::stdout();
    writeln!(out, "Made an adventure in {dir}. Play it, and edit adventure.ron while you do:")?;
    Ok(writeln!(out, "  skoolyard adventure {argument}")?)
}
