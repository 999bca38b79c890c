use skoolyard_loader::{Request, testing};
use skoolyard_maker::{Project, path};

use super::{Bench, giant};

#[test]
fn a_game_ten_times_the_size_is_edited_a_line_at_a_time() {
    let home = tempfile::tempdir().unwrap();
    giant::write(home.path(), 10);
    let project = Project::open(&testing::assets(), &Request::new(home.path())).unwrap();
    let one = testing::built_in("springtide", "()");
    assert_eq!(project.keys(&path!["characters"]).len(), 10 * one.characters.len());
    assert_eq!(project.keys(&path!["uses"]).len(), 10 * one.uses.len());

    let mut bench = Bench { home, project };
    let (before, last) = (bench.texts(), bench.project.keys(&path!["routines"]).pop().unwrap().to_owned());
    let duty = path!["routines", &last, bench.project.keys(&path!["routines", &last])[0]];
    bench.project.set(&duty.join("from"), "0:01").unwrap();
    let after = bench.texts();
    let lines = before.values().zip(after.values()).flat_map(|(old, new)| old.lines().zip(new.lines()));
    assert_eq!(lines.filter(|(old, new)| old != new).count(), 1);
    let game = testing::expect_game(&bench.project.checker()());
    assert_eq!(game.routines.last().unwrap().1[0].from.0, 1);
}
