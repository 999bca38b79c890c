//! The members of `me` for a game's days, variables, things and stimuli.

use rhai::{Dynamic, Engine, INT};
use skoolyard_content::{Id, Map};

use crate::api::{Fallible, Me, Order, text};
use crate::task::intern;
use crate::tolls::charge_for_people;

pub(crate) fn register(engine: &mut Engine) {
    engine
        .register_get("day", |me: &mut Me| text(me.school().today().map(|(day, _)| day)))
        .register_get("time", |me: &mut Me| me.school().today().map_or(0, |(_, minutes)| INT::from(minutes)))
        .register_fn("variable", |me: &mut Me, name: &str| -> Fallible<INT> {
            Ok(me.school().variable(key("variable", &me.school().game().variables, name)?).into())
        })
        .register_fn("nearest", |me: &mut Me, name: &str| -> Fallible<Dynamic> {
            Ok(text(me.school().nearest(me.body(name)?)))
        })
        .register_fn("holder", |me: &mut Me, name: &str| -> Fallible<Dynamic> {
            Ok(text(me.school().nearest(me.body(name)?).and_then(|it| me.school().holder(it))))
        })
        .register_fn("is_at", |me: &mut Me, name: &str, at: &str| -> Fallible<bool> {
            let (game, name, at) = (me.school().game(), me.body(name)?, place(me, at)?);
            charge_for_people(game.bodies_named(&name).len() * game.bodies_named(&at).len());
            Ok(me.school().is_at(name, at))
        })
        .register_fn("set", |me: &mut Me, name: &str, value: INT| -> Fallible<()> {
            let name = key("variable", &me.school().game().variables, name)?;
            me.order(Order::Set(name, value.clamp(i32::MIN.into(), i32::MAX.into()) as i32))
        })
        .register_fn("put", |me: &mut Me, name: &str, at: &str| -> Fallible<()> {
            me.order(Order::Put(me.body(name)?, place(me, at)?))
        })
        .register_fn("emit", |me: &mut Me, stimulus: &str| -> Fallible<()> {
            me.order(Order::Emit(key("stimulus", &me.school().game().stimuli, stimulus)?))
        })
        .register_fn("remark", |me: &mut Me, words: &str| me.order(Order::Remark(intern(words)?)));
}

fn key<T>(noun: &str, table: &Map<T>, name: &str) -> Fallible<Id> {
    let known = Id::existing(name).filter(|id| table.contains_key(id));
    known.ok_or_else(|| format!("there is no {noun} called `{name}`").into())
}

fn place(me: &Me, name: &str) -> Fallible<Id> {
    let known = Id::existing(name).filter(|id| me.school().game().is_place(*id));
    known.ok_or_else(|| format!("there is no place called `{name}`").into())
}
