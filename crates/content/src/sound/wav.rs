//! Opens a WAV file.
//!
//! The decoder trusts a file's numbers and trips over some programs' notes, so it is shown only the two chunks
//! that matter, once those have been checked.

use std::io::{Cursor, Read};
use std::ops::Range;
use std::sync::Arc;

use symphonia::core::codecs::{CODEC_TYPE_PCM_S24LE, CODEC_TYPE_PCM_S32LE};
use symphonia::core::formats::{FormatOptions, FormatReader};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::default::formats::WavReader;

use super::{SoundError, Stream, check_rate};

/// A program that writes to a pipe cannot know the length, and puts down this much or more.
const UNKNOWN_LENGTH: usize = 0x7fff_0000;
const MOST_CHANNELS: u16 = 18;

pub(super) fn open(file: &Arc<[u8]>) -> Result<Stream, SoundError> {
    let (format, data) = (&file[chunk(file, b"fmt ")?], chunk(file, b"data")?);
    let Layout { channels, rate, block_bytes, bits } = Layout::of(format).ok_or(SoundError::Damaged)?;
    check_rate(rate)?;

    let length = |bytes: usize| (bytes as u32).to_le_bytes();
    let whole = length(20 + format.len() + data.len());
    let head =
        [&b"RIFF"[..], &whole, b"WAVEfmt ", &length(format.len()), format, b"data", &length(data.len())];
    let mut body = Cursor::new(file.clone());
    body.set_position(data.start as u64);
    let source = ReadOnlySource::new(Cursor::new(head.concat()).chain(body));
    let source = MediaSourceStream::new(Box::new(source), Default::default());
    let packets = WavReader::try_new(source, &FormatOptions::default())?;

    let mut codec = packets.default_track().ok_or(SoundError::Damaged)?.codec_params.clone();
    if codec.codec == CODEC_TYPE_PCM_S24LE && block_bytes == 4 * channels {
        // Each sample is the low 24 bits of 32, which the header says only by the size of a block.
        codec.for_codec(CODEC_TYPE_PCM_S32LE).with_bits_per_coded_sample(24);
    } else if bits >= 8 && block_bytes != bits / 8 * channels {
        return Err(SoundError::Damaged);
    }
    Stream::new(packets, 0, &codec)
}

struct Layout {
    channels: u16,
    rate: u32,
    block_bytes: u16,
    bits: u16,
}

impl Layout {
    fn of(format: &[u8]) -> Option<Self> {
        let number = |at: usize| Some(u16::from_le_bytes(*format.get(at..)?.first_chunk()?));
        let rate = u32::from_le_bytes(*format.get(4..)?.first_chunk()?);
        let (channels, block_bytes, bits) = (number(2)?, number(12)?, number(14)?);
        // A block of compressed samples starts with up to seven bytes for each channel.
        let is_possible = (1..=MOST_CHANNELS).contains(&channels)
            && bits <= 64
            && (bits >= 8 || (7 * channels..8192).contains(&block_bytes));
        is_possible.then_some(Self { channels, rate, block_bytes, bits })
    }
}

/// Where the contents of the first chunk with this name lie.
fn chunk(file: &[u8], wanted: &[u8; 4]) -> Result<Range<usize>, SoundError> {
    if file.get(8..12) != Some(b"WAVE") {
        return Err(SoundError::UnknownKind);
    }
    let mut at = 12;
    while let Some(([name, length], _)) = file.get(at..at + 8).map(<[u8]>::as_chunks::<4>) {
        let (start, length) = (at + 8, u32::from_le_bytes(*length) as usize);
        let end = if length >= UNKNOWN_LENGTH { file.len() } else { start + length };
        if end > file.len() {
            break;
        } else if name == wanted {
            return Ok(start..end);
        }
        at = end.next_multiple_of(2);
    }
    Err(SoundError::Damaged)
}
