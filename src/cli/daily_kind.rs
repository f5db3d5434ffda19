//! Which of a day's word searches the options ask for.

use clap::ValueEnum;

use super::layers::Layers;
use crate::scores::SearchKind;
use crate::search::Layout;

const LAYOUT: &str = "layout";

/// Nothing if the options describe a puzzle that is no daily. Only a layout that is typed chooses, since one in the
/// file of defaults is meant for new puzzles.
pub fn asked_in(layers: &Layers) -> Option<SearchKind> {
    if layers.puzzle_options.iter().any(|name| name != LAYOUT) {
        return None;
    }
    let Some(layout) = layers.command_line.iter().find(|setting| setting.name == LAYOUT) else {
        return Some(SearchKind::Straight);
    };
    (Layout::from_str(layout.value.as_str()?, true) == Ok(Layout::Winding)).then_some(SearchKind::Winding)
}
