//! Other crates' panics on damaged files, turned into errors.

use std::cell::Cell;
use std::panic;

thread_local! {
    static CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs another crate's parser on a user's `file`. Some of them panic on damaged input, which gives
/// `None`.
#[cfg(not(all(feature = "screen", target_family = "wasm")))]
pub(crate) fn contain<T>(_file: &[u8], parse: impl FnOnce() -> T) -> Option<T> {
    let before = CONTAINED.replace(true);
    let result = panic::catch_unwind(panic::AssertUnwindSafe(parse));
    CONTAINED.set(before);
    result.ok()
}

/// In a browser a panic ends the engine. The worker notes which file was being parsed, and asks a
/// fresh engine again, which then gets `None` for that file as if the panic had been caught.
#[cfg(all(feature = "screen", target_family = "wasm"))]
#[allow(unsafe_code, reason = "naming what WebAssembly imports counts as unsafe")]
pub(crate) fn contain<T>(file: &[u8], parse: impl FnOnce() -> T) -> Option<T> {
    #[link(wasm_import_module = "worker")]
    unsafe extern "C" {
        safe fn may_parse(digest: u32) -> bool;
        safe fn parsed();
    }
    may_parse(crc32fast::hash(file)).then(parse).inspect(|_| parsed())
}

/// Keeps the panics that [`contain`] turns into errors off the terminal.
pub(crate) fn silence_contained_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !CONTAINED.get() {
            report(info);
        }
    }));
}
