//! What the sections of a whole game become.

use skoolyard_content::schema::{Colour, Phase, Vessel};
use skoolyard_content::{Command, EVERYONE, Facing, Interval, Offence, Point, Pose, Trait};

use crate::support::{Pile, SCHOOL, assert_same_play, id};

#[test]
fn settings_take_our_names_and_pyskools_ids() {
    let game = Pile::school().game();
    let settings = &game.settings;
    assert_eq!(game.title, id("Puddle Lane"));
    assert_eq!((settings.max_lines, settings.walk_gap, settings.scroll_margin_right), (3000, 6, 4));
    assert_eq!((settings.playground, settings.restart_each_year), (Some(Interval::new(41, 63)), true));
    assert_eq!((settings.bike_digits, settings.lines_notice), (id("0123"), id("$r:\n$n")));
    assert_eq!(settings.expeller, Some(id("WACKER")));
    assert_eq!(settings.expulsion_list, Some(id("ExpelEric:TooManyLines")));
    assert_eq!((settings.assembly_hall, settings.drinks_cabinet), (Some(id("AssemblyHall")), None));
}

#[test]
fn the_building_is_measured_our_way() {
    let game = Pile::school().game();
    let hall = &game.rooms[&id("AssemblyHall")];
    assert_eq!((hall.x, hall.y, hall.headroom, hall.lessons_only), (Interval::new(12, 26), 17, 2, false));
    let gate = &game.doors[0];
    assert_eq!((gate.rows, gate.shut, gate.shuts_after), (Interval::new(14, 20), true, 0));
    assert_eq!(gate.picture_at, Some(Point::new(48, 16)));
    assert_eq!((game.staircases[0].alias, game.staircases[1].forced), (Some(id("Down")), true));
    assert_eq!(game.blackboards[0].chalk, Colour([255, 255, 0]));
    assert_eq!(game.no_go_zones.len(), 2, "a label may repeat");
    assert!(!game.safe.as_ref().unwrap().flashes);
}

#[test]
fn flags_become_traits() {
    let game = Pile::school().game();
    let owl = &game.characters[&id("WACKER")];
    assert_eq!((owl.name, owl.title), (id("DR OWL"), Some(id("Doctor"))));
    assert_eq!(owl.traits, [Trait::Adult, Trait::GivesLines, Trait::NeverRuns]);
    assert_eq!((game.characters[0].facing, game.characters[0].is(Trait::Punchable)), (Facing::Right, true));
    assert_eq!((game.characters[2].name, game.characters[2].head()), (id("CAL, JR"), Point::new(0, 1)));
    assert_eq!(game.hero[0].hand, Point::new(0, 2));
}

#[test]
fn each_kind_of_phase_is_known_by_its_shape() {
    let game = Pile::school().game();
    let phase =
        |pose: &str, x, y, turn, fills| Phase { pose: id(pose).into(), by: Point::new(x, y), turn, fills };
    let phases: Vec<_> = game.animations.values().map(|phases| phases[0]).collect();
    let expected = [
        phase("WALK1", 1, -1, false, None),
        phase("HOP1", 2, 0, true, None),
        phase("WATER1", 2, -1, false, Some(Vessel::Cup)),
        phase("STINKBOMB", 0, 0, true, None),
    ];
    assert_eq!(phases, expected);
    assert_eq!(game.frogs[0].pose, Pose::Sit);
}

#[test]
fn a_lessons_heading_gives_its_teacher_and_room_or_its_caption() {
    let game = Pile::school().game();
    let [playtime, science] = [&game.lessons[0], &game.lessons[1]];
    assert_eq!((playtime.caption, playtime.room), (Some(id("FRESH AIR")), None));
    assert_eq!((science.teacher, science.hide_teacher), (Some(id("WACKER")), true));
    assert_eq!(science.room, Some(id("Lab")));
}

#[test]
fn commands_and_words_lose_pyskools_spellings() {
    let game = Pile::school().game();
    assert_eq!(game.lists[&id("Roam")][2], Command::GoToCharacter(id("ANN")));
    assert_eq!(game.lists[&id("Learn")][2], Command::FindNextSeat);
    assert_eq!(game.lists[&id("Teach")][3], Command::WriteOnBoard(id("SAY \"AH\"\nPLEASE")));
    assert_eq!(game.chalk[0], [id("OWLS, \"BATS\"\nAND MOTHS")]);
    assert_eq!(game.classwork[&EVERYONE], [id("DRAW $(2, 9) NEWTS")]);
    assert_eq!(game.board_classwork[&id("WACKER")], [id("COPY THAT OUT")]);
    assert_eq!(game.reprimand(id("WACKER"), Offence::NoHitting), Some(id("TUT")));
    let quiz = &game.questions[0];
    assert_eq!(quiz.topics[0].ask, [(id("HOW MANY LEGS HAS A $1?"), id("$2 $TITLE"))]);
    assert_eq!(quiz.special.as_ref().unwrap().secret, 2);
}

#[test]
fn respelt_macros_become_ours() {
    let respelt = SCHOOL.replace('^', "|").replace("$TITLE", "%T").replace("$1 poked", "<who> poked");
    let respelt =
        respelt.replace("Location:", "@").replace("$r:|$n", "$n:|$r").replace("BoardDirty", "Chalky")
            + "[MyConfig]\nNewline, |\nTitleMacro, %T\nGrasseeMacro, <who>\nLocationMarker, @\n\
           NumberOfLinesMacro, $r\nLinesRecipientMacro, $n\nBoardDirtyConditionId, Chalky";
    assert_same_play(&Pile::default().ini("school.ini", &respelt).game(), &Pile::school().game());
}

#[test]
fn spacing_line_ends_and_the_case_of_headings_make_no_difference() {
    let clean = Pile::school().game();
    for text in [
        SCHOOL.replace('\n', "  \r\n \t\r\n"),
        SCHOOL.replace("), ", ")\t,\t").replace("\n;", "\n  ;"),
        SCHOOL.replace("[CommandList ", "[commandlist  ").replace("[GameConfig]", "[GAMECONFIG] ; rules"),
    ] {
        assert_same_play(&Pile::default().ini("school.ini", &text).game(), &clean);
    }
}
