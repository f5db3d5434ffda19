//! Proxies and redirects, against stand-ins on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::atomic::{AtomicBool, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::Home;
use crate::support::mock::{Mock, Reply};
use crate::support::server::Server;

/// A command of each client, both of which go to the mock.
fn clients(server: &Mock, variable: &str, value: &str) -> (Home, [String; 2]) {
    let home = Home::new().with("WORDYARD_DATAMUSE_URL", &server.url).with(variable, value);
    (home, [format!("scores --server {}", server.url), "dict fetch lava".into()])
}

#[test]
fn a_proxy_with_a_windows_login_and_a_trailing_space_is_used() {
    let (server, proxy) = (Mock::start(|_| Reply::new(200, "[]")), Mock::start(|_| Reply::new(407, "")));
    let address = proxy.url.replace("://", r"://SCHOOL\ada:hush/#@1@") + " ";
    let (home, commands) = clients(&server, "http_proxy", &address);
    for command in commands {
        assert!(!home.run(&command).failed(1, &["through the proxy in http_proxy"]).contains("hush"));
    }
    let (login, requests) = (BASE64_STANDARD.encode(r"SCHOOL\ada:hush/#@1"), proxy.requests());
    assert!(requests.len() >= 2 && requests.iter().all(|request| request.contains(&login)), "{requests:?}");
    assert!(server.requests().is_empty());
}

#[test]
fn a_proxy_setting_that_cannot_be_read_is_refused_by_its_name() {
    let (server, proxy) = (Mock::start(|_| Reply::new(200, "[]")), Mock::start(|_| Reply::new(502, "")));
    let with_login = proxy.url.replace("://", "://ada:hush@");
    for address in [
        proxy.url.replace('/', r"\"),
        format!(r"{with_login}\"),
        format!("{with_login}x"),
        format!("{with_login} 1"),
        with_login.replace("http", "ftp"),
    ] {
        let (home, commands) = clients(&server, "ALL_PROXY", &address);
        for command in commands {
            assert!(!home.run(&command).failed(1, &["ALL_PROXY is not a proxy's address"]).contains("hush"));
        }
        home.ok("search generate cat dog");
    }
    assert!(server.requests().is_empty() && proxy.requests().is_empty());
}

#[test]
fn a_redirect_is_named_and_not_followed() {
    let elsewhere = Mock::start(|_| Reply::new(200, "[]"));
    let redirecting = |status, base: String| {
        Mock::start(move |path| Reply {
            headers: format!("Location: {base}{path}\r\n").leak(),
            ..Reply::new(status, "")
        })
    };
    for status in [301, 302, 303, 307, 308] {
        let old = redirecting(status, elsewhere.url.clone());
        for command in ["scores --server", "scores join", "scramble play --server"] {
            let moved = format!("has moved to {},", elsewhere.url);
            Home::new().run(&format!("{command} {}", old.url)).failed(1, &[&moved]);
        }
    }
    assert!(elsewhere.requests().is_empty());

    for (location, told) in
        [("/games", "has moved to URL/games,"), ("/sign-in?to=", "redirects to URL/sign-in,")]
    {
        let old = redirecting(308, location.into());
        Home::new().run(&format!("scores --server {}", old.url)).failed(1, &[&told.replace("URL", &old.url)]);
    }
}

#[test]
fn a_member_of_a_server_that_has_moved_is_told_how_to_keep_their_name() {
    let (server, home) = (Server::for_robots(), Home::new());
    let member = format!(r#"{{"name":"tester","token":"{}"}}"#, "a1".repeat(32));
    let (new_url, has_moved) = (server.url.clone(), AtomicBool::new(false));
    let old = Mock::start(move |path| {
        if !has_moved.swap(true, Ordering::SeqCst) {
            return Reply::new(200, &member);
        }
        Reply { headers: format!("Location: {new_url}{path}\r\n").leak(), ..Reply::new(308, "") }
    });
    home.ok(&format!("scores join {}", old.url));
    let tokens = home.path(".local/share/wordyard/tokens");
    let folder = tokens.read_dir().unwrap().next().unwrap().unwrap().path();
    let message = home.run(&format!("scramble play --server {}", old.url)).failed(1, &["has moved"]);
    let (from, to) = message.trim().split_once("rename the folder ").unwrap().1.split_once(" to ").unwrap();
    assert_eq!(folder.to_str(), Some(from));
    std::fs::rename(from, tokens.join(to)).unwrap();
    let kept = || std::fs::read(tokens.join(to).read_dir().unwrap().next().unwrap().unwrap().path()).unwrap();
    let before = kept();
    home.ok(&format!("scores join {}", server.url));
    assert_eq!((kept(), tokens.read_dir().unwrap().count()), (before, 1));
}

/// A SOCKS5 proxy that opens no connection, and itself answers every request with an empty list.
fn socks_proxy() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            // The greeting, which offers one way to log in, and then the request for an IPv4 address.
            stream.read_exact(&mut [0; 3]).unwrap();
            stream.write_all(&[5, 0]).unwrap();
            stream.read_exact(&mut [0; 10]).unwrap();
            stream.write_all(&[5, 0, 0, 1, 127, 0, 0, 1, 0, 0]).unwrap();
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\nConnection: close\r\n\r\n[]").unwrap();
        }
    });
    address
}

#[test]
fn a_socks_proxy_is_used() {
    let server = Mock::start(|_| Reply::new(500, ""));
    let (home, [scores, fetch]) = clients(&server, "ALL_PROXY", &format!("socks5://{}", socks_proxy()));
    home.run(&scores).failed(0, &["no such scores"]);
    home.run(&fetch).failed(1, &["no words about"]);
    assert!(server.requests().is_empty());
}
