//! Calling a script's hooks.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Scope};
use skoolyard_content::schema::Plain;
use skoolyard_content::{Game, Id, Map};

use crate::advice::explain;
use crate::api::{Caller, Fallible, Me};
use crate::imports::link;
use crate::meter::{Metered, metered};
use crate::plain::{map_to_dynamic, to_dynamic, to_plain};
use crate::sandbox::{compile, sandbox};
use crate::tolls::charge_for;
use crate::{Cost, Hook, Order, School, Task};

/// What a script keeps between calls.
pub type This = BTreeMap<String, Plain>;

/// A game's scripts, compiled.
pub struct Scripts {
    engine: Engine,
    compiled: Map<Compiled>,
    /// Why each script that cannot be imported cannot.
    unimportable: Map<String>,
    /// Whether any of them defines each hook.
    defined: [bool; Hook::ALL.len()],
}

struct Compiled {
    ast: AST,
    /// For each hook that it defines, the line that it starts on.
    hooks: [Option<usize>; Hook::ALL.len()],
}

pub struct Call<'a> {
    pub script: Id,
    pub hook: Hook,
    /// What follows `me`.
    pub args: &'a [Plain],
    pub this: &'a This,
    /// How many activities are in the character's queue.
    pub queued: usize,
    pub school: Arc<dyn School>,
    /// The [`Cost::bytes`] of the calls before it on this tick, which share one allowance.
    pub allocated: u64,
}

#[derive(Debug, Default)]
pub struct Reply {
    pub this: This,
    pub orders: Vec<Order>,
    /// The activities that `run` or `start` returned.
    pub tasks: Vec<Task>,
    pub printed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptError {
    pub script: Id,
    pub line: usize,
    pub message: String,
}

impl Scripts {
    /// Leaves out any that do not compile, which [`check`](crate::check()) reports.
    pub fn compile(game: &Game) -> Self {
        let mut engine = sandbox();
        let asts =
            game.scripts.iter().filter_map(|(id, it)| Some((*id, compile(&mut engine, *id, &it.text).ok()?)));
        let asts: Map<AST> = asts.collect();
        let unimportable = link(&mut engine, &asts);
        let compiled: Map<Compiled> = asts.into_iter().map(|(id, ast)| (id, Compiled::new(ast))).collect();
        let defined =
            std::array::from_fn(|hook| compiled.values().any(|script| script.hooks[hook].is_some()));
        Self { engine, compiled, unimportable, defined }
    }

    pub const fn any_has(&self, hook: Hook) -> bool {
        self.defined[hook as usize]
    }

    /// The line on which a script defines a hook, if it does.
    pub fn line_of(&self, script: Id, hook: Hook) -> Option<usize> {
        self.compiled.get(&script)?.hooks[hook as usize]
    }

    /// Calls a hook that the script defines. With the outcome comes what it cost.
    pub fn call(&self, call: Call) -> (Result<Reply, ScriptError>, Cost) {
        let (script, line) = (call.script, self.line_of(call.script, call.hook).unwrap_or(1));
        let Metered { result, cost, printed } = metered(call.allocated, || self.run(call));
        let outcome = result.map(|reply| Reply { printed, ..reply });
        (outcome.map_err(|error| self.describe(*error, script, line)), cost)
    }

    /// Finds the innermost place of an error. `script` and `line` are where the hook starts.
    fn describe(&self, mut error: EvalAltResult, mut script: Id, mut line: usize) -> ScriptError {
        loop {
            line = error.position().line().unwrap_or(line);
            let EvalAltResult::ErrorInFunctionCall(_, source, inner, _) = error else { break };
            script = Id::existing(&source).filter(|_| !source.is_empty()).unwrap_or(script);
            error = *inner;
        }
        let refusal = match &error {
            EvalAltResult::ErrorModuleNotFound(name, _) => {
                Id::existing(name).and_then(|id| self.unimportable.get(&id))
            }
            _ => None,
        };
        ScriptError { script, line, message: refusal.cloned().unwrap_or_else(|| explain(&mut error)) }
    }

    fn run(&self, Call { script, hook, args, this, queued, school, .. }: Call) -> Fallible<Reply> {
        let ast = &self.compiled.get(&script).ok_or("the script does not compile")?.ast;
        let caller = Arc::new(Caller {
            school,
            is_init: hook == Hook::Init,
            orders: Mutex::new((Vec::new(), queued)),
        });
        let args: Vec<Dynamic> =
            [Dynamic::from(Me(caller.clone()))].into_iter().chain(args.iter().map(to_dynamic)).collect();
        let mut this = map_to_dynamic(this);
        charge_for(&this);
        let options = CallFnOptions::new().bind_this_ptr(&mut this);
        let returned: Dynamic =
            self.engine.call_fn_with_options(options, &mut Scope::new(), ast, hook.name(), args)?;

        charge_for(&this);
        self.engine.ensure_data_size_within_limits(&this)?;
        let Plain::Map(this) = to_plain(&this).map_err(|problem| format!("in `this`, {problem}"))? else {
            return Err("`this` must stay a map".into());
        };
        let tasks =
            if matches!(hook, Hook::Run | Hook::Start) { to_tasks(returned, hook)? } else { Vec::new() };
        tasks.iter().try_for_each(|task| task.resolve(caller.school.game()).map(drop))?;
        let orders = std::mem::take(&mut caller.orders.lock().unwrap_or_else(PoisonError::into_inner).0);
        Ok(Reply { this, orders, tasks, printed: Vec::new() })
    }
}

impl Compiled {
    fn new(ast: AST) -> Self {
        let mut hooks = [None; Hook::ALL.len()];
        for function in ast.iter_fn_def() {
            if let Some(hook) = Hook::named(&function.name) {
                hooks[hook as usize] = Some(function.body.start_position().line().unwrap_or(1));
            }
        }
        Self { ast, hooks }
    }
}

fn to_tasks(returned: Dynamic, hook: Hook) -> Result<Vec<Task>, String> {
    let items = match returned.try_cast_result::<rhai::Array>() {
        Ok(items) => items,
        Err(nothing) if nothing.is_unit() => Vec::new(),
        Err(one) => vec![one],
    };
    let problem = || format!("`{}` must return an activity, or an array of them", hook.name());
    items.into_iter().map(|item| item.try_cast().ok_or_else(problem)).collect()
}
