//! What a newcomer wants most, each made whole from a sentence with a few blanks.

use skoolyard_content::layer::Kind;
use skoolyard_content::schema::Time;

use crate::build::{self, FIRST_DUTY, morning};
use crate::error::refuse;
use crate::words::{capitalised, in_a_sentence};
use crate::{Error, Path, Project, Value, path, ron_value};

/// How many columns off a guard notices that his charge is taken, which is less than a storey's worth.
const EARSHOT: i32 = 8;
/// The seconds for which a lever can keep someone away once he is there. The hero walks 5 columns in each.
const SECONDS: [&str; 5] = ["10", "20", "30", "45", "60"];
const USUAL_SECONDS: &str = "30";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    Lever,
    Guard,
    WinByTaking,
    WinByBringing,
    Routine,
}

/// Some words, and the kind of ID that follows them. With none, it is a number of seconds.
#[derive(Clone, Copy, Debug)]
pub struct Blank {
    pub words: &'static str,
    pub kind: Option<Kind>,
}

impl Recipe {
    pub const ALL: [Self; 5] =
        [Self::WinByTaking, Self::WinByBringing, Self::Guard, Self::Lever, Self::Routine];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Lever => "A lever",
            Self::Guard => "A guard",
            Self::WinByTaking => "Win by taking",
            Self::WinByBringing => "Win by bringing",
            Self::Routine => "A duty",
        }
    }

    pub const fn blanks(self) -> &'static [Blank] {
        macro_rules! blanks {
            (@ Seconds) => { None };
            (@ $kind:ident) => { Some(Kind::$kind) };
            ($($words:literal $kind:ident),*) => { &[$( Blank { words: $words, kind: blanks!(@ $kind) } ),*] };
        }
        match self {
            Self::Lever => {
                blanks!("When the hero uses" Thing, "then" Character, "goes to" Place, "and stays for" Seconds)
            }
            Self::Guard => blanks!("This person" Character, "stands guard over" Thing),
            Self::WinByTaking => blanks!("The hero wins by taking" Thing, "on" Day),
            Self::WinByBringing => blanks!("The hero wins by bringing" Thing, "to" Place, "on" Day),
            Self::Routine => blanks!("Later in the day" Character, "goes to" Place),
        }
    }
}

/// The answers that make sense in a blank.
pub fn choices(project: &Project, blank: &Blank) -> Vec<String> {
    let tables: &[&str] = match blank.kind {
        Some(Kind::Character) => &["characters"],
        Some(Kind::Place) => &["rooms", "locations", "regions", "things"],
        Some(kind) => kind.tables(),
        None => return SECONDS.map(String::from).into(),
    };
    let mut ids =
        Vec::from_iter(tables.iter().flat_map(|table| project.keys(&path![*table])).map(String::from));
    ids.dedup();
    ids
}

/// The answer that a blank starts with, which follows from the recipes that have been used already.
pub fn likeliest(project: &Project, recipe: Recipe, blank: &Blank) -> Option<String> {
    let goals = project.rows(&path!["days"]).filter_map(|(_, day)| day.field("goal")).flat_map(Value::items);
    let prize = goals.filter(|it| it.word() == "Has").find_map(|it| it.items().first()?.text());
    let answer = match (recipe, blank.kind) {
        (_, None) => Some(USUAL_SECONDS),
        (Recipe::Guard, Some(Kind::Thing)) => prize,
        (Recipe::Lever, Some(Kind::Character)) => prize.and_then(|prize| guards_of(project, prize).pop()),
        _ => None,
    };
    let mut choices = choices(project, blank);
    if choices.len() == 1 {
        choices.pop()
    } else {
        choices.into_iter().find(|it| Some(it.as_str()) == answer)
    }
}

/// Takes an answer for each blank, and gives the path of the chief thing that it made or changed.
pub fn apply(project: &mut Project, recipe: Recipe, answers: &[&str]) -> Result<Path, Error> {
    for (at, blank) in recipe.blanks().iter().enumerate() {
        if !answers.get(at).is_some_and(|answer| choices(project, blank).iter().any(|it| it == answer)) {
            let noun = blank.kind.map_or("number of seconds", Kind::noun);
            return refuse(format!("this needs a {noun}: pick one, or add one first"));
        }
    }
    let Some(morning) = morning(project) else {
        return refuse("this goes by the clock, and the game has no days");
    };
    project.step(|project| match (recipe, answers) {
        (Recipe::Lever, [thing, who, place, seconds]) => {
            lever(project, thing, who, place, seconds.parse().unwrap_or(0))
        }
        (Recipe::Guard, [who, thing]) => guard(project, who, thing, morning),
        (Recipe::WinByTaking, [thing, day]) => prize(project, thing, None, day),
        (Recipe::WinByBringing, [thing, place, day]) => prize(project, thing, Some(place), day),
        (Recipe::Routine, [who, place]) => duty(project, who, place, morning),
        _ => refuse("there are more answers than blanks"),
    })
}

fn lever(project: &mut Project, thing: &str, who: &str, place: &str, seconds: i32) -> Result<Path, Error> {
    let (name, [it, there]) = (name_of(project, thing), [thing, place].map(Value::from));
    let stimulus =
        ron_value!("(name: {}, sense: Sound, strength: 200)", Value::from(format!("a noise from {name}")));
    let noise = Value::from(id_of(&add(project, path!["stimuli"], &format!("{thing} noise"), stimulus)?));
    let second = project.get_or_default(&path!["settings", "ticks_per_second"]).and_then(|it| it.int());
    let ticks = seconds.saturating_mul(second.unwrap_or(1));
    let steps = ron_value!(r#"[Remark(["What was that?"]), GoTo({there}), Wait({ticks})]"#);
    let heed =
        ron_value!(r#"(notices: {noise}, label: "Goes to look", mark: "fx/question", steps: {steps})"#);
    add(project, path!["heeds", who], &format!("Hear {thing}"), heed)?;

    // One thing may draw several people away, and then one use does for them all.
    let is_its_lever = |row: &Value| row.field("on") == Some(&it) && row.field("lever").is_some();
    let uses = project.rows(&path!["uses"]);
    let known = uses.filter(|(_, row)| is_its_lever(row)).map(|(id, _)| path!["uses", id]).next();
    let [label, lever] = [format!("Use {name}"), format!("You made a noise with {name}")].map(Value::from);
    let row = known.map_or_else(
        || {
            add_use(
                project,
                &format!("Use {thing}"),
                ron_value!("(label: {label}, on: {it}, lever: {lever})"),
            )
        },
        Ok,
    )?;
    project.include(&row.join("then"), ron_value!(r#"Emit({noise}, "$it")"#))?;
    Ok(row)
}

fn guard(project: &mut Project, who: &str, thing: &str, morning: Time) -> Result<Path, Error> {
    let (name, it) = (name_of(project, thing), Value::from(thing));
    let taken = Value::from(format!("{name} being taken"));
    let stimulus = ron_value!(r#"(name: {taken}, sense: Sound, strength: {EARSHOT}, when: [Has("$it")])"#);
    let theft = Value::from(id_of(&add(project, path!["stimuli"], &format!("{thing} taken"), stimulus)?));
    project.include(&path!["things", thing, "gives"], theft.clone())?;
    let guard = project.get(&path!["characters", who, "name"]).and_then(Value::text).unwrap_or(who);
    let why = format!("{} caught you with {name}.", capitalised(guard));
    let [why, label] = [why, format!("Catches whoever takes {name}")].map(Value::from);
    let heed = add(
        project,
        path!["heeds", who],
        &format!("Guard {thing}"),
        ron_value!("(notices: {theft}, label: {label}, then: [Lose({why})])"),
    )?;

    project.remove(&path!["routines", who, FIRST_DUTY])?;
    let duty = ron_value!(
        r#"(from: "{morning}", label: {}, steps: [Approach({it})])"#,
        Value::from(format!("Guards {name}"))
    );
    add(project, path!["routines", who], &format!("Watch {thing}"), duty)?;
    // From anywhere else, the hero might get there first.
    if let Some(post) = project.get(&path!["things", thing, "at"]).and_then(Value::point) {
        build::move_to(project, &path!["characters", who], post + (2, 0).into())?;
    }
    let goals = project.keys(&path!["days"]).into_iter().map(|day| path!["days", day, "goal"]);
    let at_stake =
        |goal: &Path| project.get(goal).is_some_and(|goal| goal.items().contains(&ron_value!("Has({it})")));
    for goal in Vec::from_iter(goals.filter(at_stake)) {
        project.include(&goal, clear_of(who))?;
    }
    Ok(heed)
}

/// Without this, the day would be won in the moment before the guard notices.
fn clear_of(guard: &str) -> Value {
    ron_value!(r#"Not(Within("$me", {}, {EARSHOT}))"#, Value::from(guard))
}

/// Those who end the day when they notice something that a thing gives.
fn guards_of<'a>(project: &'a Project, thing: &str) -> Vec<&'a str> {
    let gives = project.items(&path!["things", thing, "gives"]);
    let is_guarding = |heed: &Value| {
        let loses = heed.field("then").is_some_and(|then| then.items().iter().any(|it| it.word() == "Lose"));
        loses && heed.field("notices").is_some_and(|it| gives.contains(it))
    };
    let people = project.rows(&path!["heeds"]);
    let guards = people.filter(|(_, heeds)| heeds.entries().any(|(_, heed)| is_guarding(heed)));
    guards
        .map(|(who, _)| who.as_str())
        .filter(|who| project.get(&path!["characters", *who]).is_some())
        .collect()
}

fn prize(project: &mut Project, thing: &str, place: Option<&str>, day: &str) -> Result<Path, Error> {
    let (name, it, day) = (name_of(project, thing), Value::from(thing), path!["days", day]);
    let size = path!["things", thing, "bulk", "size"];
    if project.get(&size).is_none_or(|size| size.word() == "Fixed") {
        project.set(&size, ron_value!("Small"))?;
    }
    let takes =
        |row: &Value| row.field("then").is_some_and(|then| then.items().iter().any(|it| it.word() == "Take"));
    if !project.rows(&path!["uses"]).any(|(_, row)| row.field("on") == Some(&it) && takes(row)) {
        let label = Value::from(format!("Take {name}"));
        let take = ron_value!(
            r#"(label: {label}, on: {it}, priority: 1, when: [Loose("$it")], then: [Take("$it")])"#
        );
        add_use(project, &format!("Take {thing}"), take)?;
    }
    let mut goal = vec![ron_value!("Has({it})")];
    goal.extend(place.map(|place| match project.get(&path!["things", place]) {
        Some(_) => ron_value!(r#"Within("$me", {}, 2)"#, Value::from(place)),
        None => ron_value!("In({})", Value::from(place)),
    }));
    goal.extend(guards_of(project, thing).into_iter().map(clear_of));
    project.set(&day.join("goal"), Value::List(goal))?;
    let job =
        place.map_or(format!("Take {name}"), |place| format!("Bring {name} to {}", name_of(project, place)));
    project.set(&day.join("job"), job)?;
    Ok(day)
}

/// It starts half way between his last duty and the end of the day.
fn duty(project: &mut Project, who: &str, place: &str, morning: Time) -> Result<Path, Error> {
    let (routine, days) = (path!["routines", who], project.keys(&path!["days"]));
    let time = |path: Path| project.get_or_default(&path)?.read::<Time>().ok();
    let last =
        project.keys(&routine).into_iter().filter_map(|duty| time(routine.join(duty).join("from"))).max();
    let evening =
        days.into_iter().filter_map(|day| time(path!["days", day, "ends"])).max().unwrap_or(morning);
    let from = last.map_or(morning, |last| Time(last.max(morning).0.midpoint(evening.0)));
    // A label that named the place would be wrong once the step was changed.
    let duty =
        ron_value!(r#"(from: "{from}", label: "Pays a visit", steps: [GoTo({})])"#, Value::from(place));
    add(project, routine, &format!("To {place}"), duty)
}

fn add_use(project: &mut Project, name: &str, row: Value) -> Result<Path, Error> {
    if project.get(&path!["actions", "USE"]).is_none() {
        project.set(
            &path!["actions", "USE"],
            ron_value!(r#"(label: "Use", keys: ["E"], buttons: ["South"])"#),
        )?;
    }
    add(project, path!["uses"], name, row)
}

fn add(project: &mut Project, table: Path, name: &str, row: Value) -> Result<Path, Error> {
    let path = table.join(project.fresh_id(&table, name));
    project.set(&path, row).map(|()| path)
}

fn id_of(row: &Path) -> &str {
    row.last().map_or("", |step| step.key())
}

/// What a room, a thing or a place is called in the middle of a sentence.
fn name_of(project: &Project, id: &str) -> String {
    let name = |table: &str| project.get(&path![table, id, "name"]).and_then(Value::text);
    let room = name("rooms").map(|name| in_a_sentence(name, false));
    room.or_else(|| name("things").map(|name| in_a_sentence(name, true))).unwrap_or_else(|| id.into())
}

/// A quest that can be won as it stands, by going into the newest room.
pub fn quest(project: &mut Project, title: &str) -> Result<Path, Error> {
    let Some(room) = project.keys(&path!["rooms"]).pop().map(str::to_owned) else {
        return refuse("a quest needs somewhere to go: add a room first");
    };
    let intro = format!("Find your way to {}.", name_of(project, &room));
    let [called, intro, room] = [title.to_owned(), intro, room].map(Value::from);
    let arrival = ron_value!(r#"(on: Enter({room}), say: "You made it.", then: [Win])"#);
    add(
        project,
        path!["quests"],
        title,
        ron_value!("(title: {called}, intro: {intro}, actions: [{arrival}])"),
    )
}
