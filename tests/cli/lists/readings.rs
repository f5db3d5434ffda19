//! Lists as people really keep them are read rightly, or the right reading is offered.

use super::{assert_refused, fixture, import, imported, offers, words, words_in};
use crate::support::Home;

#[test]
fn titles_headings_and_row_numbers_are_not_words() {
    for (name, text) in [
        ("a.csv", "No.,Spelling\n1,knee\n2,gnome\n3,wrist\n4,lamb\n"),
        ("a.csv", "Spellings\nknee\ngnome\nwrist\nlamb\n"),
        ("a.csv", "Year 4 Spellings,\nTest on Friday,\nNo.,Spelling\n1,knee\n2,gnome\n3,wrist\n4,lamb\n"),
        ("a.csv", "Name:,,\n,,\nSpellings,1st try,2nd try\nknee,,\ngnome,,\nwrist,,\nlamb,,\n"),
        (
            "a.csv",
            "#,English,Français,IPA\n1,knee,genou,a\n2,gnome,gnome,b\n3,wrist,poignet,c\n4,lamb,agneau,d\n",
        ),
        (
            "a.csv",
            "Timestamp,Your name,Your word\n9:14,Al,knee\n9:15,Bo,gnome\n9:17,Cy,wrist\n9:20,Di,lamb\n",
        ),
        ("a.csv", "No,Word\n1,knee\n2,gnome\n\nNO,WORD\n1,wrist\n2,lamb\n"),
        ("a.csv", "Silent,knee\nSilent,gnome\nSilent,wrist\nSilent,lamb\n"),
        (
            "a.txt",
            "Autumn 1\nWe are learning about silent letters.\n\n1. knee\n2. gnome\n3. wrist\n4. lamb\n\nGood luck!\n",
        ),
        ("a.txt", "1.knee\n2.gnome\n3.wrist\n4.lamb\n"),
        ("a.txt", "1 knee\n2 gnome\n3 wrist\n4 lamb\n"),
        ("a.txt", "Week 1:\n  - knee\n  - gnome\nWeek 2:\n  - wrist\n  - lamb\n"),
        ("a.txt", "EASY\nknee\ngnome\n\nHARDER\nwrist\nlamb\n"),
        ("a.txt", "Week 1: knee, gnome, wrist, lamb\n"),
    ] {
        assert_eq!(words(name, text), "knee|gnome|wrist|lamb", "{text}");
    }
    assert_eq!(words("a.csv", "Country,Capital\nPeru,Lima\nKenya,Nairobi\n"), "Peru|Kenya");
    assert_eq!(words("a.xlsx", fixture("stacked-weeks.xlsx")), "vicious|precious|cautious|ambitious");
}

#[test]
fn a_word_is_parted_from_its_clue_however_that_was_typed() {
    let expected = "word,clue\npony,A small horse.\nkitten,\"A young, playful cat.\"\nlamb,A young sheep.\n";
    for separators in [
        [" – ", "- ", " — "],
        [":"; 3],
        [" -> "; 3],
        ["     ", "   ", "     "],
        [" "; 3],
        ["\n"; 3],
        ["-"; 3],
    ] {
        let [first, second, third] = separators;
        let text = format!(
            "pony{first}A small horse.\nkitten{second}A young, playful cat.\nlamb{third}A young sheep.\n"
        );
        assert_eq!(imported("a.txt", &text), expected, "{text}");
    }
    assert_eq!(words("a.txt", "кошка cat\nсобака dog\n"), "кошка|собака");
    assert_eq!(
        words("a.csv", "sep=;\nred, white and blue;A flag\nup, down;Ways\n"),
        "red, white and blue|up, down"
    );
}

#[test]
fn yaml_keeps_words_as_they_were_typed_and_a_word_may_come_twice() {
    let text = "words:\n  - café\n  - null\n  - True\n  - 0x10\n  - 1e3\n";
    assert_eq!(words("a.yaml", text), "café|null|True|0x10|1e3");
    assert_eq!(
        imported("a.yaml", "Maths:\n  limit: An edge\n  limit: A bound\n  sum: null\n"),
        "word,clue\nlimit,An edge\nlimit,A bound\nsum,\n"
    );
}

#[test]
fn a_word_with_a_few_synonyms_is_not_taken_for_a_category() {
    let text = "big,large\nbig,huge\nbig,vast\nwet,damp\nwet,moist\nwet,soggy\n";
    assert_eq!(imported("a.csv", text), format!("word,clue\n{text}"));
}

#[test]
fn every_list_of_a_file_is_excluded_and_no_option_is_advised_for_it() {
    let home = Home::new();
    home.write("used.csv", "Week 1,Week 2\nnewt,goat\nfrog,lamb\n");
    let command = "search generate newt frog goat lamb otter --pick 1 --seed 1 --format json";
    assert!(home.ok(&format!("{command} --exclude used.csv")).contains("\"answer\":\"OTTER\""));
    home.write("legacy.txt", b"caf\xe9\n");
    for option in ["--exclude", "--block"] {
        let message = home.run(&format!("{command} {option} legacy.txt")).failed(1, &["save it as UTF-8"]);
        assert!(!message.contains("--encoding"), "{message}");
    }
}

#[test]
fn the_lines_that_a_class_list_leaves_out_are_named() {
    let home = Home::new();
    home.write("class.txt", "Ada\nStudent\nBen\n");
    let stderr = home.run("search generate cat --names class.txt").stderr;
    assert!(stderr.contains("class.txt: \"Ada\" (line 1) is left out"), "{stderr}");
}

#[test]
fn phrases_titles_and_sayings_import_unchanged_and_undoubted() {
    for list in [
        "over the moon|a piece of cake|under the weather|once in a blue moon",
        "AC/DC|Apollo 11|T-shirt|o'clock|St. Louis",
        "Look before you leap.|Easy come, easy go.|Many hands make light work.|No pain, no gain.",
        "Actions speak louder than words|Time and tide wait for no man|All that glitters is not gold",
        "The Lion King|Toy Story 3|Spider-Man: Homecoming|Up|101 Dalmatians",
        "ice cream sundae|jam|hot dog|bun|fish and chips|tea",
        "well-known|mother-in-law|x-ray|yo-yo",
        "answer|back|name|text",
        "millennium|year 2000|century|decade",
        "Queen|Genesis|Level 42|Madness",
    ] {
        let home = Home::new();
        assert_eq!(import(&home, "a.txt", list.replace('|', "\n")).stderr, "", "{list}");
        assert_eq!(words_in(&home.ok("dict export list")), list);
    }
}

#[test]
fn the_right_reading_is_offered_and_every_offer_gives_what_it_shows() {
    for (name, content, right) in [
        ("a.txt", b"spelling bee\ncontest\ntrophy\njudge\n".to_vec(), "spelling bee|contest|trophy|judge"),
        ("a.txt", b"oak ash elm yew\nfir box bay fig\n".to_vec(), "oak|ash|elm|yew|fir|box|bay|fig"),
        ("a.txt", b"cat gato\ndog perro\nhen gallina\n".to_vec(), "cat|dog|hen"),
        ("a.txt", b"pony a small horse\nlamb a young sheep\n".to_vec(), "pony|lamb"),
        ("a.txt", b"Sight words\n\nthe\tand\tyou\nwas\tfor\tare\n".to_vec(), "the|and|you|was|for|are"),
        ("a.csv", b"Week 1,Week 2\n1. knee,1. gnome\n2. lamb,2. wrist\n".to_vec(), "gnome|wrist"),
        ("a.csv", b"List \"A\" $1,List \"A\" $2\nknee,gnome\nlamb,wrist\n".to_vec(), "gnome|wrist"),
        ("a.xlsx", fixture("topic-columns.xlsx"), "green|purple|orange"),
        ("a.xlsx", fixture("week-tabs.xlsx"), "actual|appear|build"),
    ] {
        let message = import(&Home::new(), name, &content).stderr;
        let mut readings = Vec::new();
        for (options, comment) in offers(&message).into_iter().filter(|(options, _)| *options != "--all") {
            let read = words(&format!("{name} {options}"), &content);
            assert!(comment.starts_with(read.split('|').next().unwrap()), "{options} gives {read}");
            readings.push(read);
        }
        assert!(readings.iter().any(|read| read == right), "{message}");
    }
}

#[test]
fn lists_side_by_side_are_refused_with_a_line_for_each() {
    let message = "a.xlsx has a list in each of 3 columns; add one of these:
  --word-column \"Week 1\"  # because, friend, people
  --word-column \"Week 2\"  # actual, appear, build
";
    assert_refused("a.xlsx", fixture("week-columns.xlsx"), &[message, "\n  --all "]);
}

#[test]
fn every_sheet_column_or_section_can_be_a_theme() {
    for (name, content) in [
        ("a.xlsx", fixture("week-tabs.xlsx")),
        ("a.xlsx", fixture("week-columns.xlsx")),
        ("a.txt", b"Week 1\nbecause\nfriend\npeople\nWeek 2\nactual\nappear\nbuild\n".to_vec()),
        ("a.md", b"# Spring\n## Week 1\n- because\n- friend\n- people\n## Week 2\n1. actual\n2. appear\n3. build\n".to_vec()),
        ("a.yaml", b"Week 1: [because, friend, people]\nWeek 2: [actual, appear, build]\n".to_vec()),
        ("a.csv", b"Week,Word\n1,because\n,friend\n,people\n2,actual\n2,appear\n2,build\n".to_vec()),
    ] {
        let home = Home::new();
        home.write(name, &content);
        home.ok(&format!("dict import {name} --all"));
        home.ok(&format!("dict import {name} --all --theme 'Year 4'"));
        assert_eq!(words_in(&home.ok("dict export week-1")), "because|friend|people", "{name}");
        assert_eq!(words_in(&home.ok("dict export year-4-week-2")), "actual|appear|build", "{name}");
    }
}

#[test]
fn one_section_can_be_picked() {
    let text = "Pond:\nnewt\nfrog\nFarm:\ngoat\nhen\n";
    assert!(
        import(&Home::new(), "a.txt", text).stderr.contains("under \"Pond\" and \"Farm\" are read as one")
    );
    assert_eq!(words("a.txt --section farm", text), "goat|hen");
    assert_refused("a.txt --section Zoo", text, &["no list under \"Zoo\"", "--section Pond  # newt, frog"]);
}

#[test]
fn a_note_stays_out_of_the_grid_and_two_spellings_get_a_notice() {
    let home = Home::new();
    let text = "colour/color\nbicycle (n.)\nfoal (a young horse)\n";
    import(&home, "a.txt", text).succeeded();
    assert_eq!(words_in(&home.ok("dict export list")), "colour/color|bicycle (n.)|foal (a young horse)");
    for source in
        ["--words-file a.txt", "--theme list --pick 3", "colour/color 'bicycle (n.)' 'foal (a young horse)'"]
    {
        let run = home.run(&format!("search generate {source} --seed 1 --format json"));
        let is_told = run.stderr.contains("\"colour/color\"") && run.stderr.contains("stays out of the grid");
        assert!(is_told || source.starts_with("--theme"), "{}", run.stderr);
        assert!(
            run.stdout.contains("\"answer\":\"BICYCLE\"")
                && run.stdout.contains("\"clue\":\"a young horse\""),
            "{source}"
        );
    }
}

#[test]
fn sentences_among_words_get_a_notice() {
    let stderr = import(&Home::new(), "a.txt", "brave\nThe girl was brave.\ngentle\nhonest\nkind\n").stderr;
    assert!(
        stderr.contains("\"The girl was brave.\" (line 2) is read as a word, but looks like a sentence"),
        "{stderr}"
    );
}

#[test]
fn a_words_file_that_is_more_than_a_plain_list_is_described() {
    let home = Home::new();
    home.write("plain.txt", "newt\nfrog\n");
    home.write("table.csv", "Pond life\nword,clue\nnewt,It swims\nfrog,\n");
    assert_eq!(home.run("search generate --words-file plain.txt --seed 1 --key").stderr, "");
    assert_eq!(
        home.run("search generate --words-file table.csv --seed 1 --key").stderr,
        "table.csv: read 2 words and 1 clue: newt and frog\ntable.csv: \"Pond life\" (line 1) is left out\n"
    );
}

#[test]
fn a_typed_grid_is_checked_against_the_list_above_or_below_it() {
    let grid = "C,A,T,X\nQ,W,E,R\nD,O,G,Z\nB,N,M,V\n";
    for text in [
        format!("CAT,DOG\n{grid}"),
        format!("My pets\n\n{grid}\nWords to find:\ncat\ndog\n"),
        format!("{grid}\nCAT DOG\n"),
    ] {
        let report = Home::new().feed("search check -", text.clone()).succeeded();
        assert_eq!(report.matches("found once").count(), 2, "{text}");
    }
}

#[test]
fn a_column_that_is_mostly_empty_is_not_offered_as_the_words() {
    let table = "duck,\nswan,,,newt\nswan,,frog\nfrog,newt,,,carp\nfrog,\n";
    let message = import(&Home::new(), "a.csv", table).failed(1, &["more cells on line 2"]);
    let offers = offers(&message);
    assert!(!offers.is_empty() && offers.iter().all(|(_, words)| words.starts_with("duck")), "{message}");
}
