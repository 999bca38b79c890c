//! `[Name]` and `[Name+]` over a game that is already there, whether ini or RON.

use skoolyard_content::{Command, Offence, Point};

use crate::support::{Pile, SCHOOL, assert_same_play, id};

/// Overlays that a game must read alike from its own folder, and from a mod's.
pub const OVERLAYS: [&str; 12] = [
    "[Timetable]\nScience",
    "[Timetable+]\nScience\n[SpecialPlaytimes]",
    "[GameConfig]\nName, Puddle Lane\nLessonLength, 90",
    "[TimingConfig+]\nGoSlow, 5\n[MyConfig]\nGoFast, 4",
    "[Rooms+]\nAssemblyHall, GYM, (12, 14), (26, 20), Y\n[Chairs+]\nLab, 26",
    "[Characters+]\nDOT, DOT, KID, WALK0, 1, (9, 17), (1, 1), F\n[Lesson Playtime FRESH AIR+]\nDOT, Roam",
    "[Lesson Science *WACKER, Lab]\nCAL, Learn",
    "[Lesson Science NATURE WALK]\nCAL, Learn",
    "[Eric]\nHERO, POP, KID, WALK0, -1, (26, 17), (1, 1), F\n[Safe]\n[Mice]\n[SpriteGroup KID]\nWALK0, 3",
    "[CommandList Learn]\nSitStill\n[CommandList Roam+]\nSitStill\n[NoGoZones+]\nCupboard, 5, 6, 17, 14",
    "[SitDownMessages+]\nWACKER, SIT\n[BlackboardMessages WACKER]\n[LinesMessages]\n*, GET_UP, UP\n[GrassMessages]",
    "[QuestionsAndAnswers WACKER+]\nLegs, ANT, 6\n[AssemblyMessages+]\nTHING, CAP\n[Font+]\n' ', 0, 2",
];

#[test]
fn a_mod_does_what_the_same_file_does_in_the_games_folder() {
    for overlay in OVERLAYS {
        let together = Pile::default().folder(&[("school.ini", SCHOOL), ("zzz.ini", overlay)]).game();
        assert_same_play(&Pile::school().overlay(overlay).game(), &together);
        assert_ne!(*together, *Pile::school().game(), "{overlay} changes nothing");
    }
}

#[test]
fn a_config_section_without_a_plus_resets_only_its_own_settings() {
    let settings = Pile::school().overlay("[GameConfig]\nKissLines, 5").game().settings.clone();
    assert_eq!((settings.max_lines, settings.playground, settings.kiss_lines), (10_000, None, 5));
    assert_eq!((settings.walk_gap, settings.expeller), (6, Some(id("WACKER"))));
}

#[test]
fn a_setting_may_name_a_room_that_a_mod_takes_away() {
    let game = Pile::school().overlay("[Rooms]\nLab, LAB, (12, 7), (30, 13), Y").game();
    assert_eq!(game.settings.assembly_hall, None);
}

#[test]
fn restating_the_cast_keeps_what_ini_cannot_say() {
    let cast = &SCHOOL[SCHOOL.find("[Characters]").unwrap()..SCHOOL.find("[Eric]").unwrap()];
    let base = Pile::school().ron(r#"(characters: {"CAL": (usually: "Roam")})"#);
    let game = base.overlay(&cast.replace("(22, 17)", "(23, 17)")).game();
    assert_eq!((game.characters[2].at, game.characters[2].usually), (Point::new(23, 17), Some(id("Roam"))));
}

#[test]
fn a_change_does_not_spread_to_what_is_like_it() {
    let base =
        Pile::school().ron(r#"(lessons: {"Wet": (like: "Playtime")}, sprites: {"TWIN": (like: "KID")})"#);
    let changed = base.overlay("[Lesson Playtime FRESH AIR+]\nANN, Learn\n[SpriteGroup KID]\nWALK0, 1");
    for game in [changed.game(), changed.converted().game()] {
        let list_in = |lesson| game.list_for(&game.lessons[&id(lesson)], id("ANN"));
        assert_eq!((list_in("Playtime"), list_in("Wet")), (Some(id("Learn")), Some(id("Roam"))));
        assert_eq!(game.sprites[&id("TWIN")].poses[0], 64);
    }
}

#[test]
fn a_line_of_tales_overrides_its_own_kind() {
    let game = Pile::school().overlay("[GrassMessages+]\nHitters, CAL").game();
    assert_eq!((&game.tales.hitters, game.tales.hit.len()), (&vec![id("CAL")], 1));
}

#[test]
fn an_empty_section_deletes() {
    let game = Pile::school().ron(r#"(lists: {"Spare": [SitStill]})"#).overlay("[CommandList Spare]").game();
    assert!(!game.lists.contains_key(&id("Spare")));
}

#[test]
fn a_jump_may_land_in_lines_that_a_later_mod_adds() {
    let game = Pile::school()
        .overlay("[CommandList Learn]\nJumpIfOpen, Gate, 2\nHit")
        .overlay("[CommandList Learn+]\nHit\nSitStill")
        .game();
    assert_eq!(game.lists[&id("Learn")][0], Command::JumpIfOpen(id("Gate"), 2));
}

#[test]
fn the_first_reprimand_wins_with_a_warning() {
    let (game, problems) = Pile::school().overlay("[LinesMessages+]\nWACKER, NO_HITTING, STOP").outcome();
    assert_eq!(game.unwrap().reprimand(id("WACKER"), Offence::NoHitting), Some(id("TUT")));
    assert!(problems[0].starts_with("mod.ini:2:1: this is ignored"), "{problems:?}");
}
