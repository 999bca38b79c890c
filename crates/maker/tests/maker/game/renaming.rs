use skoolyard_content::layer::Kind;
use skoolyard_maker::{Orphan, path};

use super::{BAKER, Bench, PIE, THINGS};

#[test]
fn a_new_id_reaches_every_file_and_nothing_else() {
    let files = [
        ("walkthroughs/1.keys", "# 1 GO bell\n1 GO bell\n"),
        ("scripts/s.rhai", "fn master(me) { \"bell\" }"),
    ];
    let mut bench = Bench::new(&[&PIE[..], &files].concat());
    let renamed = bench.project.rename(&path!["things", "bell"], "gong").unwrap();
    assert_eq!(bench.text("things.ron"), THINGS.replace("\"bell\"", "\"gong\""));
    assert_eq!(bench.text("walkthroughs/1.keys"), "# 1 GO bell\n1 GO gong\n");
    assert_eq!((renamed.changed, renamed.out_of_reach.len()), (5, 1));
    bench.project.rename_name(Kind::Character, "BAKER", "COOK").unwrap();
    assert_eq!(bench.text("baker.ron"), BAKER.replace("BAKER", "COOK"));
    bench.project.rename_name(Kind::Tag, "food", "grub").unwrap();
    assert!(!bench.text("things.ron").contains("food"));
}

#[test]
fn a_clash_or_a_breakage_is_refused() {
    let mut bench = Bench::pie();
    for to in ["pie", "Oven", "BAKER", "food", "", "$me", "two words"] {
        assert!(bench.project.rename(&path!["things", "bell"], to).is_err(), "{to}");
    }
    assert!(bench.project.rename(&path!["actions", "USE"], "DO").is_err());
    assert!(!bench.project.can_undo());
    assert!(bench.with_a_mod().project.rename(&path!["things", "bell"], "gong").is_err());
}

#[test]
fn a_quest_keeps_its_own_flag_of_the_same_name() {
    let quest =
        r#"(title: "Q", flags: ["spare"], actions: [(on: Begin, then: [Set("spare"), Set("eaten")])])"#;
    let mut bench = Bench::pie_with("quests/q.ron", quest);
    bench.project.rename_name(Kind::Variable, "spare", "extra").unwrap();
    bench.project.rename_name(Kind::Variable, "eaten", "full").unwrap();
    assert_eq!(bench.text("quests/q.ron"), quest.replace("eaten", "full"));
}

#[test]
fn a_variable_is_kept_apart_from_what_a_quest_calls_its_own() {
    let quest = r#"(title: "Q", flags: ["spare", "fed"], actions: [(on: Begin, then: [Say("{spare}"), Set("eaten")])])"#;
    let mut bench = Bench::pie_with("quests/q.ron", quest);
    assert!(bench.project.rename_name(Kind::Variable, "eaten", "fed").is_err());
    bench.project.rename_name(Kind::Variable, "spare", "extra").unwrap();
    assert_eq!(bench.text("quests/q.ron"), quest);
}

#[test]
fn a_sentence_goes_on_naming_what_it_named() {
    let more = r#"(
    actions: { "HUM": (label: "Hum", keys: ["H"]) },
    objectives: { "Begin": (text: "Press [HUM]", until: [Flag("eaten")]) },
)"#;
    let mut bench = Bench::pie_with("more.ron", more);
    bench.project.rename(&path!["actions", "HUM"], "SING").unwrap();
    assert_eq!(bench.text("more.ron"), more.replace("HUM", "SING"));
    for to in ["Zoë", "2nd", "a/b"] {
        assert!(bench.project.rename_name(Kind::Character, "BAKER", to).is_err(), "{to}");
    }
    bench.project.rename(&path!["things", "bell"], "glöckchen").unwrap();
}

#[test]
fn the_walkthroughs_of_later_days_move_up_when_a_day_is_removed() {
    let files = [
        ("days.ron", r#"(days: { "Second": (name: "Second day", job: "Again", goal: [Flag("eaten")]) })"#),
        ("walkthroughs/1-run.keys", "# day 1\n1 END\n"),
        ("walkthroughs/2-run.keys", "# day 2\n2 END\n"),
    ];
    let mut bench = Bench::new(&[&PIE[..], &files].concat());
    bench.project.remove_with_mentions(&path!["days", "Baking"]).unwrap();
    assert_eq!(bench.project.walkthroughs(), ["1-run.keys"]);
    assert_eq!(bench.text("walkthroughs/1-run.keys"), "# day 1\n2 END\n");
    bench.project.undo().unwrap();
    files.iter().for_each(|(name, text)| assert_eq!(bench.text(name), *text));
}

#[test]
fn a_caper_follows_a_renaming_and_a_removal() {
    let caper = r#"(capers: { "Job": { "Loud": (layer: (
    things: { "bell": (reach: 5), "drum": (name: "a drum") },
    uses: { "Eat": (then: (add: [Emit("ringing", "bell")])) },
)) } })"#;
    let mut bench = Bench::pie_with("caper.ron", caper);
    assert!(bench.project.rename(&path!["things", "bell"], "drum").is_err());
    bench.project.rename(&path!["things", "bell"], "gong").unwrap();
    assert_eq!(bench.text("caper.ron"), caper.replace("bell", "gong"));
    bench.project.remove_with_mentions(&path!["things", "gong"]).unwrap();
    assert!(!bench.text("caper.ron").contains("gong") && bench.text("caper.ron").contains("(add: [])"));
}

#[test]
fn a_row_of_each_of_springtides_tables_can_be_renamed() {
    let mut bench = Bench::springtide();
    let tables = "variables stimuli things characters hero locations rooms doors days uses lists sprites styles sounds";
    for table in tables.split(' ') {
        let id = bench.project.keys(&path![table])[0].to_owned();
        let renamed = bench.project.rename(&path![table, &id], &format!("{id}_2"));
        assert!(renamed.is_ok_and(|it| it.changed > 0), "{table} {id}");
    }
    bench.game();
}

#[test]
fn wiring_tells_who_sets_from_who_reads() {
    let rule = r#"(rules: { "R": (on: Signal("Go"), then: [If([Flag("eaten")], [Signal("Gone")])]) })"#;
    let wires = Bench::pie_with("rules.ron", rule).project.wiring();
    let summary = wires.iter().map(|it| (it.id.as_str(), it.set_by.len(), it.read_by.len(), it.orphan()));
    let expected = [
        ("eaten", 1, 2, None),
        ("spare", 0, 0, Some(Orphan::Unused)),
        ("ringing", 1, 1, None),
        ("Go", 0, 1, Some(Orphan::NeverSet)),
        ("Gone", 1, 0, Some(Orphan::NeverRead)),
    ];
    assert_eq!(Vec::from_iter(summary), expected);
    assert_eq!(wires[0].set_by, [path!["uses", "Eat", "then", 1, 0]]);
}

#[test]
fn what_is_removed_takes_along_whatever_needs_it() {
    for mut bench in [Bench::pie(), Bench::pie().with_a_mod()] {
        for row in [path!["things", "bell"], path!["stimuli", "ringing"], path!["locations", "Oven"]] {
            assert!(!bench.project.remove_with_mentions(&row).unwrap().is_empty());
        }
        let game = bench.game();
        assert_eq!((game.uses.len(), game.heeds[0].len(), game.routines[0][0].steps.len()), (1, 0, 1));
        assert!(bench.project.remove_with_mentions(&path!["sprites", "FOLK"]).is_err());
        bench.project.remove_with_mentions(&path!["characters", "BAKER"]).unwrap();
        assert!(bench.game().routines.is_empty());
    }
}
