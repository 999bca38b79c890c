//! Rebuilds the binary when a file is added to or changed in the assets that it embeds.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
