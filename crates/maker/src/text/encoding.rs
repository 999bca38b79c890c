//! Turns a file into text, and edited text back into such a file.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use skoolyard_content::{Package, Sources};

const MARK: char = '\u{feff}';

/// Its text as the loader sees it, with `\n` at the end of each line.
pub fn decode(bytes: &Arc<[u8]>) -> Option<Arc<str>> {
    let mut sources = Sources::default();
    let package =
        sources.add_package(Package { name: String::new(), files: [(String::new(), bytes.clone())].into() });
    skoolyard_loader::decode(&mut sources, package, "").ok().map(|file| sources.text(file).clone())
}

/// With the encoding, the byte-order mark and the line endings of the file that it replaces.
pub fn encode_like(old: &[u8], text: &str) -> Arc<[u8]> {
    let in_utf16 = |read: fn([u8; 2]) -> u16, write: fn(u16) -> [u8; 2]| {
        let old = String::from_utf16_lossy(&Vec::from_iter(old.as_chunks().0.iter().copied().map(read)));
        dressed_like(&old, text).encode_utf16().flat_map(write).collect()
    };
    match old {
        [0xff, 0xfe, ..] => in_utf16(u16::from_le_bytes, u16::to_le_bytes),
        [0xfe, 0xff, ..] => in_utf16(u16::from_be_bytes, u16::to_be_bytes),
        _ => dressed_like(&String::from_utf8_lossy(old), text).as_bytes().into(),
    }
}

/// A file may mix its line endings. Each line keeps its own, and a new one has that of the line before.
fn dressed_like(old: &str, text: &str) -> String {
    let mut dressed = String::from_iter(old.starts_with(MARK).then_some(MARK));
    if !old.contains('\r') {
        return dressed + text;
    }
    let (old, new) = (lines(old.trim_start_matches(MARK)), lines(text));
    let same_tail = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old.0 == new.0).count();
    let mut endings = HashMap::<_, VecDeque<_>>::new();
    old[..old.len() - same_tail]
        .iter()
        .for_each(|(line, end)| endings.entry(line).or_default().push_back(*end));
    let mut ending = old[0].1;
    for (at, (line, end)) in new.iter().enumerate() {
        let own = match new.len() - at {
            left if left <= same_tail => Some(old[old.len() - left].1),
            _ => endings.get_mut(line).and_then(VecDeque::pop_front),
        };
        ending = own.filter(|own| !own.is_empty()).unwrap_or(ending);
        dressed.extend([*line, if end.is_empty() { "" } else { ending }]);
    }
    dressed
}

/// Each line, and what ends it.
fn lines(mut text: &str) -> Vec<(&str, &str)> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let ending;
        (ending, text) = rest.split_at(if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) });
        lines.push((line, ending));
    }
    lines
}
