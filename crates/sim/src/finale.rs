//! The scene after a day is won. The world plays on for show, and then goes back to the moment of the win.

use bevy_ecs::prelude::*;

use crate::core::days::Today;
use crate::core::input::Input;
use crate::core::rules::{self, Parties};
use crate::save::snapshot::Snapshot;
use crate::school::lines::Score;
use crate::simulation::School;

#[derive(Resource)]
struct MomentWon(Snapshot);

impl School {
    /// Plays a tick of the finale, if today has been won.
    pub fn play_finale(&mut self) {
        let game = self.game().clone();
        let Some(day) = self.today().day_in(&game).filter(|_| self.today().is_won()) else { return };
        if self.is_in_finale() {
            return self.tick(Input::default());
        }
        self.world.insert_resource(MomentWon(self.snapshot()));
        self.play_for_nothing();
        self.tick(Input::default());
        Parties::hero(&self.world).cause(&mut self.world, &game, &day.finale.begin);
        rules::listen(&mut self.world);
    }

    pub fn is_in_finale(&self) -> bool {
        self.moment_won().is_some()
    }

    /// The ticks for which the finale has been playing.
    pub fn finale_age(&self) -> Option<u64> {
        Some(self.clock().tick - self.moment_won()?.tick())
    }

    /// The state that counts, which in a finale is that of the win.
    pub fn lasting_snapshot(&self) -> Snapshot {
        self.moment_won().cloned().unwrap_or_else(|| self.snapshot())
    }

    pub(crate) fn end_finale(&mut self) {
        if let Some(won) = self.moment_won().cloned() {
            self.restore(&won);
        }
    }

    /// From here on, neither winning nor losing ends the day.
    pub(crate) fn play_for_nothing(&mut self) {
        self.world.resource_mut::<Today>().is_forecast = true;
        self.world.resource_mut::<Score>().game_over = false;
    }

    /// Going to any other moment brings its own [`Today`], and so ends the finale.
    fn moment_won(&self) -> Option<&Snapshot> {
        let moment = self.world.get_resource::<MomentWon>();
        moment.map(|it| &it.0).filter(|it| self.today().is_forecast && it.tick() <= self.clock().tick)
    }
}
