//! What happened on a tick: the one thing that the picture, the sound and the trace are told.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::adventure::Tune;
use skoolyard_content::{Id, Offence, Point};

use crate::core::brain::Why;
use crate::pyskool::hero::pockets::Item;
use crate::pyskool::secrets::Lock;
use crate::pyskool::water::Liquid;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Bell,
    Lines {
        by: Id,
        to: Id,
        reason: Offence,
        amount: i32,
    },
    /// Someone gives away his part of a combination.
    Secret {
        by: Id,
        text: char,
        lock: Lock,
    },
    /// A holder of a safe letter was knocked over at the right time, but kept it to himself.
    SecretKept {
        by: Id,
        on_screen: bool,
    },
    Alarm {
        by: Id,
        text: String,
    },
    Speech {
        by: Id,
    },
    /// A letter is written on this room's board.
    Chalk {
        by: Id,
        room: Id,
    },
    /// The hero puts down the chalk.
    Wrote {
        room: Id,
    },
    Wipe {
        by: Id,
        room: Id,
    },
    Punch {
        by: Id,
    },
    CatapultFired {
        by: Id,
    },
    PistolFired {
        by: Id,
    },
    StinkbombDropped {
        by: Id,
    },
    /// The hero leaves the ground.
    Jump,
    /// He comes down on his seat or his back.
    Tumble,
    Sat {
        who: Id,
    },
    /// A fist, a pellet or a foot finds its mark.
    Hit {
        by: Id,
        who: Id,
    },
    /// Someone does a thing that is against the rules, seen or not.
    Misdeed {
        who: Id,
        what: Offence,
    },
    KnockedDown {
        who: Id,
    },
    Dethroned {
        who: Id,
    },
    /// A pellet glances upwards off someone who is down.
    Deflected {
        at: Point,
    },
    /// Someone on a journey meets a barrier that he cannot pass.
    Blocked {
        who: Id,
        by: Id,
    },
    Door {
        id: Id,
        shut: bool,
    },
    /// A shield starts or stops flashing.
    Shield {
        at: Point,
        flashing: bool,
        score: i32,
    },
    AllShields,
    SafeOpened,
    UpAYear,
    Expelled,
    GameOver,
    /// The school starts afresh: after the end of a game, or of a year.
    NewGame,
    /// The hero gets something.
    Got {
        item: Item,
    },
    CupFilled {
        cup: Id,
        liquid: Liquid,
    },
    FrogInCup {
        cup: Id,
    },
    PlantWatered {
        plant: Id,
    },
    Frightened {
        who: Id,
    },
    Stunned {
        who: Id,
    },
    Kiss {
        with: Id,
    },
    BikeUnchained,
    /// A signal that was down is raised.
    Signal {
        name: Id,
    },
    /// A master, or a worker's next step, starts an activity.
    Started {
        who: Id,
        activity: String,
    },
    Stopped {
        who: Id,
        activity: String,
        why: Why,
    },
    /// A script prints this.
    Printed {
        by: Id,
        text: String,
    },
    ScriptError {
        who: Id,
        file: String,
        line: usize,
        message: String,
    },
    /// A quest has something to tell the player.
    QuestText {
        quest: Id,
        text: String,
    },
    QuestSound {
        tune: Tune,
    },
    QuestEnded {
        quest: Id,
        won: bool,
    },
    /// Days are numbered from 1.
    DayBegan {
        day: usize,
    },
    DayWon {
        day: usize,
    },
    DayLost {
        day: usize,
        why: String,
    },
    GameWon,
    /// The hero does one of the game's `uses`.
    Used {
        id: Id,
        on: Option<Id>,
    },
    /// That use changes someone's routine.
    Lever {
        id: Id,
    },
    Checkpoint {
        text: String,
    },
    /// A person or a thing is put into a holder, or else set down.
    Moved {
        what: Id,
        into: Option<Id>,
    },
    Emitted {
        stimulus: Id,
        by: Option<Id>,
        at: Point,
    },
    Heeded {
        who: Id,
        heed: Id,
        stimulus: Id,
        source: Option<Id>,
    },
    Remark {
        by: Id,
        text: String,
    },
    /// A rule has something to tell the player.
    Told {
        text: String,
    },
    /// A command could not do what it says.
    Fault {
        who: Id,
        fault: Fault,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    #[error("has no way to get to {0}")]
    NoWay(Point),
    #[error("was told about `{0}`, which is not there")]
    Missing(Id),
    #[error("goes round his list without any time passing")]
    Spinning,
    #[error("is a quest that does too much on one tick, so it has been cut short")]
    Overworked,
}

/// The events of the latest tick.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Events(pub Vec<Event>);
