use super::{edit, notices};
use crate::print::pages::{Page, svg_pages};
use crate::support::Home;

/// Thirty words, a third of them of nine letters or more.
const WORDS: &str = "accountant actor artist astronaut baker butcher carpenter chemist clerk dancer doctor editor \
                     electrician engineer farmer gardener journalist lawyer librarian mayor mechanic miner nurse \
                     paramedic pharmacist plumber reporter soldier veterinarian zookeeper";

/// A table of lists, each with a title, a size and so many words.
fn with_lists(lists: &[(&str, usize, usize)]) -> Home {
    let mut table = String::from("theme,word,size,note\n");
    for (title, size, count) in lists {
        for word in WORDS.split_whitespace().take(*count) {
            table += &format!("{title},{word},{size},Did you know? A fact about work.\n");
        }
    }
    let home = Home::new();
    home.write("lists.csv", table);
    home
}

/// The number and content of the puzzle's page.
fn page_of<'a>(pages: &'a [Page], label: &str) -> (usize, &'a Page) {
    (1..).zip(pages).find(|(_, page)| page.has(label)).unwrap()
}

fn size_of(page: &Page, is_it: impl Fn(&str) -> bool) -> f32 {
    page.texts.iter().find(|(text, _)| is_it(text)).unwrap().1
}

fn letter_size(page: &Page) -> f32 {
    size_of(page, |text| text.len() == 1)
}

fn has_list(page: &Page) -> bool {
    page.texts.iter().any(|(text, _)| text.eq_ignore_ascii_case("baker"))
}

#[test]
fn a_list_shares_its_grids_page_wherever_sixteen_point_type_lets_it() {
    let home = with_lists(&[("Small", 16, 24), ("Large", 18, 30)]);
    for style in ["plain", "classic"] {
        let options = format!("--paper letter --large-print --difficulty hard --style {style} --seed 1");
        let pages = svg_pages(&home, &format!("search book lists.csv {options}"));
        for label in ["1. Small", "2. Large"] {
            let (_, page) = page_of(&pages, label);
            assert!(has_list(page) && page.prose().contains("Did you know?"), "{style} {label}");
            assert!(letter_size(page) >= 18.0);
        }
        assert!(pages.iter().flat_map(|page| &page.texts).all(|(_, size)| *size >= 16.0));
    }
}

#[test]
fn a_list_that_cannot_share_the_page_faces_it_and_the_page_says_so() {
    let home = with_lists(&[("First", 21, 30), ("Short", 12, 5), ("Last", 21, 29)]);
    let pages = svg_pages(&home, "search book lists.csv --paper letter --large-print --seed 1");
    for label in ["1. First", "3. Last"] {
        let (number, page) = page_of(&pages, label);
        assert!(number % 2 == 0 && !has_list(page) && has_list(&pages[number]), "{label} on page {number}");
        assert!(page.prose().contains("facing page") && !page.prose().contains("below"));
    }
    assert!(!page_of(&pages, "2. Short").1.prose().contains("facing"));
}

#[test]
fn large_print_is_never_smaller_than_regular_print() {
    for (size, words, note) in [(15, 20, ""), (16, 24, "A fact."), (16, 30, ""), (16, 30, "A fact.")] {
        let home = with_lists(&[("Jobs", size, words)]);
        edit(&home, "lists.csv", "Did you know? A fact about work.", note);
        let letters = |option: &str| {
            let command = "search book lists.csv --paper letter --difficulty hard --seed 1";
            let pages = svg_pages(&home, &format!("{command} {option}"));
            letter_size(pages.iter().find(|page| has_list(page)).unwrap())
        };
        for style in ["--style plain", "--style classic"] {
            assert!(letters(&format!("{style} --large-print")) >= letters(style), "{style} {size} {words}");
        }
    }
}

#[test]
fn nor_is_it_on_a_worksheet() {
    let home = Home::new();
    let words = Vec::from_iter(WORDS.split_whitespace().take(20)).join(" ");
    let letters = |option: &str| {
        let command = format!("search generate {words} --size 14 --difficulty hard --style classic --seed 1");
        let pages = svg_pages(&home, &format!("{command} --paper a4 {option}"));
        assert_eq!(pages.len(), 1);
        letter_size(&pages[0])
    };
    assert!(letters("--large-print") >= letters(""));
}

#[test]
fn grids_of_one_size_look_the_same_throughout_a_chapter() {
    let home = with_lists(&[("Few", 16, 6), ("Many", 16, 26), ("Some", 16, 15)]);
    for option in ["--large-print --paper letter", "--paper 6x9in"] {
        let pages = svg_pages(&home, &format!("search book lists.csv {option} --difficulty hard --seed 1"));
        let sizes = ["1. Few", "2. Many", "3. Some"].map(|label| {
            let (_, page) = page_of(&pages, label);
            (letter_size(page), size_of(page, |text| text == "baker"))
        });
        assert_eq!(sizes, [sizes[0]; 3]);
    }
}

#[test]
fn small_keys_are_allowed_in_large_print_with_one_notice() {
    let home = Home::new();
    let command = "search book --theme animals --count 8 --size 15 --paper letter --large-print --seed 1";
    let key_pages = |option: &str| {
        let pages = svg_pages(&home, &format!("{command} {option}"));
        pages.iter().filter(|page| page.prose().starts_with("Answers")).count()
    };
    assert_eq!(["", "--keys-per-page 4"].map(key_pages), [8, 2]);
    let told = |option: &str| {
        notices(&home, &format!("{command} {option} -o book.pdf")).matches("not large print").count()
    };
    assert_eq!(["", "--keys-per-page 4"].map(told), [0, 1]);
}
