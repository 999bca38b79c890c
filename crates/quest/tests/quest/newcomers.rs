//! What people type who have never played an adventure, in one whose author has not thought of them.

use crate::support::{converse, session, text};

const HALL: &str = r#"
    start: "hall",
    rooms: {
        "hall": (name: "Long Hall", exits: [(dir: Down, to: "cellar"), (dir: Out, to: "cellar")]),
        "cellar": (name: "St. Ann's Cellar", exits: [(dir: Up, to: "hall")]),
    },
    objects: {
        "note": (at: ["hall"], portable: true, listed: false, text: "See me."),
        "book": (at: ["hall"], text: "Heavy.", actions: [(verbs: ["search", "load"], say: "Long.")]),
        "head": (names: ["Mr. Down"], at: ["hall"], text: "He frowns."),
        "cook": (names: ["Mrs Up"], at: ["hall"], text: "She beams."),
        "cap": (names: ["R.A.F. cap"], at: ["hall"], text: "Blue."),
        "ink": (at: ["hall"], text: "A vat of it."),
        "pot": (adjectives: ["ink"], at: ["hall"], text: "Chipped."),
        "blot": (names: ["ink blot"], at: ["hall"], text: "A moth?"),
    },
"#;

#[test]
fn everyday_words_are_understood() {
    for (line, answer) in [
        ("look around", "Long Hall"),
        ("Where am I?", "Long Hall"),
        ("examine room", "Long Hall"),
        ("look at the hall", "Long Hall"),
        ("x me", "You look much as you always do."),
        ("look at myself", "You look much as you always do."),
        ("read note", "See me."),
        ("please grab that note", "You take the note."),
        ("inv", "You are carrying nothing."),
        ("walk down", "St. Ann's Cellar"),
        ("leave", "St. Ann's Cellar"),
        ("open book", "You can't do that."),
        ("talk to Mr Down", "You can't do that."),
        ("grab nite", "I don't know the word \"nite\". If you meant \"note\", type OOPS note."),
    ] {
        converse(&mut session(HALL), &[(line, answer)]);
    }
}

#[test]
fn the_authors_meaning_of_a_word_comes_first() {
    converse(
        &mut session(HALL),
        &[
            ("search book", "Long."),
            ("search note", "You can't do that."),
            ("load note", "You can't do that."),
        ],
    );
}

#[test]
fn a_stop_in_a_name_ends_no_command() {
    converse(
        &mut session(HALL),
        &[
            ("look at Mr. Down", "He frowns."),
            ("x mrs. up. x R.A.F. cap", "She beams. | Blue."),
            ("x mr.down. go to St. Ann's cellar. up", "He frowns. | St. Ann's Cellar | Long Hall"),
            ("x note. down", "See me. | St. Ann's Cellar"),
        ],
    );
}

#[test]
fn a_whole_name_beats_an_adjective_and_part_of_a_name() {
    let exchanges = [("x ink", "A vat of it."), ("x ink pot", "Chipped."), ("x ink blot", "A moth?")];
    converse(&mut session(HALL), &exchanges);
}

#[test]
fn a_verb_with_no_noun_takes_one_as_the_answer() {
    let mut session = session(HALL);
    converse(
        &mut session,
        &[
            ("search", "Say what to search, too."),
            ("the book", "Long."),
            ("grab", "Say what to take, too."),
            ("note", "You take the note."),
            ("drop", "Say what to drop, too."),
            ("i", "You have the note."),
            ("go", "Say which way to go, too."),
            ("cellar", "St. Ann's Cellar"),
        ],
    );
    assert_eq!(session.status().moves, 4);
}

#[test]
fn pasted_lines_are_answered_as_if_each_were_typed() {
    let lines = ["take", "note", "frobnicate", "x book", "down"];
    let mut typed = session(HALL);
    let answers = Vec::from_iter(lines.iter().flat_map(|line| typed.answer(line)));
    for ending in ["\n", "\r\n", "\r", "\n \n"] {
        assert_eq!(session(HALL).answer(&(lines.join(ending) + ending)), answers);
    }
    assert_eq!(text(&session(HALL).answer("quit\ndown")), "Goodbye.");
}

#[test]
fn each_name_gets_the_article_that_suits_it() {
    for (fields, answer) in [
        (r#"names: ["Bert the Bear"]"#, "You can see Bert the Bear here. | You take Bert the Bear."),
        (r#"names: ["Ada's cap"]"#, "You can see Ada's cap here. | You take Ada's cap."),
        (r#"names: ["the Cup"]"#, "You can see the Cup here. | You take the Cup."),
        (r#"names: ["nobody"], proper: true"#, "You can see nobody here. | You take nobody."),
        (r#"names: ["Yule Log"], proper: false"#, "There is a Yule Log here. | You take the Yule Log."),
        (r#"names: ["French horn"]"#, "There is a French horn here. | You take the French horn."),
        (r#"names: ["TV"]"#, "There is a TV here. | You take the TV."),
        (r#"names: ["éclair"]"#, "There is an éclair here. | You take the éclair."),
        (r#"names: ["uniform"]"#, "There is a uniform here. | You take the uniform."),
        (r#"names: ["hourglass"]"#, "There is an hourglass here. | You take the hourglass."),
    ] {
        let object = format!(r#"{{"it": ({fields}, at: ["r"], portable: true)}}"#);
        let mut session = session(&format!(r#"start: "r", rooms: {{"r": ()}}, objects: {object}"#));
        converse(&mut session, &[("look. take all", answer)]);
    }
}

#[test]
fn a_reworded_reply_drops_its_article_too() {
    let story = r#"start: "r", rooms: {"r": ()}, messages: {Taken: "The {name} is yours."},
        objects: {"bear": (names: ["Bert"], at: ["r"], portable: true)}"#;
    converse(&mut session(story), &[("take bert", "Bert is yours.")]);
}

#[test]
fn a_move_that_does_too_much_is_cut_short() {
    let (notes, plays) = ("(1, 0),".repeat(10_000), r#"Play("t"),"#.repeat(2000));
    let story = format!(
        r#"start: "r", rooms: {{"r": ()}}, sounds: {{"t": (notes: [{notes}])}},
        actions: [(verbs: ["sing"], then: [{plays}])]"#
    );
    let answer = session(&story).answer("sing");
    assert!(answer.len() < 500 && text(&answer).contains("cut short"), "{}", answer.len());
}
