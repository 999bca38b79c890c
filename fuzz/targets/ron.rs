//! A mod in RON: one layer, and after a form feed its `mod.ron`.

#![no_main]

mod files;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let parts = Vec::from_iter(["a.ron", "mod.ron"].into_iter().zip(bytes.split(|byte| *byte == b'\x0c')));
    files::report_and_play(&files::load_mod(files::folder(&parts)));
});
