use skoolyard_content::schema::MAX_PIXELS;
use skoolyard_content::{Id, Pose};
use skoolyard_loader::testing::built_in;
use skoolyard_scenery::{Cast, Cell, Rect, cheering, palette, scolding};

use crate::picture;

fn cast(ron: &str) -> Cast {
    Cast::new(&built_in("summer_term", ron), &picture("art/cast.png"), &picture("art/crowd.png"))
}

fn cell(cast: &Cast, sprites: &str, pose: Pose, number: usize) -> Cell {
    cast.cell(Id::new(sprites), pose, number).unwrap()
}

fn count(cast: &Cast, cell: Cell, colour: [u8; 3]) -> usize {
    cast.cutout(cell).to_canvas().image().pixels().filter(|it| it[3] > 0 && it.0[..3] == colour).count()
}

#[test]
fn a_missing_pose_is_shown_standing() {
    let cast = cast("()");
    assert_eq!(cell(&cast, "QUILL", Pose::Catapult0, 0), cell(&cast, "QUILL", Pose::Walk0, 0));
    assert_eq!(cell(&cast, "OTTO", scolding(), 0), cell(&cast, "OTTO", Pose::Walk0, 0));
    assert_eq!(cast.cell(Id::new("NOBODY"), Pose::Walk0, 0), None);
}

#[test]
fn adults_scold_and_the_hero_cheers() {
    let cast = cast("()");
    assert_eq!(cell(&cast, "THORNE", scolding(), 0).rect, Rect::sized(5 * 48, 5 * 64, 48, 64));
    assert_eq!(cell(&cast, "WREN", cheering(), 0).rect, Rect::sized(4 * 48, 6 * 64, 48, 64));
}

#[test]
fn only_little_boys_and_girls_differ_by_number() {
    let cast = cast("()");
    let looks = |sprites| {
        (0..8).map(|n| cell(&cast, sprites, Pose::Walk1, n)).collect::<std::collections::HashSet<_>>()
    };
    assert_eq!(["BOY", "GIRL", "BRUNO"].map(|sprites| looks(sprites).len()), [4, 4, 1]);
}

#[test]
fn recolouring_changes_one_set_alone() {
    let cast = cast(r##"(sprites: { "PALE": (like: "BOY", recolour: [("#201829", "#010203")]) })"##);
    let outline = count(&cast, cell(&cast, "BOY", Pose::Walk2, 0), palette::INK.0);
    let pale = cell(&cast, "PALE", Pose::Walk2, 1);
    assert!(outline > 0);
    assert_eq!((count(&cast, pale, [1, 2, 3]), count(&cast, pale, palette::INK.0)), (outline, 0));
}

#[test]
fn sherry_is_amber() {
    let cast = cast("()");
    assert!(count(&cast, cell(&cast, "SHERRY_DROP", Pose::SherryDrop, 0), palette::ORANGE.0) > 0);
    assert_eq!(count(&cast, cell(&cast, "WATER_DROP", Pose::WaterDrop, 0), palette::ORANGE.0), 0);
}

#[test]
fn recolouring_takes_only_so_much_memory() {
    let poses: String = (0..128).map(|n| format!(r#""POSE{n}": {n},"#)).collect();
    let copies: String = (0..400).map(|n| format!(r#""COPY{n}": (like: "ALL"),"#)).collect();
    let all = format!(r##""ALL": (poses: {{ {poses} }}, recolour: [("#201829", "#010203")])"##);
    let cast = cast(&format!("(sprites: {{ {all}, {copies} }})"));
    let pixels: usize = cast.sheets().iter().map(|sheet| sheet.pixels().len()).sum();
    assert!(pixels < MAX_PIXELS + MAX_PIXELS / 16);
    assert!(count(&cast, cell(&cast, "COPY399", Pose::Walk0, 0), palette::INK.0) > 0);
}
