//! The building, its people and its things as egui's textures, each made when it is first in view.

use std::collections::HashMap;
use std::sync::Weak;

use bevy_egui::egui::{
    self, Color32, ColorImage, Context, Painter, TextureFilter, TextureHandle, TextureOptions, pos2,
};
use skoolyard_content::{Facing, Id, Point, Pose};
use skoolyard_scenery::{Canvas, Cell, Cutout, Rect, State, feet, palette};
use skoolyard_sim::{Kind, School};

use crate::Stage;
use crate::drawing::Art;
use crate::picture::held_at;
use crate::tools::sheet::Sheet;
use crate::tools::toolkit::colour;

/// The side of each texture that the building is cut into.
const PART: i32 = 256;
/// The most of those that one frame makes. The rest keep their old pictures meanwhile.
const PARTS_A_FRAME: usize = 6;

#[derive(Default)]
pub struct Pictures {
    /// By the top left of each, with whether it is of the latest painting.
    parts: HashMap<Point, (Option<TextureHandle>, bool)>,
    cutouts: HashMap<Subject, TextureHandle>,
    painting: Weak<skoolyard_scenery::School>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Piece(Id),
    Cell(Cell),
}

/// A person or a thing that has been drawn, and the pixels that it took.
pub struct Drawn {
    pub id: Id,
    pub area: Rect,
}

impl Subject {
    /// Someone standing still in a set of sprites.
    pub fn likeness(art: &Art, sprites: Id) -> Option<Self> {
        let cast = art.cast.as_ref()?;
        let cell = cast.frame(sprites, Id::new("IDLE"), 0);
        cell.or_else(|| cast.cell(sprites, Pose::Walk0, 0)).map(Self::Cell)
    }

    fn cutout(self, art: &Art) -> Option<Cutout<'_>> {
        let cutout = match self {
            Self::Piece(piece) => art.kit.get(piece.as_str()),
            Self::Cell(cell) => art.cast.as_ref()?.cutout(cell),
        };
        Some(cutout).filter(|cutout| !cutout.bounds().is_empty())
    }
}

impl Pictures {
    /// The art has been loaded afresh, and this is the building now.
    pub fn go_stale(&mut self, painting: Weak<skoolyard_scenery::School>) {
        if !std::mem::replace(&mut self.painting, painting).ptr_eq(&self.painting) {
            self.parts.values_mut().for_each(|(_, is_fresh)| *is_fresh = false);
        }
        self.cutouts.clear();
    }

    /// Draws everything that is in view, and says where the people and things went.
    pub fn draw(&mut self, sheet: &Sheet, stage: &Stage, art: &Art, school: &School) -> Vec<Drawn> {
        let ground = feet(Point::new(0, school.game().layout.levels.max)).y + 6;
        sheet.painter.rect_filled(sheet.area(), 0, colour(stage.scenery.sky));
        let earth = sheet.rect(Rect { top: ground, bottom: ground.max(sheet.view.bottom), ..sheet.view });
        sheet.painter.rect_filled(earth, 0, colour(palette::INK));
        self.draw_building(sheet, &stage.scenery.picture);

        for leaf in &stage.scenery.doors {
            let piece = if school.is_shut(leaf.door) == Some(true) { leaf.shut } else { leaf.open };
            piece
                .into_iter()
                .for_each(|piece| _ = self.stamp(sheet, art, Subject::Piece(piece), leaf.at, false));
        }
        for fixture in &stage.scenery.fixtures {
            if let skoolyard_scenery::Subject::Door(door) = fixture.subject {
                let is_open = school.is_shut(door) == Some(false);
                let state = if is_open { State::Open } else { State::Shut };
                self.stamp(
                    sheet,
                    art,
                    Subject::Piece(Id::new(&fixture.piece(state))),
                    fixture.at,
                    fixture.mirrored,
                );
            }
        }
        let near = sheet.view.grown(PART, PART);
        let mut drawn = Vec::new();
        for thing in school.things().filter(|thing| near.contains(feet(thing.at))) {
            let offset = thing.holder.map_or(Some(thing.thing.shift), |_| Some(held_at(school, thing.id)?.1));
            let area = thing.piece.zip(offset).and_then(|(piece, offset)| {
                self.stamp(sheet, art, Subject::Piece(piece), feet(thing.at) + offset, false)
            });
            drawn.extend(area.map(|area| Drawn { id: thing.id, area }));
        }
        let people = school.actors().filter(|it| it.kind != Kind::Thing && !it.body.hidden);
        for actor in people.filter(|actor| near.contains(feet(actor.body.at))) {
            let (body, at) = (actor.body, feet(actor.body.at));
            let posed = art.cast.as_ref().filter(|_| !body.pose.is_standing());
            let posed =
                posed.and_then(|cast| cast.frame(actor.sprites, body.pose.id(), 0)).map(Subject::Cell);
            if let Some(subject) = posed.or_else(|| Subject::likeness(art, actor.sprites)) {
                self.stamp(sheet, art, subject, at, body.facing == Facing::Right);
            }
            drawn.push(Drawn { id: actor.id, area: Rect::new(at.x - 13, at.y - 56, at.x + 13, at.y + 2) });
        }
        drawn
    }

    fn draw_building(&mut self, sheet: &Sheet, picture: &Canvas) {
        let seen = sheet.view.intersection(picture.bounds());
        let starts = |from: i32, to: i32| (from.div_euclid(PART) * PART..to).step_by(PART as usize);
        let corners = starts(seen.top, seen.bottom)
            .flat_map(|y| starts(seen.left, seen.right).map(move |x| Point::new(x, y)));
        let mut made = 0;
        for corner in corners {
            let (area, part) =
                (Rect::sized(corner.x, corner.y, PART, PART), self.parts.entry(corner).or_default());
            if !part.1 && made < PARTS_A_FRAME {
                let canvas = picture.cropped(area);
                *part = ((!canvas.is_blank()).then(|| upload(sheet.painter.ctx(), &canvas)), true);
                made += 1;
            }
            part.0.iter().for_each(|texture| paint(&sheet.painter, texture, sheet.rect(area), false));
        }
    }

    fn texture(&mut self, context: &Context, subject: Subject, cutout: Cutout) -> &TextureHandle {
        self.cutouts.entry(subject).or_insert_with(|| upload(context, &cutout.to_canvas()))
    }

    /// Draws something with its anchor at a pixel, and gives what it covers, if that is in view.
    pub fn stamp(
        &mut self,
        sheet: &Sheet,
        art: &Art,
        subject: Subject,
        at: Point,
        is_mirrored: bool,
    ) -> Option<Rect> {
        let cutout = subject.cutout(art)?;
        let area = Some(cutout.mirrored(is_mirrored).bounds().moved(at.x, at.y))
            .filter(|it| it.overlaps(sheet.view))?;
        paint(
            &sheet.painter,
            self.texture(sheet.painter.ctx(), subject, cutout),
            sheet.rect(area),
            is_mirrored,
        );
        Some(area)
    }

    /// Draws something as large as fits an area, up to twice its size.
    pub fn thumbnail(&mut self, painter: &Painter, art: &Art, subject: Subject, area: egui::Rect) {
        let Some(cutout) = subject.cutout(art) else { return };
        let texture = self.texture(painter.ctx(), subject, cutout);
        let scale = (area.size() / texture.size_vec2()).min_elem().min(2.0);
        let scale = if scale > 1.0 { scale.floor() } else { scale };
        paint(
            painter,
            texture,
            egui::Rect::from_center_size(area.center(), texture.size_vec2() * scale),
            false,
        );
    }
}

fn upload(context: &Context, canvas: &Canvas) -> TextureHandle {
    let image = canvas.image();
    let image =
        ColorImage::from_rgba_unmultiplied([image.width(), image.height()].map(|it| it as usize), image);
    context.load_texture(
        "",
        image,
        TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST },
    )
}

fn paint(painter: &Painter, texture: &TextureHandle, area: egui::Rect, is_mirrored: bool) {
    let whole =
        egui::Rect { min: pos2(f32::from(is_mirrored), 0.0), max: pos2(f32::from(!is_mirrored), 1.0) };
    painter.image(texture.id(), area, whole, Color32::WHITE);
}
