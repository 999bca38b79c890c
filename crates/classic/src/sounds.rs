//! Pyskool's sounds, and which of them goes with what.

use std::collections::BTreeMap;

use skoolyard_content::schema::{Classic, Sound};
use skoolyard_content::{Id, Map, Pose};
use skoolyard_sim::{Event, Item, Liquid, School};

use crate::media::{File, Shelf};

#[derive(Default)]
pub struct Sounds(Map<Sound>);

impl Sounds {
    pub(crate) fn find(classic: &Classic, shelves: &[Shelf], problems: &mut Vec<String>) -> Self {
        // Several IDs often share a file.
        let mut tried = BTreeMap::new();
        let found = classic.sounds.iter().filter_map(|(id, path)| {
            let find = |shelf: &Shelf<'_>| {
                let File { path, bytes } = shelf.file(path.as_str()).or(shelf.file(&format!("{path}.wav")))?;
                Some((path, bytes.clone()))
            };
            let (path, bytes) = shelves.iter().find_map(find)?;
            let sound = tried.entry(path).or_insert_with_key(|path| {
                Sound::read(bytes)
                    .map_err(|error| problems.push(format!("{path} cannot be read: {error}")))
                    .ok()
            });
            Some((*id, sound.clone()?))
        });
        Self(found.collect())
    }

    /// The sound with one of Pyskool's IDs, such as `BELL`.
    pub fn get(&self, id: &str) -> Option<&Sound> {
        self.0.get(&Id::new(id))
    }

    /// The sound that Pyskool has for an event, if that file is here.
    pub fn of_event(&self, event: &Event, school: &School) -> Option<&Sound> {
        self.get(match *event {
            Event::Bell => "BELL",
            Event::Lines { .. } => "LINES1",
            Event::Secret { .. } => "LINES2",
            Event::Alarm { .. } => "ALARM",
            Event::Punch { .. } => "HIT0",
            Event::CatapultFired { .. } => "CATAPULT",
            Event::PistolFired { .. } => "WATER_PISTOL",
            Event::Jump => "JUMP",
            Event::Sat { who } if who == school.game().hero_id() => "WALK0",
            Event::Tumble | Event::KnockedDown { .. } => "KNOCKED_OUT",
            Event::Stunned { .. } => "CONKER",
            Event::Shield { .. } => "SHIELD",
            Event::AllShields => "ALL_SHIELDS",
            Event::SafeOpened if self.get("OPEN_SAFE").is_some() => "OPEN_SAFE",
            // Pyskool 0.1.2 has no sound for it.
            Event::SafeOpened => "ALL_SHIELDS",
            Event::UpAYear => "UP_A_YEAR",
            Event::Kiss { .. } => "KISS",
            Event::BikeUnchained => "BIKE",
            Event::CupFilled { liquid: Liquid::Sherry, .. } | Event::Got { item: Item::SherryPistol } => {
                "SHERRY"
            }
            Event::Got { item: Item::SafeKey } => "SAFE_KEY",
            Event::Got { item: Item::StoreroomKey } => "STOREROOM_KEY",
            Event::Got { item: Item::Frog } => "FROG",
            Event::Got { item: Item::Mouse } => "MOUSE",
            Event::Got { .. } => "DESK",
            _ => return None,
        })
    }

    /// The hero's footstep as he goes from one pose to the next. Each walking pose has a sound of its ID.
    pub fn of_step(&self, before: Pose, now: Pose) -> Option<&Sound> {
        self.0.get(&now.id()).filter(|_| before.is_standing() && now == before.next_in_stride())
    }
}
