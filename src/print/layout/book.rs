//! A whole book interior: front matter, numbered puzzles, and keys at the back, with mirrored margins.

use anyhow::{Context, Result, anyhow};

use super::block::Block;
use super::grid::GridArt;
use super::worksheet::{self, GAP};
use super::{Frame, Typesetter, front_matter};
use crate::print::page::{Align, INCH};
use crate::print::wording::{self, Closing, Wording};
use crate::print::{Page, Side};
use crate::search::{Puzzle, Show};

pub const OUTER_MARGIN: f32 = 0.5 * INCH;
/// Added to the gutter that printers ask for, since an upload fails if one glyph overhangs it.
const GUTTER_SLACK: f32 = 0.25 * INCH;

pub struct Book<'a> {
    pub title: &'a str,
    pub author: Option<&'a str>,
    pub puzzles: &'a [Puzzle],
    pub show: Show,
    /// With none, the book has no keys.
    pub keys: Option<KeysPerPage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum KeysPerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
    /// Four, or fewer if the letters would be too small.
    #[value(skip)]
    Fitting,
}

/// The least inner margin for a bound book of so many pages.
pub fn gutter(pages: usize) -> f32 {
    let inches =
        [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75)].into_iter().find(|&(most, _)| pages <= most);
    inches.map_or(0.875, |(_, inches)| inches) * INCH
}

fn label(puzzle: &Puzzle) -> String {
    format!("{}. {}", puzzle.origin().number, puzzle.origin().title)
}

impl Book<'_> {
    /// The pages, or every fault that keeps them from being made.
    pub fn lay_out(&self, setter: &Typesetter) -> Result<Vec<Page>, Vec<anyhow::Error>> {
        // A wider gutter can add pages, which can call for a wider gutter still.
        let mut inner = gutter(self.puzzles.len() * 5 / 4);
        loop {
            let paper = setter.paper;
            let footer_height = setter.small().line_height() + GAP;
            let width = paper.width - OUTER_MARGIN - inner - GUTTER_SLACK;
            let frame = Frame { width, height: paper.height - 2.0 * OUTER_MARGIN - footer_height };
            let leaves = self.leaves(setter, frame)?;
            if gutter(leaves.len()) <= inner {
                let pages = (1..)
                    .zip(leaves)
                    .map(|(number, leaf)| leaf.into_page(number, inner + GUTTER_SLACK, setter, frame));
                return pages.collect::<Result<_>>().map_err(|fault| vec![fault]);
            }
            inner = gutter(leaves.len());
        }
    }

    fn leaves(&self, setter: &Typesetter, frame: Frame) -> Result<Vec<Leaf>, Vec<anyhow::Error>> {
        let (mut puzzle_pages, mut faults) = (Vec::new(), Vec::new());
        for puzzle in self.puzzles {
            let blocks = wording::search(puzzle, Side::Puzzle, self.show).and_then(|wording| {
                worksheet::content(
                    Block::default(),
                    &Wording { title: label(puzzle), ..wording },
                    setter,
                    frame,
                )
            });
            match blocks {
                Ok(blocks) => puzzle_pages.push(blocks),
                Err(fault) => faults.push(fault.context(format!("puzzle {}", label(puzzle)))),
            }
        }
        if faults.is_empty() {
            self.assemble(puzzle_pages, setter, frame).map_err(|fault| vec![fault])
        } else {
            Err(faults)
        }
    }

    fn assemble(
        &self,
        puzzle_pages: Vec<Vec<Block>>,
        setter: &Typesetter,
        frame: Frame,
    ) -> Result<Vec<Leaf>> {
        let mut leaves = vec![
            Leaf::Unnumbered(front_matter::title_page(self, setter, frame)?),
            Leaf::Unnumbered(front_matter::copyright_page(self, setter, frame)?),
        ];
        let numbered =
            |blocks: Vec<Block>| blocks.into_iter().map(|block| Leaf::Numbered(block, String::new()));
        leaves.extend(numbered(front_matter::how_to_play(self, setter, frame)?));

        // The contents take as many pages whatever their page numbers, so a first setting finds how many.
        let titles = self.puzzles.iter().map(label).chain(self.keys.map(|_| "Answers".to_owned()));
        let mut entries: Vec<(String, usize)> = titles.map(|title| (title, 0)).collect();
        let mut next_page = leaves.len() + front_matter::contents(&entries, setter, frame)?.len() + 1;
        for (entry, length) in entries.iter_mut().zip(puzzle_pages.iter().map(Vec::len).chain([0])) {
            entry.1 = next_page;
            next_page += length;
        }
        leaves.extend(numbered(front_matter::contents(&entries, setter, frame)?));

        let starts: Vec<usize> = entries.iter().map(|&(_, page)| page).collect();
        let (per_page, keys) =
            self.keys.map_or(Ok((1, Vec::new())), |layout| self.key_pages(layout, &starts, setter, frame))?;
        for (index, (puzzle, blocks)) in self.puzzles.iter().zip(puzzle_pages).enumerate() {
            let note = match self.keys {
                Some(_) => format!("Answers on page {}", next_page + index / per_page),
                None => format!("ID {}", puzzle.id()),
            };
            leaves.extend(blocks.into_iter().map(|block| Leaf::Numbered(block, note.clone())));
        }
        leaves.extend(numbered(keys));
        // A printed sheet has two sides.
        leaves.extend((leaves.len() % 2 == 1).then(|| Leaf::Unnumbered(Block::default())));
        Ok(leaves)
    }

    /// How many keys are on a page, and the pages.
    fn key_pages(
        &self,
        layout: KeysPerPage,
        starts: &[usize],
        setter: &Typesetter,
        frame: Frame,
    ) -> Result<(usize, Vec<Block>)> {
        let (columns, rows) = match layout {
            KeysPerPage::One => (1, 1),
            KeysPerPage::Two => (1, 2),
            KeysPerPage::Four => (2, 2),
            KeysPerPage::Six => (2, 3),
            KeysPerPage::Fitting => {
                let attempt = |layout| self.key_pages(layout, starts, setter, frame);
                return attempt(KeysPerPage::Four)
                    .or_else(|_| attempt(KeysPerPage::Two))
                    .or_else(|_| attempt(KeysPerPage::One));
            }
        };
        let heading =
            || setter.bold(setter.body().size + 4.0).line("Answers", frame.width / 2.0, Align::Centre);
        let top = heading()?.height + GAP;
        let tile = Frame {
            width: (frame.width + GAP) / columns as f32 - GAP,
            height: (frame.height - top + GAP) / rows as f32 - GAP,
        };
        let mut pages = Vec::new();
        for (puzzles, starts) in self.puzzles.chunks(columns * rows).zip(starts.chunks(columns * rows)) {
            let mut page = heading()?;
            for (place, (puzzle, &start)) in puzzles.iter().zip(starts).enumerate() {
                let at = (
                    (tile.width + GAP) * (place % columns) as f32,
                    top + (tile.height + GAP) * (place / columns) as f32,
                );
                page.put(
                    self.key(puzzle, start, setter, tile)
                        .with_context(|| format!("puzzle {}", label(puzzle)))?,
                    at,
                );
            }
            pages.push(page);
        }
        Ok((columns * rows, pages))
    }

    fn key(&self, puzzle: &Puzzle, page: usize, setter: &Typesetter, tile: Frame) -> Result<Block> {
        let style = setter.bold(setter.sizes.small + 2.0);
        let reference = format!(", page {page}");
        let name = style.abridge(&label(puzzle), tile.width - style.width(&reference)?)?;
        let mut block = style.line(&(name + &reference), tile.width / 2.0, Align::Centre)?;

        // The puzzle's own page lists the words unless they are secret, clued or only counted.
        let wording = wording::search(puzzle, Side::Key, self.show)?;
        let already_listed =
            if self.show == Show::Words { wording.list.len() - puzzle.secret_count() } else { 0 };
        let answers =
            Vec::from_iter(wording.list[already_listed..].iter().map(|item| item.label())).join(", ");
        let mut notes = setter.small().paragraph(&answers, tile.width, Align::Centre)?;
        if let Some(Closing::Text(message)) = &wording.closing {
            notes.stack(0.0, setter.small().paragraph(message, tile.width, Align::Centre)?);
        }

        let art = GridArt::new(puzzle, setter)?;
        let scale =
            art.scale_for(Frame { height: tile.height - block.height - notes.height - GAP / 2.0, ..tile });
        let scale = scale.ok_or_else(|| {
            anyhow!("its key would be too small to read; lower --keys-per-page, or use larger --paper")
        })?;
        block.stack(GAP / 4.0, art.draw(scale, Side::Key, tile.width));
        block.stack(GAP / 4.0, notes);
        Ok(block)
    }
}

/// A page's content, before it is known which side its gutter is on.
enum Leaf {
    Unnumbered(Block),
    /// With a note for the footer.
    Numbered(Block, String),
}

impl Leaf {
    fn into_page(self, number: usize, inner_margin: f32, setter: &Typesetter, frame: Frame) -> Result<Page> {
        let is_right_hand = number % 2 == 1;
        let content = match self {
            Self::Unnumbered(content) => content,
            Self::Numbered(mut content, note) => {
                let (left, right) = ((0.0, Align::Left), (frame.width, Align::Right));
                let (outer, inner) = if is_right_hand { (right, left) } else { (left, right) };
                for (text, (x, align)) in
                    [(note, inner), (number.to_string(), outer)].iter().filter(|(text, _)| !text.is_empty())
                {
                    content.put(setter.small().line(text, *x, *align)?, (0.0, frame.height + GAP));
                }
                content
            }
        };
        let mut page = Block::default();
        page.put(content, (if is_right_hand { inner_margin } else { OUTER_MARGIN }, OUTER_MARGIN));
        Ok(Page { paper: setter.paper, marks: page.marks })
    }
}
