//! A day that is lost: who saw what, and the way back.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::feet;
use skoolyard_sim::{Loss, Outcome};

use super::outcome::portrait;
use super::page::{Choice, Form, Leaf, Pages};
use super::retreat::{Retreat, look_back};
use super::{Days, Writer};
use crate::drawing::Block;
use crate::menus::is_in_play;
use crate::picture::Focus;
use crate::{FrameStep, Menu, Session};

const WIDTH: i32 = 340;
/// The seconds for which a loss is left in sight before its page comes.
const PAUSE: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_exists_and_changed::<Retreat>.or_eager(state_changed::<Menu>);
    app.add_systems(
        Update,
        (watch.run_if(is_in_play), show.run_if(has_news.and_then(in_state(Menu::Outcome))))
            .in_set(FrameStep::Show)
            .in_set(Days),
    );
}

fn watch(
    (session, time, retreat): (Res<Session>, Res<Time>, Option<Res<Retreat>>),
    (mut waited, mut was_over): (Local<f32>, Local<bool>),
    (mut focus, mut menu): (ResMut<Focus>, ResMut<NextState<Menu>>),
    mut commands: Commands,
) {
    let outcome = session.school.today().outcome.as_ref();
    if std::mem::replace(&mut *was_over, outcome.is_some()) && outcome.is_none() {
        (focus.0, *waited) = (None, 0.0);
    }
    let Some(Outcome::Lost(Loss { by, about, .. })) = outcome else { return };
    if retreat.is_none() {
        commands.run_system_cached(look_back);
    }
    let places = [by, about].map(|body| session.school.place((*body)?).map(feet));
    focus.0 = places.into_iter().flatten().reduce(|a, b| Point::new(a.x.midpoint(b.x), a.y));
    *waited += time.delta_secs();
    if *waited > PAUSE && matches!(*menu, NextState::Unchanged) {
        menu.set(Menu::Outcome);
    }
}

/// How the search for a way back stands, and what to call the choice that takes it.
pub fn way_back(writer: &Writer, retreat: Option<&Retreat>) -> (Block, Option<String>) {
    let time = retreat.and_then(|it| it.refuge.winnable_at).map(|minute| writer.time(minute));
    let news = match (&time, retreat.is_none_or(Retreat::is_searching)) {
        (Some(time), true) => {
            writer.fill("It can be won from {time}. Looking for a later moment...", &[("time", time)])
        }
        (Some(time), false) => writer.fill("The day can still be won from {time}.", &[("time", time)]),
        (None, true) => writer.say("Looking back for a way to win...").into(),
        (None, false) => writer.say("No way to win was found from any earlier moment.").into(),
    };
    let label = time.map(|time| writer.fill("Rewind to {time}", &[("time", &time)]));
    (writer.prose(news, writer.theme().accent, WIDTH), label)
}

fn show(session: Res<Session>, retreat: Option<Res<Retreat>>, writer: Writer, mut pages: Pages) {
    let (game, today) = (writer.game(), session.school.today());
    let (Some(day), Some(Outcome::Lost(Loss { why, by, about, .. }))) = (today.day_in(game), &today.outcome)
    else {
        return;
    };
    let (news, label) = way_back(&writer, retreat.as_deref());
    let heading = writer.heading(writer.fill("{day} is lost", &[("day", day.name.as_str())]));
    let words = Block::column(3, [heading, writer.prose(why, writer.theme().ink, WIDTH), news]);
    let portraits = by.iter().chain(about).filter(|who| game.character(**who).is_some());
    // The page keeps its width as the news changes.
    let body = Block::row(8, portraits.map(|who| portrait(&writer, *who)).chain([words.at_least(WIDTH, 0)]));
    let choices = [
        (label.unwrap_or_else(|| writer.say("Go back to before it").into()), Choice::Undo),
        (writer.say("Back to the morning").into(), Choice::BackToMorning),
        (writer.say("Title screen").into(), Choice::Title),
    ];
    pages.revise(Leaf::new(Form::Caption, body, choices), Menu::Outcome);
}
