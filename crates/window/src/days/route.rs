//! The way that a click sends the hero, which keeps out of the sight of whoever would mind seeing him.

use skoolyard_content::schema::{Condition, Effect, Heed, Sense};
use skoolyard_content::{Id, Interval, Point};
use skoolyard_sim::{Emission, School};

/// How many tiles further he will walk, so as not to be seen on one.
const SHYNESS: usize = 25;
/// How many other ways are tried, each by an end of a staircase or of a link.
const MOST_DETOURS: usize = 64;

/// A tile on the way, and whether he could stop there.
#[derive(Clone, Copy)]
pub struct Tread {
    pub at: Point,
    is_level: bool,
}

/// Someone who would act on a sight that the hero, or what he carries, may give.
struct Lookout {
    who: Id,
    at: Point,
    gaze: Interval,
    sight: Emission,
}

/// All those whom the hero must not walk in front of just now.
struct Lookouts<'a> {
    school: &'a School,
    all: Vec<Lookout>,
}

/// A friend only passes a remark.
fn matters(heed: &Heed) -> bool {
    !heed.steps.is_empty() || heed.then.iter().any(|effect| !matches!(effect, Effect::Remark(..)))
}

impl<'a> Lookouts<'a> {
    fn of(school: &'a School) -> Self {
        let (game, hero) = (school.game(), school.hero());
        let own = game.character(hero.id).into_iter().flat_map(|it| &it.gives).filter_map(|&stimulus| {
            let strength = game.stimuli.get(&stimulus)?.strength;
            Some(Emission { stimulus, by: Some(hero.id), at: hero.body.at, strength })
        });
        let is_carried = |it: Id| it != hero.id && school.outermost(it) == hero.id;
        let sights = own.chain(school.emissions().filter(|it| it.by.is_some_and(is_carried)));
        let sights =
            sights.filter(|it| game.stimuli.get(&it.stimulus).is_some_and(|it| it.sense == Sense::Sight));
        let all = sights.flat_map(|sight| {
            let minds = move |who: &&Id| {
                let heeds = game.heeds_of(**who).filter(|(stimulus, _)| *stimulus == sight.stimulus);
                let mut heeds = heeds.filter_map(|(_, list)| game.heed(list)).filter(|heed| matters(heed));
                heeds.any(|heed| heed.when.iter().all(|it| school.holds_for(**who, sight.by, it)))
            };
            game.characters.keys().filter(minds).filter_map(move |&who| {
                Some(Lookout { who, at: school.actor(who)?.body.at, gaze: school.gaze_of(who)?, sight })
            })
        });
        Self { school, all: all.collect() }
    }

    /// Those who would see something, if the hero stood there.
    fn watching(&self, at: Point) -> impl Iterator<Item = Id> {
        let seeing = self.all.iter().filter(move |Lookout { at: post, gaze, sight, .. }| {
            let when = &self.school.game().stimuli[&sight.stimulus].when;
            gaze.contains(at.x)
                && self.school.carries_to(&Emission { at, ..*sight }, *post)
                && when.iter().all(|it| self.would_hold(it, sight.by, at))
        });
        seeing.map(|it| it.who)
    }

    /// Whether a condition on a sight would hold with the hero there, as one that marks him out of bounds does.
    fn would_hold(&self, condition: &Condition, source: Option<Id>, at: Point) -> bool {
        let (school, holds) = (self.school, |it: &Condition| self.would_hold(it, source, at));
        match condition {
            Condition::In(place) if let Some(is_in) = school.is_on(place.value, at) => is_in,
            Condition::Not(it) => !holds(it),
            Condition::All(parts) => parts.iter().all(holds),
            Condition::Any(parts) => parts.iter().any(holds),
            _ => school.holds_for(school.game().hero_id(), source, condition),
        }
    }
}

/// Where the hero can next choose his way, which on a staircase is its end.
fn start(school: &School) -> Option<Point> {
    let hero = school.hero();
    match school.game().staircase_under(hero.body.at) {
        Some(stairs) => Some(if hero.body.facing == stairs.upwards() { stairs.top } else { stairs.bottom }),
        None => school.way_of(hero.id, hero.body.at).map(|(from, _)| from),
    }
}

/// The shortest way that is open to the hero.
fn treads(school: &School, mut from: Point, to: Point) -> Option<Vec<Tread>> {
    let game = school.game();
    let way = game.way(from, game.landing_place(to), |gate| school.is_open_to(game.hero_id(), gate))?;
    let mut treads = Vec::new();
    for leg in &way.legs {
        let (gap, steps) = (leg.to - from, from.steps_to(leg.to));
        treads.extend((1..=steps).map(|step| Tread {
            at: from + Point::new(gap.x * step / steps, gap.y * step / steps),
            is_level: leg.by.is_none() || step == steps,
        }));
        from = leg.to;
    }
    Some(treads)
}

/// Every tile from where the hero is, through each of these places by the shortest way.
pub fn trail(school: &School, places: impl IntoIterator<Item = Point>) -> Vec<Tread> {
    let Some(mut from) = start(school) else { return Vec::new() };
    let mut trail = vec![Tread { at: from, is_level: true }];
    for to in places {
        let Some(treads) = treads(school, from, to) else { break };
        trail.extend(treads);
        from = to;
    }
    trail
}

/// A place to go by, if a longer way than the shortest keeps the hero out of sight.
pub fn detour(school: &School, to: Point) -> Option<Point> {
    let (game, from, lookouts) = (school.game(), start(school)?, Lookouts::of(school));
    // Whoever is walking will be somewhere else by then.
    let is_watched = |tread: &&Tread| lookouts.watching(tread.at).any(|who| !school.is_moving(who));
    let watched = |treads: &[Tread]| treads.iter().filter(is_watched).count();
    let cost = |treads: &[Tread]| treads.len() + SHYNESS * watched(treads);
    let shortest = treads(school, from, to).filter(|treads| watched(treads) > 0)?;

    let stairs = game.staircases.values().map(|it| [it.bottom, it.top]);
    let mut ends = Vec::from_iter(stairs.chain(game.links.values().map(|it| [it.from, it.to])).flatten());
    ends.sort_by_key(|end| from.steps_to(*end) + end.steps_to(to));
    let costs = ends.into_iter().take(MOST_DETOURS).filter_map(|end| {
        Some((cost(&[treads(school, from, end)?, treads(school, end, to)?].concat()), end))
    });
    costs.min_by_key(|(cost, _)| *cost).filter(|(least, _)| *least < cost(&shortest)).map(|(_, end)| end)
}

/// Who would see the hero if he went a few tiles further, unless he is in plain sight already.
pub fn danger_ahead(school: &School, trail: &[Tread]) -> Option<Id> {
    /// Far enough that he has not yet opened a door which is in the way.
    const CAUTION: usize = 5;

    let (lookouts, hero) = (Lookouts::of(school), school.hero().body);
    if !hero.hidden && lookouts.watching(hero.at).next().is_some() {
        return None;
    }
    // He cannot stop on stairs, so he looks to the end of them.
    let mut ahead = trail.split_inclusive(|tread| tread.is_level).take(CAUTION).flatten();
    ahead.find_map(|tread| lookouts.watching(tread.at).next())
}
