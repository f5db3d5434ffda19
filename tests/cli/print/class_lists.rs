//! Only names are taken from a class list.

use crate::support::Home;

const COMMAND: &str = "search generate cat dog --seed 1 --names";

fn names(page: &str) -> Vec<&str> {
    page.lines().filter_map(|line| line.strip_prefix("Name: ")).collect()
}

#[test]
fn a_note_is_neither_printed_nor_quoted_in_a_notice() {
    let home = Home::new();
    home.write("class.csv", "Schüler,Needs\nAda Finch (asthma),inhaler\n,inhaler\nBen Otter,\n");
    let run = home.run(&format!("{COMMAND} class.csv"));
    let stderr = run.stderr.clone();
    let page = run.succeeded();
    assert_eq!(names(&page), ["Ada Finch", "Ben Otter"]);
    assert!(stderr.contains("line 2") && stderr.contains("line 3"), "{stderr}");
    assert!(![&page, &stderr].iter().any(|text| text.contains("inhaler") || text.contains("asthma")));
}

#[test]
fn each_offer_gives_the_names_that_it_shows() {
    for (list, wanted) in [
        ("Finch,Ada,2017-03-12,uses an inhaler\nOtter,Ben,2017-04-01,\n", "Ada Finch, Ben Otter"),
        ("Ada;Robins\nBen;Robins\n", "Ada, Ben"),
        ("Család név,Kereszt név,Class\nFinch,Ada,4\nOtter,Ben,4\n", "Ada Finch, Ben Otter"),
        ("Ada, Ben\nCy, Dev\n", "Ada, Ben, Cy"),
    ] {
        let home = Home::new();
        home.write("class.csv", list);
        let message = home
            .run(&format!("{COMMAND} class.csv"))
            .failed(1, &["--names-column", &format!("# {wanted}\n")]);
        assert!(!message.contains("inhaler") && !message.contains("2017"), "{message}");
        for (options, shown) in message.lines().filter_map(|line| line.split_once("  # ")) {
            let page = home.ok(&format!("{COMMAND} class.csv {options}"));
            assert!(names(&page).join(", ").starts_with(shown), "{options}");
        }
    }
}

#[test]
fn columns_are_named_by_heading_number_or_letter() {
    let home = Home::new();
    home.write("class.csv", "Surname,Called,Team\nFinch,Ada,Robins\n");
    for columns in ["2,1", "B,A", "called,surname", "Called --names-column 1"] {
        assert_eq!(names(&home.ok(&format!("{COMMAND} class.csv --names-column {columns}"))), ["Ada Finch"]);
    }
    home.run(&format!("{COMMAND} class.csv --names-column 4")).failed(1, &["class.csv", "from 1 to 3"]);
    home.run("search generate cat --names-column 1").failed(2, &["--names"]);
}
