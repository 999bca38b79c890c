//! The pages that begin and end a day, and those that end the game.

use bevy::prelude::*;
use skoolyard_content::schema::Epilogue;
use skoolyard_content::{Id, Point, Text};
use skoolyard_scenery::{Canvas, Rect, feet};
use skoolyard_sim::{Loss, Outcome};

use super::logbook::{Log, WrittenUp, own_day};
use super::page::{Choice, Form, Leaf};
use super::scene::Scene;
use super::title::Reached;
use super::{Days, Writer};
use crate::drawing::Block;
use crate::loading::Stage;
use crate::menus::is_in_play;
use crate::picture::Focus;
use crate::play::Began;
use crate::{FrameStep, Menu, Problems, Screen, Session};

const WIDTH: i32 = 340;
/// The seconds for which the end of a day is left in sight before its page comes.
const PAUSE: f32 = 1.0;
const PARAGRAPHS_TO_A_PAGE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PagesRead>()
        .add_observer(wake)
        .add_systems(OnExit(Screen::Playing), |mut focus: ResMut<Focus>| focus.0 = None)
        .add_systems(OnEnter(Menu::Morning), morning)
        .add_systems(OnEnter(Menu::Outcome), evening.after(WrittenUp))
        .add_systems(OnEnter(Menu::Ending), (|mut read: ResMut<PagesRead>| read.0 = 0, ending).chain())
        .add_systems(Update, watch_for_the_end.in_set(FrameStep::Show).in_set(Days).run_if(is_in_play));
}

/// How many pages of the ending have been turned to.
#[derive(Resource, Default)]
pub struct PagesRead(usize);

fn watch_for_the_end(
    (session, time): (Res<Session>, Res<Time>),
    mut waited: Local<f32>,
    mut focus: ResMut<Focus>,
    mut menu: ResMut<NextState<Menu>>,
) {
    let outcome = session.school.today().outcome.as_ref();
    let outcome = outcome.filter(|_| session.school.score().game_over || !session.has_more_to_replay());
    if let Some(Outcome::Lost(Loss { by, about, .. })) = outcome {
        let places = [by, about].map(|body| session.school.place((*body)?).map(feet));
        focus.0 = places.into_iter().flatten().reduce(|a, b| Point::new(a.x.midpoint(b.x), a.y));
    } else if *waited > 0.0 {
        focus.0 = None;
    }
    *waited = if outcome.is_some() { *waited + time.delta_secs() } else { 0.0 };
    if *waited > PAUSE && matches!(*menu, NextState::Unchanged) {
        menu.set(Menu::Outcome);
    }
}

/// Each feat in a box, which is ticked if it has been done.
fn feat_list(writer: &Writer, feats: impl Iterator<Item = (Text, bool)>) -> Block {
    let theme = writer.theme();
    let rows = feats.map(|(words, is_done)| {
        let mut tick = Canvas::new(13, 13);
        let strokes = (2..12).map(|x: i32| Rect::sized(x, 8 - (x - 5).abs(), 1, 3));
        strokes.filter(|_| is_done).for_each(|stroke| tick.fill(stroke, theme.accent));
        let words = Block::text(words.as_str(), if is_done { theme.ink } else { theme.faint });
        let stamp = if is_done { Block::small(writer.say("Done"), theme.accent) } else { Block::Nothing };
        Block::row(5, [Block::Picture(tick).on("ui/label"), words.no_wider_than(WIDTH), stamp])
    });
    Block::column(2, rows)
}

fn wake(_: On<Began>, session: Res<Session>, mut menu: ResMut<NextState<Menu>>) {
    let today = session.school.today();
    if today.day.is_some()
        && today.ticks(session.school.clock()) == 0
        && session.is_players_own()
        && !session.quick
    {
        menu.set(Menu::Morning);
    }
}

fn morning(session: Res<Session>, writer: Writer, mut commands: Commands) {
    let (theme, Some(day)) = (writer.theme(), session.school.today().day_in(writer.game())) else { return };
    let story = day.morning.map_or(Block::Nothing, |words| writer.prose(words.as_str(), theme.ink, WIDTH));
    let feats = feat_list(&writer, day.feats.values().map(|feat| (feat.text, false)));
    let job = Block::row(
        8,
        [
            portrait(&writer, writer.game().hero_id()),
            writer.prose(day.job.as_str(), theme.accent, WIDTH - 64),
        ],
    );
    let body = Block::column(7, [writer.heading(day.name.as_str()), story, job, feats]);
    let choices = [(writer.say("Get up"), Choice::Open(Menu::None))];
    commands.spawn(Leaf::new(Form::Card, body, choices).during(Menu::Morning));
}

fn evening(
    (session, scene, log, stage, writer): (Res<Session>, Res<Scene>, Res<Log>, Res<Stage>, Writer),
    (mut reached, mut problems): (ResMut<Reached>, ResMut<Problems>),
    mut commands: Commands,
) {
    let (game, theme) = (writer.game(), writer.theme());
    let Some((_, day)) = game.days.get_index(scene.day_index) else { return };
    let heading = |phrase| writer.heading(writer.fill(phrase, &[("day", day.name.as_str())]));
    let leaf = match &session.school.today().outcome {
        Some(Outcome::Lost(Loss { why, by, about, .. })) => {
            let portraits = by.iter().chain(about).filter(|who| game.character(**who).is_some());
            let words =
                Block::column(3, [heading("{day} is lost"), writer.prose(why, theme.ink, WIDTH - 40)]);
            let body = Block::row(8, portraits.map(|who| portrait(&writer, *who)).chain([words]));
            let choices = [
                ("Go back to before it", Choice::Undo),
                ("Back to the morning", Choice::BackToMorning),
                ("Title screen", Choice::Title),
            ];
            Leaf::new(Form::Caption, body, choices.map(|(label, choice)| (writer.say(label), choice)))
        }
        Some(Outcome::Won { feats }) => {
            let next = game.days.get_index(scene.day_index + 1).map(|(_, day)| day.name.as_str());
            reached.note(&stage, scene.day_index + usize::from(next.is_some()), &mut problems);
            let story =
                day.evening.map_or(Block::Nothing, |words| writer.prose(words.as_str(), theme.ink, 500));
            let feats = feat_list(&writer, day.feats.iter().map(|(id, it)| (it.text, feats.contains(id))));
            let onward = match next {
                Some(next) => (writer.fill("On to {day}", &[("day", next)]), Choice::NextDay),
                None => (writer.say("Carry on").into(), Choice::Open(Menu::Ending)),
            };
            let again = (writer.say("Try it another way").into(), Choice::BackToMorning);
            let body = Block::column(
                7,
                [heading("{day} is done"), story, own_day(&log, &writer, session.school.milestones()), feats],
            );
            Leaf::new(Form::Card, body, [onward, again])
        }
        None => Leaf::new(Form::Card, Block::Nothing, [(writer.say("Carry on"), Choice::Open(Menu::None))]),
    };
    commands.spawn(leaf.during(Menu::Outcome));
}

/// Large text takes the whole width of a page.
fn portrait(writer: &Writer, who: Id) -> Block {
    if writer.is_large() { Block::Nothing } else { writer.portrait(who) }
}

/// Turns to the next page of the ending.
pub fn ending(
    (session, writer): (Res<Session>, Writer),
    mut read: ResMut<PagesRead>,
    old: Query<Entity, With<Leaf>>,
    mut commands: Commands,
) {
    old.iter().for_each(|leaf| commands.entity(leaf).despawn());
    let told = Vec::from_iter(writer.game().ending.values().filter(|it| session.school.holds(&it.when)));
    let mut pages = told.chunks(if writer.is_large() { 1 } else { PARAGRAPHS_TO_A_PAGE }).skip(read.0);
    let paragraphs = pages.next().unwrap_or_default().iter().map(|Epilogue { text, who, .. }| {
        let words = writer.prose(text.as_str(), writer.theme().ink, WIDTH + 60);
        Block::row(8, [who.map_or(Block::Nothing, |who| portrait(&writer, who)), words])
    });
    let (heading, choice) = match pages.next() {
        Some(_) => (writer.game().title.as_str(), (writer.say("Carry on"), Choice::TurnOver)),
        None => (writer.say("The end"), (writer.say("Title screen"), Choice::Title)),
    };
    read.0 += 1;
    let body = Block::column(5, [writer.heading(heading)].into_iter().chain(paragraphs));
    commands.spawn(Leaf::new(Form::Card, body, [choice]).during(Menu::Ending));
}
