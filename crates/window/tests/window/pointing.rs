//! Springtide's whole week, by mouse alone and by touch alone.
//!
//! The player follows the plan in the `#>` lines of the week's walkthrough. He does nothing but point at pixels.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowResolution};
use skoolyard_content::schema::Condition;
use skoolyard_content::{Id, Package, Point, Sources, read_ron};
use skoolyard_loader::testing;
use skoolyard_scenery::{Rect, feet};
use skoolyard_sim::{Action, Event, Outcome};
use skoolyard_window::{Art, Click, Control, Leaf, Lens, Menu, Placard, Screen};

use crate::days::cake;
use crate::rig::{Rig, Setup};

pub const WEEK: &str = include_str!("../../../../assets/games/springtide/walkthroughs/week.keys");
/// A phone held sideways, less its bars: points across and down, each of two pixels.
const PHONE: Vec2 = Vec2::new(740.0, 320.0);

pub fn springtide() -> Setup {
    Setup { assets: testing::assets(), game: Some("springtide"), ..default() }
}

struct Player {
    rig: Rig,
    window: Entity,
    has_mouse: bool,
}

impl Player {
    fn new(mut rig: Rig, has_mouse: bool) -> Self {
        let resolution = match has_mouse {
            true => WindowResolution::new(1280, 720),
            false => {
                WindowResolution::new(2 * PHONE.x as u32, 2 * PHONE.y as u32).with_scale_factor_override(2.0)
            }
        };
        rig.app.add_message::<CursorMoved>();
        let window = rig.app.world_mut().spawn((Window { resolution, ..default() }, PrimaryWindow)).id();
        rig.frames(3);
        Self { rig, window, has_mouse }
    }

    fn point(&mut self, Point { x, y }: Point) {
        let (window, pixel) = (self.window, IVec2::new(x, y).as_vec2() + 0.5);
        for (state, phase) in
            [(ButtonState::Pressed, TouchPhase::Started), (ButtonState::Released, TouchPhase::Ended)]
        {
            let world = self.rig.app.world_mut();
            if self.has_mouse {
                world.get_mut::<Window>(window).unwrap().set_cursor_position(Some(pixel * 2.0));
                world.write_message(MouseButtonInput { button: MouseButton::Left, state, window });
            } else {
                let position = PHONE / 2.0 + (pixel - Vec2::new(320.0, 180.0)) * PHONE.y / 360.0;
                world.write_message(TouchInput { phase, position, window, force: None, id: 0 });
            }
            self.frame();
        }
    }

    #[track_caller]
    fn frame(&mut self) {
        self.rig.frames(1);
        if self.rig.screen() == Screen::Playing
            && let Some(Outcome::Lost(loss)) = &self.rig.school().today().outcome
        {
            panic!("{loss:?}");
        }
        self.rig.expect_nothing_hidden();
    }

    fn corner(&mut self) -> Point {
        self.rig.all::<Lens>()[0].corner
    }

    /// Each button that is showing, and its pixels on the screen.
    fn buttons(&mut self) -> Vec<(Click, Rect)> {
        let corner = self.corner();
        let world = self.rig.app.world_mut();
        let mut placards = world.query::<(&Placard, &Transform, &Visibility, Has<ChildOf>)>();
        let art = world.resource::<Art>();
        let shown = placards.iter(world).filter(|(_, _, visibility, _)| **visibility != Visibility::Hidden);
        Vec::from_iter(shown.flat_map(|(placard, place, _, is_on_screen)| {
            let (whole, corner) = (placard.area(art, place), if is_on_screen { default() } else { corner });
            let buttons = placard.buttons(art).into_iter();
            buttons.map(move |(click, area)| (click, area.moved(whole.left - corner.x, whole.top - corner.y)))
        }))
    }

    #[track_caller]
    fn press(&mut self, wanted: Click) {
        let buttons = self.buttons();
        let (_, area) = buttons.iter().find(|(it, _)| *it == wanted).unwrap_or_else(|| panic!("{buttons:?}"));
        assert!(self.has_mouse || area.height() >= 22, "{wanted:?} is too small for a finger");
        self.point(Point::new(area.left.midpoint(area.right), area.top.midpoint(area.bottom)));
    }

    /// Clicks a pixel of the school, unless it is out of sight or there is a button in the way.
    fn point_in_school(&mut self, pixel: Point) -> bool {
        let at = pixel - self.corner();
        let is_clear = Rect::new(24, 8, 616, 352).contains(at)
            && self.buttons().iter().all(|(_, area)| !area.grown(7, 7).contains(at));
        if is_clear {
            self.point(at);
        }
        is_clear
    }

    /// Clicks on the floor as far along the way as can be seen, again and again, and then on `last`.
    fn go(&mut self, place: impl Fn(&Rig) -> Point, last: impl Fn(&Rig) -> Point) {
        let boards = |at: Point| feet(at).up(-8);
        while !self.rig.school().today().is_won() && !self.point_in_school(last(&self.rig)) {
            assert_eq!(self.rig.menu(), Menu::None);
            let school = self.rig.school();
            let (mut from, way) = school.way_of(school.game().hero_id(), place(&self.rig)).expect("a way");
            let mut spots = Vec::new();
            for to in way.legs.iter().map(|leg| leg.to) {
                let steps = if to.y == from.y { (to.x - from.x).abs() } else { 0 };
                spots.extend(
                    (0..steps).map(|step| Point::new(from.x + step * (to.x - from.x).signum(), to.y)),
                );
                spots.push(to);
                from = to;
            }
            let hero = school.hero().body.at;
            // The boards of the floor below may be behind the buttons, but its wall is not.
            let mut is_clicked =
                |at| self.point_in_school(boards(at)) || self.point_in_school(feet(at).up(66));
            let furthest = spots.iter().rposition(|at| is_clicked(*at));
            // The foot of a slide is out of sight, so that takes its prompt.
            if furthest.is_none_or(|nth| spots[nth] == hero) && self.rig.writing().contains("Slide") {
                self.press(Click::Press(Control::Down));
                self.until(|rig| rig.school().hero().body.at.y > hero.y + 7);
            }
            self.frame();
        }
        self.come_to_rest();
        // The plan has allowed for whoever he stops short of.
        let is_warned = self.rig.writing().contains("would see");
        if is_warned
            && !self.rig.school().today().is_won()
            && self.rig.school().hero().body.at.steps_to(place(&self.rig)) > 1
        {
            self.go(place, last);
        }
    }

    /// A click that came while he was busy takes effect afterwards.
    fn come_to_rest(&mut self) {
        for _ in 0..2 {
            self.frame();
            self.until(|rig| {
                rig.school().hero().stack.is_empty() && rig.school().hero().body.stride.is_none()
            });
        }
    }

    fn until(&mut self, holds: impl Fn(&Rig) -> bool) {
        while !holds(&self.rig) && !self.rig.school().today().is_won() {
            assert_eq!(self.rig.menu(), Menu::None);
            self.frame();
        }
    }

    fn step(&mut self, step: &str) {
        let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
        let count = |rig: &Rig| rig.school().today().used.get(&Id::new(rest)).copied();
        match verb {
            "go" => {
                let tile =
                    rest.split_once(' ').map(|(x, y)| Point::new(x.parse().unwrap(), y.parse().unwrap()));
                let place = |rig: &Rig| tile.or_else(|| rig.school().place(rest.into())).unwrap();
                // A person moves, and so is clicked on. That also does whatever he offers, unless it is a lever.
                let height =
                    if self.rig.school().game().characters.contains_key(&Id::new(rest)) { 16 } else { -8 };
                self.go(place, |rig| feet(place(rig)).up(height));
            }
            "use" => {
                (0..2).for_each(|_| self.frame());
                let (before, school) = (count(&self.rig), self.rig.school());
                let Some(offer) = school.in_reach().find(|it| it.id.as_str() == rest) else {
                    return assert!(before.is_some(), "{rest} is not on offer");
                };
                let direction = Action::DIRECTIONS.into_iter().find(|it| it.name() == offer.action.as_str());
                self.press(Click::Press(direction.map_or(Control::of_action(offer.action), Control::from)));
                self.until(|rig| count(rig) != before);
            }
            "wait" => {
                let end = self.rig.tick() + rest.parse::<u64>().unwrap();
                self.until(|rig| rig.tick() >= end);
            }
            "until" => {
                let mut sources = Sources::default();
                let package = sources.add_package(Package::default());
                let file = sources.add_file(package, "plan", &format!("[{rest}]"));
                let conditions: Vec<Condition> = read_ron(&sources, file).unwrap();
                self.until(|rig| rig.school().holds(&conditions));
            }
            "win" => {
                self.until(|_| false);
                self.rig.frames(8);
                self.press(Click::Press(Control::Back));
                self.rig.frames(1);
                while !self.rig.all::<Leaf>().is_empty() && self.rig.screen() == Screen::Playing {
                    self.press(Click::Choose(0));
                    self.rig.frames(1);
                }
                // The camera comes to rest.
                self.rig.frames(3);
            }
            _ => panic!("there is no step called {verb}"),
        }
    }

    fn win_the_week(mut self) {
        // Four ticks to a frame is a slow machine, and a quick test.
        self.rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(200)));
        for step in WEEK.lines().filter_map(|line| line.strip_prefix("#>")).flat_map(|it| it.split(';')) {
            println!("{}: {step}", self.rig.school().today().time);
            self.step(step.trim());
        }
        assert!(self.rig.events().contains(&Event::GameWon));
        assert_eq!(self.rig.menu(), Menu::Front);
    }
}

#[test]
fn the_week_is_won_by_mouse_alone() {
    Player::new(springtide().open(), true).win_the_week();
}

#[test]
fn the_week_is_won_by_touch_alone_on_a_phone() {
    Player::new(springtide().open(), false).win_the_week();
}

#[test]
fn a_click_on_a_slide_or_on_its_prompt_goes_down_it() {
    for by_prompt in [false, true] {
        let fields = r#"floors: { "Cellar": (x: (0, 19), y: 24) },
            links: { "Chute": (from: (12, 17), to: (12, 24), kind: Slide, one_way: true, cost: 99) }"#;
        let mut player = Player::new(crate::days::setup(fields).open(), false);
        if by_prompt {
            player.go(|_| Point::new(11, 17), |_| feet(Point::new(11, 17)).up(-8));
            player.rig.frames(30);
            player.press(Click::Press(Control::Down));
        } else {
            assert!(player.point_in_school(feet(Point::new(12, 17)).up(20)));
        }
        player.rig.frames(150);
        assert_eq!(player.rig.school().hero().body.at, Point::new(12, 24));
    }
}

#[test]
fn a_click_in_the_logbook_picks_the_very_minute() {
    let mut player = Player::new(cake(), true);
    player.point(Point::new(100, 100));
    player.press(Click::Press(Control::Logbook));
    player.rig.frames(2);
    let (_, row) = player.buttons().into_iter().find(|(click, _)| *click == Click::Choose(0)).unwrap();
    // The names take 88 pixels, and the five hours 504.
    player.point(Point::new(row.left + 88 + 252, row.top + 5));
    assert!(player.rig.writing().contains("Skip to 9:30"), "{}", player.rig.writing());
}

#[test]
fn a_click_on_a_closed_ladder_or_beyond_it_is_told_why_not() {
    let fields = r#"floors: { "Loft": (x: (0, 19), y: 10) }, things: { "Cake": (bulk: (size: Big)) },
        days: { "First": (begin: [Take("Cake")], goal: [Used("Ring")]) },
        links: { "Ladder": (from: (14, 17), to: (14, 10), when: [Not(Laden("$me"))]) }"#;
    let mut player = Player::new(crate::days::setup(fields).open(), true);
    assert!(player.point_in_school(feet(Point::new(14, 10)).up(10)));
    player.rig.frames(120);
    assert_eq!(player.rig.school().hero().body.at, Point::new(14, 17));
    assert_eq!(player.rig.writing().matches("No way there with the cake").count(), 1);
    assert!(player.point_in_school(feet(Point::new(6, 10)).up(10)));
    assert_eq!(player.rig.writing().matches("No way there with the cake").count(), 2);
}

/// Aunt Ro stands at a column, looking left, with these fields besides.
fn with_aunt_at(x: i32, fields: &str) -> Player {
    let aunt = format!(r#"characters: {{ "AUNT": (at: ({x}, 17)) }}, locations: {{ "Stove": ({x}, 17) }}"#);
    Player::new(crate::days::setup(&format!("{aunt}, {fields}")).open(), true)
}

impl Player {
    /// Clicks on the floor, and gives where the hero is some time later.
    fn walk_to(&mut self, x: i32) -> Point {
        assert!(self.point_in_school(feet(Point::new(x, 17)).up(70)));
        (0..400).for_each(|_| self.frame());
        self.rig.school().hero().body.at
    }
}

#[test]
fn a_click_on_someone_spends_no_favour_but_one_on_the_prompt_does() {
    let mut player = with_aunt_at(
        16,
        r#"heeds: { "AUNT": { "Catch": None } }, uses: { "Ask": (label: "Ask", on: "AUNT", lever: "I asked.") }"#,
    );
    for _ in 0..2 {
        assert!(player.point_in_school(feet(Point::new(16, 17)).up(20)));
        player.rig.frames(120);
        assert!(player.rig.school().milestones().is_empty() && player.rig.writing().contains("Ask"));
    }
    player.press(Click::Press(Control::of_action(Id::new("USE"))));
    player.rig.until(|rig| rig.school().milestones().len() == 1);
}

#[test]
fn a_click_stops_short_of_being_seen_and_a_second_goes_on() {
    let mut player = with_aunt_at(28, r#"heeds: { "AUNT": { "Catch": (after: 9000) } }"#);
    assert!(player.point_in_school(feet(Point::new(24, 17)).up(70)));
    player.rig.await_words("Aunt Ro would see.");
    player.rig.frames(60);
    assert!((14..20).contains(&player.rig.school().hero().body.at.x));
    assert_eq!(player.rig.school().suspicion_of(Id::new("AUNT")), None);
    assert_eq!(player.walk_to(24).x, 24);
}

#[test]
fn a_click_stops_short_only_of_those_who_would_mind() {
    let friendly = r#"heeds: { "AUNT": { "Catch": (then: [Remark("$me", ["Morning."])]) } }"#;
    assert_eq!(with_aunt_at(28, friendly).walk_to(24).x, 24);
    for (room, is_stopped) in [("Kitchen", true), ("Porch", false)] {
        let bounds = format!(r#"stimuli: {{ "Prowler": (when: [In("{room}")]) }}"#);
        assert_eq!(with_aunt_at(28, &bounds).walk_to(24).x < 20, is_stopped, "{room}");
    }
}

#[test]
fn a_click_takes_a_longer_way_that_nobody_watches() {
    let loft = r#"floors: { "Loft": (x: (0, 30), y: 10) },
        links: { "West": (from: (6, 17), to: (6, 10)), "East": (from: (24, 17), to: (24, 10)) }"#;
    assert_eq!(with_aunt_at(20, loft).walk_to(28), Point::new(28, 17));
}
