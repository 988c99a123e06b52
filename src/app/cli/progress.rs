//! A progress bar for long runs. indicatif draws it only in a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::base::audience::Audience;
use crate::base::message::Key;
use crate::base::progress::Progress;

/// Fewer kits are done before a bar could be read.
const LONG_RUN: usize = 20;

pub(super) struct Bar(ProgressBar, Audience);

impl Bar {
    pub fn hidden() -> Self {
        Self(ProgressBar::hidden(), Audience::program(None))
    }

    pub fn for_kits(kits: usize, audience: Audience) -> Self {
        if kits < LONG_RUN {
            return Self::hidden();
        }
        let style = ProgressStyle::with_template("{spinner} {msg} [{bar:30}] {pos}/{len}")
            .expect("the template is valid");
        let bar = ProgressBar::new(0)
            .with_style(style.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            // A large PDF is put together after its last step, when only the spinner moves.
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar, audience)
    }

    pub fn clear(&self) {
        self.0.finish_and_clear();
    }
}

impl Progress for Bar {
    fn begin(&self, stage: Key, steps: usize) {
        if !self.0.is_hidden() {
            self.0.set_message(self.1.say(&stage.into()));
        }
        self.0.set_position(0);
        self.0.set_length(steps as u64);
    }

    fn step(&self) {
        self.0.inc(1);
    }
}
