//! Changes made from outside the rules, by the inspector and by cheats.

use skoolyard_content::{Id, Point};

use crate::core::actor::WorldExt;
use crate::core::clock::{self, Clock};
use crate::core::stack::cancel_all;
use crate::core::{doors, things};
use crate::pyskool::bike;
use crate::pyskool::hero::pockets::{Item, Pockets};
use crate::pyskool::secrets::{Lock, Secrets};
use crate::pyskool::shields::{self, ShieldStage, Year};
use crate::pyskool::view::View;
use crate::pyskool::water::Liquid;
use crate::school::lines::{self, Score};
use crate::simulation::School;
use crate::wiring::event::Event;
use crate::wiring::kinds::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tweak {
    /// Begins this lesson now.
    StartLesson(Id),
    /// Goes on to the morning of a day, counted from 1.
    StartDay(usize),
    /// Rings the bell on the next tick.
    RingBell,
    /// Puts a person on the nearest floor to this place, where he starts his list again.
    Move(Id, Point),
    Give(Item),
    UnchainBike,
    /// Gives the hero everything but the frog, and frees the bike.
    GiveEverything,
    /// Swaps the pistol's water for sherry, or its sherry for water.
    SwitchPistol,
    /// Leaves only the first shield to be made to flash.
    FlashMostShields,
    /// Opens the safe, and leaves only the first shield flashing.
    StopMostShields,
    AddLines(i32),
    /// Stops the hero getting lines, or lets him get them again.
    ToggleLines,
    /// Has every holder tell his part of each combination, wherever he is.
    RevealSecrets,
    /// Shuts every door and window, or opens them.
    ShutDoors(bool),
}

impl School {
    /// Whatever happens is added to the latest tick's events. A recording does not hold it.
    pub fn tweak(&mut self, tweak: Tweak) {
        let game = &self.game().clone();
        let world = &mut self.world;
        match tweak {
            Tweak::StartLesson(lesson) => {
                if game.lessons.contains_key(&lesson) && !world.resource::<Score>().expelled {
                    clock::begin_period(world, game, lesson);
                }
            }
            Tweak::StartDay(number) => _ = self.begin_day(number),
            Tweak::RingBell => world.resource_mut::<Clock>().set(0),
            Tweak::Move(who, to) => {
                let to = game.nearest_floor_spot(to);
                let person = world.actor(who).filter(|&it| world.role(it).kind.is_person());
                let Some(person) = person.filter(|_| game.floor_at(to).is_some()) else { return };
                cancel_all(world, game, person);
                things::set_down(world, game, person, to);
                if world.role(person).kind == Kind::Hero {
                    world.insert_resource(View::around(game, to.x));
                }
            }
            Tweak::Give(item) => Pockets::receive(world, item),
            Tweak::UnchainBike => bike::unchain(world, game),
            Tweak::GiveEverything => {
                let items = [Item::WaterPistol, Item::Stinkbombs3, Item::StoreroomKey, Item::SafeKey];
                items.into_iter().chain([Item::Mouse; 7]).for_each(|item| Pockets::receive(world, item));
                if bike::is_chained(world) {
                    bike::unchain(world, game);
                }
            }
            Tweak::SwitchPistol => match world.resource::<Pockets>().pistol {
                Some(Liquid::Water) => Pockets::receive(world, Item::SherryPistol),
                _ => Pockets::receive(world, Item::WaterPistol),
            },
            Tweak::FlashMostShields | Tweak::StopMostShields => {
                let is_starting = tweak == Tweak::FlashMostShields;
                for (index, shield) in world.roster().fixtures.clone().into_iter().enumerate() {
                    shields::set_flashing(world, game, shield, (index > 0) == is_starting);
                    world.resource_mut::<Year>().stage =
                        if is_starting { ShieldStage::StartShields } else { ShieldStage::StopShields };
                }
            }
            Tweak::AddLines(amount) => lines::add_to_total(world, game, amount),
            Tweak::ToggleLines => world.resource_mut::<Score>().is_spared ^= true,
            Tweak::RevealSecrets => {
                for lock in Lock::ALL {
                    let parts = world.resource::<Secrets>().parts(lock).to_vec();
                    parts.into_iter().for_each(|(by, text)| world.log(Event::Secret { by, text, lock }));
                }
            }
            Tweak::ShutDoors(shut) => {
                game.doors
                    .keys()
                    .chain(game.windows.keys())
                    .for_each(|&id| doors::set_shut(world, game, id, shut));
            }
        }
    }
}
