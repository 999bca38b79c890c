//! The pages that begin and end a day, and those that end the game.

use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_content::schema::Epilogue;
use skoolyard_sim::{Outcome, School};

use super::Writer;
use super::feats::feat_list;
use super::page::{Choice, Form, Leaf};
use super::recap::recap;
use super::scene::Scene;
use super::title::Reached;
use crate::drawing::Block;
use crate::half_term::Pick;
use crate::loading::Stage;
use crate::picture::Focus;
use crate::play::Began;
use crate::{Menu, Problems, Screen, Session};

const WIDTH: i32 = 340;
const PARAGRAPHS_TO_A_PAGE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PagesRead>()
        .add_observer(wake)
        .add_systems(OnExit(Screen::Playing), |mut focus: ResMut<Focus>| focus.0 = None)
        .add_systems(OnEnter(Menu::Morning), (morning, |mut focus: ResMut<Focus>| focus.0 = None))
        .add_systems(OnEnter(Menu::Outcome), evening)
        .add_systems(OnEnter(Menu::Ending), (|mut read: ResMut<PagesRead>| read.0 = 0, ending).chain());
}

/// How many pages of the ending have been turned to.
#[derive(Resource, Default)]
pub struct PagesRead(usize);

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
    // Large text has no room to begin a line for each part of a caper's story.
    let between = if writer.is_large() && writer.game().caper().is_some() { " " } else { "\n" };
    let story = day.morning.map(|words| words.as_str().replace('\n', between));
    let story = story.map_or(Block::Nothing, |words| writer.prose(words, theme.ink, WIDTH));
    let feats = feat_list(&writer, &session.school, day);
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
    (session, scene, stage, writer): (Res<Session>, Res<Scene>, Res<Stage>, Writer),
    (mut reached, mut problems): (ResMut<Reached>, ResMut<Problems>),
    mut commands: Commands,
) {
    let (game, theme) = (writer.game(), writer.theme());
    let Some((_, day)) = game.days.get_index(scene.day_index) else { return };
    let heading = |phrase| writer.heading(writer.fill(phrase, &[("day", day.name.as_str())]));
    let leaf = match &session.school.today().outcome {
        Some(Outcome::Lost(_)) => return,
        // Half-term has a page of its own.
        Some(Outcome::Won { .. }) if game.caper().is_some() => return,
        Some(Outcome::Won { .. }) => {
            let won = as_won(&session.school);
            let next = game.days.get_index(scene.day_index + 1).map(|(_, day)| day.name.as_str());
            reached.note(&stage, scene.day_index + 1, &mut problems);
            let story =
                day.evening.map_or(Block::Nothing, |words| writer.prose(words.as_str(), theme.ink, 500));
            let (recap, feats) = (recap(&writer, &won), feat_list(&writer, &won, day));
            let onward = match next {
                Some(next) => (writer.fill("On to {day}", &[("day", next)]), Choice::NextDay),
                None => (writer.say("Carry on").into(), Choice::Open(Menu::Ending)),
            };
            let again = (writer.say("Try it another way").into(), Choice::BackToMorning);
            let body = Block::column(7, [heading("{day} is done"), story, recap, feats]);
            Leaf::new(Form::Card, body, [onward, again])
        }
        None => Leaf::new(Form::Card, Block::Nothing, [(writer.say("Carry on"), Choice::Open(Menu::None))]),
    };
    commands.spawn(leaf.during(Menu::Outcome));
}

/// The school without whatever its finale has done.
pub fn as_won(school: &School) -> School {
    let mut won = school.fork();
    won.restore(&school.lasting_snapshot());
    won
}

/// Large text takes the whole width of a page.
pub fn portrait(writer: &Writer, who: Id) -> Block {
    if writer.is_large() { Block::Nothing } else { writer.portrait(who) }
}

/// Turns to the next page of the ending.
pub fn ending(
    (session, writer, stage, reached): (Res<Session>, Writer, Res<Stage>, Res<Reached>),
    mut read: ResMut<PagesRead>,
    old: Query<Entity, With<Leaf>>,
    mut commands: Commands,
) {
    old.iter().for_each(|leaf| commands.entity(leaf).despawn());
    let won = as_won(&session.school);
    let told = Vec::from_iter(writer.game().ending.values().filter(|it| won.holds(&it.when)));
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
    let half_term = (choice.1 == Choice::Title && reached.has_opened_half_term(&stage))
        .then(|| (writer.say("Half-term"), Choice::Caper(Pick::Today)));
    commands.spawn(Leaf::new(Form::Card, body, [choice].into_iter().chain(half_term)).during(Menu::Ending));
}
