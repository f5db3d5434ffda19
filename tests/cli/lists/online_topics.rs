//! Words with no key, from Wiktionary's topics, against a stand-in for the services.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use super::online::{is_datamuse, serve, wiktionary_reply};
use crate::support::mock::{Mock, Reply};
use crate::support::terminal::eventually;
use crate::support::{Home, Terminal};

const GAME: &str = "scramble play --online --seconds 3600";

/// Datamuse refuses, and Wiktionary defines any word and answers for its categories like this.
fn without_key(category: impl Fn(&str) -> Reply + Send + Sync + 'static) -> (Home, Mock) {
    serve(move |path| match path {
        _ if is_datamuse(path) => Reply::new(403, ""),
        _ if path.starts_with("/w/api.php?") => category(path),
        _ => wiktionary_reply(),
    })
}

fn page(titles: &[&str], next: Option<&str>) -> Reply {
    let members = Value::from_iter(titles.iter().map(|title| json!({"ns": 0, "title": title})));
    let mut page = json!({"query": {"categorymembers": members}});
    if let Some(next) = next {
        page["continue"] = json!({"cmcontinue": next, "continue": "-||"});
    }
    Reply::new(200, page)
}

fn busy(headers: &'static str) -> Reply {
    Reply { headers, ..Reply::new(429, "Slow down") }
}

/// Whether a request is among the first two, which are a try and the retry that follows it.
fn first_two() -> impl Fn() -> bool + Send + Sync {
    let asked = AtomicUsize::new(0);
    move || asked.fetch_add(1, Ordering::SeqCst) < 2
}

fn count_requests(mock: &Mock, part: &str) -> usize {
    mock.requests().iter().filter(|request| request.contains(part)).count()
}

fn wait_for_requests(mock: &Mock, part: &str, least: usize) {
    eventually(|| (count_requests(mock, part) >= least).then_some(()).ok_or(mock.requests().join("\n")));
}

fn words_of(home: &Home, theme: &str) -> Vec<String> {
    let csv = home.ok(&format!("dict export {theme}"));
    csv.lines().skip(1).map(|line| line.split(',').next().unwrap().to_owned()).collect()
}

#[test]
fn a_refused_key_leads_to_the_topic_in_its_likely_forms() {
    for status in [400, 401, 402, 403, 404, 410, 500] {
        let (home, mock) = serve(move |path| match path {
            _ if is_datamuse(path) => Reply::new(status, ""),
            _ if path.contains("Birds&") => page(&["-ornis", "arse", "BBS", "Robin", "robin", "wren"], None),
            _ => page(&[], None),
        });
        let run = home.run("dict fetch bird");
        assert!(run.stderr.contains(&format!("error {status}")), "{}", run.stderr);
        assert_eq!(run.succeeded(), "bird: added 2 words from Wiktionary, under CC BY-SA.\n");
        assert_eq!(words_of(&home, "bird"), ["robin", "wren"]);
        let asked = "GET /w/api.php?action=query&list=categorymembers&cmtitle=Category:en:Birds&cmnamespace=0&cmlimit=500&format=json ";
        assert!(mock.requests()[2].replace("%3A", ":").starts_with(asked), "{:?}", mock.requests());
        assert!(!home.ok("search generate --theme bird").contains("Datamuse"));
    }
}

#[test]
fn a_fetch_reports_as_json() {
    let (home, _mock) = without_key(|_| page(&["robin", "wren"], None));
    let report = home.json("dict fetch birds").remove(0);
    assert_eq!((&report["theme"], &report["added"]), (&json!("birds"), &json!(2)));
}

#[test]
fn little_known_words_only_make_up_a_short_list() {
    let known = "auk crow dove duck eagle goose hawk heron owl robin swan wren";
    let fetched = |titles: String| {
        let (home, _) = without_key(move |_| page(&Vec::from_iter(titles.split(' ')), None));
        home.ok("dict fetch fowl");
        words_of(&home, "fowl").join(" ")
    };
    assert_eq!(fetched(format!("aazorb barn-owl {known}")), known);
    assert_eq!(fetched(known.replace("auk", "aazorb barn-owl")), known.replace("auk", "barn-owl"));
}

#[test]
fn short_and_empty_pages_are_followed() {
    let pages = |path: &str| match path.split_once("&cmcontinue=").map(|(_, next)| next) {
        None => page(&[], Some("a&b")),
        Some("a%26b") => page(&["crow"], Some("c")),
        Some("c") => page(&[], Some("d")),
        Some(_) => page(&["wren"], None),
    };
    let (home, mock) = without_key(pages);
    assert!(!home.run("dict fetch fowl").stderr.contains("only the first"));
    assert_eq!(words_of(&home, "fowl"), ["crow", "wren"]);
    assert_eq!(count_requests(&mock, "&continue=-"), 3);
    assert!(home.feed("scramble play --online --level 2", "/skip\n").succeeded().contains("It was CROW"));
}

#[test]
fn a_page_that_continues_for_ever_is_left_after_a_few() {
    let (home, mock) = without_key(|_| page(&["owl"], Some("again")));
    assert!(home.run("dict fetch fowl").stderr.contains("only the first were read"));
    assert_eq!(words_of(&home, "fowl"), ["owl"]);
    assert_eq!(count_requests(&mock, "/w/api.php"), 8);

    let (home, mock) = without_key(|_| page(&[], Some("again")));
    home.run("dict fetch fowl").failed(1, &["Wiktionary has no words about \"fowl\""]);
    assert!(home.files().is_empty());
    let game = home.feed(GAME, "/skip\n").succeeded();
    assert!(game.contains("Going on with local words") && game.contains("It was"), "{game}");
    assert_eq!(count_requests(&mock, "/w/api.php"), 8 + 6);
}

#[test]
fn a_topic_that_is_no_category_is_a_clear_error() {
    let (home, mock) = without_key(|_| page(&[], None));
    home.run("dict fetch 'hOT potato'").failed(1, &["no words about", "such as birds"]);
    home.run("dict fetch 'a|b'").failed(1, &["no words about"]);
    assert_eq!(count_requests(&mock, "/w/api.php"), 5);
    assert!(home.files().is_empty());
}

#[test]
fn a_fetch_goes_on_from_the_same_page_after_a_pause() {
    let is_busy = first_two();
    let (home, mock) = without_key(move |path| match path.contains("cmcontinue") {
        false => page(&["crow"], Some("next")),
        true if is_busy() => busy("Retry-After: 1\r\n"),
        true => page(&["wren"], None),
    });
    assert!(home.run("dict fetch fowl").stderr.contains("Wiktionary needs a pause of 1 second;"));
    assert_eq!(words_of(&home, "fowl"), ["crow", "wren"]);
    assert_eq!(count_requests(&mock, "/w/api.php"), 4);
}

#[test]
fn a_failure_on_a_later_page_stores_nothing() {
    type Failure = fn() -> Reply;
    let failures: [(Failure, &str); 5] = [
        (|| busy("Retry-After: 600\r\n"), "is busy; try again in 600 seconds"),
        (|| busy("Retry-After: 0\r\n"), "is busy"),
        (|| Reply { is_withheld: true, ..page(&[], None) }, "did not answer in time"),
        (|| Reply::new(200, json!({"error": {"code": "badcontinue"}})), "sent a reply that could not"),
        (|| Reply::new(404, ""), "refused the request with error 404; check WORDYARD_WIKTIONARY_URL"),
    ];
    for (failure, phrase) in failures {
        let (home, _) =
            without_key(
                move |path| {
                    if path.contains("cmcontinue") { failure() } else { page(&["crow"], Some("next")) }
                },
            );
        home.run("dict fetch fowl").failed(1, &[&format!("Wiktionary {phrase}")]);
        assert!(home.files().is_empty());
    }
}

#[test]
fn a_refusal_does_not_say_to_try_again() {
    let (home, _) = serve(|_| Reply::new(403, ""));
    let without = home.run("dict fetch fowl").failed(1, &["a key is needed", "set WORDYARD_CONTACT"]);
    let home = home.with("WORDYARD_CONTACT", "me@example.org");
    let with = home.run("dict define zorb --online").failed(1, &["error 403; check WORDYARD_WIKTIONARY_URL"]);
    assert!(!(without + &with).contains("try again"));
}

#[test]
fn a_silent_datamuse_leads_to_wiktionary() {
    let (home, _) = serve(|path| Reply { is_withheld: is_datamuse(path), ..page(&["owl"], None) });
    assert!(home.run("dict fetch fowl").stderr.contains("Datamuse did not answer in time"));
    assert_eq!(words_of(&home, "fowl"), ["owl"]);
}

#[test]
fn a_game_without_a_key_deals_everyday_words_with_definitions() {
    let (home, mock) = without_key(|_| page(&["auk", "owl", "zzq"], None));
    let game = home.feed(GAME, "/hint\n/hint\n/skip\n/skip\n").succeeded();
    for phrase in
        ["Going on with words from Wiktionary's", "Hint: Its topic is", "Hint: A small wallaby", "was OWL"]
    {
        assert_eq!(game.matches(phrase).count(), 1, "{phrase} in {game}");
    }
    assert!(!game.contains("ZZQ"), "{game}");
    assert_eq!(count_requests(&mock, "GET /words?"), 1);
}

#[test]
fn a_game_goes_on_when_wiktionary_is_silent() {
    let (home, mock) = without_key(|_| Reply { is_withheld: true, ..page(&[], None) });
    let mut terminal = Terminal::start(&home, GAME);
    terminal.wait_for("Unscramble: ");
    // A definition is asked for once the topics have been given up.
    wait_for_requests(&mock, "/definition/", 1);
    terminal.press("/skip\r/quit\r");
    let game = terminal.finish();
    assert!(game.contains("Wiktionary did not answer in time") && game.contains("It was"), "{game}");
    assert_eq!(count_requests(&mock, "/w/api.php"), 1);
}

#[test]
fn a_game_asks_for_words_again_after_a_pause() {
    let is_busy = first_two();
    let (home, mock) = serve(move |path| match is_datamuse(path) {
        true if is_busy() => busy("Retry-After: 1\r\n"),
        true => Reply::new(200, json!([{"word": "zix", "defs": ["n\tA test"]}])),
        false => wiktionary_reply(),
    });
    let mut terminal = Terminal::start(&home, GAME);
    terminal.wait_for("Datamuse needs a pause");
    // The fourth request is for the next level, so the first level's words have been handed over.
    wait_for_requests(&mock, "GET /words?", 4);
    terminal.press("/skip\r/skip\r");
    terminal.wait_for("It was ZIX");
}

#[test]
fn a_game_asks_for_definitions_again_after_a_pause() {
    let is_busy = first_two();
    let (home, mock) = serve(move |path| match is_datamuse(path) {
        true => Reply::new(403, ""),
        false if is_busy() => busy("Retry-After: 1\r\n"),
        false => wiktionary_reply(),
    });
    home.write("one.txt", "zix\n");
    home.ok("dict import one.txt");
    let terminal = Terminal::start(&home, &format!("{GAME} --theme one"));
    terminal.wait_for("Wiktionary needs a pause");
    wait_for_requests(&mock, "/definition/zix", 3);
    eventually(|| {
        Some(home.run("dict define zix").stdout).filter(|it| it.contains("wallaby")).ok_or("none".into())
    });
}

#[test]
fn wiktionary_is_asked_ten_times_a_minute_without_a_contact() {
    // Seven pages are each refused once, so the fetch would take fourteen requests.
    let start = || {
        let asked = AtomicUsize::new(0);
        without_key(move |_| match asked.fetch_add(1, Ordering::SeqCst) {
            13.. => page(&["owl"], None),
            number if number % 2 == 0 => busy("Retry-After: 0\r\n"),
            _ => page(&[], Some("next")),
        })
    };
    let (home, mock) = start();
    let terminal = Terminal::start(&home, "dict fetch fowl");
    terminal.wait_for("Wiktionary needs a pause");
    assert_eq!(count_requests(&mock, "/w/api.php"), 10);

    let (home, mock) = start();
    home.with("WORDYARD_CONTACT", "me@example.org").ok("dict fetch fowl");
    assert_eq!(count_requests(&mock, "/w/api.php"), 14);
}
