//! Opens an Ogg Vorbis file.

use std::io::{self, Cursor};
use std::sync::Arc;

use symphonia::core::codecs::CODEC_TYPE_VORBIS;
use symphonia::core::formats::{FormatOptions, FormatReader};
use symphonia::core::io::{BitReaderRtl, MediaSourceStream, ReadBitsRtl};
use symphonia::default::formats::OggReader;

use super::{SoundError, Stream};

/// The codebooks come after the first header, the name of their own and their count.
const BEFORE_COUNT: usize = 30 + 7;
/// The most numbers in all of a file's codebooks: many times what any encoder writes.
const MOST_NUMBERS: u64 = 1 << 22;

pub(super) fn open(file: Cursor<Arc<[u8]>>) -> Result<Stream, SoundError> {
    let source = MediaSourceStream::new(Box::new(file), Default::default());
    // Without this, a piece that loops has silence at its ends.
    let options = FormatOptions { enable_gapless: true, ..FormatOptions::default() };
    let packets = OggReader::try_new(source, &options)?;
    let track = packets.tracks().iter().find(|track| track.codec_params.codec == CODEC_TYPE_VORBIS);
    let track = track.ok_or(SoundError::UnknownKind)?.clone();
    let codebooks = track.codec_params.extra_data.as_ref().and_then(|headers| headers.get(BEFORE_COUNT..));
    if !codebooks.is_some_and(|codebooks| are_modest(codebooks).unwrap_or(false)) {
        return Err(SoundError::Damaged);
    }
    Stream::new(packets, track.id, &track.codec_params)
}

/// A few bytes can describe a codebook of terabytes, which the decoder would try to allocate.
fn are_modest(codebooks: &[u8]) -> io::Result<bool> {
    let mut bits = BitReaderRtl::new(codebooks);
    let mut numbers = 0;
    for _ in 0..=bits.read_bits_leq32(8)? {
        bits.ignore_bits(24)?;
        let (dimensions, entries) = (bits.read_bits_leq32(16)?, bits.read_bits_leq32(24)?);
        numbers += u64::from(dimensions) * u64::from(entries);
        if dimensions == 0 || entries == 0 || numbers > MOST_NUMBERS || !skip_lengths(&mut bits, entries)? {
            return Ok(false);
        }
        let values = match bits.read_bits_leq32(4)? {
            0 => continue,
            1 => (1..).take_while(|n: &u32| n.saturating_pow(dimensions) <= entries).count() as u32,
            _ => entries * dimensions,
        };
        bits.ignore_bits(64)?;
        let width = bits.read_bits_leq32(4)? + 1;
        bits.ignore_bits(1 + values * width)?;
    }
    Ok(true)
}

/// Passes over the lengths of a codebook's words, and says whether they all fit in 32 bits.
fn skip_lengths(bits: &mut BitReaderRtl, entries: u32) -> io::Result<bool> {
    let is_ordered = bits.read_bool()?;
    if is_ordered {
        let (mut length, mut left) = (bits.read_bits_leq32(5)?, entries);
        while left > 0 && length < 32 {
            left = left.saturating_sub(bits.read_bits_leq32(left.ilog2() + 1)?);
            length += 1;
        }
        return Ok(left == 0);
    }
    let is_sparse = bits.read_bool()?;
    for _ in 0..entries {
        if !is_sparse || bits.read_bool()? {
            bits.ignore_bits(5)?;
        }
    }
    Ok(true)
}
