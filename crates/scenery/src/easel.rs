//! Keeps the latest painting, since most edits to a game leave its building as it was.

use std::sync::{Arc, Mutex, PoisonError};

use skoolyard_content::Game;

use crate::{Font, Kit, School, cutaway};

/// It serves for as long as the built-in kit and font stay the same. Its clones share one painting.
#[derive(Clone, Default)]
pub struct Easel(Arc<Mutex<Option<Painting>>>);

struct Painting {
    of: Arc<Game>,
    school: Arc<School>,
}

impl Easel {
    pub fn paint(&self, game: &Arc<Game>, kit: &Kit, font: &Font) -> Arc<School> {
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = latest.take().filter(|painting| cutaway::is_composed_alike(&painting.of, game));
        let school = kept.map_or_else(|| School::paint(game, kit, font).into(), |painting| painting.school);
        latest.insert(Painting { of: game.clone(), school }).school.clone()
    }
}
