//! The solver against a plain search that types every command in every state, on small random adventures.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use skoolyard_quest::{Budget, Ending, Findings, Rules, Session, Verdict, solve};

use crate::support::{rules, seeded};

const COMMANDS: [&str; 19] = [
    "n",
    "s",
    "z",
    "shout",
    "take pen",
    "take cup",
    "take pen and cup",
    "take cup and pen",
    "drop pen",
    "drop cup",
    "drop pen and cup",
    "drop cup and pen",
    "rub pen",
    "rub cup",
    "rub pen with cup",
    "rub cup with pen",
    "x pen",
    "x cup",
    "rub pen with pen",
];

/// Fills each blank of a term with one of the IDs that fit it.
fn term(terms: &'static [&'static str]) -> impl Strategy<Value = String> {
    let blanks = (select(&["r0", "r1", "r2"][..]), select(&["pen", "cup"][..]), select(&["f", "g"][..]));
    (select(terms), blanks).prop_map(|(term, (room, object, flag))| {
        let quoted = |id| format!("{id:?}");
        term.replace("$R", &quoted(room)).replace("$O", &quoted(object)).replace("$F", &quoted(flag))
    })
}

fn list(item: impl Strategy<Value = String>, most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(item, 0..=most).prop_map(|items| format!("[{}]", items.join(", ")))
}

fn conditions(most: usize) -> impl Strategy<Value = String> {
    const PLAIN: &[&str] = &[
        "Flag($F)",
        "Flag($F)",
        "Has($O)",
        "Has($O)",
        "Has($O)",
        "Near($O)",
        "At($O, $R)",
        "In($R)",
        "In($R)",
        "Visited($R)",
        "EmptyHanded",
        "Running(\"t\")",
        "Score(15)",
        "Any([Has($O), Flag($F)])",
    ];
    let condition =
        (term(PLAIN), 0..4).prop_map(|(plain, not)| if not == 0 { format!("Not({plain})") } else { plain });
    list(condition, most)
}

fn effects(most: usize) -> impl Strategy<Value = String> {
    const EFFECTS: &[&str] = &[
        "Set($F)",
        "Set($F)",
        "Set($F)",
        "Clear($F)",
        "Take($O)",
        "Drop($O)",
        "Put($O, $R)",
        "Remove($O)",
        "DropAll",
        "Travel($R)",
        "Start(\"t\")",
        "Stop(\"t\")",
        "Say(\"Hm.\")",
        "Say(\"Ah.\")",
        "Die",
    ];
    list(term(EFFECTS), most)
}

fn action(starts: &'static [&'static str]) -> impl Strategy<Value = String> {
    let otherwise = prop_oneof![3 => Just("[]".to_owned()), 1 => effects(1)];
    (term(starts), conditions(1), conditions(1), effects(2), otherwise).prop_map(
        |(start, when, needs, then, otherwise)| {
            format!("({start}, when: {when}, needs: {needs}, then: {then}, otherwise: {otherwise})")
        },
    )
}

fn room(next: &'static str) -> impl Strategy<Value = String> {
    (
        conditions(1),
        action(&["dir: South, to: $R"]),
        term(&["", "", "", "(when: [Not(Near($O))], dark: true)"]),
    )
        .prop_map(move |(needs, south, dark)| {
            format!("(variants: [{dark}], exits: [(dir: North, to: {next:?}, needs: {needs}), {south}])")
        })
}

fn object() -> impl Strategy<Value = String> {
    const VERBS: &[&str] =
        &[r#"verbs: ["rub"]"#, r#"verbs: ["rub"], with: "pen""#, r#"verbs: ["take"]"#, r#"verbs: ["drop"]"#];
    const KINDS: &[&str] = &[
        "portable: true",
        "portable: true",
        "portable: true",
        "portable: true, drops: [$O]",
        "portable: false",
    ];
    (term(&["at: [$R]"]), term(KINDS), list(action(VERBS), 2))
        .prop_map(|(at, kind, actions)| format!("({at}, {kind}, actions: {actions})"))
}

fn adventure() -> impl Strategy<Value = String> {
    let rooms = (room("r1"), room("r2"), room("r0"));
    let events = list(action(&["on: Enter($R)", "on: Turn"]), 1);
    (rooms, object(), object(), effects(1), events, conditions(2)).prop_map(
        |((r0, r1, r2), pen, cup, stage, events, goal)| {
            let events = events.trim_matches(['[', ']']);
            format!(
                r#"start: "r0", flags: ["f", "g"], rooms: {{"r0": {r0}, "r1": {r1}, "r2": {r2}}},
            objects: {{"pen": {pen}, "cup": {cup}}}, timers: {{"t": (stages: [(after: 2, then: {stage})])}},
            actions: [(verbs: ["shout"], when: [In("r2")], needs: {goal}, then: [Win]), {events}]"#
            )
        },
    )
}

/// Every state of an adventure, nearest first.
struct Everything {
    index: HashMap<String, usize>,
    paths: Vec<Vec<&'static str>>,
    can_win: Vec<bool>,
    shortest_win: Option<usize>,
    rooms: BTreeSet<String>,
    has_dead_end: bool,
}

fn after<S: AsRef<str>>(rules: &Arc<Rules>, commands: &[S]) -> Session {
    let (mut session, _) = Session::begin(rules.clone(), 1, None);
    commands.iter().for_each(|command| drop(session.answer(command.as_ref())));
    session
}

/// The state as text, less what only counts up or changes the wording.
fn fingerprint(session: &Session) -> String {
    let state = serde_json::to_string(&session.state()).unwrap();
    state.replace(&format!("\"moves\":{}", session.status().moves), "")
}

fn search(rules: &Arc<Rules>) -> Everything {
    let mut index = HashMap::from([(fingerprint(&after::<&str>(rules, &[])), 0)]);
    let (mut paths, mut edges, mut endings, mut rooms) =
        (vec![Vec::new()], Vec::new(), Vec::new(), BTreeSet::new());
    while let Some(path) = paths.get(endings.len()).cloned() {
        let mut session = after(rules, &path);
        let before = session.status();
        for command in COMMANDS {
            session.answer(command);
            if session.status().moves > before.moves {
                let to = match index.entry(fingerprint(&session)) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => {
                        paths.push([&path[..], &[command]].concat());
                        *new.insert(paths.len() - 1)
                    }
                };
                edges.push((endings.len(), to));
                session.answer("undo");
            }
        }
        rooms.extend(before.ending.is_none().then(|| before.room.to_string()));
        endings.push(before.ending);
    }
    let mut can_win = Vec::from_iter(endings.iter().map(|ending| *ending == Some(Ending::Won)));
    let shortest_win = can_win.iter().position(|wins| *wins).map(|state| paths[state].len());
    while edges.iter().rev().fold(false, |grew, (from, to)| {
        (can_win[*to] && !std::mem::replace(&mut can_win[*from], true)) | grew
    }) {}
    let has_dead_end = endings.iter().zip(&can_win).any(|(ending, wins)| ending.is_none() && !wins);
    Everything { index, paths, can_win, shortest_win, rooms, has_dead_end }
}

/// Whatever the solver claims must be so, however little it has searched.
fn assert_true(findings: &Findings, everything: &Everything, rules: &Arc<Rules>) {
    match &findings.verdict {
        Verdict::Won { route, is_shortest } => {
            assert_eq!(after(rules, &route.commands).status().ending, Some(Ending::Won), "{route:?}");
            assert!(!is_shortest || Some(route.moves) == everything.shortest_win, "{route:?}");
        }
        Verdict::Impossible => assert_eq!(everything.shortest_win, None),
        Verdict::Unknown | Verdict::Tour => assert!(!findings.unproved.is_empty()),
    }
    for dead_end in &findings.dead_ends {
        let session = after(rules, &dead_end.route.commands);
        let state = everything.index[&fingerprint(&session)];
        assert!(
            session.status().ending.is_none() && !everything.can_win[state],
            "{:?}",
            everything.paths[state]
        );
    }
    for room in &everything.rooms {
        assert!(findings.unreached.iter().all(|it| !it.message.starts_with(&format!("the room `{room}`"))));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_solver_agrees_with_a_plain_search(fields in adventure()) {
        let rules = rules(&fields);
        let everything = search(&rules);

        let whole = solve(&rules, Budget::default(), &mut |_| {});
        assert_true(&whole, &everything, &rules);
        prop_assert!(whole.unproved.is_empty(), "{whole}");
        prop_assert_eq!(matches!(whole.verdict, Verdict::Won { is_shortest: true, .. }), everything.shortest_win.is_some());
        // Only being too slow for a deadly timer is let off.
        let is_timer_deadly = fields.contains("after: 2, then: [Die]");
        if everything.shortest_win.is_some() && !is_timer_deadly {
            prop_assert_eq!(!whole.dead_ends.is_empty(), everything.has_dead_end);
        }

        for (win, tidy, leavings) in [(1, 100_000, 0), (1, 100_000, 200), (60, 20, 20)] {
            let hasty = solve(&rules, Budget { win, tidy, leavings, untidy: 0 }, &mut |_| {});
            assert_true(&hasty, &everything, &rules);
        }
    }
}
