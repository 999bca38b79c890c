//! Edits games in temporary folders.

mod building;
mod giant;
mod large;
mod random;
mod renaming;
mod storing;
mod writing;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use skoolyard_loader::{Request, package, testing};
use skoolyard_maker::{Project, Value};
use tempfile::TempDir;

const PLACE: &str = r#"// The place.
(
    title: "The Pie",
    floors: { "Ground": (x: (0, 40), y: 17) },
    locations: { "Oven": (10, 17), "Door": (30, 17) }, // Both on the ground.
    sprites: { "FOLK": (poses: { "WALK0": 0, "WALK1": 1, "WALK2": 2, "WALK3": 3 }) },
    hero: { "HERO": (name: "Pim", sprites: "FOLK", at: (20, 17)) },
    actions: { "USE": (label: "Use", keys: ["Space"]) },
    days: { "Baking": (name: "Baking day", job: "Eat the pie", goal: [Flag("eaten")]) },
)
"#;

const BAKER: &str = r#"(
    characters: { "BAKER": (name: "The baker", title: "Chef", sprites: "FOLK", at: (14, 17)) },
    routines: {
        "BAKER": {
            // All day.
            "Bake": (from: "7:00", steps: [
                GoTo("Oven"), // To work.
                Wait(10),
            ]),
        },
    },
    heeds: { "BAKER": { "Answer": (notices: "ringing", steps: [GoTo("$it"), Remark(["$BAKER is here."])]) } },
)
"#;

const THINGS: &str = r#"(
    variables: { "eaten": (), "spare": () },
    things: {
        "pie": (name: "the pie", at: (6, 17), tags: ["food"]),
        "bell": (name: "the bell", at: (4, 17)),
    },
    stimuli: { "ringing": (name: "the bell", sense: Sound) },
    uses: {
        "Eat": (label: "Eat", on: "food", then: [Remove("$it"), Set("eaten")]),
        "Ring": (label: "Ring", on: "bell", then: [Emit("ringing", "bell")]),
    },
    days: { "Baking": (goal: (add: [Near("bell")])) },
)
"#;

const PIE: [(&str, &str); 3] = [("a-place.ron", PLACE), ("baker.ron", BAKER), ("things.ron", THINGS)];

/// A game in `game/`, which is open itself or under a mod in `mod/`.
struct Bench {
    home: TempDir,
    project: Project,
}

impl Bench {
    fn new(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let home = TempDir::new().unwrap();
        for (name, bytes) in files {
            let path = home.path().join("game").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        let project = Project::open(&testing::assets(), &Request::new(home.path().join("game"))).unwrap();
        Self { home, project }
    }

    fn pie() -> Self {
        Self::new(&PIE)
    }

    fn pie_with(name: &str, text: &str) -> Self {
        Self::new(&[&PIE[..], &[(name, text)]].concat())
    }

    fn springtide() -> Self {
        let game = testing::assets().package("games/springtide").unwrap();
        Self::new(&Vec::from_iter(game.files.iter().map(|(name, bytes)| (name.as_str(), bytes))))
    }

    /// The game that `skoolyard new --game` makes.
    fn starter() -> Self {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../cli/new/game");
        let files =
            fs::read_dir(folder).unwrap().flatten().filter(|entry| entry.path().is_file()).map(|entry| {
                let (name, bytes) =
                    (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
                let Some(name) = name.strip_suffix(".in") else { return (name, bytes) };
                let text = String::from_utf8(bytes).unwrap();
                (name.into(), text.replace("{name}", "\"Mine\"").replace("{id}", "\"mine\"").into_bytes())
            });
        Self::new(&Vec::from_iter(Vec::from_iter(files).iter().map(|(name, bytes)| (name.as_str(), bytes))))
    }

    fn with_a_mod(mut self) -> Self {
        let request = Request { mods: vec![self.home.path().join("mod")], ..self.project.request() };
        self.project = Project::open(&testing::assets(), &request).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.project.folder().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The RON files that are on the disk in the folder that is being edited.
    fn texts(&self) -> BTreeMap<String, String> {
        let files = package::read(self.project.folder()).unwrap_or_default().files.into_iter();
        let texts = files.filter(|(name, _)| name.ends_with(".ron"));
        texts.map(|(name, bytes)| (name, String::from_utf8_lossy(&bytes).into())).collect()
    }

    /// The game as the ordinary loader finds it on the disk.
    #[track_caller]
    fn game(&self) -> std::sync::Arc<skoolyard_content::Game> {
        testing::expect_game(&skoolyard_loader::load(&testing::assets(), &self.project.request()))
    }
}

fn ron(text: &str) -> Value {
    Value::parse(text).unwrap()
}
