//! Numbers and names as the player reads them.

use skoolyard_guide::timetable;
use skoolyard_sim::{Item, Lock, School};

/// A number with commas, such as `10,000`.
pub fn thousands(number: i64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// What the current period is called, and where and with whom it is.
pub fn period_of(school: &School) -> (String, String) {
    let period = timetable(school).next().unwrap_or_default();
    (period.name.to_uppercase(), period.details)
}

pub const fn lock_name(lock: Lock) -> &'static str {
    match lock {
        Lock::Safe => "safe",
        Lock::Bike => "bike",
        Lock::Storeroom => "storeroom",
    }
}

/// What an item is called, and its icon.
pub const fn item_look(item: Item) -> (&'static str, &'static str) {
    match item {
        Item::SafeKey => ("the key to the safe", "icon/safe-key"),
        Item::StoreroomKey => ("the storeroom key", "icon/storeroom-key"),
        Item::Frog => ("the frog", "icon/frog"),
        Item::WaterPistol => ("a water pistol", "icon/water-pistol"),
        Item::SherryPistol => ("a pistol full of sherry", "icon/sherry-pistol"),
        Item::Stinkbombs1 => ("a stinkbomb", "icon/stinkbombs-1"),
        Item::Stinkbombs2 => ("two stinkbombs", "icon/stinkbombs-2"),
        Item::Stinkbombs3 => ("three stinkbombs", "icon/stinkbombs-3"),
        Item::Mouse => ("a mouse", "icon/mouse"),
    }
}
