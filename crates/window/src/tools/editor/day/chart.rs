//! The hours, a strip for each person and the playhead. Only the rows and blocks in view are drawn.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, FontId, Painter, Rangef, Rect, Response, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, pos2, vec2,
};
use skoolyard_content::Id;
use skoolyard_content::schema::{Colour, Time};
use skoolyard_scenery::palette;
use skoolyard_sim::{Block, Outcome};

use super::scale::Scale;
use super::solving::describe;
use super::{Day, Rehearsal};
use crate::tools::toolkit::colour;

pub const ROW: f32 = 22.0;
const NAMES: f32 = 124.0;
/// Room for the scroll bar.
const MARGIN: f32 = 16.0;
/// The width of a time on the ruler.
const TIME: f32 = 40.0;
const FONT: FontId = FontId::proportional(12.0);

pub enum Gesture {
    Scrub(u64),
    Person(Id),
    Choose(Id, Block, u64),
    /// A duty's beginning has been dragged to another time.
    Shift(Id, Time),
}

pub fn show(ui: &mut Ui, day: &mut Day, is_handled: bool) -> Option<Gesture> {
    let (rehearsal, _) = day.shown.as_ref()?;
    let whole = ui.available_rect_before_wrap();
    let across = Rangef::new(whole.left() + NAMES, (whole.right() - MARGIN).max(whole.left() + NAMES + 1.0));
    let scale = Scale { across, ticks: day.window.around(day.playhead, rehearsal.end) };
    let (day, sense) = (&*day, if is_handled { Sense::click_and_drag() } else { Sense::hover() });
    let chart = Chart { rehearsal, day, scale, sense };
    let painter = ui.painter_at(Rect::from_x_y_ranges(across.expand(6.0), whole.y_range()));
    ui.spacing_mut().item_spacing.y = 0.0;

    let mut gesture = chart.ruler(ui);
    gesture = chart.own_strip(ui).or(gesture);
    let people = &rehearsal.strips;
    let strips = ScrollArea::vertical().id_salt("strips").auto_shrink(false).min_scrolled_height(0.0);
    strips.show_rows(ui, ROW, people.len(), |ui, shown| {
        shown.for_each(|index| gesture = chart.strip(ui, people.keys()[index]).or(gesture.take()));
    });
    let (x, yellow) = (chart.scale.x(day.playhead), colour(palette::YELLOW));
    painter.vline(x, whole.y_range(), Stroke::new(2.0, yellow));
    let flag = Rect::from_x_y_ranges(chart.flag(), whole.top()..=whole.top() + ROW - 4.0);
    painter.rect_filled(flag, 2, yellow);
    painter.text(
        flag.center(),
        Align2::CENTER_CENTER,
        rehearsal.time_at(day.playhead),
        FONT,
        colour(palette::INK),
    );
    gesture
}

struct Chart<'a> {
    rehearsal: &'a Rehearsal,
    day: &'a Day,
    scale: Scale,
    sense: Sense,
}

impl Chart<'_> {
    /// A row with a name at its left. Gives the part for the day, a painter for that, and what was done to it.
    fn row(&self, ui: &mut Ui, who: Option<Id>) -> (Response, Painter, Option<Gesture>) {
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let track = Rect::from_x_y_ranges(self.scale.across, area.y_range());
        let response = ui.interact(track.expand2(vec2(6.0, 0.0)), ui.id().with(("track", who)), self.sense);
        let mut gesture = response.interact_pointer_pos().map(|at| Gesture::Scrub(self.scale.tick(at.x)));
        if let Some(who) = who {
            let plate = area.with_max_x(track.left() - 8.0);
            let name = ui.interact(plate, ui.id().with(("name", who)), self.sense);
            let ink = colour(if name.hovered() { palette::YELLOW } else { palette::CREAM });
            ui.painter_at(plate).text(
                plate.left_center(),
                Align2::LEFT_CENTER,
                self.rehearsal.game.called(who),
                FONT,
                ink,
            );
            ui.painter().rect_filled(track.shrink2(vec2(0.0, 2.0)), 0, ui.visuals().extreme_bg_color);
            gesture = name.clicked().then_some(Gesture::Person(who)).or(gesture);
        }
        (response, ui.painter_at(track), gesture)
    }

    /// The columns of the playhead's flag, which tells the time.
    fn flag(&self) -> Rangef {
        let left = (self.scale.x(self.day.playhead) - 1.0).min(self.scale.across.max - TIME + 1.0);
        Rangef::new(left, left + TIME)
    }

    fn ruler(&self, ui: &mut Ui) -> Option<Gesture> {
        let (response, painter, gesture) = self.row(ui, None);
        let (rehearsal, area) = (self.rehearsal, response.on_hover_cursor(CursorIcon::ResizeHorizontal).rect);
        let [first, last] =
            [self.scale.ticks.min, self.scale.ticks.max].map(|tick| rehearsal.time_at(tick as u64).0);
        let fits = |step: &i32| (last - first) as f32 / *step as f32 * 56.0 <= self.scale.across.span();
        let step = [1, 2, 5, 10, 15, 30, 60, 120].into_iter().find(fits).unwrap_or(240);
        for time in (first..=last).filter(|minute| minute % step == 0).map(Time) {
            let x = self.scale.x(rehearsal.tick_at(time));
            painter.vline(x, area.y_range().shrink(3.0), Stroke::new(1.0, colour(palette::GREY)));
            // Half a time would be read as another.
            if Rangef::new(x + 7.0, x + TIME).intersects(self.flag()) || x + TIME > self.scale.across.max {
                continue;
            }
            painter.text(
                pos2(x + 7.0, area.center().y),
                Align2::LEFT_CENTER,
                time,
                FONT,
                colour(palette::SILVER),
            );
        }
        gesture
    }

    /// The hero's: the solver's steps or else his levers, and then how the day is settled.
    fn own_strip(&self, ui: &mut Ui) -> Option<Gesture> {
        let (rehearsal, steps) = (self.rehearsal, self.day.solving.steps());
        let (response, painter, gesture) = self.row(ui, Some(rehearsal.game.hero_id()));
        let settled = rehearsal.outcome.as_ref().map_or(rehearsal.end, |(tick, _)| *tick);
        let span = |from: f32, to: f32| Rect::from_x_y_ranges(from..=to, response.rect.y_range());
        let begins = [self.day.solving.first_tick()].into_iter().chain(steps.iter().map(|step| step.tick));
        let planned = steps.iter().zip(begins).filter(|(_, from)| *from < settled).map(|(step, from)| {
            let area = span(self.scale.x(from), self.scale.x(step.tick.min(settled)));
            (area, describe(&rehearsal.game, step), palette::SKY)
        });
        let flag = |tick: u64, words: String, fill| {
            let (left, size) =
                (self.scale.x(tick), painter.layout_no_wrap(words.clone(), FONT, Color32::WHITE).size());
            (span(left, left + size.x + 12.0), words, fill)
        };
        let milestones = rehearsal.milestones.iter().filter(|_| steps.is_empty());
        let done = milestones.map(|it| flag(it.tick, format!("⏴ {}", it.text), palette::CREAM));
        let outcome = rehearsal.outcome.iter().map(|(tick, outcome)| match outcome {
            Outcome::Won { .. } => flag(*tick, "⏴ Won".into(), palette::GREEN),
            Outcome::Lost(loss) => flag(*tick, format!("⏴ Lost: {}", loss.why), palette::PINK),
        });
        let mut blocks = planned.chain(done).chain(outcome).peekable();
        while let Some((area, words, fill)) = blocks.next() {
            let area = area
                .with_max_x(blocks.peek().map_or(area.right(), |(next, ..)| area.right().min(next.left())));
            draw_block(&painter, area, &words, fill, palette::INK);
            if response.hover_pos().is_some_and(|at| area.contains(at)) {
                response.clone().on_hover_text_at_pointer(words);
            }
        }
        gesture
    }

    fn strip(&self, ui: &mut Ui, who: Id) -> Option<Gesture> {
        let (rehearsal, (response, painter, mut gesture)) = (self.rehearsal, self.row(ui, Some(who)));
        let blocks = rehearsal.strips.get(&who).map_or(&[][..], Vec::as_slice);
        let mut chosen = None;
        for (nth, block) in blocks.iter().enumerate() {
            let Some((area, words)) = self.block(&painter, who, nth, block) else { continue };
            if self.day.chosen.is_some_and(|(whose, it)| whose == who && it.from == block.from) {
                chosen = Some((block, area));
            }
            if let Some(at) = response.hover_pos().filter(|at| area.contains(*at)) {
                response.clone().on_hover_text_at_pointer(format!("{} to {}: {words}", block.from, block.to));
                if response.clicked() {
                    gesture = Some(Gesture::Choose(who, *block, self.scale.tick(at.x)));
                }
            }
        }
        if let Some(preview) = &self.day.preview {
            let (track, paper) = (painter.clip_rect(), ui.visuals().panel_fill);
            let played = painter.with_clip_rect(track.with_max_x(self.scale.x(preview.tick)));
            painter.rect_filled(track, 0, paper.gamma_multiply(0.6));
            played.rect_filled(track, 0, paper);
            let blocks = preview.strips.get(&who).into_iter().flatten().enumerate();
            blocks.for_each(|(nth, block)| _ = self.block(&played, who, nth, block));
        }
        let Some((block, area)) = chosen else { return gesture };
        let edge = Stroke::new(2.0, colour(palette::PALE_YELLOW));
        painter.rect_stroke(area.shrink2(vec2(0.0, 1.0)), 2, edge, StrokeKind::Inside);
        self.grip(ui, who, block, area).or(gesture)
    }

    /// Draws the nth of someone's blocks if it is in view, and gives its place and its words.
    fn block(&self, painter: &Painter, who: Id, nth: usize, block: &Block) -> Option<(Rect, String)> {
        let (rehearsal, track) = (self.rehearsal, painter.clip_rect());
        let [left, right] =
            [rehearsal.start_of(who, block), rehearsal.tick_at(block.to)].map(|tick| self.scale.x(tick));
        let area =
            Some(Rect::from_x_y_ranges(left..=right, track.y_range())).filter(|it| it.intersects(track))?;
        let room = block.room.and_then(|room| rehearsal.game.rooms.get(&room)).map(|room| room.name.as_str());
        let room = room.filter(|room| !block.label.as_str().to_lowercase().contains(&room.to_lowercase()));
        let words = room.map_or(block.label.to_string(), |room| format!("{}  ·  {room}", block.label));
        let (fill, ink) = match block.cause {
            Some(_) => (palette::ORANGE, palette::INK),
            None => ([palette::DEEP_BLUE, palette::BLUE][nth % 2], palette::WHITE),
        };
        draw_block(painter, area, &words, fill, ink);
        Some((area, words))
    }

    /// A chosen block that is the beginning of a duty has one, which is dragged to another time.
    fn grip(&self, ui: &Ui, who: Id, block: &Block, area: Rect) -> Option<Gesture> {
        self.rehearsal
            .game
            .duties_of(who)
            .find(|(list, duty)| *list == block.list && duty.from == block.from)?;
        let grip = Rect::from_center_size(area.left_center(), vec2(14.0, ROW - 4.0));
        let response =
            ui.interact(grip, ui.id().with("grip"), self.sense).on_hover_cursor(CursorIcon::ResizeColumn);
        ui.painter().rect_filled(grip.shrink2(vec2(4.0, 0.0)), 2, colour(palette::PALE_YELLOW));
        let at = response.interact_pointer_pos()?;
        let time = self.rehearsal.time_at(self.scale.tick(at.x).min(self.rehearsal.end));
        let ghost = Rect::from_x_y_ranges(at.x..=at.x + 44.0, area.y_range());
        draw_block(ui.painter(), ghost, &time.to_string(), palette::PALE_YELLOW, palette::INK);
        response.drag_stopped().then_some(Gesture::Shift(block.list, time))
    }
}

fn draw_block(painter: &Painter, area: Rect, words: &str, fill: Colour, ink: Colour) {
    let area = area.with_max_x((area.right() - 1.0).max(area.left() + 2.0)).shrink2(vec2(0.0, 2.0));
    painter.rect_filled(area, 2, colour(fill));
    let seen = area.intersect(painter.clip_rect());
    if seen.width() > 16.0 {
        let mut job = LayoutJob::simple_singleline(words.into(), FONT, colour(ink));
        job.wrap = TextWrapping::truncate_at_width(seen.width() - 6.0);
        let line = painter.layout_job(job);
        painter.galley(seen.left_center() + vec2(5.0, -line.size().y / 2.0), line, colour(ink));
    }
}
