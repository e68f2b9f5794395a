use super::*;
pub struct Matcher;
impl Matcher { pub fn new(_: u64) -> Self { Self } }
impl Estimator { pub(super) fn match_features(&mut self, _: Template, _: &Pyramid) -> Result<Option<Map>> { Ok(None) } }
