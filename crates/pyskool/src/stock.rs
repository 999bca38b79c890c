//! What goes with the ini format, though no ini file says it.

use skoolyard_content::Package;

macro_rules! package {
    ($folder:literal: $($file:literal),*) => {
        Package {
            name: concat!("crates/pyskool/stock/", $folder).into(),
            files: [$( ($file.into(), include_bytes!(concat!("../stock/", $folder, "/", $file))[..].into()) ),*].into(),
        }
    };
}

/// Objectives, hints and school rules for its mechanics. They take every name from the game.
pub fn help() -> Package {
    package!("help": "keys.ron", "plots.ron", "rules.ron", "shields.ron")
}

/// Its IDs for the common sprites, and the measures of its font.
pub fn common() -> Package {
    package!("common": "font.ron", "names.ron")
}
