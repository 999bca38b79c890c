//! Hands samples to Bevy as it asks for them, so that a sound takes no time to start and no memory to hold.

use std::f32::consts::{FRAC_PI_4, SQRT_2};
use std::iter;
use std::time::Duration;

use bevy::audio::{ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;
use skoolyard_content::adventure::Tune;
use skoolyard_content::schema::Sound;

const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
const TUNE_RATE: SampleRate = SampleRate::new(44_100).unwrap();
const TUNE_LOUDNESS: f32 = 0.1;
/// The samples over which a note starts and stops, so that it does not click.
const FADE: f32 = 200.0;

type Samples = Box<dyn Iterator<Item = f32> + Send>;

/// Anything that can be heard.
#[derive(Clone, Debug, PartialEq)]
pub enum Audio {
    Recording(Sound),
    Tune(Tune),
}

impl From<Sound> for Audio {
    fn from(sound: Sound) -> Self {
        Self::Recording(sound)
    }
}

impl From<Tune> for Audio {
    fn from(tune: Tune) -> Self {
        Self::Tune(tune)
    }
}

impl Audio {
    pub fn samples(&self) -> Samples {
        match self {
            Self::Recording(sound) => Box::new(sound.samples()),
            Self::Tune(tune) => {
                let Tune { notes, gap } = tune.clone();
                Box::new(notes.into_iter().flat_map(move |note| [note, (0, gap)]).flat_map(square_wave))
            }
        }
    }

    pub fn channels(&self) -> ChannelCount {
        if let Self::Recording(sound) = self { sound.channels() } else { ChannelCount::MIN }
    }

    pub fn rate(&self) -> SampleRate {
        if let Self::Recording(sound) = self { sound.rate() } else { TUNE_RATE }
    }

    pub fn length(&self) -> Duration {
        match self {
            Self::Recording(sound) => sound.length(),
            Self::Tune(tune) => Duration::from_millis(tune.milliseconds()),
        }
    }
}

/// A note as a home computer would play it.
fn square_wave((hertz, milliseconds): (u32, u32)) -> impl Iterator<Item = f32> {
    let rate = u64::from(TUNE_RATE.get());
    let length = u64::from(milliseconds) * rate / 1000;
    (0..length).map(move |sample| {
        let half_waves = sample * 2 * u64::from(hertz) / rate;
        let level = if hertz == 0 { 0.0 } else { [TUNE_LOUDNESS, -TUNE_LOUDNESS][half_waves as usize % 2] };
        level * (sample.min(length - sample) as f32 / FADE).min(1.0)
    })
}

/// A sound that comes from one side, and is no louder or softer for it.
#[derive(Asset, TypePath)]
pub struct Placed {
    pub audio: Audio,
    /// From -1 for the left to 1 for the right. At 0 it keeps its own channels.
    pub side: f32,
}

impl Decodable for Placed {
    type Decoder = Playing;

    fn decoder(&self) -> Playing {
        let (mut samples, channels) = (self.audio.samples(), self.audio.channels());
        let (rate, length) = (self.audio.rate(), self.audio.length());
        if self.side == 0.0 {
            return Playing { samples, channels, rate, length };
        }
        let (right, left) = ((self.side + 1.0) * FRAC_PI_4).sin_cos();
        let frames = iter::from_fn(move || {
            let sum = samples.by_ref().take(channels.get().into()).reduce(|sum, sample| sum + sample)?;
            let level = sum / f32::from(channels.get()) * SQRT_2;
            Some([level * left, level * right])
        });
        Playing { samples: Box::new(frames.flatten()), channels: STEREO, rate, length }
    }
}

pub struct Playing {
    samples: Samples,
    channels: ChannelCount,
    rate: SampleRate,
    length: Duration,
}

impl Iterator for Playing {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl Source for Playing {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(self.length)
    }
}
