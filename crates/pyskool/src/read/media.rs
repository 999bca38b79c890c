//! Pyskool's font, pictures and sounds. Only the widths of the letters decide anything in play.

use skoolyard_content::schema::Cut;
use skoolyard_content::{Layer, Spanned};

use super::Reader;
use super::tables::empty_table;
use crate::syntax::{Name, Row, join};

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    let (base, classic) = (reader.base, &mut layer.classic);
    classic.letters = empty_table(reader.sections.get(Name::Font), &base.classic.letters);
    layer.letter_widths = reader.table(Name::Font, "\"letter\", offset, width", &base.letter_widths, |row| {
        let letter = row.field()?;
        if letter.body.text.chars().count() != 1 {
            return Err(letter.expected("one letter"));
        }
        let (letter, offset, width) = (letter.read()?, row.get::<i32>()?, row.get::<i32>()?);
        // A width that is out of range is reported once, as the letter's.
        *classic.letters.row(letter) = Some(offset.map(|offset| (offset, width.value.clamp(0, 64))));
        Ok((letter, Some(width)))
    });
    let path = |row: &mut Row| Ok((row.id()?, row.slot()?));
    classic.images = reader.table(Name::Images, "name, path", &base.classic.images, path);
    classic.sounds = reader.table(Name::Sounds, "name, path", &base.classic.sounds, path);
    classic.inventory =
        reader.table(Name::Inventory, "item, (src), (size)", &base.classic.inventory, |row| {
            let (item, from, size) = (row.id()?, row.get()?, row.get()?);
            Ok((
                item,
                Some(Spanned::new(Cut { from: from.value, size: size.value }, join(from.span, size.span))),
            ))
        });
}
