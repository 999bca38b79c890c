//! Fetching the sherry. Its cabinet is open only while the hero is locked in, so he leaves by a window.

use skoolyard_content::schema::Vessel;
use skoolyard_content::{Facing, Game, Id, Point, Trait};
use skoolyard_sim::{Action, Item, Liquid, Lock, School};

use super::ambush::has;
use super::cups::squirting_posts;
use super::{Errand, Outlook};
use crate::atlas::{BOTH_WAYS, Stance};
use crate::guard::WALK_EFFORT;
use crate::take::{Cut, Feat, Outcome, Take, require};

/// The rows above its root at which a grown plant holds the hero.
const PLANT_HEIGHT: i32 = 3;
/// The lines that the trip is worth, since he can hardly get to the cabinet unseen.
const WORTH: i64 = 1600;

/// A way past a window or a gate from the top of a plant.
#[derive(Clone, Copy)]
struct Vault {
    over: Id,
    plant: Point,
    /// Where he waters it from.
    post: Stance,
}

fn vaults(game: &Game) -> impl Iterator<Item = Vault> {
    let plants = game.plants.values().flat_map(|plant| BOTH_WAYS.map(|facing| (plant.at, facing)));
    plants.filter_map(|(plant, facing)| {
        let top = plant.up(PLANT_HEIGHT);
        let mut barriers =
            [top, top.ahead(facing, 1)].into_iter().flat_map(|at| game.layout.barriers_facing(at, facing));
        let barrier = barriers.find(|barrier| {
            game.windows.get(&barrier.id).is_some_and(|window| window.injury.is_none())
                || game.doors.get(&barrier.id).is_some_and(|door| door.climb.is_some())
        })?;
        let post = squirting_posts(game, Vessel::Pot, plant.up(1), facing)
            .into_iter()
            .find(|it| it.at.y == plant.y)?;
        Some(Vault { over: barrier.id, plant, post })
    })
}

impl Vault {
    /// Starts from its post.
    fn play(self, take: &mut Take) -> Outcome {
        take.press(Action::FireWaterPistol)?;
        take.walk_to(self.plant)?;
        take.press(Action::Jump)?;
        let top = self.plant.up(PLANT_HEIGHT);
        take.wait_until(200, |take| take.hero().at == top)?;
        take.press(Action::walk(self.post.facing))?;
        require((take.hero().at.x - self.plant.x).abs() > 1)
    }
}

fn way_out(game: &Game) -> Option<Vault> {
    vaults(game).find(|vault| game.windows.contains_key(&vault.over))
}

fn is_wanted(outlook: &Outlook) -> bool {
    let pockets = outlook.school.pockets();
    !pockets.storeroom_key
        && pockets.pistol != Some(Liquid::Sherry)
        && !outlook.notebook.silent_holders(outlook.game, Lock::Storeroom).is_empty()
}

/// The window that he will need to leave by, if it has yet to be opened.
pub fn shut_way_out(outlook: &Outlook) -> Option<Id> {
    let window = way_out(outlook.game).filter(|_| is_wanted(outlook))?.over;
    outlook.school.is_shut(window)?.then_some(window)
}

pub fn errands(outlook: &mut Outlook) -> Vec<Errand> {
    let (game, school) = (outlook.game, outlook.school);
    let mut errands = match shut_way_out(outlook) {
        Some(window) if school.pockets().stinkbombs > 0 => make_a_stink(outlook, window),
        _ => Vec::new(),
    };
    // The sherry takes the place of the water, so the water's work must be done first.
    let needs_water =
        school.is_bike_chained() && !outlook.notebook.silent_holders(game, Lock::Bike).is_empty();
    if !is_wanted(outlook) || needs_water || school.pockets().pistol.is_none() {
        return errands;
    }
    let Some(cabinet) = game.settings.drinks_cabinet else { return errands };
    let shelf = game.doors.get(&cabinet).and_then(|door| door.picture_at);
    let stances =
        shelf.into_iter().flat_map(|shelf| BOTH_WAYS.map(|way| Stance::touching(game, shelf, way).below(1)));
    let Some(stance) = outlook.nearest(stances) else { return errands };

    let is_open = move |school: &School| school.is_shut(cabinet) == Some(false);
    errands.push(Errand::new(stance, fill_pistol).worth(WORTH).when(is_open));
    // The doors are opened at playtime, and until then there is no way back in.
    let next_period = game.timetable[school.clock().next_entry % game.timetable.len()];
    if let Some(window) = way_out(game).filter(|_| game.is_playtime(next_period)) {
        let trip = Errand::new(window.post, move |take| break_out(take, window, stance)).worth(WORTH);
        errands.push(trip.when(move |school| is_open(school) && school.is_shut(window.over) == Some(false)));
    }
    errands
}

fn fill_pistol(take: &mut Take) -> Outcome {
    take.achieve(Feat::Got(Item::SherryPistol), Action::Jump, 0)
}

fn break_out(take: &mut Take, window: Vault, cabinet: Stance) -> Outcome {
    let (game, atlas) = (take.game, take.atlas);
    window.play(take)?;
    let mut gates: Vec<_> = atlas.locked_doors(take.school(), cabinet.at).collect();
    gates.dedup();
    for gate in gates {
        let facing = Facing::towards(take.hero().at.x, cabinet.at.x);
        let vault = vaults(game).find(|it| it.over == gate && Some(it.post.facing) == facing).ok_or(Cut)?;
        // He waits for the caretaker to turn his back.
        take.when_possible(400, 8, |take| take.within(take.tally().cost, |take| take.take_up(vault.post)))?;
        vault.play(take)?;
    }
    // The last place on the way where he is not out of bounds.
    let in_bounds =
        atlas.route(take.hero().at, cabinet.at).take_while(|it| !game.layout.spot(it.to).is_no_go);
    let lookout = in_bounds.last().map_or(take.hero().at, |step| step.to);
    take.walk_to(lookout)?;
    // He is chased only until the bell, and the cabinet is shut soon after it.
    let bell = take.now() + u64::from(take.school().clock().remaining.unsigned_abs()).min(4000);
    let dash = atlas.ticks(lookout, cabinet.at).ok_or(Cut)?;
    take.wait((bell - take.now()).saturating_sub(dash + 60))?;
    // Which start is best depends on where its keeper is.
    take.cheapest([120, 100, 80, 160, 60, 200, 30, 0], |take, delay| {
        take.wait(delay)?;
        take.take_up(cabinet)?;
        fill_pistol(take)?;
        take.carefully(WALK_EFFORT / 2, |take| take.walk_to(lookout))
    })
}

/// Leaves a cloud in the way of someone who will then open the window.
fn make_a_stink(outlook: &mut Outlook, id: Id) -> Vec<Errand> {
    let game = outlook.game;
    let Some(sill) = game.windows.get(&id).map(|window| window.opened_from) else { return Vec::new() };
    let is_near = |at: Point| at.y == sill.y && (at.x - sill.x).abs() <= game.settings.window_range;
    let sightings = outlook.sightings();
    let mut visits: Vec<_> =
        sightings.iter().filter(|it| is_near(it.at) && has(game, it.who, Trait::SmellsStinkbombs)).collect();
    visits.dedup_by_key(|visit| visit.tick / 30);
    let drop = move |take: &mut Take| {
        take.aim_for(Feat::Opened(id));
        take.press(Action::DropStinkbomb)?;
        let deadline = take.now() + 350;
        take.behave_until(|take| take.has_achieved_aim() || take.now() > deadline)?;
        require(take.has_achieved_aim())
    };
    let errands = visits.into_iter().flat_map(|visit| {
        BOTH_WAYS
            .map(|way| Errand::new(Stance::before(visit.at, way, 4), drop).due(visit.tick.saturating_sub(75)))
    });
    errands.collect()
}
