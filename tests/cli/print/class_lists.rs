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

/// The names with bars between them, and the notices.
fn read(list: &str, options: &str) -> (String, String) {
    let home = Home::new();
    home.write("class.csv", list);
    let run = home.run(&format!("{COMMAND} class.csv {options}"));
    let notices = run.stderr.clone();
    (names(&run.succeeded()).join("|"), notices)
}

#[test]
fn notes_below_an_empty_row_get_no_sheet_and_are_not_quoted() {
    let (names, notices) = read(
        "Surname,Forename,Notes\nFinch,Ada,asthma\nOtter,Ben,\n,,\nMedical alerts,,\nAda Finch has epilepsy,,\n\
         EpiPen,,\nTeacher,Mrs Patel,\nBoys,1,\n",
        "",
    );
    assert_eq!(names, "Ada Finch|Ben Otter");
    assert!(notices.contains("lines 5 to 9") && !notices.contains("Medical"), "{notices}");
    for list in [
        "Name,DOB\nAda,1/2/2018\nBen,3/4/2018\n\nSwimming\nGirls,2\n\nCy,5/6/2018\n",
        "Name,Notes\nAda,asthma\n\nBen,\n\nCy,\n\nMedical alerts,\n",
        "Name,Age\nAda,8\nBen,\"9\nin May\"\nCy,\n",
        "Name,Age\nAda,8\nBen,9\n\nClass 4C\nName,Age\nCy,8\n",
        "Ada\nBen\n\nCy\n",
    ] {
        assert_eq!(read(list, "").0, "Ada|Ben|Cy", "{list}");
    }
}

#[test]
fn a_note_for_a_preferred_name_and_a_code_after_a_name_are_not_printed() {
    for note in ["same", "Same", "do not use dad surname", "Do not use dad surname", "ASK MUM", "SEN", "-"] {
        let list = format!("Surname,Forename,Preferred name\nMoss,Eli,{note}\nLi,Alan,AJ\nli,cyrus,cy\n");
        assert_eq!(read(&list, "").0, "Eli Moss|AJ Li|cy li", "{note}");
    }
    let (names, notices) = read("Name\nDev Shah SEN\nAda EAL/FSM\nMIRA SEN\nRia Sen\n", "");
    assert_eq!(names, "Dev Shah|Ada|MIRA SEN|Ria Sen");
    assert!(notices.contains("line 2 and line 3"), "{notices}");
    let list = "Surname,Preferred name\nFinch,Ada\nSmall,N/A\nYoung,-\nMoss,same\n";
    assert_eq!(read(list, "--names-column 2,1").0, "Ada Finch|Small|Young|Moss");
}

#[test]
fn a_name_that_pupils_share_is_told() {
    let (names, notices) = read("Surname,Forename,Known as\nKhan,Mohammed,Mo\nKhan,Mohsin,Mo\n", "");
    assert_eq!(names, "Mo Khan|Mo Khan");
    assert!(notices.contains("\"Mo Khan\" (lines 2 and 3)"), "{notices}");
}
