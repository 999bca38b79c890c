//! Decides which folder the edits go to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use skoolyard_content::{Diagnostic, Package};
use skoolyard_loader::{Assets, Draft, Manifest, Origin, Request, id_of, package};

use super::{Project, Spares, View};
use crate::store::Store;
use crate::{Error, Value};

impl Project {
    /// The edits go to the request's last mod, or with none to the game's own folder. If that is built in, a pack,
    /// a single file or ini, they go to a mod in the mods folder. A mod is not made until its first edit.
    pub fn open(assets: &Assets, request: &Request) -> Result<Self, Error> {
        let mut request = Request { game: request.library(assets).locate(&request.game), ..request.clone() };
        let mods_folder =
            request.mods_folder.as_ref().map(|it| it.path.clone()).or_else(|| assets.mods_folder());
        let is_built_in = request.game.built_in(assets).is_some();
        let own = match request.mods.last() {
            Some(path) if !path.exists() => Some(path.clone()),
            Some(path) => top_of(path, |_| true)?,
            None if is_built_in => None,
            None => top_of(&request.game.0, |game| !game.files.keys().any(|name| is_ini(name)))?,
        };
        let folder = match own {
            Some(folder) => folder,
            None => {
                let folder = usual_mod(&request.game, mods_folder.as_deref())?;
                request.mods.push(folder.clone());
                folder
            }
        };
        let (store, unstored) =
            if folder.exists() { Store::open(&folder)? } else { (Store::empty(&folder), None) };
        let draft = Arc::new(Draft::new(assets, &request));
        let view = View::new(&draft, &store.files);
        let project = Self {
            request,
            mods_folder,
            draft,
            store,
            view,
            spares: Spares::default(),
            is_in_step: false,
            unstored,
            revision: 0,
        };
        if project.is_mod() && project.keys(&crate::path!["hero"]).is_empty() {
            let loaded = project.checker()();
            if let Some(problem) = loaded.report.sorted().first().filter(|_| loaded.is_absent) {
                return Err(Error::Unreadable(problem.headline(&loaded.sources)));
            }
        }
        Ok(project)
    }

    /// Says which game a new mod is for, so that it is laid over no other.
    pub(super) fn add_manifest(&mut self) {
        let game = self.draft.load(Package::default()).name;
        let (name, game) = (Value::from(format!("{game}, edited")), Value::from(game));
        let manifest = format!("(\n    name: {name},\n    games: [{game}],\n)\n");
        self.store.files.files.entry(Manifest::FILE.into()).or_insert(manifest.as_bytes().into());
    }
}

/// The folder that really holds what is at `path`, if that is a folder and can be edited.
fn top_of(path: &Path, is_editable: impl Fn(&Package) -> bool) -> Result<Option<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(None);
    }
    let files = package::read(path).map_err(|Diagnostic { message, .. }| Error::Unreadable(message))?;
    Ok(is_editable(&files).then(|| files.name.into()))
}

fn usual_mod(Origin(game): &Origin, folder: Option<&Path>) -> Result<PathBuf, Error> {
    let nowhere =
        || Error::Refused("there is no mods folder to keep the edits in: name one with `--mod`".into());
    let game = game.canonicalize().unwrap_or_else(|_| game.clone());
    Ok(folder.ok_or_else(nowhere)?.join(format!("{}_edits", id_of(&game))))
}

pub(super) fn is_ini(name: &str) -> bool {
    name.to_lowercase().ends_with(".ini") && !name.contains('/')
}
