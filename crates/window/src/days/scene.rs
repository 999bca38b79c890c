//! What there is to show of the latest tick. It is asked of the school once, however many frames show it.

use bevy::prelude::*;
use skoolyard_content::schema::{Sense, Size};
use skoolyard_content::{Facing, Id, Point};
use skoolyard_scenery::{Rect, TILE, feet};
use skoolyard_sim::{Outcome, Placed, School};

use super::Parts;
use super::job::{Job, job};
use super::offers::{Offer, Toil, excuse, obstruction, offers, toil};
use crate::drawing::Art;
use crate::picture::held_at;
use crate::play::has_moved_on;
use crate::{FrameStep, Session};

/// From how many columns away someone's gaze is drawn, which is more than half the screen.
const LOOKOUT: i32 = 30;
/// The pixels from the floor to where something with no picture is marked.
pub const WAIST: i32 = 28;
const WAKE: i32 = 22;

pub(super) fn plugin(app: &mut App) {
    let is_stale = has_moved_on.or_eager(resource_exists_and_changed::<Art>);
    app.init_resource::<Scene>()
        .add_systems(Update, survey.in_set(FrameStep::Move).in_set(Parts).run_if(is_stale));
}

#[derive(Resource, Default)]
pub struct Scene {
    pub day: String,
    pub day_index: usize,
    /// What the day as a whole asks for.
    pub task: String,
    pub minute: i32,
    pub job: Option<Job>,
    pub things: Vec<Shown>,
    /// The piece in each pocket.
    pub pockets: Vec<Option<Id>>,
    /// What can be done to something that is in reach.
    pub offers: Vec<Offer>,
    /// What can be done anywhere, or to what the hero holds.
    pub at_hand: Vec<Offer>,
    pub toil: Option<Toil>,
    /// A thing in reach that offers nothing (or the hero, at a way that is closed), the reason, and the pixel over it.
    pub excuse: Option<(Id, String, Point)>,
    pub is_hiding: bool,
    pub is_won: bool,
    pub watchers: Vec<Watcher>,
    pub smells: Vec<Point>,
    /// Who is speaking, his words, and the pixel over his hiding place if he is in one.
    pub speech: Vec<(Id, String, Point)>,
}

/// A thing that can be seen.
pub struct Shown {
    pub id: Id,
    pub piece: Id,
    /// Its position, and the pixel of its anchor.
    pub place: Point,
    pub at: Point,
    /// Whoever carries it, and how far it is from his feet.
    pub borne: Option<(Id, Point)>,
    pub is_in_front: bool,
    pub is_usable: bool,
}

pub struct Watcher {
    pub id: Id,
    pub mark: Option<&'static str>,
    /// Out of 100.
    pub suspicion: i32,
    /// How many pixels to the right he sees, or 0 if he would make nothing of what the hero is up to.
    pub reach: i32,
}

impl Watcher {
    /// Whether anything is drawn over his head.
    pub const fn is_marked(&self) -> bool {
        self.mark.is_some() || self.suspicion > 0
    }
}

impl Shown {
    pub fn bounds(&self, art: &Art) -> Rect {
        art.kit.get(self.piece.as_str()).bounds().moved(self.at.x, self.at.y)
    }

    fn of(school: &School, Placed { id, thing, at: place, holder, piece, .. }: Placed) -> Option<Self> {
        let game = school.game();
        let held = if holder.is_some() { Some(held_at(school, id)?) } else { None };
        Some(Self {
            id,
            piece: piece?,
            place,
            at: feet(place) + held.map_or(thing.shift, |(_, offset)| offset),
            borne: held.filter(|(holder, _)| game.character(*holder).is_some()),
            is_in_front: thing.in_front
                || held.is_some_and(|(holder, _)| game.thing(holder).is_none_or(|it| it.in_front)),
            is_usable: game.is_usable(id) && held.is_none(),
        })
    }
}

fn survey(session: Res<Session>, art: Res<Art>, mut scene: ResMut<Scene>) {
    let (school, game) = (&session.school, session.school.game());
    let (today, hero) = (school.today(), game.hero_id());
    let day = today.day_in(game);
    let things = Vec::from_iter(school.things().filter_map(|placed| Shown::of(school, placed)));
    let over = |body: Id| match things.iter().find(|thing| thing.id == body) {
        Some(thing) => Some(Point::new(thing.at.x, thing.bounds(&art).top)),
        None => school
            .place(body)
            .map(|at| feet(at).up(if game.character(body).is_some() { 2 * WAIST } else { WAIST })),
    };
    let is_in_play = today.outcome.is_none();
    let offers = if is_in_play { offers(school, &art, over) } else { Vec::new() };
    let (at_hand, offers): (_, Vec<_>) = offers.into_iter().partition(|offer| offer.about == hero);
    let excuse = (is_in_play && offers.is_empty() && school.remark_of(hero).is_none())
        .then(|| excuse(school, &art, &things))
        .flatten();
    let excuse = excuse.and_then(|(thing, why)| Some((thing.id, why, over(thing.id)?)));
    let closed = || obstruction(school, &art).map(|(why, over)| (hero, why, over));
    let excuse = (is_in_play && !school.is_moving(hero)).then(closed).flatten().or(excuse);
    let watchers = game.characters.keys().filter(|_| !today.is_won());
    let speech = game.cast().filter_map(|(who, _)| {
        // A school has bubbles of its own for speech that takes time.
        let speech = || day.and(school.actor(who)?.speech).map(|speech| &speech.text);
        let said = school.remark_of(who).map(|it| &it.text).or_else(speech)?;
        Some((who, said.clone(), over(school.outermost(who))?))
    });
    let is_smell = |stimulus| game.stimuli.get(&stimulus).is_some_and(|it| it.sense == Sense::Smell);
    let smells = school.emissions().filter(|it| !today.is_won() && it.strength > 0 && is_smell(it.stimulus));
    // What he carries is smelt in his wake, and not all over his face.
    let is_carried = |source: Option<Id>| source.is_some_and(|it| school.outermost(it) == hero);
    let trailing = |source| if is_carried(source) { WAKE * school.hero().body.facing.sign() } else { 0 };
    *scene = Scene {
        day: day.map(|day| day.name.to_string()).unwrap_or_default(),
        day_index: today.number(game).map_or(0, |number| number - 1),
        task: day.map(|day| day.job.to_string()).unwrap_or_default(),
        minute: today.time.0,
        job: day.filter(|_| is_in_play).and_then(|_| job(school, over)).or_else(|| {
            Some(Job {
                id: today.day?,
                text: day?.job.to_string(),
                advice: None,
                hints: Vec::new(),
                step: None,
                over: None,
                about: None,
            })
        }),
        pockets: pockets(school, &art),
        offers,
        at_hand,
        toil: toil(school, over).filter(|_| is_in_play),
        excuse,
        is_won: today.is_won(),
        is_hiding: school.holder_of(hero).is_some(),
        watchers: watchers.filter_map(|who| watcher(school, *who)).collect(),
        smells: smells.map(|it| feet(it.at).up(WAIST) - Point::new(trailing(it.by), 0)).collect(),
        speech: speech.collect(),
        things,
    };
}

/// A thing whose piece is `use/X` is `item/X` in a pocket, if there is one.
fn pockets(school: &School, art: &Art) -> Vec<Option<Id>> {
    let game = school.game();
    let carried =
        school.things().filter(|it| it.holder == Some(game.hero_id()) && it.thing.bulk.size == Size::Small);
    let pieces = carried.filter_map(|it| it.piece).map(|piece| {
        let item = piece.as_str().strip_prefix("use/").map(|name| format!("item/{name}"));
        Some(item.filter(|item| !art.kit.get(item).bounds().is_empty()).map_or(piece, |item| Id::new(&item)))
    });
    let has_use = game.things.values().any(|thing| thing.bulk.size == Size::Small);
    pieces
        .chain(std::iter::repeat(None))
        .take(if has_use { game.settings.pockets as usize } else { 0 })
        .collect()
}

fn watcher(school: &School, id: Id) -> Option<Watcher> {
    let body = school.actor(id).filter(|it| !it.body.hidden)?.body;
    let is_witness = matches!(&school.today().outcome, Some(Outcome::Lost(loss)) if loss.by == Some(id));
    let gaze = school.gaze_of(id).filter(|_| is_witness || school.is_on_lookout(id, LOOKOUT));
    let columns =
        gaze.map_or(0, |gaze| if body.facing == Facing::Left { gaze.min } else { gaze.max } - body.at.x);
    Some(Watcher {
        id,
        mark: school
            .heed_of(id)
            .and_then(|(heed, _)| heed.mark)
            .map(Id::as_str)
            .or(is_witness.then_some("fx/alarm")),
        suspicion: school.suspicion_of(id).map_or(0, |it| it.percent),
        reach: columns * TILE + columns.signum() * TILE / 2,
    })
}
