//! How far a long run has got, and whether anyone still waits for it.

use super::finding::{Finding, finding};
use super::message::Key;

/// It is told from any thread.
pub(crate) trait Progress: Sync {
    fn begin(&self, _stage: Key, _steps: usize) {}

    fn step(&self) {}

    fn is_abandoned(&self) -> bool {
        false
    }

    /// Asked before each step, so that work which is for nobody stops.
    fn unless_abandoned(&self) -> Result<(), Finding> {
        if self.is_abandoned() { Err(finding!("abandoned")) } else { Ok(()) }
    }
}

impl Progress for () {}
