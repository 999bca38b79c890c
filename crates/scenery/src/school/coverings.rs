//! Wallpaper, panelling and floors, and the piers where one room gives way to another.

use super::Painter;
use crate::plan::{Bay, Storey, base, edge};
use crate::{Rect, palette};

/// The pixels of height that a room needs for a frieze, and for lamps.
pub(super) const FULL_HEIGHT: i32 = 100;

impl Painter<'_> {
    pub(super) fn coverings(&mut self) {
        self.bays.iter().for_each(|bay| self.cover(bay));
        for bay in self.bays {
            let Some(storey) = self.plan.storey(bay.y) else { continue };
            for (x, inwards) in [(bay.cells.start, 7), (bay.cells.end, -4)] {
                if storey.cell(x).divider.is_some() {
                    self.canvas.column(self.kit.get("wall/shade"), edge(x) + inwards, bay.area.rows());
                }
            }
            self.pier(storey, bay.cells.start);
            if !storey.cell(bay.cells.end).is_indoors() {
                self.pier(storey, bay.cells.end);
            }
        }
    }

    fn cover(&mut self, bay: &Bay) {
        let area @ Rect { top, bottom, .. } = bay.area;
        let wall = Rect { top: top - 4, ..area };
        self.canvas.fill(wall, palette::CREAM);
        let Some(look) = self.look(bay.look) else { return };
        self.tile(look.paper.as_str(), wall);
        if area.height() >= FULL_HEIGHT && !bay.is_tall() {
            self.strip("frieze", area.columns(), top);
        }
        self.strip(look.wainscot.as_str(), area.columns(), bottom - 38);
        self.strip(look.floor.as_str(), area.columns(), bottom - 12);
        self.strip("cornice", area.columns(), top);
        if look.bunting {
            self.strip("bunting", area.columns(), top + 3);
        }
    }

    /// Draws a pier on an edge that is open, and has the inside of the building on both sides.
    fn pier(&mut self, storey: &Storey, x: i32) {
        let foot = base(storey.y) - 10;
        let Some(ceiling) = storey.headroom(x).filter(|_| storey.cell(x).divider.is_none()) else { return };
        let is_between_rooms = |y: &i32| self.plan.is_inside(x - 1, y - 4) && self.plan.is_inside(x, y - 4);
        if let Some(top) = (ceiling..foot).rev().take_while(is_between_rooms).last() {
            self.canvas.column(self.kit.get("pier"), edge(x), top - 4..foot);
            self.put("pier/head", edge(x), top);
            self.put("pier/foot", edge(x), foot);
        }
    }
}
