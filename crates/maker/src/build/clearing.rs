//! Empties a game, for an author who wants to start from nothing.

use skoolyard_content::Point;

use super::floors::add_floor;
use super::snapping::GROUND;
use crate::error::refuse;
use crate::{Error, Project, path};

/// What is taken out, along with whatever names it.
const EMPTIED: &str = "objectives rules uses heeds routines stimuli variables things characters groups lists locations \
                       regions rooms doors windows links staircases walls floors";
/// Three rooms of the usual size.
const WIDTH: i32 = 42;

/// Leaves the hero on one floor, with his keys, the game's art, and one day that has no goal yet.
pub fn clear(project: &mut Project) -> Result<(), Error> {
    let floors = path!["floors"];
    let is_borrowed = |id: &str| project.source(&floors.join(id)).is_some_and(|it| !it.is_own);
    if project.keys(&floors).into_iter().any(is_borrowed) {
        return refuse(
            "a mod builds on its game: to start from nothing, make a game with `skoolyard new --game`",
        );
    }
    project.step(|project| {
        let rows = |project: &Project, table: &str| {
            Vec::from_iter(project.keys(&path![table]).into_iter().map(|id| path![table, id]))
        };
        let mut doomed = Vec::from_iter(EMPTIED.split_whitespace().flat_map(|table| rows(project, table)));
        doomed.extend(rows(project, "days").into_iter().skip(1));
        doomed.iter().try_for_each(|row| project.remove_with_mentions(row).map(drop))?;
        for day in rows(project, "days") {
            for field in ["morning", "evening", "too_late", "goal", "feats", "begin"] {
                project.remove(&day.join(field))?;
            }
            project.set(&day.join("job"), "Have a look round")?;
        }
        project.remove(&path!["settings", "playground"])?;
        project.remove(&path!["mod", "description"])?;
        for walkthrough in Vec::from_iter(project.walkthroughs().into_iter().map(String::from)) {
            project.remove_walkthrough(&walkthrough)?;
        }
        add_floor(project, "Ground", Point::new(0, GROUND), Point::new(WIDTH - 1, GROUND))?;
        for hero in rows(project, "hero") {
            project.set(&hero.join("at"), (3, GROUND))?;
        }
        for table in EMPTIED.split_whitespace().map(|table| path![table]) {
            if project.keys(&table).is_empty() {
                project.remove(&table)?;
            }
        }
        project.drop_empty_files();
        Ok(())
    })
}
