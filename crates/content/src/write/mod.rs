//! Writes a layer as RON files that a person would be glad to read.

mod shorten;
mod tree;

use crate::{Game, Layer, ron_options};
use tree::Node;
pub use tree::{on_lines, on_one_line};

/// A file: its name, the comment that heads it, and the fields that belong in it.
struct Topic(&'static str, &'static str, &'static str);

/// A field that is in none of these goes in the last.
const TOPICS: [Topic; 15] = [
    Topic(
        "settings",
        "The numbers behind the rules. Any that is left out has its default.",
        "title settings",
    ),
    Topic(
        "building",
        "The building. A position is the top left tile of a sprite, and y grows downwards.",
        "floors staircases routes walls doors windows no_go_zones",
    ),
    Topic("rooms", "The rooms and what is in them.", "rooms chairs desks blackboards shields safe cups"),
    Topic("places", "Where people are sent, and where they wander.", "locations haunts mouse_holes"),
    Topic("cast", "Who is at the school, in the order in which they move.", "hero characters groups"),
    Topic("sprites", "The cell of the sprite sheet for each pose.", "sprites"),
    Topic(
        "things",
        "Things that move, and their animations.",
        "pellets jets stinkbombs water_drop sherry_drop conker mice frogs bike desk_lid plants animations",
    ),
    Topic("timetable", "The order of the lessons, which repeats.", "timetable special_playtimes"),
    Topic(
        "lessons",
        "Who follows which command list in each lesson. A character's own row beats his group's.",
        "lessons",
    ),
    Topic("lists", "The command lists, which say what people and things do.", "lists"),
    Topic(
        "words",
        "What people say and write. Wherever there is a list, one is picked at random.",
        "sit_down_calls chalk classwork board_classwork reprimands tales assembly",
    ),
    Topic("questions", "Each teacher's questions. $1 and $2 are the two halves of a fact.", "questions"),
    Topic(
        "letters",
        "The width of each letter in pixels, which decides how long speech takes.",
        "letter_widths",
    ),
    Topic(
        "classic",
        "How to show the game with Pyskool's pictures and sounds. It plays the same without this file.",
        "classic",
    ),
    Topic("media", "Pictures and sounds.", ""),
];

/// The name and the text of each file that says what `layer` says, one topic a file.
///
/// `game` is what `layer` makes when it is laid over `base`, and the files make one that plays the same.
pub fn files(layer: &Layer, base: &Layer, game: &Game) -> Result<Vec<(String, String)>, ron::Error> {
    let mut layer = layer.clone();
    let is_whole = base.hero.rows().is_empty();
    if base.routes.rows().is_empty() {
        shorten::drop_derived_routes(&mut layer, game);
    }
    // A mod is laid among others, whose letters its own could upset.
    if is_whole {
        shorten::gather_letters(&mut layer);
    }

    let compact = ron_options().to_string(&layer)?;
    let mut fields = Node::parse(&compact).children;
    if is_whole {
        fields.iter_mut().for_each(Node::drop_only);
    }
    let files = TOPICS.iter().filter_map(|Topic(name, comment, owned)| {
        let owns = |field: &mut Node| owned.is_empty() || owned.split(' ').any(|owned| owned == field.key);
        let texts: Vec<_> = fields.extract_if(.., owns).map(|field| field.to_text()).collect();
        (!texts.is_empty())
            .then(|| (format!("{name}.ron"), format!("// {comment}\n(\n{})\n", texts.join("\n"))))
    });
    Ok(files.collect())
}
