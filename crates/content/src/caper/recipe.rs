//! What a game was made from, kept so that it can be made again with more layers.

use std::sync::Arc;

use crate::check::build;
use crate::schema::{Decoded, Layer, Overlay};
use crate::{Extras, Game, Report, Sources};

#[derive(Debug)]
pub(crate) struct Recipe {
    pub layer: Layer,
    pub extras: Extras,
    pub sources: Sources,
    /// Most of the work of making a game, which need not be done twice.
    pub decoded: Decoded,
}

impl Recipe {
    /// The game with these laid over it, and checked as any other is.
    pub fn make<'a>(
        self: &Arc<Self>,
        overlays: impl Iterator<Item = &'a Overlay>,
        report: &mut Report,
    ) -> Option<Game> {
        let mut layer = self.layer.clone();
        overlays.for_each(|overlay| overlay.lay_over(&mut layer));
        let game = build(layer, self.extras.clone(), &self.sources, report, &mut self.decoded.clone())?;
        Some(game.made_from(self.clone()))
    }
}
