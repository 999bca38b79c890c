//! What the hero could do from where he stands, and why not if there is nothing.

use skoolyard_content::schema::{LinkKind, Size};
use skoolyard_content::{Gate, Id, Point};
use skoolyard_scenery::feet;
use skoolyard_sim::{Action, Hindrance, School};

use super::scene::{Shown, WAIST};
use crate::controls::Control;
use crate::drawing::Art;

pub struct Offer {
    pub control: Control,
    pub label: String,
    /// What it is done to, or whatever holds that.
    pub about: Id,
    pub over: Point,
    pub is_possible: bool,
    /// Whether it would bend someone's day.
    pub is_lever: bool,
    /// Where he must stand, if it is a way on.
    pub entrance: Option<Point>,
}

/// A use that takes long enough for the player to wonder whether it has begun.
pub struct Toil {
    pub label: String,
    pub about: Id,
    pub over: Point,
    pub percent: i32,
}

/// One end of a ladder, a slide or a passage.
pub struct Entrance {
    pub link: Id,
    pub kind: LinkKind,
    pub at: Point,
    pub control: Control,
}

/// The control that does an action of the game's, or one of the directions.
pub fn control_of(action: Id) -> Control {
    let direction = Action::DIRECTIONS.into_iter().find(|it| it.name() == action.as_str());
    direction.map_or(Control::of_action(action), Control::from)
}

/// What the prompt of a use on this goes over.
fn subject(school: &School, on: Option<Id>) -> Id {
    on.map_or(school.game().hero_id(), |it| school.outermost(it))
}

/// `over` gives the pixel over a person or a thing.
pub fn offers(school: &School, art: &Art, over: impl Fn(Id) -> Option<Point>) -> Vec<Offer> {
    let (game, hero) = (school.game(), school.hero().body);
    let uses = school.in_reach().filter_map(|offer| {
        let about = subject(school, offer.on);
        Some(Offer {
            control: control_of(offer.action),
            label: game.label_of(offer.id, offer.on),
            about,
            over: over(about)?,
            is_possible: offer.is_possible,
            is_lever: game.uses.get(&offer.id)?.lever.is_some(),
            entrance: None,
        })
    });
    let underfoot = entrances(school).filter(|it| it.at.y == hero.at.y && (it.at.x - hero.at.x).abs() <= 1);
    let ways = underfoot.filter(|_| !hero.hidden).map(|Entrance { link, kind, at, control }| Offer {
        control,
        label: match kind {
            LinkKind::Ladder => art.say("Climb").into(),
            LinkKind::Slide => art.say("Slide").into(),
            LinkKind::Passage => art.say("Go through").into(),
        },
        about: link,
        over: feet(at).up(2 * WAIST),
        is_possible: true,
        is_lever: false,
        entrance: Some(at),
    });
    uses.chain(ways).collect()
}

pub fn toil(school: &School, over: impl Fn(Id) -> Option<Point>) -> Option<Toil> {
    let (game, (offer, ticks_left)) = (school.game(), school.use_under_way()?);
    let takes = Some(game.uses.get(&offer.id)?.takes).filter(|it| *it >= game.settings.ticks_per_second)?;
    let about = subject(school, offer.on);
    let percent = 100 - (100 * ticks_left.min(takes as u64) / takes as u64) as i32;
    Some(Toil { label: game.label_of(offer.id, offer.on), about, over: over(about)?, percent })
}

/// Those that are open to the hero. Stairs need no prompt.
pub fn entrances(school: &School) -> impl Iterator<Item = Entrance> {
    let game = school.game();
    let links = (0..).zip(&game.links).filter(|_| !game.actions.is_empty());
    let open = links.filter(|(index, _)| school.is_open_to(game.hero_id(), Gate::Link(*index)));
    open.flat_map(|(_, (&id, link))| {
        link.crossings().map(move |(from, to)| Entrance {
            link: id,
            kind: link.kind,
            at: from,
            control: if to.y > from.y { Control::Down } else { Control::Up },
        })
    })
}

/// Both ends of each ladder that is closed to the hero.
pub fn closed_ladders(school: &School) -> impl Iterator<Item = [Point; 2]> {
    let game = school.game();
    let ladders = (0..).zip(game.links.values()).filter(|(_, link)| link.kind == LinkKind::Ladder);
    let closed = ladders.filter(|(index, _)| !school.is_open_to(game.hero_id(), Gate::Link(*index)));
    closed.map(|(_, link)| [link.from, link.to])
}

/// Why the hero cannot go some way, which is most likely whatever he has in his arms.
pub fn no_way(school: &School, art: &Art) -> String {
    let game = school.game();
    let is_big = |it: Id| game.bulk(it).is_some_and(|bulk| bulk.size == Size::Big);
    match school.holdings().find(|(it, by)| *by == game.hero_id() && is_big(*it)) {
        Some((load, _)) => art.fill("No way there with {it}", &[("it", game.called(load).as_str())]),
        None => art.say("No way there just now").into(),
    }
}

/// Why the ladder or the staircase that the hero stands at is closed to him, and the pixel over it.
pub fn obstruction(school: &School, art: &Art) -> Option<(String, Point)> {
    let (game, hero) = (school.game(), school.hero());
    let stairs = (0..).zip(game.staircases.values());
    let stairs = stairs.filter(|(index, _)| !school.is_open_to(hero.id, Gate::Staircase(*index)));
    let mut ends = stairs.map(|(_, it)| [it.bottom, it.top]).chain(closed_ladders(school)).flatten();
    let is_at = |end: &Point| !hero.body.hidden && end.y == hero.body.at.y && end.steps_to(hero.body.at) <= 2;
    ends.find(is_at).map(|end| (no_way(school, art), feet(end).up(2 * WAIST)))
}

/// The nearest thing that the hero has stopped at, and why it offers nothing.
pub fn excuse<'a>(school: &School, art: &Art, things: &'a [Shown]) -> Option<(&'a Shown, String)> {
    let (game, hero) =
        (school.game(), Some(school.hero()).filter(|it| !it.body.hidden && it.stack.is_empty())?);
    let columns = |thing: &&Shown| (thing.place.x - hero.body.at.x).abs();
    let is_in_reach = |thing: &&Shown| {
        thing.place.y == hero.body.at.y && game.thing(thing.id).is_some_and(|it| columns(thing) <= it.reach)
    };
    let usable = things.iter().filter(|thing| thing.is_usable && !school.is_moving(hero.id));
    let is_way_on = |thing: &&Shown| entrances(school).any(|it| it.at == thing.place);
    let thing = usable.filter(is_in_reach).min_by_key(columns).filter(|thing| !is_way_on(thing))?;
    let why = match school.hindrance(thing.id)? {
        Hindrance::HandsFull => art.say("Your hands are full").into(),
        Hindrance::Lacks(it) if school.place(it).is_some() => {
            art.fill("You would need {it}", &[("it", game.called(it).as_str())])
        }
        Hindrance::NotBefore(time) => art.fill("Not before {time}", &[("time", &art.time(time.0))]),
        Hindrance::Lacks(_) | Hindrance::Other => art.say("No use just now").into(),
        Hindrance::Done => art.say("Done already").into(),
        Hindrance::AnotherDay => art.say("No use today").into(),
    };
    Some((thing, why))
}
