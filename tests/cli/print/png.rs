//! Pages as PNG.

use std::path::Path;

use crate::support::Home;

pub struct Image {
    pub width: usize,
    pub height: usize,
    colour_type: png::ColorType,
    dots_per_metre: u32,
    pub samples: Vec<u8>,
}

pub fn open(path: &Path) -> Image {
    let file = std::io::BufReader::new(std::fs::File::open(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut samples).unwrap();
    let info = reader.info();
    Image {
        width: info.width as usize,
        height: info.height as usize,
        colour_type: info.color_type,
        dots_per_metre: info.pixel_dims.unwrap().xppu,
        samples,
    }
}

#[test]
fn a_page_has_its_papers_size_at_the_resolution_asked_for_and_keeps_its_margins_white() {
    let home = Home::new();
    home.ok("search generate cat dog --paper 4x6in --dpi 50 --key -o page.png");
    let image = open(&home.path("page.png"));
    assert_eq!((image.width, image.height, image.dots_per_metre), (200, 600, 1969));
    assert_eq!(image.colour_type, png::ColorType::Grayscale);
    for page in image.samples.chunks(200 * 300) {
        assert!(page.iter().filter(|&&grey| grey < 128).count() > 300);
        assert!(page.chunks(200).all(|row| row[..24].iter().chain(&row[176..]).all(|&grey| grey == 255)));
    }
}

#[test]
fn a_grid_alone_has_no_background_and_lies_exactly_under_its_key() {
    let home = Home::new();
    home.ok(
        "search generate cat dog --grid-only --key-style outline --dpi 40 -o grid.png --key-file key.png",
    );
    let (grid, key) = (open(&home.path("grid.png")), open(&home.path("key.png")));
    assert_eq!((grid.width, grid.height), (key.width, key.height));
    assert_eq!(grid.colour_type, png::ColorType::GrayscaleAlpha);
    let opacity = |image: &Image| Vec::from_iter(image.samples.chunks(2).map(|pixel| pixel[1]));
    let (grid, key) = (opacity(&grid), opacity(&key));
    assert!(grid.iter().filter(|&&alpha| alpha == 0).count() > grid.len() / 2);
    assert!(grid.contains(&255));
    assert!(grid.iter().zip(&key).all(|(&grid, &key)| grid < 200 || key > 100));
}

#[test]
fn too_many_pixels_or_pages_are_refused() {
    let home = Home::new();
    home.run("search generate cat --paper a3 --dpi 1200 -o a.png").failed(1, &["150 million", "--dpi"]);
    home.run("search generate cat --count 21 -o a.png").failed(1, &["limit of 20", "{n}"]);
    assert_eq!(home.files(), [""; 0]);
}
