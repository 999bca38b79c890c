//! `new`, `check`, `summary` and `pack` on adventures, and editing one while it is played.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;
use skoolyard_loader::{ModsFolder, Request, adventures, load, testing};

use crate::adventure_plays::{SAMPLES, play, player};
use crate::scratch::Scratch;

fn with_new_adventure() -> Scratch {
    let scratch = Scratch::new();
    scratch.succeeds("new home_time --adventure");
    scratch
}

fn solved(scratch: &Scratch, adventure: &str) -> Value {
    let run = assert_cmd::Command::new(env!("CARGO_BIN_EXE_skoolyard"))
        .args(["check", adventure, "--json"])
        .current_dir(scratch.path(""))
        .assert()
        .success();
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

fn lines(commands: &Value) -> String {
    commands.as_array().unwrap().iter().map(|command| format!("{}\n", command.as_str().unwrap())).collect()
}

#[test]
fn each_shortest_win_replays_to_a_win() {
    let scratch = with_new_adventure();
    for (adventure, moves, won) in [
        (format!("{SAMPLES}/lost_property.ron"), 19..=19, "Top of the class!"),
        (format!("{SAMPLES}/lighthouse"), 18..=18, "The ferry hoots its thanks."),
        (format!("{SAMPLES}/fair"), 11..=11, "You stagger home in glory."),
        ("home_time".into(), 4..=4, "You have done it!"),
        ("the_last_bell".into(), 40..=150, "You have ended term"),
    ] {
        let found = solved(&scratch, &adventure);
        let win = lines(&found["win"]["commands"]);
        assert!(moves.contains(&win.lines().count()), "{adventure}: {win}");
        assert!(play(&scratch, &[&adventure], win).contains(won), "{adventure}");
        assert!(adventure.ends_with("lighthouse") || found["warnings"] == 0, "{found}");
    }
}

#[test]
fn the_lighthouse_is_lost_only_by_leaving_things_where_they_cannot_be_fetched() {
    let found = solved(&Scratch::new(), &format!("{SAMPLES}/lighthouse"));
    let problems = Vec::from_iter(
        found["problems"].as_array().unwrap().iter().map(|it| it["message"].as_str().unwrap()),
    );
    let left = |room, objects| {
        format!(
            "there is a dead end in `{room}`, with {objects} left there: the player lives, but cannot win"
        )
    };
    assert_eq!(
        problems,
        [
            left("sandbar", "the gas mask and the oar"),
            left("sandbar", "the lantern and the oar"),
            left("cellar", "the lantern")
        ]
    );
}

#[test]
fn an_adventure_that_cannot_be_won_is_refused_by_check_and_pack() {
    let scratch = with_new_adventure();
    scratch.edit("home_time/adventure.ron", "at: [\"classroom\"]", "at: [\"street\"]");
    scratch.refuses(
        "check home_time",
        &["cannot be won", "adventure.ron:", "the room `street` can never be reached"],
    );
    scratch.refuses("pack home_time -o home_time.zip", &["cannot be won"]);
}

#[test]
fn mistakes_name_their_file_and_line() {
    let scratch = with_new_adventure();
    scratch.write("home_time/more.ron", "Adventure(\n  title: \"Again\",\n  rooms: {\"hall\": ()},\n)");
    let line = scratch.edit("home_time/adventure.ron", "to: \"hall\"", "to: \"hal\"");
    let words = [
        "`title` is given twice",
        "more.ron:2:",
        "the room `hall` is given twice",
        &format!("adventure.ron:{line}:"),
        "mean `hall`",
    ];
    scratch.refuses("check home_time", &words);
    scratch.refuses("adventure home_time", &words);
    scratch.edit("home_time/adventure.ron", "portable", "portible");
    scratch.refuses("summary home_time", &["no field called `portible`", "mean `portable`"]);
    scratch.refuses("adventure the_lost_bell", &["did you mean `the_last_bell`?"]);
}

#[test]
fn a_pack_plays_like_its_folder_and_shares_its_saves() {
    let scratch = with_new_adventure();
    scratch.succeeds("pack home_time -o home_time.zip");
    play(&scratch, &["home_time"], "take key. n\nsave hall\n");
    let output = play(&scratch, &["home_time.zip", "--load", "hall"], "unlock door. e");
    assert!(output.starts_with("The Hall") && output.contains("You have done it!"), "{output}");
}

#[test]
fn the_summary_gives_places_and_the_map_dashes_conditional_exits() {
    let scratch = with_new_adventure();
    let line = scratch.edit("home_time/adventure.ron", "The Street", "The \\\"High\\\" Street");
    let summary = scratch.succeeds("summary home_time");
    assert!(
        summary
            .lines()
            .any(|it| it.starts_with("  street") && it.ends_with(&format!("adventure.ron:{line})"))),
        "{summary}"
    );
    assert!(summary.contains("East to street, needs Flag(\"unlocked\")"), "{summary}");
    let map = scratch.succeeds("summary home_time --dot");
    for line in [
        r#""room hall" -> "room street" [label="East", style=dashed];"#,
        r#""room hall" -> "room classroom" [label="South"];"#,
        r#""room street" [label="The \"High\" Street", shape=box];"#,
        r#""object key" -> "room classroom""#,
    ] {
        assert!(map.contains(line), "`{line}` is missing from:\n{map}");
    }
}

#[test]
fn a_file_of_commands_plays_the_same_however_it_was_saved() {
    let scratch = with_new_adventure();
    let play = |bytes: Vec<u8>| {
        let mut game = assert_cmd::Command::from_std(player(&scratch));
        game.arg("home_time").write_stdin(bytes).assert().success().get_output().stdout.clone()
    };
    let commands = "take key\n\nx café\nn\ni";
    let clean = play(commands.into());
    for ending in ["\n", "\r\n", "\r"] {
        let marked = format!("\u{feff}{}", commands.replace('\n', ending));
        assert_eq!(play(marked.encode_utf16().flat_map(u16::to_le_bytes).collect()), clean, "{ending:?}");
        assert_eq!(play(marked.into()), clean, "{ending:?}");
    }
}

#[test]
fn edits_apply_before_the_next_command() {
    let scratch = with_new_adventure();
    let mut game = player(&scratch)
        .arg("home_time")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) =
        (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()).lines());
    let mut answer = |command: &str| {
        writeln!(input, "{command}\nscore").unwrap();
        String::from_iter(output.by_ref().map(Result::unwrap).take_while(|line| !line.starts_with("Score:")))
    };
    answer("take key. n");
    scratch.edit("home_time/adventure.ron", "FRONT DOOR", "BACK DOOR");
    assert!(answer("x key").contains("BACK DOOR"));
    scratch.edit("home_time/adventure.ron", "to: \"street\"", "to: \"streat\"");
    let broken = answer("x key");
    assert!(broken.contains("still playing the old version") && broken.contains("BACK DOOR"), "{broken}");
    assert!(!answer("x key").contains("old version"));
    drop(input);
    let end = game.wait_with_output().unwrap();
    assert!(end.status.success() && String::from_utf8_lossy(&end.stderr).contains("no room called `streat`"));
}

#[test]
fn strange_input_gets_an_answer_for_each_line() {
    let scratch = with_new_adventure();
    let typed =
        [&b"\xef\xbb\xbfx key\r\n\xff\xfe\0\x1b[2J\n\n"[..], &vec![b'y'; 3_000_000], b"\nx key"].concat();
    let output = play(&scratch, &["home_time"], typed);
    assert_eq!((output.matches("FRONT DOOR").count(), output.matches("\n\n").count()), (2, 6), "{output}");
    assert!(output.contains("too long") && !output.contains('\x1b'));
}

#[test]
fn the_mods_folder_lists_an_adventure_as_one_and_quests_are_not_layers() {
    let scratch = Scratch::new();
    scratch.succeeds("new mods/home_time --adventure");
    scratch.write("mods/broken.ron", "// Unfinished.\nAdventure(title:");
    scratch.write("mods/errand/quests/errand.ron", "Adventure(title: \"Errand\")");
    let listed = adventures(&testing::assets(), Some(&scratch.path("mods")));
    assert_eq!(
        Vec::from_iter(listed.iter().map(|it| it.name.as_str())),
        ["The Last Bell", "broken", "home time"]
    );
    assert!(listed[1].description.contains("broken.ron:2:"));

    let mods_folder = Some(ModsFolder { path: scratch.path("mods"), choices: Default::default() });
    let loaded = load(&testing::assets(), &Request { mods_folder, ..Request::new(scratch.path("school")) });
    let mods = Vec::from_iter(loaded.mods.iter().map(|it| (it.id.as_str(), &it.state)));
    assert_eq!(mods, [("errand", &skoolyard_loader::ModState::Applied)]);
}

#[test]
fn a_thousand_rooms_can_be_played_and_solved() {
    let room =
        |n: u32| format!(r#""r{n}": (name: "Room {n}", exits: [(dir: North, to: "r{}")]),"#, (n + 1) % 1000);
    let object = |n: u32| format!(r#""o{n}": (names: ["thing{n}"], at: ["r{}"], portable: true),"#, n / 3);
    let (rooms, objects) = (String::from_iter((0..1000).map(room)), String::from_iter((0..3000).map(object)));
    let scratch = Scratch::new();
    let goal = r#"actions: [(on: Enter("r999"), when: [Has("o1500")], then: [Win])]"#;
    scratch.write(
        "big.ron",
        format!(r#"Adventure(start: "r0", rooms: {{{rooms}}}, objects: {{{objects}}}, {goal})"#),
    );
    let win = lines(&solved(&scratch, "big.ron")["win"]["commands"]);
    assert!(play(&scratch, &["big.ron"], win).contains("Moves: 1000."));
}
