//! Finds and decodes a game's pictures.

use image::RgbaImage;
use skoolyard_content::schema::{Classic, MAX_PICTURE_SIDE, MAX_PIXELS, decode_png};
use skoolyard_content::{Game, Id, Point};
use skoolyard_scenery::Rect;

use crate::media::{File, Shelf};
use crate::surface::TILE;

/// Everything that a frame is drawn with.
pub struct Pictures {
    pub(crate) classic: Classic,
    /// The school in full colour, or else its ink.
    pub(crate) school: Backdrop,
    pub(crate) paper: Option<Backdrop>,
    pub(crate) sprites: Picture,
    pub(crate) font: Picture,
    pub(crate) bubble: Picture,
    pub(crate) message_box: Option<Picture>,
    pub(crate) logo: Option<Picture>,
    pub(crate) lesson_box: Option<Picture>,
    pub(crate) score_box: Option<Picture>,
    pub(crate) inventory: Option<Picture>,
    /// The screen, in pixels at scale 1.
    pub(crate) screen: Rect,
    /// That of the finest picture, and so of a frame.
    pub(crate) density: i32,
}

pub(crate) struct Backdrop {
    pub whole: Picture,
    pub mutables: Option<Picture>,
}

#[derive(Default)]
pub(crate) struct Picture {
    pub image: RgbaImage,
    /// How many of its pixels, each way, make one at scale 1.
    pub density: i32,
}

impl Picture {
    /// All of it, in pixels at scale 1.
    pub fn bounds(&self) -> Rect {
        let [width, height] =
            [self.image.width(), self.image.height()].map(|side| side.div_ceil(self.density as u32));
        Rect::sized(0, 0, width as i32, height as i32)
    }
}

impl Pictures {
    /// Gives nothing if there is not one picture, unless they are expected, and what is wrong if there are some.
    pub(crate) fn find(
        game: &Game,
        classic: &Classic,
        shelves: &[Shelf],
        is_expected: bool,
    ) -> Result<Option<Self>, Vec<String>> {
        let mut search =
            Search { classic, shelves, pixels: 0, density: 1, missing: Vec::new(), problems: Vec::new() };
        if !is_expected && classic.images.values().all(|path| search.locate(path.as_str()).is_none()) {
            return Ok(None);
        }
        let mut backdrop = |suffix| Backdrop {
            whole: search.required(&format!("SKOOL{suffix}")),
            mutables: search.if_named(&format!("MUTABLES{suffix}")),
        };
        let screen = &classic.screen;
        let pictures = Self {
            classic: classic.clone(),
            school: backdrop(if screen.ink_and_paper { "_INK" } else { "" }),
            paper: screen.ink_and_paper.then(|| backdrop("_PAPER")),
            sprites: search.required("SPRITES"),
            font: search.required("FONT"),
            bubble: search.required("SPEECH_BUBBLE"),
            message_box: search.if_named("MESSAGE_BOX"),
            logo: search.if_named("LOGO"),
            lesson_box: search.if_named("LESSON_BOX"),
            score_box: search.if_named("SCOREBOX"),
            inventory: search.if_named("INVENTORY"),
            screen: Rect::sized(0, 0, game.settings.view_width * TILE, screen.height * TILE),
            density: search.density,
        };
        let (Search { missing, mut problems, .. }, size) = (search, pictures.least_size());
        if !missing.is_empty() {
            let (images, set, scale) = (screen.images_folder, screen.image_set, screen.scale);
            let is_scaled = scale == 1 || shelves.iter().any(|it| it.has_folder(&format!("{set}x{scale}/")));
            let folder =
                if is_scaled { format!("{set}x{scale}") } else { format!("{set}x1 (or {set}x{scale})") };
            problems.push(format!("{images}/{folder} lacks {}", missing.join(", ")));
        }
        if size.x.max(size.y) > MAX_PICTURE_SIDE as i32 {
            let Point { x, y } = size;
            problems
                .push(format!("a screen of {x} by {y} is too big: it may be {MAX_PICTURE_SIDE} each way"));
        }
        if problems.is_empty() { Ok(Some(pictures)) } else { Err(problems) }
    }

    /// The size of the screen at the game's own scale. A frame is this size, or goes into it a whole number of times.
    pub fn least_size(&self) -> Point {
        let scale = self.classic.screen.scale;
        Point::new(self.screen.width() * scale, self.screen.height() * scale)
    }
}

struct Search<'a> {
    classic: &'a Classic,
    shelves: &'a [Shelf<'a>],
    pixels: usize,
    density: i32,
    missing: Vec<String>,
    problems: Vec<String>,
}

impl<'a> Search<'a> {
    /// A picture's file, and its density.
    fn locate(&self, path: &str) -> Option<(File<'a>, i32)> {
        let screen = &self.classic.screen;
        let folder = |density: i32| format!("{}x{density}/", screen.image_set);
        self.shelves.iter().find_map(|shelf| {
            let density = if shelf.has_folder(&folder(screen.scale)) { screen.scale } else { 1 };
            let in_set = shelf.file(&format!("{}{path}", folder(density))).map(|file| (file, density));
            // The 0.1.2 manual also has them straight under the images folder.
            in_set.or_else(|| Some((shelf.file(path)?, 1)))
        })
    }

    fn required(&mut self, id: &str) -> Picture {
        self.if_named(id).unwrap_or_else(|| {
            if !self.classic.images.contains_key(&Id::new(id)) {
                self.problems.push(format!("the game names no `{id}` picture"));
            }
            Picture::default()
        })
    }

    /// A picture that a game can do without, so long as it does not name one.
    fn if_named(&mut self, id: &str) -> Option<Picture> {
        let wanted = self.classic.images.get(&Id::new(id))?.as_str();
        let Some((File { path, bytes }, density)) = self.locate(wanted) else {
            self.missing.push(wanted.into());
            return None;
        };
        let image = if self.pixels >= MAX_PIXELS {
            Err(format!("the pictures before it already hold {MAX_PIXELS} pixels or more"))
        } else {
            let limit = format!("it must be a PNG file, up to {MAX_PICTURE_SIDE} pixels each way");
            decode_png(bytes).map_err(|error| format!("{error} ({limit})"))
        };
        let image =
            image.map_err(|cause| self.problems.push(format!("{path} cannot be read: {cause}"))).ok()?;
        self.pixels += image.pixels().len();
        self.density = self.density.max(density);
        Some(Picture { image, density })
    }
}
