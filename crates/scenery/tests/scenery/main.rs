mod cast;
mod cutaway;
mod drawing;
mod font;
mod layouts;
mod school;
mod signs;

use std::sync::{Arc, LazyLock};

use image::RgbaImage;
use skoolyard_content::Game;
use skoolyard_loader::testing::assets;
use skoolyard_scenery::{Font, Kit, School};

static SHEET: LazyLock<Arc<RgbaImage>> = LazyLock::new(|| picture("art/kit.png"));
static FONT: LazyLock<Font> = LazyLock::new(|| Font::from_ron(&text("fonts/glyphs.ron"), &SHEET).unwrap());
static KIT: LazyLock<Kit> = LazyLock::new(|| Kit::from_ron(&text("art/pieces.ron"), &SHEET).unwrap());

fn picture(path: &str) -> Arc<RgbaImage> {
    Arc::new(image::load_from_memory(&assets().read(path).unwrap()).unwrap().into_rgba8())
}

fn text(path: &str) -> String {
    String::from_utf8(assets().read(path).unwrap().into()).unwrap()
}

/// The RON of the smallest game, with its hero at `hero`, and with these fields besides.
fn ron(hero: (i32, i32), fields: &str) -> String {
    format!(
        r#"(hero: {{ "HERO": (name: "Hero", sprites: "BOY", at: {hero:?}) }},
            sprites: {{ "BOY": (poses: {{ "WALK0": 64 }}) }},
            timetable: ["Playtime"], lessons: {{ "Playtime": () }}, {fields})"#
    )
}

fn paint(game: &Game) -> School {
    School::paint(game, &Kit::new(&game.pieces, &SHEET), &FONT)
}
