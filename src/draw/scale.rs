//! The sizes of type, in points.

/// Nothing is printed smaller.
pub(crate) const SMALLEST: f64 = 6.0;
/// Labels on cards and in diagrams.
pub(crate) const FINE: f64 = 7.0;
pub(crate) const CAPTION: f64 = 8.0;
/// The least for anything that is read through.
pub(crate) const BODY: f64 = 9.0;
pub(crate) const LEAD: f64 = 10.0;
pub(crate) const HEADING: f64 = 11.0;
pub(crate) const NAME: f64 = 12.0;
pub(crate) const LARGE: f64 = 13.0;
pub(crate) const SHORT_TITLE: f64 = 14.0;
/// What is read from across the table.
pub(crate) const SIGN: f64 = 15.0;
pub(crate) const LARGE_SIGN: f64 = 17.0;
pub(crate) const FIGURE: f64 = 18.0;
pub(crate) const TITLE: f64 = 23.0;
/// One character that fills a station or a card.
pub(crate) const GIANT: f64 = 28.0;

/// Half-way to the next size. Type that must shrink to fit goes down by this much at a time.
pub(crate) const HALF: f64 = 0.5;
