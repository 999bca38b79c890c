//! The pistol can always be found again.

use serde_json::{Value, json};
use skoolyard_loader::testing;
use skoolyard_sim::{Action, Input, Save, School};

const CLASSROOM: &str = r#"(
    floors: { "Ground": (x: (0, 63), y: 17) },
    rooms: { "Class": (name: "Class", x: (10, 30), y: 17) },
    desks: { "Class": [12, 14, 16] },
    sprites: { "KID": (poses: { "WALK0": 0, "WALK1": 1, "WALK2": 2, "WALK3": 3, "BENDING_OVER": 4 }) },
    hero: { "HERO": (name: "Sam", sprites: "KID", at: (40, 17)) },
    timetable: ["Playtime"],
    lessons: { "Playtime": () },
)"#;

fn saved(school: &School) -> Value {
    serde_json::from_str(&school.save().to_json()).unwrap()
}

/// A school whose pistol is out of its desk, and in the hero's pocket if it holds anything.
fn with_pistol(liquid: Value) -> School {
    let school = School::new(testing::game(CLASSROOM), 1);
    let mut save = saved(&school);
    save["state"]["resources"]["desks"].as_array_mut().unwrap().retain(|it| it["item"] != "WATER_PISTOL");
    save["state"]["resources"]["pockets"]["pistol"] = liquid;
    School::load(school.game().clone(), Save::from_json(&save.to_string()).unwrap()).unwrap()
}

fn pistols_in_desks(school: &School) -> usize {
    let save = saved(school);
    let desks = save["state"]["resources"]["desks"].as_array().unwrap();
    desks.iter().filter(|it| it["item"] == "WATER_PISTOL").count()
}

#[test]
fn a_pistol_that_is_thrown_away_turns_up_in_a_desk_whatever_it_held() {
    for liquid in ["WATER", "SHERRY"] {
        let mut school = with_pistol(json!(liquid));
        assert_eq!(pistols_in_desks(&school), 0);
        school.tick(Input::press(Action::DumpWaterPistol));
        (0..20).for_each(|_| school.tick(Input::default()));
        assert_eq!((school.pockets().pistol, pistols_in_desks(&school)), (None, 1), "{liquid}");
    }
}

#[test]
fn a_save_that_has_lost_its_pistol_gets_one_back() {
    assert_eq!(pistols_in_desks(&with_pistol(Value::Null)), 1);
}
