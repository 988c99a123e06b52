//! The licences that go with every copy of the program.

use crate::draw::font::fonts::LICENCES;

pub(crate) fn licences() -> String {
    let own = ("yutkit", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE")));
    let all = [own].into_iter().chain(LICENCES);
    all.map(|(name, text)| format!("===== {name} =====\n\n{text}\n")).collect()
}
