//! Gives every indoor cell a look: the one that is named for it, or else a guess from the IDs around it.

use std::ops::Range;

use skoolyard_content::{Game, Id, Point, Text, plain_name};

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
            .flat_map(|(id, look)| look.words.iter().map(|word| (plain_name(word.as_str()), *id)));
        Self(words.filter(|(word, _)| !word.is_empty()).collect())
    }

    pub(super) fn guess(&self, name: &str) -> Option<Id> {
        let name = plain_name(name);
        self.0.iter().find(|(word, _)| name.contains(word)).map(|(_, look)| *look)
    }
}

/// A look, and what a place is called for having it.
#[derive(Clone, Copy)]
struct Decor {
    look: Id,
    name: Option<Text>,
}

impl Decor {
    const fn nameless(look: Id) -> Self {
        Self { look, name: None }
    }

    fn named(look: Id, game: &Game) -> Self {
        Self { look, name: game.looks[&look].sign }
    }
}

/// A room or a zone, and the look that it asks for.
struct Claim {
    y: i32,
    columns: Range<i32>,
    decor: Decor,
    is_guess: bool,
}

pub(super) fn choose(game: &Game, plan: &mut Plan) {
    let guesser = Guesser::new(game);
    let claims = claims(game, plan, &guesser);
    let locations: Vec<(Id, Point, Decor)> = (game.locations.iter())
        .filter_map(|(id, at)| Some((*id, *at, Decor::named(guesser.guess(id.as_str())?, game))))
        .collect();
    let is_high = |decor: Decor| game.looks.get(&decor.look).is_some_and(|look| !look.high.is_empty());
    for storey in &mut plan.storeys {
        let y = storey.y;
        let (guessed, certain): (Vec<_>, Vec<_>) =
            claims.iter().filter(|it| it.y == y).partition(|it| it.is_guess);
        let locations = locations.iter().filter(|(_, at, _)| at.y == y);
        certain.iter().for_each(|claim| storey.claim(&claim.columns, claim.decor, 2));

        let halls = storey.stretches(|cell| storey.is_tall(cell).then_some(()));
        for ((), hall) in &halls {
            let places = guessed.iter().map(|claim| (claim.middle(), claim.decor));
            let mut places = places.chain(locations.clone().map(|(_, at, decor)| (at.x, *decor)));
            if let Some((_, decor)) = places.find(|(x, decor)| hall.contains(x) && is_high(*decor)) {
                storey.claim(hall, decor, 0);
            }
        }
        for claim in guessed {
            if !(is_high(claim.decor) && storey.is_tall(storey.cell(claim.middle()))) {
                storey.claim(&claim.columns, claim.decor, 2);
            }
        }
        locations.for_each(|(id, at, decor)| storey.spread(*id, at.x, *decor, game.looks[&decor.look].reach));
        halls.iter().for_each(|((), hall)| storey.claim(hall, Decor::nameless(Id::new(HALL)), 0));
        storey.fill_leftovers(Id::new(if y > plan.ground { CELLAR } else { CORRIDOR }));
    }
}

/// Rooms, which have names of their own, and then zones.
fn claims(game: &Game, plan: &Plan, guesser: &Guesser) -> Vec<Claim> {
    let heights = plan.storeys.iter().rev().map(|storey| storey.y);
    let mut claims = Vec::new();
    for (id, room) in &game.rooms {
        let guess = || guesser.guess(id.as_str()).or_else(|| guesser.guess(room.name.as_str()));
        let decor = Decor::nameless(room.look.or_else(guess).unwrap_or_else(|| Id::new(CLASSROOM)));
        let (columns, is_guess) = (room.x.min..room.x.max + 2, room.look.is_none());
        let lowest = heights.clone().find(|y| room.rows().contains(*y));
        claims.extend(lowest.map(|y| Claim { y, columns, decor, is_guess }));
    }
    for (id, zone) in &game.no_go_zones {
        let guess = || Some(Decor::named(guesser.guess(id.as_str())?, game));
        let Some(decor) = zone.look.map(Decor::nameless).or_else(guess) else { continue };
        let (columns, is_guess) = (zone.x.min..zone.x.max + 3, zone.look.is_none());
        let inside = heights.clone().filter(|y| zone.y.contains(*y));
        claims.extend(inside.map(|y| Claim { y, columns: columns.clone(), decor, is_guess }));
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
    fn claim(&mut self, columns: &Range<i32>, decor: Decor, reach: i32) {
        let snap = |x| self.divider_near(x, reach).unwrap_or(x);
        for cell in self.cells_mut(snap(columns.start)..snap(columns.end)) {
            if cell.is_indoors() && cell.look.is_none() {
                (cell.look, cell.name) = (Some(decor.look), decor.name);
            }
        }
    }

    /// Makes a room around a location, or beside one whose ID says that it is outside.
    fn spread(&mut self, id: Id, x: i32, decor: Decor, reach: i32) {
        if reach == 0 || (x - SAME_ROOM..x + SAME_ROOM).any(|x| self.cell(x).look == Some(decor.look)) {
            return;
        }
        let is_divided = |x: &i32| self.cell(*x).divider.is_some();
        let left = (x + 1 - reach..=x).rfind(is_divided);
        let right = (x + 1..=x + 1 + reach).find(is_divided);
        let mut columns = left.unwrap_or(x + 1 - reach)..right.unwrap_or(x + 1 + reach);
        if plain_name(id.as_str()).contains("outside") {
            match (left, right) {
                (None, Some(_)) => columns.start = x + 6,
                _ => columns.end = x - 4,
            }
        }
        self.claim(&columns, decor, 3);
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
            let look = neighbour.filter(|_| columns.len() < SLIVER).unwrap_or(otherwise);
            self.claim(&columns, Decor::nameless(look), 0);
        }
    }
}
