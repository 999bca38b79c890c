//! When each actor's next turn comes. "He" is the actor, who may be a thing.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::Interval;
use skoolyard_content::schema::Settings;

use super::dice::Dice;

/// How an actor gets about when nothing fixes his speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    Walks,
    WalksOrRuns,
    /// Takes a turn every so many ticks.
    Steady(i32),
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pace {
    /// His speech bubble is up.
    pub speaking: bool,
    /// He has sat, fallen or written since he last strode, punched or fired.
    pub still: bool,
    /// He is punching or firing.
    pub acting: bool,
    /// Counts the ticks of those three states.
    beat: i32,
    /// The ticks to his next turn in any other state.
    countdown: i32,
    running: bool,
    /// Whether a command has fixed his speed.
    fixed: bool,
    /// The turns until he chooses his speed again.
    whim: i32,
    /// The ticks between his turns, while ground, load or haste has changed them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    altered_gap: Option<i32>,
    /// The tick on which his latest stride ends, in a game where that can vary.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stride_ends: Option<u64>,
}

impl Pace {
    /// The pace of something that takes no turns, and so needs no dice.
    pub const IDLE: Self = Self {
        speaking: false,
        still: false,
        acting: false,
        beat: 1,
        countdown: 1,
        running: false,
        fixed: false,
        whim: 1,
        altered_gap: None,
        stride_ends: None,
    };

    pub fn new(dice: &mut Dice) -> Self {
        Self { countdown: dice.roll(Interval::new(3, 5)), ..Self::IDLE }
    }

    /// Whether its counts are ones that some settings could have given.
    pub fn is_sound(&self) -> bool {
        [self.beat, self.countdown, self.whim, self.altered_gap.unwrap_or(0)]
            .iter()
            .all(|count| (0..=1_000_000).contains(count))
    }

    /// Counts one tick, and says whether it is his turn.
    #[inline]
    pub fn tick(&mut self, gait: Gait, settings: &Settings, dice: &mut Dice) -> bool {
        if let Some(gap) = self.busy_gap(settings) {
            self.beat += 1;
            if self.beat >= gap {
                self.beat %= gap;
            }
            return self.beat == 0;
        }
        self.countdown -= 1;
        if self.countdown > 0 {
            return false;
        }
        self.whim -= 1;
        if self.whim <= 0 && !matches!(gait, Gait::Steady(_)) {
            self.whim = dice.roll(settings.speed_change_turns);
            if !self.fixed {
                self.running = gait == Gait::WalksOrRuns && dice.toss();
            }
        }
        self.whim = self.whim.max(0);
        self.countdown = self.travelling_gap(gait, settings);
        true
    }

    #[inline]
    fn busy_gap(&self, settings: &Settings) -> Option<i32> {
        match self {
            Self { speaking: true, .. } => Some(settings.run_gap),
            Self { still: true, .. } => Some(settings.walk_gap),
            Self { acting: true, .. } => Some(settings.action_gap),
            _ => None,
        }
    }

    #[inline]
    fn travelling_gap(&self, gait: Gait, settings: &Settings) -> i32 {
        self.altered_gap.unwrap_or_else(|| self.own_gap(gait, settings))
    }

    #[inline]
    pub fn own_gap(&self, gait: Gait, settings: &Settings) -> i32 {
        match gait {
            Gait::Steady(gap) => gap,
            _ if self.running => settings.run_gap,
            _ => settings.walk_gap,
        }
    }

    pub fn gap(&self, gait: Gait, settings: &Settings) -> i32 {
        self.busy_gap(settings).unwrap_or_else(|| self.travelling_gap(gait, settings))
    }

    /// Shares so many ticks between the two turns of the stride that is starting, or else lets it take as long as usual.
    pub fn time_stride(&mut self, ticks: Option<i32>, now: u64) {
        if let Some(ticks) = ticks {
            self.countdown = (ticks / 2).max(1);
        }
        self.altered_gap = ticks.map(|ticks| (ticks - self.countdown).max(1));
        self.stride_ends = Some(now + (self.countdown + self.altered_gap.unwrap_or(self.countdown)) as u64);
    }

    pub fn has_just_moved(&self, now: u64) -> bool {
        self.stride_ends.is_some_and(|end| now <= end)
    }

    /// The ticks between the hero's turns just now.
    pub fn hero_gap(&self, settings: &Settings) -> i32 {
        self.altered_gap.unwrap_or(settings.hero_gap)
    }

    pub fn fix_running(&mut self) {
        (self.running, self.fixed) = (true, true);
    }

    /// Lets him choose his own speed again, on his next turn.
    pub fn release(&mut self) {
        (self.fixed, self.whim) = (false, 1);
    }

    /// Makes his next turn come in so many ticks.
    pub fn wait(&mut self, ticks: i32) {
        self.countdown = ticks;
    }

    /// Starts the wait for his next travelling turn afresh.
    pub fn restart(&mut self, gait: Gait, settings: &Settings) {
        self.countdown = self.travelling_gap(gait, settings);
    }

    /// Counts one tick of the hero's, whose state never changes his pace.
    pub fn tick_steadily(&mut self, gap: i32) -> bool {
        self.countdown -= 1;
        let due = self.countdown <= 0;
        if due {
            self.countdown = gap;
        }
        due
    }

    pub const fn ticks_to_turn(&self) -> i32 {
        self.countdown
    }
}
