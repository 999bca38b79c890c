//! Draws the day from left to right: the curve, the hours, and one person's strip.

use skoolyard_content::Interval;
use skoolyard_content::schema::Curve;
use skoolyard_scenery::{Canvas, Rect};

use super::{Log, Spell, Strip};
use crate::days::Writer;
use crate::drawing::{Block, Click};

/// The pixels that a whole day takes.
pub const WIDTH: i32 = 504;
pub const ROW: i32 = 22;
const CURVE_HEIGHT: i32 = 38;
const WAS_HEIGHT: i32 = 13;

pub struct Chart<'a, 'w> {
    pub log: &'a Log,
    pub writer: &'a Writer<'w>,
}

impl Chart<'_, '_> {
    fn x_of(&self, minute: i32) -> i32 {
        let Interval { min, max } = self.log.minutes;
        (minute.min(max).max(min) - min) * WIDTH / (max - min).max(1)
    }

    /// Each whole hour of the day, and where it is.
    fn hours(&self) -> impl Iterator<Item = (i32, i32)> {
        self.log.hours().map(|minute| (minute / 60 % 24, self.x_of(minute)))
    }

    fn rule_now(&self, canvas: &mut Canvas) {
        canvas.fill(
            Rect { left: self.x_of(self.log.now), right: self.x_of(self.log.now) + 1, ..canvas.bounds() },
            self.writer.theme().ink,
        );
    }

    fn y_of(curve: &Curve, value: i32) -> i32 {
        let range = curve.range;
        (range.max - value.clamp(range.min, range.max)) * (CURVE_HEIGHT - 4) / (range.max - range.min).max(1)
    }

    /// The curve and the hours, with `margin` pixels at their left for the names of the levels.
    pub fn heading(&self, margin: i32) -> Block {
        let (art, theme, curve) = (&self.writer.art, self.writer.theme(), self.writer.game().curve.as_ref());
        let base = if curve.is_some() { CURVE_HEIGHT } else { 4 };
        let mut canvas = Canvas::covering(Rect::new(-margin, -6, WIDTH + 5, base + 10));
        if let Some(curve) = curve {
            for x in 0..WIDTH {
                let value = self.log.curve.get(x as usize * self.log.curve.len() / WIDTH as usize);
                let top = value.map_or(base, |value| Self::y_of(curve, *value));
                canvas.wash(Rect::new(x, top, x + 1, base), theme.water, 120);
                let deep = (top..base).filter(|y| *y > base / 2 || y % 2 == 0 && *y > base / 4);
                deep.for_each(|y| canvas.fill(Rect::sized(x, y, 1, 1), theme.water));
                canvas.fill(Rect::sized(x, top, 1, 1), theme.faint);
                canvas.fill(Rect::sized(x, top + 1, 1, 1), theme.bright);
            }
            for (value, name) in &curve.levels {
                let y = Self::y_of(curve, *value);
                (0..WIDTH).step_by(4).for_each(|x| canvas.fill(Rect::sized(x, y, 2, 1), theme.faint));
                art.small.draw(
                    &mut canvas,
                    name.as_str(),
                    -4 - art.small.measure(name.as_str()),
                    y - 2,
                    theme.faint,
                );
            }
        }
        canvas.fill(Rect::sized(0, base, WIDTH, 1), theme.faint);
        for (hour, x) in self.hours() {
            let hour = hour.to_string();
            art.small.draw(&mut canvas, &hour, x - art.small.measure(&hour) / 2, base + 3, theme.faint);
        }
        self.rule_now(&mut canvas);
        let now = Block::small(self.writer.say("Now"), theme.highlight).padded(4, 1).on("ui/plate");
        let size = now.size(art);
        now.draw(
            art,
            &mut canvas,
            Rect::sized(
                (self.x_of(self.log.now) - size.x / 2).min(WIDTH - size.x).max(-margin),
                -6,
                size.x,
                size.y,
            ),
        );
        Block::Picture(canvas)
    }

    /// A strip, with a pointer over the minute `mark` if it is the chosen one.
    pub fn strip(&self, strip: &Strip, mark: Option<i32>) -> Block {
        let (art, theme) = (&self.writer.art, self.writer.theme());
        let was = if mark.is_some() { &strip.was[..] } else { &[] };
        let mut canvas = Canvas::new(WIDTH + 5, ROW + WAS_HEIGHT * i32::from(!was.is_empty()));
        self.hours().for_each(|(_, x)| canvas.wash(Rect::sized(x, 0, 1, 2 * ROW), theme.faint, 28));
        let ends = strip.spells.iter().flat_map(|spell| [spell.minutes.min, spell.minutes.max]);
        let ends =
            Vec::from_iter([self.log.minutes.min].into_iter().chain(ends).chain([self.log.minutes.max]));
        for (from, to) in ends.chunks(2).map(|gap| (self.x_of(gap[0]) + 4, self.x_of(gap[1]) - 2)) {
            let middle = from.midpoint(to);
            let gap = if to - from > 30 { 6 } else { 0 };
            canvas.strip(art.kit.get("ui/unseen"), from..middle - gap, 11);
            canvas.strip(art.kit.get("ui/unseen"), middle + gap..to, 11);
            art.font.draw(&mut canvas, if gap > 0 { "?" } else { "" }, middle - 2, 8, theme.faint);
        }
        let own = self.writer.game().profiles.get(&strip.who).and_then(|profile| profile.strip);
        strip
            .spells
            .iter()
            .rev()
            .for_each(|spell| self.spell(&mut canvas, spell, own.map_or("ui/strip-blue", |it| it.as_str())));
        for (nth, spell) in was.iter().enumerate() {
            let area =
                Rect::new(self.x_of(spell.minutes.min) + 2, ROW, self.x_of(spell.minutes.max) - 1, ROW + 11);
            let dots = area.columns().flat_map(|x| [(x, area.top), (x, area.bottom - 1)]);
            let dots = dots.chain(area.rows().flat_map(|y| [(area.left, y), (area.right - 1, y)]));
            dots.filter(|(x, y)| (x + y) % 2 == 0)
                .for_each(|(x, y)| canvas.fill(Rect::sized(x, y, 1, 1), theme.faint));
            let words = self.writer.fill("Was: {place}", &[("place", &spell.place)]);
            // Words that are too long for their box go beside it.
            let x = if art.small.measure(&words) + 6 > area.width() { area.right + 3 } else { area.left + 4 };
            let next = was.get(nth + 1).map_or(WIDTH, |next| self.x_of(next.minutes.min));
            art.small.draw(&mut canvas, art.small.cut(&words, next - x - 2), x, ROW + 3, theme.faint);
        }
        self.rule_now(&mut canvas);
        mark.into_iter()
            .for_each(|minute| canvas.stamp(art.kit.get("ui/pointer"), self.x_of(minute).max(4), 6));
        Block::Picture(canvas)
    }

    /// A bent spell is striped as well as coloured.
    fn spell(&self, canvas: &mut Canvas, spell: &Spell, panel: &str) {
        let (art, theme) = (&self.writer.art, self.writer.theme());
        let area = Rect::new(self.x_of(spell.minutes.min), 4, self.x_of(spell.minutes.max) + 3, 19);
        canvas.nine_slice(art.kit.get(if spell.is_bent { "ui/strip-bent" } else { panel }), area);
        for x in (area.left..area.right - 5).step_by(4).filter(|_| spell.is_bent) {
            canvas.fill(Rect::sized(x, area.bottom + x / 4 % 2, 4, 1), theme.accent);
        }
        let (mut x, right) = (area.left + 6, area.right - 5);
        let fits = art.font.measure(&spell.place) + 10 <= right - x;
        if let Some(icon) = spell.icon.filter(|_| fits || (7..20).contains(&(right - x))) {
            canvas.stencil(
                art.kit.get(icon.as_str()),
                x,
                8,
                if spell.is_bent { theme.bright } else { theme.faint },
            );
            x += 10;
        }
        let stump = art.font.cut(&spell.place, right - x - art.font.measure(". ")).trim_end();
        if art.font.measure(&spell.place) <= right - x {
            art.font.draw(canvas, &spell.place, x, 8, theme.ink);
        } else if stump.len() > 1 {
            art.font.draw(canvas, &format!("{stump}."), x, 8, theme.ink);
        }
    }

    /// The hours, with a numbered pin at each of these minutes.
    pub fn pins(&self, minutes: impl Iterator<Item = i32>) -> Block {
        let mut canvas = Canvas::new(WIDTH + 5, 13);
        for (number, minute) in (1..).zip(minutes) {
            let pin = Block::text(format!("{number}"), self.writer.theme().ink).centred().on("ui/strip-bent");
            pin.draw(
                &self.writer.art,
                &mut canvas,
                Rect::sized(self.x_of(minute).min(WIDTH - 12), -1, 16, 15),
            );
        }
        Block::column(0, [self.heading(0), Block::Picture(canvas)])
    }

    /// Buttons to lay over a strip, numbered from `first`: one from each of its marks to the next.
    pub fn buttons(&self, marks: &[i32], first: usize) -> Block {
        let edges = Vec::from_iter(marks.iter().map(|mark| self.x_of(*mark)).chain([WIDTH + 5]));
        let buttons = edges
            .windows(2)
            .zip(first..)
            .map(|(it, nth)| Block::gap(it[1] - it[0], ROW).button(Click::Choose(nth)));
        Block::row(0, buttons)
    }
}
