//! Blackboards: what is on them, and writing on and wiping them.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Blackboard;
use skoolyard_content::{Facing, Game, Id, Interval, Map, Point, Pose, Text};

use crate::core::act::{Act, Step};
use crate::core::actor::{Stride, WorldExt};
use crate::core::movement::{Travel, reach, start_stride, turn_round};
use crate::wiring::event::Event;

/// The most bytes kept of a line that has run off the edge of its board.
const LONGEST_LINE: usize = 200;

/// What is on one board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub lines: Vec<String>,
    pub writer: Option<Id>,
    /// The columns of the school that have been wiped so far, while it is being wiped.
    pub wiped: Option<Interval>,
}

impl Board {
    pub fn first_line(&self) -> &str {
        self.lines.first().map_or("", String::as_str)
    }

    /// Whether its first line starts with `word`, in either case.
    pub fn shows(&self, word: &str) -> bool {
        !word.is_empty() && self.first_line().to_lowercase().starts_with(&word.to_lowercase())
    }

    fn write(&mut self, game: &Game, size: Point, letter: char) {
        if self.lines.is_empty() {
            self.lines.push(String::new());
        }
        let overflows =
            |line: &str| game.text_width(line) + game.text_width(&letter.to_string()) > size.x * 8;
        let breaks = letter == '\n' || self.lines.last().is_some_and(|line| overflows(line));
        if breaks && (self.lines.len() as i32) < size.y {
            self.lines.push(String::new());
        }
        if let Some(line) = self.lines.last_mut().filter(|line| letter != '\n' && line.len() < LONGEST_LINE) {
            line.push(letter);
        }
    }
}

/// The boards that have been touched, by room.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Boards(pub Map<Board>);

impl Boards {
    pub fn get(&self, room: Id) -> Option<&Board> {
        self.0.get(&room)
    }

    pub fn is_dirty(&self, room: Id) -> bool {
        self.get(room).is_some_and(|board| !board.first_line().is_empty())
    }
}

/// The board of the room that someone is in.
pub(crate) fn beside<'a>(world: &World, game: &'a Game, who: Entity) -> Option<(Id, &'a Blackboard)> {
    let (room, _) = game.room_at(world.body(who).at)?;
    Some((room, game.blackboards.get(&room)?))
}

/// Adds a letter to the board of the room that someone is in, and says whether there is one.
pub(crate) fn write(world: &mut World, game: &Game, writer: Entity, letter: char) -> bool {
    let Some((room, blackboard)) = beside(world, game, writer) else { return false };
    let by = world.id_of(writer);
    let mut boards = world.resource_mut::<Boards>();
    let board = boards.0.entry(room).or_default();
    board.write(game, blackboard.size, letter);
    board.writer = Some(by);
    world.log(Event::Chalk { by, room });
    true
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WriteOnBoard {
    text: Text,
    written: usize,
}

impl WriteOnBoard {
    pub(crate) const fn new(text: Text) -> Self {
        Self { text, written: 0 }
    }
}

impl Act for WriteOnBoard {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let mut letters = self.text.as_str().chars().skip(self.written);
        if !letters.next().is_some_and(|letter| write(world, game, me, letter)) {
            return Step::Done;
        }
        self.written += 1;
        let is_last = letters.next().is_none();
        world.pace_mut(me).still = true;
        world.set_pose(me, if self.written % 2 == 1 && !is_last { Pose::ArmUp } else { Pose::Walk0 });
        Step::done_if(is_last)
    }
}

/// Wipes a board column by column, from whichever end he comes to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WipeBoard {
    /// The room, and the way that he works along its board.
    plan: Option<(Id, Facing)>,
    columns_done: i32,
    next: Stroke,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Stroke {
    #[default]
    Wipe,
    LowerArm,
    MoveOn,
}

impl Act for WipeBoard {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        let Some((room, facing)) = self.plan else {
            let Some((room, board)) = beside(world, game, me) else { return Step::Done };
            let (x, facing) = match board.at.x - 2 {
                left if body.at.x < left => (left, Facing::Right),
                _ => (board.at.x + board.size.x - 1, Facing::Left),
            };
            self.plan = Some((room, facing));
            let way = Facing::towards(body.at.x, x).unwrap_or(facing);
            return Step::push(Travel::to(reach(world, game, me, way, (x - body.at.x).abs())));
        };
        let Some(board) = game.blackboards.get(&room) else { return Step::Done };
        match self.next {
            Stroke::Wipe if body.facing != facing => return turn_round(world, me),
            Stroke::Wipe => {
                world.set_pose(me, Pose::ArmUp);
                self.columns_done = self.columns_done.clamp(0, board.size.x) + 1;
                wipe(world, room, board, facing, self.columns_done);
                world.log(Event::Wipe { by: world.id_of(me), room });
                self.next = Stroke::LowerArm;
            }
            Stroke::LowerArm => {
                world.set_pose(me, Pose::Walk0);
                self.next = Stroke::MoveOn;
            }
            Stroke::MoveOn if self.columns_done >= board.size.x => return Step::Done,
            Stroke::MoveOn => {
                self.next = Stroke::Wipe;
                if reach(world, game, me, facing, 1) != body.at {
                    start_stride(world, me, Stride::Shuffle);
                }
            }
        }
        Step::Yield
    }

    fn cancel(&self, world: &mut World, _: &Game, _: Entity) {
        if let Some((room, _)) = self.plan {
            world.resource_mut::<Boards>().0.shift_remove(&room);
        }
    }
}

/// The writing is forgotten only with the last column.
fn wipe(world: &mut World, room: Id, blackboard: &Blackboard, facing: Facing, columns: i32) {
    let mut boards = world.resource_mut::<Boards>();
    let (left, right) = (blackboard.at.x, blackboard.at.x + blackboard.size.x - 1);
    if columns >= blackboard.size.x {
        boards.0.shift_remove(&room);
    } else {
        let first = if facing == Facing::Right { left } else { right };
        boards.0.entry(room).or_default().wiped =
            Some(Interval::between(first, first + facing.sign() * (columns - 1)));
    }
}

/// The room of the first blackboard that someone here can read.
pub fn board_in_sight(game: &Game, at: Point, facing: Facing) -> Option<Id> {
    let seen = game.blackboards.iter().find(|(_, board)| {
        (0..=2).contains(&(at.y - board.at.y))
            && Facing::towards(at.x, board.at.x) != Some(facing.opposite())
            && !game.layout.wall_between(at, board.at)
    });
    seen.map(|(room, _)| *room)
}
