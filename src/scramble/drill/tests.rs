use std::collections::HashMap;

use jiff::Span;
use jiff::civil::{Date, date};

use super::*;
use crate::words::{Entry, Language, spell};

const TODAY: Date = date(2027, 1, 4);

fn entry(line: &str) -> Entry {
    let mut parts = line.split('|');
    Entry::with_clues(parts.next().unwrap(), parts.map(str::to_owned).collect())
}

fn course(tag: &str, entries: Vec<Entry>) -> Course {
    let keys = entries.iter().map(|entry| word_key(&entry.text)).collect();
    Course::new(entries.into(), tag.parse().unwrap_or(Language::default()), keys, &HashMap::new())
}

fn begin(course: &Course) -> Session {
    Session::new(course, TODAY, "1", |_| Vec::new())
}

/// A session that asks the first of the entries first.
fn asking(tag: &str, entries: Vec<Entry>) -> Session {
    let key = word_key(&entries[0].text);
    let mut course = course(tag, entries);
    course.note(&key, WordProgress::after(None, Grade::Missed, TODAY));
    begin(&course)
}

fn session(tag: &str, lines: &[&str]) -> Session {
    asking(tag, lines.iter().map(|line| entry(line)).collect())
}

fn reply(mut session: Session, typed: &str) -> String {
    match session.apply(&Move::Answer(typed.into())).unwrap() {
        Event::Graded { grade, remark: None, .. } => format!("{grade:?}"),
        Event::Graded { grade, remark: Some(remark), .. } => format!("{grade:?} {remark:?}"),
        other => format!("{other:?}"),
    }
}

#[test]
fn intervals_grow_and_a_miss_begins_them_again() {
    let mut progress: Option<WordProgress> = None;
    let mut answer = |grade| {
        let today = progress.map_or(TODAY, |it| it.due);
        let after = *progress.insert(WordProgress::after(progress, grade, today));
        ((after.due - today).get_days(), Stage::of(progress) == Stage::Known)
    };
    assert_eq!([Grade::Right; 3].map(&mut answer), [(3, false), (7, false), (16, true)]);
    assert_eq!([Grade::Helped, Grade::Right].map(&mut answer), [(1, false), (16, true)]);
    assert_eq!([Grade::Right; 5].map(|grade| answer(grade).0), [35, 80, 180, 365, 365]);
    assert_eq!([Grade::Missed, Grade::Right, Grade::Right].map(|grade| answer(grade).0), [0, 1, 3]);
}

#[test]
fn answers_are_judged_as_a_learner_expects() {
    let cases: [(&str, &[&str], &str, &str); 18] = [
        ("", &["cat|It purrs"], "CAT", "Right"),
        ("", &["cat|It purrs"], "tca", "Missed"),
        ("", &["cat|It purrs"], "act", "Missed"),
        ("", &["cat|It purrs"], "car", "Typo"),
        ("", &["cat"], "act", "OtherWord"),
        ("es", &["coche|car", "carro|Car"], "carro", "OtherWord"),
        ("es", &["coche|car", "perro|dog"], "perro", "Typo"),
        ("es", &["árbol|tree"], "arbol", "Right Accents"),
        ("es", &["árbol|tree"], "Árbol", "Right"),
        ("", &["été|summer"], "ete", "Right Accents"),
        ("de", &["Bär|bear"], "baer", "Right"),
        ("fr", &["s'il vous plaît|please"], "s’il vous plaît", "Right"),
        ("he", &["שלום|peace"], "שלום", "Right"),
        ("", &["ねこ|cat"], "ネコ", "Right"),
        ("", &["no|Not yes"], "no", "Right"),
        ("", &["no|Not yes"], "nay", "Missed"),
        ("", &["妈妈|mother"], "妈妈", "Right"),
        ("", &["zz"], "zz", "Right"),
    ];
    for (tag, lines, typed, expected) in cases {
        assert_eq!(reply(session(tag, lines), typed), expected, "{typed} for {lines:?}");
    }
}

#[test]
fn an_article_is_shown_and_may_be_typed() {
    let with =
        |article: &str, line| asking("fr", vec![Entry { article: Some(article.into()), ..entry(line) }]);
    assert_eq!(with("l'", "eau|water").question().unwrap().answer(), "l'eau");
    assert_eq!(reply(with("l'", "eau|water"), "L’eau"), "Right");
    for (typed, expected) in [
        ("pomme de terre", "Right"),
        ("la pomme de terre", "Right"),
        ("le pomme de terre", "Right Article"),
        ("la pomme de trere", "Missed"),
        ("la pomme", "Typo"),
    ] {
        assert_eq!(reply(with("la", "pomme de terre|potato"), typed), expected, "{typed}");
    }
}

#[test]
fn a_question_does_not_give_its_word_away() {
    let question = |line| session("", &[line]).question().unwrap().clone();
    assert_eq!(question("snow|It makes a snowman|Cold flakes").clue(), Some("Cold flakes"));
    let hotel = question("hotel|a hotel or inn");
    assert_eq!((hotel.clue(), hotel.meaning()), (Some("a ___ or inn"), Some("a hotel or inn")));
    assert!(question("on|Not off").tiles().is_empty());
    assert!(question("level|Flat").is_scrambled());
    assert!(!spell(&question("שלום|peace").tiles().concat()).contains('ם'));
    let phrase = question("a piece of cake|Easy");
    assert_eq!(Vec::from_iter(phrase.tiles().iter().map(Vec::len)), [1, 5, 2, 4]);
}

#[test]
fn a_miss_returns_after_three_words_and_is_asked_three_times_at_most() {
    let mut session = session("", &["otter", "badger", "stoat", "weasel", "rabbit", "shrew"]);
    let mut asked = Vec::new();
    while let Some(answer) = session.question().map(Question::answer) {
        asked.push(answer == "otter");
        session.apply(&if answer == "otter" { Move::Skip } else { Move::Answer(answer) });
    }
    assert_eq!(asked, [true, false, false, false, true, false, false, true]);
    assert_eq!(session.answered().len(), 6);
}

#[test]
fn only_a_letter_counts_as_help() {
    for (action, expected) in [(Move::Hint, "Right"), (Move::Shuffle, "Right"), (Move::Letter, "Helped")] {
        let mut session = session("", &["otter|It swims|It eats fish"]);
        session.apply(&action);
        assert_eq!(reply(session, "otter"), expected);
    }
    let mut session = session("", &["otter"]);
    let events = [(); 3].map(|()| session.apply(&Move::Letter).unwrap());
    assert!(matches!(&events, [_, Event::Letters(given), Event::NoMoreLetters] if spell(given) == "OT"));
}

#[test]
fn misses_come_first_and_new_words_only_where_there_is_room() {
    let chosen = |misses: usize, others: usize| {
        let mut course = course("", (0..100).map(|number| Entry::new(format!("word{number}"))).collect());
        let long_ago = TODAY.saturating_sub(Span::new().days(30));
        for number in 0..misses + others {
            let (grade, day) =
                if number < others { (Grade::Right, long_ago) } else { (Grade::Missed, TODAY) };
            course.note(&format!("word{number}"), WordProgress::after(None, grade, day));
        }
        let sort = |question: &Question| match question.key[4..].parse::<usize>().unwrap() {
            number if number < others => 'd',
            number if number < others + misses => 'm',
            _ => 'n',
        };
        String::from_iter(begin(&course).waiting().map(sort))
    };
    assert_eq!(chosen(0, 0), "n".repeat(10));
    assert_eq!(chosen(2, 15), format!("mm{}nnn", "d".repeat(15)));
    assert_eq!(chosen(2, 50), format!("mm{}", "d".repeat(18)));
    assert_eq!(chosen(25, 50), "m".repeat(25));
}
