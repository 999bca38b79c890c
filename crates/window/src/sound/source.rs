//! Hands samples to Bevy as it asks for them, so that a sound takes no time to start and no memory to hold.

use std::f32::consts::{FRAC_PI_4, SQRT_2};
use std::iter;
use std::time::Duration;

use bevy::audio::{ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;
use rodio::source::ChannelVolume;
use skoolyard_content::adventure::Tune;
use skoolyard_content::schema::Sound;

const TUNE_RATE: SampleRate = SampleRate::new(44_100).unwrap();
const TUNE_LOUDNESS: f32 = 0.1;
/// The samples over which a note starts and stops, so that it does not click.
const FADE: f32 = 200.0;
/// The resampler overflows on two high rates that have no common factor.
const RATE_STEP: u32 = 25;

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
    type Decoder = Box<dyn Source + Send>;

    fn decoder(&self) -> Self::Decoder {
        let playing = Playing::of(&self.audio);
        if self.side == 0.0 { Box::new(playing) } else { Box::new(playing.panned(balance(self.side, 1.0))) }
    }
}

/// The levels of left and right for a sound from one side, which is no louder or softer for that.
pub fn balance(side: f32, level: f32) -> [f32; 2] {
    let (right, left) = ((side + 1.0) * FRAC_PI_4).sin_cos();
    [left, right].map(|share| share * SQRT_2 * level)
}

pub struct Playing {
    samples: Samples,
    channels: ChannelCount,
    rate: SampleRate,
}

impl Playing {
    pub fn of(audio: &Audio) -> Self {
        Self { samples: audio.samples(), channels: audio.channels(), rate: audio.rate() }
    }

    /// Starts afresh each time that `period` has passed. rodio's own loop would keep every sample in memory.
    pub fn looping(audio: Audio, period: Duration) -> Self {
        let once = Self::of(&audio);
        let count = once.samples_in(period);
        let rounds = iter::repeat_with(move || audio.samples().chain(iter::repeat(0.0)).take(count));
        Self { samples: Box::new(rounds.flatten()), ..once }
    }

    pub fn cut_off_at(self, length: Duration) -> Self {
        let count = self.samples_in(length);
        Self { samples: Box::new(self.samples.take(count)), ..self }
    }

    pub fn after(self, silence: Duration) -> Self {
        let silence = iter::repeat_n(0.0, self.samples_in(silence));
        Self { samples: Box::new(silence.chain(self.samples)), ..self }
    }

    /// Faster and higher by this factor.
    pub fn pitched(self, factor: f32) -> Self {
        let steps = (self.rate.get() as f32 * factor / RATE_STEP as f32).round() as u32;
        Self { rate: SampleRate::new(steps * RATE_STEP).unwrap_or(SampleRate::MIN), ..self }
    }

    /// Its channels as one, at these levels on the left and the right.
    pub fn panned(self, levels: [f32; 2]) -> ChannelVolume<Self> {
        let Self { mut samples, channels, rate } = self;
        let mono = iter::from_fn(move || {
            let sum = samples.by_ref().take(channels.get().into()).reduce(|sum, sample| sum + sample)?;
            Some(sum / f32::from(channels.get()))
        });
        ChannelVolume::new(Self { samples: Box::new(mono), channels: ChannelCount::MIN, rate }, levels.into())
    }

    fn samples_in(&self, time: Duration) -> usize {
        let frames = (time.as_secs_f64() * f64::from(self.rate.get())).round().max(1.0);
        (frames as usize).saturating_mul(self.channels.get().into())
    }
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
        None
    }
}
