//! The pictures and sounds that a game or mod brings. A layer gives each as a path inside its package.

use std::io::Cursor;
use std::sync::Arc;

use image::{ImageFormat, ImageReader, Limits, RgbaImage};

use crate::layer::{Field, Settler, Site, Slot};
use crate::{Diagnostic, Span, Text};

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

impl Field for Picture {
    type Patch = Slot<Text>;

    fn settle(path: &Slot<Text>, site: Site, settler: &mut Settler) -> Option<Self> {
        let (bytes, span) = open(path, site, settler)?;
        if let Some((_, known)) = settler.pictures.iter().find(|(file, _)| Arc::ptr_eq(file, &bytes)) {
            return Some(known.clone());
        }
        if settler.pictures.iter().map(|(_, picture)| picture.0.pixels().len()).sum::<usize>() >= MAX_PIXELS {
            let problem = format!("the pictures before this one already hold {MAX_PIXELS} pixels or more");
            settler.refuse(Diagnostic::error(problem).at(span));
            return None;
        }
        match decode_png(&bytes) {
            Ok(image) => {
                let picture = Self(Arc::new(image));
                settler.pictures.push((bytes, picture.clone()));
                Some(picture)
            }
            Err(error) => {
                let help = format!("it must be a PNG file, up to {MAX_PICTURE_SIDE} pixels each way");
                let problem = Diagnostic::error(format!("this picture cannot be read: {error}"));
                settler.refuse(problem.at(span).help(help));
                None
            }
        }
    }
}

impl Field for Sound {
    type Patch = Slot<Text>;

    fn settle(path: &Slot<Text>, site: Site, settler: &mut Settler) -> Option<Self> {
        let (bytes, span) = open(path, site, settler)?;
        match decode_wav(&bytes) {
            Ok(()) => Some(Self(bytes)),
            Err(error) => {
                let problem = Diagnostic::error(format!("this sound cannot be read: {error}"));
                settler.refuse(problem.at(span).help("it must be a WAV file"));
                None
            }
        }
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
    let file = package.files.get(name).map(|bytes| (bytes.clone(), path.span));
    if file.is_none() {
        let problem = Diagnostic::error(format!("there is no file `{name}` in {}", package.name))
            .at(path.span)
            .help("name a `.png` or `.wav` file, by its path inside the mod's own folder")
            .suggest(name, package.files.keys().map(String::as_str));
        settler.refuse(problem);
    }
    file
}
