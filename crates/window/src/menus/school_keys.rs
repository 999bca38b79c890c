//! What the keys of a school game do.

use skoolyard_content::{Game, Pose};

use crate::controls::Control;

pub(super) const WARNING: &str = "Whatever you get up to, do it where no teacher can see.";

/// Some controls, what they do, and whether a game has any use for them.
type Entry = (&'static [Control], &'static str, fn(&Game) -> bool);

pub(super) const ENTRIES: &[Entry] = &[
    (&[Control::Left, Control::Right], "Walk", |_| true),
    (&[Control::Up, Control::Down], "Stairs, or walk on", |_| true),
    (&[Control::SitStand], "Sit down, or get up", |_| true),
    (&[Control::FireCatapult], "Fire the catapult", |_| true),
    (&[Control::Hit], "Punch", |_| true),
    (&[Control::Jump], "Jump", |_| true),
    (&[Control::Write], "Write on a blackboard", |game| !game.blackboards.is_empty()),
    (&[Control::Understood], "Say that you understand", |_| true),
    (&[Control::OpenDesk], "Open the desk you sit at", |game| !game.desks.is_empty()),
    (&[Control::FireWaterPistol], "Squirt the water pistol", |game| !game.jets.is_empty()),
    (&[Control::DumpWaterPistol], "Throw the pistol away", |game| !game.jets.is_empty()),
    (&[Control::DropStinkbomb], "Drop a stinkbomb", |game| !game.stinkbombs.is_empty()),
    (&[Control::Catch], "Catch a mouse or a frog", |game| game.mice.len() + game.frogs.len() > 0),
    (&[Control::ReleaseMice], "Let the mice go", |game| !game.mice.is_empty()),
    (&[Control::MountBike], "Get on the bike", |game| !game.bike.is_empty()),
    (&[Control::Kiss], "Kiss", |game| game.cast().any(|(id, _)| game.has_pose(id, Pose::Kissing))),
    (&[Control::Deeds], "Take or use a thing", |game| !game.quests.is_empty()),
    (&[Control::Notebook], "Notebook: goals and hints", |_| true),
    (&[Control::Rewind], "Hold to rewind", |_| true),
    (&[Control::FastForward], "Hold to fast-forward", |_| true),
    (&[Control::QuickSave, Control::QuickLoad], "Quick save, and load", |_| true),
    (&[Control::Screenshot], "Screenshot", |_| true),
    (&[Control::Pause], "Pause", |_| true),
    (&[Control::FullScreen], "Full screen", |_| true),
    (&[Control::Inspector], "Inspector, for modders", |_| cfg!(feature = "tools")),
];
