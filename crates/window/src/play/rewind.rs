//! Winding time back, and hurrying it on, for as long as a key is held.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};
use std::time::Duration;

use bevy::prelude::*;
use skoolyard_content::{Game, Point};
use skoolyard_scenery::Canvas;
use skoolyard_sim::{School, Snapshot};

use super::{Began, Session};
use crate::controls::{Control, Held};
use crate::drawing::{Art, Depth, Drawing, OnScreen, VIEW, visible_if};
use crate::guidance::Notes;
use crate::interface::Notices;
use crate::{FrameStep, Menu, Screen, Tick};

const SECONDS_KEPT: u64 = 60;
/// One in so many of the moments that are older than that is kept until the day ends.
const THINNING: u64 = 15;
const REWIND_SPEED: u32 = 4;
const FORWARD_SPEED: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_plugins(Winding::plugin)
        .add_observer(|_: On<Began>, mut history: ResMut<History>| *history = History::default())
        .configure_sets(FixedUpdate, (Tick::Play, Tick::Follow).run_if(|it: Res<History>| !it.is_rewinding))
        .add_systems(OnEnter(Screen::Playing), |mut commands: Commands| {
            commands.spawn((
                Winding::Back,
                Visibility::Hidden,
                Depth::Notices.at(Point::new(VIEW.right - 90, VIEW.bottom - 16)),
            ));
        })
        .add_systems(FixedUpdate, remember.in_set(Tick::Play).before(super::tick))
        .add_systems(Update, wind.in_set(FrameStep::Respond).run_if(in_state(Screen::Playing)));
}

type Moment = (Arc<Snapshot>, Notes);

#[derive(Resource, Default)]
pub struct History {
    /// The oldest first.
    moments: VecDeque<Moment>,
    /// In a game with days, a few of those from earlier in the day.
    earlier: Vec<Moment>,
    /// The game that they are of. They mean nothing in an edited one.
    game: Weak<Game>,
    is_rewinding: bool,
    /// Time that has been spent holding the key and has yet to be wound back.
    credit: Duration,
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(OnScreen, DespawnOnExit::<Screen>(Screen::Playing))]
enum Winding {
    Back,
    AsFarAsItGoes,
    Forward,
}

/// The ticks between one moment and the next. A big cast has fewer, so that they take the same memory.
fn spacing(game: &Game) -> u64 {
    4 * (1 + game.characters.len() as u64 / 100)
}

impl History {
    fn keep_to(&mut self, game: &Arc<Game>) {
        if self.game.as_ptr() != Arc::as_ptr(game) {
            *self = Self {
                game: Arc::downgrade(game),
                is_rewinding: self.is_rewinding,
                credit: self.credit,
                ..default()
            };
        }
    }

    fn take_latest(&mut self) -> Option<Moment> {
        self.moments.pop_back().or_else(|| self.earlier.pop())
    }

    /// Those that this school can go back to today, the oldest first.
    pub fn moments(&self, school: &School) -> impl DoubleEndedIterator<Item = &Arc<Snapshot>> + use<'_> {
        let (is_same_game, morning) =
            (self.game.as_ptr() == Arc::as_ptr(school.game()), school.today().morning);
        let moments = self.earlier.iter().chain(&self.moments).map(|(moment, _)| moment);
        moments.filter(move |moment| is_same_game && moment.tick() > morning)
    }

    /// Goes back to the last moment of today that is no later than `tick`, or else to the morning.
    pub fn go_back(&mut self, session: &mut Session, tick: u64) {
        self.keep_to(session.school.game());
        let morning = session.school.today().morning;
        match std::iter::from_fn(|| self.take_latest()).find(|(moment, _)| moment.tick() <= tick) {
            Some((moment, _)) if moment.tick() > morning => session.go_back_to(&moment),
            _ => {
                session.school.restart_day();
                *self = Self::default();
            }
        }
    }
}

fn remember(session: Res<Session>, notes: Res<Notes>, mut history: ResMut<History>) {
    let (school, game) = (&session.school, session.school.game());
    history.keep_to(game);
    let now = school.clock().tick;
    if school.today().day.is_some() && school.today().ticks(school.clock()) == 1 {
        history.earlier.clear();
        history.moments.retain(|(moment, _)| moment.tick() > school.today().morning);
    }
    if history.moments.back().is_none_or(|(latest, _)| now >= latest.tick() + spacing(game)) {
        history.moments.push_back((school.snapshot().into(), notes.clone()));
    }
    let oldest = now.saturating_sub(SECONDS_KEPT * game.settings.ticks_per_second as u64);
    while let Some(old) = history.moments.pop_front_if(|(moment, _)| moment.tick() + spacing(game) <= oldest)
    {
        let is_due =
            history.earlier.last().is_none_or(|(it, _)| old.0.tick() >= it.tick() + THINNING * spacing(game));
        history.earlier.extend((is_due && !game.days.is_empty()).then_some(old));
    }
}

fn wind(
    held: Res<Held>,
    menu: Res<State<Menu>>,
    (real, mut fixed): (Res<Time<Virtual>>, ResMut<Time<Fixed>>),
    mut history: ResMut<History>,
    (mut session, mut notes, mut notices): (ResMut<Session>, ResMut<Notes>, ResMut<Notices>),
    sign: Single<(&mut Winding, &mut Visibility)>,
) {
    // At a blackboard the keys are letters, unless it was rewinding that brought him back there.
    let is_free = *menu == Menu::None && (history.is_rewinding || !session.school.is_hero_writing());
    history.is_rewinding = is_free && held.contains(&Control::Rewind);
    history.keep_to(session.school.game());
    let winding = if history.is_rewinding {
        let step = fixed.timestep() * spacing(session.school.game()) as u32;
        history.credit += real.delta() * REWIND_SPEED;
        let steps = history.credit.div_duration_f32(step) as u32;
        history.credit = history.credit.saturating_sub(step * steps);
        if let Some((snapshot, old_notes)) = (0..steps).filter_map(|_| history.take_latest()).last() {
            session.go_back_to(&snapshot);
            (*notes, *notices) = (old_notes, Notices::default());
        }
        Some(if history.moments.is_empty() && history.earlier.is_empty() {
            Winding::AsFarAsItGoes
        } else {
            Winding::Back
        })
    } else if is_free && held.contains(&Control::FastForward) && session.school.hero_offence().is_none() {
        // Time is not hurried while he is earning lines, as when he has been shoved off his chair.
        fixed.accumulate_overstep(real.delta() * (FORWARD_SPEED - 1));
        Some(Winding::Forward)
    } else {
        None
    };
    let (mut shown, mut visibility) = sign.into_inner();
    visibility.set_if_neq(visible_if(winding.is_some()));
    winding.into_iter().for_each(|winding| _ = shown.set_if_neq(winding));
}

impl Drawing for Winding {
    fn draw(&self, art: &Art) -> Canvas {
        let text = match self {
            Self::Back => "<< Rewinding",
            Self::AsFarAsItGoes => "That is as far back as it goes",
            Self::Forward => "Fast forward >>",
        };
        art.sign(art.say(text))
    }
}
