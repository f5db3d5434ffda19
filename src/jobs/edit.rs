//! Lets the user change a theme in their editor. Until the change is stored, its file is kept.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use super::{Context, input, themes};
use crate::diagnostic::{AddContext, Diagnostic, Result, WayOut};
use crate::dictionary::{self, WholeTheme, form};
use crate::platform;
use crate::print::Drawing;

/// Keeps a file's name within what every file system allows.
const MAX_NAME_CHARACTERS: usize = 40;

pub struct Edited {
    pub theme: String,
    pub words: usize,
    pub has_changed: bool,
    /// Whether the user had no theme of that name before.
    pub is_new_theme: bool,
}

/// What becomes of anything that the editor prints, other than on a terminal's screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EditorMessages {
    Shown,
    /// A program is reading standard error.
    Dropped,
}

/// `resume` is the file of an earlier edit.
pub fn run(
    context: &Context,
    typed: &str,
    resume: Option<&Path>,
    messages: EditorMessages,
) -> Result<Edited> {
    let name = themes::new_name(typed)?;
    let store = context.store_or_empty()?;
    let before = WholeTheme::find(&store, &name)?;
    let file = match (resume, &before) {
        (Some(file), _) => reopen(context, &name, file, before.as_ref())?,
        (None, Some(theme)) => write_form(context, &name, theme)?,
        (None, None) => return Err(dictionary::unknown_theme(&store, typed)),
    };
    drop(store);

    context.notice(format!("Editing {}", file.display()));
    let outcome = open_editor(&file, messages).and_then(|()| save(context, &name, &file, before.as_ref()));
    let edited = outcome.map_err(|mut error| {
        let advice = std::mem::take(&mut error.diagnosis.way_out);
        let advice = if advice.0.is_empty() { advice } else { advice.then("; ") };
        error.diagnosis.way_out = advice
            .then("your edit is kept, and this goes on with it: ")
            .then(resuming(context, &name, &file));
        error
    })?;
    // A file that is anywhere else is the user's own.
    if file.parent() == Some(&folder(context)?) {
        _ = std::fs::remove_file(&file);
    }
    Ok(edited)
}

/// The system's folder for temporary files may be emptied before the user comes back to an edit.
fn folder(context: &Context) -> Result<PathBuf> {
    let parent = context.data_folder().map_or_else(|_| std::env::temp_dir(), Path::to_owned);
    Ok(std::path::absolute(parent.join("edits"))?)
}

fn write_form(context: &Context, name: &str, theme: &WholeTheme) -> Result<PathBuf> {
    let folder = folder(context)?;
    let write = || -> io::Result<PathBuf> {
        std::fs::create_dir_all(&folder)?;
        let prefix = String::from_iter(name.chars().take(MAX_NAME_CHARACTERS)) + "-";
        let mut file = tempfile::Builder::new().prefix(&prefix).suffix(".txt").tempfile_in(&folder)?;
        file.write_all(form::write(theme).as_bytes())?;
        Ok(file.keep()?.1)
    };
    write().with_context(|| format!("cannot write a file to edit in {}", folder.display()))
}

/// An edit replaces the whole theme, so a version that it has not seen is first written to a file of its own.
fn reopen(context: &Context, name: &str, file: &Path, current: Option<&WholeTheme>) -> Result<PathBuf> {
    let file = std::path::absolute(file)?;
    // Its encoding may be the mistake that is to be corrected.
    let bytes = input::read_bytes(&file)?;
    if let Some(current) = current.filter(|theme| !form::began_as(&String::from_utf8_lossy(&bytes), theme)) {
        let copy = write_form(context, name, current)?;
        context.warning(omission!("edit_replaces_newer_theme",
            "Your edit will replace a version of \"{name}\" that it did not begin from, which is kept in {}", copy.display();
            "copy from there what you want, or go back to it with ", resuming(context, name, &copy)));
    }
    Ok(file)
}

fn resuming(context: &Context, name: &str, file: &Path) -> WayOut {
    let database = context.database.as_ref().map(|path| way_out![" ", Db.set_to(path.display())]);
    command!(DictEdit, format!(" {name} "), Resume.set_to(file.display()), database.unwrap_or_default())
        .into()
}

fn open_editor(file: &Path, messages: EditorMessages) -> Result<()> {
    let chosen = |variable| std::env::var(variable).ok().filter(|editor| !editor.trim().is_empty());
    let editor = chosen("VISUAL").or_else(|| chosen("EDITOR")).unwrap_or(platform::USUAL_EDITOR.into());
    let mut command = platform::editor(&editor, file);
    let aside = || if messages == EditorMessages::Shown { io::stderr().into() } else { Stdio::null() };
    command.stderr(aside());
    if !io::stdout().is_terminal() {
        // Standard output is for the report.
        command.stdout(aside());
    }
    let fault = match command.status() {
        Ok(status) if status.success() => return Ok(()),
        Ok(status) => status.to_string(),
        Err(error) => error.to_string(),
    };
    Err(
        failure!("editor_failed", "the editor \"{editor}\" failed ({fault})"; "VISUAL or EDITOR names another"),
    )
}

fn save(context: &Context, name: &str, file: &Path, before: Option<&WholeTheme>) -> Result<Edited> {
    let text = input::read_text(file).map_err(crate::import::without_reading_advice)?;
    let after = form::read(&text, |picture| Drawing::of(picture).is_ok())
        .map_err(|mistake| -> Diagnostic { failure!("mistake_in_edit", "{}: {mistake}", file.display()) })?;
    let has_changed = before != Some(&after);
    let mut edited =
        Edited { theme: name.to_owned(), words: after.entries.len(), has_changed, is_new_theme: false };
    if has_changed {
        let store = context.store()?;
        store.write(|| {
            ensure!(
                WholeTheme::find(&store, name)?.as_ref() == before,
                failure!("theme_changed_meanwhile", "\"{name}\" was changed while you were editing it")
            );
            edited.is_new_theme = store.theme(name)?.is_none();
            after.save(&store, name)
        })?;
    }
    Ok(edited)
}
