//! Makes each script into a module that the others can import.

use rhai::module_resolvers::StaticModuleResolver;
use rhai::{AST, Engine, EvalAltResult, Module, Scope};
use skoolyard_content::{Id, Map};

use crate::advice::explain;
use crate::meter::{Metered, metered};
use crate::sandbox::MAX_IMPORTS;

/// What the top levels of all the scripts may cost together. They share one allowance of memory, too.
const MAX_OPERATIONS: u64 = 1_000_000;

/// Gives the engine the modules, and says of each script that cannot be one why it cannot be imported.
///
/// A module is made by running a script's top level, which needs the modules that it imports. So each pass
/// makes those whose imports the passes before have made.
pub(crate) fn link(engine: &mut Engine, asts: &Map<AST>) -> Map<String> {
    let (mut modules, mut refused) = (StaticModuleResolver::new(), Map::default());
    let mut waiting = Vec::from_iter(asts.keys().copied());
    let (mut spent, mut allocated) = (0, 0);
    let mut refuse =
        |id: Id, why: String| _ = refused.insert(id, format!("`{id}` cannot be imported: {why}"));
    loop {
        let before = waiting.len();
        waiting.retain(|&id| {
            if spent >= MAX_OPERATIONS {
                refuse(
                    id,
                    format!("the top levels of the scripts have already taken {MAX_OPERATIONS} operations"),
                );
                return false;
            }
            let Metered { result, cost, .. } =
                metered(allocated, || Module::eval_ast_as_new(Scope::new(), &asts[&id], engine));
            (spent, allocated) = (spent + cost.operations, allocated + cost.bytes);
            match result {
                Ok(module) if imports_of(&module) <= MAX_IMPORTS => modules.insert(id.as_str(), module),
                Ok(_) => refuse(id, format!("it has more than {MAX_IMPORTS} imports, counting theirs")),
                Err(error) if matches!(*error, EvalAltResult::ErrorModuleNotFound(..)) => return true,
                Err(mut error) => refuse(id, explain(&mut error)),
            }
            false
        });
        engine.set_module_resolver(modules.clone());
        if waiting.is_empty() || waiting.len() == before {
            break;
        }
    }
    for id in waiting {
        refuse(id, "its imports go round in a circle, or lead to one that fails".into());
    }
    refused
}

/// Rhai indexes a module's imports once for each way to them, which could double at every level.
fn imports_of(module: &Module) -> usize {
    module.iter_sub_modules().map(|(_, inner)| 1 + imports_of(inner)).sum()
}
