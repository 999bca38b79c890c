//! The colours of a game's screens.

use super::PIECE;
use crate::layer::{ANY, record, within};
use crate::schema::Colour;
use crate::{Id, Point};

record! {
    pub struct Theme / ThemePatch {
        /// What menus are written on, in place of the blackboard.
        menu_panel: Option<Id> => PIECE,
        /// Writing on a page.
        ink: Colour = Colour([0x14, 0x1a, 0x2b]),
        /// Writing on a page that matters less.
        faint: Colour = Colour([0x46, 0x57, 0x70]),
        /// Headings on a page, and whatever the player has changed.
        accent: Colour = Colour([0xb8, 0x4a, 0x48]),
        /// Behind the chosen row of a page.
        chosen: Colour = Colour([0xee, 0xd9, 0xa4]),
        /// The lines that rule a page.
        ruling: Colour = Colour([0xc3, 0xd7, 0xd6]),
        /// The level that the logbook charts.
        water: Colour = Colour([0x39, 0xa7, 0xab]),
        /// Writing on a plate or over the picture.
        bright: Colour = Colour([0xff, 0xfb, 0xee]),
        /// Writing there that matters less.
        muted: Colour = Colour([0xb2, 0xc1, 0xc4]),
        /// Writing there that matters most.
        highlight: Colour = Colour([0xf4, 0xc1, 0x45]),
        /// What the building is multiplied by after dark, away from any lamp.
        moonlight: Colour = Colour([78, 92, 150]),
        /// Colours that keep their brightness in the dark.
        shining: Vec<Colour> => ANY.at_most(8),
        /// How many pixels of picture there are beside a composed building, and above and below it.
        margin: Point = Point::new(96, 96) => within(0, 512),
    }
}
