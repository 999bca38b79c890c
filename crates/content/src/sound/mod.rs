//! Sound files, and the one decoder that both checks and plays them.
//!
//! A sound is kept as its file and decoded as it plays, so a long piece of music costs little to load or to hold.

mod samples;
mod vorbis;
mod wav;

use std::fmt;
use std::io::Cursor;
use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Duration;

pub use samples::Samples;
use samples::Stream;

/// The most samples that a sound may have in a second of one channel.
const HIGHEST_RATE: u32 = 384_000;
const LONGEST_MINUTES: u64 = 60;

/// A WAV or Ogg Vorbis file that is known to play.
#[derive(Clone, PartialEq)]
pub struct Sound {
    file: Arc<[u8]>,
    channels: NonZero<u16>,
    rate: NonZero<u32>,
    length: Duration,
}

impl Sound {
    /// Checks a file from end to end, but decodes only its start.
    pub fn read(file: Arc<[u8]>) -> Result<Self, SoundError> {
        let measured = guarded(|| {
            let mut stream = open(&file)?;
            Ok((stream.channels()?, stream.rate()?, stream.count_frames()?))
        });
        let (channels, rate, frames) = measured.unwrap_or(Err(SoundError::Damaged))?;
        let length = Duration::from_secs(frames) / rate.get();
        if length > Duration::from_mins(LONGEST_MINUTES) {
            return Err(SoundError::TooLong);
        }
        Ok(Self { file, channels, rate, length })
    }

    /// Its samples from -1 to 1, with the channels interleaved. They are decoded as they are asked for.
    pub fn samples(&self) -> Samples {
        Samples::new(open(&self.file).ok())
    }

    pub fn channels(&self) -> NonZero<u16> {
        self.channels
    }

    /// The samples in a second of one channel.
    pub fn rate(&self) -> NonZero<u32> {
        self.rate
    }

    pub fn length(&self) -> Duration {
        self.length
    }

    pub fn file(&self) -> &Arc<[u8]> {
        &self.file
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sound({:?} of {} channels at {} Hz)", self.length, self.channels, self.rate)
    }
}

/// The decoder asserts some things of a Vorbis file that a crafted one can make false.
fn guarded<T>(decode: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(decode)).ok()
}

fn open(file: &Arc<[u8]>) -> Result<Stream, SoundError> {
    match file.first_chunk() {
        Some(b"RIFF") => wav::open(file),
        Some(b"OggS") => vorbis::open(Cursor::new(file.clone())),
        _ => Err(SoundError::UnknownKind),
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SoundError {
    #[error("it is neither a WAV file nor an Ogg Vorbis one")]
    UnknownKind,
    #[error("the file is cut short or damaged")]
    Damaged,
    #[error("its sample rate is not from 1 to {HIGHEST_RATE}")]
    Rate,
    #[error("it lasts more than {LONGEST_MINUTES} minutes")]
    TooLong,
    #[error("{0}")]
    Decoder(#[from] symphonia::core::errors::Error),
}

fn check_rate(rate: u32) -> Result<NonZero<u32>, SoundError> {
    NonZero::new(rate).filter(|rate| rate.get() <= HIGHEST_RATE).ok_or(SoundError::Rate)
}
