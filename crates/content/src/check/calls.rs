//! Checks that lists which call one another come to an end.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Command, Diagnostic, Game, Id, List, Report, Table};

/// The most lists that may be called inside one another.
const MAX_CALLS: usize = 16;

/// Says whether every chain of calls is short enough to follow.
pub(super) fn check(game: &Game, lists: &Table<List<Command>>, report: &mut Report) -> bool {
    let mut walk = Walk { lists, depths: FxHashMap::default(), path: Vec::new() };
    let problem = lists.rows().keys().find_map(|list| walk.depth_of(*list).err());
    let called = FxHashSet::from_iter(game.lists.values().flatten().filter_map(callee));
    for (_, row) in lists.rows().iter().filter(|(id, _)| called.contains(*id) || game.heed(**id).is_some()) {
        for command in row.value.items().iter().filter(|it| *it.value.innermost() != it.value) {
            let problem = Diagnostic::warning("this does nothing in a heed, or in a list that is called");
            report.push(problem.at(command.span));
        }
    }
    let is_sound = problem.is_none();
    problem.into_iter().for_each(|problem| report.push(problem));
    is_sound
}

pub(super) fn callee(command: &Command) -> Option<Id> {
    if let Command::Call(list) = command.innermost() { Some(*list) } else { None }
}

struct Walk<'a> {
    lists: &'a Table<List<Command>>,
    /// How deep the calls go beneath each list that has been finished with.
    depths: FxHashMap<Id, usize>,
    path: Vec<Id>,
}

impl Walk<'_> {
    fn depth_of(&mut self, list: Id) -> Result<usize, Diagnostic> {
        if let Some(depth) = self.depths.get(&list) {
            return Ok(*depth);
        }
        self.path.push(list);
        let mut depth = 0;
        for command in self.lists.get(list).map_or(&[][..], List::items) {
            let Some(called) = callee(&command.value) else { continue };
            if self.path.contains(&called) {
                let problem = Diagnostic::error(format!("`{called}` ends up calling itself"));
                return Err(problem.at(command.span).help("to go round again, use `Restart`"));
            }
            let beneath = if self.path.len() > MAX_CALLS { 0 } else { self.depth_of(called)? };
            if self.path.len() + beneath > MAX_CALLS {
                let problem = format!("lists may call one another {MAX_CALLS} deep, and this goes deeper");
                return Err(Diagnostic::error(problem).at(command.span));
            }
            depth = depth.max(beneath + 1);
        }
        self.path.pop();
        self.depths.insert(list, depth);
        Ok(depth)
    }
}
