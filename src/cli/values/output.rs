use crate::print::layout::KeysPerPage;
use crate::print::table::TableFormat;
use crate::print::{Format, Hint};

value_names!(Format {
    Text => "text",
    Json => "json",
    Csv => "csv",
    Pdf => "pdf",
    Svg => "svg",
});

value_names!(TableFormat {
    Table => "table",
    Csv => "csv",
    Json => "json",
});

value_names!(Hint {
    None => "none",
    FirstLetter => "first-letter",
    Clue => "clue",
});

value_names!(KeysPerPage {
    One => "1",
    Two => "2",
    Four => "4",
    Six => "6",
} unnamed Fitting);
