//! A whole theme as text to edit. Each line is a label and its value, so no value needs quoting.

use std::collections::HashMap;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};

use super::WholeTheme;
use crate::import::{MAX_ENTRIES, excerpt};
use crate::words::text::{one_line, printable};
use crate::words::{Audience, Credit, Entry, WordPicture, built_in};

const GUIDE: &str = "\
# Change the theme, save this file and close the editor. Lines that begin with # are ignored.
#
# The theme has a title:, and may have a language:, graphemes: and any number of saying: lines.
# Each word: may be followed by an article:, a picture: (one emoji) and any number of clue: lines.
# A credit: belongs to the clue above it, and a line that begins with | continues that clue.
# The words below [infants], [children], [adults] or [everyone] are for that audience.
# In a copy of a built-in theme, a word's first clue is the plain one and its last the oblique one.

";
const VERSION_LABEL: &str = "# Edited from version ";
const EVERYONE: &str = "everyone";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("line {0}: {1}")]
    OnLine(usize, String),
    #[error("the theme has no title")]
    NoTitle,
    #[error("the theme has no words")]
    NoWords,
    #[error("the theme has more than the limit of {MAX_ENTRIES} words")]
    TooManyWords,
}

pub fn write(theme: &WholeTheme) -> String {
    let body = body(theme);
    format!("{GUIDE}{body}\n{}\n", version_line(&body))
}

/// Whether a form, however it has been edited, was written from the theme as it is now.
pub fn began_as(form: &str, theme: &WholeTheme) -> bool {
    let version = version_line(&body(theme));
    form.lines().any(|line| line.trim() == version)
}

fn version_line(body: &str) -> String {
    format!("{VERSION_LABEL}{}", BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(body)[..12]))
}

fn body(WholeTheme { title, language, details, entries }: &WholeTheme) -> String {
    let mut lines = vec![format!("title: {title}")];
    lines.extend(details.original.iter().map(|name| format!("copy of: {name}")));
    lines.extend(language.tag().map(|tag| format!("language: {tag}")));
    if !details.graphemes.is_empty() {
        lines.push(format!("graphemes: {}", details.graphemes.groups().join(",")));
    }
    lines.extend(details.sayings.iter().map(|saying| format!("saying: {saying}")));
    let mut section = None;
    for entry in entries {
        if section.replace(entry.audience) != Some(entry.audience) {
            lines.push(format!("\n[{}]", entry.audience.map_or(EVERYONE, Audience::name)));
        }
        lines.push(format!("word: {}", entry.text));
        lines.extend(entry.article.iter().map(|article| format!("  article: {article}")));
        lines.extend(entry.picture.iter().map(|picture| format!("  picture: {}", picture.as_str())));
        for (clue, credit) in entry.credited_clues() {
            lines.push(format!("  clue: {}", clue.replace('\n', "\n    | ")));
            lines.extend(credit.map(|credit| format!("    credit: {credit}")));
        }
    }
    // A word that is typed at the end would otherwise be for the last audience alone.
    if section != Some(None) {
        lines.push(format!("\n[{EVERYONE}]"));
    }
    lines.join("\n") + "\n"
}

/// `can_draw` says whether a page could show a picture.
pub fn read(form: &str, can_draw: fn(&WordPicture) -> bool) -> Result<WholeTheme, Mistake> {
    let mut reader =
        Reader { theme: WholeTheme::default(), audience: None, word_lines: Vec::new(), can_draw };
    for (number, line) in (1..).zip(form.lines()) {
        reader.read_line(number, line.trim_start()).map_err(|fault| Mistake::OnLine(number, fault))?;
        ensure!(reader.word_lines.len() <= MAX_ENTRIES, Mistake::TooManyWords);
    }
    ensure!(!reader.theme.title.is_empty(), Mistake::NoTitle);
    ensure!(!reader.theme.entries.is_empty(), Mistake::NoWords);
    for clue in reader.theme.entries.iter_mut().flat_map(|entry| &mut entry.clues) {
        *clue = printable(clue);
    }
    reader.check_words()?;
    Ok(reader.theme)
}

struct Reader {
    theme: WholeTheme,
    audience: Option<Audience>,
    /// The line on which each entry begins.
    word_lines: Vec<usize>,
    can_draw: fn(&WordPicture) -> bool,
}

impl Reader {
    fn read_line(&mut self, number: usize, line: &str) -> Result<(), String> {
        if line.is_empty() || line.starts_with('#') {
            return Ok(());
        }
        if let Some(section) = line.trim_end().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let section = section.trim().to_lowercase();
            self.audience = Audience::named(&section);
            ensure!(
                self.audience.is_some() || section == EVERYONE,
                "the audiences are [infants], [children], [adults] and [everyone]"
            );
            return Ok(());
        }
        if let Some(more) = line.strip_prefix('|') {
            let clue = self.entry()?.clues.last_mut().ok_or("there is no clue above it to continue")?;
            *clue += &format!("\n{}", one_line(more));
            return Ok(());
        }
        let (label, value) = line.split_once(':').ok_or_else(|| {
            format!("\"{}\" needs a label before it, such as word: or clue:", excerpt(line))
        })?;
        match (label.trim().to_lowercase().as_str(), one_line(value)) {
            ("word", text) => {
                self.theme.entries.push(Entry { audience: self.audience, ..Entry::new(text) });
                self.word_lines.push(number);
                Ok(())
            }
            ("clue" | "credit" | "article" | "picture" | "saying" | "language", text) if text.is_empty() => {
                Ok(())
            }
            (label, text) => self.read_value(label, text),
        }
    }

    fn read_value(&mut self, label: &str, text: String) -> Result<(), String> {
        let is_repeated = match label {
            "title" => !std::mem::replace(&mut self.theme.title, text).is_empty(),
            "language" => {
                let language = text.parse().map_err(|fault| format!("{fault}"))?;
                std::mem::replace(&mut self.theme.language, language).is_named()
            }
            "graphemes" => {
                let graphemes = text.parse().map_err(|fault| format!("{fault}"))?;
                !std::mem::replace(&mut self.theme.details.graphemes, graphemes).is_empty()
            }
            "copy of" => {
                ensure!(
                    built_in::find(&text).is_some(),
                    format!("\"{}\" is not a built-in theme", excerpt(&text))
                );
                self.theme.details.original.replace(text).is_some()
            }
            "saying" => {
                self.theme.details.sayings.push(text);
                false
            }
            "clue" => {
                self.entry()?.clues.push(text);
                false
            }
            "article" => self.entry()?.article.replace(text.into()).is_some(),
            "picture" => {
                let picture = WordPicture::parse(&text).filter(self.can_draw);
                let picture = picture.ok_or("a picture is one emoji that the built-in font has")?;
                self.entry()?.picture.replace(picture).is_some()
            }
            "credit" => {
                let entry = self.entry()?;
                let has_credit = entry.credits.len() == entry.clues.len();
                let clue = entry.clues.pop().ok_or("there is no clue above it to credit")?;
                entry.add_clue(clue, Credit::new(&text));
                has_credit
            }
            _ => bail!(format!(
                "\"{}\" is not one of the labels that the top of the file lists",
                excerpt(label)
            )),
        };
        ensure!(!is_repeated, format!("there is a second {label}: line, where only one can be"));
        Ok(())
    }

    fn entry(&mut self) -> Result<&mut Entry, String> {
        self.theme.entries.last_mut().ok_or_else(|| "there is no word above it".into())
    }

    /// This comes last, since the language may be named anywhere.
    fn check_words(&self) -> Result<(), Mistake> {
        let mut by_answer: HashMap<String, Vec<(&str, usize)>> = HashMap::new();
        for (entry, &line) in self.theme.entries.iter().zip(&self.word_lines) {
            let word = self.theme.word_of(entry).map_err(|fault| Mistake::OnLine(line, fault.to_string()))?;
            let twins = by_answer.entry(word.answer).or_default();
            let same =
                twins.iter().find(|(twin, _)| !self.theme.language.differ_by_accents(twin, &entry.text));
            if let Some((_, first)) = same {
                bail!(Mistake::OnLine(line, format!("\"{}\" repeats the word on line {first}", entry.text)));
            }
            twins.push((&entry.text, line));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_theme_reads_back_the_same() {
        for name in built_in::all_theme_names() {
            let theme = WholeTheme::copy_of(&name).unwrap();
            assert_eq!(read(&write(&theme), |_| true), Ok(theme), "{name}");
        }
    }

    #[test]
    fn text_that_looks_like_the_form_stays_text() {
        let mut entry = Entry::new("#word: [adults]");
        entry.add_clue("One\n# two\n\n| word: three".into(), None);
        entry.add_clue("credit: \"a\\b\"".into(), Credit::new("A: b | c"));
        entry.add_clue("Last".into(), None);
        let theme = WholeTheme { title: "# a: b".into(), entries: vec![entry], ..WholeTheme::default() };
        let form = write(&theme).replace('\n', "\r\n");
        assert!(began_as(&form, &theme));
        assert_eq!(read(&form, |_| true), Ok(theme));
    }

    #[test]
    fn a_mistake_names_its_line() {
        let lines = [
            "dog",
            "colour: red",
            "[cats]",
            "word: x",
            "word: CAT",
            "credit: Me",
            "| more",
            "picture: cat.png",
            "title: Again",
            "language: xx",
            "graphemes: s",
            "copy of: nothing",
        ];
        for line in lines {
            let outcome = read(&format!("title: Pets\nword: cat\n{line}\n"), |_| true);
            assert!(matches!(outcome, Err(Mistake::OnLine(3, _))), "{line}: {outcome:?}");
        }
        assert_eq!(read("title: Pets", |_| true), Err(Mistake::NoWords));
        assert_eq!(read("word: cat", |_| true), Err(Mistake::NoTitle));
    }
}
