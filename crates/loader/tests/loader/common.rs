//! What a game gets by being built on `"common"`.

use skoolyard_content::Id;
use skoolyard_loader::testing::built_in;

#[test]
fn each_id_from_the_ini_format_has_the_poses_of_its_role() {
    let game = built_in("old_mill", r#"(settings: (expulsion_list: "ExpelEric:TooManyLines"))"#);
    let poses = |set| &game.sprites[&Id::new(set)].poses;
    let ids = ["ERIC", "WACKER", "WITHIT", "ROCKITT", "CREAK"];
    let roles = ["YOUNG_HERO", "HEAD_TEACHER", "TEACHER_A", "TEACHER_B", "TEACHER_C"];
    assert_eq!(ids.map(poses), roles.map(poses));
}
