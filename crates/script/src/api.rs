//! What a script can do with `me`, and the functions that make activities.

use std::sync::{Arc, Mutex, PoisonError};

use rhai::{Array, Dynamic, Engine, EvalAltResult, INT};
use skoolyard_content::schema::Plain;
use skoolyard_content::{Game, Id, Point};

use crate::plain::{to_argument, to_dynamic};
use crate::task::intern;
use crate::tolls::{charge_for, charge_for_people};
use crate::{Activity, Alarm, MAX_QUEUE, Task};

/// The school, as the character whose script is running finds it.
pub trait School: Send + Sync {
    fn game(&self) -> &Game;
    fn me(&self) -> Id;
    fn tick(&self) -> u64;
    fn lesson(&self) -> Option<Id>;
    /// The name of his outermost activity.
    fn doing(&self) -> Option<String>;
    /// Today's ID and the minutes since midnight, in a game with days.
    fn today(&self) -> Option<(Id, i32)>;
    fn variable(&self, name: Id) -> i32;
    /// Of the people and things that a name stands for, one that he holds, or else the nearest that is about.
    fn nearest(&self, name: Id) -> Option<Id>;
    fn holder(&self, body: Id) -> Option<Id>;
    fn is_at(&self, name: Id, place: Id) -> bool;
    fn place(&self, body: Id) -> Option<Place>;
    /// Whether he sees any that this name stands for.
    fn sees(&self, name: Id) -> bool;
    fn is_down(&self, who: Id) -> bool;
    fn signalled(&self, name: Id) -> bool;
    fn door_open(&self, door: Id) -> Option<bool>;
    fn flag(&self, quest: Id, name: Id) -> Option<i32>;
    /// A value from someone's master.
    fn ask(&self, who: Id, key: &str) -> Option<Plain>;
    /// A number from 0 to one less than `choices`, from his own dice.
    fn random(&self, choices: u64) -> u64;
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub at: Point,
    /// -1 for left, and 1 for right.
    pub facing: i32,
}

/// A change that a call asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Done,
    Queue(Task),
    ClearQueue,
    After(u64, String),
    Signal(Id),
    Unsignal(Id),
    Hold(Id),
    Release(Id),
    SetMaster(Task),
    Set(Id, i32),
    /// A person or a thing, and the place or holder for it.
    Put(Id, Id),
    Emit(Id),
    Remark(Id),
}

/// The most changes that one call may ask for.
const MAX_ORDERS: usize = 64;
/// The most that the arguments of one activity may hold, counting what is inside arrays.
const MAX_ARGUMENT_VALUES: usize = 64;

pub(crate) type Fallible<T> = Result<T, Box<EvalAltResult>>;

#[derive(Clone)]
pub(crate) struct Me(pub Arc<Caller>);

pub(crate) struct Caller {
    pub school: Arc<dyn School>,
    /// Whether this call may only fill `this`.
    pub is_init: bool,
    /// The orders so far, and how long the queue will be after them.
    pub orders: Mutex<(Vec<Order>, usize)>,
}

impl Me {
    pub(crate) fn school(&self) -> &dyn School {
        &*self.0.school
    }

    pub(crate) fn order(&mut self, order: Order) -> Fallible<()> {
        let (orders, queued) = &mut *self.0.orders.lock().unwrap_or_else(PoisonError::into_inner);
        match order {
            _ if self.0.is_init => return Err("`init` may only fill `this`".into()),
            _ if orders.len() == MAX_ORDERS => {
                return Err(format!("one call may make {MAX_ORDERS} changes at most").into());
            }
            Order::Queue(_) if *queued >= MAX_QUEUE => {
                return Err(format!("the queue already holds {MAX_QUEUE}").into());
            }
            Order::Queue(_) => *queued += 1,
            Order::ClearQueue => *queued = 0,
            _ => {}
        }
        orders.push(order);
        Ok(())
    }

    fn character(&self, who: &str) -> Fallible<Id> {
        let known = Id::existing(who).filter(|id| self.school().game().character(*id).is_some());
        known.ok_or_else(|| format!("there is no character called `{who}`").into())
    }

    /// The ID of a person or a thing, or a tag or a group.
    pub(crate) fn body(&self, name: &str) -> Fallible<Id> {
        let game = self.school().game();
        let noun = if game.things.is_empty() { "character" } else { "character, thing or tag" };
        let known = Id::existing(name).filter(|id| game.is_body(*id));
        let id = known.ok_or_else(|| format!("there is no {noun} called `{name}`"))?;
        charge_for_people(game.bodies_named(&id).len() - usize::from(game.character(id).is_some()));
        Ok(id)
    }

    /// The one that a name stands for: itself if it is a character's ID, and otherwise the nearest.
    fn one(&self, name: &str) -> Fallible<Id> {
        let id = self.body(name)?;
        let person = self.school().game().character(id).map(|_| id);
        person.or_else(|| self.school().nearest(id)).ok_or_else(|| format!("`{id}` is nowhere").into())
    }

    fn place(&self, who: Id) -> Fallible<Place> {
        self.school().place(who).ok_or_else(|| format!("`{who}` is nowhere").into())
    }

    fn room_at(&self, at: Point) -> Dynamic {
        text(self.school().game().room_at(at).map(|(room, _)| room))
    }

    fn random(&mut self, choices: INT) -> Fallible<INT> {
        let choices = u64::try_from(choices)
            .ok()
            .filter(|choices| *choices > 0)
            .ok_or("there is nothing to choose from")?;
        Ok(self.school().random(choices) as INT)
    }

    fn set_master(&mut self, master: Task) -> Fallible<()> {
        match master.resolve(self.school().game())? {
            Activity::Worker(_) | Activity::Timetable => self.order(Order::SetMaster(master)),
            _ => Err(format!("`{}` is not a script", master.name).into()),
        }
    }
}

/// An ID as a string, which is empty if there is none.
pub(crate) fn text(id: Option<impl ToString>) -> Dynamic {
    id.map(|id| id.to_string()).unwrap_or_default().into()
}

fn ticks(count: INT) -> Fallible<u64> {
    u64::try_from(count).map_err(|_| "a number of ticks cannot be negative".into())
}

fn task(name: &str, args: &[Dynamic]) -> Fallible<Task> {
    args.iter().for_each(charge_for);
    let args = args.iter().map(to_argument).collect::<Result<Vec<_>, _>>()?;
    if args.iter().map(Plain::size).sum::<usize>() > MAX_ARGUMENT_VALUES {
        return Err(format!("the arguments may hold {MAX_ARGUMENT_VALUES} values at most").into());
    }
    Ok(Task::new(name, args))
}

pub(crate) const PROPERTIES: &[&str] = &["id", "tick", "lesson", "room", "doing", "day", "time"];
pub(crate) const READS: &[&str] = &[
    "cast",
    "sees",
    "is_down",
    "place",
    "distance",
    "name",
    "signalled",
    "door_open",
    "flag",
    "ask",
    "random",
    "pick",
    "variable",
    "nearest",
    "holder",
    "is_at",
];
pub(crate) const CHANGES: &[&str] = &[
    "done",
    "queue",
    "clear_queue",
    "after",
    "signal",
    "unsignal",
    "hold",
    "release",
    "set_master",
    "set",
    "put",
    "emit",
    "remark",
];

pub(crate) fn register(engine: &mut Engine) {
    engine.register_type_with_name::<Me>("me").register_type_with_name::<Task>("activity");
    register_reads(engine);
    register_changes(engine);
    register_activities(engine);
    crate::parts::register(engine);
}

fn register_reads(engine: &mut Engine) {
    engine
        .register_get("id", |me: &mut Me| me.school().me().to_string())
        .register_get("tick", |me: &mut Me| me.school().tick() as INT)
        .register_get("lesson", |me: &mut Me| text(me.school().lesson()))
        .register_get("doing", |me: &mut Me| text(me.school().doing()))
        .register_get("room", |me: &mut Me| -> Fallible<_> { Ok(me.room_at(me.place(me.school().me())?.at)) })
        .register_fn("cast", |me: &mut Me| {
            let cast = Dynamic::from_iter(me.school().game().cast().map(|(id, _)| text(Some(id))));
            charge_for(&cast);
            cast
        })
        .register_fn("is_down", |me: &mut Me, who: &str| -> Fallible<_> {
            Ok(me.school().is_down(me.character(who)?))
        })
        .register_fn("sees", |me: &mut Me, who: &str| -> Fallible<_> { Ok(me.school().sees(me.body(who)?)) })
        .register_fn("name", |me: &mut Me, who: &str| -> Fallible<_> {
            Ok(me.school().game().called(me.one(who)?).to_string())
        })
        .register_fn("place", |me: &mut Me, who: &str| -> Fallible<rhai::Map> {
            let Place { at, facing } = me.place(me.one(who)?)?;
            let numbers =
                [("x", at.x), ("y", at.y), ("facing", facing)].map(|(key, it)| (key, INT::from(it).into()));
            Ok(numbers
                .into_iter()
                .chain([("room", me.room_at(at))])
                .map(|(key, it)| (key.into(), it))
                .collect())
        })
        .register_fn("distance", |me: &mut Me, who: &str| -> Fallible<INT> {
            let gap = me.place(me.one(who)?)?.at - me.place(me.school().me())?.at;
            Ok((gap.x.abs() + gap.y.abs()).into())
        })
        .register_fn("signalled", |me: &mut Me, name: &str| {
            Id::existing(name).is_some_and(|it| me.school().signalled(it))
        })
        .register_fn("door_open", |me: &mut Me, door: &str| -> Fallible<bool> {
            let is_open = Id::existing(door).and_then(|door| me.school().door_open(door));
            is_open.ok_or_else(|| format!("there is no door or window called `{door}`").into())
        })
        .register_fn("flag", |me: &mut Me, quest: &str, name: &str| -> Fallible<INT> {
            let value = Id::existing(quest)
                .zip(Id::existing(name))
                .and_then(|(quest, name)| me.school().flag(quest, name));
            value
                .map(INT::from)
                .ok_or_else(|| format!("there is no quest `{quest}` with a flag `{name}`").into())
        })
        .register_fn("ask", |me: &mut Me, who: &str, key: &str| -> Fallible<Dynamic> {
            Ok(me
                .school()
                .ask(me.character(who)?, key)
                .as_ref()
                .map(to_dynamic)
                .inspect(charge_for)
                .unwrap_or_default())
        })
        .register_fn("random", Me::random)
        .register_fn("pick", |me: &mut Me, mut choices: Array| -> Fallible<Dynamic> {
            Ok(choices.swap_remove(me.random(choices.len() as INT)? as usize))
        });
}

fn register_changes(engine: &mut Engine) {
    engine
        .register_fn("done", |me: &mut Me| me.order(Order::Done))
        .register_fn("queue", |me: &mut Me, task: Task| {
            task.resolve(me.school().game())?;
            me.order(Order::Queue(task))
        })
        .register_fn("clear_queue", |me: &mut Me| me.order(Order::ClearQueue))
        .register_fn("after", |me: &mut Me, delay: INT, name: &str| {
            me.order(Order::After(ticks(delay)?, name.into()))
        })
        .register_fn("signal", |me: &mut Me, name: &str| me.order(Order::Signal(intern(name)?)))
        .register_fn("unsignal", |me: &mut Me, name: &str| me.order(Order::Unsignal(intern(name)?)))
        .register_fn("hold", |me: &mut Me, who: &str| me.order(Order::Hold(me.character(who)?)))
        .register_fn("release", |me: &mut Me, who: &str| me.order(Order::Release(me.character(who)?)));
}

fn register_activities(engine: &mut Engine) {
    // Rhai has no functions of any number of arguments.
    macro_rules! with_arguments {
        ($( ($( $arg:ident )*) )*) => {$(
            engine.register_fn("task", |name: &str, $( $arg: Dynamic ),*| task(name, &[$( $arg ),*]));
            engine.register_fn("set_master", |me: &mut Me, name: &str, $( $arg: Dynamic ),*| {
                me.set_master(task(name, &[$( $arg ),*])?)
            });
        )*};
    }
    with_arguments!(() (a) (a b) (a b c) (a b c d) (a b c d e) (a b c d e f) (a b c d e f g));
    let with_alarm = |task: Task, alarm| Task { alarm: Some(alarm), ..task };
    engine
        .register_fn("timetable", Task::timetable)
        .register_fn("within", move |task, count| ticks(count).map(|it| with_alarm(task, Alarm::Within(it))))
        .register_fn("by_tick", move |task, tick| ticks(tick).map(|it| with_alarm(task, Alarm::ByTick(it))))
        .register_fn("past_bell", |task: Task| Task { past_bell: true, ..task })
        .register_fn("to_string", |task: &mut Task| task.to_string());
}
