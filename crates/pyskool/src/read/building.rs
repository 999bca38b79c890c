//! Floors, stairs, rooms, and what stands in the way.

use skoolyard_content::layer::Slot;
use skoolyard_content::schema::*;
use skoolyard_content::{Id, Map, Spanned, Table};

use super::tables::{Entry, empty_table};
use super::{Reader, old};
use crate::syntax::{Name, Read, Row, Yes, join};

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    let base = reader.base;
    layer.floors = reader.records(Name::Floors, "id, minX, maxX, y", &base.floors, |row| {
        Ok((row.id()?, FloorPatch { x: row.min_and_max()?, y: row.slot()?, fresh: false }))
    });
    let layout = "id[:alias], (bottom), (top), [force]";
    layer.staircases = reader.records(Name::Staircases, layout, &base.staircases, staircase);
    layer.routes = routes(reader);
    layer.walls = walls(reader);
    layer.doors = doors(reader, &mut layer.classic.doors);
    let layout = "id, x, bottomY, topY, shut, (opener), (src), (size), (at), descent, [list]";
    let cuts = &mut layer.classic.windows;
    *cuts = empty_table(reader.sections.get(Name::Windows), &base.classic.windows);
    layer.windows = reader.records(Name::Windows, layout, &base.windows, |row| window(row, cuts));
    layer.rooms = rooms(reader, layer);
    layer.no_go_zones = zones(reader);
    layer.locations = reader.table(Name::SkoolLocations, "id, x, y", &base.locations, |row| {
        Ok((row.id()?, Some(row.pair(Point::new)?)))
    });
}

fn staircase(row: &mut Row) -> Entry<StaircasePatch> {
    let (id, alias) = row.id_text()?.cut(|c| c == ':');
    let (bottom, top) = (row.slot()?, row.slot()?);
    let forced = row.field().ok().map(|force| Spanned::new(true, force.body.span));
    let alias = alias.map(|alias| alias.symbol());
    Ok((id.symbol(), StaircasePatch { bottom, top, forced, alias, ..Default::default() }))
}

fn routes(reader: &mut Reader) -> Table<Table<Slot<Id>>> {
    let mut routes = empty_table(reader.sections.get(Name::Routes), &reader.base.routes);
    reader.each_row(Name::Routes, "floor, destination..., staircase", |row| {
        let from = row.id()?;
        let destinations = (0..row.remaining().max(2) - 1).map(|_| row.id()).collect::<Read<Vec<_>>>()?;
        let stairs = row.id_slot()?;
        destinations.into_iter().for_each(|to| *routes.row(from).row(to) = stairs);
        Ok(())
    });
    routes
}

/// Makes up IDs for a section that has none, or that may repeat them.
struct Namer {
    /// Each ID in use, and the last number that was tried after it.
    taken: Map<usize>,
}

impl Namer {
    fn new<T>(reader: &Reader, name: Name, base: &Table<T>) -> Self {
        let kept = base.rows().keys().filter(|_| !reader.replaces(name));
        Self { taken: kept.map(|id| (*id, 1)).collect() }
    }

    fn unused(&mut self, name: Id) -> Id {
        let mut id = name;
        while self.taken.contains_key(&id) {
            self.taken[&name] += 1;
            id = Id::new(&format!("{name}{}", self.taken[&name]));
        }
        self.taken.insert(id, 1);
        id
    }
}

fn walls(reader: &mut Reader) -> Table<WallPatch> {
    let (base, dialect) = (&reader.base.walls, reader.dialect);
    let mut namer = Namer::new(reader, Name::Walls, base);
    reader.records(Name::Walls, "id, x, bottomY, topY", base, |row| {
        let id = if dialect.reads_old(row, row.has_number_at(0) && row.remaining() < 4, "x, bottomY, topY") {
            Spanned::new(namer.unused("Wall".into()), row.line.span)
        } else {
            row.id()?
        };
        Ok((id, WallPatch { x: row.slot()?, rows: row.bottom_and_top()?, fresh: false }))
    })
}

fn doors(reader: &mut Reader, cuts: &mut Table<Slot<Mutable>>) -> Table<DoorPatch> {
    *cuts = empty_table(reader.sections.get(Name::Doors), &reader.base.classic.doors);
    let dialect = reader.dialect;
    let layout = "id, x, bottomY, topY, shut, autoShutDelay, (src), (size), (at), [climb], [fly]";
    let mut doors = reader.records(Name::Doors, layout, &reader.base.doors, |row| {
        let is_old =
            dialect.reads_old(row, row.remaining() <= 6, "id, x, bottomY, topY, status, [autoShuts]");
        let id = row.id()?;
        let mut door = DoorPatch { x: row.slot()?, rows: row.bottom_and_top()?, ..Default::default() };
        if is_old {
            (door.shut, door.shuts_after) = old::door_status(row)?;
        } else {
            door.shut = row.flag::<Yes>()?;
            door.shuts_after = Some(row.get()?.map(|delay: i32| delay.max(0)));
            let cut = row.picture()?;
            (door.picture_at, *cuts.row(id)) = (Some(cut.map(|cut| cut.at)), Some(cut));
            (door.climb, door.fly) = (row.optional()?, row.optional()?);
        }
        Ok((id, door))
    });
    old::door_images(reader, &mut doors, cuts);
    doors
}

fn window(row: &mut Row, cuts: &mut Table<Slot<Mutable>>) -> Entry<WindowPatch> {
    let (id, x, rows) = (row.id()?, row.slot()?, row.bottom_and_top()?);
    let (shut, opened_from) = (row.flag::<Yes>()?, row.slot()?);
    *cuts.row(id) = Some(row.picture()?);
    let (descent, injury) = (row.id_slot()?, row.optional()?);
    Ok((id, WindowPatch { x, rows, shut, opened_from, descent, injury, fresh: false }))
}

fn rooms(reader: &mut Reader, layer: &Layer) -> Table<RoomPatch> {
    let (base, dialect) = (reader.base, reader.dialect);
    let sprite_size = layer.settings.sprite_size.or(base.settings.sprite_size);
    let sprite_height = sprite_size.map_or(4, |size| size.value.y);
    let base_chairs = Some(&base.chairs).filter(|_| !reader.replaces(Name::Chairs));
    reader.records(Name::Rooms, "id, name, (topLeft), (bottomRight), getAlong", &base.rooms, |row| {
        let is_old = dialect.reads_old(row, row.has_number_at(2), "id, name, y, minX, maxX");
        let id = row.id()?;
        // An ini file cannot say how a room looks, so it leaves that as it was.
        let look = base.rooms.get(id.value).and_then(|room| room.look);
        let mut room = RoomPatch { name: Some(row.text()?.symbol()), look, ..Default::default() };
        if is_old {
            (room.y, room.x) = (row.slot()?, row.min_and_max()?);
            let chairs = layer.chairs.get(id.value).or(base_chairs.and_then(|chairs| chairs.get(id.value)));
            room.lessons_only = Some(id.map(|_| chairs.is_some()));
        } else {
            let (top_left, bottom_right) = (row.get::<Point>()?, row.get::<Point>()?);
            let y = bottom_right.value.y.saturating_sub(sprite_height).saturating_add(1);
            let columns = Interval::new(top_left.value.x, bottom_right.value.x);
            room.x = Some(Spanned::new(columns, join(top_left.span, bottom_right.span)));
            room.y = Some(bottom_right.map(|_| y));
            room.headroom = Some(top_left.map(|corner| y.saturating_sub(corner.y)));
            room.lessons_only = row.flag::<Yes>()?;
        }
        Ok((id, room))
    })
}

fn zones(reader: &mut Reader) -> Table<ZonePatch> {
    let base = &reader.base.no_go_zones;
    let mut namer = Namer::new(reader, Name::NoGoZones, base);
    reader.records(Name::NoGoZones, "label, minX, maxX, bottomY, topY", base, |row| {
        let id = row.get()?.map(|label| namer.unused(label));
        let look = base.get(id.value).and_then(|zone| zone.look);
        Ok((id, ZonePatch { x: row.min_and_max()?, y: row.bottom_and_top()?, look, fresh: false }))
    })
}
