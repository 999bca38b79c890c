//! What goes over and under the school: speech, message boxes and the panels.

use skoolyard_classic::{Message, Showing};
use skoolyard_content::{Id, Offence, Point};
use skoolyard_sim::{Event, Item, Tweak};

use crate::support::{FULL_COLOUR, KEY, Scene, mark};

const RED: [u8; 3] = [197, 0, 0];
const GREY: [u8; 3] = [205, 198, 205];

fn lines_from_quill(scene: &Scene, to: &str) -> Vec<Message> {
    let event = Event::Lines { by: "QUILL".into(), to: to.into(), reason: Offence::GetUp, amount: 300 };
    Message::of(&event, &scene.school)
}

#[test]
fn speech_scrolls_through_a_bubble_with_a_lip() {
    const SPEECH: &str = "Is there anybody there?";
    let list = format!("[CommandList Ask]\nGoToXY, 42, 17\nSay, {SPEECH}\nSitStill\n");
    let lesson = "[Timetable]\nPlaytime-0\n[SpecialPlaytimes]\n[Lesson Playtime-0 PLAYTIME]\nQUILL, Ask\n";
    let mut scene = Scene::new("old_mill", &format!("{FULL_COLOUR}{list}{lesson}"));
    scene.paint("SPEECH_BUBBLE", |x, y| if x == 0 { KEY } else { mark("SPEECH_BUBBLE", x, y) });
    for turn in [1, 7] {
        scene.play_until(|it| it.actor("QUILL".into()).unwrap().speech.is_some_and(|it| it.spoken == turn));
        scene.frame_at(32).shows((64, 112), (64, 24), |x, y| match (x, y) {
            (24..32, 15..) => mark("SPEECH_BUBBLE", 64 + x - 24, (y - 16).max(0)),
            (0, _) | (_, 16..) => mark("SKOOL", 320 + x, 112 + y),
            (4..60, _) if scene.is_ink(SPEECH, x - 36 + turn * 8, y - 4) => [0; 3],
            _ => mark("SPEECH_BUBBLE", x, y),
        });
    }
}

#[test]
fn lines_come_in_two_boxes_over_the_teacher() {
    let words = "[MessageConfig+]\nLinesMessageTemplate, $n LINES^$r\n[LinesMessages]\n*, GET_UP, UP!\n";
    let mut scene = Scene::new("old_mill", &format!("{FULL_COLOUR}{words}"));
    scene.paint("MESSAGE_BOX", |x, _| [[1, 1, 1], [9, 9, 9], RED][x.min(2) as usize]);
    scene.school.tweak(Tweak::Move("QUILL".into(), Point::new(42, 17)));
    let [amount, reason] = &lines_from_quill(&scene, "OTTO")[..] else { panic!("there should be two") };
    assert_eq!((reason.text.as_str(), lines_from_quill(&scene, "HERO")[0].paper.0), ("UP!", RED));

    let name = scene.game.name_of("OTTO".into()).as_str();
    let centred = |text, x, y| scene.is_ink(text, x - (64 - scene.game.text_width(text)) / 2, y);
    // The second view would have it off the edge of the screen.
    for (column, left) in [(32, 64), (42, 0)] {
        let frame = scene.frame(Showing { column, message: Some(amount), blinks: true });
        frame.shows((left, 112), (64, 24), |x, y| match x {
            0 => mark("SKOOL", column * 8 + left, 112 + y),
            1 => [9, 9, 9],
            _ if centred("300 LINES", x, y - 4) || centred(name, x, y - 12) => GREY,
            _ => [0, 198, 0],
        });
    }
}

#[test]
fn a_box_grows_to_hold_a_long_message() {
    let long = "[LinesMessages]\n*, GET_UP, MMMMMMMMMMMMMMM MMMMMMMMMMMMMMM MMMMMMMMMMMMMMM\n";
    let mut scene = Scene::new("old_mill", &format!("{FULL_COLOUR}{long}"));
    scene.school.tweak(Tweak::Move("QUILL".into(), Point::new(42, 17)));
    let frame =
        scene.frame(Showing { column: 32, message: lines_from_quill(&scene, "HERO").last(), blinks: true });
    frame.shows((40, 104), (4, 4), |x, y| mark("MESSAGE_BOX", x, y));
    frame.shows((140, 132), (4, 4), |x, y| mark("MESSAGE_BOX", 60 + x, 20 + y));
}

#[test]
fn the_panels_show_the_lesson_and_the_scores() {
    let mut scene = Scene::new("old_mill", "[MessageConfig+]\nScoreLabel, Pts");
    let lesson = Id::new("Nature");
    scene.school.tweak(Tweak::StartLesson(lesson));
    scene.school.tweak(Tweak::AddLines(700));
    let (game, frame) = (&scene.game, scene.frame_at(40));
    frame.shows((0, 168), (96, 24), |x, y| if x < 64 { mark("LOGO", x, y) } else { RED });

    let [teacher, room] = [game.name_of("QUILL".into()), game.rooms[&Id::new("SackRoom")].name];
    let centred = |text: &str, x, y| scene.is_ink(text, x - (64 - game.text_width(text)) / 2, y);
    frame.shows((96, 168), (64, 24), |x, y| {
        let is_text = centred(teacher.as_str(), x, y - 4) || centred(room.as_str(), x, y - 12);
        if is_text { [0, 198, 197] } else { mark("LESSON_BOX", x, y) }
    });
    frame.shows((192, 168), (64, 24), |x, y| {
        let is_text =
            [("Pts", "0", 1), ("Lines", "700", 9), ("Hi-Sc", "0", 17)].iter().any(|(label, number, row)| {
                scene.is_ink(label, x, y - row)
                    || scene.is_ink(number, x - 63 + game.text_width(number), y - row)
            });
        if is_text { [197, 198, 0] } else { mark("SCOREBOX", x, y) }
    });
}

#[test]
fn items_stand_in_order_and_too_many_mice_are_counted() {
    let mut scene = Scene::new("summer_term", "[ScreenConfig+]\nMouseInventorySize, (3, 1)");
    for item in [Item::WaterPistol, Item::StoreroomKey, Item::Mouse, Item::Mouse, Item::Mouse] {
        scene.school.tweak(Tweak::Give(item));
    }
    let frame = scene.frame_at(0);
    frame.shows((80, 184), (48, 8), |x, y| match x {
        0..8 => mark("INVENTORY", 8 + x, y),
        8..24 => mark("INVENTORY", 16 + x, y),
        _ => [0; 3],
    });
    frame.shows((64, 168), (24, 8), |x, y| mark("INVENTORY", 80 + x % 8, y));

    scene.school.tweak(Tweak::Give(Item::Mouse));
    scene.frame_at(0).shows((64, 168), (24, 8), |x, y| match x {
        0..8 => mark("INVENTORY", 80 + x, y),
        _ if scene.is_ink("x4", x - 8, y) => [205, 199, 205],
        _ => [0; 3],
    });
}
