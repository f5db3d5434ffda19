//! A server to measure, and the database that it starts from.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;
use ureq::http::Response;

pub const STORED_SCORES: u32 = 1_000_000;
const PUZZLES: usize = 100;
/// The players come through a proxy, each from an address of their own, and play faster than people do. Stalled
/// connections last for the whole of a load.
const SERVE: &str = "scores serve --listen 127.0.0.1:0 --trusted-proxy 127.0.0.1 --player-rate 400 --floor-ms 0 \
     --request-seconds 300";

/// One build of wordyard, with a database that it made.
pub struct Site {
    pub binary: PathBuf,
    pub puzzles: Vec<Value>,
    folder: TempDir,
}

pub struct Server {
    pub url: String,
    process: Child,
    folder: PathBuf,
}

/// The body of a reply that must be a success. A refusal is read too, which keeps the connection open.
pub fn body(mut reply: Response<ureq::Body>) -> Result<Vec<u8>> {
    let body = reply.body_mut().read_to_vec()?;
    ensure!(reply.status().is_success(), "{}: {}", reply.status(), String::from_utf8_lossy(&body));
    Ok(body)
}

pub fn agent() -> ureq::Agent {
    ureq::Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false)
        .timeout_global(Some(Duration::from_secs(20)))
        .build()
        .into()
}

fn wordyard(binary: &Path, folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(binary);
    command.args(arguments.split(' ')).current_dir(folder).env_clear().env("WORDYARD_DB", "scores.db");
    command
}

fn run(mut command: Command) -> Result<Vec<u8>> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

impl Site {
    /// All of the sites get the same puzzles. The last build makes them, since an older one's suit a newer one.
    pub fn prepare(binaries: &[&Path]) -> Result<Vec<Self>> {
        let binaries: Vec<PathBuf> = binaries.iter().map(fs::canonicalize).collect::<Result<_, _>>()?;
        let scratch = TempDir::new()?;
        let generate = format!(
            "search generate --theme animals --size 15 --difficulty hard --seed 1 --count {PUZZLES} --format json"
        );
        let made = run(wordyard(binaries.last().context("no binary")?, scratch.path(), &generate))?;
        binaries.into_iter().map(|binary| Self::new(binary, str::from_utf8(&made)?)).collect()
    }

    fn new(binary: PathBuf, made: &str) -> Result<Self> {
        let folder = TempDir::new()?;
        let mut puzzles = Vec::new();
        // A newer build blocks more words, and may refuse a few of an older one's grids.
        for line in made.lines() {
            fs::write(folder.path().join("puzzle.json"), line)?;
            if run(wordyard(&binary, folder.path(), "scores publish puzzle.json")).is_ok() {
                puzzles.push(serde_json::from_str(line)?);
            }
        }
        ensure!(puzzles.len() > PUZZLES / 2, "{} published only {} puzzles", binary.display(), puzzles.len());
        store_scores(&folder.path().join("scores.db"), puzzles.len())?;
        Ok(Self { binary, puzzles, folder })
    }

    /// A server on a copy of the database, so that no measure meets the games of another.
    pub fn fresh_server(&self) -> Result<Server> {
        let folder = self.folder.path().join("run");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir(&folder)?;
        fs::copy(self.folder.path().join("scores.db"), folder.join("scores.db"))?;
        // Or the server's first wait for the disk would include this copy.
        File::options().write(true).open(folder.join("scores.db"))?.sync_all()?;
        self.serve(folder)
    }

    pub fn restart(&self, mut server: Server) -> Result<Server> {
        server.kill();
        self.serve(server.folder.clone())
    }

    fn serve(&self, folder: PathBuf) -> Result<Server> {
        let log = File::create(folder.join("log"))?;
        let process = wordyard(&self.binary, &folder, SERVE).stdout(Stdio::piped()).stderr(log).spawn()?;
        let mut server = Server { url: String::new(), process, folder };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().context("no output")?).read_line(&mut line)?;
        server.url =
            line.trim().strip_prefix("Listening on ").context("the server did not start")?.to_owned();
        Ok(server)
    }
}

impl Server {
    /// With SIGKILL.
    pub fn kill(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A tenth of the scores are on the first puzzle's board, and the rest are spread evenly.
fn store_scores(database: &Path, puzzles: usize) -> Result<()> {
    let database = rusqlite::Connection::open(database)?;
    database.execute_batch(&format!(
        "INSERT INTO boards (venue, game, key, title) SELECT 'server', 'search', id, title FROM puzzles ORDER BY rowid;
         CREATE TEMP TABLE numbers AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {STORED_SCORES}) SELECT i FROM n;
         INSERT INTO players (venue, name, name_key) SELECT 'server', 'old' || i, 'old' || i FROM numbers WHERE i <= 100000;
         INSERT INTO scores (board_id, player_id, merit, hints)
         SELECT iif(i <= 100000, 1, 1 + i % {puzzles}), 1 + i * 7 / 3 % 100000, 20000 + i * 7919 % 600000, 0 FROM numbers;"
    ))?;
    if database.column_exists(None, "boards", "challenge")? {
        database.execute_batch("UPDATE boards SET challenge = key")?;
    }
    Ok(())
}
