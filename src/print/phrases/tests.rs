use super::*;

fn with_own(tag: Option<&str>, source: &str) -> Phrases {
    let language: Option<PageLanguage> = tag.map(|tag| tag.parse().unwrap());
    Phrases::new(language.as_ref(), Some(OwnPhrases::parse(source).unwrap())).unwrap()
}

fn find_words(phrases: &Phrases, count: usize) -> String {
    phrases.with("find-listed-words", &[("count", count.into())])
}

#[test]
fn a_count_chooses_its_plural() {
    assert_eq!(find_words(&Phrases::default(), 1), "Find the 1 word below.");
    assert_eq!(find_words(&Phrases::default(), 1200), "Find the 1200 words below.");
}

#[test]
fn only_the_last_item_of_a_list_follows_an_and() {
    let phrases = Phrases::default();
    assert_eq!(phrases.list_with_and(&["a"]), "a");
    assert_eq!(phrases.list_with_and(&["a", "b", "c"]), "a, b and c");
}

#[test]
fn a_new_language_has_its_own_plural_rules_and_falls_back_on_english() {
    let czech = with_own(Some("cs"), "find-listed-words = { $count ->\n [few] slova\n *[other] slov\n}");
    assert_eq!([find_words(&czech, 3), find_words(&czech, 5)], ["slova", "slov"]);
    assert_eq!(czech.get("date"), "Date");
    let unknown = Phrases::new(Some(&"cs".parse().unwrap()), None);
    assert_eq!(unknown.unwrap_err(), PhraseError::UnknownLanguage("cs".into()));
}

#[test]
fn a_value_is_isolated_only_from_a_phrase_that_runs_the_other_way() {
    let key_title = |phrases: &Phrases, title: &str| phrases.with("key-title", &[("title", title.into())]);
    let persian = with_own(Some("fa"), "answers = پاسخ\nkey-title = { $title }: پاسخ");
    assert_eq!(persian.direction(), TextDirection::RightToLeft);
    assert_eq!(key_title(&persian, "گربه"), "گربه: پاسخ");
    assert_eq!(key_title(&persian, "Cats!"), "\u{2068}Cats!\u{2069}: پاسخ");
    assert_eq!(key_title(&Phrases::default(), "گربه"), "\u{2068}گربه\u{2069}: answers");
}

#[test]
fn a_phrase_cannot_steer_a_terminal() {
    assert_eq!(with_own(None, "name = a\u{1b}[2J{ \"\\u001B\\u0007\" }b").get("name"), "ab");
}

#[test]
fn each_mistake_in_a_file_is_named() {
    let message = |source: &str| OwnPhrases::parse(source).err().unwrap().to_string();
    assert_eq!(message("name = Nom\n\ndate: Date\n"), "line 3 cannot be read");
    assert_eq!(message("# Nothing\n"), "it has no phrases");
    assert_eq!(message("nme = Nom"), "there is no phrase called \"nme\"");
    assert_eq!(message("name = a\nname = b"), "\"name\" is given twice");
    assert_eq!(message("key-title = { $titel }"), "\"key-title\" has no placeholder $titel");
    assert!(message("name = { date }").contains("other than text"));
    assert!(message(&format!("name = {}", "{".repeat(100_000))).contains("limit"));
}

#[test]
fn plurals_follow_the_rules_of_each_language() {
    let forms = |tag: &str, counts: &[usize]| {
        let phrases = Phrases::of(tag.parse().unwrap());
        Vec::from_iter(counts.iter().map(|&count| find_words(&phrases, count)))
    };
    for (text, noun) in forms("ru", &[21, 3, 12]).iter().zip(["21 слово ", "3 слова ", "12 слов "])
    {
        assert!(text.contains(noun), "{text}");
    }
    for (text, noun) in forms("pl", &[22, 12]).iter().zip(["22 słowa ", "12 słów "]) {
        assert!(text.contains(noun), "{text}");
    }
    for (text, noun) in forms("ar", &[2, 7, 15]).iter().zip(["الكلمتين", "7 كلمات", "15 كلمة"])
    {
        assert!(text.contains(noun), "{text}");
    }
}

#[test]
fn a_page_follows_its_puzzle_unless_a_language_was_chosen() {
    let date = |phrases: &Phrases| phrases.for_language("de".parse().unwrap()).get("date");
    assert_eq!(date(&Phrases::default()), "Datum");
    assert_eq!(date(&with_own(None, "name = Detektiv")), "Datum");
    assert_eq!(date(&with_own(None, "date = Tag")), "Tag");
    assert_eq!(date(&Phrases::new(Some(&"es-MX".parse().unwrap()), None).unwrap()), "Fecha");
}

#[test]
fn only_hebrew_and_arabic_pages_run_from_the_right() {
    let from_the_right = Language::all().filter(|&it| Phrases::of(it).direction().is_right_to_left());
    assert_eq!(Vec::from_iter(from_the_right.filter_map(Language::tag)), ["he", "ar"]);
}

#[test]
fn french_has_a_no_break_space_before_its_tall_punctuation() {
    let source = PageLanguage::from("fr".parse::<Language>().unwrap()).source().unwrap();
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        assert!(
            line.match_indices([':', ';', '?', '!']).all(|(at, _)| line[..at].ends_with('\u{A0}')),
            "{line}"
        );
    }
    assert_eq!(Phrases::of("fr".parse().unwrap()).get("message-label"), "Message\u{A0}:");
}

fn resource(language: Language) -> Arc<fluent_bundle::FluentResource> {
    catalogue::parse_built_in(PageLanguage::from(language).source().unwrap())
}

#[test]
fn every_catalogue_has_every_phrase_and_shows_every_placeholder() {
    let english = resource(Language::ENGLISH);
    let expected = own::placeholders(&english).unwrap();
    for language in Language::all() {
        let translation = resource(language);
        let found = own::placeholders(&translation).unwrap();
        let missing = Vec::from_iter(expected.keys().filter(|id| !found.contains_key(*id)));
        assert!(missing.is_empty(), "{language} lacks {missing:?}");
        // A built-in catalogue must pass what a user's must, since users start from it.
        assert_eq!(
            OwnPhrases::parse(PageLanguage::from(language).source().unwrap()).err(),
            None,
            "{language}"
        );

        // Below three, many languages write a count as a word. These reach every other plural form.
        for first_value in [3, 5, 11, 21, 100] {
            for (id, names) in &expected {
                let values = Vec::from_iter(names.iter().copied().zip((first_value..).step_by(1000)));
                let arguments = FluentArgs::from_iter(values.iter().copied());
                let [english, text] = [Language::ENGLISH, language]
                    .map(|language| Catalogue::built_in(language).unwrap().format(id, &arguments).unwrap());
                for (name, value) in values {
                    let shows = |text: &str| {
                        text.split(|it: char| !it.is_ascii_digit()).any(|it| it == value.to_string())
                    };
                    assert_eq!(shows(&text), shows(&english), "{language}: ${name} in {id}");
                }
                let is_a_sentence =
                    english.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).count() > 2;
                assert!(
                    language == Language::ENGLISH || !is_a_sentence || text != english,
                    "{language}: {id}"
                );
            }
        }
    }
}
