//! Prints what editing costs, in Springtide and in a game ten times its size.
//!
//! Given a folder, it only writes the larger game there, to be opened in the editor.

#[path = "../tests/maker/game/giant.rs"]
mod giant;
#[path = "../../sim/benches/timing/mod.rs"]
mod timing;

use skoolyard_loader::{Request, testing};
use skoolyard_maker::{Project, build, path};

use self::timing::best_of;

const RUNS: usize = 9;

fn main() {
    if let Some(folder) = std::env::args().skip(1).find(|it| !it.starts_with('-')) {
        return giant::write(folder.as_ref(), 10);
    }
    for schools in [1, 10] {
        let folder = tempfile::tempdir().unwrap();
        giant::write(folder.path(), schools);
        let open = || Project::open(&testing::assets(), &Request::new(folder.path())).unwrap();
        let mut project = open();
        let who = project.keys(&path!["routines"])[0];
        let priority = path!["routines", who, project.keys(&path!["routines", who])[0], "priority"];
        let variable = project.keys(&path!["variables"])[0].to_owned();
        let mut numbers = 1..;
        let mut edit = |project: &mut Project| project.set(&priority, numbers.next().unwrap()).unwrap();
        let time =
            |what: &str, job: &mut dyn FnMut()| println!("{schools} x, {what}: {:.1?}", best_of(RUNS, job));
        time("opening", &mut || drop(open()));
        time("an edit, stored", &mut || edit(&mut project));
        time("an edit, stored and checked", &mut || {
            edit(&mut project);
            testing::expect_game(&project.checker()());
        });
        time("the plan of the building", &mut || drop(build::plan(&project)));
        time("the wiring", &mut || drop(project.wiring()));
        time("looking for outside edits", &mut || _ = project.refresh());
        time("a renaming, and undoing it", &mut || {
            project.rename(&path!["variables", &variable], "renamed").and_then(|_| project.undo()).unwrap();
        });
    }
}
