//! The features that are crossed, and the pairs of them that are refused. A new option gets a line here.

/// One way to set a feature.
pub struct Choice {
    pub name: &'static str,
    /// Options that decide what the puzzle is.
    pub making: &'static str,
    /// Options that decide how it is printed.
    pub printing: &'static str,
}

/// A choice that is a default, or that shapes the command and is not an option of it.
const fn plain(name: &'static str) -> Choice {
    Choice { name, making: "", printing: "" }
}

const fn making(name: &'static str, making: &'static str) -> Choice {
    Choice { name, making, printing: "" }
}

const fn printing(name: &'static str, printing: &'static str) -> Choice {
    Choice { name, making: "", printing }
}

pub const FORMATS: &[Choice] = &[
    plain("txt"),
    plain("csv"),
    plain("json"),
    plain("pdf"),
    plain("svg"),
    printing("png", "--dpi 30"),
    plain("docx"),
    plain("html"),
];

/// The first choice of each feature goes with any other choice.
pub const FEATURES: &[&[Choice]] = &[
    &[plain("search"), plain("scramble")],
    &[plain("generate"), plain("print"), plain("book"), plain("book file")],
    FORMATS,
    &[
        making("theme", "--theme animals --pick 8"),
        making("own list", "--words-file pets.csv"),
        making("German", "--theme german-animals --pick 6"),
        making("phonics", "--theme phonics-sh --pick 6"),
        making("Hebrew", "--words-file hebrew.csv --language he"),
    ],
    &[
        plain("words"),
        printing("clues", "--show clues"),
        printing("both", "--show both"),
        printing("no vowels", "--show no-vowels"),
        printing("scrambled", "--show scrambled"),
        printing("count", "--show count"),
        // A theme then draws other words.
        Choice { name: "pictures", making: "--show pictures", printing: "--show pictures" },
    ],
    &[plain("any age"), making("adults", "--audience adults"), making("short words", "--letters 3-7")],
    &[plain("rectangle"), making("heart", "--shape heart"), making("winding", "--layout winding")],
    &[plain("no message"), making("finale", "--finale")],
    &[
        making("medium", "--difficulty medium"),
        making("easy", "--difficulty easy"),
        making("hard", "--difficulty hard"),
    ],
    &[
        plain("no class"),
        printing("class", "--names class.csv"),
        printing("file for each pupil", "--names class.csv"),
        making("groups", "--names groups.csv"),
        making("same puzzle", "--names class.csv --same-puzzle"),
    ],
    &[plain("sorted"), making("typed", "--order typed")],
    &[
        plain("plain"),
        printing("classic", "--style classic"),
        printing("infant", "--style infant"),
        printing("large print", "--large-print"),
        printing("two to a page", "--per-page 2"),
    ],
    &[plain("built-in block list"), making("own block list", "--block blocked.txt")],
];

/// Two choices that do not go together, and what the refusal says.
pub const REFUSED: &[(&str, &str, &str)] = &[
    ("scramble", "book", "unexpected argument '--kind'"),
    ("scramble", "heart", "unexpected argument '--shape'"),
    ("scramble", "winding", "unexpected argument '--layout'"),
    // Six short words that each have SH cannot all be kept from one another's.
    ("phonics", "winding", "--pick 4"),
    ("winding", "finale", "none is left for a message"),
    ("book", "class", "a book has no class list"),
    ("book", "file for each pupil", "a book is one file"),
    ("book", "groups", "a book has no class list"),
    ("book", "same puzzle", "a book has no class list"),
    ("book file", "groups", "a book has no class list"),
    ("book file", "same puzzle", "a book has no class list"),
    ("book file", "class", "a book has no class list"),
    ("book file", "file for each pupil", "a book is one file"),
];

/// Choices that work in pairs, but that together may need more room than a page has, or more words than a list has.
pub const CROWDED: &[&[&str]] = &[
    &["scramble", "finale", "two to a page", "both"],
    &["scramble", "finale", "two to a page", "clues"],
    &["scramble", "finale", "phonics", "pictures"],
];

pub const PUPILS: [&str; 2] = ["Imara Quill", "Bodhi Vexley"];
pub const PRIVATE_NOTE: &str = "epipen";
pub const OWN_BLOCKED_WORDS: [&str; 3] = ["tea", "ore", "sit"];

/// The files that the options name. Some clues hold their own answer, or another.
pub fn files() -> [(&'static str, String); 5] {
    let pets = "word,clue\nrabbit,A rabbit hops\nhamster,Smaller than rabbits\ncanary,It sings\n\
        goldfish,It swims in a bowl\nkitten,It purrs\ntortoise,It has a shell\ndonkey,It brays\n\
        budgie,A cousin of the canary\npuppy,It barks\n";
    let hebrew = "word,clue\nארנבת,קופצת בשדה\nחתולה,שותה חלב\nתרנגול,קורא בבוקר\nצפרדע,גרה בביצה\n\
        כבשה,נותנת צמר\nדולפין,שוחה בים\nיונים,עפות מעל הגג\nנמלה,חרוצה וקטנה\nעכביש,טווה קורים\nסוסים,דוהרים מהר\n";
    let with_pictures = |list: &str, emoji: &str| {
        let cells = ["picture".to_owned()].into_iter().chain(emoji.chars().map(String::from));
        String::from_iter(list.lines().zip(cells).map(|(row, cell)| format!("{row},{cell}\n")))
    };
    let class = format!("Name,Medical\n{},{PRIVATE_NOTE}\n{},\n", PUPILS[0], PUPILS[1]);
    let groups = format!("Name,Group,Level\n{},{PRIVATE_NOTE},easy\n{},Owls,\n", PUPILS[0], PUPILS[1]);
    [
        ("groups.csv", groups),
        ("pets.csv", with_pictures(pets, "🐇🐹🐤🐟🐱🐢🫏🦜🐶")),
        ("hebrew.csv", with_pictures(hebrew, "🐇🐈🐓🐸🐑🐬🕊🐜🕷🐎")),
        ("class.csv", class),
        ("blocked.txt", OWN_BLOCKED_WORDS.join("\n")),
    ]
}
