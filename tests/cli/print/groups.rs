//! Each pupil gets the list of their group, at their level, and no page says which those are.

use serde_json::Value;

use super::pages::{string, words};
use crate::search::judge;
use crate::support::{Home, docx};

const CLASS: &str =
    "Name,Group,Level\nAda,Robins,easy\nBen, wrens ,HARD\nCy,Robin group,Easy\nDev,Owls,\nEve,WRENS,hard\n";
const COLUMNS: &str = "Robins,Wrens,Owls\ncat,because,rhythm\ndog,friend,separate\nsun,,queue\n";
const LISTS: [&str; 5] =
    ["cat dog sun", "because friend", "cat dog sun", "queue rhythm separate", "because friend"];

fn home() -> Home {
    let home = Home::new();
    home.write("class.csv", CLASS);
    home.write("lists.csv", COLUMNS);
    home
}

fn command(game: &str, more: &str) -> String {
    format!("{game} generate --names class.csv --seed 1 {more}")
}

fn lists(puzzles: &[Value]) -> Vec<String> {
    let list = |puzzle| {
        let mut texts = Vec::from_iter(words(puzzle).iter().map(|word| string(&word["text"])));
        texts.sort_unstable();
        texts.join(" ")
    };
    puzzles.iter().map(list).collect()
}

fn field<'a>(puzzles: &'a [Value], name: &str) -> Vec<&'a str> {
    puzzles.iter().map(|puzzle| string(&puzzle[name])).collect()
}

fn name_lines(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with("Name")).collect()
}

#[test]
fn a_group_has_its_column_or_section_however_the_lists_are_typed() {
    let home = home();
    for (name, text) in [
        ("a.csv", COLUMNS),
        (
            "b.csv",
            "Week 3;;\nRobin group;Wren group;Owl group\ncat;because;rhythm\ndog;friend;separate\nsun;;queue\n",
        ),
        (
            "c.csv",
            "Word,Group\ncat,Robins\nbecause,Wrens\ndog,robins\nsun,Robins\nfriend,Wrens\nrhythm,Owls\nseparate,\nqueue,\n",
        ),
        (
            "d.txt",
            "Spellings week 3\n\nRobins\ncat\ndog\nsun\n\nWrens\nbecause\nfriend\n\nOwls\nrhythm\nseparate\nqueue\n",
        ),
        (
            "e.md",
            "# Robins (Week 3)\n- cat\n- dog\n- sun\n# Wrens\n- because\n- friend\n# Owls\n- rhythm\n- separate\n- queue\n",
        ),
        (
            "f.json",
            r#"{"Robins":["cat","dog","sun"],"Wrens":["because","friend"],"Owls":["rhythm","separate","queue"]}"#,
        ),
        (
            "g.txt",
            "Robin group\ncat\ndog\nsun\nWren group\nbecause\nfriend\nOwl group\nrhythm\nseparate\nqueue\n",
        ),
        ("h.txt", "robins\ncat, dog, sun\n\nwrens\nbecause, friend\n\nowls\nrhythm, separate, queue\n"),
        ("i.csv", "Robins,cat,dog,sun\nWrens,because,friend,\nOwls,rhythm,separate,queue\n"),
        (
            "j.csv",
            "Robins,Clue,Wrens,Clue,Owls,Clue\ncat,Pet,because,As,rhythm,Beat\ndog,Pup,friend,Pal,separate,Part\nsun,Star,,,queue,Line\n",
        ),
        (
            "k.csv",
            "Week,Group,Word\n3,Robins,cat\n,,dog\n,,sun\n3,Wrens,because\n,,friend\n3,Owls,rhythm\n,,separate\n,,queue\n",
        ),
        (
            "l.json",
            r#"{"Robins":["Robin group","cat","dog","sun"],"Wrens":["Wrens","because","friend"],"Owls":["rhythm","separate","queue"]}"#,
        ),
    ] {
        home.write(name, text);
        for game in ["search", "scramble"] {
            let puzzles = home.json(&command(game, &format!("--words-file {name}")));
            assert_eq!(lists(&puzzles), LISTS, "{game} {name}");
            assert_eq!(field(&puzzles, "difficulty"), ["easy", "hard", "easy", "medium", "hard"]);
        }
    }
    judge::passed(&home.feed(&command("search", "--words-file - --format json"), COLUMNS).succeeded(), &[]);

    home.write("class.csv", "Name,Group\nAda,1\nBen,2\n");
    home.write("runs.txt", "Group 1: cat, dog, sun\nGroup 2: because, friend, school\n");
    let puzzles = home.json(&command("search", "--words-file runs.txt"));
    assert_eq!(lists(&puzzles), ["cat dog sun", "because friend school"]);
}

#[test]
fn pupils_who_are_alike_share_a_puzzle_and_a_key_that_names_them() {
    let home = home();
    for game in ["search", "scramble"] {
        let own = home.json(&command(game, "--words-file lists.csv"));
        assert_ne!(own[0]["id"], own[2]["id"]);
        let same = command(game, "--words-file lists.csv --same-puzzle");
        let shared = home.json(&same);
        assert_eq!([&shared[0], &shared[1]], [&shared[2], &shared[4]]);

        let text = home.ok(&format!("{same} --key"));
        assert_eq!(name_lines(&text)[4..], ["Name: Eve", "Names: Ada, Cy", "Names: Ben, Eve", "Name: Dev"]);
        home.ok(&format!("{same} -o set.json"));
        assert_eq!(home.ok(&format!("{game} print set.json --names class.csv --same-puzzle --key")), text);

        home.ok(&format!("{same} --key -o '{{name}}.txt' --key-file 'key-{{n}}.txt'"));
        assert_eq!(name_lines(&home.read("Cy.txt")), ["Name: Cy", "Name: Cy"]);
        let keys = Vec::from_iter(home.files().into_iter().filter(|name| name.starts_with("key-")));
        assert_eq!(keys, ["key-1.txt", "key-2.txt", "key-4.txt"]);
    }
}

#[test]
fn one_puzzle_from_a_file_or_a_day_serves_a_whole_class() {
    let home = home();
    home.ok("search generate cat dog -o one.json");
    for command in ["search print one.json", "search generate --daily", "scramble generate --daily"] {
        let text = home.ok(&format!("{command} --names class.csv --same-puzzle --key"));
        assert_eq!(name_lines(&text)[4..], ["Name: Eve", "Names: Ada, Ben, Cy, Dev, Eve"]);
    }
}

#[test]
fn no_page_or_key_names_a_group_or_a_level() {
    let home = home();
    for game in ["search", "scramble"] {
        for format in ["txt", "csv", "svg", "docx"] {
            let options = "--words-file lists.csv --same-puzzle --key --title '{theme} for {name}'";
            home.ok(&command(game, &format!("{options} -o 'out {{theme}}.{format}'")));
            let title = if game == "search" { "Word Search" } else { "Word Scramble" };
            let name = format!("out {title}.{format}");
            let text = if format == "docx" { docx::text(&home.path(&name)) } else { home.read(&name) };
            let text = text.to_lowercase();
            assert!(text.contains("ada, cy"), "{text}");
            for private in ["robin", "wren", "owls", "easy", "hard"] {
                assert!(!text.contains(private), "{private} in {name}");
            }
        }
    }
}

#[test]
fn every_fault_of_the_pupils_and_the_lists_is_told_in_one_run() {
    let home = home();
    home.write("class.csv", format!("{CLASS}Fay,Larks,easy\nGus,,medium\nHal,larks,meduim\n"));
    home.write("lists.csv", format!("{COLUMNS}a,,3:30\n"));
    for game in ["search", "scramble"] {
        let before = home.files();
        home.run(&command(game, "--words-file lists.csv -o out.pdf")).failed(
            1,
            &[
                "5 faults",
                "no list for the group \"Larks\", of Fay (line 7) and Hal (line 9)",
                "no group is given for Gus (line 8)",
                "not a difficulty for Hal (line 9)",
                "\"Robins\": line 5: \"a\" has fewer than two letters",
                "\"Owls\": line 5: 3:30 would be",
            ],
        );
        assert_eq!(home.files(), before);
    }
    home.write("class.csv", CLASS);
    for unfinished in ["Robins\ncat\ndog\n", "Robin group,Wren group,Owl group\n"] {
        home.write("lists.csv", unfinished);
        home.run(&command("search", "--words-file lists.csv")).failed(1, &["\"Owls\", of Dev (line 5)"]);
    }
    home.write("class.csv", "Name,Group\nAda,1\nBen,2\n");
    home.write("lists.csv", COLUMNS);
    home.run(&command("search", "--words-file lists.csv"))
        .failed(1, &["Ada (line 2)", "Ben (line 3)", "--all"]);
    assert_eq!(words(&home.json(&command("search", "--words-file lists.csv --all"))[0]).len(), 8);
}

#[test]
fn a_form_or_a_reading_level_changes_nothing() {
    let home = home();
    home.write("one.txt", "4B spellings\n\ncat\ndog\nsun\n");
    home.write("clues.csv", "Country,Capital\nFrance,Paris\nSpain,Madrid\nItaly,Rome\n");
    home.write("weeks.md", "# Week 1\n- cat\n# Week 2\n- dog\n# Week 3\n- sun\n");
    for source in
        ["--theme animals", "--words-file one.txt", "--words-file clues.csv", "--words-file weeks.md"]
    {
        home.write("class.csv", "Name\nAda\nBen\nCy\n");
        let plain = home.ok(&command("search", source));
        home.write("class.csv", "Name,Group,Level\nAda,4B,low\nBen,4A,medium\nCy,,high\n");
        let run = home.run(&command("search", source));
        assert!(
            run.stderr.contains("do not set the difficulty") && !run.stderr.contains("high"),
            "{}",
            run.stderr
        );
        assert_eq!(run.succeeded(), plain);
    }
}

#[test]
fn a_list_that_holds_the_names_of_groups_by_chance_is_one_list() {
    let home = home();
    for list in
        ["robins\ncrows\nwrens\ngulls\nowls\nswans\n", "cat, dog, sun\nhat, pen, cup\nowls, map, bed\n"]
    {
        home.write("birds.txt", list);
        let lists = lists(&home.json(&command("search", "--words-file birds.txt")));
        assert!(lists.iter().all(|list| *list == lists[0] && list.contains("owls")), "{lists:?}");
    }
}

#[test]
fn the_spelling_group_counts_and_a_column_of_names_does_not() {
    let home = home();
    home.write(
        "class.csv",
        "Tanuló,Group,Spelling group,Level,Difficulty\nAda,4B,Owls,12,expert\nBen,4B,Wrens,9,-\n",
    );
    let puzzles =
        home.json(&command("scramble", "--words-file lists.csv --names-column Tanuló --difficulty easy"));
    assert_eq!(lists(&puzzles), LISTS[3..]);
    assert_eq!(field(&puzzles, "difficulty"), ["hard", "easy"]);

    home.write("class.csv", "Group,Room\nOwls,1\nLarks,2\n");
    let text = home.ok(&command("search", "--words-file lists.csv --word-column Owls --names-column Group"));
    assert_eq!(name_lines(&text), ["Name: Owls", "Name: Larks"]);
}

#[test]
fn no_word_is_repeated_across_levels() {
    let puzzles = home().json(&command("search", "--theme animals --pick 6 --no-repeats"));
    let all = lists(&puzzles).join(" ");
    let texts = puzzles.iter().flat_map(words).map(|word| string(&word["text"]));
    assert_eq!(std::collections::HashSet::<_>::from_iter(texts).len(), 30, "{all}");
}
