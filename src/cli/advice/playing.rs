use super::{Advice, Finder, find};
use crate::jobs::play::NoLoginName;

pub(super) const FINDERS: &[Finder] = &[find::<NoLoginName>];

impl Advice for NoLoginName {
    fn advice(&self) -> Option<String> {
        Some("give one with --player".into())
    }
}
