//! The record of a word wheel.

use super::HtmlPart;
use crate::diagnostic::Result;
use crate::print::{PageSpec, Side};
use crate::wheel::Wheel;

pub fn wheel(_wheel: &Wheel, _side: Side, _page: &PageSpec) -> Result<HtmlPart> {
    Err(crate::diagnostic::internal("a wheel has no web page"))
}
