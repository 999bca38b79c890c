//! Hints, from a nudge to the answer: one at a time, and only when they are asked for.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skoolyard_content::Id;

use super::page::{Choice, Form, Leaf};
use super::scene::Scene;
use super::{Days, Writer};
use crate::controls::{Control, pressed};
use crate::drawing::Block;
use crate::menus::{is_in_play, open};
use crate::{FrameStep, Menu};

const WIDTH: i32 = 340;

pub(super) fn plugin(app: &mut App) {
    let is_dismissed = pressed(Control::Back).or_else(pressed(Control::Hint));
    app.init_resource::<Given>().add_systems(OnEnter(Menu::Hint), show).add_systems(
        Update,
        (
            open(Menu::Hint).run_if(is_in_play.and_then(pressed(Control::Hint))),
            open(Menu::None).run_if(in_state(Menu::Hint).and_then(is_dismissed)),
        )
            .in_set(FrameStep::Respond)
            .in_set(Days),
    );
}

/// How many hints the player has asked for on each objective, after the first.
#[derive(Resource, Default)]
pub struct Given(HashMap<Id, usize>);

pub fn give(scene: Res<Scene>, mut given: ResMut<Given>, mut commands: Commands) {
    scene.job.iter().for_each(|job| *given.0.entry(job.id).or_default() += 1);
    commands.run_system_cached(show);
}

fn show(
    scene: Res<Scene>,
    given: Res<Given>,
    writer: Writer,
    old: Query<Entity, With<Leaf>>,
    mut commands: Commands,
) {
    old.iter().for_each(|leaf| commands.entity(leaf).despawn());
    let theme = writer.theme();
    let (text, hints, count) = scene.job.as_ref().map_or((scene.task.as_str(), &[][..], 1), |job| {
        (&job.text, &job.hints, 1 + given.0.get(&job.id).unwrap_or(&0))
    });
    // In large letters there is room only for the latest.
    let first = count.min(hints.len()).saturating_sub(if writer.is_large() { 1 } else { 5 });
    let shown = (1..).zip(hints).take(count).skip(first).map(|(number, hint)| {
        Block::row(6, [Block::text(format!("{number}."), theme.accent), writer.prose(hint, theme.ink, WIDTH)])
    });
    let lacking =
        hints.is_empty().then(|| Block::text(writer.say("There is no hint for this."), theme.faint));
    let body = [writer.heading(writer.say("Hint")), writer.prose(text, theme.accent, WIDTH)];
    let more = match hints.len().saturating_sub(count) {
        0 => None,
        1 => Some((writer.say("Tell me the answer"), Choice::AnotherHint)),
        _ => Some((writer.say("Another hint"), Choice::AnotherHint)),
    };
    let choices = [(writer.say("Carry on"), Choice::Open(Menu::None))].into_iter().chain(more);
    let body = Block::column(5, body.into_iter().chain(shown).chain(lacking));
    commands.spawn(Leaf::new(Form::Card, body, choices).during(Menu::Hint));
}
