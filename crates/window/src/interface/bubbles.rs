//! Speech bubbles. A long speech is shown a page at a time.

use bevy::prelude::*;
use skoolyard_content::{Facing, Id, Point};
use skoolyard_scenery::{Canvas, Font, Rect, palette};
use skoolyard_sim::Speech;

use super::kept_within;
use crate::days::is_game_with_days;
use crate::drawing::{Art, Depth, Drawing, Lens, Stamp, beside};
use crate::picture::Figures;
use crate::{FrameStep, Screen, Session};

/// The widths that are tried in turn, to get a speech on to two lines.
const WIDTHS: [i32; 6] = [80, 105, 130, 155, 180, 205];
const LINES_TO_A_PAGE: usize = 3;
/// The most bubbles at once. More would hide the school.
const MOST: usize = 6;
/// How far below a bubble its tail ends.
const TAIL: i32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Bubble::plugin)
        .add_systems(Update, show_bubbles.in_set(FrameStep::Show).run_if(not(is_game_with_days)));
}

#[derive(Component, Debug, PartialEq)]
#[require(DespawnOnExit::<Screen>(Screen::Playing))]
pub struct Bubble {
    pub speaker: Id,
    pub lines: Vec<String>,
}

#[derive(Component)]
pub(super) struct Tail;

impl Bubble {
    fn new(speaker: Id, speech: &Speech, font: &Font) -> Self {
        let wrappings = WIDTHS.iter().map(|width| font.wrap(&speech.text, *width));
        let lines = wrappings.min_by_key(|lines| lines.len().max(2)).unwrap_or_default();
        let line = lines.len() * speech.spoken as usize / (speech.turns as usize + 1);
        let page = lines.chunks(LINES_TO_A_PAGE).nth(line / LINES_TO_A_PAGE).unwrap_or_default();
        Self { speaker, lines: page.iter().map(ToString::to_string).collect() }
    }

    /// What it covers of the school.
    pub fn area(&self, at: &Transform, art: &Art) -> Rect {
        self.bounds(art).moved(at.translation.x as i32, -at.translation.y as i32)
    }

    fn bounds(&self, art: &Art) -> Rect {
        Rect::sized(
            0,
            0,
            art.widest(&self.lines).max(10) + 16,
            self.lines.len() as i32 * Font::LINE_HEIGHT + 10,
        )
    }
}

impl Drawing for Bubble {
    fn draw(&self, art: &Art) -> Canvas {
        let mut pen = art.pen(self.bounds(art));
        pen.panel("ui/bubble", self.bounds(art));
        pen.lines(&self.lines, 7, 5, palette::INK);
        pen.canvas
    }
}

pub(super) fn show_bubbles(
    session: Res<Session>,
    art: Res<Art>,
    lens: Single<&Lens>,
    figures: Figures,
    mut bubbles: Query<(Entity, &mut Bubble, &mut Transform, &Children)>,
    mut tails: Query<(&mut Stamp, &mut Transform), (With<Tail>, Without<Bubble>)>,
    mut commands: Commands,
) {
    let (school, view) = (&session.school, lens.view());
    let speakers = school.speakers().filter_map(|actor| {
        let (speech, head) = (actor.speech?, figures.head(actor.id)?);
        view.grown(8, 8).contains(head).then_some((actor, speech, head))
    });
    let (mut spare, mut taken) = (bubbles.iter_mut(), Vec::new());
    for (actor, speech, head) in speakers.take(MOST) {
        let bubble = Bubble::new(actor.id, speech, &art.font);
        let area = place(bubble.bounds(&art), head, actor.body.facing, view, &taken);
        let rise = taken.len() as f32 / MOST as f32;
        let transform = Depth::Bubbles.raised(Point::new(area.left, area.top), rise);
        let tip = (head.x - area.left).clamp(11, area.width() - 13);
        let tail = (
            Stamp::piece("ui/bubble-tail").mirrored(tip > area.width() / 2),
            beside(Point::new(tip, area.height() + TAIL), true),
        );
        taken.push(area);
        let Some((_, mut shown, mut shown_at, children)) = spare.next() else {
            commands.spawn((bubble, transform, children![(Tail, tail)]));
            continue;
        };
        shown.set_if_neq(bubble);
        shown_at.set_if_neq(transform);
        if let Ok((mut stamp, mut transform)) = tails.get_mut(children[0]) {
            stamp.set_if_neq(tail.0);
            transform.set_if_neq(tail.1);
        }
    }
    spare.for_each(|(entity, ..)| commands.entity(entity).despawn());
}

/// Over the speaker and behind him, so as not to hide whom he speaks to, unless another bubble is there.
fn place(size: Rect, head: Point, facing: Facing, view: Rect, taken: &[Rect]) -> Rect {
    let towards = |side: Facing| {
        let left = if side == Facing::Right { head.x - 14 } else { head.x + 14 - size.width() };
        kept_within(size.moved(left, head.y - size.height() - TAIL - 2), view.grown(-1, -1))
    };
    let choices = [towards(facing.opposite()), towards(facing)];
    let is_clear = |area: &Rect| !taken.iter().any(|other| other.overlaps(*area));
    let stacked = || kept_within(choices[0].moved(0, -size.height()), view);
    choices.into_iter().find(is_clear).unwrap_or_else(stacked)
}
