//! What users can change on a page: its style, its words, its list, and how many share the paper.

use std::collections::HashSet;

use super::pages::{Page, Pdf, grid_letters, svg_pages};
use crate::support::Home;

const POND: &str = "search generate frog Newt 'water lily' --size 9 --title Pond --seed 1";

fn one_page(home: &Home, arguments: &str) -> Page {
    let mut pages = svg_pages(home, arguments);
    assert_eq!(pages.len(), 1, "{arguments}");
    pages.remove(0)
}

fn class_of(count: usize) -> String {
    (1..=count).map(|number| format!("Pupil {number}\n")).collect()
}

#[test]
fn each_style_has_its_own_case_and_font() {
    let home = Home::new();
    let grid = grid_letters(&home.json(POND)[0]);
    for (style, letters, list) in [
        ("plain", grid.clone(), "frog Newt water lily"),
        ("classic", grid.clone(), "FROG NEWT WATER LILY"),
        ("infant", grid.to_lowercase(), "frog Newt water lily"),
    ] {
        let command = format!("{POND} --style {style} --difficulty medium");
        let page = one_page(&home, &command);
        assert!(page.letters() == letters && page.prose().contains(list), "{style}: {}", page.prose());
        assert_eq!(Pdf::made_by(&home, &command).count("Andika") > 0, style == "infant");
        assert_eq!(home.json(&command), home.json(POND), "a puzzle file has no style");
    }
    let bold_letters = |style| {
        let svg = home.ok(&format!("{POND} --style {style} --format svg"));
        svg.lines().filter(|line| line.contains("bold") && line.ends_with(">F</text>")).count()
    };
    assert!(bold_letters("classic") > 0 && bold_letters("plain") == 0);
}

#[test]
fn a_key_is_shaded_when_asked_and_where_outlines_would_cross_letters() {
    let home = Home::new();
    let is_shaded = |options| {
        home.ok(&format!("search generate frog newt --key --format svg {options}")).contains("rgb(208,")
    };
    assert!(!is_shaded("") && is_shaded("--key-style shade"));
    assert!(is_shaded("--style classic") && !is_shaded("--style classic --key-style outline"));
    assert!(is_shaded("--size 30 --paper a5"));
}

#[test]
fn instructions_and_a_note_are_on_the_sheet_in_every_format_and_not_on_the_key() {
    let home = Home::new();
    let own = "--instructions 'Ring each word.' --note 'Due on Friday.' --key";
    for command in [format!("{POND} {own}"), format!("scramble generate lemon {own}")] {
        let pages = svg_pages(&home, &command);
        assert!(pages[0].has("Ring each word.") && pages[0].has("Due on Friday."));
        assert!(!pages[1].has("Ring each word.") && !pages[1].has("Due on Friday."));
        for format in ["text", "csv"] {
            let text = home.ok(&format!("{command} --format {format}"));
            assert_eq!(
                (text.matches("Ring each word.").count(), text.matches("Due on Friday.").count()),
                (1, 1)
            );
            assert!(!text.contains("Find") && !text.contains("Unscramble"), "{text}");
        }
    }
}

#[test]
fn the_name_line_and_the_footer_can_be_left_out() {
    let home = Home::new();
    let page = one_page(&home, &format!("{POND} --no-name-line --no-footer"));
    assert!(page.prose().starts_with("Pond") && page.prose().ends_with("water lily"), "{}", page.prose());
    assert!(!home.ok(&format!("{POND} --no-footer")).contains("seed"));
}

#[test]
fn the_footer_gives_the_seed_exactly() {
    let home = Home::new();
    let command = "search generate cat --seed 'a  b'";
    assert!(home.ok(command).contains("seed a  b\n"));
    assert!(home.ok(&format!("{command} --format csv")).contains("seed a  b"));
    let svg = home.ok(&format!("{command} --format svg"));
    assert!(svg.lines().any(|line| line.contains("xml:space=\"preserve\"") && line.contains("seed a  b<")));
}

#[test]
fn twenty_eight_named_sheets_take_fourteen_pages_and_their_keys_five() {
    let home = Home::new();
    home.write("class.txt", class_of(28));
    let command = "search generate --theme pets --names class.txt --per-page 2 --keys-per-page 6 --seed 1";
    home.ok(&format!("{command} -o sheets.pdf --key-file keys.pdf"));
    assert_eq!((Pdf::read(&home, "sheets.pdf").pages(), Pdf::read(&home, "keys.pdf").pages()), (14, 5));

    let puzzles = home.json(command);
    assert_eq!(HashSet::<_>::from_iter(puzzles.iter().map(grid_letters)).len(), 28);
    let pages = svg_pages(&home, &format!("{command} --key"));
    for (index, puzzle) in puzzles.iter().enumerate() {
        let name = format!("Pupil {}", index + 1);
        // A name is followed by its own puzzle's footer before any other.
        let id_after = |page: &Page, start: &str| {
            let mut rest = page.texts.iter().map(|(text, _)| text).skip_while(|text| *text != start);
            rest.find(|text| text.contains(", ID ")).unwrap().contains(puzzle["id"].as_str().unwrap())
        };
        assert!(id_after(&pages[index / 2], &name), "{name}");
        assert!(id_after(&pages[14 + index / 6], &format!("{name} – Pets: answers")), "{name}");
    }
}

#[test]
fn names_go_on_scrambles_text_and_saved_puzzles_too() {
    let home = Home::new();
    home.write("class.csv", "Surname,First name\nLi,Ben\nOkafor,Ada\n");
    let text = home.ok("scramble generate lemon --names class.csv --key");
    let names = Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix("Name: ")));
    assert_eq!(names, ["Ben Li", "Ada Okafor", "Ben Li", "Ada Okafor"]);
    home.ok("search generate cat --count 2 -o two.json");
    assert!(svg_pages(&home, "search print two.json --names class.csv")[1].has("Ada Okafor"));
    home.run("search generate cat --names class.csv --count 3").failed(2, &["2 names", "--count"]);
    home.write("legacy.csv", b"Zo\xe9\n");
    assert!(
        !home
            .run("search generate cat --names legacy.csv")
            .failed(1, &["legacy.csv", "CSV UTF-8"])
            .contains("--encoding")
    );
    home.run("search generate cat --names class.csv -o class.csv").failed(2, &["class.csv", "reads"]);
}

#[test]
fn sheets_and_keys_share_pages_in_every_command() {
    let home = Home::new();
    home.ok("search generate cat dog --size 8 --count 5 -o five.json");
    for command in [
        "search generate cat dog --size 8 --count 5",
        "scramble generate lemon --count 5",
        "search print five.json",
    ] {
        for (options, pages) in
            [("--per-page 2", 3 + 3), ("--per-page 4", 2 + 2), ("--keys-per-page 6", 5 + 1)]
        {
            assert_eq!(
                Pdf::made_by(&home, &format!("{command} --key {options}")).pages(),
                pages,
                "{command} {options}"
            );
        }
    }
}

#[test]
fn puzzles_that_share_a_page_share_a_numbered_file() {
    let home = Home::new();
    home.ok("search generate cat --count 5 --per-page 2 -o p{n}.pdf");
    assert_eq!(home.files(), ["p1.pdf", "p3.pdf", "p5.pdf"]);
}

#[test]
fn what_cannot_be_read_at_several_to_a_page_is_refused() {
    let home = Home::new();
    home.run("search generate cat --size 30 --per-page 4 -o out.pdf")
        .failed(1, &["4 to a page", "--per-page"]);
    home.run("search generate cat --size 30 --key --keys-per-page 6 -o out.pdf")
        .failed(1, &["--keys-per-page"]);
    assert_eq!(home.files(), [""; 0]);
}

#[test]
fn a_grid_alone_is_cropped_and_its_key_lies_exactly_over_it() {
    let home = Home::new();
    for style in ["plain", "classic"] {
        home.ok(&format!("{POND} --style {style} --grid-only -o grid.svg --key-file key.svg"));
        let read = |name| std::fs::read_to_string(home.path(name)).unwrap();
        let (grid, key) = (read("grid.svg"), read("key.svg"));
        assert_eq!(grid.lines().next(), key.lines().next(), "the same size");
        assert!(!grid.contains("<rect") && !key.contains("<rect"), "no background");
        let letters = |svg: &str| {
            let texts = svg.lines().filter(|line| line.starts_with("<text"));
            let placed =
                |line: &str| line.split_once(" text-anchor").unwrap().0.to_owned() + &line[line.len() - 8..];
            HashSet::<_>::from_iter(texts.map(placed))
        };
        assert_eq!(letters(&grid).len(), 81);
        assert_eq!(letters(&grid), letters(&key));
        let view: Vec<&str> = grid.split("viewBox=\"").nth(1).unwrap().split([' ', '"']).collect();
        assert_eq!(view[2], view[3], "as square as the grid");
    }
    home.run(&format!("{POND} --grid-only")).failed(2, &["--grid-only", ".svg"]);
    home.run("scramble generate lemon --grid-only -o out.pdf").failed(1, &["no grid", "--grid-only"]);
}

#[test]
fn words_can_be_listed_with_clues_without_vowels_or_scrambled() {
    let home = Home::new();
    home.write("list.csv", "word,clue\nrabbit,It hops\nguinea pig,It squeaks\n");
    let command = "search generate --words-file list.csv --seed 1 --key --show";
    let text =
        |show| home.ok(&format!("{command} {show}")).split('\x0c').map(str::to_owned).collect::<Vec<_>>();
    assert!(text("both")[0].contains("guinea pig: It squeaks"));
    assert!(
        svg_pages(&home, &format!("{command} both"))[0]
            .prose()
            .contains("guinea pig It squeaks rabbit It hops")
    );

    let pages = text("no-vowels");
    assert!(
        pages[0].contains(". g _ _ n _ _   p _ g") && pages[0].contains("missing vowels"),
        "{}",
        pages[0]
    );
    let number = [1, 2].into_iter().find(|number| pages[0].contains(&format!("{number}. r _ b b _ t")));
    assert!(pages[1].contains(&format!("{}. rabbit", number.unwrap())));

    let pages = text("scrambled");
    assert_eq!(pages, text("scrambled"), "the same each time");
    let item = |page: &str, number: &str| {
        page.split(number).nth(1).unwrap().split("  ").next().unwrap().lines().next().unwrap().to_owned()
    };
    let sorted = |text: &str| {
        let mut letters = Vec::from_iter(text.to_uppercase().chars().filter(|letter| *letter != ' '));
        letters.sort_unstable();
        letters
    };
    for number in ["1. ", "2. "] {
        let (scramble, answer) = (item(&pages[0], number), item(&pages[1], number));
        assert_eq!(sorted(&scramble), sorted(&answer));
        assert_ne!(scramble.replace(' ', ""), answer.to_uppercase().replace(' ', ""));
    }
}

#[test]
fn a_listing_that_would_give_the_words_away_is_refused_and_games_take_none_of_the_new_ones() {
    let home = Home::new();
    home.run("search generate 123 456 --show no-vowels").failed(1, &["vowel", "--show"]);
    home.run("search generate 123 456 --show scrambled").failed(1, &["digits", "--show"]);
    home.run("search generate zzyzx --show both").failed(1, &["clue"]);
    for show in ["both", "no-vowels", "scrambled"] {
        home.run(&format!("search play --theme pets --show {show}"))
            .failed(2, &["words, clues, pictures, count"]);
    }
}

#[test]
fn a_clue_sheet_can_have_answer_lines_and_a_word_bank() {
    let home = Home::new();
    home.write("list.csv", "word,clue\nperro,dog\ngato,cat\n");
    let command = "search generate --words-file list.csv --show clues --seed 1";
    let lines = |options| home.ok(&format!("{command} {options} --format svg")).matches("<path").count();
    assert_eq!(lines("--answer-lines"), lines("") + 2);
    assert!(one_page(&home, &format!("{command} --word-bank")).prose().contains("(5 letters) gato perro"));
    let text = home.ok(&format!("{command} --answer-lines --word-bank"));
    assert!(text.contains("1. cat (4 letters)  ____") && text.contains("gato     perro"), "{text}");
}

#[test]
fn a_length_cannot_be_taken_for_part_of_its_clue() {
    let home = Home::new();
    home.write("sums.csv", "word,clue\nseven,3 + 4 =\nforty two,6 x 7 =\n144,12 x 12 =\n");
    let text = home.ok("search generate --words-file sums.csv --show clues");
    for clue in ["3 + 4 = (5 letters)", "6 x 7 = (5, 3 letters)", "12 x 12 = (3 digits)"] {
        assert!(text.contains(clue), "{text}");
    }
}

#[test]
fn any_choice_of_directions_is_a_natural_sentence() {
    let text = |directions| {
        Home::new().ok(&format!("search generate cat --directions {directions}")).replace('\n', " ")
    };
    assert!(text("E").contains("Every answer runs from left to right."));
    assert!(text("E,SE").contains("Answers run in these directions: right and down-right."));
}

#[test]
fn paper_without_its_unit_says_so_and_any_named_paper_can_be_turned() {
    let home = Home::new();
    home.run("search generate cat --paper 8.5x11").failed(2, &["unit is missing", "8.5x11in"]);
    home.run("search generate cat --paper 148x210").failed(2, &["unit is missing", "148x210mm"]);
    assert_eq!(
        Pdf::made_by(&home, "search generate cat --paper letter-landscape").count("/MediaBox[0 0 792 612]"),
        1
    );
}

#[test]
fn scrambles_keep_to_one_page_wherever_that_is_legible() {
    let home = Home::new();
    for options in ["--pick 15 --word-bank --paper a5", "--pick 8 --hint clue --paper 6x9in"] {
        let pdf =
            Pdf::made_by(&home, &format!("scramble generate --theme animals {options} --count 20 --seed 1"));
        assert_eq!(pdf.pages(), 20, "{options}");
    }
}

#[test]
fn csv_has_a_byte_order_mark_when_only_a_later_page_has_an_accent() {
    let home = Home::new();
    home.write("class.txt", "Ada\nZoé\n");
    let csv = home.ok("search generate cat --names class.txt --format csv");
    assert!(csv.starts_with("\u{FEFF}Name: Ada") && csv.matches('\u{FEFF}').count() == 1, "{csv}");
    assert!(home.ok("search generate cat --count 2 --format csv").is_ascii());
}
