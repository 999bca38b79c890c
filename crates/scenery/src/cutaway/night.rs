//! The building by moonlight, with pools of lamplight that stop at the walls of their rooms.

use skoolyard_content::Point;
use skoolyard_content::schema::{Colour, Theme};

use super::{Brush, Chamber};
use crate::{Canvas, Rect};

/// A percentage of a lamp's reach, and the light within it, from the dimmest to the brightest.
const STEPS: [(i32, Colour); 4] = [
    (100, Colour([112, 108, 150])),
    (80, Colour([164, 136, 146])),
    (60, Colour([218, 176, 150])),
    (38, Colour([255, 224, 176])),
];
const GLOW: Colour = Colour([255, 226, 140]);
const GLOW_RADII: [i32; 3] = [17, 11, 6];
const MOST_LAMPS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    /// It lies over the picture of the day.
    pub picture: Canvas,
    moonlight: Colour,
    pools: Vec<Pool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pool {
    flame: Point,
    reach: i32,
    room: Rect,
}

/// The rows of a disc. They run long and short by turns, which rules its edge.
fn disc(centre: Point, radius: i32) -> impl Iterator<Item = Rect> {
    (-radius..=radius).filter_map(move |row| {
        let half = (radius * radius - row * row * 4 / 3).checked_isqrt()?;
        let half = half + radius / 22 * if (centre.y + row) % 2 == 0 { -1 } else { 1 };
        Some(Rect::new(centre.x - half, centre.y + row, centre.x + half, centre.y + row + 1))
    })
}

impl Night {
    pub(super) fn new(
        Brush { canvas: mut picture, flames, .. }: Brush,
        theme: &Theme,
        rooms: &[Chamber],
    ) -> Self {
        let bounds = picture.bounds();
        let pools = Vec::from_iter(flames.into_iter().take(MOST_LAMPS).map(|(flame, reach)| {
            let room = rooms.iter().find(|room| !room.is_open() && room.inside.contains(flame));
            Pool {
                flame,
                reach,
                room: room.map_or(bounds, |it| Rect { bottom: it.inside.bottom + 3, ..it.inside }),
            }
        }));
        let mut light = Canvas::covering(bounds);
        light.fill(bounds, theme.moonlight);
        for (percent, colour) in STEPS {
            for Pool { flame, reach, room } in &pools {
                disc(*flame, reach * percent / 100)
                    .for_each(|row| light.fill(row.intersection(*room), colour));
            }
        }
        let mut lights = light.image().as_raw().as_chunks::<4>().0.chunks(bounds.width() as usize);
        picture.each_row(bounds, |_, _, row| {
            for (pixel, light) in row.iter_mut().zip(lights.next().unwrap_or_default()) {
                if pixel[3] > 0 && !theme.shining.contains(&Colour([pixel[0], pixel[1], pixel[2]])) {
                    *pixel = std::array::from_fn(|n| (u16::from(pixel[n]) * u16::from(light[n]) / 255) as u8);
                }
            }
        });
        let glows = pools.iter().flat_map(|pool| GLOW_RADII.into_iter().flat_map(|it| disc(pool.flame, it)));
        glows.for_each(|row| picture.wash(row, GLOW, 22));
        Self { picture, moonlight: theme.moonlight, pools }
    }

    /// The light that falls on one pixel.
    pub fn light_at(&self, at: Point) -> Colour {
        let reaches = |percent: i32| {
            self.pools.iter().filter(|pool| pool.room.contains(at)).any(|Pool { flame, reach, .. }| {
                let Point { x, y } = at - *flame;
                f64::from(x).hypot(y.into()) <= f64::from(reach * percent / 100)
            })
        };
        STEPS.iter().rev().find(|(percent, _)| reaches(*percent)).map_or(self.moonlight, |(_, light)| *light)
    }
}
