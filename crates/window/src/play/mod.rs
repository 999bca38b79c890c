//! The game in progress: ticking it, and carrying it over to an edited game.

pub(super) mod cheats;
mod rewind;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use bevy::prelude::*;
use jiff::Timestamp;
use skoolyard_content::{Game, Text};
use skoolyard_guide::KeyHelp;
use skoolyard_sim::{Input, School, Script, Snapshot, Tweak, Verbs};

pub use self::rewind::History;
use crate::controls::{Control, Held, Presses};
use crate::guidance::Aids;
use crate::interface::Notices;
use crate::loading::Stage;
use crate::menus::is_in_play;
use crate::settings::Settings;
use crate::{Load, Menu, OnTick, Screen, Tick};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(rewind::plugin)
        .add_systems(OnEnter(Screen::Playing), (take_up_stage, begin).chain())
        .add_systems(
            RunFixedMainLoop,
            queue_keys.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop).run_if(is_in_play),
        )
        .add_systems(OnExit(Menu::None), Session::note_pause.run_if(in_state(Screen::Playing)))
        .add_systems(FixedUpdate, tick.in_set(Tick::Play))
        .add_systems(
            PreUpdate,
            take_up_stage.after(Load).run_if(
                in_state(Screen::Playing)
                    .and_then(resource_exists_and_changed::<Stage>.or_eager(resource_changed::<Settings>)),
            ),
        );
}

#[derive(Resource)]
pub struct Session {
    pub school: School,
    script: Script,
    /// Whether play starts with no ceremony.
    pub(crate) quick: bool,
    on_tick: Option<OnTick>,
    keys: KeyHelp,
    /// What the hero is to do for a quest on the next tick.
    pub(crate) deed: Option<Text>,
    /// What the player has asked of the hero since the last tick, in a game that declares its actions.
    pub(crate) asked: Input,
    has_been_paused: bool,
    /// Whether anything but keys has changed the school.
    has_strayed: bool,
    /// Whether a recording has played, and the player has yet to take over from it.
    is_replay: bool,
    /// Whether a cheat or a recording has had a hand in the score.
    pub(crate) has_cheated: bool,
    /// Whether an author is trying it out from the editor.
    pub(crate) is_trial: bool,
}

/// A game starts, or starts again.
#[derive(Event)]
pub struct Began {
    /// Whether it does so with no tune.
    pub quietly: bool,
}

impl Session {
    pub(crate) fn new(school: School, script: Script, quick: bool, on_tick: Option<OnTick>) -> Self {
        let is_replay = script.last_tick() > school.clock().tick;
        Self {
            school,
            script,
            quick,
            on_tick,
            keys: KeyHelp::default(),
            deed: None,
            asked: Input::default(),
            has_been_paused: false,
            has_strayed: false,
            is_replay,
            has_cheated: is_replay,
            is_trial: false,
        }
    }

    /// Whether the keys are the player's, and neither a recording's nor a trial's.
    pub(crate) const fn is_players_own(&self) -> bool {
        !self.is_replay && !self.is_trial
    }

    pub(crate) fn has_more_to_replay(&self) -> bool {
        self.script.last_tick() > self.school.clock().tick
    }

    /// Whether the game or the day is over. A recording goes on past a day that it has won.
    pub(crate) fn has_stopped(&self) -> bool {
        let school = &self.school;
        school.score().game_over
            || school.is_in_finale()
            || school.today().is_won() && !self.has_more_to_replay()
    }

    /// Carries on in another school, as after loading a save.
    pub(crate) fn take_up(&mut self, school: School) {
        (self.school, self.script, self.keys, self.deed) =
            (school, Script::default(), KeyHelp::default(), None);
        (self.has_strayed, self.is_replay) = (true, false);
    }

    fn go_back_to(&mut self, snapshot: &Snapshot) {
        let known = self.school.knowledge().clone();
        self.school.restore(snapshot);
        self.school.remember(&known);
        (self.keys, self.deed, self.asked) = default();
    }

    /// A game that has been tweaked earns no high score.
    pub(crate) fn tweak(&mut self, tweak: Tweak) {
        self.school.tweak(tweak);
        (self.has_cheated, self.has_strayed) = (true, true);
    }

    pub(crate) fn note_pause(mut session: If<ResMut<Self>>) {
        session.bypass_change_detection().has_been_paused = true;
    }
}

pub fn random_seed() -> u64 {
    // In a browser, hashers start from the same keys every time.
    RandomState::new().hash_one(Timestamp::now())
}

/// Whether the next tick may be played.
pub fn is_running(
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    session: Option<Res<Session>>,
    notices: Res<Notices>,
) -> bool {
    // A day that is won waits for the player to turn the page.
    let is_over = session.is_none_or(|it| it.has_stopped() && !it.school.is_in_finale());
    is_in_play(screen, menu) && !is_over && !notices.hold_up_play()
}

pub fn new_game(mut session: ResMut<Session>, mut commands: Commands) {
    session.school.new_game();
    (session.has_cheated, session.has_strayed, session.is_replay) = (false, true, false);
    (session.keys, session.script) = default();
    commands.run_system_cached(begin);
}

fn begin(session: Res<Session>, mut commands: Commands) {
    let school = &session.school;
    let is_resumed = school.clock().tick > 0 && !school.events().contains(&skoolyard_sim::Event::NewGame);
    commands.trigger(Began {
        quietly: is_resumed || session.quick || session.school.game().settings.quick_start,
    });
}

fn take_up_stage(
    stage: Res<Stage>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut time: ResMut<Time<Fixed>>,
) {
    if !Arc::ptr_eq(session.school.game(), &stage.game) {
        session.school.reload(stage.game.clone());
        session.has_strayed = true;
    }
    time.set_timestep_hz(f64::from(stage.game.settings.ticks_per_second) * f64::from(settings.speed) / 100.0);
}

fn verbs<'a>(game: &Game, controls: impl IntoIterator<Item = &'a Control>) -> Verbs {
    controls.into_iter().filter_map(|control| game.actions.get_index_of(&control.declared()?)).collect()
}

fn queue_keys(presses: Res<Presses>, mut session: ResMut<Session>) {
    for press in presses.iter() {
        let Session { school, keys, asked, .. } = &mut *session;
        keys.press(press.controls.iter().filter_map(|control| control.action()).collect(), press.letter);
        asked.verbs_pressed = asked.verbs_pressed | verbs(school.game(), &press.controls);
    }
}

fn tick(session: ResMut<Session>, aids: Res<Aids>, held: Res<Held>, mut exit: MessageWriter<AppExit>) {
    let Session {
        school, script, on_tick, keys, deed, asked, has_been_paused, has_strayed, is_replay, ..
    } = session.into_inner();
    let Input { verbs_pressed, go, .. } = std::mem::take(asked);
    // The key that closed a menu is still down, and must not count as an action too.
    let is_meant = |verb: &usize| {
        (verbs_pressed | school.last_input().verbs_held).contains(*verb)
            || school.game().actions[*verb].speed != 100
    };
    let verbs_held = verbs(school.game(), held.iter()).iter().filter(is_meant).collect();
    let held = held.iter().filter_map(|control| control.action()).collect();
    let is_helped = aids.key_help && school.game().actions.is_empty();
    let own = if is_helped { keys.next_input(school, held) } else { keys.next_plain_input(school, held) };
    let own = Input { verbs_pressed, verbs_held, go, ..own };
    let tick = school.clock().tick + 1;
    let own = Input { deed: deed.take(), after_pause: std::mem::take(has_been_paused), ..own };
    let is_recorded = tick <= script.last_tick();
    *is_replay &=
        is_recorded || (own.pressed | own.held).is_empty() && verbs_pressed.is_empty() && go.is_none();
    school.tick(if is_recorded { script.input_at(tick) } else { own });
    if on_tick.as_mut().is_some_and(|on_tick| on_tick(school, !*has_strayed).is_break()) {
        exit.write(AppExit::Success);
    }
}

/// Whether the school may differ from what the screen last showed of it.
pub fn has_moved_on(session: Option<Res<Session>>, screen: Res<State<Screen>>) -> bool {
    session.is_some_and(|session| session.is_changed() || screen.is_changed())
}
