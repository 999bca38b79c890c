//! How much of the day the timeline shows, and where each tick is on it.

use bevy_egui::egui::Rangef;

const MOST_DOUBLINGS: i32 = 5;

/// The part of the day that is in view.
#[derive(Default)]
pub struct Window {
    doublings: i32,
    first: f32,
}

/// Where ticks are across the panel.
pub struct Scale {
    pub across: Rangef,
    pub ticks: Rangef,
}

impl Window {
    fn span(&self, end: u64) -> f32 {
        end.max(1) as f32 / 2_f32.powi(self.doublings)
    }

    pub fn can_zoom(&self, steps: i32) -> bool {
        (0..=MOST_DOUBLINGS).contains(&(self.doublings + steps))
    }

    pub fn zoom(&mut self, steps: i32, playhead: u64, end: u64) {
        self.doublings = (self.doublings + steps).clamp(0, MOST_DOUBLINGS);
        self.first = playhead as f32 - self.span(end) / 2.0;
    }

    /// Its ticks, once it has moved to keep the playhead in view.
    pub fn around(&mut self, playhead: u64, end: u64) -> Rangef {
        let (span, playhead) = (self.span(end), playhead as f32);
        self.first = self.first.clamp(playhead - span, playhead).min(end as f32 - span).max(0.0);
        Rangef::new(self.first, self.first + span)
    }
}

impl Scale {
    pub fn x(&self, tick: u64) -> f32 {
        self.across.min + (tick as f32 - self.ticks.min) / self.ticks.span() * self.across.span()
    }

    pub fn tick(&self, x: f32) -> u64 {
        (self.ticks.min + (x - self.across.min) / self.across.span() * self.ticks.span()).round() as u64
    }
}
