//! The keys of a book, several to a page.

use super::labels::Placed;
use super::parts::Chapter;
use super::report::{LayoutReport, Misfit, PrintRemark};
use crate::diagnostic::Result;
use crate::print::layout::block::Block;
use crate::print::layout::frame::{Frame, GAP};
use crate::print::layout::tiling::Tiles;
use crate::print::layout::typesetter::{TypeSizes, Typesetter};
use crate::print::layout::{heading, small_key};
use crate::print::page::Mark;
use crate::print::{KeysPerPage, Side};

/// Narrow paper takes six keys instead of four, if they are at least this share of the size.
const MIN_SHARE_FOR_SIX: f32 = 0.88;
/// The keys of scrambles and wheels are short, so more of them than this are seldom on a page.
const MAX_LISTED_KEYS: usize = 30;

/// For keys that cannot be large print. Their labels and notes stay as large as they can.
const SMALL_KEY_SIZES: TypeSizes = TypeSizes { small: 10.0, body: 10.0, ..TypeSizes::REGULAR };

#[derive(Default)]
pub struct KeySection {
    pub pages: Vec<Block>,
    /// For each puzzle, the number of its page and the index of its key's.
    pub places: Vec<(usize, usize)>,
}

/// Keys side by side.
struct KeyRow {
    tiles: Tiles,
    keys: Vec<Block>,
    puzzle_pages: Vec<usize>,
    /// The height that it takes from a page. Grids take their full share, so that every page has as many.
    claim: f32,
}

/// A bound on how many of a chapter's keys share a page.
pub fn most_on_a_page(chapter: &Chapter) -> usize {
    let has_lists = chapter.entries.iter().any(|entry| entry.puzzle.as_search().is_none());
    match keys_per_page(chapter.setter) {
        KeysPerPage::Fitting if has_lists => MAX_LISTED_KEYS,
        KeysPerPage::Fitting => KeysPerPage::Six.max(),
        chosen => chosen.max(),
    }
}

/// `usual` is how many share a page, unless the author has said.
pub fn section(
    placed: &[Placed],
    setter: &Typesetter,
    frame: Frame,
    usual: KeysPerPage,
    report: &mut LayoutReport,
) -> KeySection {
    let title = setter.page.phrases.get("answers");
    let heading = || heading::title(&title, setter, setter.sizes.body + 4.0, frame.width);
    let Some(top) = report.note(None, heading()).map(|heading| heading.height + GAP / 2.0) else {
        return KeySection::default();
    };
    let room = frame.with_height(frame.height - top);
    let mut rows = Vec::new();
    let placed = Vec::from_iter(placed.iter().filter(|puzzle| puzzle.page.is_some()));
    let is_grid = |puzzle: &Placed| puzzle.entry.puzzle.as_search().is_some();
    for run in placed.chunk_by(|one, other| one.chapter == other.chapter && is_grid(one) == is_grid(other)) {
        let choice = match keys_per_page(run[0].setter) {
            KeysPerPage::Fitting => usual,
            chosen => chosen,
        };
        let flows = choice == KeysPerPage::Fitting && !is_grid(run[0]);
        let Some((per_page, keys)) = best_keys(run, choice, room, report) else { continue };
        let tiles = Tiles::new(per_page, room, GAP);
        for (key, puzzle) in keys.into_iter().zip(run) {
            let claim = if flows { key.height + GAP } else { tiles.tile.height };
            add_to_rows(
                &mut rows,
                KeyRow { tiles, keys: vec![key], puzzle_pages: Vec::from_iter(puzzle.page), claim },
            );
        }
    }

    let mut section = KeySection::default();
    let pages = into_pages(rows, room.height);
    let page_count = pages.len();
    for (index, rows) in pages.into_iter().enumerate() {
        section.places.extend(rows.iter().flat_map(|row| &row.puzzle_pages).map(|&page| (page, index)));
        let mut page = heading().unwrap_or_default();
        // A last page that is half empty keeps the spacing of the others.
        let claimed = rows.iter().map(|row| row.claim + GAP).sum::<f32>() - GAP;
        let height = if index + 1 == page_count { claimed.min(room.height) } else { room.height };
        page.put(spread(rows, height, setter), 0.0, top);
        section.pages.push(page);
    }
    section
}

fn keys_per_page(setter: &Typesetter) -> KeysPerPage {
    setter.page.keys_per_page.unwrap_or(KeysPerPage::Fitting)
}

/// How many keys share a page, and the keys, at the first number that suits them all.
fn best_keys(
    run: &[&Placed],
    choice: KeysPerPage,
    room: Frame,
    report: &mut LayoutReport,
) -> Option<(usize, Vec<Block>)> {
    let mut setter = run[0].setter.clone();
    // The answers to scrambles would otherwise be set larger than their label.
    setter.sizes.body = setter.sizes.min_body;
    let setter = &setter;
    let mut misfits = Vec::new();
    for per_page in numbers_to_try(choice, room) {
        match set_keys(run, setter, Tiles::new(per_page, room, GAP).tile) {
            Ok(keys) => return Some((per_page, keys)),
            Err(found) => misfits = found,
        }
    }
    // The author has asked for more keys to a page than large print allows.
    if setter.sizes.is_large_print() && !matches!(choice, KeysPerPage::Fitting | KeysPerPage::One) {
        let smaller = Typesetter { sizes: SMALL_KEY_SIZES, ..setter.clone() };
        match set_keys(run, &smaller, Tiles::new(choice.max(), room, GAP).tile) {
            Ok(keys) => {
                note_small_keys(&keys, &mut report.remarks);
                return Some((choice.max(), keys));
            }
            Err(found) => misfits = found,
        }
    }
    report.misfits.extend(misfits);
    None
}

fn numbers_to_try(choice: KeysPerPage, room: Frame) -> Vec<usize> {
    if choice != KeysPerPage::Fitting {
        return vec![choice.max()];
    }
    let grid_side = |per_page| {
        let tile = Tiles::new(per_page, room, GAP).tile;
        tile.width.min(tile.height - GAP)
    };
    if grid_side(6) >= MIN_SHARE_FOR_SIX * grid_side(4) { vec![6, 4, 2, 1] } else { vec![4, 2, 1] }
}

fn set_keys(run: &[&Placed], setter: &Typesetter, tile: Frame) -> Result<Vec<Block>, Vec<Misfit>> {
    let mut trial = LayoutReport::default();
    let key = |puzzle: &&Placed| trial.note(Some(&puzzle.entry.puzzle), key(puzzle, setter, tile));
    let keys = run.iter().filter_map(key).collect();
    if trial.misfits.is_empty() { Ok(keys) } else { Err(trial.misfits) }
}

fn key(placed: &Placed, setter: &Typesetter, tile: Frame) -> Result<Block> {
    let spec = &placed.setter.page;
    let page = placed.page.unwrap_or_default().to_string();
    let with_page =
        |name: &str| spec.phrases.with("key-label", &[("puzzle", name.into()), ("page", (&page).into())]);
    let style = setter.heading(setter.sizes.small);
    let name = style.abridge(&placed.label, tile.width - style.width(&with_page(""))? - 1.0)?;
    small_key::set(
        &with_page(&name),
        &placed.entry.puzzle.wording(Side::Key, spec)?,
        &setter.for_key(placed.cell),
        tile,
    )
}

/// One remark serves for the whole book, and gives the smallest size in it.
fn note_small_keys(keys: &[Block], remarks: &mut Vec<PrintRemark>) {
    let texts = keys.iter().flat_map(|key| &key.marks).filter_map(Mark::text);
    let smallest = texts.map(|text| text.size).fold(f32::INFINITY, f32::min);
    for remark in remarks.iter_mut() {
        if let PrintRemark::SmallKeys(size) = remark {
            *size = size.min(smallest);
            return;
        }
    }
    remarks.push(PrintRemark::SmallKeys(smallest));
}

/// A key joins the last row if that has room, even from another chapter.
fn add_to_rows(rows: &mut Vec<KeyRow>, new: KeyRow) {
    match rows.last_mut() {
        Some(last) if last.tiles.columns == new.tiles.columns && last.keys.len() < last.tiles.columns => {
            last.keys.extend(new.keys);
            last.puzzle_pages.extend(new.puzzle_pages);
            last.claim = last.claim.max(new.claim);
        }
        _ => rows.push(new),
    }
}

fn into_pages(rows: Vec<KeyRow>, height: f32) -> Vec<Vec<KeyRow>> {
    let mut pages: Vec<Vec<KeyRow>> = Vec::new();
    let mut used = 0.0;
    for row in rows {
        used += GAP + row.claim;
        match pages.last_mut() {
            // Half a point allows for rounding.
            Some(page) if used <= height + 0.5 => page.push(row),
            _ => {
                used = row.claim;
                pages.push(vec![row]);
            }
        }
    }
    pages
}

/// The rows of a page. The height that square keys leave over is shared out above, between and below them.
fn spread(rows: Vec<KeyRow>, height: f32, setter: &Typesetter) -> Block {
    let count = rows.len() as f32;
    let blocks =
        Vec::from_iter(rows.into_iter().map(|row| row.tiles.fill(row.keys, setter.page.phrases.direction())));
    let filled = blocks.iter().map(|block| block.height + GAP).sum::<f32>() - GAP;
    let extra = ((height - filled) / (count + 0.5)).max(0.0);
    let mut page = Block::default();
    let mut top = extra / 2.0;
    for block in blocks {
        let next = top + block.height + GAP + extra;
        page.put(block, 0.0, top);
        top = next;
    }
    page
}
