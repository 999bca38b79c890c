//! Sound files as different programs write them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skoolyard_content::schema::Sound;

/// Half a second of 440 Hz at half scale, in the left channel of two.
const OGG: &[u8] = include_bytes!("samples/left_440.ogg");
const PCM: u16 = 1;
const FLOAT: u16 = 3;

fn chunk(name: &[u8], contents: &[u8]) -> Vec<u8> {
    [name, &(contents.len() as u32).to_le_bytes(), contents, &[0][..contents.len() % 2]].concat()
}

/// The format of one channel at 8,000 samples a second.
fn format(kind: u16, block_bytes: u16, bits: u16) -> Vec<u8> {
    [kind, 1, 8000, 0, 8000 * block_bytes, 0, block_bytes, bits].map(u16::to_le_bytes).concat()
}

fn wav(format: &[u8], notes: &[u8], data: &[u8]) -> Vec<u8> {
    chunk(b"RIFF", &[&b"WAVE"[..], &chunk(b"fmt ", format), notes, &chunk(b"data", data)].concat())
}

fn read(file: &[u8]) -> Result<Vec<f32>, String> {
    Sound::read(file.into()).map(|sound| sound.samples().collect()).map_err(|error| error.to_string())
}

#[test]
fn every_encoding_of_a_wav_gives_the_same_samples() {
    let guid = b"\x01\0\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71";
    let extensible = [&format(0xfffe, 4, 32)[..], &[22, 0, 24, 0, 4, 0, 0, 0], guid].concat();
    let encodings = [
        (format(PCM, 1, 8), vec![192, 96]),
        (format(PCM, 2, 16), vec![0, 0x40, 0, 0xe0]),
        (format(PCM, 3, 24), vec![0, 0, 0x40, 0, 0, 0xe0]),
        (format(PCM, 4, 24), vec![0, 0, 0x40, 0, 0, 0, 0xe0, 0xff]),
        (extensible, vec![0, 0, 0, 0x40, 0, 0, 0, 0xe0]),
        (format(FLOAT, 4, 32), [0.5, -0.25].map(f32::to_le_bytes).concat()),
        (format(FLOAT, 8, 64), [0.5, -0.25].map(f64::to_le_bytes).concat()),
    ];
    for (format, data) in encodings {
        for notes in [Vec::new(), chunk(b"iXML", b"odd"), chunk(b"LIST", b"INFOnonsense")] {
            assert_eq!(read(&wav(&format, &notes, &data)), Ok(vec![0.5, -0.25]), "{format:?}");
        }
    }
}

#[test]
fn a_wav_from_a_pipe_plays_to_its_end_but_one_cut_short_is_refused() {
    let whole = wav(&format(PCM, 1, 8), &[], &[192; 100]);
    let mut piped = whole.clone();
    [4, 40].into_iter().for_each(|length| piped[length..length + 4].fill(0xff));
    assert_eq!(read(&piped), Ok(vec![0.5; 100]));
    assert!(read(&whole[..100]).unwrap_err().contains("cut short"));
}

#[test]
fn no_sample_is_beyond_full_scale() {
    let data = [f32::NAN, 1e9, f32::NEG_INFINITY].map(f32::to_le_bytes).concat();
    assert_eq!(read(&wav(&format(FLOAT, 4, 32), &[], &data)), Ok(vec![0.0, 1.0, -1.0]));
}

#[test]
fn a_sound_has_a_rate_and_an_end() {
    let at_rate = |rate: u8| {
        let mut format = format(PCM, 1, 8);
        format[4..6].copy_from_slice(&[rate, 0]);
        read(&wav(&format, &[], &[128; 4000]))
    };
    assert!(at_rate(0).unwrap_err().contains("sample rate"));
    assert!(at_rate(1).unwrap_err().contains("60 minutes"));
    assert!(at_rate(2).is_ok());
}

#[test]
fn ogg_vorbis_keeps_its_length_and_its_channels() {
    let sound = Sound::read(OGG.into()).unwrap();
    assert_eq!((sound.channels().get(), sound.rate().get()), (2, 22_050));
    // A file of one page plays to the end of its last packet.
    assert!((500..525).contains(&sound.length().as_millis()), "{sound:?}");
    let samples = Vec::from_iter(sound.samples());
    assert_eq!(samples.len(), 2 * (sound.length().as_secs_f64() * 22_050.0).round() as usize);
    let peak = |channel| samples.iter().skip(channel).step_by(2).fold(0.0, |peak: f32, it| peak.max(*it));
    assert!((peak(0) - 0.5).abs() < 0.1 && peak(1) < 0.1, "{} {}", peak(0), peak(1));
}

/// Damages what the pages of an Ogg file hold, and mends their checksums so that the decoder sees it.
fn damaged_ogg(damage: &[(usize, u8)]) -> Vec<u8> {
    let (mut file, mut start) = (OGG.to_vec(), 0);
    while start < file.len() {
        let body = start + 27 + usize::from(file[start + 26]);
        let end = body + file[start + 27..body].iter().map(|length| usize::from(*length)).sum::<usize>();
        damage.iter().filter(|(at, _)| (body..end).contains(at)).for_each(|(at, byte)| file[*at] = *byte);
        file[start + 22..start + 26].fill(0);
        let divide = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7);
        let sum =
            file[start..end].iter().fold(0, |sum, byte| (0..8).fold(sum ^ (u32::from(*byte) << 24), divide));
        file[start + 22..start + 26].copy_from_slice(&sum.to_le_bytes());
        start = end;
    }
    file
}

#[test]
fn mending_the_checksums_of_an_undamaged_ogg_changes_nothing() {
    assert_eq!(damaged_ogg(&[]), OGG);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_wav_is_refused_or_plays_for_as_long_as_it_says(
        damage in prop::collection::vec((4..44_usize, prop_oneof![0..5_u8, any::<u8>()]), 1..4),
    ) {
        let mut file = wav(&format(PCM, 2, 16), &[], &[7; 600]);
        damage.into_iter().for_each(|(at, byte)| file[at] = byte);
        if let Ok(sound) = Sound::read(file.into()) {
            let frames = sound.length().as_secs_f64() * f64::from(sound.rate().get());
            prop_assert_eq!(sound.samples().count(), frames.round() as usize * usize::from(sound.channels().get()));
        }
    }

    #[test]
    fn a_damaged_ogg_is_refused_or_plays_within_full_scale(
        damage in prop::collection::vec((0..OGG.len(), any::<u8>()), 1..4),
    ) {
        let samples = read(&damaged_ogg(&damage)).unwrap_or_default();
        prop_assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
    }
}
