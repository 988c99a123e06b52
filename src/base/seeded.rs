//! Property tests that try the same cases on every run.

use proptest::test_runner::{Config, RngSeed};

/// `YUTKIT_CASES` makes it a long run.
pub(crate) fn seeded(quick: u32) -> Config {
    let cases = std::env::var("YUTKIT_CASES").map_or(quick, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
