//! The player's best at each caper, kept from one day to the next.

use std::collections::BTreeMap;

use bevy::prelude::*;
use skoolyard_capers::Tally;
use skoolyard_content::Game;
use skoolyard_loader::{change_kept, read_kept};

use crate::days::as_won;
use crate::{DataFolder, Menu, Problems, Session};

const FILE: &str = "capers.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bests>()
        .add_systems(OnEnter(Menu::HalfTerm), recall)
        .add_systems(OnEnter(Menu::Outcome), (recall, note).chain().run_if(super::pages::has_won_a_caper));
}

/// By the game's identity, and then by the whole deal, since a mod can give a code another caper.
#[derive(Resource, Default)]
pub struct Bests(BTreeMap<String, BTreeMap<String, Tally>>);

impl Bests {
    pub fn of(&self, caper: &Game) -> Option<Tally> {
        self.0.get(caper.identity().as_str())?.get(&caper.caper()?.to_string()).copied()
    }
}

fn recall(folder: Res<DataFolder>, mut bests: ResMut<Bests>, mut problems: ResMut<Problems>) {
    let Some(file) = folder.0.as_ref().map(|folder| folder.join(FILE)) else { return };
    match read_kept(&file) {
        Ok(kept) => bests.0 = kept,
        Err(cause) => problems.mishap(&file.display().to_string(), format!("{cause}. It is left as it is")),
    }
}

fn note(
    session: Res<Session>,
    folder: Res<DataFolder>,
    mut bests: ResMut<Bests>,
    mut problems: ResMut<Problems>,
) {
    let (game, tally) = (session.school.game(), Tally::of(&as_won(&session.school)));
    let is_best = !session.has_cheated && bests.of(game).is_none_or(|best| tally < best);
    let Some(deal) = game.caper().filter(|_| is_best) else { return };
    let before = bests.0.clone();
    bests.0.entry(game.identity().to_string()).or_default().insert(deal.to_string(), tally);
    if let Some(file) = folder.0.as_ref().map(|folder| folder.join(FILE))
        && let Err(cause) = change_kept(&file, read_kept, &before, &bests.0)
    {
        problems.mishap(&file.display().to_string(), cause);
    }
}
