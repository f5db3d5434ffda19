//! Pictures in place of words.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::pages::{Pdf, string, words};
use crate::support::{Home, docx};

const JPEG: &[u8] = include_bytes!("../../fixtures/pictures/logo.jpg");
const LIST: &str = "--words-file lists/pets.csv --show pictures --seed 1";

/// Noise, which compresses worse than any photograph.
fn png(width: u32, height: u32) -> Vec<u8> {
    let mut pixmap = tiny_skia::Pixmap::new(width, height).unwrap();
    let mut state = 1_u32;
    for pixel in pixmap.data_mut().chunks_mut(4) {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let [red, green, blue, _] = state.to_be_bytes();
        pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
    }
    pixmap.encode_png().unwrap()
}

fn home_with_pets() -> Home {
    let home = Home::new();
    let comment = b"\xFF\xFE\0\x0DElm Street!";
    home.write("lists/photos/rabbit.jpg", [&JPEG[..2], comment, &JPEG[2..]].concat());
    home.write("lists/hamster.png", png(400, 300));
    let rows = "rabbit,A rabbit hops,photos\\rabbit.jpg\nhamster,,hamster.png\nfish,It swims,🐟\n";
    home.write("lists/pets.csv", format!("word,clue,picture\n{rows}"));
    home
}

fn pictures_of(puzzle: &Value) -> Vec<(&str, &str)> {
    let mut pairs =
        Vec::from_iter(words(puzzle).iter().map(|it| (string(&it["text"]), string(&it["picture"]))));
    pairs.sort_unstable();
    pairs
}

#[test]
fn a_theme_draws_only_words_that_have_a_picture_and_text_gives_their_emoji() {
    let home = Home::new();
    for game in ["search", "scramble"] {
        for theme in ["--theme phonics-sh", "--theme german-animals", ""] {
            let command = format!("{game} generate {theme} --show pictures --style infant --seed 1");
            let (puzzle, page) = (&home.json(&command)[0], home.ok(&command));
            assert!(pictures_of(puzzle).len() >= 6, "{command}");
            for (word, emoji) in pictures_of(puzzle) {
                assert!(
                    page.matches(emoji).count() == 1 && !page.contains(&format!(" {word} ")),
                    "{word}: {page}"
                );
            }
        }
    }
    assert!(!home.ok("search generate --theme animals --format json").contains("picture"));
    let game = home.ok("search play --theme phonics-sh --show pictures --pick 8 --seed 1");
    assert!(game.contains("🚢") && !game.contains("ship"), "{game}");
}

#[test]
fn a_column_of_pictures_is_found_by_its_heading_its_cells_or_its_name() {
    let home = Home::new();
    for (name, list, options) in [
        ("a.csv", "Bild,Wort\n🐱,cat\n🐶,dog\n", ""),
        ("b.csv", "cat,🐱\ndog,🐶\n", ""),
        ("c.txt", "cat\t🐱\ndog\t🐶\n", ""),
        ("d.csv", "word,picture,face\ncat,🐈,🐱\ndog,🐕,🐶\n", "--picture-column face"),
        ("e.json", r#"[{"word":"cat","picture":"🐱"},{"word":"dog","picture":"🐶"}]"#, ""),
        ("f.csv", "word,clue,picture\ncat,It purrs,\ncat,It mews,🐱\ndog,,🐶\n", ""),
    ] {
        home.write(name, list);
        let puzzle = &home.json(&format!("search generate --words-file {name} {options} --show pictures"))[0];
        assert_eq!(pictures_of(puzzle), [("cat", "🐱"), ("dog", "🐶")], "{name}");
    }
}

#[test]
fn a_list_with_no_pictures_takes_built_in_ones_and_says_so() {
    let home = Home::new();
    let run = home.run("search generate giraffe zebra --show pictures");
    assert!(run.stderr.contains("giraffe 🦒, zebra 🦓") && run.succeeded().contains("🦒"));
    let command = "search generate giraffe because often --show pictures";
    home.run(command)
        .failed(1, &["\"because\" has no picture", "\"often\" has no picture", "--skip-unusable"]);
    assert_eq!(pictures_of(&home.json(&format!("{command} --skip-unusable"))[0]), [("giraffe", "🦒")]);
}

#[test]
fn a_puzzle_file_carries_small_copies_and_prints_the_same_without_the_originals() {
    for game in ["search", "scramble"] {
        let home = home_with_pets();
        // It has them even if it was not made to show them.
        home.ok(&format!("{game} generate --words-file lists/pets.csv --seed 1 -o pets.json"));
        let made =
            ["svg", "html"].map(|format| home.ok(&format!("{game} generate {LIST} --format {format}")));
        std::fs::remove_dir_all(home.path("lists")).unwrap();
        let print = |format| home.run(&format!("{game} print pets.json --show pictures --format {format}"));
        assert!(["svg", "html"].map(|format| print(format).succeeded()) == made);
        for format in ["text", "csv"] {
            print(format).failed(1, &["not a picture from a file", "sheet.pdf"]);
        }
        for (_, url) in &pictures_of(&serde_json::from_str(&home.read("pets.json")).unwrap())[1..] {
            let bytes = BASE64_STANDARD.decode(url.strip_prefix("data:image/png;base64,").unwrap()).unwrap();
            assert!(bytes.len() <= 120 << 10 && !bytes.windows(3).any(|three| three == b"Elm"));
        }
    }
}

#[test]
fn a_batch_holds_each_picture_once_in_pdf_and_in_word() {
    let home = home_with_pets();
    for game in ["search", "scramble"] {
        let command = format!("{game} generate {LIST} --count 3 --logo lists/photos/rabbit.jpg");
        assert_eq!(Pdf::made_by(&home, &command).count("/Subtype/Image"), 3);
        home.ok(&format!("{command} -o pets.docx"));
        let path = home.path("pets.docx");
        assert_eq!(docx::part(&path, "document").matches("<pic:pic>").count(), 9);
        let archive = zip::ZipArchive::new(std::fs::File::open(&path).unwrap()).unwrap();
        assert_eq!(format!("{:?}", Vec::from_iter(archive.file_names())).matches("media/image").count(), 3);
        assert!(!docx::text(&path).contains("rabbit"));
    }
}

#[test]
fn every_bad_or_missing_picture_is_named_in_one_run_and_nothing_is_written() {
    let home = Home::new();
    home.write("wide.png", png(16_001, 1));
    home.write("notes.png", "not a picture");
    let rows = "cat,🐈\ndog,gone.png\nhen,wide.png\nrat,\npig,notes.png\nowl,★\ncow,.\nx,🐟\n";
    home.write("pets.csv", format!("word,picture\n{rows}"));
    let before = home.files();
    let faults =
        ["gone.png", "16001 by 1", "line 5: \"rat\" has no picture", "not a PNG", "no ★", "\"cow\"", "\"x\""];
    for command in ["search generate", "scramble generate"] {
        home.run(&format!("{command} --words-file pets.csv --show pictures -o out.pdf")).failed(1, &faults);
    }
    let book = home.run("search book --words-file pets.csv --show pictures -o out.pdf");
    book.failed(1, &["gone.png", "16001 by 1", "\"rat\""]);
    assert_eq!(home.files(), before);

    // A list that is shown by its words does not need them.
    let run = home.run("search generate --words-file pets.csv --skip-unusable -o out.json");
    assert!(run.stderr.contains("leaving out 5 pictures") && run.code == Some(0), "{}", run.stderr);
    home.run("search print out.json --show pictures")
        .failed(1, &["\"dog\", \"hen\", \"rat\", \"pig\", \"owl\" and \"cow\""]);
}

#[test]
fn a_theme_keeps_its_pictures_and_an_export_says_which_it_cannot_hold() {
    let home = home_with_pets();
    let made = home.json(&format!("search generate {LIST}"));
    home.ok("dict import lists/pets.csv --theme mine");
    std::fs::remove_dir_all(home.path("lists")).unwrap();
    assert_eq!(
        pictures_of(&home.json("search generate --theme mine --show pictures")[0]),
        pictures_of(&made[0])
    );
    home.run("search play --theme mine --show pictures").failed(1, &["play it in a browser"]);

    let export = home.run("dict export mine");
    assert!(export.stderr.contains("Leaving out 2 pictures from files"), "{}", export.stderr);
    home.write("again.csv", export.succeeded());
    home.ok("dict import again.csv");
    assert_eq!(pictures_of(&home.json("search generate --theme again --show pictures")[0]), [("fish", "🐟")]);
}

#[test]
fn a_locked_book_keeps_its_grid_when_a_picture_changes_and_draws_anew_for_a_theme() {
    let home = Home::new();
    let build = |emoji: &str, show: &str| {
        home.write("lists/pets.csv", format!("word,picture\ncat,{emoji}\ndog,🐕\n"));
        let chapters = "[[chapter]]\nwords-file = 'lists'\n[[chapter]]\ntheme = 'ocean'\ncount = 1\n";
        home.write("book.toml", format!("seed = 1\nshow = '{show}'\n{chapters}"));
        home.json("search book book.toml")
    };
    home.write("lists/spare.png", png(2, 2));
    let (before, after) = (build("🐈", "words"), build("🐱", "pictures"));
    assert_eq!(json!([after[0]["id"], pictures_of(&after[0])[0].1]), json!([before[0]["id"], "🐱"]));
    assert!(pictures_of(&after[1]).len() >= 6);
    assert_eq!(build("🐈", "words"), before);
}

#[test]
fn each_group_has_the_pictures_beside_its_own_words() {
    let home = Home::new();
    home.write("class.csv", "Name,Group\nImara,Red\nBodhi,Blue\n");
    let command = "search generate --words-file groups.csv --names class.csv --show pictures";
    for list in [
        "Red,Picture,Blue,Picture\ncat,🐱,sun,🌞\ndog,🐶,bus,🚍\n",
        "Group,Word,Picture\nRed,cat,🐱\nRed,dog,🐶\nBlue,sun,🌞\nBlue,bus,🚍\n",
    ] {
        home.write("groups.csv", list);
        let puzzles = home.json(command);
        assert_eq!(pictures_of(&puzzles[0]), [("cat", "🐱"), ("dog", "🐶")], "{list}");
        assert_eq!(pictures_of(&puzzles[1]), [("bus", "🚍"), ("sun", "🌞")], "{list}");
    }
    home.write("class.csv", "Name,Group\nImara,Red\nBodhi,Blue\nTavi,Green\n");
    home.write("groups.csv", "Group,Word,Picture\nRed,cat,🐱\nRed,dog,\nBlue,sun,gone.png\nBlue,bus,🚍\n");
    home.run(command).failed(1, &["Tavi", "\"dog\" has no picture", "gone.png"]);
}

#[test]
fn a_pages_pictures_follow_the_order_of_its_words() {
    let home = Home::new();
    home.write("sea.csv", "word,clue,picture\nship,It sails,🚢\nfish,It swims,🐟\n");
    for (order, first) in [("sorted", ["🐟", "It swims"]), ("typed", ["🚢", "It sails"])] {
        let page = home.ok(&format!(
            "search generate --words-file sea.csv --show pictures --order {order} --format html"
        ));
        let (record, _) = page.split_once(r#"class="puzzle">"#).unwrap().1.split_once('<').unwrap();
        let record: Value = serde_json::from_slice(&BASE64_STANDARD.decode(record).unwrap()).unwrap();
        assert_eq!([&record["opening"]["words"][0]["clue"], &record["pictures"][0]["description"]], first);
    }
}
