//! The dictionary clients, against a stand-in for the services.

use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use super::credits::CREDIT;
use crate::support::Home;
use crate::support::mock::{Mock, Reply};

pub fn serve(answer: impl Fn(&str) -> Reply + Send + Sync + 'static) -> (Home, Mock) {
    let mock = Mock::start(answer);
    (Home::new().with("WORDYARD_DATAMUSE_URL", &mock.url).with("WORDYARD_WIKTIONARY_URL", &mock.url), mock)
}

pub fn is_datamuse(path: &str) -> bool {
    path.starts_with("/words?")
}

pub fn wiktionary_reply() -> Reply {
    let usage = |language: &str, senses: &[&str]| {
        let definitions = Value::from_iter(senses.iter().map(|sense| json!({"definition": sense})));
        json!({"partOfSpeech": "Noun", "language": language, "definitions": definitions})
    };
    let noun = [
        "",
        "An animal:\n<ol><li>A small wallaby.</li></ol>",
        "A small <a href=\"/wiki/wallaby\" title=\"a > b\">wallaby</a> &amp; its kin.",
        "A <a href=\"/wiki/x\">prostitute</a>.",
        "A late sense whose label is lost.",
    ];
    let verb = ["A street name of a drug.", "To smile.", "To <b>smile</b>."];
    let english = [usage("Translingual", &["A symbol."]), usage("English", &noun), usage("English", &verb)];
    Reply::new(200, json!({"en": english, "fr": [usage("French", &["Un animal."])]}))
}

fn datamuse_reply() -> Reply {
    let words = json!([
        {"word": "lava", "score": 9, "defs": ["n\tA flow of lava ", "n\t(slang) Hot sauce", "n\tMolten rock "]},
        {"word": "craters", "defs": ["n\tA pit"], "defHeadword": "crater"},
        {"word": "ash cloud", "tags": ["f:0.57"]},
        {"word": "arse", "defs": ["n\tA seat"]},
        {"word": "hothead", "defs": ["n\t(derogatory) A rash person", "n\tA match"]},
        {"word": "potoroo", "defs": ["n\tA marsupial"]},
    ]);
    Reply::new(200, words)
}

#[test]
fn definitions_are_plain_fit_credited_and_cached() {
    let (home, mock) = serve(|_| wiktionary_reply());
    let expected =
        "potoroo\n\nFrom Wiktionary, under CC BY-SA:\n  - A small wallaby & its kin.\n  - To smile.\n";
    for command in ["dict define potoroo --online", "dict define potoroo --online", "dict define potoroo"] {
        assert_eq!(home.ok(command), expected);
    }
    assert_eq!(mock.requests().len(), 1);
}

#[test]
fn requests_are_escaped_and_say_who_is_asking() {
    let (home, mock) = serve(|_| wiktionary_reply());
    home.with("WORDYARD_CONTACT", "me@example.org").ok("dict define 'a/b c?' --online");
    let request = mock.requests().concat();
    assert!(request.starts_with("GET /api/rest_v1/page/definition/a%2Fb%20c%3F "), "{request}");
    let agent = format!("user-agent: wordyard/{} (me@example.org)", env!("CARGO_PKG_VERSION"));
    assert!(request.to_lowercase().contains(&agent), "{request}");
}

#[test]
fn nothing_is_sent_unasked_or_for_a_blocked_word() {
    let (home, mock) = serve(|_| wiktionary_reply());
    home.run("dict define potoroo").failed(1, &["--online"]);
    home.run("dict define arse --online").failed(1, &["fit for a classroom"]);
    assert!(mock.requests().is_empty());
}

#[test]
fn datamuse_stands_in_for_wiktionary_but_only_with_the_same_word() {
    for status in [404, 500] {
        let (home, _) =
            serve(move |path| if is_datamuse(path) { datamuse_reply() } else { Reply::new(status, "{}") });
        assert_eq!(
            home.ok("dict define potoroo --online"),
            "potoroo\n\nFrom the Datamuse API, with definitions from Wiktionary under CC BY-SA:\n  - A marsupial\n"
        );
        let phrase = if status == 404 { "check its spelling" } else { "error 500" };
        home.run("dict define potorooo --online").failed(1, &[phrase]);
    }
}

#[test]
fn local_definitions_outlast_a_failure() {
    let run = Home::new().run("dict define otter --online");
    assert!(run.stderr.contains("error 500"), "{}", run.stderr);
    assert!(run.succeeded().contains("From the theme"));
}

#[test]
fn fetch_stores_fit_words_with_fair_clues_and_credit() {
    let (home, mock) = serve(|_| datamuse_reply());
    assert_eq!(
        home.ok("dict fetch 'hot rock'"),
        "hot-rock: added 3 words from the Datamuse API, with definitions from Wiktionary under CC BY-SA.\n"
    );
    assert!(mock.requests()[0].starts_with("GET /words?ml=hot%20rock&"), "{:?}", mock.requests());
    assert_eq!(
        home.ok("dict export hot-rock"),
        format!(
            "word,clue,clue credit\nlava,Molten rock,\"{CREDIT}\"\nash cloud,,\npotoroo,A marsupial,\"{CREDIT}\"\n"
        )
    );
    assert!(home.ok("dict define lava").contains("your theme hot-rock, from Wiktionary (CC BY-SA"));
}

#[test]
fn a_short_retry_after_is_waited_out_and_a_long_one_is_reported() {
    let busy = |headers| Reply { headers, ..Reply::new(429, "Slow down") };
    let has_asked = AtomicBool::new(false);
    let (home, mock) = serve(move |_| {
        if has_asked.swap(true, Ordering::SeqCst) { datamuse_reply() } else { busy("Retry-After: 1\r\n") }
    });
    home.ok("dict fetch lava");
    assert_eq!(mock.requests().len(), 2);

    let (home, mock) = serve(move |_| busy("Retry-After: 600\r\n"));
    home.run("dict fetch lava").failed(1, &["Datamuse is busy; try again in", "Wiktionary is busy"]);
    assert_eq!(mock.requests().len(), 2);
}

#[test]
fn a_date_in_retry_after_is_obeyed_and_a_contact_is_asked_for() {
    let busy = |headers| Reply { headers, ..Reply::new(429, "Slow down") };
    let (home, mock) = serve(move |_| busy("Retry-After: Sun, 06 Nov 1994 08:49:37 GMT\r\n"));
    home.run("dict define zorb --online").failed(1, &["in 0 seconds", "WORDYARD_CONTACT"]);
    // Each service is tried twice.
    assert_eq!(mock.requests().len(), 4);

    let (home, mock) = serve(move |_| busy("Retry-After: Fri, 01 Jan 2500 00:00:00 GMT\r\n"));
    let message =
        home.with("WORDYARD_CONTACT", "me@example.org").run("dict fetch lava").failed(1, &["is busy"]);
    let seconds: u64 = message.split(' ').find_map(|word| word.parse().ok()).unwrap();
    assert!(seconds > 1_000_000_000 && !message.contains("WORDYARD_CONTACT"), "{message}");
    assert_eq!(mock.requests().len(), 2);
}

#[test]
fn a_key_in_the_url_is_sent_and_never_shown() {
    let (home, mock) =
        serve(|path| if path.contains("key=right") { datamuse_reply() } else { Reply::new(403, path) });
    let with_url = |url: String| Home::new().with("WORDYARD_DATAMUSE_URL", &url);
    with_url(format!("{}/?key=right", mock.url)).ok("dict fetch lava");
    assert!(mock.requests()[0].starts_with("GET /words?key=right&ml=lava&"), "{:?}", mock.requests());
    home.run("dict fetch lava").failed(1, &["a key is needed", "WORDYARD_DATAMUSE_URL"]);
    for url in
        [format!("{}?key=secret", mock.url), format!("{}?key=secret <", mock.url), "?key=secret".into()]
    {
        let message = with_url(url).run("dict fetch lava").failed(1, &["WORDYARD_DATAMUSE_URL"]);
        assert!(!message.contains("secret"), "{message}");
    }
}

#[test]
fn wiktionary_is_tried_in_lower_case_and_needs_no_datamuse() {
    let (home, _) = serve(|path| match path {
        _ if is_datamuse(path) => Reply::new(401, ""),
        _ if path.ends_with("/potoroo") => wiktionary_reply(),
        _ => Reply::new(404, "{}"),
    });
    home.run("dict define zorb --online").failed(1, &["Wiktionary has no definition", "a key is needed"]);
    assert!(home.ok("dict define Potoroo --online").contains("A small wallaby"));
}

#[test]
fn usage_labels_old_senses_and_surnames_stay_out_of_clues() {
    let senses =
        ["n\tA surname. ", "n\t(obsolete) A gallows. ", "n\t(chiefly Britain, countable) A large ball. "];
    let words =
        json!([{"word": "zorb", "defs": senses}, {"word": "gerdes", "defs": ["n\tA surname from German. "]}]);
    let (home, _) =
        serve(move |path| if is_datamuse(path) { Reply::new(200, &words) } else { Reply::new(404, "{}") });
    assert!(home.ok("dict define zorb --online").ends_with("under CC BY-SA:\n  - A large ball.\n"));
    home.ok("dict fetch toys");
    assert_eq!(
        home.ok("dict export toys"),
        format!("word,clue,clue credit\nzorb,A large ball.,\"{CREDIT}\"\n")
    );
}

#[test]
fn a_proxy_for_https_is_not_used_for_http() {
    let proxy = Mock::start(|_| Reply::new(502, ""));
    let (home, _) = serve(|_| datamuse_reply());
    let home = home.with("HTTPS_PROXY", &proxy.url);
    home.ok("dict fetch lava");
    assert!(proxy.requests().is_empty());
    home.with("http_proxy", &proxy.url).run("dict fetch lava").failed(1, &["Datamuse"]);
    // One for each service.
    assert_eq!(proxy.requests().len(), 2);
}

#[test]
fn https_opens_with_a_tls_handshake() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    let server = std::thread::spawn(move || {
        let mut first_bytes = [0; 2];
        std::io::Read::read_exact(&mut listener.accept().unwrap().0, &mut first_bytes).unwrap();
        first_bytes
    });
    Home::new().with("WORDYARD_DATAMUSE_URL", &url).run("dict fetch lava").failed(1, &["Datamuse"]);
    // A handshake record, of TLS's major version 3.
    assert_eq!(server.join().unwrap(), [0x16, 3]);
}

#[test]
fn a_failure_names_the_service_and_stores_nothing() {
    let oversize = format!("[{}]", " ".repeat(5 << 20));
    for (status, body, phrase) in [
        (500, "", "answered with error 500"),
        (200, "<html>Sign in</html>", "sent a reply that could not be understood"),
        (200, "{\"en\": 3}", "sent a reply that could not be understood"),
        (200, &oversize, "sent more than the limit"),
    ] {
        let body = body.to_owned();
        let (home, _) = serve(move |_| Reply::new(status, &body));
        home.run("dict fetch lava").failed(1, &[&format!("Datamuse {phrase}")]);
        home.run("dict define potoroo --online").failed(1, &[&format!("Wiktionary {phrase}")]);
        assert!(home.files().is_empty());
    }
    let (home, _) = serve(|_| Reply::new(429, ""));
    home.run("dict define potoroo --online").failed(1, &["Wiktionary is busy; try again in 60 seconds"]);
    serve(|_| Reply::new(200, "[]")).0.run("dict fetch qqq").failed(1, &["no words about \"qqq\""]);
}

#[test]
fn silence_times_out() {
    let (home, _) = serve(|_| Reply { is_withheld: true, ..datamuse_reply() });
    home.run("dict fetch lava")
        .failed(1, &["Datamuse did not answer in time", "Wiktionary did not answer in time"]);
    assert!(home.files().is_empty());
}
