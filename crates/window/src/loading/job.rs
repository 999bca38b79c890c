//! The slow part of loading, which frames do not wait for.

use std::sync::Arc;

use skoolyard_classic::Media;
use skoolyard_loader::{Assets, GameEntry, Loaded, Memory, Request, games, load_again};
use skoolyard_scenery::{Cast, Kit, School};

use super::built_in::Stock;
use super::watch::{Changes, Watch};
use crate::drawing::Art;
use crate::work::breathe;

pub struct Job {
    pub assets: Assets,
    pub request: Request,
    pub head_start: Option<Loaded>,
    pub memory: Option<Arc<Memory>>,
    pub stock: Stock,
    pub changes: Changes,
}

pub struct Delivery {
    pub watch: Watch,
    pub loaded: Loaded,
    pub games: Vec<GameEntry>,
    pub painting: Option<(Art, Arc<School>, Media)>,
}

impl Job {
    pub async fn run(self) -> Delivery {
        let Self { assets, request, head_start, memory, stock, changes } = self;
        // Folders come and go, so they are watched afresh: before they are read, so that no edit is missed.
        let watch = Watch::new(&request.roots(&assets), changes);
        let loaded = head_start.unwrap_or_else(|| load_again(&assets, &request, memory));
        breathe().await;
        let games = games(&assets, request.mods_folder.as_ref().map(|folder| folder.path.as_path()));
        let painting = paint(&loaded, stock).await;
        Delivery { watch, loaded, games, painting }
    }
}

async fn paint(loaded: &Loaded, stock: Stock) -> Option<(Art, Arc<School>, Media)> {
    let game = loaded.game.as_ref()?;
    breathe().await;
    let kit = Kit::new(&game.pieces, &stock.kit);
    let school = stock.easel.paint(game, &kit, &stock.font);
    breathe().await;
    let cast = Cast::new(game, &stock.cast, &stock.crowd);
    let media = Media::find(game, loaded.sources.packages(), loaded.media.as_ref());
    Some((Art::new(stock.font, kit, stock.cast, Some((game.clone(), cast))), school, media))
}
