//! The hero goes to whatever is clicked, and then uses it.

use bevy::prelude::*;
use skoolyard_content::{Id, Point};
use skoolyard_scenery::{FEET, Rect, TILE, feet};
use skoolyard_sim::{Destination, Frame, School, Stride};

use super::Days;
use super::offers::{closed_ladders, entrances, no_way};
use super::pointing::Pointed;
use super::route::{Tread, danger_ahead, detour, trail};
use super::scene::Scene;
use super::telling::Slips;
use crate::controls::{Control, Listen, Press, Presses, Source};
use crate::drawing::{Art, Depth, Pool, Stamp};
use crate::picture::Figures;
use crate::{FrameStep, Menu, Session};

/// The ticks that he may take to set off.
const SETTING_OFF: u64 = 10;
/// The ticks that he waits once he is there, in case someone is passing in front of it.
const LINGERING: u64 = 30;
/// What can be clicked of a way on, from the feet of someone who stands at it.
const DOORWAY: Rect = Rect::new(-18, -56, 18, 0);

pub(super) fn plugin(app: &mut App) {
    let is_playing = in_state(Menu::None);
    app.init_resource::<Errand>()
        .add_systems(
            PreUpdate,
            (take_order, look_ahead, set_off, carry_out)
                .chain()
                .run_if(is_playing)
                .after(Listen::Type)
                .before(Listen::Take)
                .in_set(Days),
        )
        .add_systems(Update, show_trail.in_set(FrameStep::Show).in_set(Days));
}

#[derive(Resource, Default)]
struct Errand {
    /// Where the hero is bound, and what for.
    goal: Option<(Point, Purpose)>,
    /// Where he goes first, on a way round someone who would see him.
    detour: Option<Point>,
    /// The tiles that are left of his way.
    trail: Vec<Tread>,
    /// Whether he has stopped short of someone who would see him, so that the next click takes him past.
    is_warned: bool,
    /// The tick on which he was sent, which waits until he is free to listen.
    sent_on: Option<u64>,
    /// The latest tick on which he was on his way.
    walked_on: u64,
}

#[derive(Component, Default)]
struct Footprint;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Stand,
    Use(Id),
    /// Takes the way on that starts there, with this direction.
    Enter(Control),
}

/// Of all that is under a pixel, whatever has its middle nearest. With nothing there, it is the floor.
fn goal_at(
    at: Point,
    school: &School,
    scene: &Scene,
    art: &Art,
    figures: &Figures,
) -> Option<(Point, Purpose)> {
    let (game, hero) = (school.game(), school.hero().body.at);
    let things = scene.things.iter().filter(|it| it.is_usable);
    let things = things.map(|it| (it.bounds(art).grown(3, 2), it.place, Purpose::Use(it.id)));
    let people = game.characters.keys().filter(|id| game.is_usable(**id)).filter_map(|&id| {
        let (head, feet) = (figures.head(id)?, figures.feet(id)?);
        Some((Rect::new(feet.x - 12, head.y, feet.x + 12, feet.y), school.place(id)?, Purpose::Use(id)))
    });
    // The far end of a ladder is only somewhere to go.
    let ways = entrances(school).filter(|it| it.at.y == hero.y || game.links[&it.link].one_way);
    let ways =
        ways.map(|it| (DOORWAY.moved(feet(it.at).x, feet(it.at).y), it.at, Purpose::Enter(it.control)));
    // Something that stands at a way on is tried first, and then the way is.
    let ways = ways.filter(|(_, at, _)| scene.things.iter().all(|it| !it.is_usable || it.place != *at));
    // He goes and sees why he cannot climb it, rather than going the long way round.
    let closed = closed_ladders(school).filter_map(|ends| {
        let [a, b] = ends.map(|end| DOORWAY.moved(feet(end).x, feet(end).y));
        Some((a.union(b), ends.into_iter().find(|end| end.y == hero.y)?, Purpose::Stand))
    });
    let under = things.chain(people).chain(ways).chain(closed).filter(|(area, ..)| area.contains(at));
    let nearest = under.min_by_key(|(area, ..)| {
        (area.left.midpoint(area.right) - at.x).abs() + (area.top.midpoint(area.bottom) - at.y).abs()
    });
    let tile = Point::new((at.x - FEET.x + TILE / 2).div_euclid(TILE), (at.y - FEET.y).div_euclid(TILE));
    let floors =
        game.floors.values().map(|floor| Point::new(tile.x.clamp(floor.x.min, floor.x.max), floor.y));
    let floor = floors.min_by_key(|it| (it.x - tile.x).abs() + (it.y - 2 - tile.y).abs() * 2);
    nearest.map(|(_, place, purpose)| (place, purpose)).or(floor.map(|floor| (floor, Purpose::Stand)))
}

fn take_order(
    (scene, art, figures, presses): (Res<Scene>, Res<Art>, Figures, Res<Presses>),
    mut clicks: MessageReader<Pointed>,
    (session, mut errand, mut slips): (Res<Session>, ResMut<Errand>, ResMut<Slips>),
) {
    let school = &session.school;
    let is_clicked =
        |control| presses.iter().any(|it| it.source == Source::Mouse && it.controls == [control]);
    // One press of a direction is only a step towards the way on, and a prompt cannot be held as he moves.
    let prompted = scene.offers.iter().filter(|offer| is_clicked(offer.control));
    let way = prompted.filter_map(|it| Some((it.entrance?, Purpose::Enter(it.control)))).next();
    let way = way.filter(|(at, _)| *at != school.hero().body.at);
    let pointed = clicks.read().last().and_then(|click| goal_at(click.0, school, &scene, &art, &figures));
    let now = school.clock().tick;
    if let Some((at, purpose)) = way.or(pointed).filter(|_| school.today().outcome.is_none()) {
        if school.way_of(school.game().hero_id(), at).is_none() {
            slips.interject(&no_way(school, &art));
        }
        let (goal, is_warned) = (Some((at, purpose)), errand.is_warned);
        *errand = Errand { goal, detour: detour(school, at), is_warned, walked_on: now, ..default() };
    } else if presses.iter().any(|press| press.source != Source::Mouse) || now < errand.walked_on {
        *errand = default();
    }
}

fn look_ahead(
    art: Res<Art>,
    mut session: ResMut<Session>,
    mut errand: ResMut<Errand>,
    mut slips: ResMut<Slips>,
) {
    let Some((goal, _)) = errand.goal else { return };
    let (school, here) = (&session.school, session.school.hero().body.at);
    if errand.detour.take_if(|corner| *corner == here).is_some() {
        errand.sent_on = None;
    }
    errand.trail = trail(school, errand.detour.into_iter().chain([goal]));
    let is_level = matches!(school.hero().body.stride, None | Some(Stride::Level));
    if !is_free(school) || !is_level || errand.trail.first().is_none_or(|tread| tread.at != here) {
        return;
    }
    let danger = danger_ahead(school, &errand.trail);
    errand.is_warned &= danger.is_some();
    if let Some(who) = danger.filter(|_| !errand.is_warned) {
        let name = school.game().name_of(who).as_str();
        slips.interject(&art.fill("{who} would see. Point again to risk it.", &[("who", name)]));
        *errand = Errand { is_warned: true, walked_on: school.clock().tick, ..default() };
        halt(&mut session);
    }
}

/// Whether the hero has nothing to do but what the player asks.
fn is_free(school: &School) -> bool {
    matches!(school.hero().stack.frames().next(), None | Some(Frame::Stroll(_)))
}

/// Ends his walk on the tile that he is at or stepping to. Asking that of him in hiding would bring him out.
fn halt(session: &mut Session) {
    let body = session.school.hero().body;
    session.asked.go = (!body.hidden).then(|| Destination::At(body.ahead(i32::from(body.stride.is_some()))));
}

fn set_off(mut session: ResMut<Session>, mut errand: ResMut<Errand>) {
    let Some((at, purpose)) = errand.goal.filter(|_| errand.sent_on.is_none()) else { return };
    if is_free(&session.school) {
        errand.sent_on = Some(session.school.clock().tick);
        session.asked.go = Some(match (errand.detour, purpose) {
            (Some(corner), _) => Destination::At(corner),
            (None, Purpose::Use(id)) if session.school.game().character(id).is_some() => {
                Destination::Named(id)
            }
            (None, _) => Destination::At(at),
        });
    }
}

fn carry_out(
    mut session: ResMut<Session>,
    scene: Res<Scene>,
    mut errand: ResMut<Errand>,
    mut presses: ResMut<Presses>,
) {
    let (Some((place, purpose)), Some(sent_on), None) = (errand.goal, errand.sent_on, session.asked.go)
    else {
        return;
    };
    let (hero, now) = (session.school.hero(), session.school.clock().tick);
    let has_stopped = hero.stack.is_empty() && hero.body.stride.is_none();
    if !has_stopped {
        errand.walked_on = now;
    }
    let has_arrived = has_stopped && (hero.body.at == place || now > sent_on + SETTING_OFF);
    // People wander under the pointer, so a favour is asked only by its prompt, which says what it is.
    if let Purpose::Use(id) = purpose
        && session.school.game().character(id).is_some()
        && scene.offers.iter().any(|offer| offer.about == id && offer.is_lever)
    {
        errand.goal = None;
        return halt(&mut session);
    }
    let control = match purpose {
        Purpose::Stand => None,
        Purpose::Enter(control) => (has_stopped && hero.body.at == place).then_some(control),
        // In mid-stride a key waits, and may find something else in reach. Hiding is the last thing to try.
        Purpose::Use(id) => (scene
            .offers
            .iter()
            .find(|it| it.about == id || it.entrance == Some(place))
            .map(|offer| offer.control))
        .filter(|control| has_arrived || control.declared().is_some() && hero.body.stride.is_none()),
    };
    presses.extend(control.map(|control| Press::of(control, Source::Mouse)));
    let is_in_vain = has_arrived && (purpose == Purpose::Stand || now > errand.walked_on + LINGERING);
    errand.goal.take_if(|_| control.is_some() || is_in_vain || session.school.today().outcome.is_some());
}

/// Dots along the floor show which way he will go, and a pointer where he will stop.
fn show_trail(errand: Res<Errand>, mut pool: Pool<Footprint, Stamp>) {
    let dots = errand.goal.iter().flat_map(|_| errand.trail.iter().skip(2)).map(|it| ("ui/footprint", it.at));
    let marks = dots.chain(errand.goal.map(|(at, _)| ("ui/pointer", at)));
    pool.show(marks.map(|(piece, at)| (Stamp::piece(piece), Depth::Effects.at(feet(at)))));
}
