//! The wheel and the targets as lines of text.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::play::console::styles::{FAINT, GOOD, SPAN, STRONG, TILE};
use crate::play::console::{Palette, Window};
use crate::wheel::game::View;
use crate::words::text::count;

pub const FULL_WORD: Style = SPAN;
pub const BONUS: Style = AnsiColor::Cyan.on_default().bold();
/// Black on orange.
const CENTRE: Style = TILE.bg_color(Some(Color::Ansi256(Ansi256Color(208))));

pub const WHEEL: Window = Window { columns: 25, rows: 9 };

// `<*>` is the tile at the centre, and the numbered ones go clockwise round the rim.
const RIM_OF_EIGHT: [&str; WHEEL.rows] = [
    r"       _.-------._",
    r"    .-'    <0>    '-.",
    r"  .' <7>         <1> '.",
    r" /       ╭─────╮       \",
    r" | <6>   │ <*> │   <2> |",
    r" \       ╰─────╯       /",
    r"  '. <5>         <3> .'",
    r"    '-._   <4>   _.-'",
    r"        '-------'",
];
const RIM_OF_SIX: [&str; WHEEL.rows] = [
    r"       _.-------._",
    r"    .-'    <0>    '-.",
    r"  .'                 '.",
    r" /  <5>  ╭─────╮  <1>  \",
    r" |       │ <*> │       |",
    r" \  <4>  ╰─────╯  <2>  /",
    r"  '.                 .'",
    r"    '-._   <3>   _.-'",
    r"        '-------'",
];

pub fn wheel(palette: Palette, view: &View) -> Vec<String> {
    let picture = match view.rim.len() {
        8 => RIM_OF_EIGHT,
        6 => RIM_OF_SIX,
        _ => return vec![letters_in_line(palette, view)],
    };
    let draw = |piece: &str| match piece.parse::<usize>().ok().and_then(|position| view.rim.get(position)) {
        Some(letter) => palette.paint(TILE, format!(" {letter} ")),
        None if piece == "*" => centre(palette, view),
        None => palette.paint(FAINT, piece),
    };
    picture.iter().map(|line| line.split(['<', '>']).map(draw).collect()).collect()
}

/// Without colour, brackets mark it.
fn centre(palette: Palette, view: &View) -> String {
    if palette.has_colour() {
        palette.paint(CENTRE, format!(" {} ", view.centre))
    } else {
        format!("[{}]", view.centre)
    }
}

/// For where the wheel has no room. The centre is in the middle.
pub fn letters_in_line(palette: Palette, view: &View) -> String {
    let mut letters = Vec::from_iter(view.rim.iter().map(|letter| palette.paint(STRONG, letter)));
    letters.insert(letters.len() / 2, centre(palette, view));
    letters.join(" ")
}

/// The score, a bar that fills towards the next target, and all the targets. It is as wide as the wheel.
pub fn scoreboard(palette: Palette, view: &View) -> Vec<String> {
    let found = view.found.len();
    // Bonus words count towards a rating, but bring the last everyday word no nearer.
    let last = ("Every word", found + view.remaining_count());
    let targets = Vec::from_iter(view.targets.iter().map(|it| (it.rating.name(), it.words)).chain([last]));
    let next = targets.iter().position(|&(_, words)| words > found);
    let goal = next.map_or(found, |next| targets[next].1);
    let filled = (WHEEL.columns * found).checked_div(goal).unwrap_or(0);
    let bar =
        palette.paint(GOOD, "█".repeat(filled)) + &palette.paint(FAINT, "░".repeat(WHEEL.columns - filled));
    let row = |(position, &(name, words)): (usize, &(&str, usize))| {
        let (style, mark, need) = match words.saturating_sub(found) {
            0 => (GOOD, '✓', String::new()),
            more if next == Some(position) => (STRONG, '>', format!("{more} more")),
            more => (FAINT, ' ', format!("{more} more")),
        };
        palette.paint(style, format!("{mark} {name:<12}{need:>11}"))
    };
    let score = palette.paint(STRONG, format!("{:^1$}", score(view), WHEEL.columns));
    [score, bar].into_iter().chain(targets.iter().enumerate().map(row)).collect()
}

/// "12 words, 45 points".
pub fn score(view: &View) -> String {
    format!("{}, {}", count(view.found.len(), "word"), count(view.points as usize, "point"))
}
