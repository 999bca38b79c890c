//! What Pyskool 0.1.2 had built in, and so its files do not say.

use std::path::Path;

use skoolyard_content::layer::Slot;
use skoolyard_content::schema::{Chance, ClassicScreenPatch, Colour, SettingsPatch};
use skoolyard_content::{Command, Interval, Layer, List, Merge, Point, Span, Spanned, Trait};

use super::capitalised;
use crate::read::Reader;
use crate::read::settings::{EXPELLER, EXPULSION_LIST};
use crate::syntax::Name;

const EXPULSION_SPEECH: &str = "That is one line too many, $HERO. Clear out your desk and go home.";

pub fn supply(reader: &Reader, layer: &mut Layer) {
    let Some(span) = reader.sections.old_heading.filter(|_| reader.is_whole) else { return };
    let has = |name| reader.sections.get(name).is_some();
    let is_sequel = has(Name::AssemblyMessages) || has(Name::Doors);
    let mut settings = if is_sequel { sequel_settings(span) } else { original_settings(span) };

    if layer.characters.get(EXPELLER.into()).is_none() {
        let gives_lines =
            |traits: &List<Trait>| traits.items().iter().any(|it| it.value == Trait::GivesLines);
        let teacher = layer.characters.rows().iter().find(|(_, row)| gives_lines(&row.value.traits));
        settings.expeller = teacher.map(|(id, row)| Spanned::new(*id, row.span));
    }
    settings.merge(std::mem::take(&mut layer.settings), &mut Vec::new());
    layer.settings = settings;
    if is_sequel {
        let own = std::mem::replace(&mut layer.classic.screen, sequel_screen(span));
        layer.classic.screen.merge(own, &mut Vec::new());
    }

    if layer.lists.get(EXPULSION_LIST.into()).is_none() {
        let hero = layer.hero.rows().keys().next().map_or("HERO", |hero| hero.as_str());
        let speech = EXPULSION_SPEECH.replace("HERO", hero);
        let commands = [Command::FindEric, Command::TellEric(speech.as_str().into()), Command::EndGame];
        let list = List::replacing(span, commands.map(|command| Spanned::new(command, span)));
        *layer.lists.row(Spanned::new(EXPULSION_LIST.into(), span)) = list;
    }
    let file = Path::new(reader.sources.path(span.file)).file_stem().unwrap_or_default().to_string_lossy();
    let title = file.split(['_', '-', ' ']).map(capitalised).collect::<Vec<_>>().join(" ");
    layer.title.get_or_insert(Spanned::new(title.as_str().into(), span));
}

fn said<T>(value: T, span: Span) -> Slot<T> {
    Some(Spanned::new(value, span))
}

/// The rules for a game with no doors and no assembly, which follow those of Pyskool's first game.
fn original_settings(span: Span) -> SettingsPatch {
    SettingsPatch {
        special_playtime_chance: said(Chance(0.375), span),
        hero_class_write_chance: said(Chance(0.296875), span),
        hit_tale_chance: said(Chance(0.1171875), span),
        tale_backfire_chance: said(Chance(0.09375), span),
        questions_chance: said(Chance(0.9375), span),
        all_shields_score: said(2000, span),
        safe_score: said(1000, span),
        year_score: said(5000, span),
        view_start: said(32, span),
        ..Default::default()
    }
}

/// The rules for any other, which follow those of its second.
fn sequel_settings(span: Span) -> SettingsPatch {
    SettingsPatch {
        playground: said(Interval::new(96, 158), span),
        restart_each_year: said(true, span),
        tune_on_restart: said(true, span),
        view_start: said(120, span),
        ..Default::default()
    }
}

/// Its panels, which are in the opposite order to the first game's.
fn sequel_screen(span: Span) -> ClassicScreenPatch {
    ClassicScreenPatch {
        background: said(Colour([0, 0, 0]), span),
        logo_at: said(Point::new(24, 21), span),
        lesson_at: said(Point::new(16, 21), span),
        lesson_ink: said(Colour::WHITE, span),
        scores_at: said(Point::new(0, 21), span),
        scores_ink: said(Colour([205, 198, 205]), span),
        ..Default::default()
    }
}
