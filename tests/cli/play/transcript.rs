//! Holds the manual's transcript to a real game.

use crate::support::Home;

fn numbers(line: &str) -> Vec<u64> {
    line.split(|character: char| !character.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// The lines with names in place of the numbers that depend on how fast the machine is.
/// Those numbers must follow from each other instead.
fn without_timing<'a>(lines: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut score = 0;
    let mut best = 0;
    let mut untimed = Vec::new();
    for line in lines {
        let mut line = line.to_owned();
        if line.starts_with("Right!") {
            let [letters, seconds, points] = numbers(&line)[..] else { panic!("{line}") };
            assert_eq!(letters * seconds, points, "{line}");
            score += points;
            best = points.max(best);
            line = line.replace(&format!("{seconds}s left = {points}"), "TIME = POINTS");
        } else if line.starts_with("Best word: ") {
            assert_eq!(numbers(&line), [best]);
            line = "BEST WORD".into();
        } else if line.contains("Unscramble: ") {
            line = line.replace(&format!("{}s left", numbers(&line).last().unwrap()), "TIME");
        }
        let line = line.replace(&format!("score {score},"), "SCORE,");
        untimed.push(line.replace(&format!(" {score} points"), " SCORE"));
    }
    untimed
}

#[test]
fn the_transcript_is_of_a_real_game() {
    let page = include_str!("../../../man/playing.md");
    let transcript = page.split_once("```transcript\n").unwrap().1.split_once("```").unwrap().0;
    let (typed, shown): (Vec<&str>, Vec<&str>) = transcript.lines().partition(|line| line.starts_with("> "));
    let input: String = typed.iter().map(|line| format!("{}\n", &line[2..])).collect();
    let game = Home::new().feed("scramble play --seed 3", input).succeeded();
    assert_eq!(without_timing(game.lines()), without_timing(shown));
}
