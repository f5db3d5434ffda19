//! Renders one puzzle for each of a job's destinations.

use std::borrow::Cow;

use crate::diagnostic::Result;
use crate::print::{AnyPuzzle, Format, PageSpec, Part, Printout, Side};

/// What each destination gets of one puzzle.
type Parts = Vec<Vec<(Side, Part)>>;

pub struct Renderer<'a> {
    pub page: &'a PageSpec,
    /// The format and the sides that each destination takes, in their order.
    pub wanted: Vec<(Format, &'static [Side])>,
    /// For each destination, whether every pupil has a key of their own in it, as in a file that they take home.
    pub is_personal: [bool; 2],
    /// For each pupil, which puzzle they have. It is empty unless those who have the same one share its key.
    pub puzzle_of: Vec<usize>,
}

impl<'a> Renderer<'a> {
    /// `place` and `number` are as for [`Printout::new`].
    pub fn render(&self, puzzle: AnyPuzzle, place: usize, number: u64) -> Result<(Printout<'a>, Parts)> {
        let sharers = self.sharers(place);
        let is_shared = sharers.len() > 1;
        // A shared key is rendered with its first pupil's sheet.
        let shared_key = (is_shared && sharers[0] == place).then(|| {
            let names =
                Vec::from_iter(sharers.iter().filter_map(|&it| self.page.names.get(it)).map(String::as_str));
            Printout::for_shared_key(puzzle.clone(), self.page, &names, number)
        });
        let printout = Printout::new(puzzle, Cow::Borrowed(self.page), place, number);
        let mut all = Vec::new();
        for (&(format, sides), is_personal) in self.wanted.iter().zip(self.is_personal) {
            all.push(match sides.split_last() {
                Some((Side::Key, others)) if is_shared && !is_personal => {
                    let mut parts = printout.parts(format, others)?;
                    if let Some(key) = &shared_key {
                        parts.extend(key.parts(format, &[Side::Key])?);
                    }
                    parts
                }
                _ => printout.parts(format, sides)?,
            });
        }
        Ok((printout, all))
    }

    /// The places of the pupils who have the same puzzle as this one.
    fn sharers(&self, place: usize) -> Vec<usize> {
        let own = self.puzzle_of.get(place);
        (0..self.puzzle_of.len()).filter(|&other| self.puzzle_of.get(other) == own).collect()
    }
}
