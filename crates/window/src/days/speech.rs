//! Speech bubbles and prompts, which keep clear of faces, of whatever can be used and of each other.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skoolyard_content::{Id, Point};
use skoolyard_scenery::Rect;

use super::overlay::{Overlay, UNDER_WIDGETS, face_under};
use super::scene::Scene;
use super::{Parts, Writer};
use crate::drawing::{Block, Depth, Lens, Placard, Pool, SCREEN, Stamp};
use crate::guidance::Aids;
use crate::interface::kept_within;
use crate::picture::Figures;
use crate::{FrameStep, Menu};

const WIDTH: i32 = 150;
/// The most bubbles at once. More would hide the school.
const MOST: usize = 3;
/// The room over a head that is left for the marks there.
const MARK_HEIGHT: i32 = 20;
/// A label stays where it is unless another place would hide this many pixels fewer.
const RELUCTANCE: i32 = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_labels.in_set(FrameStep::Show).in_set(Parts));
}

#[derive(Component, Default)]
pub struct Label;

#[derive(Component, Default)]
struct Tail;

/// Something to write near a pixel of the school.
struct Wanted {
    about: Id,
    is_prompt: bool,
    block: Block,
    tip: Point,
}

fn prompts(writer: &Writer, scene: &Scene, figures: &Figures) -> Vec<Wanted> {
    let theme = writer.theme();
    let offers = scene.offers.chunk_by(|a, b| a.about == b.about).map(|offers| {
        // What cannot be done is worth its room only if it is the first thing that he would try.
        let lines =
            offers.iter().filter(|it| it.is_possible || it.control == offers[0].control).map(|offer| {
                let colour = if offer.is_possible { theme.highlight } else { theme.muted };
                let words = Block::row(0, [writer.prose(&offer.label, colour, WIDTH), Block::gap(4, 0)]);
                writer.legend(offer.control, words)
            });
        (offers[0].about, Block::column(1, lines).padded(1, 1), offers[0].over)
    });
    let excuse = scene.excuse.iter();
    let excuse =
        excuse.map(|(about, why, over)| (*about, writer.prose(why, theme.muted, WIDTH).padded(5, 2), *over));
    Vec::from_iter(offers.chain(excuse).map(|(about, block, over)| Wanted {
        about,
        is_prompt: true,
        block: block.on("ui/plate"),
        tip: figures.head(about).unwrap_or(over),
    }))
}

fn show_labels(
    (scene, writer, figures, aids): (Res<Scene>, Writer, Figures, Res<Aids>),
    (lens, menu): (Single<&Lens>, Res<State<Menu>>),
    overlays: Query<(&Placard, &Transform, &Visibility), (With<Overlay>, Without<Label>, Without<Tail>)>,
    mut offsets: Local<HashMap<(Id, bool), Point>>,
    mut pools: ParamSet<(Pool<Label, Placard>, Pool<Tail, Stamp>)>,
) {
    let (hero, before) = (writer.game().hero_id(), std::mem::take(&mut *offsets));
    let view = Rect { top: UNDER_WIDGETS, ..SCREEN }.moved(lens.corner.x, lens.corner.y);
    let marked = scene.watchers.iter().filter(|it| it.mark.is_some() || it.suspicion > 0).map(|it| it.id);
    let has_arrow = aids.arrow && scene.job.as_ref().is_some_and(|job| job.step.is_some());
    let marked = Vec::from_iter(marked.chain(has_arrow.then_some(hero)));

    let mut bubbles = Vec::from_iter(scene.speech.iter().filter_map(|(who, words, over)| {
        let head = Some(figures.head(*who).unwrap_or(*over)).filter(|it| view.grown(8, 8).contains(*it))?;
        let block = writer.prose(words, writer.theme().ink, WIDTH).padded(6, 3).on("ui/bubble");
        let tip = head.up(MARK_HEIGHT * i32::from(marked.contains(who)));
        Some(Wanted { about: *who, is_prompt: false, block, tip })
    }));
    // Whatever is being read stays up, and then the nearest have their say.
    let middle = Point::new(view.left.midpoint(view.right), view.top.midpoint(view.bottom));
    bubbles.sort_by_key(|it| {
        (it.about != hero, !before.contains_key(&(it.about, false)), it.tip.steps_to(middle))
    });

    let faces = writer.game().cast().filter_map(|(id, _)| figures.head(id)).map(|head| (face_under(head), 6));
    let marks = marked.iter().filter_map(|who| figures.head(*who));
    let marks = marks.map(|head| (Rect::sized(head.x - 9, head.y - MARK_HEIGHT, 18, MARK_HEIGHT), 6));
    let usable = scene.things.iter().filter(|thing| thing.is_usable).map(|it| (it.bounds(&writer.art), 2));
    let overlays = overlays.iter().filter(|(.., it)| **it != Visibility::Hidden);
    let overlays =
        overlays.map(|(it, at, _)| (it.area(&writer.art, at).moved(lens.corner.x, lens.corner.y), 24));
    // Whoever speaks from a hiding place is peeping out of the top of it.
    let peeping = scene.speech.iter().filter(|(who, ..)| figures.head(*who).is_none());
    let faces = faces.chain(peeping.map(|(.., over)| (face_under(*over).grown(16, 0), 12)));
    let taken = faces.chain(marks).chain(usable).chain(overlays);
    let mut taken = Vec::from_iter(taken.filter(|(area, _)| area.overlaps(view)));

    let (mut labels, mut tails) = (Vec::new(), Vec::new());
    let wanted = prompts(&writer, &scene, &figures).into_iter().chain(bubbles.into_iter().take(MOST));
    for Wanted { about, is_prompt, block, tip } in wanted.filter(|_| *menu == Menu::None) {
        let size = block.size(&writer.art);
        let (offset, area) = place(size, tip, view, &taken, before.get(&(about, is_prompt)).copied());
        offsets.insert((about, is_prompt), offset);
        taken.push((area.grown(2, 3), 24));
        let (rise, tail) =
            (labels.len() as f32 / 16.0, if is_prompt { "ui/pointer" } else { "ui/bubble-tail" });
        let x = tip.x.min(area.right - 8).max(area.left + 7);
        let y = area.bottom - 2 - writer.art.kit.get(tail).bounds().top;
        labels.push((Placard(block), Depth::Bubbles.raised(Point::new(area.left, area.top), rise)));
        tails.push((Stamp::piece(tail), Depth::Bubbles.raised(Point::new(x, y), rise + 0.03)));
    }
    pools.p0().show(labels);
    pools.p1().show(tails);
}

/// Of the places round a tip, the nearest that hides the least, and its offset from that tip.
fn place(size: Point, tip: Point, view: Rect, taken: &[(Rect, i32)], before: Option<Point>) -> (Point, Rect) {
    let (lean, aside) = ((size.x / 2 - 9).max(0), size.x / 2 + 12);
    let columns = [0, -lean / 2, lean / 2, -lean, lean, -aside, aside];
    let above = (0..7).flat_map(|row| columns.map(|x| Point::new(x, -row * 8)));
    // Under the widgets there may be no room above.
    let beside = (1..9).flat_map(|row| [-aside, aside].map(|x| Point::new(x, row * 8)));
    let places = above.chain(beside).map(|offset| {
        let Point { x, y } = tip + offset;
        (offset, kept_within(Rect::sized(x - size.x / 2, y - size.y - 6, size.x, size.y), view.grown(-1, -1)))
    });
    let cost = |(offset, area): &(Point, Rect)| {
        let hidden = taken.iter().map(|(other, weight)| {
            let overlap = area.intersection(*other);
            overlap.width() * overlap.height() * weight
        });
        let stray = (offset.x.abs() - lean).max(0) * 20 + offset.x.abs() / 2 + offset.y.abs() * 24;
        hidden.sum::<i32>() + stray - RELUCTANCE * i32::from(before == Some(*offset))
    };
    places.min_by_key(cost).unwrap_or_default()
}
