//! The caper that is on offer, and the work of finding it.

use std::sync::Arc;

use bevy::prelude::*;
use skoolyard_capers::{Caper, NoCaper, Offering};
use skoolyard_content::Game;
use skoolyard_content::caper::Deal;

use crate::gauged::{Gauged, News};
use crate::loading::{Loader, Stage};
use crate::rest::Alarm;
use crate::work::{SLICE, breathe};
use crate::{FrameStep, Menu};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (seek_again_if_edited.run_if(in_state(Menu::HalfTerm)), follow).chain().in_set(FrameStep::Respond),
    );
}

#[derive(Resource)]
pub struct Offer {
    /// The game that it is dealt from.
    source: Arc<Game>,
    pub wanted: Deal,
    pub origin: Origin,
    pub state: Seeking,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Today,
    Chance,
    Code,
}

pub enum Seeking {
    Busy(Gauged<Result<Caper, NoCaper>>),
    Found(Caper),
    Failed,
}

impl Offer {
    pub fn seek(source: Arc<Game>, wanted: Deal, origin: Origin, loader: &Loader, alarm: &Alarm) -> Self {
        let (game, first) = (source.clone(), wanted.clone());
        let (assets, request) = (loader.assets().clone(), loader.request().clone());
        let work = Gauged::start(alarm, async move |gauge| {
            let uneased = request.uneased(&assets);
            let mut offering = Offering::new(uneased.clone().unwrap_or_else(|| game.clone()), first);
            let caper = loop {
                gauge.set(offering.progress());
                match offering.work(SLICE) {
                    Some(answer) => break answer?,
                    None => breathe().await,
                }
            };
            match uneased {
                Some(_) => Ok(Caper { game: game.as_caper(Some(&caper.deal)).ok_or(NoCaper)?, ..caper }),
                None => Ok(caper),
            }
        });
        Self { source, wanted, origin, state: Seeking::Busy(work) }
    }

    pub const fn caper(&self) -> Option<&Caper> {
        if let Seeking::Found(caper) = &self.state { Some(caper) } else { None }
    }
}

fn seek_again_if_edited(
    mut offer: If<ResMut<Offer>>,
    (stage, loader, alarm): (Res<Stage>, Res<Loader>, Res<Alarm>),
) {
    if !Arc::ptr_eq(&offer.source, &stage.game) {
        **offer = Offer::seek(stage.game.clone(), offer.wanted.clone(), offer.origin, &loader, &alarm);
    }
}

fn follow(mut offer: If<ResMut<Offer>>) {
    let Seeking::Busy(work) = &mut offer.bypass_change_detection().state else { return };
    match work.check() {
        Some(News::Done(answer)) => offer.state = answer.map_or(Seeking::Failed, Seeking::Found),
        Some(News::Further) => offer.set_changed(),
        None => {}
    }
}
