//! Once a day is won, the camera closes in and the world plays on for a while, with subtitles.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_content::schema::Finale;
use skoolyard_scenery::feet;
use skoolyard_sim::{Event, School};

use super::title::Reached;
use super::{Days, Writer};
use crate::controls::{Control, Listen, Presses};
use crate::drawing::{Block, Depth, Lens, OnScreen, Placard, Pool, SCREEN};
use crate::loading::Stage;
use crate::menus::is_in_play;
use crate::picture::{CloseUp, Figures, Focus};
use crate::play::Began;
use crate::{FrameStep, Menu, Session, Tick};

/// The heights of the bars above the scene and below it. The lower has room for a portrait.
const BARS: [i32; 2] = [30, 56];
/// The ticks in which the bars slide in, and in which a key that was meant for the game skips nothing.
const OPENING: u64 = 16;
/// The camera keeps a [`Focus`] high on the screen, to leave room for a page. Here there is none.
const HEADROOM: i32 = 56;
/// The seconds for which a caption stays, unless another comes.
const CAPTION_LIFE: u64 = 7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screening>()
        .add_observer(take_up)
        .configure_sets(FixedUpdate, Tick::Play.run_if(not(is_due)))
        .add_systems(PreUpdate, skip.in_set(Listen::Take).in_set(Days).run_if(is_in_play.and_then(is_due)))
        .add_systems(
            FixedUpdate,
            (play_on.before(Tick::Play).run_if(is_in_play.and_then(is_due)), narrate.in_set(Tick::Follow))
                .in_set(Days),
        )
        .add_systems(Update, (aim, show_bars).in_set(FrameStep::Show).in_set(Days));
}

#[derive(Resource, Default)]
struct Screening {
    /// What the game has last told the player in this finale, and the tick on which it did.
    caption: Option<(String, u64)>,
    /// Whether play was taken up from a save of a win whose finale he has been through.
    is_old: bool,
}

#[derive(Component, Default)]
#[require(OnScreen)]
struct Bar;

fn is_due(session: Option<Res<Session>>) -> bool {
    session
        .is_some_and(|it| it.school.today().day.is_some() && it.school.today().is_won() && it.has_stopped())
}

fn finale_of(school: &School) -> Option<(&Finale, u64)> {
    Some((&school.today().day_in(school.game())?.finale, school.finale_age()?))
}

fn take_up(
    _: On<Began>,
    (session, stage, reached): (Res<Session>, Res<Stage>, Res<Reached>),
    mut screening: ResMut<Screening>,
) {
    let today = session.school.today();
    let is_old = today.is_won() && today.number(&stage.game).is_some_and(|day| reached.of(&stage) >= day);
    *screening = Screening { caption: None, is_old };
}

fn play_on(mut session: ResMut<Session>, screening: Res<Screening>, mut menu: ResMut<NextState<Menu>>) {
    if !screening.is_old {
        session.school.play_finale();
    }
    let is_over = finale_of(&session.school).is_none_or(|(finale, age)| age >= finale.lasts as u64);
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

fn narrate(session: Res<Session>, mut screening: ResMut<Screening>) {
    let school = &session.school;
    if !school.today().is_won() {
        return *screening = default();
    }
    let (now, life) = (school.clock().tick, CAPTION_LIFE * school.game().settings.ticks_per_second as u64);
    screening.caption.take_if(|(_, since)| now > *since + life);
    for event in school.events() {
        if let Event::Told { text } = event {
            screening.caption = Some((text.clone(), now));
        }
    }
}

fn aim(session: Res<Session>, figures: Figures, mut focus: ResMut<Focus>, mut close_up: ResMut<CloseUp>) {
    let school = &session.school;
    let star =
        finale_of(school).map(|(finale, _)| school.outermost(finale.on.unwrap_or(school.game().hero_id())));
    close_up.is_wanted = star.is_some();
    if let Some(at) = star.and_then(|it| figures.feet(it).or_else(|| school.place(it).map(feet))) {
        focus.0 = Some(at.up(HEADROOM));
    }
}

/// The latest thing that anyone in the scene has said, beside his portrait.
fn subtitle(school: &School, writer: &Writer, lens: &Lens) -> Block {
    // The storeys above and below are out of the close-up.
    let scene = SCREEN.moved(lens.corner.x, lens.corner.y).grown(0, -SCREEN.height() / 4);
    let began = school.clock().tick - school.finale_age().unwrap_or(0);
    let remarks = writer.game().cast().filter_map(|(who, _)| {
        let is_in_scene = scene.contains(feet(school.place(who)?).up(HEADROOM / 2));
        Some((who, school.remark_of(who).filter(|it| is_in_scene && it.since >= began)?))
    });
    remarks.max_by_key(|(_, remark)| remark.since).map_or(Block::Nothing, |(who, remark)| {
        let name = Block::text(writer.game().name_of(who).as_str(), writer.theme().highlight);
        let words = Block::column(1, [name, writer.prose(&remark.text, writer.theme().bright, 220)]);
        Block::row(10, [writer.likeness(who), words.at_least(220, 0)])
    })
}

fn show_bars(
    (session, screening, menu): (Res<Session>, Res<Screening>, Res<State<Menu>>),
    (writer, lens): (Writer, Single<&Lens>),
    mut pool: Pool<Bar, Placard>,
) {
    let (theme, Some((finale, age))) = (writer.theme(), finale_of(&session.school)) else {
        return pool.show(None);
    };
    let caption = screening.caption.as_ref();
    let caption = caption.map_or(Block::Nothing, |(words, _)| writer.prose(words, theme.bright, 600));
    // It shows that the scene goes on by itself, and for how long.
    let gauge = writer.gauge(age.min(finale.lasts as u64) as i32, finale.lasts);
    let skip = writer.legend(Control::Back, Block::text(writer.say("Skip"), theme.muted));
    let skip = Block::column(3, [skip.centred(), gauge]);
    let below =
        Block::row(0, [Block::Spring, subtitle(&session.school, &writer, &lens), Block::Spring, skip]);
    let bars = if *menu == Menu::None { [caption.centred(), below] } else { default() };
    pool.show(bars.into_iter().zip(BARS).zip([true, false]).map(|((contents, least), is_top)| {
        let bar = contents.padded(8, 3).at_least(SCREEN.width(), least).filled(theme.ink);
        let height = bar.size(&writer.art).y;
        let shown = height * age.min(OPENING) as i32 / OPENING as i32;
        let top = if is_top { shown - height } else { SCREEN.bottom - shown };
        (Placard(bar), Depth::Bars.at(Point::new(0, top)))
    }));
}
