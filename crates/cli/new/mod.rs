//! `skoolyard new`: starts a mod, a game or an adventure that already works.

mod game;

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use skoolyard_content::{Game, Trait, printable};
use skoolyard_loader::{Manifest, Origin, Request};

use crate::failure::Outcome;
use crate::folder::{as_argument, create_folder};
use crate::loading::{accept, assets, own_game};

const MANIFEST: &str = include_str!("manifest.ron.in");
const FOR_DAYS: &str = include_str!("days.ron.in");
const FOR_LESSONS: &str = include_str!("lessons.ron.in");

const EXAMPLES: &str = "\
Examples:
  skoolyard new my_mod                 Start a mod of Springtide
  skoolyard new my_game --game         Start a whole game
  skoolyard new my_mod --base my_game  Start a mod of another game
  skoolyard new my_story --adventure   Start a text adventure";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder to make. In the mods folder, the mod applies as soon as it is there
    dir: PathBuf,
    /// The game to modify [default: springtide]
    #[arg(long, value_name = "GAME")]
    base: Option<Origin>,
    /// Start a whole game, and not a mod
    #[arg(long, conflicts_with_all = ["base", "adventure"])]
    game: bool,
    /// Start a text adventure, and not a mod
    #[arg(long, conflicts_with = "base")]
    adventure: bool,
}

pub fn run(Args { dir, base, game, adventure }: Args) -> Outcome {
    if adventure {
        return crate::adventure::tools::create(&dir);
    }
    if game {
        return game::create(&dir);
    }
    let base = base.unwrap_or_else(|| own_game(&assets()));
    let loaded = skoolyard_loader::load(&assets(), &Request::new(&base.0));
    let game = accept(&loaded)?;
    let files = [(Manifest::FILE, manifest(&dir, &loaded.name)), ("changes.ron", changes(&game))];
    create_folder(&dir, &files)?;

    let mut out = io::stdout();
    writeln!(
        out,
        "Made a mod in {}. Play it, and edit changes.ron while you do:",
        printable(&dir.to_string_lossy())
    )?;
    Ok(writeln!(out, "  skoolyard play {} --mod {}", as_argument(&base.0), as_argument(&dir))?)
}

/// What to call whatever is made in this folder.
pub fn title_of(dir: &Path) -> String {
    path::absolute(dir)
        .unwrap_or_default()
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .replace('_', " ")
}

fn manifest(dir: &Path, game: &str) -> String {
    fill(MANIFEST, &[("name", quoted(&title_of(dir))), ("game", quoted(game))])
}

fn changes(game: &Game) -> String {
    let hero = &game.hero[0];
    let characters = || game.characters.iter();
    let teacher = [Trait::GivesLines, Trait::Adult]
        .into_iter()
        .find_map(|mark| characters().find(|(_, it)| it.is(mark)));
    let teacher = teacher.or(characters().next());
    // The largest group is the crowd, where one more of the same look is not out of place.
    let crowd = game.groups.values().max_by_key(|members| members.len()).into_iter().flatten();
    let mut pupils = crowd.filter_map(|id| game.characters.get(id)).chain(game.characters.values());
    let pupil = pupils.find(|it| !it.is(Trait::Adult)).unwrap_or(hero);
    // If the hero has the school to himself, the lines about a teacher become comments.
    let teacher = teacher.map_or("// \"TEACHER\"".into(), |(id, _)| quoted(id.as_str()));
    let action = game.actions.keys().next().map(|action| quoted(action.as_str()));
    let template = if game.days.is_empty() { FOR_LESSONS } else { FOR_DAYS };
    let values = [
        ("teacher", teacher),
        ("sprites", quoted(pupil.sprites.as_str())),
        ("start", game.nearest_floor_spot(hero.at).to_string()),
        ("action", action.unwrap_or_else(|| quoted("UP"))),
    ];
    fill(template, &values)
}

/// Replaces each `{key}`, in one pass, so that braces in a value stay as they are.
fn fill(template: &str, values: &[(&str, String)]) -> String {
    let mut parts = template.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let filled =
            values.iter().find_map(|(key, value)| Some((value, part.strip_prefix(key)?.strip_prefix('}')?)));
        match filled {
            Some((value, rest)) => text + value.as_str() + rest,
            None => text + "{" + part,
        }
    })
}

/// RON's escapes are Rust's.
pub fn quoted(text: &str) -> String {
    format!("{text:?}")
}
