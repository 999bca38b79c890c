//! The sky, the town, the ground and the playground.

use skoolyard_content::Point;
use skoolyard_content::schema::Colour;

use super::{Backdrop, Painter, VIEW};
use crate::plan::{Plan, base, edge, stretches};
use crate::{Canvas, Kit, Rect, TILE, feet, palette};

const YARD: [&str; 7] =
    ["yard/bin", "prop/bench", "yard/lamp", "yard/sign", "yard/netball", "yard/hopscotch", "yard/lamp"];
const CLOUD_SPACING: i32 = 130;
const CLOUDS_ACROSS: i32 = 8;
/// The pixels from one row of clouds to the next, and the most rows that there are.
const CLOUD_ROWS: (i32, i32) = (190, 8);

/// The colour at the top of the sky, which goes on upwards for ever.
pub(super) fn sky(kit: &Kit) -> Colour {
    let sky = kit.get("sky");
    match sky.to_canvas().pixel(sky.bounds().left, sky.bounds().top) {
        [_, _, _, 0] => palette::SKY,
        [red, green, blue, _] => Colour([red, green, blue]),
    }
}

pub(super) fn backdrops(kit: &Kit, plan: &Plan, bounds: Rect) -> Vec<Backdrop> {
    let ground = base(plan.ground);
    let band = |name, y, parallax| {
        let piece = kit.get(name);
        let mut picture = Canvas::covering(piece.bounds().moved(-piece.bounds().left, y));
        picture.strip(piece, picture.bounds().columns(), y);
        Backdrop { picture, parallax, drift: 0.0 }
    };
    let horizon = ground - VIEW.height();
    let mut backdrops = vec![
        band("sky", horizon, 0.0),
        Backdrop { picture: clouds(kit, horizon, bounds.top), parallax: 0.125, drift: 2.0 },
        band("town/far", ground - 20, 0.25),
        band("town/near", ground - 30, 0.5),
    ];
    backdrops.retain(|backdrop| !backdrop.picture.bounds().is_empty());
    backdrops
}

/// A row of clouds below `lowest`, and more above it as far as `highest`.
fn clouds(kit: &Kit, lowest: i32, highest: i32) -> Canvas {
    let (row_height, most_rows) = CLOUD_ROWS;
    let rows = (1 + (lowest - highest + row_height / 2) / row_height).min(most_rows);
    let top = lowest - (rows - 1) * row_height;
    let mut canvas = Canvas::covering(Rect::new(0, top, CLOUDS_ACROSS * CLOUD_SPACING, lowest + 140));
    for (row, column) in (0..rows).flat_map(|row| (0..CLOUDS_ACROSS).map(move |column| (row, column))) {
        let (n, x, y) = (column + 3 * row, 48 + column * CLOUD_SPACING, lowest - row * row_height);
        canvas.stamp(kit.get(if n % 2 == 0 { "cloud/big" } else { "cloud/small" }), x, y + 54 + n * 53 % 76);
        canvas.stamp(kit.get("gull"), x + 60 + n * 29 % 16, y + 60 + n * 37 % 70);
    }
    canvas
}

impl Painter<'_> {
    pub(super) fn outdoors(&mut self) {
        let (bounds, ground) = (self.canvas.bounds(), base(self.plan.ground));
        let storey = self.plan.storey(self.plan.ground);
        let is_hidden =
            |x: i32| storey.is_some_and(|it| it.cell((x - edge(0)).div_euclid(TILE)).is_indoors());
        for ((), columns) in stretches(bounds.columns(), |x| (!is_hidden(x)).then_some(())) {
            self.strip("hedge", columns.clone(), ground - 32);
            self.strip("railings", columns.clone(), ground - 20);
            self.strip("tarmac", columns, ground - 20);
        }
        self.earth(Rect { top: ground, ..bounds });
        let tree = self.tree();
        if let Some(x) = tree {
            self.taken.take(Rect::new(x - 40, ground - 120, x + 40, ground));
        }
        self.yards();
        tree.into_iter().for_each(|x| self.put("tree", x, ground - 12));
        self.facades();
    }

    fn earth(&mut self, area: Rect) {
        self.canvas.fill(area, palette::EARTH);
        self.canvas.fill(Rect { bottom: area.top + 3, ..area }, palette::INK);
        for (row, y) in (0..).zip(area.rows().skip(8).step_by(11)) {
            for (column, x) in (0..).zip(area.columns().step_by(29)) {
                let n = (row * 7 + column * 13 + row * column) % 23;
                self.canvas.fill(Rect::sized(x + n, y + n % 7, 2 + n % 4, 1 + n % 2), palette::BROWN);
            }
        }
    }

    /// The tree grows where the bike is chained, or else where the conker hangs.
    fn tree(&self) -> Option<i32> {
        let bikes = self.game.bike.values().map(|bike| bike.at.x);
        let conkers = self.game.conker.values().map(|conker| conker.x.min.midpoint(conker.x.max));
        let ground = self.plan.storey(self.plan.ground)?;
        bikes.chain(conkers).find(|x| ground.cell(*x).is_yard()).map(|x| feet(Point::new(x, 0)).x)
    }

    fn yards(&mut self) {
        let Some(ground) = self.plan.storey(self.plan.ground) else { return };
        let (mut things, y) = (YARD.iter().cycle().peekable(), base(ground.y) - 16);
        for ((), cells) in ground.stretches(|cell| cell.is_yard().then_some(())) {
            for x in (edge(cells.start) + 40..edge(cells.end) - 40).step_by(92) {
                if let Some(thing) =
                    things.next_if(|it| self.taken.is_clear(self.kit.solid(it).moved(x, y).grown(24, 0)))
                {
                    self.put(thing, x, y);
                }
            }
        }
    }

    /// A storey with nothing under it stands on a part of the building that is seen from outside.
    fn facades(&mut self) {
        let (storeys, ground) = (&self.plan.storeys, self.plan.ground);
        let lowest = |x| storeys.iter().rfind(|it| it.y <= ground && it.cell(x).has_floor).map(|it| it.y);
        for (y, cells) in stretches(storeys[0].columns(), |x| lowest(x).filter(|y| *y < ground)) {
            let wall = Rect::new(edge(cells.start) - 5, base(y), edge(cells.end) + 5, base(ground) - 6);
            self.tile("facade/brick", wall);
            self.strip("facade/band", wall.columns(), wall.bottom - 6);
            let count = wall.width() / 64;
            for sill in (wall.top + 64..wall.bottom - 28).rev().step_by(7 * TILE as usize) {
                (0..count).for_each(|n| {
                    self.put("facade/window", wall.left + wall.width() * (2 * n + 1) / (2 * count), sill)
                });
            }
        }
    }
}
