//! The runs of cells that read as one word, where a cell may hold a group of letters such as IJ or SH.

use crate::words::{Divider, Ends, Language, Letter};

pub struct Speller {
    language: Language,
    divider: Option<Divider>,
}

impl Speller {
    pub fn new(language: Language) -> Self {
        Self { language, divider: Divider::new(language) }
    }

    #[inline]
    pub fn each_run(&self, word: &[Letter], ends: Ends, mut visit: impl FnMut(&[Letter])) {
        if let Some(split) = self.language.with_digraphs_split(word) {
            visit(&split);
        }
        match &self.divider {
            Some(divider) => divider.divisions(word, ends).iter().for_each(|run| visit(run)),
            None => visit(word),
        }
    }
}
