//! Pyskool's font, pictures and sounds. Only the widths of the letters decide anything in play.

use skoolyard_content::{Layer, Point};

use super::Reader;
use crate::syntax::Name;

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    layer.letter_widths =
        reader.table(Name::Font, "\"letter\", offset, width", &reader.base.letter_widths, |row| {
            let letter = row.field()?;
            if letter.body.text.chars().count() != 1 {
                return Err(letter.expected("one letter"));
            }
            row.get::<i32>()?;
            Ok((letter.read()?, row.slot()?))
        });
    for name in [Name::Images, Name::Sounds] {
        reader.each_row(name, "name, path", |row| row.id().and_then(|_| row.field()).map(drop));
    }
    reader.each_row(Name::Inventory, "item, (src), (size)", |row| {
        row.id()?;
        (0..2).try_for_each(|_| row.get::<Point>().map(drop))
    });
}
