//! The screenshot key.

use std::io::{self, Cursor};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use image::{DynamicImage, ImageFormat};
use jiff::Timestamp;
use skoolyard_content::store;

use crate::controls::{Control, pressed};
use crate::drawing::Art;
use crate::interface::Notices;
use crate::problems::Problems;
use crate::records::date;
use crate::{DataFolder, FrameStep};

pub(super) fn plugin(app: &mut App) {
    let take = |mut commands: Commands| _ = commands.spawn(Screenshot::primary_window()).observe(keep);
    app.add_systems(Update, take.in_set(FrameStep::Respond).run_if(pressed(Control::Screenshot)));
}

fn keep(
    captured: On<ScreenshotCaptured>,
    data: Res<DataFolder>,
    art: Res<Art>,
    mut notices: ResMut<Notices>,
    mut problems: ResMut<Problems>,
) {
    let write = || -> Result<_, Box<dyn std::error::Error>> {
        let folder = data.0.as_ref().ok_or("there is no home folder")?.join("screenshots");
        let path = folder.join(date(Timestamp::now(), "%Y-%m-%d %H.%M.%S%.3f.png"));
        let picture = captured.image.clone().try_into_dynamic()?.into_rgb8();
        let kept = png(&picture.into()).and_then(|png| store().write(&path, &png));
        kept.map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(path)
    };

    match write() {
        Ok(path) => notices.tell("Screenshot", &path.display().to_string(), &art),
        Err(error) => problems.mishap("The screenshot was not kept", error),
    }
}

pub fn png(picture: &DynamicImage) -> io::Result<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
    Ok(png.into_inner())
}
