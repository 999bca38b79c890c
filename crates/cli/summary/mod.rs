//! `skoolyard summary`: what a game holds, and how it links up.

pub mod graph;
mod parts;
mod text;

use std::io::{self, BufWriter, Write};

use skoolyard_content::schema::Room;
use skoolyard_content::{Game, Id, Point, Trait};

use crate::adventure;
use crate::failure::Outcome;
use crate::loading::{GAME_OR_ADVENTURE, GameArgs, assets};

const EXAMPLES: &str = "\
Examples:
  skoolyard summary springtide                            Find the IDs that a mod can use
  skoolyard summary springtide --mod my_mod               See the game as a mod leaves it
  skoolyard summary springtide --dot | dot -Tsvg > a.svg  Draw it with Graphviz";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("game", |game| game.help(GAME_OR_ADVENTURE)))]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print a Graphviz graph, to draw with `dot -Tsvg`
    #[arg(long)]
    dot: bool,
}

pub fn run(args: Args) -> Outcome {
    if let Some(path) = args.game.adventure(&assets())? {
        return adventure::summary::run(&assets(), path, args.dot);
    }
    let game = args.game.load()?;
    let mut out = BufWriter::new(io::stdout().lock());
    if args.dot {
        graph::write(&game, &mut out)?;
    } else {
        text::write(&game, &mut out)?;
    }
    Ok(out.flush()?)
}

/// Each secret that anybody holds, with its holders in the order of its parts.
fn secrets(game: &Game) -> impl Iterator<Item = (&'static str, Vec<Id>)> {
    let holders = |of| game.cast().filter(move |(_, character)| character.is(of)).map(|(id, _)| id);
    [
        ("the safe's combination", Trait::KnowsSafeLetter),
        ("the safe's key", Trait::HoldsSafeKey),
        ("the bike's combination", Trait::KnowsBikeDigit),
        ("the storeroom's combination", Trait::KnowsStoreroomLetter),
    ]
    .into_iter()
    .map(move |(secret, held_by)| (secret, Vec::from_iter(holders(held_by))))
    .filter(|(_, holders)| !holders.is_empty())
}

/// The ID of the floor at a place.
fn floor_at(game: &Game, at: Point) -> Option<Id> {
    game.layout.spot(at).floor.map(|index| game.floors.keys()[usize::from(index)])
}

/// The ID of the floor that a room stands on.
fn floor_of(game: &Game, room: &Room) -> Option<Id> {
    game.floors.iter().find(|(_, floor)| floor.y == room.y && floor.x.overlaps(room.x)).map(|(id, _)| *id)
}
