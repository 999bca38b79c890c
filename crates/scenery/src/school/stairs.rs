//! Staircases, ladders and stages.

use skoolyard_content::schema::LinkKind;
use skoolyard_content::{Facing, Game, Point};

use super::Painter;
use crate::plan::{Platform, base};
use crate::{Rect, TILE, feet, palette};

/// The pixels from the base of a stage to the top of its pelmet.
const PROSCENIUM: i32 = 124;

/// What each ladder covers, from a little over the upper floor down to the lower.
fn ladders(game: &Game) -> impl Iterator<Item = Rect> {
    game.links.values().filter(|link| link.kind == LinkKind::Ladder).map(|link| {
        let (a, b) = (feet(link.from), feet(link.to));
        let (top, foot) = if a.y < b.y { (a, b) } else { (b, a) };
        Rect::new(foot.x - 9, top.y - TILE, foot.x + 9, foot.y - 2)
    })
}

impl Painter<'_> {
    pub(super) fn reserve_stairs(&mut self) {
        for stairs in self.game.staircases.values() {
            for Point { x, y } in stairs.positions().map(feet) {
                self.taken.take(Rect::new(x - 10, y - 37, x + 10, y + 15));
            }
            let top = feet(stairs.top);
            let well = top.x - stairs.upwards().sign() * 42;
            self.taken.take(Rect::new(top.x.min(well), top.y - 9, top.x.max(well), top.y + 1));
        }
        ladders(self.game).for_each(|ladder| self.taken.take(ladder));
        for stage in &self.plan.stages {
            let top = self.curtains(stage).map_or(base(stage.y) - 12, |curtains| curtains.top);
            self.taken.take(Rect::new(stage.columns.start - 8, top, stage.columns.end, base(stage.footing)));
        }
    }

    pub(super) fn stairs(&mut self) {
        for stairs in self.game.staircases.values() {
            let (way, mirror) = (stairs.upwards().sign(), stairs.upwards() == Facing::Left);
            let (bottom, top) = (feet(stairs.bottom), feet(stairs.top));
            if self.plan.storey(stairs.top.y).is_some_and(|it| it.cell(stairs.top.x + 1 - 3 * way).has_floor)
            {
                self.put_mirrored("stair/well", top.x, top.y, mirror);
            }
            for step in stairs.positions().map(feet).filter(|step| *step != top) {
                let piece = if step == bottom { "stair/foot" } else { "stair" };
                self.put_mirrored(piece, step.x + way * TILE / 2, step.y - 7, mirror);
            }
            self.put("stair/newel", bottom.x + 3 * way, bottom.y - 1);
            self.put("stair/newel", top.x + 5 * way, top.y - 1);
        }
        for ladder in ladders(self.game) {
            let rungs = ladder.rows().skip(4).step_by(8).map(|y| Rect { top: y, bottom: y + 2, ..ladder });
            let rails =
                [Rect { right: ladder.left + 2, ..ladder }, Rect { left: ladder.right - 2, ..ladder }];
            for part in rungs.chain(rails) {
                self.canvas.fill(part.moved(1, 1), palette::EARTH);
                self.canvas.fill(part, palette::BROWN);
            }
        }
    }

    pub(super) fn stages(&mut self) {
        for stage in &self.plan.stages {
            let (left, right, boards) = (stage.columns.start, stage.columns.end, base(stage.y));
            if let Some(area) = self.curtains(stage) {
                let curtain = self.kit.get("stage/curtain");
                self.tile("paper/damask", Rect { top: area.top + 2, ..area });
                self.canvas.stamp_within(curtain, left, area.bottom, area.grown(1, 0));
                self.canvas.stamp_within(curtain.mirrored(true), right, area.bottom, area.grown(1, 0));
                self.strip("stage/pelmet", left - 2..right + 2, area.top);
            }
            self.tile("stage", Rect::new(left, boards, right, base(stage.footing) - 10));
            self.strip("floor/boards", left..right, boards - 12);
            self.strip("beam", left - 2..right + 2, boards - 3);
            self.put("prop/lectern", left + 16, boards - 8);
        }
    }

    /// The opening that curtains frame, if the stage is indoors and there is room for them.
    fn curtains(&self, stage: &Platform) -> Option<Rect> {
        let storey = self.plan.storey(stage.footing)?;
        let cells = stage.columns.start / TILE..stage.columns.end / TILE;
        let top = cells
            .map(|x| storey.cell(x).ceiling)
            .try_fold(base(stage.y) - PROSCENIUM, |top, it| Some(top.max(it?)))?;
        let area = Rect::new(stage.columns.start, top, stage.columns.end, base(stage.y) - 10);
        (area.width() >= 5 * TILE && area.height() >= 3 * TILE).then_some(area)
    }
}
