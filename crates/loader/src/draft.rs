//! A game of which one package is being edited, and so is loaded over and over from memory.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use skoolyard_content::adventure::Adventure;
use skoolyard_content::schema::Decoded;
use skoolyard_content::{Diagnostic, FileId, Layer, Map, Package, Sources};

use crate::manifest::is_manifest;
use crate::stack::{Stack, is_ini};
use crate::text::parse;
use crate::{Assets, Loaded, Request, id_of, package};

/// It accepts and refuses what [`load`](crate::load()) does, but parses and decodes only what has changed.
pub struct Draft {
    assets: Assets,
    request: Request,
    /// The ID of the mod that is being edited, unless that is the game itself.
    own_mod: Option<String>,
    /// As much as does not depend on the package.
    stack: Stack,
}

/// All that lies under the RON files of the package.
pub struct Beneath {
    pub layer: Layer,
    pub quests: Map<Adventure>,
    pub sources: Sources,
}

impl Draft {
    /// The package is the last mod of the request, or with none its game. The mods folder is not applied.
    pub fn new(assets: &Assets, request: &Request) -> Self {
        let mut stack = Stack::new(assets);
        if let Some((_, others)) = request.mods.split_last() {
            stack = request.game.stack(&request.library(assets));
            others.iter().for_each(|path| stack.lay_mod(&id_of(path), package::read(path)));
        }
        stack.memory = Some(Arc::default());
        let own_mod = request.mods.last().map(|path| id_of(path));
        Self { assets: assets.clone(), request: request.clone(), own_mod, stack }
    }

    pub fn load(&self, package: Package) -> Loaded {
        self.stack_with(self.stack.clone(), package).check()
    }

    /// It depends on the package's manifest and ini files, and on nothing else in it.
    pub fn beneath(&self, package: &Package) -> Beneath {
        let mut bare = package.clone();
        bare.files.retain(|path, _| is_manifest(path) || is_ini(path));
        bare.files.insert("nothing.ron".into(), b"()".as_slice().into());
        let mut stack = self.stack.clone();
        stack.memory = None;
        self.stack_with(stack, bare).into_beneath()
    }

    fn stack_with(&self, mut stack: Stack, package: Package) -> Stack {
        match &self.own_mod {
            // A mod has no files until its first edit.
            Some(_) if package.files.is_empty() => {}
            Some(id) => stack.lay_mod(id, Ok(package)),
            None => stack.lay_game(&self.request.library(&self.assets), &self.request.game, Ok(package)),
        }
        stack
    }
}

/// What the last load worked out.
#[derive(Default)]
pub struct Memory {
    layers: Mutex<HashMap<FileId, (Arc<str>, Layer)>>,
    decoded: Mutex<Decoded>,
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}

impl Memory {
    pub(crate) fn layer(&self, sources: &Sources, file: FileId) -> Result<Layer, Diagnostic> {
        let (mut layers, text) = (locked(&self.layers), sources.text(file));
        if let Some((_, layer)) = layers.get(&file).filter(|(earlier, _)| earlier == text) {
            return Ok(layer.clone());
        }
        parse(sources, file).inspect(|layer: &Layer| _ = layers.insert(file, (text.clone(), layer.clone())))
    }

    pub(crate) fn decoded(&self) -> MutexGuard<'_, Decoded> {
        locked(&self.decoded)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
