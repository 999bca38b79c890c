//! A Pyskool game or overlay, which must play the same once it has been imported as RON.

#![no_main]

mod files;

use skoolyard_content::write;
use skoolyard_loader::{Imported, Origin, Request, import, load};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let is_whole = bytes.starts_with(b";");
    let game = (!is_whole).then(|| Origin::from(files::SCHOOL));
    let ini = files::folder(&[("a.ini", bytes)]);
    let Imported { layer, base, loaded } = import(&files::assets(), &ini, game.as_ref());
    let Some((state, checked)) = files::report_and_play(&loaded).zip(loaded.game) else { return };

    let written = write::files(&layer, &base, &checked).unwrap();
    if !written.is_empty() {
        let ron = files::folder(&written);
        let again = if is_whole { load(&files::assets(), &Request::new(ron)) } else { files::load_mod(ron) };
        assert_eq!(files::report_and_play(&again), Some(state), "{:?}", again.report.sorted());
    }
});
