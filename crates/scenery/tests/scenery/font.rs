use proptest::prelude::*;
use skoolyard_scenery::{Canvas, Rect, palette};

use crate::FONT;
use crate::layouts::seeded;

#[test]
fn text_breaks_at_spaces_and_line_breaks() {
    let width = FONT.measure("Sir! Sir!");
    assert_eq!(FONT.wrap("Sir! Sir! Sir!\n\nYes?", width), ["Sir! Sir!", "Sir!", "", "Yes?"]);
}

#[test]
fn text_is_drawn_in_its_colour_and_as_wide_as_it_measures() {
    let mut canvas = Canvas::covering(Rect::new(-5, -5, 80, 15));
    FONT.draw(&mut canvas, "HÉLLO", 0, 0, palette::RED);
    let [red, green, blue] = palette::RED.0;
    let inked: Vec<_> =
        (-5..80).filter(|x| (-5..15).any(|y| canvas.pixel(*x, y) == [red, green, blue, 255])).collect();
    assert_eq!((inked[0], inked[inked.len() - 1] + 1), (0, FONT.measure("HÉLLO")));
}

#[test]
fn an_unknown_letter_has_a_stand_in() {
    assert_eq!(FONT.measure("it’s 雪"), FONT.measure("it's ?"));
}

#[test]
fn polish_greek_and_cyrillic_need_no_stand_in() {
    let picture = |letter: char| {
        let mut canvas = skoolyard_scenery::Canvas::new(12, 12);
        FONT.draw(&mut canvas, &letter.to_string(), 0, 3, skoolyard_scenery::palette::WHITE);
        canvas.into_image()
    };
    let small = "ąćęłńóśźżёєіїґў".chars().chain('ά'..='ώ').chain('а'..='я');
    for letter in small.flat_map(|small| [small, small.to_uppercase().next().unwrap()]) {
        assert!(picture(letter) != picture('?') && picture(letter) != picture(' '), "{letter}");
    }
    assert_eq!(FONT.measure("Zoe\u{308}"), FONT.measure("Zoe"));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn wrapping_loses_no_letter_and_no_line_is_too_wide(text in "[a-zW é雪\n]{0,60}", width in -5..90) {
        let lines = FONT.wrap(&text, width);
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        prop_assert!(lines.iter().all(|line| line.chars().count() <= 1 || FONT.measure(line) <= width));
    }
}
