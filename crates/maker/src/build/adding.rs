//! New parts, each with whatever else it needs in order to work.

use indexmap::IndexSet;
use skoolyard_content::Point;
use skoolyard_content::schema::Time;

use super::floors::{add_floor, floor_under};
use super::plan::{SCENERY, TILE, all, whereabouts};
use super::{Part, snap};
use crate::error::refuse;
use crate::{Error, Path, Project, Value, capitalised, path, ron_value};

/// The ID of the duty that keeps a new person where he was put.
pub const FIRST_DUTY: &str = "Stay";
const HIDEOUT: &str = "hideout";
/// The pieces of the built-in kit that someone could be inside.
const ROOMY: [&str; 4] = ["prop/crates", "prop/lockers", "prop/cubicle", "prop/long-clock"];

/// With no name it is called after its look, and with no look it gets a usual one.
pub fn add(
    project: &mut Project,
    part: Part,
    from: Point,
    to: Point,
    name: &str,
    look: Option<&str>,
) -> Result<Path, Error> {
    let (from, to) = snap(project, part, from, to)?;
    let look = look.map(String::from).or_else(|| looks(project, part).into_iter().next());
    let name = Some(name.trim().to_owned()).filter(|it| !it.is_empty());
    let name = name.unwrap_or_else(|| usual_name(project, part, look.as_deref()));
    project.step(|project| match part {
        Part::Floor => add_floor(project, &name, from, to),
        Part::Room => add_room(project, &name, from, to, look),
        Part::Person => add_person(project, &name, from, look),
        Part::Prop | Part::Thing | Part::HidingPlace => add_thing(project, part, &name, from, look),
        Part::Door => {
            let traits = path!["hero", *project.keys(&path!["hero"]).first().unwrap_or(&"HERO"), "traits"];
            project.include(&traits, ron_value!("OpensDoors"))?;
            add_row(project, part, &name, from, to, [("shut", true.into()), ("shuts_after", 30.into())])
        }
        _ => add_row(project, part, &name, from, to, []),
    })
}

/// What a part can look like, with the likeliest first.
pub fn looks(project: &Project, part: Part) -> Vec<String> {
    let pieces = |folders: &[&str]| {
        let pieces = project.keys(&path!["pieces"]);
        Vec::from_iter(
            folders.iter().flat_map(|folder| pieces.iter().copied().filter(move |it| it.starts_with(folder))),
        )
    };
    let (looks, field) = match part {
        Part::Room if is_styled(project) => (project.keys(&path!["styles"]), ""),
        Part::Room => (project.keys(&path!["looks"]), "look"),
        Part::Prop => (pieces(&[if is_styled(project) { "prop/" } else { "use/" }, "prop/", "yard/"]), ""),
        Part::Thing => (pieces(&["loot/", "use/", "icon/star", "icon/", "prop/"]), "piece"),
        Part::HidingPlace => ([pieces(&["hide/"]), pieces(&ROOMY), pieces(&["use/"])].concat(), ""),
        Part::Person => (project.keys(&path!["sprites"]), "sprites"),
        _ => return Vec::new(),
    };
    let rows = [part.table(), "hero"]
        .into_iter()
        .filter_map(|table| project.get(&path![table]))
        .flat_map(Value::entries);
    let used = Vec::from_iter(rows.filter_map(|(_, row)| row.field(field)?.text()));
    let mut looks = Vec::from_iter(IndexSet::<_>::from_iter(looks).into_iter().map(String::from));
    looks.sort_by_cached_key(|look| used.contains(&look.as_str()));
    looks
}

fn is_styled(project: &Project) -> bool {
    !project.keys(&path!["styles"]).is_empty()
}

fn usual_name(project: &Project, part: Part, look: Option<&str>) -> String {
    let called =
        look.map(|look| look.rsplit('/').next().unwrap_or(look).replace(['-', '_'], " ").to_lowercase());
    let name = match (part, called) {
        (Part::Prop | Part::Thing | Part::HidingPlace, Some(called)) => return format!("the {called}"),
        (Part::Room | Part::Person, Some(called)) => called,
        _ => part.noun().into(),
    };
    let name = capitalised(&name);
    let taken = all(project, part);
    let mut names = (1_u64..).map(|count| if count == 1 { name.clone() } else { format!("{name} {count}") });
    names.find(|name| taken.iter().all(|it| it.label != *name)).unwrap_or_default()
}

/// Adds a row that says where it is, and these other things.
pub fn add_row<'a>(
    project: &mut Project,
    part: Part,
    name: &str,
    from: Point,
    to: Point,
    fields: impl IntoIterator<Item = (&'a str, Value)>,
) -> Result<Path, Error> {
    let table = path![part.table()];
    let row = table.join(project.fresh_id(&table, name));
    let mut fields = Vec::from_iter(fields);
    fields.extend(whereabouts(part, from, to));
    let parts = project.shape(&row).map_or(&[][..], |shape| shape.parts());
    fields.sort_by_key(|(field, _)| parts.iter().position(|part| part.name == *field));
    project.set(&row, if part == Part::Place { from.into() } else { Value::record(fields) })?;
    Ok(row)
}

fn add_room(
    project: &mut Project,
    name: &str,
    from: Point,
    to: Point,
    look: Option<String>,
) -> Result<Path, Error> {
    floor_under(project, from, to)?;
    let (is_styled, look) = (is_styled(project), look.map(Value::from));
    let fields =
        [("name", name.into())].into_iter().chain(look.clone().filter(|_| !is_styled).map(|it| ("look", it)));
    let room = add_row(project, Part::Room, name, from, to, fields)?;
    if let Some(style) = look.filter(|_| is_styled) {
        project.set(&path!["decor", room[1].key(), "style"], style)?;
    }
    Ok(room)
}

fn add_person(project: &mut Project, name: &str, at: Point, look: Option<String>) -> Result<Path, Error> {
    let Some(sprites) = look else { return refuse("a person needs a sprite set, and this game has none") };
    let fields = [
        ("name", name.into()),
        ("sprites", sprites.into()),
        ("traits", ron_value!("[NeverRuns, OpensDoors]")),
    ];
    let person = add_row(project, Part::Person, name, at, at, fields)?;
    if let Some(morning) = morning(project) {
        let duty = ron_value!(r#"(from: "{morning}", label: "Stays put", steps: [GoToXY{at}])"#);
        project.set(&path!["routines", person[1].key(), FIRST_DUTY], duty)?;
    }
    Ok(person)
}

/// When the earliest of the game's days starts.
pub fn morning(project: &Project) -> Option<Time> {
    let days = project.keys(&path!["days"]).into_iter();
    days.filter_map(|day| project.get_or_default(&path!["days", day, "starts"])?.read().ok()).min()
}

fn add_thing(
    project: &mut Project,
    part: Part,
    name: &str,
    at: Point,
    look: Option<String>,
) -> Result<Path, Error> {
    let room = all(project, Part::Room).into_iter().find(|room| room.holds(at));
    if let (Part::Prop, Some(room), Some(piece), true) = (part, room, &look, is_styled(project)) {
        let props = path!["decor", room.path[1].key(), "props"];
        let count = project.items(&props).len();
        project.insert(
            &props,
            count,
            ron_value!("Put({}, {}, 0)", Value::from(piece), (at.x - room.from.x + 1) * TILE),
        )?;
        return Ok(props.join(count));
    }
    let mut fields = vec![("name", name.into())];
    // An icon is anchored at its middle, and would be half in the floor.
    fields.extend(look.iter().filter(|it| it.starts_with("icon/")).map(|_| ("shift", (0, -5).into())));
    fields.extend(look.map(|piece| ("piece", piece.into())));
    match part {
        Part::Prop => fields.push(("tags", ron_value!(r#"["{SCENERY}"]"#))),
        Part::HidingPlace => {
            fields.extend([
                ("tags", ron_value!(r#"["{HIDEOUT}"]"#)),
                ("holds", 1.into()),
                ("hides", true.into()),
            ]);
            let uses = path!["uses"];
            if !project.rows(&uses).any(|(_, it)| it.field("on") == Some(&HIDEOUT.into())) {
                let hide = ron_value!(
                    r#"(label: "Hide", on: "{HIDEOUT}", action: "DOWN", when: [HasRoom("$it", "$me")], then: [Put("$me", "$it")])"#
                );
                project.set(&uses.join(project.fresh_id(&uses, "Hide")), hide)?;
            }
        }
        _ => {}
    }
    add_row(project, part, name, at, at, fields)
}
