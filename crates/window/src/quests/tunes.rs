//! Turns the notes of an adventure's tune into sound.

use std::io::Cursor;

use bevy::prelude::*;
use hound::{SampleFormat, WavSpec, WavWriter};
use skoolyard_content::adventure::Tune;
use skoolyard_sim::Event;

use crate::sound::Voice;
use crate::{Session, Tick};

const RATE: u32 = 44_100;
const LOUDNESS: f32 = 3500.0;
/// The samples over which a note starts and stops, so that it does not click.
const FADE: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, play_tunes.in_set(Tick::Follow));
}

fn play_tunes(session: Res<Session>, mut commands: Commands) -> Result {
    for event in session.school.events() {
        if let Event::QuestSound { tune } = event {
            commands.trigger(Voice { bytes: wav_of(tune)?.into(), is_tune: true, side: 0.0 });
        }
    }
    Ok(())
}

/// A square wave, like a home computer's. The length of a tune has been checked when it was loaded.
pub fn wav_of(tune: &Tune) -> hound::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let spec =
        WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut wav = WavWriter::new(Cursor::new(&mut bytes), spec)?;
    for (hertz, milliseconds) in tune.notes.iter().flat_map(|note| [*note, (0, tune.gap)]) {
        let length = u64::from(milliseconds) * u64::from(RATE) / 1000;
        for sample in 0..length {
            let half_waves = sample * 2 * u64::from(hertz) / u64::from(RATE);
            let level = if hertz == 0 { 0.0 } else { [LOUDNESS, -LOUDNESS][half_waves as usize % 2] };
            let envelope = (sample.min(length - sample) as f32 / FADE).min(1.0);
            wav.write_sample((level * envelope) as i16)?;
        }
    }
    wav.finalize()?;
    Ok(bytes)
}
