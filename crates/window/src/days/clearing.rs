//! Finds room for whatever is written over the school: clear of faces, of whatever can be used, and of other writing.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::Rect;

use super::Parts;
use super::overlay::Overlay;
use super::scene::Scene;
use crate::drawing::{Art, Lens, Placard, SCREEN, VIEW};
use crate::interface::kept_within;
use crate::picture::Figures;
use crate::{FrameStep, Session};

/// The room over a head that is left for the marks there.
pub const MARK_HEIGHT: i32 = 20;
/// Writing stays where it is unless another place costs this much less.
const RELUCTANCE: i32 = 60;

pub(super) fn plugin(app: &mut App) {
    let steps = (Placing::Survey, Placing::Arrows, Placing::Banners, Placing::Labels);
    app.init_resource::<Clearing>()
        .configure_sets(Update, steps.chain().in_set(FrameStep::Show).in_set(Parts))
        .add_systems(Update, survey.in_set(Placing::Survey));
}

/// The order in which room is claimed, on every frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Placing {
    Survey,
    Arrows,
    Banners,
    Labels,
}

/// What is in sight on this frame, and which parts of it are taken. It is all in pixels of the school.
#[derive(Resource, Default)]
pub struct Clearing {
    pub view: Rect,
    taken: Vec<(Rect, Worth)>,
}

/// When there is no clear place, as may be with large text, the least of these is covered first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Worth {
    Thing,
    Face,
    Writing,
}

/// What each pixel costs by which writing is moved from where it belongs.
#[derive(Clone, Copy)]
pub struct Leeway {
    /// How far it can slide sideways for next to nothing.
    pub slack: i32,
    pub sideways: i32,
    pub up: i32,
    pub down: i32,
}

impl Leeway {
    fn cost(self, Point { x, y }: Point) -> i32 {
        x.abs() + (x.abs() - self.slack).max(0) * self.sideways + (-y * self.up).max(y * self.down)
    }
}

/// How far one area is from another.
pub const fn shift(from: Rect, to: Rect) -> Point {
    Point::new(to.left - from.left, to.top - from.top)
}

/// The face under the pixel that is over someone's head.
const fn face_under(head: Point) -> Rect {
    Rect::sized(head.x - 11, head.y, 22, 24)
}

impl Clearing {
    pub fn has_face_in(&self, area: Rect) -> bool {
        self.taken.iter().any(|(it, worth)| *worth == Worth::Face && it.overlaps(area))
    }

    /// Takes the clear place that is nearest to `wanted`. `before` is how far from that it was on the last frame.
    pub fn claim(&mut self, wanted: Rect, leeway: Leeway, before: Point) -> Rect {
        let cost = |area: Rect| leeway.cost(shift(wanted, area));
        let usual = kept_within(wanted.moved(before.x, before.y), self.view);
        let found = [Worth::Thing, Worth::Face, Worth::Writing].into_iter().find_map(|least| {
            let obstacles = Vec::from_iter(self.taken.iter().filter(|it| it.1 >= least).map(|it| it.0));
            let best = nearest_gap(wanted, self.view, &obstacles, cost)?;
            let stays = is_clear(usual, &obstacles) && cost(usual) <= cost(best) + RELUCTANCE;
            Some(if stays { usual } else { best })
        });
        let area = found.unwrap_or(usual);
        self.taken.push((area.grown(2, 2), Worth::Writing));
        area
    }
}

fn is_clear(area: Rect, obstacles: &[Rect]) -> bool {
    !obstacles.iter().any(|it| it.overlaps(area))
}

/// The nearest gap is in line with what is wanted or touches an obstacle, both across and down, so only those are tried.
fn nearest_gap(wanted: Rect, view: Rect, obstacles: &[Rect], cost: impl Fn(Rect) -> i32) -> Option<Rect> {
    let home = kept_within(wanted, view);
    let lifts = obstacles.iter().flat_map(|it| [it.top - home.bottom, it.bottom - home.top]);
    let mut rows = Vec::from_iter(lifts.chain([0]).map(|y| kept_within(home.moved(0, y), view)));
    rows.sort_by_cached_key(|row| (cost(*row), row.top));
    rows.dedup();
    let mut best: Option<Rect> = None;
    for row in rows {
        if best.is_some_and(|best| cost(best) <= cost(row)) {
            break;
        }
        let band = Rect { left: view.left, right: view.right, ..row };
        let level = Vec::from_iter(obstacles.iter().copied().filter(|it| it.overlaps(band)));
        let slides = level.iter().flat_map(|it| [it.left - row.right, it.right - row.left]);
        let places = slides.chain([0]).map(|x| kept_within(row.moved(x, 0), view));
        best = places.filter(|it| is_clear(*it, &level)).chain(best).min_by_key(|it| cost(*it));
    }
    best
}

fn survey(
    (session, scene, art): (Res<Session>, Res<Scene>, Res<Art>),
    (figures, lens): (Figures, Single<&Lens>),
    overlays: Query<(&Placard, &Transform, &Visibility), With<Overlay>>,
    mut clearing: ResMut<Clearing>,
) {
    let (game, corner) = (session.school.game(), lens.corner);
    let view = if game.days.is_empty() { VIEW } else { SCREEN }.moved(corner.x, corner.y);
    let people = game.cast().filter_map(|(who, _)| figures.head(who).zip(figures.feet(who)));
    let people = people.flat_map(|(head, feet)| {
        let face = face_under(head);
        [(face, Worth::Face), (Rect { bottom: feet.y, ..face }, Worth::Thing)]
    });
    let marks = scene.watchers.iter().filter(|it| it.is_marked()).filter_map(|it| figures.head(it.id));
    let marks = marks.map(|head| Rect::sized(head.x - 9, head.y - MARK_HEIGHT, 18, MARK_HEIGHT));
    // Whoever speaks from a hiding place is peeping out of the top of it.
    let peeping = scene.speech.iter().filter(|(who, ..)| figures.head(*who).is_none());
    let peeping = peeping.map(|(.., over)| face_under(*over).grown(16, 0));
    let things = scene.things.iter().filter(|it| it.is_usable).map(|it| (it.bounds(&art), Worth::Thing));
    let overlays = overlays.iter().filter(|(.., it)| **it != Visibility::Hidden);
    let overlays = overlays.map(|(it, at, _)| (it.area(&art, at).moved(corner.x, corner.y), Worth::Writing));
    let taken = people.chain(marks.chain(peeping).map(|it| (it, Worth::Face))).chain(things).chain(overlays);
    *clearing =
        Clearing { view: view.grown(-1, -1), taken: taken.filter(|(area, _)| area.overlaps(view)).collect() };
}
