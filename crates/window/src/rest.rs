//! While a menu is over the game nothing moves, so next to nothing is drawn.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use crate::controls::Presses;
use crate::loading::Loader;
use crate::work::wants_a_frame;
use crate::{Menu, Screen, Tool};

/// How long frames go on coming after the last sign of life, for whatever that has set going.
const SETTLING: Duration = Duration::from_millis(500);
/// The time between frames at rest. Keys and the mouse wake the window, but a pad has to be asked.
const NAP: Duration = Duration::from_secs(1);
const NAP_WITH_A_PAD: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (stop_the_clock, doze.run_if(resource_exists::<WinitSettings>)).chain());
}

/// Wakes the window from another thread.
#[derive(Resource, Clone)]
pub struct Alarm(Option<EventLoopProxy<WinitUserEvent>>);

impl Alarm {
    pub fn of(world: &World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }

    pub fn ring(&self) {
        // It fails only once the window has closed.
        self.0.iter().for_each(|proxy| _ = proxy.send_event(WinitUserEvent::WakeUp));
    }
}

fn stop_the_clock(screen: Res<State<Screen>>, menu: Res<State<Menu>>, mut clock: ResMut<Time<Virtual>>) {
    if *screen == Screen::Playing && *menu != Menu::None { clock.pause() } else { clock.unpause() }
}

fn doze(
    (clock, real): (Res<Time<Virtual>>, Res<Time<Real>>),
    (presses, loader): (Res<Presses>, Res<Loader>),
    mut pictures: MessageReader<AssetEvent<Image>>,
    tools: Query<(), With<Tool>>,
    pads: Query<(), With<Gamepad>>,
    mut last_stirred: Local<Duration>,
    mut usual: Local<Option<WinitSettings>>,
    mut settings: ResMut<WinitSettings>,
) {
    let has_redrawn = pictures.read().count() > 0;
    let is_working = wants_a_frame() || loader.is_busy();
    if has_redrawn || is_working || !clock.is_paused() || !presses.is_empty() || !tools.is_empty() {
        *last_stirred = real.elapsed();
    }
    let usual = usual.get_or_insert_with(|| settings.clone());
    *settings = if real.elapsed() < *last_stirred + SETTLING {
        usual.clone()
    } else {
        let mode = UpdateMode::reactive_low_power(if pads.is_empty() { NAP } else { NAP_WITH_A_PAD });
        WinitSettings { focused_mode: mode, unfocused_mode: mode }
    };
}
