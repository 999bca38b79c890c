//! Draws the day from left to right: the curve, the hours, and one person's strip.

use std::ops::Range;

use skoolyard_content::Interval;
use skoolyard_content::schema::Curve;
use skoolyard_scenery::{Canvas, Rect};

use super::strips::{Log, Spell, Strip, places};
use crate::days::Writer;
use crate::drawing::Block;

/// The pixels that a whole day takes.
pub const WIDTH: i32 = 504;
pub const ROW: i32 = 24;
const CURVE_HEIGHT: i32 = 34;
/// The fewest letters of a name that are worth writing.
const STUMP: usize = 4;
const PIN: i32 = 16;

pub struct Chart<'a, 'w> {
    pub log: &'a Log,
    pub writer: &'a Writer<'w>,
    /// The part of the day that it shows, and the pixels that it takes.
    pub minutes: Interval,
    pub width: i32,
}

impl<'a, 'w> Chart<'a, 'w> {
    pub const fn of_day(log: &'a Log, writer: &'a Writer<'w>) -> Self {
        Self { log, writer, minutes: log.minutes, width: WIDTH }
    }

    pub fn x_of(&self, minute: i32) -> i32 {
        let Interval { min, max } = self.minutes;
        (minute.min(max).max(min) - min) * self.width / (max - min).max(1)
    }

    pub fn minute_at(&self, x: i32) -> i32 {
        let Interval { min, max } = self.minutes;
        min + (x.clamp(0, self.width) * (max - min) + self.width / 2) / self.width
    }

    const fn shows(&self, minutes: Interval) -> bool {
        minutes.min < self.minutes.max && self.minutes.min < minutes.max
    }

    /// Each whole hour of the day, and where it is.
    fn hours(&self) -> impl Iterator<Item = (i32, i32)> {
        let hours = self.minutes.range().filter(|minute| minute % 60 == 0);
        hours.map(|minute| (minute / 60 % 24, self.x_of(minute)))
    }

    fn rule_now(&self, canvas: &mut Canvas) {
        let x = self.x_of(self.log.now);
        if self.minutes.contains(self.log.now) {
            canvas.fill(Rect { left: x, right: x + 1, ..canvas.bounds() }, self.writer.theme().ink);
        }
    }

    fn y_of(curve: &Curve, value: i32) -> i32 {
        let range = curve.range;
        (range.max - value.clamp(range.min, range.max)) * (CURVE_HEIGHT - 4) / (range.max - range.min).max(1)
    }

    /// The curve and the hours, with `margin` pixels at their left for the names of the levels.
    pub fn heading(&self, margin: i32) -> Block {
        let (art, theme, curve) = (&self.writer.art, self.writer.theme(), self.writer.game().curve.as_ref());
        let base = if curve.is_some() { CURVE_HEIGHT } else { 4 };
        let mut canvas = Canvas::covering(Rect::new(-margin, -6, self.width + 5, base + 12));
        if let Some(curve) = curve {
            for x in 0..self.width {
                let value = self.log.curve.get((self.minute_at(x) - self.log.minutes.min) as usize);
                let top = value.map_or(base, |value| Self::y_of(curve, *value));
                canvas.wash(Rect::new(x, top, x + 1, base), theme.water, 120);
                let deep = (top..base).filter(|y| *y > base / 2 || y % 2 == 0 && *y > base / 4);
                deep.for_each(|y| canvas.fill(Rect::sized(x, y, 1, 1), theme.water));
                canvas.fill(Rect::sized(x, top, 1, 1), theme.faint);
                canvas.fill(Rect::sized(x, top + 1, 1, 1), theme.bright);
            }
            for (value, name) in &curve.levels {
                let y = Self::y_of(curve, *value);
                (0..self.width).step_by(4).for_each(|x| canvas.fill(Rect::sized(x, y, 2, 1), theme.faint));
                let name = art.font.cut(name.as_str(), margin - 4);
                art.font.draw(&mut canvas, name, -4 - art.font.measure(name), y - 4, theme.faint);
            }
        }
        canvas.fill(Rect::sized(0, base, self.width, 1), theme.faint);
        for (hour, x) in self.hours() {
            let hour = hour.to_string();
            let width = art.font.measure(&hour);
            art.font.draw(&mut canvas, &hour, (x - width / 2).max(-margin), base + 3, theme.ink);
        }
        self.rule_now(&mut canvas);
        let now = Block::small(self.writer.say("Now"), theme.highlight).padded(4, 1).on("ui/plate");
        let now = if self.minutes.contains(self.log.now) { now } else { Block::Nothing };
        let size = now.size(art);
        now.draw(
            art,
            &mut canvas,
            Rect::sized(
                (self.x_of(self.log.now) - size.x / 2).min(self.width - size.x).max(-margin),
                -6,
                size.x,
                size.y,
            ),
        );
        Block::Picture(canvas)
    }

    /// A strip, with a pointer over the minute `mark` if it is the chosen one.
    pub fn strip(&self, strip: &Strip, mark: Option<i32>) -> Canvas {
        let (art, theme) = (&self.writer.art, self.writer.theme());
        let mut canvas = Canvas::new(self.width + 5, ROW);
        self.hours().for_each(|(_, x)| canvas.wash(Rect::sized(x, 0, 1, ROW), theme.faint, 28));
        let ends = strip.spells.iter().flat_map(|spell| [spell.minutes.min, spell.minutes.max]);
        let ends =
            Vec::from_iter([self.log.minutes.min].into_iter().chain(ends).chain([self.log.minutes.max]));
        for (from, to) in ends.chunks(2).map(|gap| (self.x_of(gap[0]) + 4, self.x_of(gap[1]) - 2)) {
            let middle = from.midpoint(to);
            let gap = if to - from > 30 { 6 } else { 0 };
            canvas.strip(art.kit.get("ui/unseen"), from..middle - gap, 12);
            canvas.strip(art.kit.get("ui/unseen"), middle + gap..to, 12);
            art.font.draw(&mut canvas, if gap > 0 { "?" } else { "" }, middle - 2, 9, theme.faint);
        }
        let own = self.writer.game().profiles.get(&strip.who).and_then(|profile| profile.strip);
        strip
            .spells
            .iter()
            .rev()
            .filter(|spell| self.shows(spell.minutes))
            .for_each(|spell| self.spell(&mut canvas, spell, own.map_or("ui/strip-blue", |it| it.as_str())));
        self.rule_now(&mut canvas);
        mark.into_iter()
            .for_each(|minute| canvas.stamp(art.kit.get("ui/pointer"), self.x_of(minute).max(4), 6));
        canvas
    }

    /// A bent spell is striped as well as coloured.
    fn spell(&self, canvas: &mut Canvas, spell: &Spell, panel: &str) {
        let (art, theme) = (&self.writer.art, self.writer.theme());
        let area = Rect::new(self.x_of(spell.minutes.min), 5, self.x_of(spell.minutes.max) + 3, 20);
        canvas.nine_slice(art.kit.get(if spell.is_bent { "ui/strip-bent" } else { panel }), area);
        for x in (area.left..area.right - 5).step_by(4).filter(|_| spell.is_bent) {
            canvas.fill(Rect::sized(x, area.bottom + x / 4 % 2, 4, 1), theme.accent);
        }
        let room_for = |minutes: Interval| self.x_of(minutes.min) + 6..self.x_of(minutes.max) - 1;
        let is_roomy =
            spell.legs.iter().all(|(when, it)| art.font.measure(it.as_str()) <= room_for(*when).len() as i32);
        for (minutes, _) in spell.legs.iter().skip(1).filter(|(minutes, _)| self.shows(*minutes)) {
            let top = if is_roomy { area.top + 2 } else { area.bottom - 3 };
            canvas.fill(
                Rect::new(self.x_of(minutes.min), top, self.x_of(minutes.min) + 1, area.bottom - 1),
                theme.faint,
            );
        }
        match is_roomy {
            true => spell
                .legs
                .iter()
                .for_each(|(when, it)| self.caption(canvas, spell, it.as_str(), room_for(*when))),
            false => {
                self.caption(canvas, spell, &places(std::slice::from_ref(spell)), room_for(spell.minutes))
            }
        }
    }

    /// Writes as much as there is room for: the icon and the words, the words, their start, or the icon.
    fn caption(&self, canvas: &mut Canvas, spell: &Spell, words: &str, room: Range<i32>) {
        let (art, theme, width) = (&self.writer.art, self.writer.theme(), room.len() as i32);
        let words = art.fit(words, width);
        let is_legible = words.strip_suffix("...").is_none_or(|stump| stump.chars().count() >= STUMP);
        let words = if is_legible { &words } else { "" };
        let icon = spell.icon.filter(|_| width >= if is_legible { art.font.measure(words) + 10 } else { 7 });
        if let Some(icon) = icon {
            let colour = if spell.is_bent { theme.bright } else { theme.faint };
            canvas.stencil(art.kit.get(icon.as_str()), room.start, 9, colour);
        }
        art.font.draw(canvas, words, room.start + 10 * i32::from(icon.is_some()), 9, theme.ink);
    }

    /// The hours, with a numbered pin for each of these minutes. Those that would overlap lean apart.
    pub fn pins(&self, minutes: impl Iterator<Item = i32>) -> Block {
        let (theme, points) = (self.writer.theme(), Vec::from_iter(minutes.map(|it| self.x_of(it))));
        let mut canvas = Canvas::new(self.width + 5, 20);
        let mut free = 0;
        for (number, &point) in (1..).zip(&points) {
            let last_place = self.width + 5 - (points.len() as i32 + 1 - number) * PIN;
            let left = (point - PIN / 2).max(free).min(last_place);
            free = left + PIN;
            let lean = |y: i32| point + (left + PIN / 2 - point) * y / 6;
            for y in 0..6 {
                canvas.fill(
                    Rect::new(lean(y).min(lean(y + 1)), y, lean(y).max(lean(y + 1)) + 1, y + 1),
                    theme.accent,
                );
            }
            let pin = Block::text(number.to_string(), theme.ink).centred().on("ui/strip-bent");
            pin.draw(&self.writer.art, &mut canvas, Rect::sized(left, 5, PIN, 15));
        }
        Block::column(0, [self.heading(0), Block::Picture(canvas)])
    }
}
