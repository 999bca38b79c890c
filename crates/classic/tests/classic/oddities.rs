//! Pictures of any size, and cuts and places anywhere.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skoolyard_classic::{Message, Showing};
use skoolyard_content::schema::Colour;
use skoolyard_loader::testing::{expect_game, load_built_in};
use skoolyard_sim::{Item, School, Tweak};

use crate::support::{Scene, png};

fn pair(least: i32) -> impl Strategy<Value = String> {
    let number = move || prop_oneof![4 => least.max(-3)..30, 1 => Just(least), 1 => Just(4000)];
    (number(), number()).prop_map(|pair| format!("{pair:?}"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1984),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_frame_is_always_whole(
        sides in prop::collection::vec((1..90u32, 1..90u32), 14),
        [a, b, c] in [pair(-4000), pair(-4000), pair(-4000)],
        [size, lip] in [pair(0), pair(0)],
        (scale, height, ink_and_paper) in (1..4u32, 1..40u32, any::<bool>()),
        column in -40..200,
        text in "[ -~\né]{0,300}",
    ) {
        let mut scene = Scene::with_set("summer_term", "[ScreenConfig+]\nScale, 1", &format!("originalx{scale}"), 1);
        for (bytes, (width, height)) in scene.media.files.values_mut().zip(sides) {
            *bytes = png(width, height, |x, y| [x as u8, y as u8, 0]);
        }
        let cut = format!("(from: {a}, size: {b}, at: {c})");
        let ron = format!(
            r#"(classic: (doors: {{"FrontDoor": {cut}}}, bike: {cut}, letters: {{"e": (65535, 65535)}},
                inventory: {{"MOUSE": (from: {c}, size: {b}), "FROG": (from: {a}, size: {c})}},
                screen: (scale: {scale}, height: {height}, ink_and_paper: {ink_and_paper}, logo_at: {a},
                    scores_at: {b}, mice_at: {c}, mice_size: {size}, bubble_size: {size}, bubble_inset: {a},
                    lip_from: {b}, lip_size: {lip}, sprites_across: 1)))"#
        );
        scene.game = expect_game(&load_built_in("summer_term", &[("odd.ron", &ron)]));
        scene.school = School::new(scene.game.clone(), 1);
        scene.school.tweak(Tweak::Give(Item::Mouse));
        scene.school.tweak(Tweak::Give(Item::Frog));
        scene.school.tweak(Tweak::StartLesson("Assembly".into()));
        scene.play_until(|school| school.actors().any(|actor| actor.speech.is_some()));
        let message = Message { by: "NOBODY".into(), text, ink: Colour::WHITE, paper: Colour::WHITE, sound: "" };
        let frame = scene.frame(Showing { column, message: Some(&message), blinks: true });
        prop_assert_eq!(frame.0.dimensions(), (256 * scale, height * 8 * scale));
        prop_assert!(frame.0.pixels().all(|pixel| pixel[3] == u8::MAX));
    }
}
