//! Finds poses that nobody who could strike them has a picture for.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::schema::Layer;
use crate::{Command, Diagnostic, EVERYONE, Game, Id, List, Report, Severity, Spanned, Table};

pub(super) fn check(game: &Game, layer: &Layer, lists: &Table<List<Command>>, report: &mut Report) {
    let mut known = FxHashMap::default();
    let mut check = |owner: Id, Spanned { value: pose, span }: Spanned<Id>| {
        let poses = known.entry(owner).or_insert_with(|| poses_of(game, owner));
        if !poses.contains(pose.as_str()) {
            report.push_with(Severity::Warning, || {
                let problem = match game.character(owner) {
                    Some(_) => format!("`{owner}` has no picture for the pose `{pose}`"),
                    None => format!("nobody has a picture for the pose `{pose}`"),
                };
                let mut poses = Vec::from_iter(poses.iter().copied());
                poses.sort_unstable();
                let help = format!("add `{pose}`, or `{pose}0` and so on, to the `poses` of a sprite set");
                Diagnostic::warning(problem).at(span).help(help).suggest(pose.as_str(), poses)
            });
        }
    };
    for (&list, row) in lists.rows() {
        let owner = game.pursuit(list).map_or(EVERYONE, |pursuit| pursuit.owner);
        for command in row.value.items() {
            if let Command::Pose(pose, _) | Command::Stay(pose) = *command.value.innermost() {
                check(owner, Spanned::new(pose, command.span));
            }
        }
    }
    let of_hero = (layer.uses.rows().values().map(|it| it.value.pose))
        .chain(layer.actions.rows().values().map(|it| it.value.pose));
    of_hero.flatten().for_each(|pose| check(game.hero_id(), pose));
    layer.regions.rows().values().filter_map(|it| it.value.pose).for_each(|pose| check(EVERYONE, pose));
    let of_things = layer.things.rows().values().map(|it| &it.value.bulk);
    for bulk in of_things.chain(layer.characters.rows().values().map(|it| &it.value.bulk)) {
        let others = bulk.poses.items().iter().map(|it| Spanned::new(it.value.0, it.span));
        bulk.pose.into_iter().chain(others).for_each(|pose| check(EVERYONE, pose));
    }
}

/// A pose may be drawn as several frames, whose IDs end in numbers.
fn poses_of(game: &Game, owner: Id) -> FxHashSet<&'static str> {
    let people: Vec<_> = match owner == EVERYONE {
        true => game.cast().map(|(_, it)| it).collect(),
        false => game.bodies_named(&owner).iter().filter_map(|id| game.character(*id)).collect(),
    };
    let sets = FxHashSet::from_iter(
        people.iter().flat_map(|it| it.looks.iter().map(|look| look.0).chain([it.sprites])),
    );
    let poses = sets.iter().filter_map(|id| game.sprites.get(id)).flat_map(|set| set.poses.keys());
    poses.flat_map(|id| [id.as_str(), id.as_str().trim_end_matches(|it: char| it.is_ascii_digit())]).collect()
}
