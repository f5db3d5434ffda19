use super::recipe::{Recipe, text_of};
use super::*;
use crate::jobs::Scratch;
use crate::jobs::output::OutputSpec;
use crate::jobs::words::WordChoice;
use crate::print::Paper;
use crate::scramble::{Ending, SheetSpec};
use crate::search::{Crossing, Difficulty, Direction, Layout, Leftover, Padding, Puzzle, PuzzleSpec, Shape};
use crate::words::{Repeats, WordSpec, built_in};

#[test]
fn a_tables_columns_overrule_the_spec_for_their_own_list_only() {
    let scratch = Scratch::new();
    let table = "theme,word,size\nPets,cat,7\nPets,dog,\nSea,crab,\nSea,whale,\n";
    let search = PuzzleSpec { size: "9".parse().ok(), ..PuzzleSpec::new(WordSpec::of_words([""; 0]), "") };
    let order = Order {
        lists: Some(scratch.write("lists.csv", table)),
        words: WordChoice::default(),
        template: Template::Search(search),
        seed: Some("1".into()),
        count: 1,
    };
    let source = Source::ToMake(Box::new(order));
    let spec = BookSpec {
        chapters: vec![ChapterSpec {
            place: None,
            title: None,
            subtitle: None,
            source,
            output: OutputSpec::default(),
        }],
        matter: MatterSpec::default(),
        cover: None,
        output: OutputSpec { path: Some(scratch.path("book.json")), ..OutputSpec::default() },
        first_number: 1,
        threads: 1,
        lock: None,
    };
    run(&scratch.context, &spec, Faults::default()).unwrap();
    let written = scratch.read("book.json");
    let widths = written.lines().map(|line| Puzzle::from_json(line).unwrap().grid().size().width());
    assert_eq!(Vec::from_iter(widths), [7, 9]);
}

/// Lock files depend on these texts and this hash. If the test fails, mend the code and not the test.
#[test]
fn recipes_are_as_the_manual_states_for_good() {
    let words = WordSpec::of_words(["Sea  Otter", "cafe\u{301}", "CAFÉ"]);
    let simple = Template::Search(PuzzleSpec::new(words.clone(), "one"));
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
        leftover: Leftover::Message("Well done".into()),
        padding: Padding::Padded,
        ..PuzzleSpec::new(pool, "one")
    };
    let expected = "kind=search|seed=one|pool=café|pool=sea otter|exclude=owl|pick=1|no-repeats=true|language=fr|\
                    accents=drop|difficulty=hard|size=9x7|mask=##./###|direction=E|direction=SE|no-crossing=true|\
                    layout=scattered|message=Well done|pad-message=true|";
    assert_eq!(text_of(&Template::Search(full)).replace('\n', "|"), expected);

    let fruit = WordSpec::new(built_in::theme("fruit").unwrap());
    let shaped =
        PuzzleSpec { shape: Shape::named("heart").unwrap(), ..PuzzleSpec::new(fruit.clone(), "one") };
    assert!(text_of(&Template::Search(shaped)).ends_with("difficulty=medium\nshape=heart\n"));
    let riddles = Template::Scramble(SheetSpec { ending: Ending::Finale, ..SheetSpec::new(fruit, "one") });
    let expected = "kind=scramble|seed=one|theme=fruit|accents=keep|difficulty=medium|finale=true|";
    assert_eq!(text_of(&riddles).replace('\n', "|"), expected);
}

#[test]
fn a_page_count_outside_the_printers_range_gets_a_notice_that_names_it() {
    let notice = |pages, paper| checks::page_count(pages, paper).map(|caution| caution.to_string());
    assert_eq!([24, 828].map(|pages| notice(pages, Paper::A4)), [None, None]);
    for pages in [18, 880] {
        assert!(notice(pages, Paper::A4).unwrap().contains("from 24 to 828"));
    }
    assert_eq!(notice(590, Paper::LETTER), None);
    assert!(notice(592, "8.5x11in".parse().unwrap()).unwrap().contains("from 24 to 590"));
}
