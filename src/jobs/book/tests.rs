use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::{fs, io};

use super::recipe::{Recipe, text_of};
use super::*;
use crate::jobs::Scratch;
use crate::jobs::maker::PuzzleTemplate;
use crate::jobs::output::{BEFORE_STEP, OutputSpec};
use crate::jobs::words::WordChoice;
use crate::print::PageSpec;
use crate::print::layout::Stock;
use crate::scramble::{Ending, SheetSpec};
use crate::search::{Crossing, Difficulty, Direction, Layout, Leftover, Padding, Puzzle, PuzzleSpec, Shape};
use crate::words::{Repeats, WordSpec, built_in};

/// A book of one chapter, made from a table.
fn book_of(lists: PathBuf, output: OutputSpec) -> BookSpec {
    let search = PuzzleSpec { size: "9".parse().ok(), ..PuzzleSpec::new(WordSpec::of_words([""; 0]), "") };
    let order = Order {
        variations: Default::default(),
        has_infant_defaults: false,
        lists: Some(lists),
        words: WordChoice::default(),
        template: PuzzleTemplate::Search(search),
        seed: Some("1".into()),
        count: 1,
    };
    BookSpec {
        chapters: vec![ChapterSpec {
            place: None,
            title: None,
            subtitle: None,
            picture: None,
            settings: String::new(),
            source: Source::ToMake(Box::new(order)),
            page: PageSpec::default(),
        }],
        matter: MatterSpec::default(),
        cover: None,
        stock: Stock::White,
        page: PageSpec::default(),
        output,
        first_number: 1,
        threads: 1,
        lock: None,
    }
}

#[test]
fn a_tables_columns_overrule_the_spec_for_their_own_list_only() {
    let scratch = Scratch::new();
    let table = scratch.write("lists.csv", "theme,word,size\nPets,cat,7\nPets,dog,\nSea,crab,\nSea,whale,\n");
    let spec = book_of(table, OutputSpec { path: Some(scratch.path("book.json")), ..OutputSpec::default() });
    run(&scratch.context, &spec, Faults::default()).unwrap();
    let written = scratch.read("book.json");
    let widths = written.lines().map(|line| Puzzle::from_json(line).unwrap().grid().size().width());
    assert_eq!(Vec::from_iter(widths), [7, 9]);
}

/// Lock files depend on these texts and this hash. If the test fails, mend the code and not the test.
#[test]
fn recipes_are_as_the_manual_states_for_good() {
    let words = WordSpec::of_words(["Sea  Otter", "cafe\u{301}", "CAFÉ"]);
    let simple = PuzzleTemplate::Search(PuzzleSpec::new(words.clone(), "one"));
    assert_eq!(
        text_of(&simple),
        "kind=search\nseed=one\nword=café\nword=sea otter\naccents=keep\ndifficulty=medium\n"
    );
    assert_eq!(Recipe::of(&simple).key(2), "14a51997b503bf31aba1884d427fb7a8-2");

    let mut pool = WordSpec { pick: Some(1), repeats: Repeats::Never, excluded: vec!["Owl".into()], ..words };
    pool.list.choose_language("fr".parse().unwrap());
    let full = PuzzleSpec {
        size: "9x7".parse().ok(),
        shape: Shape::from_mask("##.\n###").unwrap(),
        difficulty: Difficulty::Hard,
        directions: vec![Direction::SE, Direction::E],
        crossing: Crossing::Forbidden,
        layout: Layout::Scattered,
        span: None,
        leftover: Leftover::Message("Well done".into()),
        padding: Padding::Padded,
        ..PuzzleSpec::new(pool, "one")
    };
    let expected = "kind=search|seed=one|pool=café|pool=sea otter|exclude=owl|pick=1|no-repeats=true|language=fr|\
                    accents=drop|difficulty=hard|size=9x7|mask=##./###|direction=E|direction=SE|no-crossing=true|\
                    layout=scattered|message=Well done|pad-message=true|";
    assert_eq!(text_of(&PuzzleTemplate::Search(full)).replace('\n', "|"), expected);

    let fruit = WordSpec::new(built_in::theme("fruit").unwrap());
    let shaped =
        PuzzleSpec { shape: Shape::named("heart").unwrap(), ..PuzzleSpec::new(fruit.clone(), "one") };
    assert!(text_of(&PuzzleTemplate::Search(shaped)).ends_with("difficulty=medium\nshape=heart\n"));
    let young = WordSpec {
        audience: Some(crate::words::Audience::Infants),
        lengths: "3-6".parse().ok(),
        ..fruit.clone()
    };
    let expected =
        "kind=search|seed=one|theme=fruit|letters=3-6|audience=infants|accents=keep|difficulty=medium|";
    assert_eq!(text_of(&PuzzleTemplate::Search(PuzzleSpec::new(young, "one"))).replace('\n', "|"), expected);
    let riddles =
        PuzzleTemplate::Scramble(SheetSpec { ending: Ending::Finale, ..SheetSpec::new(fruit, "one") });
    let expected = "kind=scramble|seed=one|theme=fruit|accents=keep|difficulty=medium|finale=true|";
    assert_eq!(text_of(&riddles).replace('\n', "|"), expected);
}

#[test]
fn a_size_or_a_page_count_outside_the_printers_limits_gets_a_notice_that_names_them() {
    let notice = |pages, paper: &str, stock| {
        cautions::printers_limits(pages, paper.parse().unwrap(), stock).map(|caution| caution.to_string())
    };
    for (papers, white, cream) in [
        (["6x9in", "4x6in"], 828, 776),
        (["8.25x6in", "8.25x8.25in"], 800, 750),
        (["8.5x8.5in", "letter"], 590, 550),
        (["a4", "8.27x11.69in"], 780, 730),
    ] {
        for paper in papers {
            for (stock, most) in [(Stock::White, white), (Stock::Cream, cream)] {
                assert_eq!([24, most].map(|pages| notice(pages, paper, stock)), [None, None], "{paper}");
                for pages in [22, most + 2] {
                    assert!(notice(pages, paper, stock).unwrap().contains(&format!("from 24 to {most}")));
                }
            }
        }
    }
    for paper in ["legal", "a3", "letter-landscape", "3.9x6in", "6x5.9in"] {
        assert!(notice(100, paper, Stock::White).unwrap().contains("from 4 to 8.5 in wide"), "{paper}");
    }
}

/// In the order in which they go in place.
const FILES: [&str; 4] = ["book.lock", "book.pdf", "keys.txt", "cover.pdf"];

type Snapshot = [Option<Vec<u8>>; 4];

fn snapshot(scratch: &Scratch) -> impl Fn() -> Snapshot + use<> {
    let paths = FILES.map(|name| scratch.path(name));
    move || paths.each_ref().map(|path| fs::read(path).ok())
}

fn build(scratch: &Scratch, table: &str) -> Result<()> {
    let [lock, book, keys, cover] = FILES.map(|name| scratch.path(name));
    let output = OutputSpec { path: Some(book), key_path: Some(keys), ..OutputSpec::default() };
    let cover = CoverSpec {
        path: cover,
        picture: None,
        is_picture_whole: false,
        blurb: None,
        design: Default::default(),
        colour: None,
    };
    let spec = BookSpec {
        cover: Some(cover),
        lock: Some(LockSpec { path: lock, update: false }),
        ..book_of(scratch.write("lists.csv", table), output)
    };
    run(&scratch.context, &spec, Faults::default())
}

#[test]
fn a_clue_that_differs_from_the_locked_one_is_told_once() {
    let scratch = Scratch::new();
    for clue in ["It purrs", "It purrs", "It miaows", "It miaows"] {
        build(&scratch, &format!("theme,word,clue\nPets,cat,{clue}\nPets,dog,It barks\n")).unwrap();
    }
    let told = Vec::from_iter(scratch.notices().into_iter().filter(|notice| notice.contains("new clues")));
    assert_eq!(told, ["There are new clues in 1 puzzle: 1. Pets."]);
}

#[test]
fn a_book_that_is_interrupted_at_each_step_in_turn_leaves_its_files_whole() {
    const REVISED: &str = "theme,word\nSea,crab\nSea,whale\nFarm,cow\nFarm,pig\n";
    for is_rebuilt in [true, false] {
        let scratch = Scratch::new();
        let look = snapshot(&scratch);
        if is_rebuilt {
            build(&scratch, "theme,word\nPets,cat\nPets,dog\n").unwrap();
        }
        let old = look();
        let restore = || {
            for (name, content) in FILES.iter().zip(&old) {
                _ = fs::remove_file(scratch.path(name));
                content.iter().for_each(|content| _ = scratch.write(name, content));
            }
        };

        // What is there before each step is what a build that was killed then would leave.
        let seen = Rc::new(RefCell::new(Vec::new()));
        let (record, look_then) = (Rc::clone(&seen), snapshot(&scratch));
        BEFORE_STEP.set(Box::new(move || {
            record.borrow_mut().push(look_then());
            Ok(())
        }));
        build(&scratch, REVISED).unwrap();
        let (new, seen) = (look(), seen.take());
        assert!(old.iter().zip(&new).all(|(old, new)| old != new));
        let new_files = |files: &Snapshot| {
            let count = files.iter().zip(&new).take_while(|(file, new)| file == new).count();
            assert!(files[count..] == old[count..], "a file is broken, or new before the lock file");
            count
        };
        let mut counts = Vec::from_iter(seen.iter().map(new_files));
        counts.dedup();
        assert_eq!(counts, [0, 1, 2, 3]);

        for (failing, then) in seen.iter().enumerate() {
            for does_disk_recover in [true, false] {
                restore();
                let mut steps = 0..;
                BEFORE_STEP.set(Box::new(move || match steps.next().unwrap() {
                    step if step == failing || (step > failing && !does_disk_recover) => {
                        Err(io::ErrorKind::PermissionDenied.into())
                    }
                    _ => Ok(()),
                }));
                let fault = build(&scratch, REVISED).unwrap_err();
                let expected = if does_disk_recover { 0 } else { new_files(then) };
                assert_eq!(new_files(&look()), expected, "step {failing}");
                assert_eq!(fault.is(PARTLY_WRITTEN), expected > 0);
                let mut names = fs::read_dir(scratch.path("")).unwrap().map(|file| file.unwrap().file_name());
                assert!(names.all(|name| !name.to_string_lossy().starts_with('.')));
            }
        }
        BEFORE_STEP.set(Box::new(|| Ok(())));
    }
}
