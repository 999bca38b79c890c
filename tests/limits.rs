//! What is past a limit is refused, and nothing reaches outside its mod.

use std::fs::File;

use skoolyard_loader::package::{MAX_DEPTH, MAX_ENTRIES, MAX_FILE_SIZE, MAX_TOTAL_SIZE};

use crate::scratch::Scratch;

const CHECK: &str = "check school --mod big";

fn with_mod(ron: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("big/a.ron", ron);
    scratch
}

fn repeated(times: usize, item: impl Fn(usize) -> String) -> String {
    (0..times).map(item).collect()
}

#[test]
fn file_size() {
    let scratch = with_mod("()");
    let picture = File::create(scratch.path("big/unused.png")).unwrap();
    picture.set_len(MAX_FILE_SIZE).unwrap();
    scratch.succeeds(CHECK);
    picture.set_len(MAX_FILE_SIZE + 1).unwrap();
    scratch.refuses(CHECK, &["unused.png is bigger than 16 MiB"]);
}

#[test]
fn total_size() {
    let scratch = with_mod("()");
    for n in 0..MAX_TOTAL_SIZE / MAX_FILE_SIZE {
        File::create(scratch.path(&format!("big/{n}.wav"))).unwrap().set_len(MAX_FILE_SIZE).unwrap();
    }
    scratch.refuses(CHECK, &["big holds more than 64 MiB"]);
}

#[test]
fn file_count() {
    let scratch = with_mod("()");
    (0..MAX_ENTRIES).for_each(|n| scratch.write(&format!("big/{n}.ron"), "()"));
    scratch.refuses(CHECK, &["more than 2000 files"]);
}

#[test]
fn folder_depth() {
    let scratch = with_mod("()");
    scratch.write(&format!("big/{}a.ron", "in/".repeat(MAX_DEPTH)), "()");
    scratch.succeeds(CHECK);
    scratch.write(&format!("big/{}a.ron", "in/".repeat(MAX_DEPTH + 1)), "()");
    scratch.refuses(CHECK, &["more than 8 folders deep"]);
}

#[test]
fn nesting() {
    let nested = format!("{}Hit{}", "SetSubcommand(".repeat(100_000), ")".repeat(100_000));
    with_mod(&format!("(lists: {{ \"Deep\": [{nested}] }})"))
        .refuses(CHECK, &["a.ron:1:", "nested too deeply"]);
}

#[test]
fn cast() {
    let cast = repeated(skoolyard_content::schema::MAX_CAST, |n| format!("\"P{n}\": (),"));
    with_mod(&format!("(characters: {{ {cast} }})")).refuses(CHECK, &["a.ron:1:", "no more than 50000"]);
}

#[test]
fn school_size() {
    with_mod(r#"(floors: { "Vast": (x: (0, 4000), y: 4000) })"#).refuses(CHECK, &["a.ron:1:", "too big"]);
}

#[test]
fn removals() {
    let lessons = repeated(1001, |n| format!("\"L{n}\","));
    with_mod(&format!("(timetable: (remove: [{lessons}]))"))
        .refuses(CHECK, &["a.ron:1:", "no more than 1000"]);
}

#[test]
fn copies_made_by_like() {
    let poses = repeated(2000, |n| format!("\"P{n}\": 0,"));
    let copies = repeated(2000, |n| format!("\"S{n}\": (like: \"Model\"),"));
    let scratch = with_mod(&format!("(sprites: {{ \"Model\": (poses: {{ {poses} }}), {copies} }})"));
    scratch.refuses(CHECK, &["a.ron:1:", "`like` can copy no more than"]);
}

#[test]
fn a_path_stays_inside_its_mod() {
    let scratch = Scratch::new();
    scratch.write("outside.png", include_bytes!("../assets/art/cast.png"));
    scratch.write("big/inside.png", include_bytes!("../assets/art/cast.png"));
    let use_sheet =
        |path: &str| scratch.write("big/a.ron", format!("(sprites: {{ \"BOY\": (sheet: {path:?}) }})"));
    use_sheet("inside.png");
    scratch.succeeds(CHECK);
    for path in ["../outside.png", scratch.path("outside.png").to_str().unwrap()] {
        use_sheet(path);
        scratch.refuses(CHECK, &["a.ron:1:", "there is no file"]);
    }
}

#[cfg(unix)]
#[test]
fn a_link_inside_a_mod_is_refused_but_the_mod_may_be_one() {
    use std::os::unix::fs::symlink;

    for (target, link) in [("school/cast.ron", "big/cast.ron"), ("school", "big/more")] {
        let scratch = with_mod("()");
        symlink(scratch.path("big"), scratch.path("shortcut")).unwrap();
        scratch.succeeds("check school --mod shortcut");
        symlink(scratch.path(target), scratch.path(link)).unwrap();
        scratch.refuses(CHECK, &[&format!("{link} is a link")]);
    }
}

#[test]
fn a_file_is_decoded_once_however_often_it_is_named() {
    let pieces = repeated(50_000, |n| format!("\"P{n}\": (picture: \"cast.png\"),"));
    let scratch = with_mod(&format!("(pieces: {{ {pieces} }})"));
    let picture = include_bytes!("../assets/art/cast.png");
    scratch.write("big/cast.png", picture);
    scratch.succeeds(CHECK);
    scratch.write("big/cast.png", &picture[..picture.len() - 100]);
    let run = scratch.refuses(CHECK, &["this picture cannot be read"]);
    assert!(run.out.contains("50 errors"), "{}", run.out);
}

#[test]
fn removals_from_a_long_list() {
    let scratch = with_mod(&format!("(timetable: [{}])", repeated(90_000, |_| "\"Playtime\",".into())));
    let edit = format!("(timetable: (remove: [{}]))", repeated(1000, |n| format!("\"L{n}\",")));
    (0..200).for_each(|n| scratch.write(&format!("big/b{n:03}.ron"), &edit));
    scratch.refuses(CHECK, &["b199.ron:1:", "too much is removed"]);
}
