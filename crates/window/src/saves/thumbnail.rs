//! The picture that goes with a save: the hero, and whoever is near him.

use image::RgbaImage;
use skoolyard_content::Facing;
use skoolyard_scenery::{Canvas, Rect, feet};
use skoolyard_sim::School;

use crate::drawing::Art;
use crate::loading::Stage;

pub const SIZE: Rect = Rect::new(0, 0, 208, 112);

pub fn paint(school: &School, stage: &Stage, art: &Art) -> RgbaImage {
    let (hero, bounds) = (feet(school.hero().body.at), stage.scenery.picture.bounds());
    let left = (hero.x - SIZE.right / 2).min(bounds.right - SIZE.right).max(bounds.left);
    let area = SIZE.moved(left, hero.y + 6 - SIZE.bottom);
    let mut canvas = Canvas::covering(area);
    canvas.fill(area, stage.scenery.sky);
    canvas.stamp(stage.scenery.picture.cutout(), 0, 0);
    for (number, actor) in school.actors().enumerate().filter(|(_, actor)| !actor.body.hidden) {
        let at = feet(actor.body.at);
        if let Some(cast) = art.cast.as_ref().filter(|_| area.grown(32, 64).contains(at))
            && let Some(cell) = cast.cell(actor.sprites, actor.body.pose, number)
        {
            canvas.stamp(cast.cutout(cell).mirrored(actor.body.facing == Facing::Right), at.x, at.y);
        }
    }
    canvas.into_image()
}
