use super::{Advice, Finder, find};
use crate::jobs::play::NoLoginName;
use crate::jobs::play::search::SeveralPuzzles;

pub(super) const FINDERS: &[Finder] = &[find::<NoLoginName>, find::<SeveralPuzzles>];

impl Advice for NoLoginName {
    fn advice(&self) -> Option<String> {
        Some("give one with --player".into())
    }
}

impl Advice for SeveralPuzzles {
    fn advice(&self) -> Option<String> {
        Some("`wordyard search list` shows the rest.".into())
    }
}
