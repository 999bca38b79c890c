//! The canvas and the kit.

use std::sync::Arc;

use image::{Rgba, RgbaImage};
use skoolyard_content::schema::{Colour, Picture, Piece, Quad};
use skoolyard_content::{Id, Point};
use skoolyard_scenery::{Canvas, Kit, Rect};

use crate::{KIT, SHEET};

/// A kit whose one piece, "ramp", has its own picture: a row of pixels whose reds are 1, 2, 3 and 4.
fn ramp(rect: Option<Quad>) -> Kit {
    let picture = Picture(Arc::new(RgbaImage::from_fn(4, 1, |x, _| Rgba([x as u8 + 1, 0, 0, 255]))));
    let piece =
        Piece { picture: Some(picture), rect, anchor: Point::new(1, 0), slice: Some(Quad(1, 0, 2, 0)) };
    Kit::new(&[(Id::new("ramp"), piece)].into_iter().collect(), &SHEET)
}

/// The reds from x = -4 to 3, after drawing there.
fn reds(draw: impl FnOnce(&mut Canvas)) -> Vec<u8> {
    let mut canvas = Canvas::covering(Rect::new(-4, 0, 4, 1));
    draw(&mut canvas);
    canvas.image().pixels().map(|pixel| pixel[0]).collect()
}

#[test]
fn a_piece_is_placed_and_mirrored_about_its_anchor_and_cut_off_at_the_edge() {
    let kit = ramp(None);
    let piece = kit.get("ramp");
    assert_eq!(reds(|it| it.stamp(piece, 0, 0)), [0, 0, 0, 1, 2, 3, 4, 0]);
    assert_eq!(reds(|it| it.stamp(piece.mirrored(true), 0, 0)), [0, 4, 3, 2, 1, 0, 0, 0]);
    assert_eq!(reds(|it| it.stamp(piece.mirrored(true), -3, 0)), [2, 1, 0, 0, 0, 0, 0, 0]);
    assert_eq!(reds(|it| it.stamp(piece, 3, 0)), [0, 0, 0, 0, 0, 0, 1, 2]);
}

#[test]
fn tiles_keep_in_step_with_the_world() {
    let kit = ramp(None);
    assert_eq!(reds(|it| it.strip(kit.get("ramp"), -3..3, 0)), [0, 2, 3, 4, 1, 2, 3, 0]);
}

#[test]
fn a_nine_slice_keeps_its_borders() {
    let kit = ramp(None);
    assert_eq!(reds(|it| it.nine_slice(kit.get("ramp"), Rect::new(-4, 0, 3, 1))), [1, 2, 2, 2, 2, 3, 4, 0]);
    assert_eq!(reds(|it| it.nine_slice(kit.get("ramp"), Rect::new(0, 0, 2, 1))), [0, 0, 0, 0, 1, 4, 0, 0]);
}

#[test]
fn a_piece_that_is_missing_or_outside_its_picture_draws_nothing() {
    let kit = ramp(Some(Quad(2, 0, 9, 1)));
    for piece in [kit.get("ramp"), kit.get("absent")] {
        let drawn = reds(|canvas| {
            canvas.stamp(piece, 0, 0);
            canvas.tile(piece, canvas.bounds());
            canvas.column(piece, 0, 0..1);
            canvas.nine_slice(piece, canvas.bounds());
        });
        assert_eq!(drawn, [0; 8]);
    }
}

#[test]
fn washes_blend_in_srgb() {
    let mut canvas = Canvas::new(2, 1);
    canvas.fill(Rect::new(0, 0, 1, 1), Colour([0; 3]));
    canvas.wash(canvas.bounds(), Colour::WHITE, 128);
    assert_eq!([canvas.pixel(0, 0), canvas.pixel(1, 0)], [[128, 128, 128, 255], [255, 255, 255, 128]]);
}

#[test]
fn the_parts_of_a_canvas_add_up_to_it() {
    let whole = KIT.get("tree").to_canvas();
    let mut joined = Canvas::covering(whole.bounds());
    for part in whole.parts(64) {
        assert!(part.image().width() <= 64 && part.image().height() <= 64);
        joined.stamp(part.cutout(), 0, 0);
    }
    assert!(!whole.bounds().is_empty() && joined == whole);
}
