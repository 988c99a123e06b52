use super::*;
#[derive(Debug, Clone, Default, Args, Serialize, Deserialize)]
pub(super) struct CetkaikOptions {}
impl CetkaikOptions { pub fn check(&self, c: &mut Checker<'_>) -> impl Game + use<> { super::yut::YutOptions::default().check(c) } }
