//! One whole frame, from the back to the front.

use image::RgbaImage;
use skoolyard_content::Game;
use skoolyard_content::schema::ClassicScreen;
use skoolyard_scenery::Rect;
use skoolyard_sim::School;

use crate::surface::{Surface, TILE};
use crate::{Message, Pictures};

/// What a frame shows that the school does not decide.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    /// The leftmost column, which may lag behind the school's view as it scrolls.
    pub column: i32,
    pub message: Option<&'a Message>,
    /// Whether what flashes blinks, or stays inverse.
    pub blinks: bool,
}

impl Showing<'_> {
    /// The school's own view, with no message box.
    pub fn of(school: &School) -> Self {
        Self { column: school.view().column, message: None, blinks: true }
    }
}

/// Everything that goes into one frame. Each module adds its own part.
pub(crate) struct Painter<'a> {
    pub pictures: &'a Pictures,
    pub screen: &'a ClassicScreen,
    pub school: &'a School,
    pub game: &'a Game,
    pub showing: Showing<'a>,
}

impl Pictures {
    /// The screen as it is on the school's latest tick, as fine as the finest picture.
    pub fn frame(&self, school: &School, showing: Showing) -> RgbaImage {
        let screen = &self.classic.screen;
        let painter = Painter { pictures: self, screen, school, game: school.game(), showing };
        let view = self.screen.moved(showing.column * TILE, 0);
        let building = Rect { bottom: view.bottom.min(self.school.whole.bounds().bottom), ..view };
        let mut frame = Surface::new(view, self.density, screen.background);
        frame.within(building, |frame| {
            match &self.paper {
                Some(paper) => {
                    painter.backdrop(frame, paper);
                    let mut ink = Surface::new(building, self.density, screen.ink_key);
                    painter.school(&mut ink);
                    frame.overlay(&ink, screen.ink_key);
                }
                None => painter.school(frame),
            }
            painter.bubbles(frame);
        });
        frame.leave_school();
        painter.panels(&mut frame);
        painter.message_box(&mut frame);
        frame.image
    }
}
