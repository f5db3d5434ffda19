use super::pages::Pdf;
use crate::support::Home;

/// Twice as wide as it is tall, and half transparent.
fn png() -> Vec<u8> {
    let mut pixmap = tiny_skia::Pixmap::new(8, 4).unwrap();
    pixmap.fill(tiny_skia::Color::from_rgba8(0, 90, 0, 128));
    pixmap.encode_png().unwrap()
}

const JPEG: &[u8] = include_bytes!("../../fixtures/pictures/logo.jpg");

#[test]
fn a_logo_is_on_each_sheet_in_its_own_proportions_and_is_embedded_once() {
    let home = Home::new();
    home.write("logo.png", png());
    home.write("logo.jpg", JPEG);
    for logo in ["logo.png", "logo.jpg"] {
        let command = format!("search generate cat --count 3 --key --logo {logo}");
        let pdf = Pdf::made_by(&home, &command);
        assert_eq!((pdf.count("/Subtype/Image"), pdf.count("/SMask")), (1, 0), "{logo}");

        let svg = home.ok(&format!("{command} --format svg"));
        assert_eq!(svg.matches("data:image/").count(), 1);
        let uses = Vec::from_iter(svg.split("\"#picture0\" transform=\"matrix(").skip(1));
        assert_eq!(uses.len(), 3);
        let matrix = Vec::from_iter(uses[0].split(' ').take(4).map(|number| number.parse::<f32>().unwrap()));
        assert!((matrix[0] / matrix[3] - 2.0).abs() < 0.01, "{matrix:?}");
    }
}

#[test]
fn a_photograph_is_turned_upright_and_loses_its_exif_data() {
    // Its one field says to turn the picture a quarter clockwise.
    let exif = b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let home = Home::new();
    home.write("photo.jpg", [&JPEG[..2], exif, &JPEG[2..]].concat());
    let svg = home.ok("search generate cat --logo photo.jpg --format svg");
    let (_, matrix) = svg.split_once("\"#picture0\" transform=\"matrix(").unwrap();
    let matrix = Vec::from_iter(matrix.split(' ').take(4).map(|number| number.parse::<f32>().unwrap()));
    assert!(matrix[0] == 0.0 && matrix[1] > 0.0 && (matrix[1] / matrix[2] + 2.0).abs() < 0.01, "{matrix:?}");

    home.ok("search generate cat --logo photo.jpg -o out.pdf");
    let pdf = std::fs::read(home.path("out.pdf")).unwrap();
    let has = |bytes: &[u8]| pdf.windows(bytes.len()).any(|window| window == bytes);
    assert!(has(&JPEG[JPEG.len() - 20..]) && !has(b"Exif"));
}

/// A PNG of two pixels side by side, with these chunks before them.
fn png_with(chunks: &[(&[u8; 4], &[u8])]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, 2, 1).write_header().unwrap();
    for &(name, content) in chunks {
        writer.write_chunk(png::chunk::ChunkType(*name), content).unwrap();
    }
    writer.write_image_data(&[0, 200]).unwrap();
    writer.finish().unwrap();
    file
}

#[test]
fn nothing_but_pixels_is_taken_from_a_picture() {
    let segment = |marker: u8, body: &[u8]| [&[0xFF, marker, 0, body.len() as u8 + 2], body].concat();
    let xmp = segment(0xE1, b"http://ns.adobe.com/xap/1.0/\0<x>12 Elm Street</x>");
    let notes = [xmp, segment(0xED, b"Photoshop 3.0\0Elm Street"), segment(0xFE, b"Elm Street")].concat();
    let jpeg = [&JPEG[..2], &notes, &JPEG[2..], b"Elm Street"].concat();
    let chunks: [(_, &[u8]); 3] =
        [(b"tEXt", b"Place\0Elm Street"), (b"eXIf", b"Elm Street"), (b"prVt", b"Elm")];
    let png = [png_with(&chunks), b"Elm Street".to_vec()].concat();

    let home = Home::new();
    for (private, plain) in [(jpeg, JPEG.to_vec()), (png, png_with(&[]))] {
        for file in ["out.pdf", "out.svg", "out.docx"] {
            let [from_private, from_plain] = [&private, &plain].map(|picture| {
                home.write("logo", picture);
                home.ok(&format!("search generate cat --seed 1 --logo logo -o {file}"));
                std::fs::read(home.path(file)).unwrap()
            });
            assert!(from_private == from_plain, "{file}");
        }
    }
}

#[test]
fn a_png_is_turned_upright_too() {
    let home = Home::new();
    home.write(
        "logo.png",
        png_with(&[(b"eXIf", b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0")]),
    );
    let svg = home.ok("search generate cat --logo logo.png --format svg");
    let (_, matrix) = svg.split_once("\"#picture0\" transform=\"matrix(").unwrap();
    assert_eq!(matrix.split(' ').next().unwrap().parse(), Ok(0.0));
    // The page turns it, so its pixels must not be turned as well.
    assert_eq!(Pdf::made_by(&home, "search generate cat --logo logo.png").count("/Width 2"), 1);
}

#[test]
fn a_picture_that_is_too_large_is_refused_from_its_header() {
    let home = Home::new();
    // Only the header is there, so the refusal cannot have come from decoding.
    let mut header = png()[..33].to_vec();
    header[16..24].copy_from_slice([9000_u32.to_be_bytes(), 8000_u32.to_be_bytes()].as_flattened());
    home.write("huge.png", header);
    home.run("search generate cat --logo huge.png -o out.pdf")
        .failed(1, &["huge.png", "9000 by 8000", "52 million"]);
}

#[test]
fn a_file_that_is_no_whole_picture_is_refused() {
    let home = Home::new();
    for (content, reason) in [
        (&b"GIF89a and more besides"[..], "not a PNG or JPEG"),
        (b"", "not a PNG or JPEG"),
        (&png()[..50], "cut short"),
        (&JPEG[..JPEG.len() / 2], "cut short"),
    ] {
        home.write("logo.png", content);
        home.run("search generate cat --logo logo.png -o out.pdf").failed(1, &["logo.png", reason]);
    }
    assert_eq!(home.files(), ["logo.png"]);
}
