use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::import::InputFormat;

// Written out, because some of the formats have other names too.
impl ValueEnum for InputFormat {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self::Lines,
            Self::List,
            Self::Csv,
            Self::Tsv,
            Self::Xlsx,
            Self::Ods,
            Self::Docx,
            Self::Markdown,
            Self::Json,
            Self::Yaml,
            Self::Anki,
            Self::Quizlet,
            Self::Hunspell,
            Self::Crossword,
            Self::Wordnet,
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let value = |name: &'static str, help: &'static str| PossibleValue::new(name).help(help);
        Some(match self {
            Self::Lines => value("lines", "One word or phrase a line, never split"),
            Self::List => value("list", "Words separated by commas or line ends, with no clues")
                .aliases(["text", "txt", "plain"]),
            Self::Csv => value("csv", "A table with a word and its clue in each row"),
            Self::Tsv => value("tsv", "The same, separated by tabs"),
            Self::Xlsx => value("xlsx", "An Excel workbook").alias("xls"),
            Self::Ods => value("ods", "An OpenDocument spreadsheet"),
            Self::Docx => value("docx", "A Word document").alias("word"),
            Self::Markdown => value("markdown", "A Markdown document").alias("md"),
            Self::Json => value("json", "A list of words or of objects, or a map from word to clue"),
            Self::Yaml => value("yaml", "The same as JSON, in YAML").alias("yml"),
            Self::Anki => value("anki", "Anki's \"Notes in Plain Text\""),
            Self::Quizlet => value("quizlet", "Quizlet's exported text"),
            Self::Hunspell => value("hunspell", "A Hunspell .dic file").alias("dic"),
            Self::Crossword => value("crossword", "A crossword list of word;score lines"),
            Self::Wordnet => value("wordnet", "A WordNet database folder"),
        })
    }
}
