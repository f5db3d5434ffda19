use super::*;

/// The names, or after a question mark what each offer gives.
fn read(text: &str) -> String {
    let error = match names_in_text(text, &[]) {
        Ok(list) => return list.names().join("|"),
        Err(error) => error,
    };
    let [Fragment::Suggestions(offers)] = &error.diagnosis.way_out.0[..] else { return error.message };
    let tried = |offer: &Suggestion| {
        let columns = offer.options.iter().map(|(_, column)| column.as_ref().unwrap().parse().unwrap());
        names_in_text(text, &Vec::from_iter(columns)).unwrap().names().join("|")
    };
    offers.iter().map(|offer| format!("?{}", tried(offer))).collect()
}

fn assert_read(cases: &[(&str, &str)]) {
    let wrong = cases.iter().map(|&(text, expected)| (text, read(text), expected)).filter(|it| it.1 != it.2);
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn a_class_list_is_read_however_it_was_saved() {
    let texts = [
        "Ada Okafor\nBen Li\n\nAda Okafor\n",
        "1. Ada Okafor\n2. Ben Li\n3. Ada Okafor",
        "1 Ada Okafor\n2 Ben Li\n3 Ada Okafor",
        "Ada Okafor, Ben Li, Ada Okafor\n",
        "Ada Okafor, Ben Li, \nAda Okafor\n",
        "Prénom,Nom,Note\nAda,Okafor,a;b\nBen,Li,c\td\nAda,Okafor,\n",
        "Name\nAda Okafor\nBen Li\nAda Okafor\n",
        "Class 4;;\n;;\nID;SURNAME;First Name\n1;Okafor;Ada\n2;Li;Ben\n;;\n3;Okafor;Ada\n",
        "Email,Student name\na@example.org,Ada Okafor\nb@example.org,\"Ben Li\"\nc@example.org,Ada Okafor\n",
        "Name\n\"Okafor, Ada\"\n\"Li, Ben\"\n\"Okafor, Ada\"\n",
        "Last, First\nOkafor, Ada\nLi, Ben\nOkafor, Ada\n",
        "Name,Age\nAda Okafor,8\nBen Li,9\nName,Age\nAda Okafor,8\nTotal: 3,\n",
        "| Name | Team |\n|---|---|\n| Ada Okafor | Robins |\n| Ben Li | Wrens |\n| Ada Okafor | Wrens |\n",
    ];
    assert_read(&texts.map(|text| (text, "Ada Okafor|Ben Li|Ada Okafor")));
}

#[test]
fn nothing_but_the_name_is_taken() {
    let texts = [
        "Schüler,Needs\nAda Finch,sits near the front\nBen Otter,inhaler in the office",
        "4 élèves;Classe;Moyenne\nAda Finch;;\nBen Otter;;",
        "Parent name,Child's name,Team name\nMary Finch,Ada Finch,Robins\nJo Otter,Ben Otter,Wrens",
        "Parent first name,First name,Last name\nMary,Ada,Finch\nJo,Ben,Otter",
        "Student,Name\n20170041,Ada Finch\n20170042,Ben Otter",
        "Who,Allergies\nAda Finch,Peanuts\nBen Otter,Milk",
        "Ada Finch,allergy\nBen Otter,",
        "\"\x1b[32mAda Finch\x1b[0m\"\nBen Otter",
        "Ada Finch,nut allergy\nBen Otter,",
        "Ada Finch, 12/03/2017, ada@example.org\nBen Otter, 01/04/2017, ben@example.org",
        "7,Ada Finch,F,easy\n8,Ben Otter,M,hard",
        "Ada Finch (nut allergy)\nBen Otter - Inhaler",
        "Ada Finch <ada@example.org>\nBen Otter 01/04/2017",
        "Ada Finch has asthma\nBen Otter: Ventolin",
        "Name\n\"Ada Finch, Asthma\"\n\"Ben Otter\nsits near the front\"",
        "Class 4B\nAda Finch\nBen Otter",
        "Year 4 Robins\nMrs Marsh\nAda Finch\nBen Otter",
        "4B\nAda Finch\nBen Otter",
        "3年2組\nAda Finch\nBen Otter",
        "Robins:\nAda Finch\nBen Otter",
        "Group 1\nAda Finch\nGroup 2\nBen Otter",
        "Class 4B\nAda Finch, Ben Otter",
    ];
    assert_read(&texts.map(|text| (text, "Ada Finch|Ben Otter")));
}

#[test]
fn headings_are_known_in_every_page_language() {
    let whole = [
        "Pupil's name",
        "Name des Kindes",
        "Schüler/in",
        "Nom de l'élève",
        "Nom et prénom",
        "Alumno/a",
        "Nombre y apellidos",
        "Nome do aluno",
        "Cognome e nome",
        "Naam leerling",
        "Imię i nazwisko",
        "Adı Soyadı",
        "Ф.И.О.",
        "Ονοματεπώνυμο",
        "שם התלמיד",
        "اسم الطالب",
        "学生姓名",
        "氏名",
        "학생 이름",
        "student_name",
    ];
    let parts = [
        "Legal Surname;Legal Forename",
        "Name;Vorname",
        "Nom de famille;Prénom",
        "Apellidos;Nombre",
        "Sobrenome;Nome",
        "Cognome;Nome",
        "Achternaam;Voornaam",
        "Nazwisko;Imię",
        "SOYADI;ADI",
        "Фамилия;Имя",
        "Επώνυμο;Όνομα",
        "שם משפחה;שם פרטי",
        "اسم العائلة;الاسم الأول",
    ];
    let texts = whole.map(|it| format!("Xy;{it}\nRobins;Ada Finch"));
    let texts = texts.into_iter().chain(parts.map(|it| format!("{it};Xy\nFinch;Ada;Robins")));
    let texts = Vec::from_iter(texts);
    assert_read(&Vec::from_iter(texts.iter().map(|text| (text.as_str(), "Ada Finch"))));
}

#[test]
fn a_name_is_as_a_teacher_would_write_it() {
    assert_read(&[
        (
            "First name,Last name,Preferred name\nMargaret,Finch,Meg\nBen,Otter,\nCy,Li,N/A",
            "Meg Finch|Ben Otter|Cy Li",
        ),
        ("First name,Last name,Known as\nMargaret,Finch,Meg Finch", "Meg Finch"),
        ("Name,Nickname\nMargaret Finch,Meg\nBen Otter,", "Meg|Ben Otter"),
        ("Name,First name\nAda Finch,Ada", "Ada Finch"),
        ("Roepnaam,Tussenvoegsel,Achternaam\nJan,van der,Berg", "Jan van der Berg"),
        ("名,姓\n伟,王\nWei,Wang", "王伟|Wang Wei"),
        ("姓,名\n山田,はな", "山田 はな"),
        ("성,이름\n김,민준", "김민준"),
        ("First name,Last name\n伟,王", "王伟"),
        (
            "Adi\nMark\nSam (B)\nJan van der Berg\nJo Smith-Li",
            "Adi|Mark|Sam (B)|Jan van der Berg|Jo Smith-Li",
        ),
        ("Sam 1\nAda\nSam", "Sam 1|Ada|Sam"),
        ("Group 1\nGroup 2", "Group 1|Group 2"),
        ("Pupil R\nPupil S\nStudent S.\n", "Pupil R|Pupil S|Student S."),
        ("Child,Class\nAda,4\n", "Ada"),
        ("Name\n\"Jo Li, Jr.\"", "Jo Li, Jr."),
    ]);
}

#[test]
fn a_doubt_gives_offers_that_work() {
    assert_read(&[
        (
            "Ada;Robins\nJo;Child",
            "?Ada|Jo?Robins|Child?Ada Robins|Jo Child?Robins Ada|Child Jo?Ada|Robins|Jo|Child",
        ),
        ("Name\nLi, Ben", "?Li?Ben?Li Ben?Ben Li?Li|Ben"),
        ("Name,Age,Name\nAda,8,Mary", "?Ada?Mary"),
        ("Tanuló,Megjegyzés\nAda,sits here\nBen,inhaler", "?Ada|Ben?Tanuló|Ada|Ben"),
    ]);
}

#[test]
fn a_role_in_every_row_is_no_heading() {
    assert!(read("Ada,Student\nBen,Student").starts_with("?Ada|Ben?"));
}

#[test]
fn a_row_that_gives_no_name_is_told_of_without_its_other_cells() {
    let left_out = |text| names_in_text(text, &[]).unwrap().left_out.to_string();
    assert_eq!(left_out("Ada\nBen\nStudent\nCy\n"), "\"Ada\" (line 1) and \"Ben\" (line 2)");
    assert_eq!(left_out("Group,Name\nRed,Ada\nBen\n"), "\"Ben\" (line 3)");
    assert_eq!(left_out("Who,Notes\nAda,inhaler\n"), "line 1");
    assert_eq!(left_out("Name,Notes\nAda,\n,inhaler\n"), "line 3");
}

#[test]
fn no_names_too_many_and_too_long_are_refused() {
    let fault = |text: &str| names_in_text(text, &[]).unwrap_err().to_string();
    assert_eq!(fault("Name\n\n"), "it has no names");
    assert!(names_in_text(&"Ada\n".repeat(MAX_NAMES), &[]).is_ok());
    assert!(fault(&"Ada\n".repeat(MAX_NAMES + 1)).contains("limit of 5000"));
    assert!(fault(&format!("Ada\n{}", "a".repeat(101))).contains("line 2"));
}
