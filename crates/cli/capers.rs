//! What `--caper` asks for.

use skoolyard_content::caper::Deal;
use skoolyard_content::{Diagnostic, Game};
use skoolyard_loader::Loaded;

/// Puts a caper in the place of the loaded game.
pub fn take_up(loaded: &mut Loaded, wanted: &Deal) {
    let unknown = loaded.game.as_deref().and_then(|game| unknown_pick(game, wanted));
    match unknown {
        Some(problem) => {
            loaded.report.push(problem);
            loaded.game = None;
        }
        None => loaded.deal(wanted),
    }
}

fn unknown_pick(game: &Game, wanted: &Deal) -> Option<Diagnostic> {
    let pick = wanted.picks.iter().find(|id| game.alternative(**id).is_none())?;
    let known = game.capers.values().flat_map(|slot| slot.keys()).map(|id| id.as_str());
    Some(Diagnostic::error(format!("there is no alternative called `{pick}`")).suggest(pick.as_str(), known))
}
