//! What the game tells the page.

// Bevy's derives do not look among the dependencies of one target.
use bevy::ecs as bevy_ecs;
use bevy::prelude::*;
use skoolyard_window::Screen;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./cover.js")]
extern "C" {
    /// Shows a line over the game.
    pub fn tell(words: &str);
    fn uncover();
    #[wasm_bindgen(js_name = sayGoodbye)]
    fn say_goodbye(is_asked_for: bool);
}

/// The frames for which the cover stays over the first screen, while its pictures and shaders are made.
const WARMING_UP: u32 = 4;

pub fn plugin(app: &mut App) {
    let has_a_picture = in_state(Screen::Title).or_else(in_state(Screen::Playing));
    app.insert_resource(Farewell { is_asked_for: false })
        .add_systems(Last, (lift_cover.run_if(has_a_picture), note_leaving));
}

fn lift_cover(mut frames: Local<u32>) {
    *frames = frames.saturating_add(1);
    if *frames == WARMING_UP {
        uncover();
    }
}

/// A page cannot close itself, so it says that the game is over as Bevy lets go of the world.
#[derive(Resource)]
struct Farewell {
    is_asked_for: bool,
}

impl Drop for Farewell {
    fn drop(&mut self) {
        say_goodbye(self.is_asked_for);
    }
}

fn note_leaving(mut exits: MessageReader<AppExit>, mut farewell: ResMut<Farewell>) {
    farewell.is_asked_for |= exits.read().any(AppExit::is_success);
}
