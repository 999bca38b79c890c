//! Paints a game's school into a PNG file, with everyone where he starts.
//!
//! `cargo run -p skoolyard-scenery --example paint -- GAME [MOD]... OUT.png`

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use skoolyard_content::{Facing, Game, Pose};
use skoolyard_loader::{Assets, Request, load};
use skoolyard_scenery::{Canvas, Cast, ChainedBike, Font, Kit, School, State, Subject, feet};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, mods @ .., out] = arguments.as_slice() else {
        return Err("usage: paint GAME [MOD]... OUT.png".into());
    };
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let request = Request { mods: mods.iter().map(PathBuf::from).collect(), ..Request::new(game) };
    let loaded = load(&Assets::Folder(assets.clone()), &request);
    eprint!("{}", loaded.report.render(&loaded.sources, false));
    let game = loaded.game.ok_or("the game has errors")?;

    let picture = |name: &str| image::open(assets.join("art").join(name)).map(|it| Arc::new(it.into_rgba8()));
    let sheet = picture("kit.png")?;
    let font = Font::from_ron(&std::fs::read_to_string(assets.join("fonts/glyphs.ron"))?, &sheet)?;
    let cast = Cast::new(&game, &picture("cast.png")?, &picture("crowd.png")?);
    let start = Instant::now();
    let kit = Kit::new(&game.pieces, &sheet);
    let school = School::paint(&game, &kit, &font);
    println!("painted in {:.1?}", start.elapsed());

    let mut canvas = setting(&school);
    draw_fixtures(&mut canvas, &game, &school, &kit);
    draw_cast(&mut canvas, &game, &school, &kit, &cast);
    Ok(canvas.image().save(out)?)
}

fn setting(school: &School) -> Canvas {
    let bounds = school.picture.bounds();
    let mut canvas = Canvas::covering(bounds);
    canvas.fill(bounds, school.sky);
    school.backdrops.iter().for_each(|backdrop| canvas.strip(backdrop.picture.cutout(), bounds.columns(), 0));
    canvas.stamp(school.picture.cutout(), 0, 0);
    canvas
}

fn draw_fixtures(canvas: &mut Canvas, game: &Game, school: &School, kit: &Kit) {
    for leaf in &school.doors {
        let piece = if game.doors[&leaf.door].shut { leaf.shut } else { leaf.open };
        piece.into_iter().for_each(|piece| canvas.stamp(kit.get(piece.as_str()), leaf.at.x, leaf.at.y));
    }
    for fixture in &school.fixtures {
        let state = match fixture.subject {
            Subject::Door(id) if !game.doors[&id].shut => State::Open,
            Subject::Window(id) if !game.windows[&id].shut => State::Open,
            _ => fixture.states()[0],
        };
        canvas.stamp(kit.get(&fixture.piece(state)).mirrored(fixture.mirrored), fixture.at.x, fixture.at.y);
    }
}

fn draw_cast(canvas: &mut Canvas, game: &Game, school: &School, kit: &Kit, cast: &Cast) {
    if let Some(ChainedBike { sprites, at }) = school.bike
        && let Some(cell) = cast.cell(sprites, Pose::BikeUpright, 0)
    {
        canvas.stamp(cast.cutout(cell), at.x, at.y);
        canvas.stamp(kit.get(ChainedBike::CHAIN), at.x, at.y);
    }
    for (number, (_, who)) in game.cast().enumerate() {
        let (at, Some(cell)) = (feet(who.at), cast.cell(who.sprites, who.pose, number)) else { continue };
        canvas.stamp(kit.get("fx/shadow"), at.x, at.y);
        canvas.stamp(cast.cutout(cell).mirrored(who.facing == Facing::Right), at.x, at.y);
    }
}
