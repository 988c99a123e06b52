//! Setting text: shaping it once, then measuring, wrapping and fitting it.

pub(crate) mod accept;
pub(crate) mod shape;
#[cfg(test)]
mod tests;
pub(crate) mod typesetter;
pub(crate) mod wrap;
