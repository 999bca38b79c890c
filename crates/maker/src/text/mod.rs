//! Rewrites a file to say something new, keeping every comment and all that has not changed.

mod align;
mod encoding;
mod parse;
mod patch;
mod scan;
mod sharing;
mod tree;

pub use encoding::{decode, encode_like};
pub use parse::{offset_of, parse, path_to};
pub use sharing::{Sheet, rewrite};

use self::tree::Node;

/// `old` is what the text says and `new` what it must, both as `ron` writes them.
pub fn reworded(text: &str, old: &str, new: &str) -> String {
    let mut root = Node::parse(text);
    patch::patch(&mut root, &Node::of(old), &Node::of(new), "");
    root.to_string()
}
