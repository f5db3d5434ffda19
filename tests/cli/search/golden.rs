//! What seeds give. A change to any of these after a release must raise the generator's version.

use sha2::{Digest, Sha256};

use super::{CLASSROOM, generate, generate_one};
use crate::support::Home;

#[test]
fn a_seed_gives_the_same_page_and_key() {
    insta::assert_snapshot!(Home::new().ok("search generate --theme animals --seed 1 --key"));
}

#[test]
fn a_seed_gives_the_same_json() {
    let arguments = r#"search generate cat "guinea pig" --secret-word hen --shape diamond --size 9 --seed 1"#;
    insta::assert_snapshot!(Home::new().ok(&format!(r#"{arguments} --title '"Pets"' --format json"#)));
}

#[test]
fn a_seed_gives_the_same_ids_by_every_method() {
    let requests = [
        ("woven", format!("{CLASSROOM} --size 15 --difficulty hard")),
        ("scattered", format!("{CLASSROOM} --size 15 --difficulty hard --layout scattered")),
        ("packed", format!("{CLASSROOM} --size 11 --difficulty hard")),
        ("near misses", format!("{CLASSROOM} --difficulty expert")),
        ("no crossing", format!("{CLASSROOM} --no-crossing --shape star")),
        ("message", format!("{CLASSROOM} --message 'Well done!'")),
        ("finale", "--theme animals --finale --difficulty hard".into()),
        ("padded", format!("{CLASSROOM} --message Hello --pad-message")),
        ("covered", "--theme jobs --message Hello --shape star --difficulty easy".into()),
        ("dealt", "--theme animals --no-repeats".into()),
        ("numbers", "--numbers".into()),
        ("clusters", "किताब नमस्ते".into()),
        ("digraphs", "ijsbeer vrijdag --language nl".into()),
    ];
    let line = |(name, arguments): (&str, String)| {
        let ids: Vec<_> = generate(&format!("{arguments} --count 3")).into_iter().map(|it| it.id).collect();
        format!("{name}: {}\n", ids.join(" "))
    };
    insta::assert_snapshot!(requests.map(line).concat());
}

/// Unlike the rest, this may never change: stored scores name their puzzles by ID.
#[test]
fn the_id_is_a_hash_of_the_grid_and_the_answers() {
    for words in ["strawberry strawberries straw --secret-word fig", "éclair zèbre eau --shape heart"] {
        let puzzle = generate_one(words);
        let mut content = String::new();
        for row in &puzzle.grid {
            content.extend(row.iter().flat_map(|cell| [cell.as_deref().unwrap_or(""), ","]).chain(["\n"]));
        }
        for secret in [false, true] {
            let words = puzzle.words.iter().filter(|word| word.secret == secret);
            let mut answers: Vec<_> = words.map(|word| word.answer.as_str()).collect();
            answers.sort();
            content.extend(answers.into_iter().flat_map(|answer| [answer, ","]).chain(["\n"]));
        }
        let digit = |byte: &u8| char::from(b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"[usize::from(byte % 32)]);
        assert_eq!(
            puzzle.id.replace('-', ""),
            String::from_iter(Sha256::digest(content)[..10].iter().map(digit))
        );
    }
}
