//! Hints, one at a time and only when they are asked for: the written ones, and then the solver's next steps.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skoolyard_content::Id;

use super::answer::{Answer, describe, helpings, reason};
use super::loss::way_back;
use super::page::{Choice, Form, Leaf, Pages};
use super::retreat::Retreat;
use super::scene::Scene;
use super::{Days, Writer};
use crate::controls::{Control, pressed};
use crate::drawing::Block;
use crate::menus::{is_in_play, open};
use crate::{FrameStep, Menu};

const WIDTH: i32 = 340;
/// The most lines of advice at once. In large letters there is room for fewer.
const MOST_SHOWN: [usize; 2] = [7, 4];

pub(super) fn plugin(app: &mut App) {
    let is_dismissed = pressed(Control::Back).or_else(pressed(Control::Hint));
    let has_news = resource_changed::<Given>
        .or_eager(resource_exists_and_changed::<Answer>)
        .or_eager(resource_exists_and_changed::<Retreat>);
    app.init_resource::<Given>()
        .add_systems(OnEnter(Menu::Hint), |mut given: ResMut<Given>| given.helpings = 0)
        .add_systems(
            Update,
            show.run_if(has_news.and_then(in_state(Menu::Hint))).in_set(FrameStep::Show).in_set(Days),
        )
        .add_systems(
            Update,
            (
                open(Menu::Hint).run_if(is_in_play.and_then(pressed(Control::Hint))),
                open(Menu::None).run_if(in_state(Menu::Hint).and_then(is_dismissed)),
            )
                .in_set(FrameStep::Respond)
                .in_set(Days),
        );
}

#[derive(Resource, Default)]
pub struct Given {
    /// How many written hints the player has asked for on each objective, after the first.
    written: HashMap<Id, usize>,
    /// How much of the answer he has asked for since the page opened.
    helpings: usize,
}

impl Given {
    /// The written hints that have been given, and how many are left.
    fn so_far<'a>(&self, scene: &'a Scene) -> (&'a [String], usize) {
        let Some(job) = &scene.job else { return (&[], 0) };
        let count = (1 + self.written.get(&job.id).unwrap_or(&0)).min(job.hints.len());
        (&job.hints[..count], job.hints.len() - count)
    }
}

pub fn give(scene: Res<Scene>, mut given: ResMut<Given>) {
    match scene.job.as_ref().filter(|_| given.so_far(&scene).1 > 0) {
        Some(job) => *given.written.entry(job.id).or_default() += 1,
        None => given.helpings += 1,
    }
}

pub fn start_over(mut given: ResMut<Given>) {
    given.helpings = 1;
}

fn show(
    (scene, given, writer): (Res<Scene>, Res<Given>, Writer),
    (answer, retreat): (Option<Res<Answer>>, Option<Res<Retreat>>),
    mut pages: Pages,
) {
    let theme = writer.theme();
    let note = |words: &str| writer.prose(words, theme.accent, WIDTH);
    let another = |label: &str| Some((label.to_owned(), Choice::AnotherHint));
    let (about, lines, more): (_, Vec<_>, _) = match answer.as_deref() {
        _ if given.helpings == 0 => {
            let (hints, left) = given.so_far(&scene);
            let lines = (1..).zip(hints).map(|(number, hint)| {
                Block::row(
                    6,
                    [writer.label(format!("{number}."), theme.accent), writer.prose(hint, theme.ink, WIDTH)],
                )
            });
            let more = if left > 0 { writer.say("Another hint") } else { writer.say("Tell me the answer") };
            (scene.job.as_ref().map_or(scene.task.as_str(), |job| &job.text), lines.collect(), another(more))
        }
        Some(Answer::Found(plan)) => {
            let told = Vec::from_iter(helpings(plan).take(given.helpings).flatten());
            let why = told.last().and_then(|step| reason(&writer, step));
            let steps = told.iter().map(|step| describe(&writer, step));
            let steps = steps.chain(why.as_deref().map(note));
            let more = another(writer.say("And then?")).filter(|_| helpings(plan).count() > given.helpings);
            let end = more.is_none().then(|| note(writer.say("That is all that it takes.")));
            (writer.say("Here is one way to win, from where you are now."), steps.chain(end).collect(), more)
        }
        Some(Answer::NotFound) => {
            let (news, label) = way_back(&writer, retreat.as_deref());
            let about = writer.say("No way to win was found from here, though there may be one.");
            (about, vec![news], label.map(|label| (label, Choice::Undo)))
        }
        Some(Answer::Sought(_)) | None => {
            let percent = if let Some(Answer::Sought(work)) = answer.as_deref() { work.percent } else { 0 };
            // The choice is there already, so that the highlight does not leave it for the one that closes the page.
            (
                writer.say("Looking for a way to win from here..."),
                vec![writer.progress(percent)],
                another(writer.say("And then?")),
            )
        }
    };
    let first = lines.len().saturating_sub(MOST_SHOWN[usize::from(writer.is_large())]);
    let head = [writer.heading(writer.say("Hint")), note(about)];
    let body = Block::column(5, head.into_iter().chain(lines.into_iter().skip(first)));
    let close = (writer.say("Carry on").to_owned(), Choice::Open(Menu::None));
    let again =
        (first > 0 && given.helpings > 1).then(|| (writer.say("From the top").into(), Choice::FirstStep));
    let choices = [close].into_iter().chain(more).chain(again);
    pages.revise(Leaf::new(Form::Card, body, choices), Menu::Hint);
}
