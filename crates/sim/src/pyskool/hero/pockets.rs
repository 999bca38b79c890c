//! What the hero carries.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::core::actor::WorldExt;
use crate::pyskool::water::Liquid;
use crate::wiring::event::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Item {
    SafeKey,
    StoreroomKey,
    Frog,
    WaterPistol,
    SherryPistol,
    Stinkbombs1,
    Stinkbombs2,
    Stinkbombs3,
    Mouse,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pockets {
    pub safe_key: bool,
    pub storeroom_key: bool,
    pub frog: bool,
    /// What his pistol is filled with, if he has one.
    pub pistol: Option<Liquid>,
    pub stinkbombs: u8,
    pub mice: u32,
}

impl Pockets {
    /// Everything but the mice.
    pub fn items(&self) -> impl Iterator<Item = Item> + use<> {
        let pistol = self.pistol.map(|liquid| match liquid {
            Liquid::Water => Item::WaterPistol,
            Liquid::Sherry => Item::SherryPistol,
        });
        let stinkbombs = match self.stinkbombs {
            0 => None,
            1 => Some(Item::Stinkbombs1),
            2 => Some(Item::Stinkbombs2),
            _ => Some(Item::Stinkbombs3),
        };
        let keys = [self.safe_key.then_some(Item::SafeKey), self.storeroom_key.then_some(Item::StoreroomKey)];
        keys.into_iter().chain([self.frog.then_some(Item::Frog), pistol, stinkbombs]).flatten()
    }

    pub(crate) fn receive(world: &mut World, item: Item) {
        let mut pockets = world.resource_mut::<Self>();
        match item {
            Item::SafeKey => pockets.safe_key = true,
            Item::StoreroomKey => pockets.storeroom_key = true,
            Item::Frog => pockets.frog = true,
            Item::WaterPistol => pockets.pistol = Some(Liquid::Water),
            Item::SherryPistol => pockets.pistol = Some(Liquid::Sherry),
            Item::Stinkbombs1 => pockets.stinkbombs = 1,
            Item::Stinkbombs2 => pockets.stinkbombs = 2,
            Item::Stinkbombs3 => pockets.stinkbombs = 3,
            Item::Mouse => pockets.mice = pockets.mice.saturating_add(1),
        }
        world.log(Event::Got { item });
    }
}
