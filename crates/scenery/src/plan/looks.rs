//! Gives every indoor cell a look: the one that is named for it, or else a guess from the IDs around it.

use std::ops::Range;

use skoolyard_content::{Game, Id, Point};

use super::{Plan, Storey};

const CLASSROOM: &str = "classroom";
pub const CORRIDOR: &str = "corridor";
pub const HALL: &str = "hall";
pub(super) const CELLAR: &str = "cellar";

/// A leftover that is narrower than this many cells joins a neighbour.
const SLIVER: usize = 5;
/// A location this near to a room of its own kind belongs to that room.
const SAME_ROOM: i32 = 14;

/// The words that call for each look.
pub(super) struct Guesser(Vec<(String, Id)>);

impl Guesser {
    pub(super) fn new(game: &Game) -> Self {
        let words = game
            .looks
            .iter()
            .flat_map(|(id, look)| look.words.iter().map(|word| (plain(word.as_str()), *id)));
        Self(words.filter(|(word, _)| !word.is_empty()).collect())
    }

    pub(super) fn guess(&self, name: &str) -> Option<Id> {
        let name = plain(name);
        self.0.iter().find(|(word, _)| name.contains(word)).map(|(_, look)| *look)
    }
}

/// So that "Art Room", "art_room" and "ArtRoom" are all alike.
fn plain(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A room or a zone, and the look that it asks for.
struct Claim {
    y: i32,
    columns: Range<i32>,
    look: Id,
    is_named: bool,
}

pub(super) fn choose(game: &Game, plan: &mut Plan) {
    let guesser = Guesser::new(game);
    let claims = claims(game, plan, &guesser);
    let locations: Vec<(Id, Point, Id)> =
        game.locations.iter().filter_map(|(id, at)| Some((*id, *at, guesser.guess(id.as_str())?))).collect();
    let is_high = |look: Id| game.looks.get(&look).is_some_and(|look| !look.high.is_empty());
    for storey in &mut plan.storeys {
        let y = storey.y;
        let (named, guessed): (Vec<_>, Vec<_>) =
            claims.iter().filter(|it| it.y == y).partition(|it| it.is_named);
        let locations = locations.iter().filter(|(_, at, _)| at.y == y);
        named.iter().for_each(|claim| storey.claim(&claim.columns, claim.look, 2));

        let halls = storey.stretches(|cell| storey.is_tall(cell).then_some(()));
        for ((), hall) in &halls {
            let places = guessed.iter().map(|claim| (claim.middle(), claim.look));
            let mut places = places.chain(locations.clone().map(|(_, at, look)| (at.x, *look)));
            if let Some((_, look)) = places.find(|(x, look)| hall.contains(x) && is_high(*look)) {
                storey.claim(hall, look, 0);
            }
        }
        for claim in guessed {
            if !(is_high(claim.look) && storey.is_tall(storey.cell(claim.middle()))) {
                storey.claim(&claim.columns, claim.look, 2);
            }
        }
        locations.for_each(|(id, at, look)| storey.spread(*id, at.x, *look, game.looks[look].reach));
        halls.iter().for_each(|((), hall)| storey.claim(hall, Id::new(HALL), 0));
        storey.fill_leftovers(Id::new(if y > plan.ground { CELLAR } else { CORRIDOR }));
    }
}

/// Rooms, and then zones.
fn claims(game: &Game, plan: &Plan, guesser: &Guesser) -> Vec<Claim> {
    let heights = plan.storeys.iter().rev().map(|storey| storey.y);
    let mut claims = Vec::new();
    for (id, room) in &game.rooms {
        let guess = || guesser.guess(id.as_str()).or_else(|| guesser.guess(room.name.as_str()));
        let look = room.look.or_else(guess).unwrap_or_else(|| Id::new(CLASSROOM));
        let (columns, is_named) = (room.x.min..room.x.max + 2, room.look.is_some());
        let lowest = heights.clone().find(|y| room.rows().contains(*y));
        claims.extend(lowest.map(|y| Claim { y, columns, look, is_named }));
    }
    for (id, zone) in &game.no_go_zones {
        let Some(look) = zone.look.or_else(|| guesser.guess(id.as_str())) else { continue };
        let (columns, is_named) = (zone.x.min..zone.x.max + 3, zone.look.is_some());
        let inside = heights.clone().filter(|y| zone.y.contains(*y));
        claims.extend(inside.map(|y| Claim { y, columns: columns.clone(), look, is_named }));
    }
    claims
}

impl Claim {
    const fn middle(&self) -> i32 {
        self.columns.start.midpoint(self.columns.end)
    }
}

impl Storey {
    /// Gives a look to the indoor cells that have none. Each end moves to any wall within `reach`.
    fn claim(&mut self, columns: &Range<i32>, look: Id, reach: i32) {
        let snap = |x| self.divider_near(x, reach).unwrap_or(x);
        for cell in self.cells_mut(snap(columns.start)..snap(columns.end)) {
            if cell.is_indoors() {
                cell.look.get_or_insert(look);
            }
        }
    }

    /// Makes a room around a location, or beside one whose ID says that it is outside.
    fn spread(&mut self, id: Id, x: i32, look: Id, reach: i32) {
        if reach == 0 || (x - SAME_ROOM..x + SAME_ROOM).any(|x| self.cell(x).look == Some(look)) {
            return;
        }
        let is_divided = |x: &i32| self.cell(*x).divider.is_some();
        let left = (x + 1 - reach..=x).rfind(is_divided);
        let right = (x + 1..=x + 1 + reach).find(is_divided);
        let mut columns = left.unwrap_or(x + 1 - reach)..right.unwrap_or(x + 1 + reach);
        if plain(id.as_str()).contains("outside") {
            match (left, right) {
                (None, Some(_)) => columns.start = x + 6,
                _ => columns.end = x - 4,
            }
        }
        self.claim(&columns, look, 3);
    }

    fn fill_leftovers(&mut self, otherwise: Id) {
        for (_, columns) in self.stretches(|cell| cell.ceiling.filter(|_| cell.look.is_none())) {
            let beside = |edge: i32, x: i32| {
                let is_open = self.cell(edge).divider.is_none();
                self.cell(x)
                    .look
                    .filter(|_| is_open && self.cell(x).ceiling == self.cell(columns.start).ceiling)
            };
            let neighbour = beside(columns.start, columns.start - 1).or(beside(columns.end, columns.end));
            self.claim(&columns, neighbour.filter(|_| columns.len() < SLIVER).unwrap_or(otherwise), 0);
        }
    }
}
