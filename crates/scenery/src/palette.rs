//! The colours of the art kit that text and plain shapes are drawn in.

use skoolyard_content::schema::Colour;

const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour([red, green, blue])
}

pub const INK: Colour = hex(0x201829);
pub const SLATE: Colour = hex(0x38324d);
pub const GREY: Colour = hex(0x7d7a93);
pub const SILVER: Colour = hex(0xa9a7b6);
pub const WHITE: Colour = hex(0xfdf8ec);
pub const CREAM: Colour = hex(0xf0e1b5);
pub const EARTH: Colour = hex(0x45272d);
pub const BROWN: Colour = hex(0x6c3e35);
pub const BRICK: Colour = hex(0xb45e45);
pub const CRIMSON: Colour = hex(0xaa2f3e);
pub const RED: Colour = hex(0xe44a42);
pub const PINK: Colour = hex(0xf28d98);
pub const ORANGE: Colour = hex(0xee8432);
pub const YELLOW: Colour = hex(0xf9c846);
pub const PALE_YELLOW: Colour = hex(0xfff0a3);
pub const BOARD_GREEN: Colour = hex(0x1e3a39);
pub const GREEN: Colour = hex(0x7ab552);
pub const SAGE: Colour = hex(0x9fba98);
pub const NAVY: Colour = hex(0x252b57);
pub const DEEP_BLUE: Colour = hex(0x334889);
pub const BLUE: Colour = hex(0x4678c2);
pub const SKY: Colour = hex(0x72b3e6);
pub const PALE_BLUE: Colour = hex(0xb4e1f3);
