//! The next objective and its progress, as the status bar shows them.

use skoolyard_guide::Progress;
use skoolyard_scenery::{Rect, palette};

use super::{Aids, Guidance};
use crate::drawing::Pen;

const SHIELD_WIDTH: i32 = 8;
const PART_WIDTH: i32 = 11;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objective {
    text: String,
    progress: Option<Progress>,
}

impl Objective {
    pub fn of(guidance: &Guidance, aids: &Aids) -> Self {
        let goal = guidance.goal.as_ref().filter(|_| aids.objective);
        goal.map(|goal| Self { text: goal.text.clone(), progress: goal.progress.clone() }).unwrap_or_default()
    }

    /// Draws it across `area`, on lines at these two heights.
    pub fn draw(&self, pen: &mut Pen, area: Rect, [upper, lower]: [i32; 2]) {
        let mut right = area.right;
        let words = match self.progress {
            None => String::new(),
            Some(Progress::Shields { lit, done, all }) => {
                right = pen.text_ending(&format!("{done} of {all}"), right - 1, upper, palette::YELLOW) - 2;
                let shown = all.min((area.width() / SHIELD_WIDTH) as usize);
                for (nth, x) in (0..shown).zip((area.left + 3..).step_by(SHIELD_WIDTH as usize)) {
                    let icon = if nth < lit * shown / all { "icon/shield-lit" } else { "icon/shield-dull" };
                    pen.put(icon, x, lower + 4);
                }
                String::new()
            }
            Some(Progress::Parts(ref parts)) => {
                let known = format!("{} of {}", parts.iter().flatten().count(), parts.len());
                let end = pen.text_ending(&known, right - 1, lower, palette::YELLOW) - PART_WIDTH;
                for (part, x) in parts.iter().zip((area.left + 3..end).step_by(PART_WIDTH as usize)) {
                    let (letter, colour) = part.map_or(('?', palette::SILVER), |it| (it, palette::YELLOW));
                    pen.text_centred(&letter.to_string(), x, lower, colour);
                }
                String::new()
            }
            Some(Progress::Count { done, all, of }) => format!("{done} of {all} {of}"),
            Some(Progress::Then(ref step)) => {
                pen.text_within(&format!("> {step}"), area.left, area.right, lower, palette::SILVER);
                String::new()
            }
            Some(Progress::Steps(0)) => "You are there".into(),
            Some(Progress::Steps(1)) => "1 step to go".into(),
            Some(Progress::Steps(steps)) => format!("{steps} steps to go"),
            Some(Progress::Seconds(left)) => format!("{}:{:02} until the bell", left / 60, left % 60),
        };
        pen.text_within(&self.text, area.left, right, upper, palette::WHITE);
        pen.text_within(&words, area.left, area.right, lower, palette::YELLOW);
    }
}
