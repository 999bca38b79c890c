//! Files as people and their editors save them: read like clean ones, or refused with the cause.

use std::fs;

use crate::scratch::{SCHOOL, Scratch};

const INI: &str = "; A tuck shop\n[SkoolLocations+]\nTuckShop, 50, 17\n";
const SUMMARY: &str = "summary school --mod shop";

fn with_shop() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("shop/shop.ini", INI);
    scratch
}

fn clean_summary() -> String {
    let summary = with_shop().succeeds(SUMMARY);
    assert!(summary.contains("TuckShop"));
    summary
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn line_ends_marks_and_spacing_make_no_difference() {
    let clean = clean_summary();
    let ways: [fn(&str) -> Vec<u8>; 8] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")).into(),
        |text| utf16(&format!("\u{feff}{text}").replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        |text| text.replace("    ", "\t").replace('\n', "  \n").into(),
        |text| text.replace('\n', "\n\n \t\n").into(),
        |text| text.trim_end().into(),
    ];
    for (way, save) in ways.iter().enumerate() {
        let scratch = with_shop();
        for (path, text) in SCHOOL.into_iter().chain([("shop/shop.ini", INI)]) {
            scratch.write(path, save(text));
        }
        assert_eq!(scratch.succeeds(SUMMARY), clean, "way {way}");
    }
}

#[test]
fn lines_are_counted_alike_however_they_end() {
    for line_end in ["\r\n", "\r"] {
        let scratch = Scratch::new();
        let line = scratch.edit("school/day.ron", "FindSeat", "FindSeet");
        scratch.write("school/day.ron", scratch.read("school/day.ron").replace('\n', line_end));
        scratch.refuses("check school", &[&format!("day.ron:{line}:")]);
    }
}

#[test]
fn names_in_capitals_are_read_and_keep_their_order() {
    let scratch = with_shop();
    scratch.write("school/ZZ.RON", r#"(title: "Last")"#);
    scratch.write("shop/ZZ.INI", "[SkoolLocations+]\nTuckShop, 51, 17\n");
    fs::rename(scratch.path("school/mod.ron"), scratch.path("school/MOD.RON")).unwrap();
    let summary = scratch.succeeds(SUMMARY);
    assert!(summary.starts_with("Last") && summary.contains("(51, 17)"), "{summary}");
}

#[test]
fn litter_is_passed_over() {
    let scratch = with_shop();
    for name in
        ["day.ron~", "day.ron.bak", "#day.ron#", ".day.ron.swp", "._day.ron", ".DS_Store", "Desktop.ini"]
    {
        scratch.write(&format!("school/{name}"), b"\0\x05\x16\xff");
    }
    for name in [".git/old.ron", "__MACOSX/shop.ron", "old/shop.ini", "drawing.xcf"] {
        scratch.write(&format!("shop/{name}"), b"\0\x05\x16\xff");
    }
    assert_eq!(scratch.succeeds(SUMMARY), clean_summary());
}

#[test]
fn names_may_be_in_any_alphabet() {
    for name in ["Mme Lefèvre", "Учитель", "のび太"] {
        let scratch = Scratch::new();
        scratch.edit("school/cast.ron", "Mr Chalk", name);
        assert!(scratch.succeeds("summary school").contains(name));
        scratch.succeeds("sim school --ticks 500");
    }
}

#[test]
fn other_encodings_are_refused_with_their_line() {
    let scratch = Scratch::new();
    scratch.write("windows.ron", b"(\r\n  title: \"Caf\xe9\",\r\n)");
    scratch.refuses("check school --mod windows.ron", &["windows.ron:2:", "not UTF-8"]);
    scratch.write("windows.ini", b"[SkoolLocations+]\r\n\r\nCaf\xe9, 50, 17");
    scratch.refuses("check school --mod windows.ini", &["windows.ini:3:", "not UTF-8"]);
    scratch.write("unmarked.ini", utf16(INI, u16::to_le_bytes));
    scratch.refuses("check school --mod unmarked.ini", &["unmarked.ini:1:", "not UTF-8"]);
}

#[test]
fn an_empty_file_is_called_empty() {
    for text in ["", "\u{feff}", "// To do.\n"] {
        let scratch = Scratch::new();
        scratch.write("school/new.ron", text);
        scratch.refuses("check school", &["new.ron", "this file is empty"]);
    }
}
