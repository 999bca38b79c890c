//! Keeps track of which pixels of the picture are spoken for.

use std::ops::Range;

use crate::Rect;
use crate::plan::stretches;

pub(super) struct Space {
    bounds: Rect,
    taken: Vec<bool>,
}

impl Space {
    pub(super) fn new(bounds: Rect) -> Self {
        Self { bounds, taken: vec![false; bounds.width() as usize * bounds.height() as usize] }
    }

    pub(super) fn take(&mut self, area: Rect) {
        self.rows(area).for_each(|row| self.taken[row].fill(true));
    }

    pub(super) fn is_clear(&self, area: Rect) -> bool {
        self.rows(area).all(|row| !self.taken[row].contains(&true))
    }

    /// The stretches of `area` that are clear from its top to its bottom.
    pub(super) fn gaps(&self, area: Rect) -> Vec<Range<i32>> {
        let area = area.intersection(self.bounds);
        let mut blocked = vec![false; area.width() as usize];
        for row in self.rows(area) {
            blocked.iter_mut().zip(&self.taken[row]).for_each(|(blocked, taken)| *blocked |= taken);
        }
        let gaps = stretches(area.columns(), |x| (!blocked[(x - area.left) as usize]).then_some(()));
        gaps.into_iter().map(|((), gap)| gap).collect()
    }

    /// Where each row of `area` is in `taken`.
    fn rows(&self, area: Rect) -> impl Iterator<Item = Range<usize>> + use<> {
        let (area, bounds) = (area.intersection(self.bounds), self.bounds);
        let rows = if area.is_empty() { 0..0 } else { area.rows() };
        rows.map(move |y| {
            let start =
                (y - bounds.top) as usize * bounds.width() as usize + (area.left - bounds.left) as usize;
            start..start + area.width() as usize
        })
    }
}
