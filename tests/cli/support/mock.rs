//! A stand-in for the dictionary services, on loopback.

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

pub struct Mock {
    pub url: String,
    requests: Arc<Mutex<Vec<String>>>,
}

pub struct Reply {
    pub status: u16,
    /// Whole lines, each ending in `\r\n`.
    pub headers: &'static str,
    pub body: String,
    /// Whether it is never sent, so that the client waits until it gives up.
    pub is_withheld: bool,
}

impl Reply {
    pub fn new(status: u16, body: impl ToString) -> Self {
        Self { status, headers: "", body: body.to_string(), is_withheld: false }
    }
}

impl Mock {
    /// Serves until the tests end. `answer` is given each request's path and query.
    pub fn start(answer: impl Fn(&str) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let (answer, requests) = (Arc::new(answer), Arc::clone(&mock.requests));
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (answer, requests) = (Arc::clone(&answer), Arc::clone(&requests));
                thread::spawn(move || {
                    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                    let head = Vec::from_iter(lines.take_while(|line| !line.is_empty())).join("\n");
                    requests.lock().unwrap().push(head.clone());
                    let Reply { status, headers, body, is_withheld } =
                        answer(head.split(' ').nth(1).unwrap_or(""));
                    if is_withheld {
                        _ = io::copy(&mut stream, &mut io::sink());
                        return;
                    }
                    let framing = format!("Content-Length: {}\r\nConnection: close", body.len());
                    _ = write!(stream, "HTTP/1.1 {status} Mock\r\n{headers}{framing}\r\n\r\n{body}");
                });
            }
        });
        mock
    }

    /// The request line and headers of every request so far.
    pub fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}
