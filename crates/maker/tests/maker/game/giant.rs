//! Makes a game several times the size of Springtide: so many of its schools, side by side, each with its people.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use skoolyard_content::shape::Shape;
use skoolyard_content::write::on_lines;
use skoolyard_loader::{Request, testing};
use skoolyard_maker::{Project, Step, Value, path};

/// What each school has for itself. The hero, the days, the sounds and the screens are shared.
const COPIED: &str = "floors staircases links walls doors rooms locations characters groups routines heeds lists things \
                      uses stimuli rules variables sprites pieces decor door_looks";
/// The columns from one school to the next.
const PITCH: i64 = 120;

pub fn write(folder: &Path, schools: i64) {
    let assets = testing::assets();
    let put = |name: &str, bytes: &[u8]| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    // Capers and walkthroughs are made for the one school, and would only be checked against it.
    let mut files = assets.package("games/springtide").unwrap().files;
    files.retain(|name, _| !name.starts_with("capers/") && !name.starts_with("walkthroughs/"));
    files.iter().for_each(|(name, bytes)| put(name, bytes));
    let project = Project::open(&assets, &Request::new(folder)).unwrap();
    let pages = files.iter().filter(|(name, _)| name.ends_with(".ron"));
    let pages = Vec::from_iter(
        pages.map(|(name, bytes)| (name, Value::parse(&String::from_utf8_lossy(bytes)).unwrap())),
    );
    let rows = COPIED.split(' ').flat_map(|table| {
        let rows = pages.iter().filter_map(move |(_, file)| file.field(table)).flat_map(Value::entries);
        rows.map(move |(id, _)| (table, id.as_str()))
    });
    let copied = rows.collect();

    let mut school = School { project: &project, copied, number: 0 };
    for (name, file) in &pages {
        let tables =
            Vec::from_iter(file.entries().filter(|(table, _)| COPIED.split(' ').any(|it| it == *table)));
        for number in (1..schools).filter(|_| !tables.is_empty()) {
            school.number = number;
            let copy = tables.iter().map(|(table, rows)| (table.as_str(), school.table(table, rows)));
            let compact = Value::record(copy).compact();
            put(&format!("school-{number}/{name}"), format!("{}\n", on_lines(&compact, 0)).as_bytes());
        }
    }
}

struct School<'a> {
    project: &'a Project,
    /// The table and the ID of each row that is copied.
    copied: HashSet<(&'a str, &'a str)>,
    number: i64,
}

impl School<'_> {
    fn table(&self, table: &str, rows: &Value) -> Value {
        let Some(Shape::Table(kind, shape)) = self.project.shape(&path![table]) else { unreachable!() };
        let is_copied = |id: &str| {
            kind.map_or(&[table][..], |it| it.tables()).iter().any(|it| self.copied.contains(&(it, id)))
        };
        let rows = rows.entries().filter(|(id, _)| is_copied(id)).map(|(id, row)| {
            let mut row = self.renamed(row, Some(shape));
            if !["sprites", "pieces", "decor"].contains(&table) {
                self.shift(&mut row, table == "locations");
            }
            (format!("{id}_{}", self.number), row)
        });
        Value::Table(rows.collect())
    }

    fn renamed(&self, value: &Value, shape: Option<&'static Shape>) -> Value {
        let mut copy = value.clone();
        if let (Value::Text(id), Some(Shape::Name(kind))) = (&mut copy, shape)
            && kind.tables().iter().any(|table| self.copied.contains(&(table, id)))
        {
            *id += &format!("_{}", self.number);
        }
        let steps =
            value.entries().map(|(key, _)| Step::from(key)).chain((0..value.items().len()).map(Step::Item));
        for step in steps {
            let inner = shape.and_then(|shape| value.shape_of_child(shape, &step));
            *copy.at_mut(std::slice::from_ref(&step)).unwrap() =
                self.renamed(value.child(&step).unwrap(), inner);
        }
        copy
    }

    fn shift(&self, value: &mut Value, is_position: bool) {
        let is_position = is_position || value.word() == "GoToXY";
        match value {
            Value::Int(x) if is_position => *x += PITCH * self.number,
            Value::Term(_, items) if is_position => self.shift(&mut items[0], true),
            Value::Term(_, items) | Value::List(items) => {
                items.iter_mut().for_each(|it| self.shift(it, false))
            }
            Value::Record(_, fields) | Value::Table(fields) => {
                for (key, field) in fields {
                    match (key.as_str(), field) {
                        ("x", Value::Term(_, ends)) => ends.iter_mut().for_each(|end| self.shift(end, true)),
                        (key, field) => {
                            self.shift(field, ["x", "at", "bottom", "top", "from", "to"].contains(&key))
                        }
                    }
                }
            }
            _ => {}
        }
    }
}
