//! A scratch home folder in which the executable runs with a scrubbed environment.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use super::diagnostics;
use super::mock::{Mock, Reply};
use super::schema::{assert_puzzles_described, is_puzzle};

pub const EXECUTABLE: &str = env!("CARGO_BIN_EXE_wordyard");

pub struct Home {
    folder: TempDir,
    pub environment: Vec<(String, String)>,
}

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        // No test may reach the real dictionary services.
        static DOWN: LazyLock<Mock> = LazyLock::new(|| Mock::start(|_| Reply::new(500, "")));
        let folder = TempDir::new().unwrap();
        let path = folder.path().display().to_string();
        let home =
            Self { folder, environment: Vec::new() }.with("HOME", &path).with("WORDYARD_PLAYER", "tester");
        home.with("WORDYARD_DATAMUSE_URL", &DOWN.url).with("WORDYARD_WIKTIONARY_URL", &DOWN.url)
    }

    /// Sets an environment variable for every later run.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.environment.push((name.into(), value.into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the folder, hidden ones too, in order.
    pub fn files(&self) -> Vec<String> {
        let listing = fs::read_dir(self.folder.path()).unwrap();
        let mut names: Vec<_> =
            listing.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The executable with its arguments, which are split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(EXECUTABLE);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.folder.path());
        command.env_clear().envs(self.environment.iter().cloned());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }

    /// A run that fails is also held to `--diagnostics json`: nothing but JSON, and a code that the manual lists.
    pub fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        let input = input.into();
        let as_typed = || Self::finish(self.command(arguments), input.clone());
        let in_json = || {
            let run = Self::finish(self.command(&format!("--diagnostics json {arguments}")), input.clone());
            if let Some(status) = run.code.filter(|&status| status != 0) {
                diagnostics::error_of(&run.stderr, status);
            }
            run
        };
        if arguments.contains("--diagnostics") || arguments.contains("--sound") {
            // The test is of standard error itself, where the bell rings too.
            as_typed()
        } else if self.can_repeat(arguments, &input) {
            let run = as_typed();
            if matches!(run.code, Some(1 | 2)) {
                assert_eq!(in_json().code, run.code, "{arguments}: {}", run.stderr);
            }
            run
        } else {
            let run = in_json();
            Run { stderr: diagnostics::as_text(&run.stderr), ..run }
        }
    }

    /// A failed run changes nothing, unless it has made moves or sent requests, which servers count.
    fn can_repeat(&self, arguments: &str, input: &[u8]) -> bool {
        let sends_requests = self.environment.iter().any(|(name, _)| name == "WORDYARD_SERVER")
            || ["http", "--online", "dict fetch", "dict define"].iter().any(|word| arguments.contains(word));
        let makes_moves = arguments.contains("play") && !input.is_empty();
        !sends_requests && !makes_moves
    }

    /// Runs any command to its end.
    pub fn finish(command: Command, input: Vec<u8>) -> Run {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input).timeout(Duration::from_secs(300)).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// The output of a run that must succeed.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> String {
        self.run(arguments).succeeded()
    }

    /// The JSON Lines of a run that must succeed, with `--format json` added. Puzzles must fit their schemas.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Vec<Value> {
        let lines = self.ok(&format!("{arguments} --format json"));
        let values: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        if values.first().is_some_and(is_puzzle) {
            assert_puzzles_described(&lines);
        }
        values
    }
}

impl Run {
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self.stdout
    }

    /// Asserts the exit code, and that the error says each of these things.
    #[track_caller]
    pub fn failed(self, code: i32, phrases: &[&str]) -> String {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        phrases
            .iter()
            .for_each(|phrase| assert!(self.stderr.contains(phrase), "no {phrase:?} in: {}", self.stderr));
        self.stderr
    }
}
