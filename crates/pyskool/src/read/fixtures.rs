//! Furniture, shields and the safe.

use skoolyard_content::layer::Slot;
use skoolyard_content::schema::*;
use skoolyard_content::{List, Merge, Spanned, Table};

use super::tables::{empty_table, growing, whole};
use super::{Reader, old};
use crate::syntax::Name;

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    let (base, sections, dialect) = (reader.base, reader.sections, reader.dialect);
    layer.chairs = columns(reader, Name::Chairs, &base.chairs);
    layer.desks = columns(reader, Name::Desks, &base.desks);
    let layout = "room, (topLeft), (size), (chalk)";
    layer.blackboards = reader.records(Name::Blackboards, layout, &base.blackboards, |row| {
        if dialect.reads_old(row, row.has_number_at(1), "room, x, y") {
            return Ok((
                row.id()?,
                BlackboardPatch { at: Some(row.pair(Point::new)?), ..Default::default() },
            ));
        }
        Ok((
            row.id()?,
            BlackboardPatch { at: row.slot()?, size: row.slot()?, chalk: row.slot()?, fresh: false },
        ))
    });
    let classic = &mut layer.classic;
    classic.shields =
        sections.get(Name::Shields).map(|section| reader.empty_list(section)).unwrap_or_default();
    layer.shields = reader.list(sections.get(Name::Shields), "score, (src), (size), (at)", |row| {
        let (score, cut) = if dialect.reads_old(row, row.has_number_at(1), "x, y, score, index") {
            let at = row.pair(Point::new)?.value;
            (row.value()?, old::numbered_cut(row.get()?, at))
        } else {
            (row.value()?, row.picture()?)
        };
        classic.shields.push(Spanned::new(cut.value, row.line.span));
        Ok(Spanned::new(Shield { at: cut.value.at, score }, row.line.span))
    });
    classic.cups = empty_table(sections.get(Name::Cups), &base.classic.cups);
    layer.cups = reader.table(Name::Cups, "id, (src), (size), (at)", &base.cups, |row| {
        let (id, cut) = (row.id()?, row.picture()?);
        *classic.cups.row(id) = Some(cut);
        Ok((id, Some(cut.map(|cut| cut.at))))
    });
    layer.mouse_holes = reader.list(sections.get(Name::MouseLocations), "x, y", |row| row.pair(Point::new));
    layer.safe = safe(reader, &mut layer.settings, &mut classic.safe);
}

/// A section that gives the x of each chair or desk in each room.
fn columns(reader: &mut Reader, name: Name, base: &Table<List<i32>>) -> Table<List<i32>> {
    let mut table = empty_table(reader.sections.get(name), base);
    let replaces = reader.replaces(name);
    reader.each_row(name, "room, x...", |row| {
        let room = row.id()?;
        let list = growing(&mut table, room, replaces || base.get(room.value).is_none());
        list.push(row.get()?);
        row.rest()?.into_iter().for_each(|x| list.push(x));
        Ok(())
    });
    table
}

fn safe(reader: &mut Reader, settings: &mut SettingsPatch, cut: &mut Slot<Mutable>) -> SafePatch {
    let dialect = reader.dialect;
    let safe = reader.last_row(Name::Safe, "(src), (size), (at)", |row| {
        let (at, flashes);
        if dialect.reads_old(row, row.has_number_at(0), "x, y, score, [index]") {
            at = row.pair(Point::new)?;
            settings.safe_score = row.slot()?;
            let index = row.optional()?;
            *cut = index.map(|index| old::numbered_cut(index, at.value));
            flashes = Spanned::new(index.is_some(), row.line.span);
        } else {
            let picture = *cut.insert(row.picture()?);
            (at, flashes) = (picture.map(|it| it.at), picture.map(|it| it.size != Point::default()));
        }
        Ok(SafePatch { at: Some(at), flashes: Some(flashes), fresh: false })
    });
    // A cut of no size is worth keeping only to cancel another.
    cut.take_if(|cut| cut.value.size == Point::default() && reader.base.classic.safe.is_none());
    let overrides = (safe.is_some() || reader.replaces(Name::Safe)) && !reader.base.safe.is_unset();
    whole(safe.unwrap_or_default(), overrides)
}
