//! An engine that reaches nothing outside the game, and the limits that Rhai does not keep by itself.

use rhai::module_resolvers::StaticModuleResolver;
use rhai::{AST, Dynamic, Engine, FnPtr, NativeCallContext, OptimizationLevel, ParseError, Token};
use skoolyard_content::Id;

use crate::allocations::Tally;
use crate::api::{self, Fallible};
use crate::{meter, tolls};

pub(crate) const MAX_CALL_LEVELS: usize = 32;
pub(crate) const MAX_STRING_BYTES: usize = 4096;
const MAX_ENTRIES: usize = 1024;
const MAX_CURRIED_KIBIBYTES: u64 = 128;
pub(crate) const MAX_IMPORTS: usize = 32;

/// What `curry` is renamed as a script is read, since Rhai lets nothing take the place of its own.
pub(crate) const CURRY: &str = "curry_within_limits";

pub(crate) fn sandbox() -> Engine {
    let mut engine = toll_free();
    tolls::install(&mut engine);
    engine
}

/// Every limit is set, because Rhai's own vary by build.
pub(crate) fn toll_free() -> Engine {
    // Scripts can list their own functions, which come in hash order. Only the first setting counts.
    _ = rhai::config::hashing::set_hashing_seed(Some([1, 2, 3, 4]));
    let mut engine = Engine::new();
    engine
        .set_module_resolver(StaticModuleResolver::new())
        .set_max_call_levels(MAX_CALL_LEVELS)
        .set_max_expr_depths(64, 64)
        .set_max_string_size(MAX_STRING_BYTES)
        .set_max_array_size(MAX_ENTRIES)
        .set_max_map_size(MAX_ENTRIES)
        .set_max_variables(256)
        .set_max_functions(1024)
        .set_max_modules(MAX_IMPORTS)
        .set_strict_variables(true)
        .disable_symbol("eval")
        .register_fn("sleep", |_: rhai::INT| -> Fallible<()> {
            Err("a script cannot sleep: return `task(\"Wait\", ticks)` instead".into())
        });
    meter::install(&mut engine);
    replace_curry(&mut engine);
    api::register(&mut engine);
    engine
}

/// Rhai counts nothing that is curried towards the size of a value, so a pointer could double for ever.
fn replace_curry(engine: &mut Engine) {
    #[expect(deprecated, reason = "Rhai marks it so because it may change")]
    engine.on_parse_token(|token, _, _| match token {
        Token::Reserved(word) if *word == "curry" => Token::Identifier(Box::new(CURRY.into())),
        other => other,
    });
    macro_rules! with_arguments {
        ($( ($( $arg:ident )*) )*) => {$(
            engine.register_fn(CURRY, |call: NativeCallContext, function: FnPtr, $( $arg: Dynamic ),*| {
                curry(call.engine(), function, [$( $arg ),*])
            });
        )*};
    }
    with_arguments!((a) (a b) (a b c) (a b c d) (a b c d e) (a b c d e f) (a b c d e f g));
}

fn curry(engine: &Engine, mut function: FnPtr, args: impl IntoIterator<Item = Dynamic>) -> Fallible<FnPtr> {
    function.extend(args);
    let copying = Tally::start();
    let mut curried = Dynamic::from_array(function.curry().to_vec());
    // `pad` makes a thousand copies in one operation, before the meter is next read.
    if copying.bytes() > MAX_CURRIED_KIBIBYTES << 10 {
        return Err(format!("what is curried may take {MAX_CURRIED_KIBIBYTES} KiB at most").into());
    }
    engine.ensure_data_size_within_limits(&curried)?;
    let mut is_nested = false;
    curried.deep_scan(|value| is_nested |= value.read_lock::<FnPtr>().is_some_and(|it| it.is_curried()));
    if is_nested { Err("a curried function cannot be curried into another".into()) } else { Ok(function) }
}

pub(crate) fn compile(engine: &mut Engine, id: Id, text: &str) -> Result<AST, ParseError> {
    // The optimiser copies a constant to wherever it is used, with no limit on the size of the result.
    let level = if text.contains("const") { OptimizationLevel::None } else { OptimizationLevel::Simple };
    // A first line that names a program to run the script with is made into a comment.
    let commented = text.strip_prefix("#!").map(|rest| format!("//{rest}"));
    let mut ast = engine.set_optimization_level(level).compile(commented.as_deref().unwrap_or(text))?;
    ast.set_source(id.as_str());
    Ok(ast)
}
