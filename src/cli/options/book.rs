//! The options of a book and of its chapters, and the specs that they make.

use std::path::PathBuf;

use super::declared::{Declare, FileUse, Scope};
use super::{BatchOptions, MakingOptions, OutputOptions, PageUse};
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::book::{BookSpec, ChapterSpec, CoverSpec, MatterSpec, Order, Source, Unstated, one_file};
use crate::jobs::words::{WordSource, read_block_files};
use crate::print::Format;
use crate::print::layout::{Contents, CoverColour, CoverDesign, Stock};
use crate::words::Repeats;

#[derive(clap::Args)]
#[command(next_help_heading = "Book")]
pub struct BookOptions {
    /// The line below the title
    #[arg(long, value_name = "TEXT", scope = Scope::Title)]
    subtitle: Option<String>,
    /// The name on the title page and the cover
    #[arg(long, value_name = "TEXT", scope = Scope::Document)]
    author: Option<String>,
    /// The name of the series, for the title page, the cover and the spine
    #[arg(long, value_name = "TEXT", scope = Scope::Document)]
    series: Option<String>,
    /// The book's number in its series, from 1 to 9999
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=9999), scope = Scope::Document)]
    volume: Option<u16>,
    /// What the copyright page says
    #[arg(long, value_name = "TEXT", scope = Scope::Document)]
    copyright: Option<String>,
    /// The number for the copyright page
    #[arg(long, value_name = "NUMBER", scope = Scope::Document)]
    isbn: Option<String>,
    /// A Markdown file to go before the puzzles; may be repeated
    #[arg(long, value_name = "FILE", scope = Scope::Document, file = FileUse::Read)]
    front: Vec<PathBuf>,
    /// A Markdown file to go after the keys; may be repeated
    #[arg(long, value_name = "FILE", scope = Scope::Document, file = FileUse::Read)]
    back: Vec<PathBuf>,
    /// What the table of contents lists [default: the chapters, if there are any]
    #[arg(long, ignore_case = true, scope = Scope::Document)]
    contents: Option<Contents>,
    /// Add a page on how to play, to a book file or a book that has --front
    #[arg(long, scope = Scope::Document)]
    how_to_play: bool,
    /// Write the wrap-around cover of a paperback to this file
    #[arg(long, value_name = "FILE", help_heading = "Cover", scope = Scope::Document, file = FileUse::Write)]
    cover: Option<PathBuf>,
    /// How the cover looks [default: grid]
    #[arg(long, value_name = "DESIGN", ignore_case = true, help_heading = "Cover", scope = Scope::Document)]
    cover_design: Option<CoverDesign>,
    /// A PNG or JPEG picture for the front [default: a small grid]
    #[arg(long, value_name = "FILE", help_heading = "Cover", scope = Scope::Document, file = FileUse::Read)]
    cover_picture: Option<PathBuf>,
    /// Let the picture fill the front, with no title or author over it
    #[arg(long, requires = "cover_picture", help_heading = "Cover", scope = Scope::Document)]
    cover_picture_only: bool,
    /// A Markdown file for the back
    #[arg(long, value_name = "FILE", help_heading = "Cover", scope = Scope::Document, file = FileUse::Read)]
    cover_blurb: Option<PathBuf>,
    /// The paper inside the book, which decides the width of the spine [default: white]
    #[arg(long, value_name = "STOCK", ignore_case = true, help_heading = "Cover", scope = Scope::Document)]
    cover_stock: Option<Stock>,
    /// navy, teal, green, red, purple, black, yellow, sky, or digits such as #1E5638 [default: the design's own]
    #[arg(long, value_name = "COLOR", help_heading = "Cover", scope = Scope::Document)]
    cover_color: Option<CoverColour>,
}

impl BookOptions {
    pub fn spec(
        self,
        context: &Context,
        batch: &BatchOptions,
        output: &OutputOptions,
        chapters: Vec<ChapterSpec>,
        unstated: Unstated,
    ) -> Result<BookSpec> {
        let cover = one_file(self.cover)?.map(|path| CoverSpec {
            path,
            picture: self.cover_picture,
            is_picture_whole: self.cover_picture_only,
            blurb: self.cover_blurb,
            design: self.cover_design.unwrap_or_default(),
            colour: self.cover_color,
        });
        let matter = MatterSpec {
            title: output.book_title()?,
            subtitle: self.subtitle,
            author: self.author,
            series: self.series,
            volume: self.volume,
            copyright: self.copyright,
            isbn: self.isbn,
            front: self.front,
            back: self.back,
            contents: self.contents.unwrap_or_default(),
            has_how_to_play: self.how_to_play,
            unstated,
        };
        let batch = batch.batch();
        let page = output.page(context, PageUse::Book, None, &[])?;
        let mut output = output.output(Format::Pdf);
        output.path = one_file(output.path)?;
        output.key_path = one_file(output.key_path)?;
        Ok(BookSpec {
            chapters,
            matter,
            cover,
            stock: self.cover_stock.unwrap_or_default(),
            page,
            output,
            first_number: batch.first,
            threads: batch.threads,
            lock: None,
        })
    }
}

/// A chapter with no title. `lists` takes the place of a file of words.
pub fn chapter(
    context: &Context,
    options: &dyn MakingOptions,
    lists: Option<PathBuf>,
) -> Result<ChapterSpec> {
    let lists = lists.or_else(|| options.words_file().cloned());
    let mut words = options.word_choice(&[])?;
    // Two chapters of wheels would otherwise often have one in common.
    if lists.is_none() && matches!(words.source, WordSource::Everyday) {
        words.repeats = Repeats::Never;
    }
    let order = Order {
        lists,
        words,
        // The job gives it its words and its seed.
        template: options.template(context, "")?,
        variations: options.variations(context)?,
        has_infant_defaults: options.has_infant_defaults(),
        seed: options.seed().seed.clone(),
        count: options.batch().batch().count,
    };
    let blocked = read_block_files(context, &order.words.block_files, order.words.language)?;
    let page = options.output().page(context, PageUse::Chapter, options.sheet(), &blocked)?;
    let source = Source::ToMake(Box::new(order));
    Ok(ChapterSpec {
        place: None,
        title: None,
        subtitle: None,
        picture: None,
        settings: String::new(),
        source,
        page,
    })
}
