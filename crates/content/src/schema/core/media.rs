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

/// What came of each file so far, by the address of its bytes, since one may be named many times.
#[derive(Default)]
pub(crate) struct Decoded {
    pictures: FxHashMap<*const [u8], Result<Picture, Diagnostic>>,
    sounds: FxHashMap<*const [u8], Result<Sound, Diagnostic>>,
    pixels: usize,
}

impl Field for Picture {
    type Patch = Slot<Text>;

    fn settle(path: &Slot<Text>, site: Site, settler: &mut Settler) -> Option<Self> {
        let (bytes, span) = open(path, &PICTURE, site, settler)?;
        let Decoded { pictures, pixels, .. } = &mut settler.decoded;
        let picture = pictures.entry(Arc::as_ptr(&bytes)).or_insert_with(|| {
            if *pixels >= MAX_PIXELS {
                let problem =
                    format!("the pictures before this one already hold {MAX_PIXELS} pixels or more");
                return Err(Diagnostic::error(problem));
            }
            let image = decode_png(&bytes).map_err(|error| {
                Diagnostic::error(format!("this picture cannot be read: {error}"))
                    .help(format!("it must be a PNG file, up to {MAX_PICTURE_SIDE} pixels each way"))
            })?;
            *pixels += image.pixels().len();
            Ok(Self(Arc::new(image)))
        });
        picture.clone().map_err(|problem| settler.refuse(problem.at(span))).ok()
    }
}

impl Field for Sound {
    type Patch = Slot<Text>;

    fn settle(path: &Slot<Text>, site: Site, settler: &mut Settler) -> Option<Self> {
        let (bytes, span) = open(path, &SOUND, site, settler)?;
        let sound = settler.decoded.sounds.entry(Arc::as_ptr(&bytes)).or_insert_with(|| {
            Self::read(bytes).map_err(|error| {
                Diagnostic::error(format!("this sound cannot be read: {error}"))
                    .help(format!("save it as {}", SOUND.formats))
            })
        });
        sound.clone().map_err(|problem| settler.refuse(problem.at(span))).ok()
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
