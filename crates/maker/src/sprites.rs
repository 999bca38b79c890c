//! Brings a sheet of sprites into a game, and names its cells.

use skoolyard_content::schema::{MAX_PICTURE_SIDE, decode_png};
use skoolyard_loader::package::MAX_FILE_SIZE;

use crate::edits::{slug, spellings};
use crate::error::refuse;
use crate::{Error, Project, Value, path, ron_value};

/// Copies a PNG file into the game, and makes a set that walks through its first four cells. Gives the set's ID.
pub fn add_sheet(project: &mut Project, file_name: &str, png: &[u8]) -> Result<String, Error> {
    if png.len() as u64 > MAX_FILE_SIZE || decode_png(png).is_err() {
        let limits = format!("{MAX_PICTURE_SIDE} pixels each way and {} MiB", MAX_FILE_SIZE >> 20);
        return refuse(format!("{file_name} is not a PNG picture of up to {limits}"));
    }
    let name = std::path::Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy();
    let stem = slug(&name, "sheet");
    let mut files = spellings(&stem).map(|name| format!("sprites/{name}.png"));
    let file = files.find(|file| project.file(file).is_none()).unwrap_or_default();
    let set = project.fresh_id(&path!["sprites"], &stem);
    project.step(|project| {
        project.put_file(&file, png.into());
        let poses = r#"{"WALK0": 0, "WALK1": 1, "WALK2": 2, "WALK3": 3}"#;
        project.set(&path!["sprites", &set], ron_value!("(sheet: {}, poses: {poses})", Value::from(&file)))
    })?;
    Ok(set)
}

/// Makes a cell the picture of a pose. Cells are counted from 0, row by row.
pub fn name_pose(project: &mut Project, set: &str, pose: &str, cell: i32) -> Result<(), Error> {
    match pose.trim() {
        _ if project.get(&path!["sprites", set]).is_none() => {
            refuse(format!("there is no sprite set called `{set}`"))
        }
        "" => refuse("a pose needs a name, such as WALK0"),
        pose => project.set(&path!["sprites", set, "poses", pose], cell),
    }
}
