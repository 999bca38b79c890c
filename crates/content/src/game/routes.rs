//! Which staircase to take, from any floor to any other.

use std::collections::VecDeque;

use super::Layout;
use crate::schema::Content;
use crate::{EVERYONE, Id};

/// Floors and staircases are indices into those tables of the game.
#[derive(Clone, Debug)]
pub struct Routes {
    floors: usize,
    /// The floors at the bottom and the top of each staircase.
    ends: Vec<Option<[u16; 2]>>,
    first_stairs: Vec<Option<u16>>,
}

impl Routes {
    pub(super) fn new(content: &Content, layout: &Layout) -> Self {
        let floors = content.floors.len();
        let ends = (content.staircases.values())
            .map(|stairs| Some([layout.spot(stairs.bottom).floor?, layout.spot(stairs.top).floor?]))
            .collect();
        let mut routes = Self { floors, ends, first_stairs: vec![None; floors * floors] };
        routes.derive();
        for (from, from_id) in content.floors.keys().enumerate() {
            for (to, to_id) in content.floors.keys().enumerate().filter(|(to, _)| *to != from) {
                if let Some((_, stairs)) = Self::given(content, *from_id, *to_id) {
                    let named = |(id, it): (&Id, &crate::schema::Staircase)| {
                        *id == stairs || it.alias == Some(stairs)
                    };
                    let index = content.staircases.iter().position(named);
                    routes.first_stairs[from * floors + to] = index.map(|index| index as u16);
                }
            }
        }
        routes
    }

    /// The key and the staircase of the written route between two floors.
    ///
    /// A `"*"` route was written without knowing of floors that have no routes of their own, such
    /// as a mod adds, so it does not lead to them.
    pub(crate) fn given(content: &Content, from: Id, to: Id) -> Option<(Id, Id)> {
        let routes = content.routes.get(&from)?;
        let key = if routes.contains_key(&to) || !content.routes.contains_key(&to) { to } else { EVERYONE };
        Some((key, *routes.get(&key)?))
    }

    /// Finds the ways with the fewest staircases, by searching outwards from each destination.
    fn derive(&mut self) {
        let mut stairs_on = vec![Vec::new(); self.floors];
        for (stairs, ends) in self.ends.iter().enumerate() {
            if let Some([bottom, top]) = ends.map(|ends| ends.map(usize::from)) {
                stairs_on[bottom].push((stairs as u16, top));
                stairs_on[top].push((stairs as u16, bottom));
            }
        }
        for to in 0..self.floors {
            let mut reached = VecDeque::from([to]);
            while let Some(floor) = reached.pop_front() {
                for &(stairs, from) in &stairs_on[floor] {
                    let route = &mut self.first_stairs[from * self.floors + to];
                    if from != to && route.is_none() {
                        *route = Some(stairs);
                        reached.push_back(from);
                    }
                }
            }
        }
    }

    #[inline]
    pub fn first_staircase(&self, from: u16, to: u16) -> Option<u16> {
        self.first_stairs[usize::from(from) * self.floors + usize::from(to)]
    }

    /// The floor that a staircase leads to from this one, if it touches this one.
    pub fn other_end(&self, stairs: u16, floor: u16) -> Option<u16> {
        match self.ends[usize::from(stairs)]? {
            [bottom, top] if bottom == floor => Some(top),
            [bottom, top] if top == floor => Some(bottom),
            _ => None,
        }
    }
}
