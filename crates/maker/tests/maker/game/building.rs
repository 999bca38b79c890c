use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use skoolyard_content::{Id, Point};
use skoolyard_maker::build::{self, Part};
use skoolyard_maker::recipes::{self, Recipe};
use skoolyard_maker::{Error, Path, Project, path, sprites};
use skoolyard_sim::{Event, School, Script};

use super::{Bench, ron};

fn click(project: &mut Project, part: Part, (x, y): (i32, i32), name: &str) -> Path {
    build::add(project, part, Point::new(x, y), Point::new(x, y), name, None).unwrap()
}

#[track_caller]
fn assert_faultless(project: &Project) {
    assert_eq!(project.mistakes(&project.checker()()), []);
}

/// Whether these keys win the day, or else why it is lost.
fn play(bench: &Bench, keys: &str) -> Result<(), String> {
    let game = bench.game();
    let (script, mut school) = (Script::parse_for(&game, keys).unwrap(), School::new(game, 1));
    for tick in 1.. {
        school.tick(script.input_at(tick));
        for event in school.events() {
            match event {
                Event::DayWon { .. } => return Ok(()),
                Event::DayLost { why, .. } => return Err(why.to_string()),
                Event::Fault { who, fault } => panic!("{who} {fault}"),
                _ => {}
            }
        }
    }
    unreachable!()
}

#[test]
fn a_newcomers_caper_is_won_with_its_lever_and_lost_without() {
    let recipes: [(Recipe, &[&str]); 3] = [
        (Recipe::WinByTaking, &["Cup", "Friday"]),
        (Recipe::Guard, &["MrOdd", "Cup"]),
        (Recipe::Lever, &["Gong", "MrOdd", "Attic", "30"]),
    ];
    for order in [[0, 1, 2], [2, 1, 0]] {
        let mut bench = Bench::starter();
        let project = &mut bench.project;
        build::clear(project).unwrap();
        for (at, name) in [((6, 17), "Porch"), ((21, 16), "Hall"), ((36, 18), "Den"), ((10, 9), "Attic")] {
            click(project, Part::Room, at, name);
        }
        click(project, Part::Door, (27, 17), "");
        click(project, Part::Person, (20, 17), "Mr \"Odd\"");
        click(project, Part::Person, (22, 17), "");
        click(project, Part::Thing, (38, 15), "the cup");
        click(project, Part::Prop, (18, 17), "the gong");
        click(project, Part::HidingPlace, (24, 17), "");
        for (recipe, answers) in order.map(|at| recipes[at]) {
            recipes::apply(project, recipe, answers).unwrap();
        }
        assert_faultless(project);
        assert!(!bench.path("frog.ron").exists() && !bench.path("piano.ron").exists());
        let caught = Err("Mr \"Odd\" caught you with the cup.".into());
        assert_eq!(play(&bench, "1 GO Cup\n300 USE"), caught);
        assert_eq!(play(&bench, "1 GO Gong\n150 USE\n400 GO Cup\n600 USE"), Ok(()));
        assert_eq!(play(&bench, "1 GO Gong\n150 USE\n1800 GO Cup\n2000 USE"), caught);
    }
}

#[test]
fn a_prize_can_be_brought_to_any_kind_of_place() {
    for place in ["Hall", "Garden", "Shelves", "PIANO"] {
        let mut bench = Bench::starter();
        click(&mut bench.project, Part::Thing, (34, 17), "Hat");
        recipes::apply(&mut bench.project, Recipe::WinByBringing, &["Hat", place, "Friday"]).unwrap();
        recipes::apply(&mut bench.project, Recipe::Routine, &["POMFRET", place]).unwrap();
        assert_faultless(&bench.project);
        assert_eq!(play(&bench, &format!("1 GO Hat\n40 USE\n60 GO {place}")), Ok(()), "{place}");
    }
}

#[test]
fn a_room_beyond_the_building_lengthens_its_floor_and_moves_the_wall() {
    let mut bench = Bench::starter();
    click(&mut bench.project, Part::Room, (46, 11), "Annexe");
    let game = bench.game();
    assert_eq!(game.rooms[&Id::new("Annexe")].x, (38, 51).into());
    assert_eq!((game.floors[1].x.max, game.walls[&Id::new("EastWall")].x), (51, 53));
    let at = Point::new(20, 10);
    assert!(build::snap(&bench.project, Part::Room, at, at).is_err());
}

#[test]
fn whatever_is_built_moved_or_removed_the_game_still_loads() {
    for (seed, mut bench, edits) in
        [(1, Bench::starter(), 300), (2, Bench::pie(), 200), (3, Bench::springtide().with_a_mod(), 25)]
    {
        let (mut dice, project, mut made) = (Pcg32::seed_from_u64(seed), &mut bench.project, 0);
        for _ in 0..edits {
            let plan = build::plan(project);
            let it = plan.choose(&mut dice).unwrap();
            let mut near =
                |at: Point| at + Point::new(dice.random_range(-15..=15), dice.random_range(-8..=8));
            let (from, to) = (near(it.from), near(it.to));
            let (part, choice) = (*Part::ALL.choose(&mut dice).unwrap(), dice.random_range(0..6));
            let outcome = match choice {
                0 => build::move_to(project, &it.path, from),
                1 => build::resize(project, &it.path, from, to),
                2 => build::remove(project, &it.path),
                3 => build::add(project, part, from, to, "", None).map(drop),
                _ => build::add(project, part, from, from, "", None).map(drop),
            };
            assert!(matches!(outcome, Ok(()) | Err(Error::Refused(_))), "{outcome:?}");
            made += i32::from(outcome.is_ok());
            let loaded = project.checker()();
            // Only the author can say how people are to get to a floor once he has taken its stairs away.
            match project.mistakes(&loaded).first().filter(|_| loaded.game.is_none()) {
                Some(mistake) if mistake.message.starts_with("nobody can get here") => {
                    project.undo().unwrap()
                }
                Some(mistake) => panic!("{choice} {part:?} {it:?} {from} {to}: {mistake:?}"),
                None => {}
            }
        }
        assert!(made > edits / 2);
    }
}

#[test]
fn a_dropped_sheet_is_copied_in_and_goes_again_on_undoing() {
    let mut bench = Bench::pie();
    let png = skoolyard_loader::testing::assets().read("art/cast.png").unwrap();
    assert!(sprites::add_sheet(&mut bench.project, "notes.png", b"words").is_err());
    let set = sprites::add_sheet(&mut bench.project, "/home/My Cat.PNG", &png).unwrap();
    sprites::name_pose(&mut bench.project, &set, "SIT", 5).unwrap();
    let cat = &bench.game().sprites[&Id::new("MyCat")];
    assert_eq!((cat.sheet.is_some(), cat.poses[&Id::new("SIT")]), (true, 5));
    bench.project.undo().and_then(|()| bench.project.undo()).unwrap();
    assert!(!bench.path("sprites").exists());
}

#[test]
fn a_lever_lasts_as_long_as_was_asked_and_its_words_read_well() {
    let mut bench = Bench::starter();
    let project = &mut bench.project;
    click(project, Part::Thing, (34, 17), "gong");
    click(project, Part::Room, (46, 11), "The Old Annexe");
    for (thing, place, label, words) in [
        ("Gong", "MusicRoom", "Use the gong", "Bring the gong to the music room"),
        ("FROG", "OldAnnexe", "Use Hopkins", "Bring Hopkins to the Old Annexe"),
    ] {
        let lever = recipes::apply(project, Recipe::Lever, &[thing, "POMFRET", place, "10"]).unwrap();
        let (_, heed) = project.rows(&path!["heeds", "POMFRET"]).find(|(id, _)| id.ends_with(thing)).unwrap();
        assert_eq!(project.get(&lever.join("label")), Some(&label.into()));
        assert_eq!(heed.field("steps").unwrap().items().last(), Some(&ron("Wait(200)")));
        let day = project.keys(&path!["days"])[0].to_owned();
        let day = recipes::apply(project, Recipe::WinByBringing, &[thing, place, &day]).unwrap();
        assert_eq!(project.get(&day.join("job")), Some(&words.into()));
    }
}

#[test]
fn a_new_quest_has_a_file_of_its_own_and_nothing_wrong_with_it() {
    for mut bench in [Bench::starter(), Bench::starter().with_a_mod()] {
        recipes::quest(&mut bench.project, "The \"Lost\" Sock").unwrap();
        assert_faultless(&bench.project);
        assert!(bench.text("quests/LostSock.ron").contains("Enter(\"Library\")"));
        assert_eq!(bench.game().quests.len(), 1);
    }
}
