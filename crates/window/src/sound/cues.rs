//! Plays the game's cues for what happens.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use skoolyard_content::layer::Kind;
use skoolyard_content::schema::{Cue, Occasion};
use skoolyard_content::{Game, Id, Point};
use skoolyard_sim::{Event as Happening, School};

use super::desk::Desk;
use super::earshot::heard_from;
use super::pace::{Pace, Ticked};
use super::source::Playing;
use super::{Library, VOICES, milliseconds, percent, voices};
use crate::loading::Stage;
use crate::{FrameStep, Menu, Session};

pub(super) fn plugin(app: &mut App) {
    let is_due = state_changed::<Menu>.and_then(not(in_state(Menu::None)));
    app.init_resource::<Played>()
        .add_observer(cue_events)
        .add_observer(cue_steps)
        .add_observer(voices::speak)
        .add_systems(Update, cue_page.in_set(FrameStep::Respond).run_if(is_due));
}

/// Something that has happened, and where. One with no place is heard everywhere.
struct Moment {
    occasion: Occasion,
    at: Option<Point>,
}

impl Moment {
    /// What a cue might make of an event.
    fn all_in(event: &Happening, school: &School) -> Vec<Self> {
        let game = school.game();
        let at = |occasion, at| Self { occasion, at };
        let by = |occasion, body| at(occasion, school.actor(body).map(|actor| actor.body.at));
        let everywhere = |occasion| at(occasion, None);
        vec![match *event {
            Happening::Emitted { stimulus, at: spot, .. } => {
                at(Occasion::Emitted(vec![stimulus]), Some(spot))
            }
            Happening::Used { id, on } => by(Occasion::Used(vec![id]), on.unwrap_or(game.hero_id())),
            Happening::Lever { id } => everywhere(Occasion::Lever(vec![id])),
            Happening::Heeded { who, heed, .. } => {
                let mark =
                    school.heed_of(who).filter(|_| is_on(school, who, heed)).and_then(|(it, _)| it.mark);
                let marked = mark.map(|mark| by(Occasion::Marked(vec![mark]), who));
                return marked.into_iter().chain([by(Occasion::Heeded(vec![heed]), who)]).collect();
            }
            Happening::Door { id, shut } => {
                let occasion = if shut { Occasion::Shut } else { Occasion::Opened };
                let door = game.doors.get(&id).map(|door| Point::new(door.x, door.rows.min));
                at(occasion(vec![id]), door.or_else(|| game.windows.get(&id).map(|it| it.opened_from)))
            }
            Happening::Moved { what, into: Some(holder) } => by(Occasion::Stowed(vec![what]), holder),
            Happening::Moved { what, into: None } => by(Occasion::SetDown(vec![what]), what),
            Happening::Bell => everywhere(Occasion::Bell),
            Happening::Checkpoint { .. } => everywhere(Occasion::Checkpoint),
            Happening::Told { .. } => everywhere(Occasion::Told),
            Happening::DayBegan { .. } => everywhere(Occasion::DayBegan),
            Happening::DayWon { .. } => everywhere(Occasion::DayWon),
            Happening::DayLost { .. } => everywhere(Occasion::DayLost),
            Happening::GameWon => everywhere(Occasion::GameWon),
            _ => return Vec::new(),
        }]
    }

    fn is_for(&self, cue: &Cue, game: &Game) -> bool {
        let is_named = |((kind, names), (_, actual)): ((Kind, &[Id]), (Kind, &[Id]))| {
            let is_meant = |name: &Id| match kind {
                Kind::Body => game.bodies_named(name).iter().any(|body| actual.contains(body)),
                _ => actual.contains(name),
            };
            names.is_empty() || names.iter().any(is_meant)
        };
        std::mem::discriminant(&cue.on) == std::mem::discriminant(&self.occasion)
            && cue.on.names().zip(self.occasion.names()).is_none_or(is_named)
    }

    fn cue<'a>(&self, game: &'a Game, school: Option<&School>) -> Option<(&'a Id, &'a Cue)> {
        let holds = |cue: &Cue| school.map_or(cue.when.is_empty(), |school| school.holds(&cue.when));
        game.cues.iter().rfind(|(_, cue)| self.is_for(cue, game) && holds(cue))
    }

    /// Whether play stops for it, so that it is heard even at the end of a skip.
    const fn is_an_end(&self) -> bool {
        matches!(self.occasion, Occasion::DayWon | Occasion::DayLost | Occasion::GameWon)
    }
}

/// A heed that has no steps leaves him on whichever he was on before.
fn is_on(school: &School, who: Id, heed: Id) -> bool {
    school.pursuit_of(who).is_some_and(|pursuit| pursuit.key == heed)
}

/// Whether the game has its own sound for an event.
pub fn has_cue(event: &Happening, school: &School) -> bool {
    Moment::all_in(event, school).iter().any(|moment| moment.cue(school.game(), Some(school)).is_some())
}

#[derive(Resource, Default)]
struct Played {
    /// How many times each cue has been, and when it may be again.
    cues: HashMap<Id, (usize, Duration)>,
    /// When each of those that can still be heard will end.
    ends: Vec<Duration>,
}

#[derive(SystemParam)]
struct Prompter<'w> {
    desk: Res<'w, Desk>,
    stage: Res<'w, Stage>,
    library: Library<'w>,
    time: Res<'w, Time<Real>>,
    played: ResMut<'w, Played>,
}

impl Prompter<'_> {
    /// The nearest go first, so that it is the far ones that find their cue resting.
    fn play(&mut self, mut moments: Vec<Moment>, school: Option<&School>) {
        let hero = school.map(|school| school.hero().body.at);
        moments.sort_by_key(|moment| moment.at.zip(hero).map(|(at, hero)| at.steps_to(hero)));
        let (now, Played { cues, ends }) = (self.time.elapsed(), &mut *self.played);
        ends.retain(|end| *end > now);
        for moment in moments {
            let Some((id, cue)) = moment.cue(&self.stage.game, school) else { continue };
            let volume = percent(cue.volume);
            let levels =
                school.map_or([volume; 2], |school| heard_from(school, moment.at, cue.range, volume));
            let (times, rested) = cues.entry(*id).or_default();
            if levels == [0.0; 2] || now < *rested || (ends.len() >= VOICES && !moment.is_an_end()) {
                continue;
            }
            let sound = cue.play.iter().cycle().nth(*times % cue.play.len().max(1));
            let pitch = percent(cue.pitch) * (1.0 + percent(cue.vary) * wander(*times));
            (*times, *rested) = (*times + 1, now + milliseconds(cue.rest));
            if let Some(audio) = sound.and_then(|sound| self.library.named(*sound)) {
                ends.push(now + audio.length().div_f32(pitch));
                self.desk.effects.inlet.add(Playing::of(&audio).pitched(pitch).panned(levels));
            }
        }
    }
}

/// From -1 to 1, and never near the one before: each is the golden angle further round a circle.
pub fn wander(nth: usize) -> f32 {
    (nth as f64 * 2.399_963).sin() as f32
}

fn cue_events(_: On<Ticked>, session: Res<Session>, pace: Res<Pace>, mut prompter: If<Prompter>) {
    let school = &session.school;
    let moments = school.events().iter().flat_map(|event| Moment::all_in(event, school));
    prompter.play(moments.filter(|it| it.is_an_end() || !pace.is_hurried()).collect(), Some(school));
}

fn cue_steps(
    _: On<Ticked>,
    (session, pace): (Res<Session>, Res<Pace>),
    mut striding: Local<HashSet<Id>>,
    mut prompter: If<Prompter>,
) {
    let school = &session.school;
    let walkers = || school.actors().filter(|actor| actor.body.stride.is_some() && !actor.body.hidden);
    let starting = walkers().filter(|actor| !striding.contains(&actor.id) && !pace.is_hurried());
    let steps =
        starting.map(|actor| Moment { occasion: Occasion::Step(vec![actor.id]), at: Some(actor.body.at) });
    prompter.play(steps.collect(), Some(school));
    *striding = walkers().map(|actor| actor.id).collect();
}

fn cue_page(session: Option<Res<Session>>, mut prompter: If<Prompter>) {
    let school = session.as_ref().map(|session| &session.school);
    prompter.play(vec![Moment { occasion: Occasion::Page, at: None }], school);
}
