//! Spaces each look's furniture and pictures along the free wall. Nothing is left to chance.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use skoolyard_content::schema::Props;
use skoolyard_content::{Facing, Id, Point};

use super::Painter;
use crate::Rect;
use crate::plan::{Bay, CORRIDOR, HALL};

/// How the names start of pieces that let in daylight, which a cellar cannot have.
const WINDOW: &str = "prop/window";
/// The least pixels between two stacks.
const GAP: i32 = 8;
/// The pixels between stacks at which a room is bare enough to go through its list again.
const SPARSE: i32 = 32;
/// Whatever ends this far above the floor hangs on the wall.
const HUNG: i32 = -8;
/// The most spare pieces in one bay.
const SPARES: usize = 4;

/// Pieces that share a spot.
#[derive(Clone, Copy)]
struct Stack<'a> {
    pieces: &'a [Id],
    /// What they cover, about their anchor.
    solid: Rect,
}

impl Stack<'_> {
    fn width(self) -> i32 {
        2 * self.solid.right.max(-self.solid.left)
    }
}

/// Stacks in the order of their turns. One that is used goes to the back.
type Queue<'a> = VecDeque<Stack<'a>>;

/// A stack that has been found a place.
struct Placed<'a> {
    stack: Stack<'a>,
    at: Point,
    /// Its light and shadow stay in here.
    room: Rect,
}

impl<'a> Placed<'a> {
    const fn new(stack: Stack<'a>, bay: &Bay, x: i32) -> Self {
        Self { stack, at: Point::new(x, standing(bay)), room: bay.area }
    }
}

impl<'a> Painter<'a> {
    pub(super) fn props(&mut self) {
        let mut all = Vec::new();
        // Corridors take turns from one queue, so that they differ. So do the spares of each look.
        let (mut corridor, mut spares) = (None, HashMap::new());
        for bay in self.bays {
            let Some(look) = self.look(bay.look) else { continue };
            let mut placed = Vec::new();
            if bay.is_tall() {
                let hall = self.look(Id::new(HALL)).filter(|_| look.high.is_empty()).unwrap_or(look);
                self.spread(bay, &mut self.queue(&hall.high), (190, 100), &mut placed);
            }
            let mut own = self.queue(&look.props);
            let queue = if bay.look.as_str() == CORRIDOR { corridor.get_or_insert(own) } else { &mut own };
            self.spread(bay, queue, (68, 2), &mut placed);
            for it in &placed {
                for piece in self.shown(it) {
                    self.taken.take(self.kit.solid(piece).moved(it.at.x, it.at.y));
                }
            }
            self.tuck(bay, spares.entry(bay.look).or_insert_with(|| self.queue(&look.spare)), &mut placed);
            all.append(&mut placed);
        }

        // Windows shine through the air, and whatever reaches up past one hangs in front of it.
        let kit = self.kit;
        let is_bright = |piece: &str| piece.starts_with(WINDOW) || kit.solid(piece).height() > 100;
        self.draw(&all, |piece| !is_bright(piece));
        self.bays.iter().for_each(|bay| self.tile("air", Rect { top: bay.area.top - 4, ..bay.area }));
        self.draw(&all, is_bright);
    }

    fn draw(&mut self, placed: &[Placed], is_wanted: impl Fn(&str) -> bool) {
        for it in placed {
            for piece in self.shown(it).into_iter().filter(|piece| is_wanted(piece)) {
                self.canvas.stamp_within(self.kit.get(piece), it.at.x, it.at.y, it.room);
            }
        }
    }

    /// The pieces of a stack, but for any that would stand behind a desk.
    fn shown(&self, Placed { stack, at, .. }: &Placed) -> Vec<&'static str> {
        let is_clear = |piece: &str| self.desks.is_clear(self.kit.solid(piece).moved(at.x, at.y));
        let pieces = stack.pieces.iter().map(|piece| piece.as_str());
        pieces.filter(|piece| piece.starts_with(WINDOW) || is_clear(piece)).collect()
    }

    fn queue(&self, stacks: &'a [Props]) -> Queue<'a> {
        let stack = |Props(pieces): &'a Props| {
            let solids = pieces.iter().map(|piece| self.kit.solid(piece.as_str()));
            Some(Stack { pieces, solid: solids.filter(|solid| !solid.is_empty()).reduce(Rect::union)? })
        };
        stacks.iter().filter_map(stack).collect()
    }

    fn suits(&self, stack: Stack, bay: &Bay) -> bool {
        let is_window = |piece: &Id| piece.as_str().starts_with(WINDOW);
        standing(bay) + stack.solid.top >= bay.area.top - 2
            && !(bay.y > self.plan.ground && stack.pieces.iter().any(is_window))
    }

    /// Fills each stretch of wall that is free between two heights with the next stacks that fit.
    fn spread(
        &self,
        bay: &Bay,
        queue: &mut Queue<'a>,
        (high, low): (i32, i32),
        placed: &mut Vec<Placed<'a>>,
    ) {
        let y = standing(bay);
        let mut gaps = self.taken.gaps(Rect::new(bay.area.left + 7, y - high, bay.area.right - 7, y - low));
        gaps.sort_by_key(|gap| Reverse(gap.len()));
        let round: i32 = queue.iter().filter(|it| self.suits(**it, bay)).map(|it| it.width() + SPARSE).sum();
        let rounds = (gaps.iter().map(|gap| gap.len() as i32).sum::<i32>() / round.max(1)).max(1);
        let mut turns: VecDeque<_> =
            queue.drain(..).map(|it| (it, if self.suits(it, bay) { rounds } else { 0 })).collect();
        for gap in gaps {
            let (mut chosen, mut left) = (Vec::new(), gap.len() as i32);
            while let Some(next) = turns.iter().position(|(it, uses)| *uses > 0 && it.width() + 2 <= left)
                && let Some((stack, uses)) = turns.remove(next)
            {
                turns.push_back((stack, uses - 1));
                chosen.push(stack);
                left -= stack.width() + GAP;
            }
            if self.faces_right(bay) {
                chosen.reverse();
            }
            let count = chosen.len() as i32;
            let slack = gap.len() as i32 - chosen.iter().map(|stack| stack.width()).sum::<i32>();
            let mut x = gap.start;
            for (n, stack) in (0..).zip(chosen) {
                placed.push(Placed::new(
                    stack,
                    bay,
                    x + stack.width() / 2 + slack * (2 * n + 1) / (2 * count),
                ));
                x += stack.width();
            }
        }
        queue.extend(turns.into_iter().map(|(stack, _)| stack));
    }

    /// A look lists its props from the front of the class to the back.
    fn faces_right(&self, bay: &Bay) -> bool {
        let room = self.game.room_at(Point::new(bay.cells.start.midpoint(bay.cells.end), bay.y));
        room.is_some_and(|(id, _)| {
            self.game.chairs.contains_key(&id) && self.game.chairs_face(id) == Facing::Right
        })
    }

    /// Puts small things into the gaps around staircases, boards and shields.
    fn tuck(&mut self, bay: &Bay, spares: &mut Queue<'a>, placed: &mut Vec<Placed<'a>>) {
        let mut next = 0;
        for _ in 0..spares.len().min(SPARES) {
            let stack = spares[next];
            let solid = stack.solid.moved(0, standing(bay));
            let band = Rect { left: bay.area.left + 4, right: bay.area.right - 4, ..solid };
            // A room can do with two armchairs, but not with two of one clock or portrait.
            let is_repeat = stack.solid.bottom < HUNG
                && placed.iter().any(|it| it.stack.pieces.contains(&stack.pieces[0]));
            let gaps = self.taken.gaps(band).into_iter().filter(|_| !is_repeat);
            let gaps = gaps.flat_map(|gap| self.desks.gaps(Rect { left: gap.start, right: gap.end, ..band }));
            match gaps.min_by_key(|gap| Reverse(gap.len())) {
                Some(gap) if gap.len() as i32 > solid.width() + GAP / 2 && self.suits(stack, bay) => {
                    let x = (gap.start + gap.end - solid.left - solid.right) / 2;
                    placed.push(Placed::new(stack, bay, x));
                    self.taken.take(solid.moved(x, 0).grown(GAP, 4));
                    spares.remove(next);
                    spares.push_back(stack);
                }
                _ => next += 1,
            }
        }
    }
}

/// The world y of the anchor of every prop in a bay, whether it hangs or stands.
const fn standing(bay: &Bay) -> i32 {
    bay.area.bottom - 10
}
