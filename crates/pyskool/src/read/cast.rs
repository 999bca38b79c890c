//! The people, their sprites and their haunts.

use skoolyard_content::layer::Slot;
use skoolyard_content::schema::*;
use skoolyard_content::{Diagnostic, Id, List, Map, Spanned, Table};

use super::tables::{Entry, empty_table, spare_likenesses, spelt_out};
use super::{Reader, old};
use crate::syntax::{Excerpt, Name, Row};

const FLAGS: [(char, Trait); 20] = [
    ('A', Trait::Adult),
    ('B', Trait::BoysSchool),
    ('C', Trait::FelledByConker),
    ('D', Trait::OpensDoors),
    ('F', Trait::Punchable),
    ('G', Trait::GirlsSchool),
    ('K', Trait::HoldsSafeKey),
    ('L', Trait::GivesLines),
    ('M', Trait::FearsMice),
    ('N', Trait::SmellsStinkbombs),
    ('P', Trait::Shootable),
    ('R', Trait::TakesBlame),
    ('S', Trait::KnowsSafeLetter),
    ('T', Trait::Trippable),
    ('U', Trait::LinesPassOn),
    ('V', Trait::LinesScore),
    ('W', Trait::NeverRuns),
    ('X', Trait::KnowsBikeDigit),
    ('Y', Trait::KnowsStoreroomLetter),
    ('Z', Trait::StunnedByConker),
];

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    layer.sprites = sprites(reader);
    let (base, dialect) = (reader.base, reader.dialect);
    let person = |row: &mut Row| character(row, dialect, [&layer.sprites, &base.sprites]);

    let kept = base.characters.rows().iter().filter(|_| !reader.replaces(Name::Characters));
    let mut defined: Map<_> = kept.map(|(id, row)| (*id, row.span)).collect();
    let layout = "id, name[/title], group, sprite, direction, (position), (head), flags";
    layer.characters = reader.records(Name::Characters, layout, &base.characters, |row| {
        let (id, mut character) = person(row)?;
        if let Some(first) = defined.insert(id.value, id.span) {
            return Err(Diagnostic::error(format!("there is already a character called `{}`", id.value))
                .at(id.span)
                .related(first, "first defined here")
                .help("to change someone, restate the whole cast under `[Characters]`, or use a RON mod"));
        }
        // Lessons may rely on this, and an ini file cannot say it.
        character.usually = base.characters.get(id.value).and_then(|before| before.usually);
        Ok((id, character))
    });
    let layout = "id, name, group, sprite, direction, (position), (head), flags, [(hand)]";
    layer.hero = reader.single(Name::Eric, layout, &base.hero, |row| {
        let (id, hero) = person(row)?;
        Ok((id, CharacterPatch { hand: row.optional()?, ..hero }))
    });
    layer.haunts = reader.table(Name::RandomLocations, "character, (place)...", &base.haunts, |row| {
        let who = row.id()?;
        Ok((who, List::replacing(who.span, row.rest()?)))
    });
}

fn character(
    row: &mut Row,
    dialect: old::Dialect,
    sprites: [&Table<SpriteSetPatch>; 2],
) -> Entry<CharacterPatch> {
    let stance = row.fields().get(3).and_then(|field| old::stance(field.body));
    let is_old =
        dialect.reads_old(row, stance.is_some(), "id, name[/title], group, Ln or Rn, (position), flags");
    let id = row.id()?;
    let (name, title) = row.text()?.cut(|c| c == '/');
    let title = title.filter(|title| !title.text.is_empty()).map(Excerpt::symbol);
    let mut character = CharacterPatch { name: Some(name.symbol()), title, ..Default::default() };
    let (group, mut flags) = (row.id()?, String::new());
    if let Some((pose, facing)) = stance.filter(|_| is_old) {
        row.field()?;
        character.sprites = Some(group.map(|group| old::sprite_group(group, sprites)));
        (character.pose, character.facing, character.at) = (Some(pose), Some(facing), row.slot()?);
        flags += old::later_flags(id.value);
    } else {
        character.sprites = Some(group);
        (character.pose, character.facing) = (row.slot()?, row.slot()?);
        (character.at, character.head) = (row.slot()?, row.slot()?);
    }
    let written = row.text()?;
    flags += &written.text.to_ascii_uppercase();
    if let Some(unknown) =
        flags.chars().find(|c| !c.is_whitespace() && FLAGS.iter().all(|(flag, _)| flag != c))
    {
        let problem = Diagnostic::warning(format!("there is no flag `{unknown}`, so it is ignored"));
        let known = String::from_iter(FLAGS.map(|(flag, _)| flag));
        row.report.push(problem.at(written.span).help(format!("the flags are {known}")));
    }
    let traits = FLAGS.iter().filter(|(flag, _)| flags.contains(*flag));
    character.traits = List::replacing(written.span, traits.map(|(_, it)| Spanned::new(*it, written.span)));
    character.head.take_if(|head| head.value == Character::usual_head(flags.contains('A')));
    Ok((id, character))
}

fn sprites(reader: &mut Reader) -> Table<SpriteSetPatch> {
    let base = &reader.base.sprites;
    let mut sets = Table::<SpriteSetPatch>::default();
    for section in reader.sections.all(Name::SpriteGroup) {
        let set = sets.row(section.subject.symbol());
        set.fresh = section.replaces && base.get(section.subject.text.into()).is_some();
        set.poses = empty_table(Some(section), &Table::default());
        section.each_row("sprite, index", reader.report, |row| {
            let pose = row.id()?;
            *set.poses.row(pose) = row.slot()?;
            Ok(())
        });
    }
    let like = |set: &SpriteSetPatch| -> Slot<Id> { set.like };
    let full = spelt_out(base, like);
    spare_likenesses(&mut sets, base, like, |id| {
        Some(SpriteSetPatch { like: None, ..full.get(id)?.clone() })
    });
    sets
}
