//! Everything that a game or a mod can say. `docs/reference.md` describes it for authors.

mod command;
mod core;
mod names;
mod presentation;
mod pyskool;
mod school;
mod settings;

pub use self::command::*;
pub use self::core::*;
pub use self::names::*;
pub use self::presentation::*;
pub use self::pyskool::*;
pub use self::school::*;
pub use self::settings::*;
pub use crate::language::{Condition, Effect, Time, Trigger};
use crate::layer::{ANY, Kind, Map, Rule, keyed_by, naming, record, within};
use crate::{Id, List, Spanned, Text};

/// The most characters in a game.
pub const MAX_CAST: usize = 50_000;

/// The conditions, effects or steps in one place.
pub(crate) const TERMS: Rule = ANY.at_most(200);
pub(crate) const SPEED: Rule = within(10, 400);
/// The value of a variable.
pub(crate) const NUMBER: Rule = within(-1_000_000_000, 1_000_000_000);
/// A part of the building, or a thing in it.
const PARTS: Rule = ANY.at_most(1000);
const BY_ROOM: Rule = keyed_by(Kind::Room).at_most(1000);
const BY_PERSON: Rule = keyed_by(Kind::People).leniently();
/// A thing that a game has one of at most.
const ONE: Rule = ANY.at_most(1);

record! {
    /// A whole game, before anything has been worked out from it. Its patch is a [`Layer`].
    pub struct Content / Layer {
        title: Text = Text::new("Untitled"),
        settings: Settings,

        floors: Map<Floor> => ANY.at_most(200),
        staircases: Map<Staircase> => PARTS,
        /// From a floor, to a floor, the first staircase to take. Whatever is left out is worked out.
        routes: Map<Map<Id>> => keyed_by(Kind::Floor).then_by(Kind::Floors).naming(Kind::Staircase),
        links: Map<Link> => PARTS,
        regions: Map<Region> => ANY.at_most(200),
        walls: Map<Wall> => PARTS,
        doors: Map<Door> => PARTS,
        windows: Map<Window> => PARTS,
        rooms: Map<Room> => PARTS,
        /// The x of each chair in a room, from front to back.
        chairs: Map<Vec<i32>> => BY_ROOM,
        desks: Map<Vec<i32>> => BY_ROOM,
        blackboards: Map<Blackboard> => BY_ROOM,
        no_go_zones: Map<Zone> => PARTS,
        locations: Map<Point>,
        shields: Vec<Shield> => PARTS,
        safe: Option<Safe>,
        cups: Map<Point> => PARTS,

        sprites: Map<SpriteSet>,
        /// The one character whom the player controls.
        hero: Map<Character> => ONE,
        /// Everyone else, in the order in which they move.
        characters: Map<Character> => ANY.at_most(MAX_CAST),
        /// Names that stand for several characters at once.
        groups: Map<Vec<Id>> => naming(Kind::Character),
        /// Where `GoToRandomLocation` can take someone.
        haunts: Map<Vec<Point>> => BY_PERSON,

        variables: Map<Variable> => PARTS,
        rules: Map<GameRule> => PARTS,
        /// In the order in which they are played.
        days: Map<Day> => ANY.at_most(100),
        routines: Map<Map<Duty>> => keyed_by(Kind::People).at_most(1000),
        things: Map<Thing> => PARTS,
        stimuli: Map<Stimulus> => PARTS,
        heeds: Map<Map<Heed>> => keyed_by(Kind::People).at_most(1000),
        actions: Map<Verb> => ANY.at_most(MAX_ACTIONS),
        uses: Map<Use> => ANY.at_most(5000),
        /// Slots, in the order in which they are laid, and the alternatives in each.
        capers: Map<Map<Alternative>> => ANY.at_most(50),

        pellets: Map<Pellet>,
        jets: Map<Jet> => PARTS,
        stinkbombs: Map<Stinkbomb> => PARTS,
        water_drop: Map<Drip> => ONE,
        sherry_drop: Map<Drip> => ONE,
        conker: Map<Conker> => ONE,
        mice: Map<Mouse> => PARTS,
        /// Where a caught mouse comes back.
        mouse_holes: Vec<Point> => PARTS,
        frogs: Map<Frog> => PARTS,
        bike: Map<Bike> => ONE,
        desk_lid: Map<DeskLid> => ONE,
        plants: Map<Plant> => PARTS,
        animations: Map<Vec<Phase>>,

        timetable: Vec<Id> => naming(Kind::Lesson),
        special_playtimes: Vec<Id> => naming(Kind::Lesson),
        lessons: Map<Lesson>,
        lists: Map<Vec<Command>>,

        /// What a teacher says as a lesson starts.
        sit_down_calls: Map<Vec<Text>> => BY_PERSON,
        /// What someone writes on a blackboard.
        chalk: Map<Vec<Text>> => BY_PERSON,
        /// The work that a teacher sets.
        classwork: Map<Vec<Text>> => BY_PERSON,
        /// More of it, for when there is writing on the board.
        board_classwork: Map<Vec<Text>> => BY_PERSON,
        /// What a teacher says for each offence. One that he has no words for goes unpunished.
        reprimands: Map<Map<Text>> => BY_PERSON.then_by(Kind::Offence),
        tales: Tales,
        questions: Map<Quiz> => keyed_by(Kind::Character),
        assembly: Assembly,
        /// The width in pixels of each of these letters, which decides how long speech takes.
        letter_widths: Map<i32> => within(0, 64),

        objectives: Map<Objective> => PARTS,
        /// How the notebook words the rule behind each offence.
        school_rules: Map<Text> => keyed_by(Kind::Offence),

        pieces: Map<Piece>,
        looks: Map<Look>,
        /// With any, the building is composed from these and not from `looks`.
        styles: Map<Style> => PARTS,
        decor: Map<Decor> => BY_ROOM,
        /// The doors that differ from their room's style.
        door_looks: Map<DoorLook> => keyed_by(Kind::Door),
        grounds: Map<Grounds> => ANY.at_most(100),
        lamps: Map<Lamp> => keyed_by(Kind::Piece),
        /// What is painted in place of a piece after dark.
        after_dark: Map<Vec<Id>> => keyed_by(Kind::Piece).naming(Kind::Piece).at_most(100),
        /// From the farthest to the nearest.
        layers: Map<PictureLayer> => PARTS,
        lights: Map<Light> => ANY.at_most(64),
        theme: Theme,
        title_screen: TitleScreen,
        hud: Map<Widget> => ANY.at_most(16),
        profiles: Map<Profile> => keyed_by(Kind::Character),
        curve: Option<Curve>,
        ending: Map<Epilogue> => ANY.at_most(100),
        /// What is said in place of each phrase, of the screens or of the game.
        strings: Map<Text> => ANY.at_most(20_000),
        sounds: Map<Sound> => ANY.at_most(2000),
        cues: Map<Cue> => PARTS,
        music: Map<Music> => ANY.at_most(100),
        ambience: Map<Ambience> => ANY.at_most(32),
        voices: Map<Voice> => BY_PERSON,
        /// How it is shown with Pyskool's pictures and sounds, if those are at hand.
        classic: Option<Classic>,
    }
}

impl Layer {
    /// Every command: of lists, of routines and of heeds.
    pub(crate) fn commands(&self) -> impl Iterator<Item = &Spanned<Command>> {
        self.lists.rows().values().map(|list| &list.value).chain(self.steps()).flat_map(List::items)
    }

    /// The steps of each duty and heed.
    fn steps(&self) -> impl Iterator<Item = &List<Command>> {
        let duties = self.routines.rows().values().flat_map(|row| row.value.rows().values());
        let heeds = self.heeds.rows().values().flat_map(|row| row.value.rows().values());
        duties.map(|duty| &duty.value.steps).chain(heeds.map(|heed| &heed.value.steps))
    }
}
