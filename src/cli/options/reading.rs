use encoding_rs::Encoding;

use super::declared::{Declare, Scope};
use crate::import::{Column, InputFormat, Reading};

#[derive(clap::Args)]
#[command(next_help_heading = "Reading a list")]
pub struct ReadingOptions {
    /// The kind of file [default: worked out from the file]
    #[arg(long, value_name = "F", ignore_case = true, scope = Scope::Reading)]
    input_format: Option<InputFormat>,
    /// The text encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]
    #[arg(long, value_name = "E", value_parser = encoding, scope = Scope::Reading)]
    encoding: Option<&'static Encoding>,
    /// What separates the columns; "tab" and "space" may be spelled out, and "newline" means that each clue is below its word
    #[arg(
        long, value_name = "TEXT", allow_hyphen_values = true, value_parser = delimiter,
        scope = Scope::Reading
    )]
    delimiter: Option<String>,
    /// Split each row at its first delimiter only, into a word and its clue
    #[arg(long, scope = Scope::Reading)]
    split_once: bool,
    /// What separates the rows, as in an export from Quizlet [default: line ends]
    #[arg(
        long, value_name = "TEXT", allow_hyphen_values = true, value_parser = delimiter,
        scope = Scope::Reading
    )]
    row_delimiter: Option<String>,
    /// The column of words: its heading, number or letter
    #[arg(long, value_name = "C", allow_hyphen_values = true, scope = Scope::Reading)]
    word_column: Option<Column>,
    /// The column of clues: its heading, number or letter
    #[arg(long, value_name = "C", allow_hyphen_values = true, scope = Scope::Reading)]
    clue_column: Option<Column>,
    /// The column of emoji, or of PNG and JPEG files: its heading, number or letter
    #[arg(long, value_name = "C", allow_hyphen_values = true, scope = Scope::Reading)]
    picture_column: Option<Column>,
    /// The line of headings, above which all is skipped; 0 if every line is an entry [default: worked out]
    #[arg(long, value_name = "N", scope = Scope::Reading)]
    header_line: Option<usize>,
    /// The sheet to read, in a workbook that has several
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, scope = Scope::Reading)]
    sheet: Option<String>,
    /// Read only the list under this heading
    #[arg(long, value_name = "HEADING", allow_hyphen_values = true, scope = Scope::Reading)]
    section: Option<String>,
    /// Read every sheet, column or section; each is a theme of an import, or a puzzle of a book
    #[arg(long, scope = Scope::Reading)]
    all: bool,
    /// Leave out and name the entries that cannot be used, such as "a"; an import always does
    #[arg(long, help_heading = "Words", scope = Scope::Reading)]
    skip_unusable: bool,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("try utf-8, utf-16le, windows-1252, iso-8859-2 or shift_jis")
}

fn delimiter(text: &str) -> Result<String, &'static str> {
    match text {
        _ if text.is_empty() || text.contains(['\n', '\r', '"']) => {
            Err("a delimiter is some text with no line end or quote in it")
        }
        "tab" | "\\t" => Ok("\t".into()),
        "newline" | "\\n" => Ok("\n".into()),
        "space" => Ok(" ".into()),
        other => Ok(other.into()),
    }
}

impl ReadingOptions {
    pub fn reading(&self) -> Reading {
        Reading {
            format: self.input_format,
            encoding: self.encoding,
            delimiter: self.delimiter.clone(),
            splits_once: self.split_once,
            row_delimiter: self.row_delimiter.clone(),
            word_column: self.word_column.clone(),
            clue_column: self.clue_column.clone(),
            picture_column: self.picture_column.clone(),
            header_line: self.header_line,
            sheet: self.sheet.clone(),
            section: self.section.clone(),
            reads_all: self.all,
            reads_groups: false,
            keeps_notes: false,
            reads_language: false,
            skips_unusable: self.skip_unusable,
        }
    }
}
