//! What is kept for showing a game with Pyskool's pictures.

use skoolyard_content::Point;
use skoolyard_content::schema::{Classic, Colour, Mutable};

use crate::support::{OLD_SCHOOL, Pile, assert_same_play, id};

const HI_RES: &str = "[GameConfig+]\nImageSet, Custom\n[ScreenConfig+]\nScale, 3\nGraphicsMode, 0";

fn classic(pile: &Pile) -> Classic {
    pile.game().classic.clone().unwrap()
}

fn cut(from: (i32, i32), size: (i32, i32), at: (i32, i32)) -> Mutable {
    Mutable { from: from.into(), size: size.into(), at: at.into() }
}

#[test]
fn files_letters_and_cuts_are_kept() {
    let classic = classic(&Pile::school());
    assert_eq!((classic.images[&id("LOGO")], classic.sounds[&id("BELL")]), (id("logo.png"), id("bell")));
    assert_eq!(classic.letters[&id("\\")], (8, 5));
    assert_eq!(classic.doors[&id("Gate")], cut((0, 0), (3, 5), (48, 16)));
    assert_eq!(classic.windows[&id("Sash")], cut((0, 0), (2, 4), (38, 8)));
    assert_eq!(classic.cups[&id("Trophy")], cut((0, 0), (1, 1), (22, 14)));
    assert_eq!(classic.shields, [cut((0, 0), (1, 1), (20, 15))]);
    assert_eq!((classic.bike, classic.safe), (Some(cut((0, 0), (3, 3), (44, 18))), None));
}

#[test]
fn the_old_dialect_numbers_its_cuts() {
    let classic = classic(&Pile::default().ini("school.ini", OLD_SCHOOL));
    assert_eq!(classic.shields, [cut((6, 0), (1, 1), (20, 15))]);
    assert_eq!(classic.safe, Some(cut((18, 0), (1, 1), (5, 15))));
    assert_eq!(Vec::from_iter(classic.doors), [(id("Gate"), cut((0, 0), (3, 5), (48, 16)))]);
    assert_eq!(classic.screen.scores_at, Point::new(0, 21));
}

#[test]
fn an_overlay_patches_it_and_a_heading_without_a_plus_resets_its_own_keys() {
    let pile = Pile::school().overlay(HI_RES).overlay("[Images+]\nFONT, f.png\n[Shields]");
    let Classic { screen, images, shields, .. } = classic(&pile);
    assert_eq!((screen.image_set, screen.scale, screen.ink_and_paper), (id("Custom"), 3, false));
    assert_eq!((images.len(), shields.len()), (2, 0));

    let reset = pile.overlay("[ScreenConfig]\nBackground, (1, 2, 3)");
    let screen = classic(&reset).screen;
    assert_eq!((screen.image_set, screen.scale, screen.background), (id("Custom"), 2, Colour([1, 2, 3])));
    assert_same_play(&reset.converted().game(), &reset.game());
}

#[test]
fn it_is_written_in_a_file_that_play_does_not_need() {
    let names = Pile::school().overlay(HI_RES).written().into_iter().map(|(name, _)| name);
    assert_eq!(Vec::from_iter(names), ["classic.ron"]);

    let rest = Pile::school().written().into_iter().filter(|(name, _)| name != "classic.ron");
    assert_eq!(rest.fold(Pile::default(), |pile, (_, text)| pile.ron(&text)).game().classic, None);
}
