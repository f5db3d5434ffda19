//! The drill, and `dict progress`.

use nix::sys::signal::Signal;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Home, Terminal};

const DRILL: &str = "scramble play --drill";

fn home_with(list: &str) -> Home {
    let home = Home::new().with("WORDYARD_DB", "words.db").with("TZ", "UTC");
    home.write("spanish.csv", format!("word,clue\n{list}"));
    home.ok("dict import spanish.csv --language es");
    home
}

fn drill(home: &Home, typed: &str) -> String {
    home.feed(&format!("{DRILL} --theme spanish"), typed).succeeded()
}

fn progress(home: &Home, options: &str) -> Vec<Value> {
    let rows = home.json(&format!("dict progress spanish {options}"));
    rows.iter().map(|row| json!([row["word"], row["stage"], row["asked"], row["missed"]])).collect()
}

fn let_days_pass(home: &Home, days: u32) {
    let sql = "UPDATE drilled_words SET due = date(due, ?1), last_asked = date(last_asked, ?1)";
    Connection::open(home.path("words.db")).unwrap().execute(sql, [format!("-{days} days")]).unwrap();
}

#[test]
fn a_phrase_is_missed_learnt_and_at_last_known() {
    let home = home_with("el árbol de Navidad,Christmas tree\n");
    let output = drill(&home, "pino\n/hint\nel arbol de navdiad\nel arbol de navidad\n");
    let expected = [
        "1 to go, new. Meaning: Christmas tree\nUnscramble: ",
        " ED ",
        "Those are not the letters",
        "Wrong. It is el árbol de Navidad: Christmas tree",
        "1 to go, again.",
        "Right! el árbol de Navidad (back tomorrow) Mind the accents.",
        "You knew 0 of 1 word at the first try.\nMissed:\n  el árbol de Navidad: Christmas tree",
    ];
    assert!(expected.iter().all(|text| output.contains(text)) && !output.contains('\x1b'), "{output}");
    let output = home.ok(DRILL);
    assert!(
        output.contains("Nothing is due now. The next review is tomorrow.") && !output.contains("Meaning")
    );

    for (days, next) in [(1, 3), (3, 7), (7, 16)] {
        let_days_pass(&home, days);
        assert!(drill(&home, "el árbol de navidad\n").contains(&format!("(back in {next} days)\n")));
    }
    assert_eq!(progress(&home, ""), [json!(["el árbol de Navidad", "known", 5, 1])]);
    assert_eq!(home.ok("dict progress --format csv").lines().nth(1), Some("spanish,1,0,0,1,0"));
    assert!(home.json("scores").is_empty());
}

#[test]
fn progress_is_each_players_own_and_outlasts_every_import() {
    let home = home_with("perro,dog\n");
    drill(&home, "/skip\n");
    assert_eq!(progress(&home, "--player Mole"), [json!(["perro", "new", 0, 0])]);
    home.write("spanish.csv", "word,clue\ngato,cat\nPerro,hound\n");
    let expected = [json!(["Perro", "learning", 1, 1]), json!(["gato", "new", 0, 0])];
    home.ok("dict import spanish.csv --replace");
    assert_eq!(progress(&home, ""), expected);

    home.ok("dict remove spanish");
    assert!(home.json("dict progress").is_empty());
    home.run(DRILL).failed(2, &["--theme", "dict list"]);
    home.ok("dict import spanish.csv");
    assert_eq!(progress(&home, ""), expected);
    assert!(home.ok(DRILL).contains("2 to go, due. Meaning: hound"));
}

#[test]
fn killing_the_program_loses_no_answer() {
    let home = home_with("perro,dog\n");
    let mut terminal = Terminal::start(&home, &format!("{DRILL} --theme spanish"));
    terminal.wait_for("Meaning: dog");
    terminal.press("prero\r/skip\r");
    terminal.wait_for("Skipped.");
    terminal.signal(Signal::SIGKILL);
    drop(terminal);
    assert_eq!(progress(&home, ""), [json!(["perro", "learning", 2, 2])]);
    assert!(home.ok(DRILL).contains("1 to go, due. Meaning: dog"));
}

#[test]
fn an_english_word_without_a_clue_is_asked_by_the_dictionarys() {
    let home = Home::new();
    home.write("known.txt", "otter\n");
    home.write("odd.txt", "zorblat\n");
    home.ok("dict import known.txt");
    home.ok("dict import odd.txt");
    assert!(home.ok(&format!("{DRILL} --theme known")).contains("Meaning: "));
    assert!(home.ok(&format!("{DRILL} --theme odd")).contains("no meaning for this one.\nUnscramble: "));
}

#[test]
fn options_of_the_timed_game_are_refused() {
    let home = Home::new();
    let options = "--daily|--date 2026-01-01|--level 2|--seconds 9|--seed 1|--online|--audience adults";
    for option in options.split('|').chain(["--server http://127.0.0.1:1"]) {
        home.run(&format!("{DRILL} --theme animals {option}"))
            .failed(2, &[option.split(' ').next().unwrap()]);
    }
    home.run(&format!("{DRILL} --theme animols")).failed(1, &["did you mean \"animals\""]);
    home.ok("dict progress animals");
    assert_eq!(home.files(), [""; 0]);

    home.write("defaults.toml", "level = 3\nserver = 'http://127.0.0.1:1'\n");
    home.with("WORDYARD_CONFIG", "defaults.toml").ok(&format!("{DRILL} --theme animals"));
}

#[test]
fn the_menu_counts_what_is_due_and_leads_to_the_drill_and_back() {
    let home = home_with("perro,dog\n");
    drill(&home, "/skip\n");
    let mut terminal = Terminal::start(&home, "");
    terminal.wait_for_menu();
    let screen = terminal.screen().contents();
    let line = screen.lines().find(|line| line.contains("spanish, 1 word due")).unwrap();
    terminal.press(&format!("{}\r\r", line.split_whitespace().next().unwrap()));
    terminal.wait_for("Meaning: dog");
    terminal.press("perro\r");
    terminal.wait_for("Enter goes back to the menu.");
    terminal.press("\r");
    terminal.wait_for("spanish, nothing due");
    terminal.press("q\r");
    terminal.finish();
}
