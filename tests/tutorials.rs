//! The tutorials on mods and on games, followed as a reader would.

use std::fs;
use std::path::Path;

use crate::docs::blocks;
use crate::scratch::Scratch;

const MODDING: &str = include_str!("../docs/modding.md");
const GAMES: &str = include_str!("../docs/games.md");

/// Saves each block under the name in its first line, and runs each command, with `sim` in place of `play`.
///
/// From the first command on, `check` must pass after every step. A broken file lasts until it is checked.
fn follow(page: &str, check: &str) -> Scratch {
    let (scratch, mut broken, mut has_begun) = (Scratch::new(), None, false);
    for (label, text) in blocks(page) {
        let (first, rest) = text.split_once('\n').unwrap();
        let (_, named) = first.split_once(' ').unwrap();
        match label {
            "ron" | "keys" => {
                scratch.write(named, text);
                if has_begun {
                    scratch.succeeds(check);
                }
            }
            "ron broken" => {
                scratch.write(named, text);
                broken = Some(scratch.path(named));
            }
            "sh" => {
                scratch.succeeds(&named.replacen("play ", "sim --ticks 1 ", 1));
                has_begun = true;
            }
            "text" => {
                let run = scratch.run(named.strip_prefix("skoolyard ").unwrap());
                let printed = [run.err.replace('\\', "/"), run.out].concat();
                assert_eq!(run.status, i32::from(broken.is_some()), "{first}: {}", run.err);
                rest.lines().for_each(|line| assert!(printed.contains(line), "{first}: {line}\n{}", run.err));
                broken.take().into_iter().for_each(|path| fs::remove_file(path).unwrap());
            }
            other => panic!("nothing tests a block labelled `{other}`"),
        }
    }
    scratch
}

#[test]
fn the_modding_tutorial_works_step_by_step() {
    let scratch = follow(MODDING, "sim springtide --mod post --ticks 1");
    scratch.succeeds("check springtide --mod post.zip");
}

#[test]
fn the_tutorial_on_games_builds_the_game_that_new_starts() {
    let scratch = follow(GAMES, "check frog");
    assert!(scratch.succeeds("sim frog.zip --inputs frog/walkthroughs/1-piano.keys").contains("game_won"));

    scratch.succeeds("new new/Frog --game");
    let less_heading = |path: String| scratch.read(&path).split_once('\n').unwrap().1.to_owned();
    for file in ["building", "player", "day", "frog", "head", "piano", "hints"] {
        assert_eq!(less_heading(format!("frog/{file}.ron")), less_heading(format!("new/Frog/{file}.ron")));
    }
}

#[test]
fn the_page_on_capers_works_step_by_step() {
    follow(include_str!("../docs/capers.md"), "check springtide --mod damp");
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in pages.filter(|path| path.is_file()).chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|link| link.split([')', '#']).next());
        for link in links.filter(|link| !link.is_empty() && !link.contains("://")) {
            assert!(page.with_file_name(link).exists(), "{}: {link}", page.display());
        }
    }
}
