//! The make screen's server, on this computer only.

pub(crate) mod assets;
pub(crate) mod guard;
pub(crate) mod listen;
pub(crate) mod routes;
