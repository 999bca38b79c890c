//! The columns that count as on screen. A few rules depend on them, so the simulation owns them.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Interval};

use crate::core::actor::WorldExt;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The leftmost of them.
    pub column: i32,
}

impl View {
    pub(crate) fn opening(game: &Game) -> Self {
        let (given, x) = (Self::at(game, game.settings.view_start), game.hero[0].at.x);
        if game.settings.view_start >= 0 && given.on_screen(game).contains(x) {
            given
        } else {
            Self::around(game, x)
        }
    }

    pub(crate) fn around(game: &Game, x: i32) -> Self {
        Self { column: Self::at(game, x - game.settings.view_width / 2).column / 8 * 8 }
    }

    pub(crate) fn at(game: &Game, column: i32) -> Self {
        Self { column: column.min(game.layout.width - game.settings.view_width).max(0) }
    }

    /// The range of x in which someone is wholly on screen.
    pub fn on_screen(self, game: &Game) -> Interval {
        Interval::new(self.column, self.column + game.settings.view_width - game.settings.sprite_size.x)
    }
}

pub(crate) fn is_on_screen(world: &World, game: &Game, who: Entity) -> bool {
    world.resource::<View>().on_screen(game).contains(world.body(who).at.x)
}

/// Scrolls if the hero is near an edge.
pub(crate) fn follow_hero(world: &mut World, game: &Game) {
    let settings = &game.settings;
    let x = world.body(world.hero()).at.x;
    let mut view = world.resource_mut::<View>();
    if x - view.column >= settings.view_width - settings.scroll_margin_right {
        *view = View::at(game, view.column + settings.scroll_columns);
    } else if x - view.column <= settings.scroll_margin_left {
        *view = View::at(game, view.column - settings.scroll_columns);
    }
}
