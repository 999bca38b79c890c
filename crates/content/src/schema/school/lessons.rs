//! The periods of the school day.

use crate::layer::{Kind, Map, keyed_by, naming, record};
use crate::{Id, Text};

record! {
    pub struct Lesson / LessonPatch {
        /// Another lesson, which supplies whatever this one leaves out.
        like: Option<Id> => naming(Kind::Lesson),
        /// Who teaches the hero.
        teacher: Option<Id> => naming(Kind::Character),
        /// Whether to keep the teacher's name off the status bar.
        hide_teacher: bool = false,
        /// Where the hero must be.
        room: Option<Id> => naming(Kind::Room),
        /// What the status bar calls it: a subject, or "Playtime".
        caption: Option<Text>,
        /// Each character's command list. A character's own row beats his group's.
        cast: Map<Id> => keyed_by(Kind::People).naming(Kind::List),
    }
}
