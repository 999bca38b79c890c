//! Things that move, and their animations.

use skoolyard_content::layer::Slot;
use skoolyard_content::schema::*;
use skoolyard_content::{Id, Spanned};

use super::Reader;
use super::tables::Entry;
use crate::syntax::{Name, Read, Row};

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    let (base, dialect) = (reader.base, reader.dialect);
    let layout = "owner, id, group, list, range, hitZone, (hit)";
    layer.pellets = reader.records(Name::CatapultPellets, layout, &base.pellets, |row| {
        let is_old = dialect.reads_old(row, row.has_number_at(3), "owner, group, list, range, hitZone");
        let owner = row.id()?;
        let id = if is_old { owner.map(pellet_id) } else { row.id()? };
        let (sprites, list, range, hit_zone) = (row.id_slot()?, row.id_slot()?, row.slot()?, row.slot()?);
        let tip = if is_old { None } else { row.slot()? };
        Ok((id, PelletPatch { owner: Some(owner), sprites, list, range, hit_zone, tip, fresh: false }))
    });
    layer.jets = reader.records(Name::Water, "owner, id, group, list, phases", &base.jets, |row| {
        let (owner, id, sprites, list) = (row.id_slot()?, row.id()?, row.id_slot()?, row.id_slot()?);
        Ok((id, JetPatch { owner, sprites, list, animation: row.id_slot()?, fresh: false }))
    });
    let layout = "owner, id, group, list, phases, range";
    layer.stinkbombs = reader.records(Name::Stinkbombs, layout, &base.stinkbombs, |row| {
        let (owner, id, sprites, list) = (row.id_slot()?, row.id()?, row.id_slot()?, row.id_slot()?);
        let (animation, range) = (row.id_slot()?, row.slot()?);
        Ok((id, StinkbombPatch { owner, sprites, list, animation, range, fresh: false }))
    });
    layer.water_drop = reader.single(Name::WaterDrop, "id, group, list, (hit)", &base.water_drop, drip);
    layer.sherry_drop = reader.single(Name::SherryDrop, "id, group, list, (hit)", &base.sherry_drop, drip);
    let layout = "id, group, list, minX, maxX, minY, maxY, (hit)";
    layer.conker = reader.single(Name::Conker, layout, &base.conker, |row| {
        let (id, sprites, list) = (row.id()?, row.id_slot()?, row.id_slot()?);
        let (x, y) = (row.min_and_max()?, row.min_and_max()?);
        Ok((id, ConkerPatch { sprites, list, x, y, tip: row.slot()?, fresh: false }))
    });
    layer.mice =
        reader.records(Name::Mice, "id, group, sprite, (position), list, (body)", &base.mice, |row| {
            let (id, sprites, pose, at) = (row.id()?, row.id_slot()?, row.slot()?, row.slot()?);
            Ok((id, MousePatch { sprites, pose, at, list: row.id_slot()?, body: row.slot()?, fresh: false }))
        });
    let layout = "id, group, sprite, (position), list, turn, shortHop, longHop, (body), ericProximity";
    layer.frogs = reader.records(Name::Frogs, layout, &base.frogs, frog);
    let layout =
        "id, group, sprite, (position), list, (src), (size), (at), moveDelay, pedalMomentum, maxMomentum";
    layer.bike = reader.single(Name::Bike, layout, &base.bike, |row| bike(row, &mut layer.classic.bike));
    layer.desk_lid = reader.single(Name::DeskLid, "id, group, list, xOffset", &base.desk_lid, |row| {
        let (id, sprites, list) = (row.id()?, row.id_slot()?, row.id_slot()?);
        Ok((id, DeskLidPatch { sprites, list, offset: row.slot()?, fresh: false }))
    });
    layer.plants = reader.records(Name::Plants, "id, group, x, y, list", &base.plants, |row| {
        let (id, sprites, at) = (row.id()?, row.id_slot()?, Some(row.pair(Point::new)?));
        Ok((id, PlantPatch { sprites, at, list: row.id_slot()?, fresh: false }))
    });
    for section in reader.sections.all(Name::AnimationPhases) {
        *layer.animations.row(section.subject.symbol()) = reader.list(Some(section), "dx, dy, sprite", phase);
    }
}

/// `HeroPellet` for `HERO`, which is how the games of Pyskool 1.2.1 name them.
fn pellet_id(owner: Id) -> Id {
    Id::new(&(super::old::capitalised(owner.as_str()) + "Pellet"))
}

fn drip(row: &mut Row) -> Entry<DripPatch> {
    Ok((
        row.id()?,
        DripPatch { sprites: row.id_slot()?, list: row.id_slot()?, tip: row.slot()?, fresh: false },
    ))
}

fn frog(row: &mut Row) -> Entry<FrogPatch> {
    let id = row.id()?;
    let frog = FrogPatch {
        sprites: row.id_slot()?,
        pose: row.slot()?,
        at: row.slot()?,
        list: row.id_slot()?,
        turn: row.id_slot()?,
        short_hop: row.id_slot()?,
        long_hop: row.id_slot()?,
        body: row.slot()?,
        shyness: row.slot()?,
        fresh: false,
    };
    Ok((id, frog))
}

fn bike(row: &mut Row, cut: &mut Slot<Mutable>) -> Entry<BikePatch> {
    let (id, sprites, pose, at, list) = (row.id()?, row.id_slot()?, row.slot()?, row.slot()?, row.id_slot()?);
    *cut = Some(row.picture()?);
    let (gap, pedal_momentum, max_momentum) = (row.slot()?, row.slot()?, row.slot()?);
    Ok((id, BikePatch { sprites, pose, at, list, gap, pedal_momentum, max_momentum, fresh: false }))
}

/// Each kind of thing has its own layout for a phase, and no two have the same shape.
fn phase(row: &mut Row) -> Read<Spanned<Phase>> {
    let mut phase = Phase { pose: Pose::Walk0, by: Point::default(), turn: false, fills: None };
    if row.has_number_at(0) {
        (phase.by, phase.pose) = (row.pair(Point::new)?.value, row.value()?);
        return Ok(Spanned::new(phase, row.line.span));
    }
    phase.pose = row.value()?;
    match row.remaining() {
        0 | 1 => {
            row.layout = "sprite, direction";
            phase.turn = row.value::<Facing>()? == Facing::Right;
        }
        2 => {
            row.layout = "sprite, dx, direction";
            (phase.by.x, phase.turn) = (row.value()?, row.value::<Facing>()? == Facing::Left);
        }
        _ => {
            row.layout = "sprite, dx, dy, target";
            phase.by = row.pair(Point::new)?.value;
            let target = row.field()?;
            phase.fills = match target.read()?.value {
                0 => None,
                1 => Some(Vessel::Cup),
                2 => Some(Vessel::Pot),
                _ => return Err(target.expected("0 (nothing), 1 (a cup) or 2 (a plant)")),
            };
        }
    }
    Ok(Spanned::new(phase, row.line.span))
}
