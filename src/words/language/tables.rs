//! The languages that have tables in `data/languages`, and the reading of those files.
//!
//! The files are compiled in, and the tests here read every one. A file that is missing or damaged is therefore a
//! fault in the build, and stops the program: an empty table would silently spoil every grid.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use serde::Deserialize;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/languages");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Named {
    English,
    Spanish,
    French,
    German,
    Italian,
    Portuguese,
    Dutch,
    Polish,
    Turkish,
    Greek,
    Russian,
    Hebrew,
    Arabic,
}

/// The contents of `TAG.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LanguageTable {
    /// In English.
    pub name: String,
    /// The alphabet in capitals, with each letter's share of about 10,000.
    pub frequencies: BTreeMap<String, usize>,
    /// The lower-case letters that a grid spells in a special way, such as ß as SS.
    pub spellings: BTreeMap<String, String>,
    /// The capitals whose lower case is not the usual one, such as the Turkish I.
    pub lowercase: BTreeMap<String, String>,
    /// Those that are listed before a noun, and not hidden with it.
    #[serde(default)]
    pub articles: Vec<String>,
    /// Pairs of letters that share a cell.
    pub digraphs: Vec<String>,
    /// Words and stems, in capitals, in which such a pair is two letters after all.
    #[serde(default)]
    pub without_digraphs: Vec<String>,
}

impl Named {
    pub const ALL: [Self; 13] = [
        Self::English,
        Self::Spanish,
        Self::French,
        Self::German,
        Self::Italian,
        Self::Portuguese,
        Self::Dutch,
        Self::Polish,
        Self::Turkish,
        Self::Greek,
        Self::Russian,
        Self::Hebrew,
        Self::Arabic,
    ];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::German => "de",
            Self::Italian => "it",
            Self::Portuguese => "pt",
            Self::Dutch => "nl",
            Self::Polish => "pl",
            Self::Turkish => "tr",
            Self::Greek => "el",
            Self::Russian => "ru",
            Self::Hebrew => "he",
            Self::Arabic => "ar",
        }
    }

    /// It is parsed when first needed. A `Named` can only come from `ALL`, so each has its slot.
    #[expect(clippy::expect_used, reason = "see the module's comment")]
    pub fn table(self) -> &'static LanguageTable {
        static PARSED: [OnceLock<LanguageTable>; Named::ALL.len()] =
            [const { OnceLock::new() }; Named::ALL.len()];
        let parse = || serde_json::from_str(self.file("json")).expect("a built-in language table is valid");
        PARSED[self as usize].get_or_init(parse)
    }

    /// The language's file with this extension.
    pub fn file(self, extension: &str) -> &'static str {
        file(&format!("{}.{extension}", self.tag()))
    }
}

#[expect(clippy::expect_used, reason = "see the module's comment")]
pub fn file(name: &str) -> &'static str {
    FILES.get_file(name).and_then(|file| file.contents_utf8()).expect("a built-in language file exists")
}

/// The text of a list of rude words, which is kept in Base64 so that nobody meets them by accident.
#[expect(clippy::expect_used, reason = "see the module's comment")]
pub fn decoded(file: &str) -> String {
    let encoded: String = file.split_whitespace().collect();
    let bytes = BASE64_STANDARD.decode(encoded).expect("a built-in word list is in Base64");
    String::from_utf8(bytes).expect("a built-in word list is in UTF-8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_belongs_to_a_language_and_has_its_own_slot() {
        let tables = FILES.files().filter(|file| file.path().extension().is_some_and(|it| it == "json"));
        assert_eq!(tables.count(), Named::ALL.len());
        for language in Named::ALL {
            assert_eq!(language.table().name, format!("{language:?}"));
        }
    }

    #[test]
    fn every_language_has_an_alphabet_a_block_list_and_sayings() {
        for language in Named::ALL {
            assert!(language.table().frequencies.len() >= 24, "{language:?}");
            assert!(decoded(language.file("blocked")).lines().count() >= 50, "{language:?}");
            assert!(language.file("sayings").lines().count() >= 20, "{language:?}");
        }
    }
}
