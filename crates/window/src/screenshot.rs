//! The screenshot key.

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use jiff::Timestamp;

use crate::controls::{Control, pressed};
use crate::drawing::Art;
use crate::interface::Notices;
use crate::loading::Problems;
use crate::records::date;
use crate::{DataFolder, Frame};

pub(super) fn plugin(app: &mut App) {
    let take = |mut commands: Commands| _ = commands.spawn(Screenshot::primary_window()).observe(keep);
    app.add_systems(Update, take.in_set(Frame::Respond).run_if(pressed(Control::Screenshot)));
}

fn keep(
    captured: On<ScreenshotCaptured>,
    data: Res<DataFolder>,
    art: Res<Art>,
    mut notices: ResMut<Notices>,
    mut problems: ResMut<Problems>,
) {
    const SUBJECT: &str = "The screenshot was not kept";
    let write = || -> Result<_, Box<dyn std::error::Error>> {
        let folder = data.0.as_ref().ok_or("there is no home folder")?.join("screenshots");
        let path = folder.join(date(Timestamp::now(), "%Y-%m-%d %H.%M.%S%.3f.png"));
        std::fs::create_dir_all(folder)?;
        captured.image.clone().try_into_dynamic()?.into_rgb8().save(&path)?;
        Ok(path)
    };
    problems.files.remove(SUBJECT);
    match write() {
        Ok(path) => notices.tell("Screenshot", &path.display().to_string(), &art),
        Err(error) => _ = problems.files.insert(SUBJECT.into(), error.to_string()),
    }
}
