//! The sprites page: a sheet is dropped on the window, and its cells are clicked to name poses.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::{Commands, InMut, Local, Messages, Res, ResMut, Single};
use bevy::window::FileDragAndDrop;
use bevy_egui::egui::{
    Align2, Button, CentralPanel, ColorImage, FontId, Image, Panel, Rect, ScrollArea, Sense, Stroke,
    StrokeKind, TextEdit, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2,
};
use image::RgbaImage;
use skoolyard_content::Id;
use skoolyard_loader::package::MAX_FILE_SIZE;
use skoolyard_maker::{Error, path, sprites};
use skoolyard_scenery::{CELL, palette};

use super::workshop::{Workshop, key};
use super::{Editor, Page, turn_to};
use crate::drawing::Art;
use crate::tools::toolkit::colour;
use crate::tools::widgets::{heading, rows, subheading};

/// The poses that every person needs, and then those that the engine and most games ask for.
const USUAL_POSES: [&str; 6] = ["WALK0", "WALK1", "WALK2", "WALK3", "ARM_UP", "IDLE"];
const STRIDES_A_SECOND: f64 = 6.0;
const CELL_SIZE: Vec2 = vec2(CELL.x as f32, CELL.y as f32);

#[derive(Default)]
pub(super) struct Easel {
    /// The pose that the next click names.
    pose: String,
    typed_path: String,
    texture: Option<(Arc<RgbaImage>, TextureHandle)>,
}

/// While the editor fills the window, whatever is dropped on it is meant as a sheet.
pub(super) fn take_drops(
    mut drags: ResMut<Messages<FileDragAndDrop>>,
    mut workshop: ResMut<Workshop>,
    mut commands: Commands,
) {
    for drag in drags.drain() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drag {
            bring_in(&mut workshop, &path_buf);
            commands.run_system_cached_with(turn_to, Page::Sprites);
        }
    }
}

fn bring_in(workshop: &mut Workshop, file: &Path) {
    let added = workshop.edit(|project| {
        let (name, mut png) = (file.display().to_string(), Vec::new());
        if !file.is_file() {
            return Err(Error::Unreadable(format!("there is no picture at {name}")));
        }
        let read = File::open(file).and_then(|file| file.take(MAX_FILE_SIZE + 1).read_to_end(&mut png));
        read.map_err(|error| Error::Unreadable(format!("cannot read {name}: {error}")))?;
        sprites::add_sheet(project, &name, &png)
    });
    if let Some(set) = added {
        workshop.select(path!["sprites", &set]);
        workshop.news = Some(Ok(format!("Added the sprite set {set}. Anyone's form can now pick it.")));
    }
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    editor: Single<&Editor>,
    workshop: ResMut<Workshop>,
    art: Res<Art>,
    mut easel: Local<Easel>,
) {
    if editor.page != Page::Sprites {
        return;
    }
    let workshop = workshop.into_inner();
    let chosen =
        workshop.selection().filter(|path| key(path, 0) == Some("sprites")).and_then(|path| key(path, 1));
    let chosen = chosen.map(Id::new);
    Panel::left("sprite sets")
        .resizable(false)
        .exact_size(176.0)
        .show(ui, |ui| easel.sets(ui, workshop, chosen));
    CentralPanel::default().show(ui, |ui| match chosen {
        Some(set) => easel.sheet(ui, workshop, &art, set),
        None => _ = ui.label("Pick a set on the left, or drop a PNG file on this window."),
    });
}

impl Easel {
    fn sets(&mut self, ui: &mut Ui, workshop: &mut Workshop, chosen: Option<Id>) {
        heading(ui, "A new sheet");
        ui.label(format!(
            "Drop a PNG file here. Its cells are {} by {} pixels, and face left.",
            CELL.x, CELL.y
        ));
        ui.add(TextEdit::singleline(&mut self.typed_path).hint_text("Or type its path"));
        if ui.add_enabled(!self.typed_path.trim().is_empty(), Button::new("Bring it in")).clicked() {
            bring_in(workshop, self.typed_path.trim().trim_matches('"').as_ref());
        }
        subheading(ui, "Sprite sets");
        let (sets, mut clicked) = (workshop.project.keys(&path!["sprites"]), None);
        rows(ui, ScrollArea::vertical(), sets.len(), |ui, index| {
            if ui.selectable_label(chosen.is_some_and(|it| it.as_str() == sets[index]), sets[index]).clicked()
            {
                clicked = Some(path!["sprites", sets[index]]);
            }
        });
        clicked.into_iter().for_each(|set| workshop.select(set));
    }

    fn sheet(&mut self, ui: &mut Ui, workshop: &mut Workshop, art: &Art, set: Id) {
        let Some(checked) = workshop.survey.game().and_then(|game| game.sprites.get(&set)) else {
            ui.label("Its sheet is shown once the game has been checked and has no errors.");
            return;
        };
        let image = checked.sheet.as_ref().map_or(&art.sheet, |own| &own.0);
        self.texture.take_if(|(shown, _)| !Arc::ptr_eq(shown, image));
        let (_, texture) = self.texture.get_or_insert_with(|| {
            let pixels = ColorImage::from_rgba_unmultiplied(
                [image.width(), image.height()].map(|it| it as usize),
                image,
            );
            (image.clone(), ui.ctx().load_texture("sheet", pixels, TextureOptions::NEAREST))
        });
        let grid = Grid {
            texture: texture.clone(),
            poses: checked.poses.iter().map(|(id, at)| (id.as_str(), *at)).collect(),
        };

        ui.horizontal(|ui| {
            grid.show_stride(ui);
            ui.vertical(|ui| self.choose_pose(ui, &grid));
        });
        let clicked =
            ScrollArea::both().auto_shrink(false).show(ui, |ui| grid.show(ui, self.pose.trim())).inner;
        if let Some(cell) = clicked
            && workshop.edit(|project| sprites::name_pose(project, set.as_str(), &self.pose, cell)).is_some()
        {
            workshop.news = Some(Ok(format!("{} is now cell {cell}.", self.pose.trim())));
            self.pose = next_frame(self.pose.trim());
        }
    }

    fn choose_pose(&mut self, ui: &mut Ui, grid: &Grid) {
        ui.horizontal(|ui| {
            ui.label("Pick a pose, and click its cell.");
            ui.add(TextEdit::singleline(&mut self.pose).hint_text("Or name a new one").desired_width(140.0));
        });
        let own = grid.poses.iter().map(|(pose, _)| *pose).filter(|pose| !USUAL_POSES.contains(pose));
        ScrollArea::vertical().id_salt("poses").max_height(48.0).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for pose in USUAL_POSES.into_iter().chain(own) {
                    if ui.selectable_label(self.pose == pose, pose).clicked() {
                        self.pose = pose.into();
                    }
                }
            });
        });
    }
}

/// `WALK1` after `WALK0`, so that a cycle is named by clicking along it. After any other, nothing.
fn next_frame(pose: &str) -> String {
    let stem = pose.trim_end_matches(|it: char| it.is_ascii_digit());
    match pose[stem.len()..].parse::<u16>() {
        Ok(frame) if pose != "WALK3" => format!("{stem}{}", u32::from(frame) + 1),
        _ => String::new(),
    }
}

struct Grid {
    texture: TextureHandle,
    poses: Vec<(&'static str, i32)>,
}

impl Grid {
    /// How many whole cells there are across and down.
    fn cells(&self) -> (i32, i32) {
        let cells = (self.texture.size_vec2() / CELL_SIZE).floor().max(Vec2::ONE);
        (cells.x as i32, cells.y as i32)
    }

    /// In pixels of the sheet. The count goes round again at its end, as it does in play.
    fn area_of(&self, cell: i32) -> Rect {
        let (across, down) = self.cells();
        let corner = vec2((cell % across) as f32, (cell / across % down) as f32) * CELL_SIZE;
        Rect::from_min_size(corner.to_pos2(), CELL_SIZE)
    }

    /// The set, walking on the spot.
    fn show_stride(&self, ui: &mut Ui) {
        let pose = USUAL_POSES[(ui.input(|input| input.time) * STRIDES_A_SECOND) as usize % 4];
        let cell =
            self.poses.iter().find(|(it, _)| *it == pose).or(self.poses.first()).map_or(0, |(_, cell)| *cell);
        let (area, size) = (self.area_of(cell), self.texture.size_vec2());
        let part =
            Rect::from_min_max((area.min.to_vec2() / size).to_pos2(), (area.max.to_vec2() / size).to_pos2());
        ui.add(Image::new((self.texture.id(), CELL_SIZE)).uv(part));
    }

    /// Draws the sheet with each pose's name on its cell, and gives the cell that was clicked.
    fn show(&self, ui: &mut Ui, pose: &str) -> Option<i32> {
        let size = self.texture.size_vec2();
        let scale = (ui.available_width() / size.x).clamp(0.75, 2.0);
        let (whole, response) = ui.allocate_exact_size(size * scale, Sense::click());
        let (painter, on_screen) =
            (ui.painter(), |cell| (self.area_of(cell) * scale).translate(whole.min.to_vec2()));
        let outline = |cell, ink| {
            painter.rect_stroke(on_screen(cell), 0, Stroke::new(1.0, colour(ink)), StrokeKind::Inside)
        };
        painter.rect_filled(whole, 0, colour(palette::NAVY));
        painter.image(
            self.texture.id(),
            whole,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            colour(palette::WHITE),
        );
        for (index, (name, cell)) in self.poses.iter().enumerate() {
            let ink = if *name == pose { palette::YELLOW } else { palette::SKY };
            let earlier = self.poses[..index].iter().filter(|(_, other)| other == cell).count();
            let at = on_screen(*cell).left_top() + vec2(2.0, 1.0 + 10.0 * earlier as f32);
            outline(*cell, ink);
            ui.painter_at(on_screen(*cell)).text(
                at,
                Align2::LEFT_TOP,
                name,
                FontId::proportional(9.0),
                colour(ink),
            );
        }
        let (across, down) = self.cells();
        let at = ((response.hover_pos()? - whole.min) / scale / CELL_SIZE).floor();
        let cell = (at.y as i32).min(down - 1) * across + (at.x as i32).min(across - 1);
        outline(cell, palette::WHITE);
        response.clicked().then_some(cell)
    }
}
