//! `window.skoolyard`: what a script or a curious player can see of the game.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Arc;

use bevy::prelude::*;
use serde_json::{Value, json};
use skoolyard_content::Game;
use skoolyard_loader::Difficulty;
use skoolyard_sim::{Head, Recorder, School, Script};
use skoolyard_window::{Lens, Loader, Menu, OnTick, Screen, Session, Stage};
use wasm_bindgen::prelude::*;

/// The browser's event loop owns the world, so this much is copied out of it after each frame.
#[derive(Default)]
struct Seen {
    game: Option<Arc<Game>>,
    is_relaxed: bool,
    state: Option<String>,
    screen: Value,
    recording: Option<(Head, Recorder)>,
}

thread_local! {
    static SEEN: RefCell<Seen> = RefCell::default();
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, look);
}

fn look(
    (session, stage): (Option<Res<Session>>, Option<Res<Stage>>),
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    (lens, loader): (Single<&Lens>, Res<Loader>),
) {
    SEEN.with_borrow_mut(|seen| {
        if session.as_ref().is_none_or(DetectChanges::is_changed) {
            seen.state = session.map(|session| state_of(&session.school));
        }
        seen.game = stage.map(|stage| stage.game.clone());
        seen.is_relaxed = loader.request().difficulty == Difficulty::Relaxed;
        let (screen, menu) = (format!("{:?}", screen.get()), format!("{:?}", menu.get()));
        seen.screen = json!({ "screen": screen, "menu": menu, "corner": [lens.corner.x, lens.corner.y] });
    });
}

/// The scene after a win is only for show, so it is the win's state that counts.
fn state_of(school: &School) -> String {
    if school.is_in_finale() {
        let mut won = school.fork();
        won.restore(&school.lasting_snapshot());
        return state_of(&won);
    }
    serde_json::to_string(&school.state()).expect("a state has only text for keys")
}

pub fn record(head: Head) -> OnTick {
    SEEN.with_borrow_mut(|seen| seen.recording = Some((head, Recorder::default())));
    Box::new(|school, is_replayable| {
        SEEN.with_borrow_mut(|seen| {
            if let Some((_, recorder)) = seen.recording.as_mut().filter(|_| is_replayable) {
                recorder.follow(school);
            }
        });
        ControlFlow::Continue(())
    })
}

/// The state as `sim` prints it, or `null` while no game is on.
#[wasm_bindgen]
pub fn state() -> String {
    SEEN.with_borrow(|seen| seen.state.clone()).unwrap_or_else(|| "null".into())
}

/// Which screen and menu are open, and which pixel of the world is at the top left.
#[wasm_bindgen]
pub fn screen() -> String {
    SEEN.with_borrow(|seen| seen.screen.to_string())
}

/// What has been pressed in a game that the address started, as an inputs file.
#[wasm_bindgen]
pub fn keys() -> Option<String> {
    SEEN.with_borrow(|seen| seen.recording.as_ref().map(|(head, recorder)| format!("{head}{recorder}")))
}

/// The state that an inputs file ends in. The game on the screen is left alone.
#[wasm_bindgen]
pub fn simulate(inputs: &str) -> Result<String, String> {
    let game = SEEN.with_borrow(|seen| seen.game.clone()).ok_or("no game is loaded")?;
    let head = Head::of(inputs);
    if head.is_relaxed != SEEN.with_borrow(|seen| seen.is_relaxed) {
        return Err("these keys are not for the rules that are in force: change the difficulty".into());
    }
    let game = game.as_caper(head.caper.as_ref()).ok_or("these keys are for a caper that this game lacks")?;
    let script = Script::parse_for(&game, inputs).map_err(|error| error.message)?;
    let mut school =
        School::as_asked(game, script.head.seed, script.head.day).map_err(|it| it.to_string())?;
    while school.clock().tick < script.last_tick() && !school.score().game_over {
        school.tick(script.input_at(school.clock().tick + 1));
    }
    Ok(state_of(&school))
}
