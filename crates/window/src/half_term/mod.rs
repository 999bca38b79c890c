//! Half-term: choosing a caper, and how it went against par.

mod bests;
mod code;
mod offer;
mod pages;

use std::sync::Arc;

use bevy::prelude::*;
use skoolyard_capers::code_of_date;
use skoolyard_content::Game;
use skoolyard_content::caper::Code;
use skoolyard_sim::{School, Script};

use self::offer::{Offer, Origin};
use crate::loading::{Loader, Stage, take_delivery};
use crate::play::{Began, random_seed};
use crate::rest::Alarm;
use crate::{Load, Menu, Screen, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((offer::plugin, pages::plugin, code::plugin, bests::plugin))
        .add_observer(answer)
        .add_systems(PreUpdate, keep_stage_to_session.in_set(Load).after(take_delivery));
}

/// What the player can ask for.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Today,
    Another,
    Code(Code),
    /// The one that is on offer.
    Play,
}

fn answer(
    pick: On<Pick>,
    (stage, loader, alarm): (Res<Stage>, Res<Loader>, Res<Alarm>),
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    let (code, origin) = match *pick {
        Pick::Today => (code_of_date(jiff::Zoned::now().date()), Origin::Today),
        Pick::Another => (Code::of_seed(random_seed()), Origin::Chance),
        Pick::Code(code) => (code, Origin::Code),
        Pick::Play => return commands.run_system_cached(play),
    };
    commands.insert_resource(Offer::seek(stage.game.clone(), code.into(), origin, &loader, &alarm));
    menu.set(Menu::HalfTerm);
}

fn play(
    (offer, stage, screen): (Res<Offer>, Res<Stage>, Res<State<Screen>>),
    mut loader: ResMut<Loader>,
    (mut next_screen, mut menu): (ResMut<NextState<Screen>>, ResMut<NextState<Menu>>),
    mut commands: Commands,
) {
    let Some(caper) = offer.caper() else { return };
    loader.open(stage.origin.clone());
    let school = School::as_usual(caper.game.clone());
    commands.insert_resource(Session::new(school, Script::default(), false, None));
    if *screen == Screen::Playing {
        menu.set(Menu::Morning);
        commands.trigger(Began { quietly: true });
    } else {
        next_screen.set(Screen::Opening);
    }
}

/// A session may be of any caper or of none, however it came about. The stage takes up its game at once,
/// and the loader follows with the picture.
fn keep_stage_to_session(
    session: Option<Res<Session>>,
    mut stage: If<ResMut<Stage>>,
    mut loader: ResMut<Loader>,
) {
    let code_of = |game: &Game| game.caper().map(|deal| deal.code);
    let playing = session.as_ref().map(|session| session.school.game());
    let deal = playing.and_then(|game| game.caper());
    let code = deal.map(|deal| deal.code);
    if loader.request().caper.as_ref().map(|deal| deal.code) != code {
        loader.request_mut().caper = deal.cloned();
    }
    if code_of(&stage.game) != code
        && let Some(game) = playing.cloned().or_else(|| stage.game.undealt().map(Arc::new))
    {
        stage.loaded.game = Some(game.clone());
        stage.game = game;
    }
}
