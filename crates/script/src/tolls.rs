//! Charges for the size of what Rhai's own functions work on. Rhai counts each call as one operation.
//!
//! Rhai has no hook for a call. So a function that takes text or a collection is hidden behind another, which
//! charges, and then has a second engine make the call.

use std::any::TypeId;
use std::sync::{Arc, LazyLock};

use rhai::plugin::RhaiFunc;
use rhai::{
    Array, Blob, Dynamic, Engine, FnPtr, FuncInfo, FuncMetadata, FuncRegistration, ImmutableString, Map,
    Module, NativeCallContext,
};

use crate::api::Fallible;
use crate::meter;
use crate::sandbox::toll_free;

/// Going through this much text takes about as long as an operation, and so does this many values.
const BYTES_AN_OPERATION: usize = 16;
const VALUES_AN_OPERATION: usize = 4;

/// They take no longer for a larger value, or are called by the engine for its own ends.
const FREE: [&str; 8] =
    ["len", "get$len", "is_empty", "get$is_empty", "bytes", "get$bytes", "print", "debug"];

static INNER: LazyLock<Engine> = LazyLock::new(toll_free);
static TOLLS: LazyLock<Arc<Module>> = LazyLock::new(|| {
    let describe = |function: FuncInfo| Some(function.metadata.clone());
    let all = Engine::new().collect_fn_metadata(None, describe, true);
    // A function that calls back into a script must stay on that script's engine. Each call back is counted.
    let takes = |function: &FuncMetadata, wanted| function.param_types.contains(&wanted);
    let calls_back = |function: &FuncMetadata| {
        let may_name_one =
            takes(function, TypeId::of::<Array>()) && takes(function, TypeId::of::<ImmutableString>());
        may_name_one || takes(function, TypeId::of::<FnPtr>())
    };
    let sized =
        [TypeId::of::<ImmutableString>(), TypeId::of::<Array>(), TypeId::of::<Map>(), TypeId::of::<Blob>()];
    let mut module = Module::new();
    for function in all.iter().filter(|it| !calls_back(it) && !FREE.contains(&it.name.as_str())) {
        if sized.iter().any(|wanted| takes(function, *wanted)) {
            let toll = RhaiFunc::Method {
                func: Arc::new(pass),
                has_context: true,
                is_pure: true,
                is_volatile: true,
            };
            FuncRegistration::new(function.name.clone()).set_into_module_raw(
                &mut module,
                &function.param_types,
                toll,
            );
        }
    }
    module.into()
});

/// Charges for looking at so many people or things.
pub(crate) fn charge_for_people(count: usize) {
    meter::charge((count / VALUES_AN_OPERATION) as u64);
}

pub(crate) fn install(engine: &mut Engine) {
    LazyLock::force(&INNER);
    engine.register_global_module(TOLLS.clone());
}

fn pass(call: Option<NativeCallContext>, args: &mut [&mut Dynamic]) -> Fallible<Dynamic> {
    let call = call.ok_or("a function was called from nowhere")?;
    let given: usize = args.iter().map(|arg| bulk(arg)).sum();
    // The inner engine counts the call again.
    meter::refund_operation();
    let inner = (&*INNER, call.fn_name(), None, call.global_runtime_state(), call.call_position());
    let result = NativeCallContext::from(inner).call_native_fn_raw(call.fn_name(), true, args);
    let made = args.first().map_or(0, |first| bulk(first)) + result.as_ref().map_or(0, bulk);
    meter::charge((given.max(made) / BYTES_AN_OPERATION) as u64);
    result
}

/// Charges for a value that is made or gone through outside any of Rhai's functions.
pub(crate) fn charge_for(value: &Dynamic) {
    meter::charge((bulk(value) / BYTES_AN_OPERATION) as u64);
}

/// A value's size as so many bytes of text, which is the same on every machine.
fn bulk(value: &Dynamic) -> usize {
    const VALUE: usize = BYTES_AN_OPERATION / VALUES_AN_OPERATION;
    if let Ok(text) = value.as_immutable_string_ref() {
        text.len()
    } else if let Ok(items) = value.as_array_ref() {
        items.iter().map(|item| VALUE + bulk(item)).sum()
    } else if let Ok(map) = value.as_map_ref() {
        map.iter().map(|(key, item)| 2 * VALUE + key.len() + bulk(item)).sum()
    } else {
        value.as_blob_ref().map_or(0, |blob| blob.len())
    }
}
