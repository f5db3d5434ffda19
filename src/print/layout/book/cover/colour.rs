//! The colours of a cover, which all follow from that of its ground.

use std::str::FromStr;

use crate::print::page::Ink;

type Rgb = [u8; 3];

const NAMED: [(&str, Rgb); 8] = [
    ("navy", CoverColour::NAVY.0),
    ("teal", [11, 88, 96]),
    ("green", CoverColour::GREEN.0),
    ("red", [150, 32, 42]),
    ("purple", [78, 44, 112]),
    ("black", [28, 28, 32]),
    ("yellow", CoverColour::YELLOW.0),
    ("sky", [168, 218, 244]),
];
const WHITE: Rgb = [255, 255, 255];
const DARK: Rgb = [24, 32, 52];
const GOLD: Rgb = [255, 203, 77];
const CARD: Rgb = [255, 251, 240];
/// As highlighter pens would draw them.
const HIGHLIGHTS: [Rgb; 5] =
    [[255, 203, 77], [126, 214, 190], [255, 158, 146], [150, 200, 250], [206, 178, 246]];
/// White letters can be read on these.
const STRONG: [Rgb; 5] = [[208, 48, 52], [16, 118, 128], [104, 58, 156], [30, 92, 184], [36, 122, 66]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoverColour(Rgb);

#[derive(Debug, thiserror::Error)]
#[error("a colour is {}, or six digits such as #1E5638", NAMED.map(|(name, _)| name).join(", "))]
pub struct BadColour;

#[derive(Clone, Copy)]
pub struct Palette {
    pub ground: Ink,
    /// These two can be read on the ground, and the ground on them.
    pub text: Ink,
    pub accent: Ink,
    /// For letters and bands that only decorate the ground.
    pub faint_letters: Ink,
    pub faint_band: Ink,
    /// The panel that holds a grid, its letters, and the bands on its answers.
    pub card: Ink,
    pub card_letters: Ink,
    pub highlights: [Ink; 5],
    /// Behind text in the card's colour.
    pub badge: Ink,
    /// The tiles of a title, which stand out from the ground, and their letters.
    pub title_tiles: [Ink; 5],
    pub title_letters: Ink,
    /// A dark panel, and the tiles on it that are in no word.
    pub wall: Ink,
    pub wall_tile: Ink,
    pub wall_letters: Ink,
}

impl FromStr for CoverColour {
    type Err = BadColour;

    fn from_str(text: &str) -> Result<Self, BadColour> {
        if let Some((_, rgb)) = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(Self(*rgb));
        }
        let digits = text.trim_start_matches('#');
        if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(BadColour);
        }
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).map_err(|_| BadColour)?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl CoverColour {
    pub(super) const NAVY: Self = Self([22, 50, 92]);
    pub(super) const GREEN: Self = Self([30, 86, 56]);
    pub(super) const YELLOW: Self = Self([255, 208, 64]);

    pub(super) fn palette(self) -> Palette {
        let ground = self.0;
        let [red, green, blue] = ground.map(f32::from);
        let is_light = 0.299 * red + 0.587 * green + 0.114 * blue > 135.0;
        let (text, accent) = if is_light { (DARK, mixed(DARK, ground, 0.12)) } else { (WHITE, GOLD) };
        let wall = if is_light { DARK } else { mixed(ground, [0; 3], 0.55) };
        let is_red = red > 1.5 * green.max(blue);
        Palette {
            ground: Ink::Colour(ground),
            text: Ink::Colour(text),
            accent: Ink::Colour(accent),
            faint_letters: Ink::Colour(mixed(ground, text, 0.3)),
            faint_band: Ink::Colour(mixed(ground, text, 0.16)),
            card: Ink::Colour(CARD),
            card_letters: Ink::Colour(if is_light { DARK } else { mixed(ground, DARK, 0.5) }),
            highlights: HIGHLIGHTS.map(Ink::Colour),
            badge: Ink::Colour(if is_red { DARK } else { STRONG[0] }),
            title_tiles: if is_light { STRONG } else { HIGHLIGHTS }.map(Ink::Colour),
            title_letters: Ink::Colour(if is_light { WHITE } else { DARK }),
            wall: Ink::Colour(wall),
            wall_tile: Ink::Colour(mixed(wall, WHITE, 0.12)),
            wall_letters: Ink::Colour(mixed(wall, WHITE, 0.5)),
        }
    }
}

/// A printer takes no transparency, so tints are mixed beforehand.
fn mixed(base: Rgb, other: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|index| {
        (f32::from(base[index]) * (1.0 - share) + f32::from(other[index]) * share) as u8
    })
}
