//! A save stays with its game, and keeps its secrets, whatever becomes of the game's words.

use crate::adventure_plays::play;
use crate::scratch::Scratch;

#[test]
fn a_save_follows_an_id_and_not_a_title() {
    let scratch = Scratch::new();
    scratch.succeeds("sim school --ticks 5 --save untagged.json");
    scratch.write("school/mod.ron", r#"(id: "tiny", base: "common")"#);
    scratch.succeeds("sim school --load untagged.json --save day.json");
    scratch.edit("school/mod.ron", "tiny", "other");
    scratch.refuses("sim school --load day.json", &["day.json", "\"tiny\"", "\"other\""]);
    scratch.edit("school/mod.ron", "other", "tiny");
    scratch.write("school/z.ron", r#"(title: "Retitled")"#);
    scratch.succeeds("sim school --load day.json");
}

#[test]
fn a_released_adventure_save_is_found_by_name_and_never_written_over() {
    let scratch = Scratch::new();
    let (file, released) =
        ("home/adventures/home_time/game.save.json", include_str!("released/0.2.0/adventure.save.json"));
    scratch.write("pack.zip", include_bytes!("released/0.2.0/home_time.zip"));
    scratch.write(file, released);
    assert!(
        play(&scratch, &["pack.zip"], "restore\ninventory\ndrop key\nsave")
            .contains("You have the rusty key")
    );
    let later = play(&scratch, &["pack.zip"], "restore\ninventory\nquit");
    assert!(later.contains("The Hall") && !later.contains("You have the rusty key"), "{later}");
    assert_eq!(scratch.read(file), released);
    assert!(play(&scratch, &["pack.zip", "--load", "piped"], "").contains("The Hall"));
}

#[test]
fn a_secret_fact_that_has_left_the_game_stays_and_is_still_taught() {
    let quiz = |fact| {
        format!(
            r#"(hero: {{ "HERO": (at: (35, 10)) }}, settings: (questions_chance: 1.0), questions: {{ "TEACHER": (
                topics: {{ "Pets": (ask: [("What is $1?", "A $2")], facts: [{fact}]) }},
                special: (topic: "Pets", question: "What have I at home?", answer: "Your own $2"),
            ) }})"#
        )
    };
    let scratch = Scratch::new();
    scratch.write("school/z.ron", quiz(r#"("Nibbles", "gerbil")"#));
    scratch.succeeds("sim school --lesson Geography --ticks 1 --save day.json");
    scratch.write("school/z.ron", quiz(r#"("Rex", "newt")"#));
    let trace = scratch.succeeds("sim school --lesson Geography --load day.json --ticks 6000 --trace -");
    let heard = ["Your own gerbil", "What is Nibbles?", "Your own newt"].map(|words| trace.contains(words));
    assert_eq!(heard, [true, true, false]);
}
