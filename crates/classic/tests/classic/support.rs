//! Pictures in which every pixel says where it came from, and short ways to a frame.

use std::io::Cursor;
use std::sync::Arc;

use image::{ImageFormat, Rgba, RgbaImage};
use skoolyard_classic::{Media, Showing};
use skoolyard_content::{Game, Package};
use skoolyard_loader::testing::{expect_game, load_built_in};
use skoolyard_sim::{Input, School};

pub type Rgb = [u8; 3];

pub const FULL_COLOUR: &str = "[ScreenConfig+]\nGraphicsMode, 0\n";
pub const KEY: Rgb = [0, 254, 0];
pub const WHITE: Rgb = [255; 3];
pub const FONT_INK: Rgb = [0, 1, 2];
pub const FONT_PAPER: Rgb = [255, 254, 253];

const SIZES: [(&str, u32, u32); 14] = [
    ("SKOOL", 1536, 168),
    ("SKOOL_INK", 1536, 168),
    ("SKOOL_PAPER", 1536, 168),
    ("MUTABLES", 160, 112),
    ("MUTABLES_INK", 160, 112),
    ("MUTABLES_PAPER", 160, 112),
    ("SPRITES", 384, 256),
    ("FONT", 459, 8),
    ("SPEECH_BUBBLE", 72, 16),
    ("MESSAGE_BOX", 64, 24),
    ("LESSON_BOX", 64, 24),
    ("SCOREBOX", 64, 24),
    ("LOGO", 64, 24),
    ("INVENTORY", 88, 8),
];

/// The colour of one pixel of one picture, unless a test paints it otherwise. It is never a key.
pub fn mark(id: &str, x: i32, y: i32) -> Rgb {
    let index = SIZES.iter().position(|(name, ..)| *name == id).unwrap() as i32;
    [x as u8, y as u8, (16 + index * 16 + x / 256) as u8]
}

/// Which pixels of the font are ink: a pattern that differs from letter to letter.
pub fn is_font_ink(x: i32, y: i32) -> bool {
    (x * x / 3 + y * 5) % 7 < 3
}

pub fn png(width: u32, height: u32, colour: impl Fn(i32, i32) -> Rgb) -> Arc<[u8]> {
    let image = RgbaImage::from_fn(width, height, |x, y| {
        let [red, green, blue] = colour(x as i32, y as i32);
        // Pyskool discards alpha.
        Rgba([red, green, blue, 7])
    });
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner().into()
}

pub struct Scene {
    pub game: Arc<Game>,
    pub school: School,
    pub media: Package,
    folder: String,
    density: u32,
}

impl Scene {
    /// A game of the fixture under an ini overlay, with a full set of pictures in which every sprite is clear.
    pub fn new(game: &str, ini: &str) -> Self {
        Self::with_set(game, ini, "originalx1", 1)
    }

    pub fn with_set(game: &str, ini: &str, folder: &str, density: u32) -> Self {
        let game = expect_game(&load_built_in(game, &[("test.ini", ini)]));
        let (school, media) =
            (School::new(game.clone(), 1), Package { name: "media".into(), ..Package::default() });
        let mut scene = Self { game, school, media, folder: folder.into(), density };
        for (id, ..) in SIZES {
            scene.paint(id, |x, y| match id {
                "SPRITES" => KEY,
                "FONT" if is_font_ink(x, y) => FONT_INK,
                "FONT" => FONT_PAPER,
                _ => mark(id, x, y),
            });
        }
        scene
    }

    pub fn path(&self, id: &str) -> Option<String> {
        let path = self.game.classic.as_ref()?.images.get(&skoolyard_content::Id::new(id))?;
        Some(format!("images/{}/{path}", self.folder))
    }

    pub fn put(&mut self, id: &str, bytes: Arc<[u8]>) {
        self.media.files.extend(self.path(id).map(|path| (path, bytes)));
    }

    pub fn paint(&mut self, id: &str, colour: impl Fn(i32, i32) -> Rgb) {
        let (_, width, height) = SIZES.into_iter().find(|(name, ..)| *name == id).unwrap();
        self.put(id, png(width * self.density, height * self.density, colour));
    }

    pub fn find(&self) -> Media {
        Media::find(&self.game, &[], Some(&self.media))
    }

    #[track_caller]
    pub fn play_until(&mut self, done: impl Fn(&School) -> bool) {
        let found = (0..5000).any(|_| {
            self.school.tick(Input::default());
            done(&self.school)
        });
        assert!(found, "it should have happened by now");
    }

    #[track_caller]
    pub fn frame(&self, showing: Showing) -> Screenful {
        let Media { pictures, problems, .. } = self.find();
        Screenful(pictures.unwrap_or_else(|| panic!("{problems:?}")).frame(&self.school, showing))
    }

    /// The frame with this column at its left.
    #[track_caller]
    pub fn frame_at(&self, column: i32) -> Screenful {
        self.frame(Showing { column, ..Showing::of(&self.school) })
    }

    /// Whether `text` has ink at this many pixels from its top left.
    pub fn is_ink(&self, text: &str, mut x: i32, y: i32) -> bool {
        let letters = &self.game.classic.as_ref().unwrap().letters;
        text.chars().any(|letter| {
            let (offset, width) = letters[&skoolyard_content::Id::new(&letter.to_string())];
            x -= width;
            (-width..0).contains(&x) && (0..8).contains(&y) && is_font_ink(offset + width + x, y)
        })
    }
}

#[derive(PartialEq)]
pub struct Screenful(pub RgbaImage);

impl Screenful {
    /// Asserts every pixel of an area, which `wanted` gives from the area's top left.
    #[track_caller]
    pub fn shows(
        &self,
        (left, top): (i32, i32),
        (width, height): (i32, i32),
        wanted: impl Fn(i32, i32) -> Rgb,
    ) {
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let [red, green, blue] = wanted(x, y);
            let found = self.0.get_pixel((left + x) as u32, (top + y) as u32).0;
            assert_eq!(found, [red, green, blue, 255], "at ({left} + {x}, {top} + {y})");
        }
    }
}
