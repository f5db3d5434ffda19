//! What the `generate` commands do alike, whichever kind of puzzle they make.

use super::key_notice;
use super::layers::Layers;
use super::options::{DailyOptions, FeedOptions, MakingOptions, PageUse};
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::class::{ClassSet, ClassSpec};
use crate::jobs::feed::FeedSpec;
use crate::jobs::generate::{self, Keeping, Run};
use crate::print::{AnyPuzzle, Format};
use crate::scores::Date;

/// Makes a batch, or a puzzle for each pupil of a class. `typed` are the words on the command line.
pub fn run(
    context: &Context,
    layers: &Layers,
    options: &impl MakingOptions,
    feed: &FeedOptions,
    typed: &[String],
    keeping: Keeping,
) -> Result<()> {
    let mut words = options.word_choice(typed)?;
    let feed = FeedSpec {
        variations: options.variations(context)?,
        from: feed.from,
        window: feed.no_repeats_within,
    };
    if feed.needs_every_list() {
        words.last_number = None;
    }
    let seed = options.seed().announced(context)?;
    let (output, batch) = (options.output().output(Format::Text), options.batch().batch());
    let mut template = options.template(context, &seed)?;
    let class = options.output().class(context)?;
    let page_for = |blocked| {
        options.output().page_for(context, class.as_ref(), PageUse::Worksheets, options.sheet(), blocked)
    };
    if let Some(class) = &class {
        ensure!(
            feed.variations.are_all_alike(),
            misuse!("turns_in_class", "a class set has one size and shape, and one difficulty unless its list has a Level column";
                "give one of each")
        );
        let spec = ClassSpec { words, first: batch.first, sharing: output.sharing, template };
        let set = ClassSet::new(context, class, &spec)?;
        let page = page_for(&set.blocked)?;
        generate::class_set(
            context,
            &set,
            Run { batch: batch.for_class(&page.names), page: &page, output: &output, keeping },
        )?;
    } else {
        *template.words_mut() = words.load(context, &seed)?;
        let blocked = template.words().blocked.clone();
        generate::batch(
            context,
            template,
            feed,
            Run { batch, page: &page_for(&blocked)?, output: &output, keeping },
        )?;
    }
    key_notice::give(context, layers, &output, options.seed().to_repeat(&seed));
    Ok(())
}

/// Prints one day's puzzle, or a copy for each pupil of a class.
pub fn run_daily(
    context: &Context,
    layers: &Layers,
    options: &impl MakingOptions,
    (daily, date): (&DailyOptions, Date),
    puzzle: &AnyPuzzle,
    keeping: Keeping,
) -> Result<()> {
    let page = options.output().page(context, PageUse::Worksheets, options.sheet(), &[])?;
    let output = options.output().output(Format::Text);
    let batch = options.batch().batch().for_class(&page.names);
    generate::copies(
        context,
        &puzzle.clone().dated(Some(date)),
        Run { batch, page: &page, output: &output, keeping },
    )?;
    key_notice::give(context, layers, &output, daily.to_repeat(date));
    Ok(())
}
