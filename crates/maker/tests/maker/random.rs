//! Random edits to files with comments and line breaks in random places.

use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use skoolyard_content::adventure::{
    Action, Adventure, Condition, Direction, Effect, Hint, Message, Name, RoomVariant,
};
use skoolyard_maker::edits::{self, unwritten};
use skoolyard_maker::{Document, Kind};

use crate::{Desk, text};

/// There is a space wherever a comment can go.
const FILES: [(&str, &str); 3] = [
    (
        "a.ron",
        r#" Adventure ( rooms : { "a" : ( name : Some ( "A" , ) , exits : [ ( dir : North , to : "b" , needs : [ Not
        ( Flag ( "f" ) ) , Never ] ) , ] , variants : [ ] , points : None ) } , start : "a" , flags : [ "f" ] ) "#,
    ),
    (
        "b.ron",
        r#" ( rooms : { "b" : ( ) , "c" : Room ( text : r"//{f}" , ) , } , flags : [ "g" , "h" , ] , objects : { "o"
        : ( portable : false , at : [ "a" , "b" ] , actions : [ ( verbs : [ "x" ] , then : [ Add ( "f" , -1 ) , Win ]
        ) ] ) } , sounds : { "s" : ( notes : [ ( 1 , 2 ) ] ) } , hints : [ ( steps : [ "1" , "2" ] ) , ( ) ] , ) "#,
    ),
    ("c.ron", " Adventure ( ) "),
];
const KINDS: [Kind; 5] = [Kind::Room, Kind::Object, Kind::Flag, Kind::Timer, Kind::Sound];

#[test]
fn what_is_saved_reads_back_as_what_was_edited_with_every_comment() {
    for seed in 0..120 {
        let (mut rng, mut comments) = (Pcg32::seed_from_u64(seed), Vec::new());
        let texts = FILES.map(|(name, text)| (name, scatter(text, &mut rng, &mut comments)));
        let mut desk = Desk::new(&texts.each_ref().map(|(name, text)| (*name, text.as_str())));
        let mut adventure = desk.document.adventure().clone();
        for _ in 0..20 {
            (0..rng.random_range(1..4)).for_each(|_| change(&mut adventure, &mut rng));
            let result = desk.document.edit(&adventure);
            assert!(result.is_ok(), "seed {seed}: {adventure:?} in {}", all_text(&desk.document));
            if rng.random_ratio(1, 5) {
                desk.document.undo();
                desk.document.redo();
            }
        }
        desk.document.save().unwrap();
        let reopened = Document::open(desk.folder.path()).unwrap();
        assert_eq!(*reopened.adventure(), adventure, "seed {seed}");
        let written = all_text(&reopened);
        for comment in &comments {
            assert_eq!(written.matches(comment.as_str()).count(), 1, "seed {seed}: {comment} in {written}");
        }
        while desk.document.can_undo() {
            desk.document.undo();
        }
        texts.iter().for_each(|(name, text)| assert_eq!(desk.saved(name), *text, "seed {seed}"));
    }
}

fn all_text(document: &Document) -> String {
    document.files().files.values().map(|bytes| String::from_utf8_lossy(bytes)).collect()
}

fn scatter(text: &str, rng: &mut Pcg32, comments: &mut Vec<String>) -> String {
    let rarity = *[4, 12, 60].choose(rng).unwrap();
    let gaps = text.split(' ').map(|token| {
        let (number, roll) = (comments.len(), rng.random_range(0..rarity));
        let gap = match roll {
            0 => format!("// é{number}, \"(\n"),
            1 => format!("/* {number}: /* ],\n */ // */"),
            _ => return format!("{token}{}", ["", " ", " ", "\n    "].choose(rng).unwrap()),
        };
        comments.push(gap.clone());
        format!("{token} {gap}")
    });
    gaps.collect()
}

fn words(rng: &mut Pcg32) -> Name {
    let long = "A line that goes on. ".repeat(6);
    text(["", "a", "f", "it's \"so\" \\'", "// no\n/* nor */", "{f}, é:)", &long].choose(rng).unwrap())
}

fn condition(rng: &mut Pcg32) -> Condition {
    match rng.random_range(0..5) {
        0 => Condition::Never,
        1 => Condition::Not(Box::new(condition(rng))),
        2 => Condition::Any((0..rng.random_range(0..3)).map(|_| condition(rng)).collect()),
        3 => Condition::AtLeast(words(rng), rng.random_range(-2..3)),
        _ => Condition::Flag(words(rng)),
    }
}

fn action(rng: &mut Pcg32) -> Action {
    let effect = [Effect::Win, Effect::Say(words(rng)), Effect::Add(words(rng), 2)].choose(rng).cloned();
    Action { verbs: vec![words(rng)], then: Vec::from_iter(effect.map(unwritten)), ..Action::default() }
}

/// Adds, removes, replaces or moves an item.
fn stir<T>(list: &mut Vec<T>, new: T, rng: &mut Pcg32) {
    if list.len() > 1 && rng.random() {
        let at = rng.random_range(1..list.len());
        return list.swap(at - 1, at);
    }
    let removed = (!list.is_empty() && rng.random()).then(|| list.remove(rng.random_range(0..list.len())));
    if let Some(item) = if rng.random() { Some(new) } else { removed.filter(|_| rng.random()) } {
        list.insert(rng.random_range(0..=list.len()), item);
    }
}

fn change(it: &mut Adventure, rng: &mut Pcg32) {
    let kind = *KINDS.choose(rng).unwrap();
    let ids = edits::ids(it, kind);
    let (some, fresh) = (ids.choose(rng).copied(), edits::fresh_id("new", &ids));
    let maybe = Some(words(rng)).filter(|_| rng.random());
    let (room, object) = (it.rooms.0.choose_mut(rng), it.objects.0.choose_mut(rng));
    match (rng.random_range(0..20), some, room, object) {
        (0, Some(id), ..) => edits::remove(it, kind, id),
        (1, Some(id), ..) => assert!(edits::rename(it, kind, id, fresh)),
        (2, ..) => it.title = maybe,
        (3, ..) => stir(&mut it.flags, unwritten(fresh), rng),
        (4, ..) => stir(&mut it.hints, unwritten(Hint { when: vec![], steps: Vec::from_iter(maybe) }), rng),
        (5, ..) => stir(&mut it.actions, unwritten(action(rng)), rng),
        (6, _, Some((_, room)), _) => (room.name, room.points) = (maybe, maybe.map(|_| 1)),
        (7, _, Some((_, room)), _) => stir(&mut room.exits, edits::exit(Direction::Up, some), rng),
        (8, _, Some((_, room)), _) => stir(&mut room.variants, RoomVariant::default(), rng),
        (9..=11, _, Some((_, room)), _) if !room.exits.is_empty() => {
            stir(&mut room.exits[0].needs, unwritten(condition(rng)), rng);
        }
        (12, .., Some((_, object))) => (object.portable, object.text) = (rng.random(), maybe),
        (13, .., Some((_, object))) => stir(&mut object.actions, unwritten(action(rng)), rng),
        (14, ..) => stir(&mut it.synonyms.0, (words(rng), Vec::from_iter(maybe)), rng),
        (15, ..) => stir(&mut it.messages.0, (unwritten(Message::Won), words(rng)), rng),
        (16, ..) => it.prepositions = maybe.map(|word| vec![word; rng.random_range(0..3)]),
        _ => edits::add(it, kind, fresh, words(rng).value.as_str()),
    }
}
