//! Built-in shapes and the user's own masks.

use super::{generate, generate_in};
use crate::support::Home;

fn shape_names() -> Vec<String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/shapes")).unwrap();
    let mut names: Vec<_> =
        files.map(|file| file.unwrap().path().file_stem().unwrap().display().to_string()).collect();
    names.sort();
    names
}

#[test]
fn every_shape_is_in_the_help_holds_sound_puzzles_and_keeps_its_look() {
    let (help, mut pictures) = (Home::new().ok("search generate --help"), String::new());
    assert!(shape_names().len() >= 18);
    for name in shape_names() {
        assert!(help.contains(&name), "{name}");
        let puzzles =
            generate(&format!("--theme animals --shape {name} --size 15 --difficulty hard --count 10"));
        pictures += &format!("{name}\n{}\n", puzzles[0].picture());
    }
    insta::assert_snapshot!(pictures);
}

#[test]
fn every_shape_reaches_the_top_and_bottom_of_an_even_grid() {
    for name in shape_names() {
        let picture = generate(&format!("cat --shape {name} --size 22"))[0].picture();
        assert!(picture.lines().all(|row| row.contains('#')), "{name}\n{picture}");
    }
}

#[test]
fn a_mask_is_read_however_it_was_typed() {
    let masks = [
        "  #\n ###\n#####\n",
        "..X..\r\n.xXx.\r\nXXXXX",
        "\u{FEFF}\n      *\n    * * *\n  * * * * *\n\n",
        "  #\n\n ###\n\n#####\n",
        "00100\n01110\n11111\n",
        ". . # . .\n. # # # .\n# # # # #\n",
        ",,x,,\n,x,x,x,\nx,x,x,x,x\n",
        "\t\tx\t\t\n\tx\tx\tx\t\nx\tx\tx\tx\tx\n",
    ];
    for mask in masks {
        let home = Home::new();
        home.write("mask.txt", mask);
        assert_eq!(
            generate_in(&home, "cat --shape mask.txt")[0].picture(),
            "..#..\n.###.\n#####\n",
            "{mask}"
        );
    }
}

#[test]
fn a_mask_stretches_to_a_size() {
    let home = Home::new();
    home.write("mask.txt", "#.\n##\n");
    assert_eq!(generate_in(&home, "cat --shape mask.txt --size 4")[0].picture(), "##..\n##..\n####\n####\n");
}

#[test]
fn a_mask_that_is_blank_ambiguous_or_too_large_is_refused() {
    for (mask, phrase) in [(". .\n", "no cells"), ("#o#\n", "both # and"), (&"#".repeat(301), "limit of 300")]
    {
        let home = Home::new();
        home.write("mask.txt", mask);
        home.run("search generate cat --shape mask.txt").failed(1, &["mask.txt", phrase]);
    }
}

#[test]
fn a_silhouette_keeps_its_proportions() {
    let home = Home::new();
    // A black L on a clear background, twice as wide as it is high.
    let mut picture = tiny_skia::Pixmap::new(100, 100).unwrap();
    for (x, y, width) in [(10.0, 30.0, 40.0), (10.0, 50.0, 80.0)] {
        let part = tiny_skia::Rect::from_xywh(x, y, width, 20.0).unwrap();
        picture.fill_rect(part, &tiny_skia::Paint::default(), tiny_skia::Transform::identity(), None);
    }
    home.write("shape.png", picture.encode_png().unwrap());
    let puzzle = generate_in(&home, "cat dog --shape shape.png --size 8x4").remove(0);
    assert_eq!(puzzle.picture(), "####....\n####....\n########\n########\n");
    let puzzle = generate_in(&home, "--theme pets --shape shape.png").remove(0);
    assert_eq!(puzzle.width.div_ceil(2), puzzle.height);

    home.write("photo.jpg", [0xFF, 0xD8, 0xFF]);
    home.run("search generate cat --shape photo.jpg").failed(1, &["not a PNG"]);
}
