//! What holds for the options of every command: repeats, the file of defaults, and help.

use crate::support::Home;

fn with_config(toml: &str) -> Home {
    let home = Home::new().with("WORDYARD_CONFIG", "settings/wordyard.toml");
    home.write("settings/wordyard.toml", toml);
    home
}

#[test]
fn a_later_option_overrules_an_earlier_one_unless_it_collects() {
    let arguments = "search generate cat --size 5 --size 9 --key --key --secret-word dog --secret-word hen";
    let puzzle = Home::new().json(arguments).remove(0);
    assert_eq!(puzzle["width"], 9);
    assert_eq!(puzzle["words"].as_array().unwrap().len(), 3);
}

#[test]
fn the_file_gives_defaults_and_the_command_line_overrules_them() {
    let home =
        with_config("theme = 'ocean'\nsize = 14\ndirections = ['E', 'SE']\nLowercase = true\nlevel = 3");
    let puzzle = home.json("search generate").remove(0);
    assert_eq!((&puzzle["title"], &puzzle["width"]), (&"Ocean".into(), &14.into()));
    assert_eq!(puzzle["directions"], serde_json::json!(["E", "SE"]));

    let puzzle = home.json("search generate cat dog --size 6 --directions S --lowercase=false").remove(0);
    assert_eq!((&puzzle["words"][0]["answer"], &puzzle["width"]), (&"CAT".into(), &6.into()));
    assert_eq!(puzzle["directions"], serde_json::json!(["S"]));
    assert_eq!(home.json("search generate --numbers")[0]["title"], "Number Search");
}

#[test]
fn typed_words_overrule_every_other_source() {
    for source in
        ["all-themes = true", "theme = 'ocean'", "numbers = true", "words-file = 'none.txt'", "pick = 1"]
    {
        let puzzle = with_config(source).json("search generate cat dog").remove(0);
        assert_eq!(puzzle["words"].as_array().unwrap().len(), 2, "{source}");
    }
}

#[test]
fn the_command_line_turns_off_a_switch_at_the_top_of_a_book_file() {
    let home = Home::new();
    home.write("book.toml", "theme = 'pets'\npick = 2\nlowercase = true");
    for (flag, is_lower_case) in [("", true), ("--lowercase=false", false)] {
        let puzzle = home.json(&format!("search book book.toml {flag}")).remove(0);
        assert_eq!(
            puzzle["words"][0]["answer"].as_str().unwrap().contains(char::is_lowercase),
            is_lower_case
        );
    }
}

#[test]
fn a_default_never_changes_what_another_kind_of_command_acts_on() {
    let home = with_config("theme = 'ocean'\nformat = 'pdf'\ndifficulty = 'hard'");
    home.write("pets.txt", "cat\ndog\n");
    assert!(home.ok("dict import pets.txt").starts_with("pets: "));
    assert!(home.ok("dict list").starts_with("NAME"));
    assert!(home.ok("search generate").starts_with("%PDF"));
    home.ok("search generate -o puzzle.json");
    assert!(home.read("puzzle.json").contains(r#""difficulty":"hard""#));
    home.feed("search play puzzle.json", "quit\n").succeeded();
}

#[test]
fn files_to_read_are_found_beside_the_file_of_defaults() {
    let home = with_config("words-file = 'pets.txt'\nshape = 'bar.txt'\noutput = 'out.json'");
    home.write("settings/pets.txt", "cat\n");
    home.write("settings/bar.txt", "####\n");
    home.ok("search generate");
    assert!(home.read("out.json").contains(r#""width":4,"height":1"#));
}

#[test]
fn a_faulty_file_of_defaults_is_named_with_its_fault() {
    let cases = [
        ("dificulty = 'hard'", "did you mean \"difficulty\"?"),
        ("difficulty = 'tough'", "easy, medium, hard, expert"),
        ("size = 'big'", "\"size\" cannot have that value"),
        ("key = 'yes'", "true or false"),
        ("title = ['a', 'b']", "one text or number"),
        ("\ntitle = Pets", "line 2"),
    ];
    for (toml, fault) in cases {
        let home = with_config(toml);
        home.run("search generate").failed(2, &["wordyard.toml (WORDYARD_CONFIG)", fault]);
        home.ok("search generate --help");
    }
    Home::new().with("WORDYARD_CONFIG", "none.toml").run("dict list").failed(1, &["none.toml"]);
    Home::new().with("WORDYARD_CONFIG", "").ok("dict list");
}

#[test]
fn short_help_leaves_out_the_rare_options_and_both_show_the_number_placeholder() {
    let home = Home::new();
    let (short, long) = (home.ok("search generate -h"), home.ok("search generate --help"));
    assert!(short.contains("--theme") && !short.contains("--header-line"));
    assert!(long.contains("--header-line"));
    assert!(short.contains("{n} in its name") && long.contains("{n} in its name"));
}
