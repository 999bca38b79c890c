//! Decodes a sound, a packet at a time.

use std::io::ErrorKind;
use std::num::NonZero;

use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::{CodecParameters, Decoder, DecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, Packet};

use super::{SoundError, check_rate, guarded};

/// A file's packets, and what decodes them.
pub(super) struct Stream {
    packets: Box<dyn FormatReader>,
    decoder: Box<dyn Decoder>,
    track: u32,
}

impl Stream {
    pub fn new(
        packets: impl FormatReader + 'static,
        track: u32,
        codec: &CodecParameters,
    ) -> Result<Self, SoundError> {
        let decoder = symphonia::default::get_codecs().make(codec, &DecoderOptions::default())?;
        Ok(Self { packets: Box::new(packets), decoder, track })
    }

    pub fn channels(&self) -> Result<NonZero<u16>, SoundError> {
        NonZero::new(self.decoder.last_decoded().spec().channels.count() as u16).ok_or(SoundError::Damaged)
    }

    pub fn rate(&self) -> Result<NonZero<u32>, SoundError> {
        check_rate(self.decoder.last_decoded().spec().rate)
    }

    /// Reads to the end, and gives the samples in one channel.
    pub fn count_frames(&mut self) -> Result<u64, SoundError> {
        let mut frames = 0;
        while let Some(packet) = self.next_packet()? {
            if frames == 0 {
                self.decoder.decode(&packet)?;
            }
            frames += packet.dur;
        }
        Ok(frames)
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, Error> {
        loop {
            match self.packets.next_packet() {
                Ok(packet) if packet.track_id() != self.track => {}
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => return Ok(None),
                other => return other.map(Some),
            }
        }
    }

    /// A packet that does not decode is passed over, as it is by any player.
    fn next_block(&mut self) -> Option<SampleBuffer<f32>> {
        loop {
            let packet = self.next_packet().ok()??;
            if let Ok(decoded) = self.decoder.decode(&packet)
                && decoded.frames() > 0
            {
                let mut block = SampleBuffer::new(decoded.frames() as u64, *decoded.spec());
                block.copy_interleaved_ref(decoded);
                return Some(block);
            }
        }
    }
}

/// What [`Sound::samples`](super::Sound::samples) gives.
pub struct Samples {
    stream: Option<Stream>,
    block: std::vec::IntoIter<f32>,
}

impl Samples {
    pub(super) fn new(stream: Option<Stream>) -> Self {
        Self { stream, block: Vec::new().into_iter() }
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.block.len() == 0 {
            // It is put back only if there is more, so a stream that has ended or failed is left alone.
            let mut stream = self.stream.take()?;
            self.block = Vec::from(guarded(|| stream.next_block())??.samples()).into_iter();
            self.stream = Some(stream);
        }
        // A file of floats can hold any number at all.
        self.block.next().map(|sample| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) })
    }
}
