//! A real score server on loopback, and a bare client for its API.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::Home;
use super::schema::assert_described;

pub struct Server {
    pub home: Home,
    pub url: String,
    pub process: Child,
    options: String,
    agent: ureq::Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub retry_after: Option<u64>,
    pub body: Value,
}

/// An HTTP client with connections of its own.
pub fn client() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

fn serve(home: &Home, address: &str, options: &str) -> Command {
    let mut command = home.command(&format!("scores serve --listen {address} {options}"));
    command.stderr(std::fs::File::create(home.path("log")).unwrap());
    command
}

fn launch(home: &Home, mut command: Command) -> (Child, String) {
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(process.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap_or_else(|| panic!("{}", home.read("log")))
        .unwrap();
    (process, line.strip_prefix("Listening on ").unwrap().to_owned())
}

impl Server {
    pub fn start(options: &str) -> Self {
        Self::start_in(Home::new(), options)
    }

    pub fn start_in(home: Home, options: &str) -> Self {
        let command = serve(&home, "127.0.0.1:0", options);
        let mut server = Self::run(home, command);
        server.options = options.into();
        server
    }

    /// Starts a server by a command of the test's own.
    pub fn run(home: Home, command: Command) -> Self {
        let (process, url) = launch(&home, command);
        Self { home, url, process, options: String::new(), agent: client() }
    }

    /// With no human floor and no player's rate, for tests that play at a program's speed.
    pub fn for_robots() -> Self {
        Self::start("--floor-ms 0 --player-rate 100000 --address-rate 100000")
    }

    pub fn kill(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }

    pub fn restart(&mut self) {
        self.process = launch(&self.home, serve(&self.home, &self.url["http://".len()..], &self.options)).0;
    }

    pub fn publish(&self, options: &str) -> Value {
        let puzzle = super::solver::puzzle_file(&self.home, options);
        self.home.ok("scores publish puzzle.json");
        puzzle
    }

    /// A POST if there is a body, else a GET. Every reply is held to the OpenAPI description.
    pub fn try_send(
        &self,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<&str>,
    ) -> Result<Reply, ureq::Error> {
        self.try_method(if body.is_some() { "POST" } else { "GET" }, path, headers, body)
    }

    pub fn try_method(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<&str>,
    ) -> Result<Reply, ureq::Error> {
        let request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let mut response = self.agent.run(request.body(body.unwrap_or_default()).unwrap())?;
        let retry_after =
            response.headers().get("retry-after").map(|value| value.to_str().unwrap().parse().unwrap());
        let text = response.body_mut().read_to_string()?;
        let reply = Reply {
            status: response.status().as_u16(),
            retry_after,
            body: serde_json::from_str(&text).unwrap_or(text.into()),
        };
        assert_described(method, path, body, reply.status, &reply.body);
        Ok(reply)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.try_send(path, &[], None).unwrap()
    }

    /// A request with a token and no body.
    pub fn ask(&self, method: &str, path: &str, token: &str) -> Reply {
        self.try_method(method, path, &[("Authorization", &format!("Bearer {token}"))], None).unwrap()
    }

    pub fn sign_in(&self, name: &str, code: &str) -> Reply {
        self.post("/v1/sessions", "", json!({"name": name, "code": code}))
    }

    pub fn post(&self, path: &str, token: &str, body: impl ToString) -> Reply {
        self.try_send(path, &[("Authorization", &format!("Bearer {token}"))], Some(&body.to_string()))
            .unwrap()
    }

    /// Registers a name, and gives its token.
    pub fn join(&self, name: &str) -> String {
        let reply = self.post("/v1/players", "", json!({"name": name}));
        reply.body["token"].as_str().unwrap_or_else(|| panic!("{reply:?}")).to_owned()
    }

    /// The default database, opened behind the server's back.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.home.path(".local/share/wordyard/wordyard.db")).unwrap()
    }

    pub fn sql(&self, statement: &str) {
        self.database().execute_batch(statement).unwrap();
    }

    /// The names on every board.
    pub fn ranked(&self) -> Vec<String> {
        let boards = self.get("/v1/boards").body;
        let rows = boards.as_array().unwrap().iter().flat_map(|board| board["scores"].as_array().unwrap());
        rows.map(|row| row["player"].as_str().unwrap().to_owned()).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
