//! Once a day is won, the world plays on for a while between black bars.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_content::schema::Finale;
use skoolyard_scenery::feet;
use skoolyard_sim::{Event, School};

use super::overlay::Overlay;
use super::{Days, Writer};
use crate::controls::{Control, Listen, Presses};
use crate::drawing::{Block, Depth, Placard, Pool, SCREEN};
use crate::menus::is_in_play;
use crate::picture::{Figures, Focus};
use crate::{FrameStep, Menu, Session, Tick};

const BAR: i32 = 32;
/// The ticks in which the bars slide in, and in which a key that was meant for the game skips nothing.
const OPENING: u64 = 16;
/// The camera keeps a [`Focus`] high on the screen, to leave room for a page. Here there is none.
const HEADROOM: i32 = 56;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Caption>()
        .configure_sets(FixedUpdate, Tick::Play.run_if(not(is_due)))
        .add_systems(PreUpdate, skip.in_set(Listen::Take).in_set(Days).run_if(is_in_play.and_then(is_due)))
        .add_systems(
            FixedUpdate,
            (play_on.before(Tick::Play).run_if(is_in_play.and_then(is_due)), narrate.in_set(Tick::Follow))
                .in_set(Days),
        )
        .add_systems(Update, (aim, show_bars).in_set(FrameStep::Show).in_set(Days));
}

/// What the game has last told the player in this finale.
#[derive(Resource, Default)]
struct Caption(String);

#[derive(Component, Default)]
#[require(Overlay)]
struct Bar;

fn is_due(session: Option<Res<Session>>) -> bool {
    session
        .is_some_and(|it| it.school.today().day.is_some() && it.school.today().is_won() && it.has_stopped())
}

fn finale_of(school: &School) -> Option<(&Finale, u64)> {
    Some((&school.today().day_in(school.game())?.finale, school.finale_age()?))
}

fn play_on(mut session: ResMut<Session>, mut menu: ResMut<NextState<Menu>>) {
    session.school.play_finale();
    let is_over = finale_of(&session.school).is_some_and(|(finale, age)| age >= finale.lasts as u64);
    if is_over && matches!(*menu, NextState::Unchanged) {
        menu.set(Menu::Outcome);
    }
}

/// Only going back skips it, since a player takes confirming to mean "next line". No page opens meanwhile.
fn skip(session: Res<Session>, mut presses: ResMut<Presses>, mut menu: ResMut<NextState<Menu>>) {
    if presses.has(Control::Back) && session.school.finale_age() > Some(OPENING) {
        menu.set(Menu::Outcome);
    }
    let opens_a_page =
        |control: &Control| matches!(control, Control::Pause | Control::Logbook | Control::Hint);
    presses.retain(|press| !press.controls.iter().any(opens_a_page));
}

fn narrate(session: Res<Session>, mut caption: ResMut<Caption>) {
    if !session.school.today().is_won() {
        return caption.0.clear();
    }
    for event in session.school.events() {
        if let Event::Told { text } = event {
            caption.0.clone_from(text);
        }
    }
}

fn aim(session: Res<Session>, figures: Figures, mut focus: ResMut<Focus>) {
    let school = &session.school;
    let star = finale_of(school).and_then(|(finale, _)| finale.on).map(|it| school.outermost(it));
    if let Some(at) = star.and_then(|it| figures.feet(it).or_else(|| school.place(it).map(feet))) {
        focus.0 = Some(at.up(HEADROOM));
    }
}

fn show_bars(
    (session, caption, menu): (Res<Session>, Res<Caption>, Res<State<Menu>>),
    writer: Writer,
    mut pool: Pool<Bar, Placard>,
) {
    let (theme, Some((finale, age))) = (writer.theme(), finale_of(&session.school)) else {
        return pool.show(None);
    };
    // It shows that the scene goes on by itself, and for how long.
    let played = age.min(finale.lasts as u64) as i32;
    let gauge = writer.gauge(played, finale.lasts);
    let (skip, words) = match **menu {
        Menu::None => (
            Block::row(
                8,
                [gauge, writer.legend(Control::Back, Block::text(writer.say("Skip"), theme.muted))],
            ),
            writer.prose(&caption.0, theme.bright, 600),
        ),
        _ => default(),
    };
    let bars = [(Block::row(0, [Block::Spring, skip]), true), (words.centred(), false)];
    pool.show(bars.map(|(contents, is_top)| {
        let bar = contents.padded(8, 3).at_least(SCREEN.width(), BAR).filled(theme.ink);
        let height = bar.size(&writer.art).y;
        let shown = height * age.min(OPENING) as i32 / OPENING as i32;
        let top = if is_top { shown - height } else { SCREEN.bottom - shown };
        (Placard(bar), Depth::Bars.at(Point::new(0, top)))
    }));
}
