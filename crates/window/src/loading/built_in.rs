//! The built-in art, font and sounds, as Bevy assets.

use std::marker::PhantomData;
use std::path::Path;
use std::sync::Arc;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSource, AssetSourceBuilder, AssetSourceId, Reader};
use bevy::asset::{AssetLoader, LoadContext, UntypedAssetLoadFailedEvent};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::mapped::AssetFileStem;
use bevy_asset_loader::prelude::*;
use image::{ImageFormat, RgbaImage};
use skoolyard_content::schema::Sound;
use skoolyard_scenery::{Easel, Font, Kit};

use crate::drawing::Art;
use crate::{Load, Problems, Screen};

const GLYPHS: &str = "fonts/glyphs.ron";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((Sheet::plugin, Source::plugin, Clip::plugin))
        .add_loading_state(
            LoadingState::new(Screen::Loading)
                .load_collection::<BuiltIn>()
                .continue_to_state(Screen::Loaded)
                .on_failure_continue_to_state(Screen::Failed),
        )
        .add_systems(OnEnter(Screen::Loaded), (take_stock, make_plain_art).chain())
        .add_systems(OnEnter(Screen::Failed), give_up)
        .add_systems(Update, note_failures)
        .add_systems(
            PreUpdate,
            take_stock
                .before(Load)
                .run_if(on_message::<AssetEvent<Sheet>>.or_eager(on_message::<AssetEvent<Source>>))
                .run_if(resource_exists::<Stock>),
        );
}

/// Makes `assets` the default asset source. This must come before the `AssetPlugin`.
pub fn register_source(app: &mut App, assets: &skoolyard_loader::Assets) {
    let source = match assets.clone() {
        skoolyard_loader::Assets::Folder(folder) => {
            let folder = std::path::absolute(&folder).unwrap_or(folder);
            AssetSourceBuilder::new(AssetSource::get_default_reader(folder.display().to_string()))
        }
        skoolyard_loader::Assets::Embedded(files) => {
            let root = Dir::default();
            files.iter().for_each(|(path, bytes)| root.insert_asset(Path::new(path), bytes.to_vec()));
            AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }))
        }
    };
    app.register_asset_source(AssetSourceId::Default, source);
}

#[derive(AssetCollection, Resource)]
pub struct BuiltIn {
    #[asset(path = "art/kit.png")]
    kit: Handle<Sheet>,
    #[asset(path = "art/cast.png")]
    cast: Handle<Sheet>,
    #[asset(path = "art/crowd.png")]
    crowd: Handle<Sheet>,
    #[asset(path = "art/pieces.ron")]
    pieces: Handle<Source>,
    #[asset(path = "fonts/glyphs.ron")]
    glyphs: Handle<Source>,
    #[asset(
        paths(
            "sounds/alarm.ogg",
            "sounds/all_shields.ogg",
            "sounds/bell.ogg",
            "sounds/bike.ogg",
            "sounds/catapult.ogg",
            "sounds/chalk.ogg",
            "sounds/door.ogg",
            "sounds/found.ogg",
            "sounds/game_over.ogg",
            "sounds/hit.ogg",
            "sounds/jump.ogg",
            "sounds/kiss.ogg",
            "sounds/knocked_out.ogg",
            "sounds/lines.ogg",
            "sounds/menu.ogg",
            "sounds/open_safe.ogg",
            "sounds/secret.ogg",
            "sounds/shield.ogg",
            "sounds/sit.ogg",
            "sounds/splash.ogg",
            "sounds/stinkbomb.ogg",
            "sounds/tune.ogg",
            "sounds/up_a_year.ogg",
            "sounds/water_pistol.ogg"
        ),
        collection(typed, mapped)
    )]
    pub sounds: HashMap<AssetFileStem, Handle<Clip>>,
}

impl BuiltIn {
    pub(super) fn reload(&self, server: &AssetServer, has_changed: impl Fn(&Path) -> bool) {
        let sheets = [&self.kit, &self.cast, &self.crowd].map(Handle::path);
        let others = [self.glyphs.path()].into_iter().chain(self.sounds.values().map(Handle::path));
        for path in sheets.into_iter().chain(others).flatten().filter(|path| has_changed(path.path())) {
            server.reload(path);
        }
    }
}

/// What a school is painted with, in a form that a task can take away.
#[derive(Resource, Clone)]
pub struct Stock {
    pub kit: Arc<RgbaImage>,
    pub cast: Arc<RgbaImage>,
    pub crowd: Arc<RgbaImage>,
    pub font: Font,
    pub easel: Easel,
}

fn take_stock(
    built_in: Res<BuiltIn>,
    sheets: Res<Assets<Sheet>>,
    sources: Res<Assets<Source>>,
    mut problems: ResMut<Problems>,
    mut commands: Commands,
) {
    let sheets = [&built_in.kit, &built_in.cast, &built_in.crowd].map(|it| Some(sheets.get(it)?.0.clone()));
    let ([Some(kit), Some(cast), Some(crowd)], Some(glyphs)) = (sheets, sources.get(&built_in.glyphs)) else {
        return;
    };
    match Font::from_ron(&glyphs.0, &kit) {
        Ok(font) => {
            problems.files.remove(GLYPHS);
            commands.insert_resource(Stock { kit, cast, crowd, font, easel: default() });
        }
        Err(error) => drop(problems.files.insert(GLYPHS.into(), error.to_string())),
    }
}

/// The art for until a game has loaded. A mistake in the pieces is reported with that game's.
fn make_plain_art(
    built_in: Res<BuiltIn>,
    stock: Option<Res<Stock>>,
    sources: Res<Assets<Source>>,
    mut commands: Commands,
) {
    let Some(stock) = stock else { return commands.run_system_cached(give_up) };
    let kit = sources.get(&built_in.pieces).and_then(|pieces| Kit::from_ron(&pieces.0, &stock.kit).ok());
    let kit = kit.unwrap_or_else(|| Kit::new(&default(), &stock.kit));
    commands.insert_resource(Art::new(stock.font.clone(), kit, stock.cast.clone(), None));
}

fn give_up(problems: Res<Problems>, mut exit: MessageWriter<AppExit>) {
    for (file, cause) in &problems.files {
        error!("assets/{file}: {cause}");
    }
    error!("Skoolyard cannot start without its own pictures, font and sounds");
    exit.write(AppExit::error());
}

/// A picture that stays in memory to be drawn with, where an `Image` would go to the graphics card.
#[derive(Asset, TypePath)]
struct Sheet(Arc<RgbaImage>);

#[derive(Asset, TypePath)]
struct Source(String);

/// A sound that is known to decode. Bevy panics as it plays one that does not.
#[derive(Asset, TypePath)]
pub struct Clip(pub Sound);

/// An asset that is made from the bytes of one file.
trait Decode: Asset + Sized {
    const EXTENSION: &str;

    fn decode(bytes: Vec<u8>) -> Result<Self>;

    fn plugin(app: &mut App) {
        app.init_asset::<Self>()
            .register_asset_loader(Decoder::<Self>(PhantomData))
            .add_systems(PreUpdate, note_mended::<Self>.before(take_stock));
    }
}

impl Decode for Sheet {
    const EXTENSION: &str = "png";

    fn decode(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self(Arc::new(image::load_from_memory_with_format(&bytes, ImageFormat::Png)?.into_rgba8())))
    }
}

impl Decode for Source {
    const EXTENSION: &str = "ron";

    fn decode(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self(String::from_utf8(bytes)?.trim_start_matches('\u{feff}').to_owned()))
    }
}

impl Decode for Clip {
    const EXTENSION: &str = "ogg";

    fn decode(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self(Sound::read(bytes.into())?))
    }
}

#[derive(TypePath)]
struct Decoder<A>(PhantomData<A>);

impl<A: Decode> AssetLoader for Decoder<A> {
    type Asset = A;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, (): &(), _: &mut LoadContext<'_>) -> Result<A> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        A::decode(bytes)
    }

    fn extensions(&self) -> &[&str] {
        &[A::EXTENSION]
    }
}

/// An asset that fails to reload stays as it was, and is a problem until it next loads.
fn note_failures(mut failures: MessageReader<UntypedAssetLoadFailedEvent>, mut problems: ResMut<Problems>) {
    for failure in failures.read() {
        let cause = failure.error.to_string().lines().next().unwrap_or_default().into();
        problems.files.insert(failure.path.path().display().to_string(), cause);
    }
}

fn note_mended<A: Asset>(
    mut events: MessageReader<AssetEvent<A>>,
    server: Res<AssetServer>,
    mut problems: ResMut<Problems>,
) {
    for event in events.read() {
        if let AssetEvent::Modified { id } = *event
            && let Some(path) = server.get_path(id)
        {
            problems.files.remove(&path.to_string());
        }
    }
}
