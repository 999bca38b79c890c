//! The sandbox, and calling a script's hooks in it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use rhai::module_resolvers::StaticModuleResolver;
use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Module, ParseError, Position, Scope};
use skoolyard_content::schema::Plain;
use skoolyard_content::{Game, Id, Map};

use crate::api::{self, Caller, Me};
use crate::plain::{map_to_dynamic, to_dynamic, to_plain};
use crate::{Hook, Order, School, Task};

const MAX_OPERATIONS: u64 = 50_000;
const MAX_CALL_LEVELS: usize = 32;
const MAX_STRING_BYTES: usize = 4096;
const MAX_ENTRIES: usize = 1024;
const MAX_PRINTS: usize = 16;

/// What a script keeps between calls.
pub type This = BTreeMap<String, Plain>;

thread_local! {
    // Rhai's callbacks belong to the engine, which schools on several threads may share.
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    static PRINTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// An engine that reaches nothing outside the game. Every limit is set, because Rhai's own vary by build.
pub(crate) fn sandbox() -> Engine {
    let mut engine = Engine::new();
    let print = |text: &str| {
        PRINTED
            .with_borrow_mut(|printed| printed.extend((printed.len() < MAX_PRINTS).then(|| text.to_owned())));
    };
    engine
        .set_module_resolver(StaticModuleResolver::new())
        .set_max_operations(MAX_OPERATIONS)
        .set_max_call_levels(MAX_CALL_LEVELS)
        .set_max_expr_depths(64, 64)
        .set_max_string_size(MAX_STRING_BYTES)
        .set_max_array_size(MAX_ENTRIES)
        .set_max_map_size(MAX_ENTRIES)
        .set_max_variables(256)
        .set_max_functions(1024)
        .set_max_modules(32)
        .set_strict_variables(true)
        .disable_symbol("eval")
        .register_fn("sleep", |_: rhai::INT| -> Result<(), Box<EvalAltResult>> {
            Err("a script cannot sleep: return `task(\"Wait\", ticks)` instead".into())
        })
        .on_print(print)
        .on_debug(move |text, _, _| print(text))
        .on_progress(|operations| {
            OPERATIONS.set(operations);
            None
        });
    api::register(&mut engine);
    engine
}

pub(crate) fn compile(engine: &Engine, id: Id, text: &str) -> Result<AST, ParseError> {
    let mut ast = engine.compile(text)?;
    ast.set_source(id.as_str());
    Ok(ast)
}

/// A game's scripts, compiled.
pub struct Scripts {
    engine: Engine,
    compiled: Map<Compiled>,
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
            game.scripts.iter().filter_map(|(id, it)| Some((*id, compile(&engine, *id, &it.text).ok()?)));
        let compiled: Map<Compiled> = asts.map(|(id, ast)| (id, Compiled::new(ast))).collect();
        let mut modules = StaticModuleResolver::new();
        for (id, script) in &compiled {
            if let Ok(module) = Module::eval_ast_as_new(Scope::new(), &script.ast, &engine) {
                modules.insert(id.as_str(), module);
            }
        }
        engine.set_module_resolver(modules);
        let defined =
            std::array::from_fn(|hook| compiled.values().any(|script| script.hooks[hook].is_some()));
        Self { engine, compiled, defined }
    }

    pub const fn any_has(&self, hook: Hook) -> bool {
        self.defined[hook as usize]
    }

    /// The line on which a script defines a hook, if it does.
    pub fn line_of(&self, script: Id, hook: Hook) -> Option<usize> {
        self.compiled.get(&script)?.hooks[hook as usize]
    }

    /// Calls a hook that the script defines. With the outcome comes how many operations it took.
    pub fn call(&self, call: Call) -> (Result<Reply, ScriptError>, u64) {
        OPERATIONS.set(0);
        PRINTED.take();
        let (script, line) = (call.script, self.line_of(call.script, call.hook).unwrap_or(1));
        let outcome = self.run(call).map_err(|error| describe(*error, script, line));
        (outcome, OPERATIONS.get())
    }

    fn run(
        &self,
        Call { script, hook, args, this, queued, school }: Call,
    ) -> Result<Reply, Box<EvalAltResult>> {
        let ast = &self.compiled.get(&script).ok_or("the script does not compile")?.ast;
        let caller = Arc::new(Caller {
            school,
            is_init: hook == Hook::Init,
            orders: Mutex::new((Vec::new(), queued)),
        });
        let args: Vec<Dynamic> =
            [Dynamic::from(Me(caller.clone()))].into_iter().chain(args.iter().map(to_dynamic)).collect();
        let mut this = map_to_dynamic(this);
        let options = CallFnOptions::new().bind_this_ptr(&mut this);
        let returned: Dynamic =
            self.engine.call_fn_with_options(options, &mut Scope::new(), ast, hook.name(), args)?;

        self.engine.ensure_data_size_within_limits(&this)?;
        let Plain::Map(this) = to_plain(&this).map_err(|problem| format!("in `this`, {problem}"))? else {
            return Err("`this` must stay a map".into());
        };
        let tasks =
            if matches!(hook, Hook::Run | Hook::Start) { to_tasks(returned, hook)? } else { Vec::new() };
        tasks.iter().try_for_each(|task| task.resolve(caller.school.game()).map(drop))?;
        let orders = std::mem::take(&mut caller.orders.lock().unwrap_or_else(PoisonError::into_inner).0);
        Ok(Reply { this, orders, tasks, printed: PRINTED.take() })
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

/// Finds the innermost place of an error. `script` and `line` are where the hook starts.
fn describe(mut error: EvalAltResult, mut script: Id, mut line: usize) -> ScriptError {
    loop {
        line = error.position().line().unwrap_or(line);
        match error {
            EvalAltResult::ErrorInFunctionCall(_, source, inner, _) => {
                script = Id::existing(&source).filter(|_| !source.is_empty()).unwrap_or(script);
                error = *inner;
            }
            _ => break,
        }
    }
    let message = match error.set_position(Position::NONE) {
        EvalAltResult::ErrorRuntime(thrown, _) => thrown.to_string(),
        EvalAltResult::ErrorTooManyOperations(_) => {
            format!("it has not finished after {MAX_OPERATIONS} operations")
        }
        EvalAltResult::ErrorStackOverflow(_) => {
            format!("its calls are nested more than {MAX_CALL_LEVELS} deep")
        }
        EvalAltResult::ErrorModuleNotFound(name, _) => {
            format!("there is no script called `{name}` to import")
        }
        other => other.to_string(),
    };
    ScriptError { script, line, message }
}
