//! The pictures and sounds that a game or mod brings. A layer gives each as a path inside its package.

use std::io::Cursor;
use std::sync::Arc;

use image::{ImageFormat, ImageReader, Limits, RgbaImage};
use rustc_hash::FxHashMap;

use crate::layer::{Field, Settler, Site, Slot};
use crate::lookup::{self, FileKind};
pub use crate::sound::{Samples, Sound, SoundError};
use crate::{Diagnostic, Severity, Span, Text};

/// The most pixels that a picture may be wide or high.
pub const MAX_PICTURE_SIDE: u32 = 4096;
/// The most pixels in all of a game's pictures, since a small file can hold a great many.
pub const MAX_PIXELS: usize = 64 << 20;

/// A PNG file, decoded.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture(pub Arc<RgbaImage>);

const PICTURE: FileKind = FileKind { noun: "picture", extensions: &["png"], formats: "a PNG file" };
const SOUND: FileKind = FileKind {
    noun: "sound",
    extensions: &["wav", "ogg"],
    formats: "Ogg Vorbis, or as a WAV file of 16-bit PCM",
};

impl Sound {
    /// The sounds that every game has, and may replace.
    pub const KNOWN: &[&str] = &[
        "ALARM",
        "ALL_SHIELDS",
        "BELL",
        "BIKE",
        "CATAPULT",
        "CHALK",
        "DOOR",
        "FOUND",
        "GAME_OVER",
        "HIT",
        "JUMP",
        "KISS",
        "KNOCKED_OUT",
        "LINES",
        "MENU",
        "OPEN_SAFE",
        "SECRET",
        "SHIELD",
        "SIT",
        "SPLASH",
        "STINKBOMB",
        "TUNE",
        "UP_A_YEAR",
        "WATER_PISTOL",
    ];
}

/// What came of each picture and sound of a game.
#[derive(Clone, Debug, Default)]
pub struct Decoded {
    pictures: Outcomes<Picture>,
    sounds: Outcomes<Sound>,
    pixels: usize,
}

impl Decoded {
    /// What the next check starts from.
    pub(crate) fn next(self) -> Self {
        Self { pictures: self.pictures.next(), sounds: self.sounds.next(), pixels: 0 }
    }
}

#[derive(Clone, Debug)]
struct Outcomes<T> {
    /// By the address of the file's bytes, since one may be named many times.
    now: FxHashMap<usize, (Arc<[u8]>, Result<T, Diagnostic>)>,
    /// The good files of the check before, which may since have been read again.
    earlier: Vec<(Arc<[u8]>, T)>,
}

impl<T> Default for Outcomes<T> {
    fn default() -> Self {
        Self { now: FxHashMap::default(), earlier: Vec::new() }
    }
}

impl<T: Clone> Outcomes<T> {
    fn next(self) -> Self {
        let good = self.now.into_values().filter_map(|(bytes, outcome)| Some((bytes, outcome.ok()?)));
        Self { earlier: good.collect(), ..Self::default() }
    }

    /// `decode` is asked once for each file, and is given what came of the same bytes in the check before.
    fn of(
        &mut self,
        bytes: &Arc<[u8]>,
        decode: impl FnOnce(Option<T>) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let (_, outcome) = self.now.entry(bytes.as_ptr().addr()).or_insert_with(|| {
            let earlier = self.earlier.iter().find(|(file, _)| Arc::ptr_eq(file, bytes) || file == bytes);
            (bytes.clone(), decode(earlier.map(|(_, it)| it.clone())))
        });
        outcome.clone()
    }
}

impl Field for Picture {
    type Patch = Slot<Text>;

    fn settle(path: &Slot<Text>, site: Site, settler: &mut Settler) -> Option<Self> {
        let (bytes, span) = open(path, &PICTURE, site, settler)?;
        let Decoded { pictures, pixels, .. } = &mut settler.decoded;
        let picture = pictures.of(&bytes, |earlier| {
            if *pixels >= MAX_PIXELS {
                let problem =
                    format!("the pictures before this one already hold {MAX_PIXELS} pixels or more");
                return Err(Diagnostic::error(problem));
            }
            let decode = || decode_png(&bytes).map(|image| Self(Arc::new(image)));
            let picture = earlier.map_or_else(decode, Ok).map_err(|error| {
                Diagnostic::error(format!("this picture cannot be read: {error}"))
                    .help(format!("it must be a PNG file, up to {MAX_PICTURE_SIDE} pixels each way"))
            })?;
            *pixels += picture.0.pixels().len();
            Ok(picture)
        });
        picture.map_err(|problem| settler.refuse(problem.at(span))).ok()
    }
}

impl Field for Sound {
    type Patch = Slot<Text>;

    fn settle(path: &Slot<Text>, site: Site, settler: &mut Settler) -> Option<Self> {
        let (bytes, span) = open(path, &SOUND, site, settler)?;
        let sound = settler.decoded.sounds.of(&bytes, |earlier| {
            earlier.map_or_else(|| Self::read(bytes.clone()), Ok).map_err(|error| {
                Diagnostic::error(format!("this sound cannot be read: {error}"))
                    .help(format!("save it as {}", SOUND.formats))
            })
        });
        sound.map_err(|problem| settler.refuse(problem.at(span))).ok()
    }
}

/// Refuses a picture that is over [`MAX_PICTURE_SIDE`] either way, before it takes any memory.
pub fn decode_png(bytes: &[u8]) -> image::ImageResult<RgbaImage> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_PICTURE_SIDE), Some(MAX_PICTURE_SIDE));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    reader.limits(limits);
    Ok(reader.decode()?.into_rgba8())
}

/// The file at `path` in the package where that path was written.
fn open(path: &Slot<Text>, kind: &FileKind, site: Site, settler: &mut Settler) -> Option<(Arc<[u8]>, Span)> {
    let Some(path) = path else { return settler.missing(site) };
    let (sources, name) = (settler.sources, path.value.as_str());
    let Some(bytes) = lookup::find(sources, path.span.file, name) else {
        let package = sources.package(sources.package_of(path.span.file));
        settler.refuse_with(|| lookup::explain(package, name, kind).at(path.span));
        return None;
    };
    // A small broken file can take long to decode, and once the report is full nobody would hear of it.
    let is_worth_decoding = settler.report.has_room_for(Severity::Error);
    settler.refused += usize::from(!is_worth_decoding);
    is_worth_decoding.then(|| (bytes.clone(), path.span))
}
