//! The library and the command line print the same bytes.

use wordyard::{Error, Font, Format, Hint, KeyStyle, Listing, Pages, Printer, Style, WordSearch};

use crate::support::Home;

const FORMATS: [(&str, Format); 8] = [
    ("txt", Format::Text),
    ("json", Format::Json),
    ("csv", Format::Csv),
    ("pdf", Format::Pdf),
    ("svg", Format::Svg),
    ("png", Format::Png),
    ("docx", Format::Docx),
    ("html", Format::Html),
];
const CLUES: [(&str, &str); 3] = [("zoq", "A made-up word"), ("otter", "It swims"), ("badger", "It digs")];
/// Every order of the letters of "zoq" but one.
const BLOCKED: [&str; 4] = ["zqo", "ozq", "qzo", "oqz"];
const WORDING: &str = "key-title = Solved: { $title }\n";

/// Flags, and the calls that do the same.
type Case = (&'static str, fn(Printer) -> Result<Printer, Error>);

const FOR_BOTH_KINDS: [Case; 10] = [
    ("", Ok),
    ("--style classic --no-footer --no-name-line", |it| {
        Ok(it.style(Style::Classic).without_footer().without_name_line())
    }),
    ("--style infant --difficulty medium --word-bank", |it| Ok(it.style(Style::Infant).word_bank())),
    ("--lowercase --large-print", |it| Ok(it.lowercase().large_print())),
    ("--names class.txt --title '{name}: {theme} {n} {id}'", |it| {
        it.names(["Ada", "Ben"]).title("{name}: {theme} {n} {id}")
    }),
    ("--instructions Look --note Friday --logo logo.png", |it| {
        it.instructions("Look").note("Friday").logo(logo())
    }),
    ("--page-language he --per-page 2 --keys-per-page 6", |it| {
        it.page_language("he")?.per_page(2)?.keys_per_page(6)
    }),
    ("--wording own.ftl --page-language cy", |it| it.wording(WORDING, Some("cy"))),
    ("--font serif.ttf", |it| Ok(it.font(serif()))),
    ("--heading-font Andika --grid-font serif.ttf", |it| {
        Ok(it.heading_font(Font::built_in("Andika")?).grid_font(serif()))
    }),
];

fn logo() -> Vec<u8> {
    tiny_skia::Pixmap::new(3, 2).unwrap().encode_png().unwrap()
}

fn serif() -> Font {
    Font::new(dejavu::serif::regular().to_vec(), 0).unwrap()
}

fn request() -> WordSearch {
    WordSearch::from_clues(CLUES).block(BLOCKED).seed("1")
}

/// Compares each case in each format, and gives those that both refused.
fn compare(
    command: &str,
    own_cases: &[Case],
    print: impl Fn(&Printer, Format) -> Result<Vec<u8>, Error>,
) -> Vec<String> {
    let home = Home::new();
    home.write(
        "words.csv",
        String::from_iter(
            [("word", "clue")].iter().chain(&CLUES).map(|(word, clue)| format!("{word},{clue}\n")),
        ),
    );
    home.write("blocked.txt", BLOCKED.join("\n"));
    home.write("class.txt", "Ada\nBen\n");
    home.write("own.ftl", WORDING);
    home.write("logo.png", logo());
    home.write("serif.ttf", dejavu::serif::regular());
    let shared =
        "--words-file words.csv --block blocked.txt --seed 1 --count 2 --key --paper letter --dpi 30";
    let mut refused = Vec::new();
    for (flags, calls) in FOR_BOTH_KINDS.iter().chain(own_cases) {
        let printer = calls(Printer::new("letter").unwrap().dpi(30)).unwrap();
        for (extension, format) in FORMATS {
            let file = format!("out.{extension}");
            let run = home.run(&format!("{command} {shared} {flags} -o {file}"));
            match print(&printer, format) {
                Ok(bytes) => {
                    run.succeeded();
                    assert!(bytes == std::fs::read(home.path(&file)).unwrap(), "{flags} as {extension}");
                }
                Err(error) => {
                    run.failed(2, &[&error.to_string()]);
                    refused.push(format!("{flags} as {extension}"));
                }
            }
        }
    }
    refused
}

#[test]
fn word_searches_are_the_same_in_every_format() {
    let cases: [Case; 5] = [
        ("--show clues --order typed", |it| Ok(it.listing(Listing::Clues).order(wordyard::ListOrder::Typed))),
        ("--show scrambled", |it| Ok(it.listing(Listing::Scrambled))),
        ("--show clues --answer-lines --word-bank", |it| {
            Ok(it.listing(Listing::Clues).answer_lines().word_bank())
        }),
        ("--key-style shade", |it| Ok(it.key_style(KeyStyle::Shade))),
        ("--grid-only", |it| Ok(it.grid_only())),
    ];
    let puzzles: Vec<_> = request().batch(2).unwrap().map(Result::unwrap).collect();
    let refused =
        compare("search generate", &cases, |it, format| it.print(&puzzles, format, Pages::PuzzleAndKey));
    assert_eq!(refused, ["txt", "json", "csv", "docx", "html"].map(|it| format!("--grid-only as {it}")));
}

#[test]
fn scramble_sheets_are_the_same_in_every_format() {
    let cases: [Case; 2] = [
        ("--hint clue", |it| Ok(it.hint(Hint::Clue))),
        ("--hint first-letter", |it| Ok(it.hint(Hint::FirstLetter))),
    ];
    let sheets = request().scramble_sheets(2).unwrap();
    let refused = compare("scramble generate", &cases, |it, format| {
        it.print_sheets(&sheets, format, Pages::PuzzleAndKey)
    });
    assert_eq!(refused, [""; 0]);
}

#[test]
fn pictures_are_the_same_as_the_commands() {
    let home = Home::new();
    let jpeg = include_bytes!("../../fixtures/pictures/logo.jpg");
    home.write("cat.jpg", jpeg);
    home.write("pets.csv", "word,picture\ncat,cat.jpg\ndog,🐕\n");
    let own =
        [("cat", wordyard::Picture::image(jpeg).unwrap()), ("dog", wordyard::Picture::emoji("🐕").unwrap())];
    let theme = WordSearch::from_theme("farm").unwrap().built_in_pictures();
    for (request, words) in
        [(WordSearch::from_pictures(own), "--words-file pets.csv"), (theme, "--theme farm")]
    {
        let printer = Printer::new("a4").unwrap().listing(Listing::Pictures);
        let svg =
            printer.print(&[request.seed("1").generate().unwrap()], Format::Svg, Pages::Puzzle).unwrap();
        let command = format!("search generate {words} --seed 1 --show pictures --paper a4 --format svg");
        assert!(svg == home.ok(&command).as_bytes(), "{words}");
    }
}
