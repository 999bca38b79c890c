//! Speech bubbles and prompts, which keep clear of faces, of whatever can be used and of each other.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skoolyard_content::{Id, Point};
use skoolyard_scenery::Rect;

use super::hud::Hud;
use super::scene::Scene;
use super::telling::Slip;
use super::{Parts, Writer};
use crate::drawing::{Block, Depth, Lens, Placard, Pool, SCREEN, Stamp};
use crate::interface::kept_within;
use crate::picture::Figures;
use crate::{FrameStep, Menu, Session};

const WIDTH: i32 = 150;
/// The most bubbles at once. More would hide the school.
const MOST: usize = 5;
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
    /// Whom or what it is about, and whether it is a prompt.
    about: (Id, bool),
    block: Block,
    tip: Point,
    tail: &'static str,
}

fn show_labels(
    (session, scene, writer, figures): (Res<Session>, Res<Scene>, Writer, Figures),
    (lens, menu): (Single<&Lens>, Res<State<Menu>>),
    hud: Query<
        (&Placard, &Transform, &Visibility),
        (Or<(With<Hud>, With<Slip>)>, Without<Label>, Without<Tail>),
    >,
    mut offsets: Local<HashMap<(Id, bool), Point>>,
    mut pools: ParamSet<(Pool<Label, Placard>, Pool<Tail, Stamp>)>,
) {
    let (theme, Point { x: left, y: top }) = (writer.theme(), lens.corner);
    let view = SCREEN.moved(left, top);
    let prompts =
        scene.offers.chunk_by(|a, b| a.about == b.about).filter(|_| *menu == Menu::None).map(|offers| {
            let lines = offers.iter().map(|offer| {
                let colour = if offer.is_possible { theme.highlight } else { theme.muted };
                Block::row(
                    0,
                    [
                        writer.legend(offer.control, writer.prose(&offer.label, colour, WIDTH)),
                        Block::gap(4, 0),
                    ],
                )
            });
            let block = Block::column(1, lines).padded(1, 1).on("ui/plate");
            let tip = figures.head(offers[0].about).unwrap_or(offers[0].over);
            Wanted { about: (offers[0].about, true), block, tip, tail: "ui/pointer" }
        });
    let bubbles = scene.speech.iter().filter(|_| *menu == Menu::None).filter_map(|(who, words, over)| {
        let head =
            Some(figures.head(*who).unwrap_or(*over)).filter(|head| view.grown(8, 8).contains(*head))?;
        let is_marked =
            scene.watchers.iter().any(|it| it.id == *who && (it.mark.is_some() || it.suspicion > 0));
        let block = writer.prose(words, theme.ink, WIDTH).padded(6, 3).on("ui/bubble");
        Some(Wanted {
            about: (*who, false),
            block,
            tip: head.up(MARK_HEIGHT * i32::from(is_marked)),
            tail: "ui/bubble-tail",
        })
    });

    let faces =
        session.school.game().cast().filter_map(|(id, _)| figures.head(id)).filter(|it| view.contains(*it));
    let faces = faces.map(|head| (Rect::sized(head.x - 11, head.y, 22, 24), 6));
    let marked = scene.watchers.iter().filter(|it| it.mark.is_some() || it.suspicion > 0);
    let marks = marked
        .filter_map(|it| figures.head(it.id))
        .map(|head| (Rect::sized(head.x - 8, head.y - MARK_HEIGHT, 16, MARK_HEIGHT), 6));
    let usable = scene.things.iter().filter(|thing| thing.is_usable).map(|it| (it.bounds(&writer.art), 2));
    let widgets = hud.iter().filter(|(.., it)| **it != Visibility::Hidden).map(|(placard, at, _)| {
        (placard.bounds(&writer.art).moved(left + at.translation.x as i32, top - at.translation.y as i32), 8)
    });
    let mut taken = Vec::from_iter(
        faces.chain(marks).chain(usable).chain(widgets).filter(|(area, _)| area.overlaps(view)),
    );

    let before = std::mem::take(&mut *offsets);
    let (mut labels, mut tails) = (Vec::new(), Vec::new());
    for Wanted { about, block, tip, tail } in prompts.chain(bubbles.take(MOST)) {
        let size = block.size(&writer.art);
        let (offset, area) = place(size, tip, view, &taken, before.get(&about).copied());
        offsets.insert(about, offset);
        taken.push((area.grown(2, 3), 12));
        let rise = labels.len() as f32 / 16.0;
        let x = tip.x.min(area.right - 8).max(area.left + 7);
        let y = area.bottom - 2 - writer.art.kit.get(tail).bounds().top;
        labels.push((Placard(block), Depth::Bubbles.raised(Point::new(area.left, area.top), rise)));
        tails.push((Stamp::piece(tail), Depth::Bubbles.raised(Point::new(x, y), rise + 0.03)));
    }
    pools.p0().show(labels);
    pools.p1().show(tails);
}

/// Of the places above a tip, the nearest that hides the least, and its offset from that tip.
fn place(size: Point, tip: Point, view: Rect, taken: &[(Rect, i32)], before: Option<Point>) -> (Point, Rect) {
    let lean = (size.x / 2 - 9).max(0);
    let offsets =
        (0..7).flat_map(|row| [0, -lean / 2, lean / 2, -lean, lean].map(|x| Point::new(x, -row * 8)));
    let places = offsets.map(|offset| {
        let Point { x, y } = tip + offset;
        (offset, kept_within(Rect::sized(x - size.x / 2, y - size.y - 6, size.x, size.y), view.grown(-1, -1)))
    });
    let cost = |(offset, area): &(Point, Rect)| {
        let hidden = taken.iter().map(|(other, weight)| {
            let overlap = area.intersection(*other);
            overlap.width() * overlap.height() * weight
        });
        hidden.sum::<i32>() + offset.x.abs() / 2
            - offset.y * 6
            - RELUCTANCE * i32::from(before == Some(*offset))
    };
    places.min_by_key(cost).unwrap_or_default()
}
