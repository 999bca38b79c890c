//! What the hero can do with his keys. Each skill ends with him ready for the next.

use skoolyard_content::schema::Pellet;
use skoolyard_content::{Facing, Game, Id, Interval, Point};
use skoolyard_sim::{Action, Body, Event, Input};

use crate::atlas::{Stance, Step};
use crate::take::{Cut, Feat, Outcome, Take, require};

/// How far ahead a punch lands.
pub const PUNCH_REACH: i32 = 2;
/// The longest that he waits to have the use of his keys again.
const LONGEST_HOLD_UP: u64 = 2000;
/// The ticks that a walk may take beyond its length, waiting at doors and getting up.
const PATIENCE: u64 = 200;

/// How to pursue someone for what is done at this distance, allowing for his coming a step nearer.
pub const fn close_to(distance: i32) -> Interval {
    Interval::new(distance, distance + 1)
}

pub fn catapult(game: &Game) -> Option<(Id, &Pellet)> {
    game.pellets.iter().find(|(_, pellet)| pellet.owner == game.hero_id()).map(|(id, pellet)| (*id, pellet))
}

/// The distances at which the hero's pellet hits what it meets.
pub fn shooting_range(game: &Game) -> Option<Interval> {
    catapult(game).map(|(_, pellet)| Interval::new((pellet.range - pellet.hit_zone).max(1), pellet.range - 1))
}

impl Take<'_> {
    /// Lets time pass until he can act, answering any messenger and putting down any chalk.
    pub fn get_ready(&mut self) -> Outcome {
        let deadline = self.now() + LONGEST_HOLD_UP;
        while !self.is_hero_ready() {
            require(self.now() < deadline)?;
            let status = self.school().hero_status();
            let key = if status.must_answer && !status.has_understood {
                Some(Action::Understood)
            } else {
                self.school().is_hero_ready_for_letter().then_some(Action::Enter)
            };
            self.tick(key.map_or_else(Input::default, Input::press))?;
        }
        Ok(())
    }

    /// Gives an input, and lets his next turn take it. A bell puts that off by a tick.
    pub fn take_turn(&mut self, mut input: Input) -> Outcome {
        loop {
            let is_due = self.school().ticks_to_hero_turn() <= 1;
            self.tick(std::mem::take(&mut input))?;
            if is_due && !self.school().events().contains(&Event::Bell) {
                return Ok(());
            }
        }
    }

    pub fn press(&mut self, key: Action) -> Outcome {
        self.take_turn(Input::press(key))?;
        self.get_ready()
    }

    pub fn keep_still(&mut self) -> Outcome {
        self.take_turn(Input::default())?;
        self.get_ready()
    }

    /// Lets a turn go by, on his feet unless he has a right to be sitting.
    pub fn pause(&mut self) -> Outcome {
        let is_down = !self.hero().pose.is_standing() && self.school().hero_offence().is_some();
        if is_down { self.press(Action::SitStand) } else { self.keep_still() }
    }

    pub fn wait(&mut self, ticks: u64) -> Outcome {
        let end = self.now() + ticks;
        self.wait_until(ticks, |take| take.now() >= end)
    }

    pub fn wait_until(&mut self, limit: u64, is_over: impl Fn(&Self) -> bool) -> Outcome {
        let deadline = self.now() + limit;
        while !is_over(self) {
            require(self.now() < deadline)?;
            self.pause()?;
        }
        Ok(())
    }

    pub fn stand_up(&mut self) -> Outcome {
        if self.hero().pose.is_standing() { Ok(()) } else { self.press(Action::SitStand) }
    }

    pub fn face(&mut self, facing: Facing) -> Outcome {
        self.stand_up()?;
        if self.hero().facing == facing { Ok(()) } else { self.press(Action::walk(facing)) }
    }

    /// Takes a step of a route, or with none gets off whatever he is standing on that is not the ground.
    pub fn step(&mut self, step: Option<Step>) -> Outcome {
        let Body { at, facing, pose, .. } = self.hero();
        match step {
            _ if !pose.is_standing() => self.stand_up(),
            Some(step) if step.facing != facing => self.face(step.facing),
            Some(step) => self.press(step.key),
            None if self.game.layout.spot(at).is_ground() => self.keep_still(),
            None => {
                let is_barred = self.game.layout.barriers_facing(at, facing).next().is_some();
                self.press(Action::walk(if is_barred { facing.opposite() } else { facing }))
            }
        }
    }

    pub fn step_towards(&mut self, to: Point) -> Outcome {
        self.step(self.atlas.step(self.hero().at, to))
    }

    pub fn walk_to(&mut self, to: Point) -> Outcome {
        let deadline = self.now() + self.atlas.ticks(self.hero().at, to).unwrap_or(0) + PATIENCE;
        while self.hero().at != to {
            require(self.now() < deadline)?;
            self.step_towards(to)?;
        }
        Ok(())
    }

    pub fn take_up(&mut self, stance: Stance) -> Outcome {
        self.walk_to(stance.at)?;
        self.face(stance.facing)
    }

    /// Presses a key, and waits so many ticks at most for what should come of it.
    pub fn achieve(&mut self, feat: Feat, key: Action, limit: u64) -> Outcome {
        self.aim_for(feat);
        self.press(key)?;
        self.wait_until(limit, Self::has_achieved_aim)
    }

    /// Fires the catapult, and waits until the pellet is spent.
    pub fn shoot(&mut self) -> Outcome {
        let (id, pellet) = catapult(self.game).ok_or(Cut)?;
        self.press(Action::FireCatapult)?;
        let limit = (pellet.range as u64 + 8) * self.game.settings.walk_gap as u64;
        self.wait_until(limit, |take| take.school().actor(id).is_none_or(|pellet| pellet.body.hidden))
    }

    /// Fires a shot that must do this.
    pub fn shoot_for(&mut self, feat: Feat) -> Outcome {
        self.aim_for(feat);
        self.shoot()?;
        require(self.has_achieved_aim())
    }

    pub fn punch(&mut self, victim: Id) -> Outcome {
        self.achieve(Feat::Felled(victim), Action::Hit, 0)
    }

    /// Writes at the start of the clean board that he is at.
    pub fn write(&mut self, room: Id, text: &str) -> Outcome {
        self.take_turn(Input::press(Action::Write))?;
        for letter in text.chars() {
            if !self.school().is_hero_ready_for_letter() {
                self.take_turn(Input::default())?;
            }
            require(self.school().is_hero_ready_for_letter())?;
            self.take_turn(Input::typing(letter))?;
        }
        self.get_ready()?;
        require(self.school().board(room).is_some_and(|board| board.shows(text)))
    }

    /// Keeps `distance.min` from someone, and tries `act` whenever he is within `distance.max`, until it comes off.
    pub fn pursue(
        &mut self,
        quarry: Id,
        distance: Interval,
        limit: u64,
        act: impl Fn(&mut Self) -> Outcome,
    ) -> Outcome {
        let deadline = self.now() + limit;
        while self.now() < deadline {
            let (me, it) = (self.hero().at, self.school().actor(quarry).ok_or(Cut)?.body);
            let is_in_reach = me.y == it.at.y && (me.x - it.at.x).abs() <= distance.max;
            if let Some(facing) = Facing::towards(me.x, it.at.x).filter(|_| is_in_reach)
                && self.attempt(|take| take.face(facing).and_then(|()| act(take)))
            {
                return Ok(());
            }
            // A punch or a kiss is given face to face, and a shot from behind.
            let spot = self.game.nearest_floor_spot(it.at);
            let best_side = if distance.min <= PUNCH_REACH { it.facing } else { it.facing.opposite() };
            let posts = [best_side, best_side.opposite()].map(|side| spot.ahead(side, distance.min));
            let post = posts.into_iter().find(|&post| self.atlas.is_in_line(post, spot));
            match post.unwrap_or(spot) {
                post if post == me => self.pause()?,
                post => self.step_towards(post)?,
            }
        }
        Err(Cut)
    }
}
