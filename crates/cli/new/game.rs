//! `skoolyard new --game`: starts a small whole game that can be won.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use skoolyard_content::{plain_name, printable};
use skoolyard_loader::{Manifest, Origin};

use super::{fill, quoted, title_of};
use crate::failure::Outcome;
use crate::folder::{as_argument, create_folder};
use crate::loading::assets;

const FILES: [(&str, &str); 11] = [
    (Manifest::FILE, include_str!("game/mod.ron.in")),
    ("day.ron", include_str!("game/day.ron.in")),
    ("building.ron", include_str!("game/building.ron")),
    ("player.ron", include_str!("game/player.ron")),
    ("cast.ron", include_str!("game/cast.ron")),
    ("pieces.ron", include_str!("game/pieces.ron")),
    ("frog.ron", include_str!("game/frog.ron")),
    ("head.ron", include_str!("game/head.ron")),
    ("piano.ron", include_str!("game/piano.ron")),
    ("hints.ron", include_str!("game/hints.ron")),
    ("walkthroughs/1-piano.keys", include_str!("game/walkthroughs/1-piano.keys")),
];
const PICTURE: (&str, &[u8]) = ("things.png", include_bytes!("game/things.png"));

pub fn create(dir: &Path) -> Outcome {
    let title = title_of(dir);
    // Many people will call theirs `my_game`, and their saves must not be taken for one another's.
    let id = format!("{}-{:08x}", plain_name(&title), RandomState::new().hash_one(()) as u32);
    let values = [("id", quoted(&id)), ("name", quoted(&title))];
    let texts = FILES.into_iter().map(|(name, template)| (name, fill(template, &values).into_bytes()));
    create_folder(dir, &Vec::from_iter(texts.chain([(PICTURE.0, PICTURE.1.to_vec())])))?;

    let (mut out, place) = (io::stdout(), dir.to_string_lossy());
    writeln!(out, "Made a game in {}. Play it, and edit its files while you do:", printable(&place))?;
    Ok(writeln!(out, "  skoolyard play {}", as_argument(&Origin::of_path(&assets(), dir).0))?)
}
