//! The numbers behind the rules.

use super::{Chance, Facing, Interval, Point, Routing};
use crate::layer::{Kind, Rule, naming, record, within};
use crate::{Id, Text};

const GAP: Rule = within(1, 1000);
const TICKS: Rule = within(0, 1_000_000_000);
const TURNS: Rule = within(0, 1_000_000);
const POINTS: Rule = within(0, 1_000_000_000);
const TILES: Rule = within(0, 4000);
const DOOR: Rule = naming(Kind::Door);
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

record! {
    pub struct Settings / SettingsPatch {
        ticks_per_second: i32 = 20 => within(1, 1000),
        /// Whether play starts with no tune and no bell.
        quick_start: bool = false,
        /// The width and height of everyone's sprite, in tiles.
        sprite_size: Point = Point::new(3, 4) => within(1, 16),

        routing: Option<Routing>,

        /// The ticks in a minute of a day.
        ticks_per_minute: i32 = 15 => within(1, 1200),
        /// How many small things a person can carry, besides one big one.
        pockets: i32 = 3 => within(0, 12),
        /// How many columns' worth a wall or a shut door takes from a sound or a smell.
        door_muffles: i32 = 8 => TILES,
        /// The same for each row that a sound goes up or down.
        row_muffles: i32 = 2 => within(1, 4000),
        /// How long people take to notice things, in percent.
        patience: i32 = 100 => within(10, 1000),
        /// How far off the hero learns what someone is doing: in columns and rows.
        watch_range: Point = Point::new(20, 10) => TILES,

        /// The ticks from bell to bell, less one.
        lesson_length: i32 = 2400 => within(1, 1_000_000_000),
        /// The ticks that the hero has to leave a room where he has no lesson.
        get_along_time: i32 = 200 => TICKS,
        /// The ticks before which no teacher starts a lesson.
        lesson_start_time: i32 = 600 => TICKS,
        /// How the ID of a playtime starts.
        playtime_prefix: Text = Text::new("Playtime"),
        /// How the ID of an assembly starts.
        assembly_prefix: Text = Text::new("Assembly"),
        special_playtime_chance: Chance = Chance(0.0),

        /// The ticks between the turns of someone who walks or keeps still.
        walk_gap: i32 = 5 => GAP,
        /// The same for someone who runs or speaks.
        run_gap: i32 = 3 => GAP,
        /// The same for someone who punches or fires.
        action_gap: i32 = 2 => GAP,
        hero_gap: i32 = 2 => GAP,
        /// The turns between one choice of walking or running and the next.
        speed_change_turns: Interval = Interval::new(16, 31) => within(1, 1_000_000),
        jump_ticks: i32 = 4 => GAP,
        bend_ticks: i32 = 4 => GAP,
        /// The turns that a child stays knocked out.
        knocked_out_turns: i32 = 10 => TURNS,
        /// The turns that a child stays on the floor when he loses his chair.
        dethroned_turns: i32 = 3 => TURNS,
        /// The turns that an adult stays knocked over.
        knocked_over_turns: i32 = 15 => TURNS,
        /// The turn of those on which he blames someone.
        blame_turn: i32 = 8 => TURNS,
        /// The turns that a messenger waits for the hero's answer before he says it all again.
        repeat_message_turns: i32 = 20 => TURNS,

        /// The tiles that a teacher walks back after wiping a board.
        board_backtrack: i32 = 3 => TILES,
        /// The length of a teacher's pacing.
        pace_distance: i32 = 3 => TILES,
        /// That a teacher writes on the board in a class without the hero.
        write_chance: Chance = Chance(0.375),
        /// The same in the hero's class.
        hero_class_write_chance: Chance = Chance(0.28125),
        /// That the swot says he was hit.
        hit_tale_chance: Chance = Chance(0.140625),
        /// That he gets lines for a tale.
        tale_backfire_chance: Chance = Chance(0.328125),
        /// That the hero's lesson has questions.
        questions_chance: Chance = Chance(0.90625),
        punch_chance: Chance = Chance(0.5),
        catapult_chance: Chance = Chance(0.5),

        /// How near someone who chases the hero comes.
        beside_range: i32 = 4 => TILES,
        /// How far a teacher sees, and blames: in columns and rows.
        sight: Point = Point::new(10, 3) => TILES,
        /// How many hundreds of lines are given at once.
        lines_hundreds: Interval = Interval::new(1, 8) => within(0, 1_000_000),
        /// The ticks before a teacher gives lines for loitering again. Another waits half as long.
        lines_cooldown: i32 = 60 => TICKS,
        /// Whether being seen on the floor earns lines.
        lines_when_floored: bool = true,
        /// One more than this, and the hero is expelled.
        max_lines: i32 = 10_000 => within(0, i32::MAX),
        /// Who expels him. With nobody, the game ends at once.
        expeller: Option<Id> => naming(Kind::Character),
        expulsion_list: Option<Id> => naming(Kind::List),
        /// The heading of a lines notice: `$n` is the number, and `$r` who gets them.
        lines_notice: Text = Text::new("$n lines, $r!"),

        all_shields_score: i32 = 0 => POINTS,
        safe_score: i32 = 0 => POINTS,
        year_score: i32 = 2000 => POINTS,
        /// The letters that the safe's combination is drawn from.
        safe_letters: Text = Text::new(ALPHABET),
        year_message: Text = Text::new("Up a year!"),
        /// Whether a new year starts the whole school afresh.
        restart_each_year: bool = false,
        tune_on_restart: bool = false,

        /// The columns that count as on screen.
        view_width: i32 = 32 => within(8, 4000),
        /// The first of them as a game starts. If negative, the view starts on the hero.
        view_start: i32 = -1,
        /// How near to the left edge of the view the hero makes it scroll.
        scroll_margin_left: i32 = 9 => TILES,
        /// The same for the right edge.
        scroll_margin_right: i32 = 10 => TILES,
        scroll_columns: i32 = 8 => within(1, 4000),

        /// The columns that are out of doors.
        playground: Option<Interval>,
        assembly_hall: Option<Id> => naming(Kind::Room),
        assembly_facing: Facing = Facing::Right,
        /// The door behind which there is sherry.
        drinks_cabinet: Option<Id> => DOOR,
        /// The door that the storeroom key opens.
        storeroom_door: Option<Id> => DOOR,
        storeroom_letters: Text = Text::new(ALPHABET),
        bike_digits: Text = Text::new("0123456789"),
        storeroom_score: i32 = 1000 => POINTS,
        bike_score: i32 = 1000 => POINTS,
        safe_key_score: i32 = 2000 => POINTS,
        mouse_score: i32 = 100 => POINTS,
        /// The most mice let go at once.
        mice_released: i32 = 5 => within(0, 100),
        /// How far ahead a mouse frightens someone.
        mouse_range: i32 = 5 => within(0, 100),
        mouse_fright_turns: i32 = 21 => TURNS,
        /// How far someone goes to open a window.
        window_range: i32 = 16 => TILES,
        /// The ticks that a period gains when someone is stunned by a conker.
        conker_ticks: i32 = 1200 => within(0, 1_000_000),
        /// The ticks before the bell at which he wakes.
        conker_wake_time: i32 = 200 => TICKS,
        /// How much goodwill someone who can be kissed starts with.
        goodwill: i32 = 40 => POINTS,
        /// How much of it a kiss uses.
        kiss_cost: i32 = 7 => POINTS,
        /// How much is lost when she is knocked down.
        knockdown_cost: i32 = 1 => POINTS,
        kiss_distance: i32 = 2 => within(0, 100),
        /// The lines that she does for the hero.
        kiss_lines: i32 = 1000 => POINTS,
    }
}
