//! Puts Rhai's errors in the game's words, where its own would puzzle.

use rhai::{EvalAltResult, LexError, ParseErrorType};
use skoolyard_content::{Command, advice_on_stray};

use crate::sandbox::{CURRY, MAX_CALL_LEVELS, MAX_STRING_BYTES};

const UNSET: &str = "a key that was never set is `()`, so give it a default in `init`, or with `??`";

/// What went wrong in a call.
pub(crate) fn explain(error: &mut EvalAltResult) -> String {
    let mut message = match error.clear_position() {
        EvalAltResult::ErrorRuntime(why, _) | EvalAltResult::ErrorTerminated(why, _) => why.to_string(),
        EvalAltResult::ErrorStackOverflow(_) => {
            format!("its calls are nested more than {MAX_CALL_LEVELS} deep")
        }
        EvalAltResult::ErrorModuleNotFound(name, _) => {
            format!("there is no script called `{name}` to import")
        }
        EvalAltResult::ErrorFunctionNotFound(signature, _) => explain_call(signature),
        EvalAltResult::ErrorMismatchDataType(wanted, found, _) if found == "()" => {
            format!("this is `()`, where a {} is needed: {UNSET}", plain_types(wanted))
        }
        other => other.to_string(),
    };
    message.truncate(message.floor_char_boundary(MAX_STRING_BYTES));
    message.replace(CURRY, "curry")
}

/// `signature` is a name and then the types of what it was given, as in `+ ((), i64)`.
fn explain_call(signature: &str) -> String {
    let (name, types) = signature.split_once(' ').unwrap_or((signature, "()"));
    let problem = format!("there is no `{name}` that takes {}", plain_types(types));
    if Command::names().contains(&name) {
        format!("`{name}` is a command, and not a function: return `task(\"{name}\", ...)`")
    } else if types != "()" && types.contains("()") {
        format!("{problem}: {UNSET}")
    } else {
        problem
    }
}

fn plain_types(types: &str) -> String {
    types.replace("&str | ImmutableString | String", "string").replace("i64", "number")
}

/// Help with a script that does not compile. `before` is its text up to the place of the error.
pub(crate) fn help_with(error: &ParseErrorType, before: &str) -> Option<String> {
    let follows_a_number =
        || before.strip_suffix('.').is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
    Some(match error {
        ParseErrorType::BadInput(LexError::UnexpectedInput(stray)) => {
            advice_on_stray(stray.chars().next()?)?.into()
        }
        ParseErrorType::BadInput(LexError::MalformedChar(_)) => advice_on_stray('\'')?.into(),
        ParseErrorType::PropertyExpected if follows_a_number() => "numbers are whole".into(),
        ParseErrorType::VariableUndefined(name) if before.contains(&format!("const {name}")) => {
            format!("a function reads a constant at the top of its script as `global::{name}`")
        }
        ParseErrorType::VariableUndefined(_) => {
            "a function sees only its parameters, `this`, and what it makes with `let`".into()
        }
        _ => return None,
    })
}
