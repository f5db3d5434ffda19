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
