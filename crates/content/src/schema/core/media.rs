//! The pictures and sounds that a game or mod brings. A layer gives each as a path inside its package.

use std::io::Cursor;
use std::sync::Arc;

use image::{ImageFormat, ImageReader, Limits, RgbaImage};
use rustc_hash::FxHashMap;

use crate::layer::{Field, Settler, Site, Slot};
use crate::{Diagnostic, Severity, Span, Text};

/// The most pixels that a picture may be wide or high.
pub const MAX_PICTURE_SIDE: u32 = 4096;
/// The most pixels in all of a game's pictures, since a small file can hold a great many.
pub const MAX_PIXELS: usize = 64 << 20;

/// A PNG file, decoded.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture(pub Arc<RgbaImage>);

/// The bytes of a WAV file that is known to decode.
#[derive(Clone, Debug, PartialEq)]
pub struct Sound(pub Arc<[u8]>);

impl Sound {
    /// The sounds that the game plays.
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
        let (bytes, span) = open(path, site, settler)?;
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
        let (bytes, span) = open(path, site, settler)?;
        let sound = settler.decoded.sounds.entry(Arc::as_ptr(&bytes)).or_insert_with(|| {
            decode_wav(&bytes).map(|()| Self(bytes)).map_err(|error| {
                Diagnostic::error(format!("this sound cannot be read: {error}")).help("it must be a WAV file")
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

/// Reads every sample, to find out whether it can be done.
pub fn decode_wav(bytes: &[u8]) -> hound::Result<()> {
    let mut wav = hound::WavReader::new(bytes)?;
    match wav.spec().sample_format {
        _ if wav.spec().sample_rate == 0 => Err(hound::Error::FormatError("the sample rate is 0")),
        hound::SampleFormat::Float => wav.samples::<f32>().try_for_each(|sample| sample.map(drop)),
        hound::SampleFormat::Int => wav.samples::<i32>().try_for_each(|sample| sample.map(drop)),
    }
}

/// The file at `path` in the package where that path was written.
fn open(path: &Slot<Text>, site: Site, settler: &mut Settler) -> Option<(Arc<[u8]>, Span)> {
    let Some(path) = path else { return settler.missing(site) };
    let package = settler.sources.package(settler.sources.package_of(path.span.file));
    let name = path.value.as_str();
    let Some(bytes) = package.files.get(name) else {
        settler.refuse_with(|| {
            Diagnostic::error(format!("there is no file `{name}` in {}", package.name))
                .at(path.span)
                .help("name a `.png` or `.wav` file, by its path inside the mod's own folder")
                .suggest(name, package.files.keys().map(String::as_str))
        });
        return None;
    };
    // A small broken file can take long to decode, and once the report is full nobody would hear of it.
    let is_worth_decoding = settler.report.has_room_for(Severity::Error);
    settler.refused += usize::from(!is_worth_decoding);
    is_worth_decoding.then(|| (bytes.clone(), path.span))
}
