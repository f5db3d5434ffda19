//! Results go to standard output. Notices and progress go to standard error.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::standard_error::{self, Level};
use crate::diagnostic::{AddContext, Category, Diagnostic, Result};
use crate::jobs::{Progress, Reporter};
use crate::play::Console;

/// A job that ends sooner than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(300);

pub struct Terminal {
    pub quiet: bool,
}

impl Reporter for Terminal {
    fn notice(&self, text: &str) {
        if !self.quiet {
            standard_error::report(Level::Notice, &notice!("notice", "{text}"));
        }
    }

    fn seed(&self, seed: &str) {
        if !self.quiet {
            let fields = [("seed".to_owned(), seed.into())].into_iter().collect();
            standard_error::report_with(Level::Notice, &notice!("seed", "Seed: {seed}"), fields);
        }
    }

    fn warning(&self, warning: &Diagnostic) {
        if !self.quiet || warning.diagnosis.category == Category::Omission {
            standard_error::report(Level::Warning, warning);
        }
    }

    fn wait_for_reader(&self) {
        if Console::is_interactive() && !standard_error::is_json() {
            _ = writeln!(io::stderr(), "Press Enter to go on.");
            _ = io::stdin().read_line(&mut String::new());
        }
    }

    fn progress(&self, total: u64, unit: &str) -> Box<dyn Progress> {
        if self.quiet || standard_error::is_json() {
            return Box::new(());
        }
        let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left");
        let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::hidden().with_style(style).with_finish(ProgressFinish::AndClear);
        bar.set_length(total);
        Box::new(Bar { bar, hidden_since: Some(Instant::now()) })
    }

    fn is_quiet(&self) -> bool {
        self.quiet
    }
}

/// A bar that appears on a terminal once a job turns out to be long.
struct Bar {
    bar: ProgressBar,
    hidden_since: Option<Instant>,
}

impl Progress for Bar {
    fn advance(&mut self) {
        self.bar.inc(1);
        if self.hidden_since.is_some_and(|since| since.elapsed() > BAR_DELAY) {
            self.hidden_since = None;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
}

/// Writes a result to standard output.
pub fn say(text: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref()).and_then(|()| out.flush()).context("cannot write the output")
}
