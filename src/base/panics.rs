//! Other crates' panics on damaged files, turned into errors.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    static CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs another crate's parser on a user's file. Some of them panic on damaged input, which gives
/// `None`.
pub(crate) fn contain<T>(parse: impl FnOnce() -> T) -> Option<T> {
    let before = CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(parse));
    CONTAINED.set(before);
    result.ok()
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
