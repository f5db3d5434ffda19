use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::pages::{Pdf, grid_letters, string, svg_pages};
use crate::support::Home;

#[test]
fn a_worksheet_has_all_its_parts_and_a_sorted_list() {
    let (home, command) =
        (Home::new(), "search generate pond 'ice cream' frog --title Lunch --difficulty easy --seed 1");
    let (puzzle, pages) = (&home.json(command)[0], svg_pages(&home, command));
    let [page] = &pages[..] else { panic!("{} pages", pages.len()) };
    assert_eq!(page.letters(), grid_letters(puzzle));
    for part in ["Name Date Lunch", "Look across and down.", "frog ice cream pond", string(&puzzle["id"])] {
        assert!(page.prose().contains(part), "no {part} in {}", page.prose());
    }
}

#[test]
fn a_shape_prints_only_its_own_cells() {
    let (home, command) = (Home::new(), "search generate rose tulip daisy --shape heart --size 11 --seed 1");
    let letters = svg_pages(&home, command)[0].letters();
    assert_eq!(letters, grid_letters(&home.json(command)[0]));
    assert!(letters.len() < 100);
}

#[test]
fn a_message_is_blank_on_the_sheet_and_spelled_on_the_key() {
    let pages = svg_pages(&Home::new(), "search generate --theme pets --message 'Well done!' --key --seed 1");
    assert!(pages[0].has("Message:") && !pages[0].prose().contains("Well"));
    assert!(pages[1].has("Message: Well done!"));
}

#[test]
fn lowercase_covers_grid_filler_list_and_key() {
    let (home, command) = (Home::new(), "search generate FROG Pond leaf --seed 1");
    let grid = grid_letters(&home.json(command)[0]).to_lowercase();
    let pages = svg_pages(&home, &format!("{command} --lowercase --key"));
    assert_eq!((pages.len(), pages[0].letters()), (2, grid.clone()));
    assert!(pages[1].letters().len() == grid.len() && pages[1].letters().chars().all(char::is_lowercase));
    assert!(pages.iter().all(|page| page.prose().contains("frog leaf Pond")));
}

#[test]
fn clues_are_on_the_sheet_and_their_answers_only_on_the_key() {
    let home = Home::new();
    home.write("list.csv", "word,clue\nperro,dog\ngato,cat\n");
    let command = "search generate --words-file list.csv --show clues --key --seed 1";
    let as_svg = svg_pages(&home, command).iter().map(|page| page.prose()).collect();
    let as_text = home.ok(command).split('\x0c').map(str::to_owned).collect::<Vec<_>>();
    for pages in [as_svg, as_text] {
        assert!(pages[0].contains("1. cat (4 letters)") && pages[0].contains("2. dog (5 letters)"));
        assert!(!pages[0].contains("perro") && !pages[0].contains("gato"));
        assert!(pages[1].contains("1. gato") && pages[1].contains("2. perro"));
    }
}

#[test]
fn a_batch_has_its_labelled_sheets_and_then_their_keys() {
    let (home, command) = (Home::new(), "search generate red blue green --count 3 --key --seed 1");
    assert_eq!(Pdf::made_by(&home, command).pages(), 6);
    let (puzzles, pages) = (home.json(command), svg_pages(&home, command));
    assert_eq!(HashSet::<_>::from_iter(puzzles.iter().map(grid_letters)).len(), 3);
    for (index, puzzle) in puzzles.iter().enumerate() {
        let (sheet, key) = (&pages[index], &pages[index + 3]);
        let label = format!("Puzzle {}, ID {}, seed 1", index + 1, string(&puzzle["id"]));
        assert!(sheet.has(&label) && sheet.has("Name") && sheet.letters() == grid_letters(puzzle));
        assert!(key.has(&label) && key.has("Word Search: answers") && !key.has("Name"));
    }
}

#[test]
fn kana_columns_line_up_as_text() {
    let text = Home::new().ok("search generate ねこ いぬ --size 6 --seed 1");
    let rows = Vec::from_iter(text.lines().filter(|line| line.split(' ').count() == 6 && !line.is_ascii()));
    assert_eq!(rows.len(), 6, "{text}");
    for cell in rows.iter().flat_map(|row| row.split(' ')) {
        assert!(cell.width() == 2 && cell.chars().all(|letter| ('ぁ'..='ゖ').contains(&letter)), "{cell}");
    }
}

#[test]
fn large_print_is_18_points_or_an_error() {
    let (home, command) = (Home::new(), "search generate --theme farm --pick 12 --large-print --seed 1");
    let pages = svg_pages(&home, &format!("{command} --size 12"));
    assert_eq!((pages.len(), pages[0].letters().len()), (1, 144));
    assert!(pages[0].texts.iter().all(|(text, size)| *size >= 18.0 || text.starts_with("Puzzle 1, ID")));
    home.run(&format!("{command} --size 30 -o out.pdf")).failed(1, &["30x30", "18 pt", "--size", "--paper"]);
    assert_eq!(home.files(), [""; 0]);
}

#[test]
fn what_cannot_fit_is_refused() {
    let home = Home::new();
    home.run("search generate cat --size 100 -o out.pdf").failed(1, &["100x100", "--paper"]);
    home.run(&format!("search generate cat --title '{}' -o out.pdf", "word ".repeat(500)))
        .failed(1, &["--title"]);
    assert_eq!(home.files(), [""; 0]);
}

#[test]
fn a_long_title_is_printed_whole() {
    let title = "Spellings for the Second Half of the Autumn Term, with Extra Words for Early Finishers";
    assert!(
        svg_pages(&Home::new(), &format!("search generate cat --title '{title}'"))[0].prose().contains(title)
    );
}

#[test]
fn markup_stays_text_in_svg() {
    let home = Home::new();
    home.write("list.csv", "word,clue\nR&D,</text><a href=x>\ncat,]]> &amp; <!--\n");
    let command =
        "search generate --words-file list.csv --show clues --key --title '<script>x</script>' --seed '<i>'";
    let svg = home.ok(&format!("{command} --format svg"));
    let tags =
        svg.split('<').skip(1).map(|tag| tag.trim_start_matches('/').split([' ', '>']).next().unwrap());
    assert_eq!(HashSet::from_iter(tags), HashSet::from(["svg", "rect", "g", "text", "path"]));
    let pages = svg_pages(&home, command);
    assert!(
        ["<script>x</script>", "</text><a href=x>", "]]> &amp; <!--"].iter().all(|text| pages[0].has(text))
    );
    assert!(pages[1].has("R&D"));
}

#[test]
fn no_csv_cell_is_a_formula() {
    let home = Home::new();
    home.write("list.json", r#"[{"word":"=sum","clue":"@home"},{"word":"-ing","clue":"+1"}]"#);
    for command in ["search generate", "search book", "scramble generate --hint clue --word-bank"] {
        let csv =
            home.ok(&format!("{command} --words-file list.json --title =1+1 --key --seed 1 --format csv"));
        assert!(csv.contains("'=sum") && csv.contains("'-ing"), "{csv}");
        let mut reader =
            csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(csv.as_bytes());
        for row in reader.records().map(Result::unwrap) {
            assert!(!row.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{row:?}");
        }
    }
}

#[test]
fn paper_follows_the_option_and_else_the_locale() {
    let on = |locale: &str, option: &str, media_box: &str| {
        let pdf = Pdf::made_by(&Home::new().with("LANG", locale), &format!("search generate cat {option}"));
        assert_eq!(pdf.count(&format!("/MediaBox[0 0 {media_box}")), 1, "{locale} {option}");
    };
    on("en_US.UTF-8", "", "612 792]");
    on("en_GB.UTF-8", "", "595.");
    on("en_US.UTF-8", "--paper 6x9in", "432 648]");
    for paper in ["6x9", "1x1in", "nanxnanin", "b5"] {
        Home::new().run(&format!("search generate cat --paper {paper}")).failed(2, &["6x9in"]);
    }
}

#[test]
fn pages_are_the_same_bytes_every_time() {
    let home = Home::new();
    for command in
        ["search generate --theme ocean", "search book --theme ocean", "scramble generate --theme ocean"]
    {
        for extension in ["pdf", "svg"] {
            let bytes = |jobs: usize| {
                home.ok(&format!("{command} --count 4 --key --seed 1 --jobs {jobs} -o out.{extension}"));
                std::fs::read(home.path(&format!("out.{extension}"))).unwrap()
            };
            assert!(bytes(1) == bytes(3), "{command} as {extension}");
        }
    }
}

#[test]
fn too_many_pages_are_refused_at_once() {
    let home = Home::new();
    home.run("search generate cat --count 2501 --key -o out.pdf")
        .failed(1, &["5002", "limit of 5000", "{n}"]);
    home.run("scramble generate lemon --count 1000000000 -o out.svg").failed(1, &["limit of 5000"]);
    let fault =
        home.run("search book --theme pets --count 4500 -o out.pdf").failed(1, &["limit of 5000", "--count"]);
    assert!(!fault.contains("{n}"));
    assert_eq!(home.files(), [""; 0]);
}

#[test]
fn two_thousand_pages_are_within_the_limit() {
    assert_eq!(
        Pdf::made_by(&Home::new(), "search generate cat --size 3 --count 2000 --seed 1").pages(),
        2000
    );
}
