//! What each teacher really sees.

use skoolyard_content::{Facing, Id, Offence, Point, Trait};
use skoolyard_sim::{School, sees};

#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    pub teacher: Id,
    pub from: Point,
    pub facing: Facing,
    /// How many columns ahead he sees on his own level, before a wall or his range ends it.
    pub reach: i32,
    /// The places on other levels that he sees too: steps, and any floor that is close enough.
    pub other_levels: Vec<Point>,
    /// Whether he is in the columns that count as on screen. Outside them he gives no lines.
    pub is_in_view: bool,
    pub sees_hero: bool,
    /// What he would give lines for, if he saw the hero as he is now.
    pub offence: Option<Offence>,
}

/// The sight of each teacher who is on his feet.
pub fn sights(school: &School) -> Vec<Sight> {
    let (game, offence) = (school.game(), school.hero_offence());
    let range = game.settings.sight;
    let teachers = game.characters.iter().filter(|(_, it)| it.is(Trait::GivesLines));
    let sights = teachers.filter_map(|(&teacher, _)| {
        let body =
            school.actor(teacher).filter(|it| !it.body.hidden && !it.body.pose.is_knocked_down())?.body;
        let columns = 0..=range.x.min(game.layout.width);
        let levels = game.layout.levels.range().filter(|y| (1..=range.y).contains(&(y - body.at.y).abs()));
        let places = levels.flat_map(|y| columns.clone().map(move |n| Point::new(body.ahead(n).x, y)));
        Some(Sight {
            teacher,
            from: body.at,
            facing: body.facing,
            other_levels: places
                .filter(|at| game.layout.spot(*at).is_ground() && sees(game, body, *at))
                .collect(),
            reach: columns.take_while(|n| sees(game, body, body.ahead(*n))).last().unwrap_or(0),
            is_in_view: school.view().on_screen(game).contains(body.at.x),
            sees_hero: sees(game, body, school.hero().body.at),
            offence: offence.filter(|offence| game.reprimand(teacher, *offence).is_some()),
        })
    });
    sights.collect()
}
