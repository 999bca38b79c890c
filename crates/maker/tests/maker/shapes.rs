use skoolyard_content::layer::Kind;
use skoolyard_content::shape::{Choice, Shape};

fn field(table: &str, name: &str) -> &'static skoolyard_content::shape::Part {
    let mut shape = &Shape::of_game().part(table).unwrap().shape;
    while let Shape::Table(_, rows) = shape {
        shape = rows;
    }
    shape.part(name).unwrap()
}

fn terms(name: &str) -> Choice {
    let Shape::List(item) = &field("heeds", name).shape else { panic!("`{name}` is no list") };
    let Shape::Choice(choice) = **item else { panic!("`{name}` holds no terms") };
    choice
}

#[test]
fn a_field_has_its_help_its_default_and_its_range() {
    let rest = field("heeds", "rest");
    assert_eq!((rest.default.as_deref(), rest.is_required), (Some("100"), false));
    assert!(rest.help.starts_with("The ticks after"));
    assert!(matches!(rest.shape, Shape::Number(range) if range.min == 0));
    let notices = field("heeds", "notices");
    assert!(notices.is_required && matches!(notices.shape, Shape::Name(Kind::Stimulus)));
    assert!(!field("heeds", "label").is_required);
}

#[test]
fn a_term_says_what_each_argument_names() {
    let example = |list, name| {
        terms(list)
            .variant(name)
            .unwrap()
            .example(&mut |kind| kind.map_or("words".into(), |it| format!("{it:?}")))
    };
    assert_eq!(example("when", "Many"), r#"Many("Body","Place",1)"#);
    assert_eq!(example("when", "Not"), "Not(EmptyHanded)");
    assert_eq!(example("then", "Remark"), r#"Remark("Body",["words"])"#);
    assert_eq!(example("then", "Signal"), r#"Signal("Signal")"#);
    assert_eq!(example("steps", "SayTo"), r#"SayTo("Character","words")"#);
    assert!(
        example("steps", "StopEric").starts_with(r#"StopHero((alert:"Character",list:"List",alarm:"words","#)
    );
}

#[test]
fn a_term_says_who_can_use_it() {
    let users = |name| {
        let it = terms("when").variant(name).unwrap();
        [it.in_games, it.in_objectives, it.in_adventures, it.in_quests]
    };
    assert_eq!(users("Flag"), [true; 4]);
    assert_eq!(users("Visited"), [false, false, true, true]);
    assert_eq!(users("After"), [true, true, false, true]);
    assert_eq!(users("ReadLogbook"), [false, true, false, false]);
}
