//! Composes the picture of a school from its layout.

mod coverings;
mod fittings;
mod fixtures;
mod outdoors;
mod props;
mod signs;
mod space;
mod stairs;
mod structure;

use std::ops::Range;

use skoolyard_content::schema::{Colour, Look};
use skoolyard_content::{Game, Id, Map};

pub use fixtures::{ChainedBike, Fixture, State, Subject};

use self::space::Space;
use crate::plan::{Bay, Plan, Storey, base, edge};
use crate::{Canvas, DoorLeaf, Font, Kit, Night, Rect, TILE, cutaway};

/// The part of the screen that is above the status bar.
const VIEW: Rect = Rect::new(0, 0, 640, 336);
/// How much brickwork there is under a game with days, for its prompts and banners to lie over.
const FOOTINGS: i32 = 64;
/// How far from its anchor a piece is drawn, so that a vast one cannot make painting slow.
const REACH: Rect = Rect::new(-320, -336, 320, 336);

/// A painted school. Its fields are drawn in order, and then the people, whom nothing covers.
#[derive(Clone, Debug, PartialEq)]
pub struct School {
    /// The colour behind everything.
    pub sky: Colour,
    /// From the farthest to the nearest.
    pub backdrops: Vec<Backdrop>,
    /// All that never changes, with a transparent sky. It lies in world pixels, and is at least as big
    /// as the screen: its bounds are what the camera may show. Upload it in [parts](Canvas::parts).
    pub picture: Canvas,
    /// Where chalk goes on the blackboard of each room: the top left is that of the first capital.
    pub boards: Map<Rect>,
    pub fixtures: Vec<Fixture>,
    pub bike: Option<ChainedBike>,
    /// The doors of a building that is composed from `styles`.
    pub doors: Vec<DoorLeaf>,
    /// The same building by lamplight.
    pub night: Option<Night>,
}

/// A band of the distance, which repeats from side to side for ever.
#[derive(Clone, Debug, PartialEq)]
pub struct Backdrop {
    /// One repeat of it, at its height in world pixels.
    pub picture: Canvas,
    /// How far it moves across the screen for each pixel that the school does.
    pub parallax: f32,
    /// How many pixels a second it moves to the right by itself.
    pub drift: f32,
}

impl School {
    pub fn paint(game: &Game, kit: &Kit, font: &Font) -> Self {
        if game.styles.is_empty() {
            Self::decorate(game, kit, font)
        } else {
            cutaway::compose(game, kit, font)
        }
    }

    fn decorate(game: &Game, kit: &Kit, font: &Font) -> Self {
        let plan = &Plan::survey(game);
        let bays = &plan.storeys.iter().flat_map(Storey::bays).collect::<Vec<_>>();
        let bounds = extent(plan);
        let (canvas, taken, desks) = (Canvas::covering(bounds), Space::new(bounds), Space::new(bounds));
        let mut painter = Painter { game, kit, font, plan, bays, canvas, taken, desks };
        let fixtures = fixtures::list(game, plan);

        painter.reserve_structure();
        painter.reserve_stairs();
        painter.reserve_fittings(&fixtures);
        // A name keeps clear of shields and stairs, but may hang in front of a prop.
        let nameplates = painter.place_nameplates();
        let warnings = painter.reserve_warnings();
        painter.outdoors();
        painter.coverings();
        painter.props();
        painter.stages();
        painter.stairs();
        painter.structure();
        painter.fittings(&fixtures);
        painter.signs(&nameplates, &warnings);
        painter.lamps();

        if !game.days.is_empty() {
            let footings = Rect { top: bounds.bottom, bottom: bounds.bottom + FOOTINGS, ..bounds };
            painter.canvas = painter.canvas.cropped(bounds.union(footings));
            painter.tile("facade/brick", footings);
        }

        Self {
            sky: outdoors::sky(kit),
            backdrops: outdoors::backdrops(kit, plan, bounds),
            picture: painter.canvas,
            boards: fittings::writing_areas(game),
            fixtures,
            bike: fixtures::chained_bike(game),
            doors: Vec::new(),
            night: None,
        }
    }
}

/// The building and its grounds, widened and raised until they fill the screen.
fn extent(plan: &Plan) -> Rect {
    let floors = plan.storeys.iter().flat_map(|storey| {
        let stretches = storey.stretches(|cell| cell.has_floor.then_some(())).into_iter();
        stretches.map(|((), cells)| {
            Rect::new(edge(cells.start), (storey.y - 3) * TILE, edge(cells.end), base(storey.y))
        })
    });
    let stages =
        plan.stages.iter().map(|it| Rect::new(it.columns.start, it.y * TILE, it.columns.end, base(it.y)));
    let mut bounds = floors.chain(stages).reduce(Rect::union).unwrap_or(VIEW).grown(TILE / 2, 0);
    bounds.top = bounds.top.min(base(plan.ground) - VIEW.height());
    bounds.grown((VIEW.width() - bounds.width()).max(0) / 2, 0)
}

/// One painting in progress. Its steps are in the files beside this one.
struct Painter<'a> {
    game: &'a Game,
    kit: &'a Kit,
    font: &'a Font,
    plan: &'a Plan,
    bays: &'a [Bay],
    canvas: Canvas,
    /// Where no decoration may go.
    taken: Space,
    /// Where nothing may stand, though things may hang above.
    desks: Space,
}

impl<'a> Painter<'a> {
    /// A mod may remove even the looks that are fallen back on.
    fn look(&self, id: Id) -> Option<&'a Look> {
        self.game.looks.get(&id).or_else(|| self.game.looks.values().next_back())
    }

    fn put(&mut self, piece: &str, x: i32, y: i32) {
        self.put_mirrored(piece, x, y, false);
    }

    fn put_mirrored(&mut self, piece: &str, x: i32, y: i32, mirror: bool) {
        self.canvas.stamp_within(self.kit.get(piece).mirrored(mirror), x, y, REACH.moved(x, y));
    }

    fn strip(&mut self, piece: &str, columns: Range<i32>, y: i32) {
        self.canvas.strip(self.kit.get(piece), columns, y);
    }

    fn tile(&mut self, piece: &str, area: Rect) {
        self.canvas.tile(self.kit.get(piece), area);
    }
}
