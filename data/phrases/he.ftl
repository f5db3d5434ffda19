# The fixed text of every page, in Hebrew. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = שם
date = תאריך
name-given = שם: { $name }
names = שמות
names-given = שמות: { $names }
answers = פתרונות
key-title = { $title }: פתרון
named-key = { $name } – { $title }
footer = חידה { $number }, מזהה { $id }, גרעין { $seed }
clue-credit = מקור ההגדרות: { $sources }

word-search = תפזורת
number-search = תפזורת מספרים
winding-words = מילים מתפתלות
word-scramble = אותיות מבולבלות
word-wheel = גלגל מילים
word-search-book = תפזורות
puzzle-book = חידות מילים

list-separator = { ", " }
list-and = { $first } ו{ $last }

## Where a puzzle's letters differ from its words

spelling-changes = בחידה זו { $changes }.
spelling-no-accents = האותיות מופיעות ללא סימני הטעמה.
spelling-no-vowel-marks = האותיות מופיעות ללא ניקוד.
spelling-groups = האותיות האלה נשארות יחד: { $letters }.
spelling-leading-zero = לפני תשובה בת ספרה אחת מופיע 0.
spelling-digraph = הצירוף { $letters } נחשב לאות אחת.

## Word searches: what to find

find-listed-words = { $count ->
    [one] מצאו את המילה שברשימה.
    [two] מצאו את שתי המילים שברשימה.
   *[other] מצאו את { $count } המילים שברשימה.
}
find-listed-numbers = { $count ->
    [one] מצאו את המספר שברשימה.
    [two] מצאו את שני המספרים שברשימה.
   *[other] מצאו את { $count } המספרים שברשימה.
}
find-clued-words = { $count ->
    [one] פתרו את ההגדרה ומצאו מילה אחת.
    [two] פתרו את ההגדרות ומצאו שתי מילים.
   *[other] פתרו את ההגדרות ומצאו { $count } מילים.
}
find-pictured-words = מצאו את המילה של כל תמונה.
find-clued-numbers = { $count ->
    [one] פתרו את ההגדרה ומצאו מספר אחד.
    [two] פתרו את ההגדרות ומצאו שני מספרים.
   *[other] פתרו את ההגדרות ומצאו { $count } מספרים.
}
find-words-without-vowels = { $count ->
    [one] השלימו את אותיות התנועה החסרות ומצאו את המילה.
    [two] השלימו את אותיות התנועה החסרות ומצאו את שתי המילים.
   *[other] השלימו את אותיות התנועה החסרות ומצאו את { $count } המילים.
}
find-words-with-gaps = { $count ->
    [one] השלימו את האותיות החסרות ומצאו את המילה.
    [two] השלימו את האותיות החסרות ומצאו את שתי המילים.
   *[other] השלימו את האותיות החסרות ומצאו את { $count } המילים.
}
find-scrambled-words = { $count ->
    [one] סדרו את האותיות ומצאו בלוח את המילה.
    [two] סדרו את האותיות ומצאו בלוח את שתי המילים.
   *[other] סדרו את האותיות ומצאו בלוח את { $count } המילים.
}
find-unlisted-words = { $count ->
    [one] מצאו מילה אחת שמסתתרת בלוח.
    [two] מצאו שתי מילים שמסתתרות בלוח.
   *[other] מצאו { $count } מילים שמסתתרות בלוח.
}
find-unlisted-numbers = { $count ->
    [one] מצאו מספר אחד שמסתתר בלוח.
    [two] מצאו שני מספרים שמסתתרים בלוח.
   *[other] מצאו { $count } מספרים שמסתתרים בלוח.
}
find-secret-words = { $count ->
    [one] אחר כך חפשו מילה סודית אחת שאינה ברשימה.
    [two] אחר כך חפשו שתי מילים סודיות שאינן ברשימה.
   *[other] אחר כך חפשו { $count } מילים סודיות שאינן ברשימה.
}
find-secret-numbers = { $count ->
    [one] אחר כך חפשו מספר סודי אחד שאינו ברשימה.
    [two] אחר כך חפשו שני מספרים סודיים שאינם ברשימה.
   *[other] אחר כך חפשו { $count } מספרים סודיים שאינם ברשימה.
}

## Word searches: which ways to look

look-across-down = חפשו במאוזן ובמאונך.
look-straight = חפשו במאוזן ובמאונך, ישר והפוך.
look-everywhere = חפשו במאוזן, במאונך ובאלכסון, ישר והפוך.
look-winding = המילים מתפתלות בין אותיות שכנות, גם באלכסון. השתמשו בכל אות פעם אחת.
title-is-clue = הכותרת היא הרמז.
one-word-spans = מילה אחת נוגעת בשני צדדים מנוגדים.
spanning-answer = { $word } (מצד לצד)
look-ways = התשובות כתובות בכיוונים האלה: { $ways }.
look-only-e = כל התשובות כתובות משמאל לימין.
look-only-s = כל התשובות כתובות מלמעלה למטה.
look-only-w = כל התשובות כתובות מימין לשמאל.
look-only-n = כל התשובות כתובות מלמטה למעלה.
look-only-se = כל התשובות כתובות באלכסון, למטה וימינה.
look-only-sw = כל התשובות כתובות באלכסון, למטה ושמאלה.
look-only-nw = כל התשובות כתובות באלכסון, למעלה ושמאלה.
look-only-ne = כל התשובות כתובות באלכסון, למעלה וימינה.

direction-e = ימינה
direction-s = למטה
direction-w = שמאלה
direction-n = למעלה
direction-se = למטה ימינה
direction-sw = למטה שמאלה
direction-nw = למעלה שמאלה
direction-ne = למעלה ימינה

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } אות)
   *[other] ({ $lengths } אותיות)
}
length-in-digits = { $count ->
    [one] ({ $lengths } ספרה)
   *[other] ({ $lengths } ספרות)
}
secret-answer = { $word } (סודית)
message-in-order = האותיות שנותרו, בקריאה שורה אחר שורה, יוצרות מסר.
message-shuffled = סדרו את האותיות שנותרו כדי לגלות מסר.
message-by-word = האותיות שנותרו, שורה אחר שורה, נותנות את מילות המסר לפי הסדר, אך האותיות בכל מילה מעורבבות.
message-padded = { $step ->
    [1] העתיקו את האותיות שנותרו, שורה אחר שורה, עד שיהיו לכם { $count }.
   *[other] ספרו את האותיות שנותרו, שורה אחר שורה, בקבוצות של { $step }. העתיקו את האחרונה בכל קבוצה עד שיהיו לכם { $count }.
}
message-padded-in-order = הן יוצרות מסר.
message-padded-shuffled = סדרו אותן כדי לגלות מסר.
message-padded-by-word = הן נותנות את מילות המסר לפי הסדר, אך האותיות בכל מילה מעורבבות.
message-label = המסר:
message-answer = המסר: { $message }

## Word wheels

wheel-task = הרכיבו מילים באנגלית בנות { $shortest } אותיות לפחות. בכל מילה חייבת להופיע האות המרכזית, ואין להשתמש באות יותר פעמים מכפי שהיא בגלגל. בלי שמות.
wheel-full-word = לפחות מילה אחת משתמשת בכל { $letters } האותיות.
wheel-theme = הנושא שלה: { $theme }.
wheel-targets = טוב: { $good } מילים. טוב מאוד: { $better }. מצוין: { $best }.
wheel-bonus = כל מילה אמיתית אחרת היא בונוס.

## Scramble sheets

unscramble = סדרו כל קבוצת אותיות כך שתתקבל מילה.
unscramble-with-bank = סדרו כל קבוצת אותיות כך שתתקבל מילה מהרשימה.
scramble-answers = { $word } (או { $others })
circles-answer-riddle = עכשיו סדרו את האותיות שבעיגולים כדי לענות על החידה.
circles-spell-message = עכשיו סדרו את האותיות שבעיגולים כדי לגלות מסר.

## A player's card, for signing in to a score server

card-code = הקוד שלכם
card-keep = שמרו את הכרטיס ואל תראו אותו לאף אחד.

## Books

book-of-word-searches = { $count ->
    [one] תפזורת אחת
    [two] שתי תפזורות
   *[other] { $count } תפזורות
}
book-of-number-searches = { $count ->
    [one] תפזורת מספרים אחת
    [two] שתי תפזורות מספרים
   *[other] { $count } תפזורות מספרים
}
book-of-puzzles = { $count ->
    [one] חידה אחת
    [two] שתי חידות
   *[other] { $count } חידות
}
volume = כרך { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = כל הזכויות שמורות.
isbn = מסת״ב { $isbn }
contents = תוכן העניינים
answers-on-page = הפתרון בעמוד { $page }
puzzle-range = חידות { $first } עד { $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = הרשימה נמצאת בעמוד שממול.
key-label = { $puzzle }, עמוד { $page }

how-to-play = איך משחקים
example = דוגמה
example-words = מילה משחק שורה ספר עמוד רעיון נייר חידה מחברת תשובה
example-search = כל תשובה מוקפת בקו, וזה הכיוון שלה:
example-answer = { $word }: { $direction }
example-winding = בפתרון של מילים מתפתלות, כל אות ראשונה מוקפת בעיגול, והמילה שנוגעת בשני צדדים כהה יותר.
example-scramble = מהאותיות האלה מתקבלת המילה { $word }.
how-to-words = בתפזורת יש לוח ורשימה. מצאו בלוח את כל מה שמופיע ברשימה.
how-to-clues =
    אם ליד הלוח יש הגדרות, פתרו כל הגדרה ומצאו את התשובה בלוח.
    המספר שאחרי ההגדרה מציין כמה אותיות יש בתשובה.
how-to-pictures = כאשר ללוח יש תמונות, אמרו מה רואים בכל אחת ומצאו את המילה בלוח.
how-to-count = בלוח בלי רשימה מסתתרות תשובות הקשורות לכותרת שלו, ומצוין כמה צריך למצוא.
how-to-disguised = אם המילים שברשימה מוסוות, פענחו כל אחת ומצאו אותה בלוח.
how-to-lines =
    התשובות כתובות בקו ישר.
    ההוראה שמעל כל לוח מסבירה באילו כיוונים לחפש.
    רווחים וסימני פיסוק מושמטים, והתשובות יכולות להצטלב.
how-to-once =
    כל תשובה מסתתרת פעם אחת בלבד.
    כשתמצאו אותה, הקיפו אותה.
    מילה קצרה בתוך מילה ארוכה אינה נחשבת: יש לה מקום משלה.
how-to-winding = במילים מתפתלות, מילה יכולה לפנות בכל אות אל כל אחת משמונה שכנותיה. הקווים אינם נחתכים, וכל אות שייכת למילה אחת בלבד.
how-to-spanning = בעמוד כתוב כמה מילים מתפתלות יש. הארוכה ביותר נוגעת בדרך כלל בשני צדדים מנוגדים.
how-to-secrets = בחלק מהחידות מסתתרות גם מילים סודיות שאינן ברשימה.
how-to-message = אם מתחת לחידה יש קווים ריקים, האותיות שלא הקפתם יוצרות מסר. כתבו אותו שם.
how-to-scrambled-message =
    אם כתוב בחידה שהאותיות מעורבבות, סדרו אותן תחילה. הקווים מראים את אורכה של כל מילה.
how-to-stuck = אם נתקעתם, חפשו אות נדירה או כפולה ובדקו את האותיות שסביבה.
how-to-scrambles = באותיות מבולבלות, סדרו את האותיות כך שתתקבל מילה וכתבו אותה לצידן.
how-to-riddles =
    אם בחלק מהמשבצות יש עיגול, פתרו קודם את המילים.
    אחר כך סדרו את האותיות שבעיגולים כדי לקבל את התשובה הסופית.
how-to-wheels = בגלגל מילים, הרכיבו כמה שיותר מילים באנגלית. בכל מילה חייבת להופיע האות המרכזית, ואין להשתמש באות יותר פעמים מכפי שהיא בגלגל. לפחות מילה אחת משתמשת בכל האותיות.
how-to-answers = הפתרונות נמצאים בסוף הספר.

## The game in a browser: buttons and labels, which must be short

play-start = למשחק
play-with-clues = עם הגדרות
play-with-pictures = עם תמונות
play-picture = תמונה { $number }
play-back = חזרה
play-next = הבא
play-sound = צליל
play-hint = רמז
play-shuffle = ערבוב
play-clear = ניקוי
play-check = בדיקה
play-skip = דילוג
play-give-up = ויתור
play-stop = סיום
play-sure = בטוחים?
play-again = לשחק שוב
play-another = משחק אחר
play-share = העתקת התוצאה
play-copied = הועתק
play-time = זמן
play-par = זמן יעד
play-hints = רמזים
play-words = מילים
play-score = נקודות
play-levels = שלבים
play-puzzles = חידות
play-secret = מילה סודית
play-span = מילת גשר
play-type-word = הקלידו מילה
play-free-hints = חינם: { $count }

## The game in a browser: what it says

play-how-to-search = גררו לאורך מילה, או הקישו על האותיות שלה בזו אחר זו.
play-how-to-keys = חיצים לתנועה, רווח לבחירה ו־Esc לניקוי.
play-how-to-tiles = הקישו על האותיות לפי הסדר, או הקלידו אותן.
play-progress = { $count } מתוך { $total }
play-right = נכון!
play-wrong = לא בדיוק. נסו שוב.
play-already-found = את המילה הזאת כבר מצאתם.
play-hidden-elsewhere = כאן המילה היא חלק ממילה ארוכה יותר. היא מסתתרת גם במקום אחר.
play-hint-start = { $word }: מתחילה בשורה { $row }, עמודה { $column }.
play-hint-direction = { $word }: מתחילה בשורה { $row }, עמודה { $column }, וממשיכה { $direction }.
play-hint-letter = עוד אות נמצאת במקומה.
play-how-to-wind = גררו לאורך מילה, או הקישו על האותיות שלה ושוב על האחרונה.
play-how-to-wind-keys = חיצים לתנועה, רווח לבחירה, Enter לסיום מילה ו־Esc לניקוי. אפשר גם פשוט להקליד.
play-not-in-grid = אי אפשר להרכיב את זה מאותיות סמוכות.
play-extra = המילה { $word } אינה תשובה, אבל היא נספרת לרמז חינם.
play-extra-earned = המילה { $word } מזכה ברמז חינם!
play-extras = מילים אחרות, לרמז חינם: { $count } מתוך { $total }
play-hint-cells = { $word }: השתמשו באותיות המוקפות.
play-hint-order = { $word }: עקבו אחרי החיצים משורה { $row }, עמודה { $column }.
play-finale = עכשיו הרכיבו את המסר הנסתר.
play-finale-by-word = עכשיו הרכיבו את המסר, מילה אחר מילה.
play-solved = פתרתם!
play-under-par = פתרתם בפחות מזמן היעד!
play-won = ניצחתם!
play-game-over = המשחק נגמר

## The game in a browser: word wheels

play-delete = מחיקה
play-enter = שליחה
play-bonus = בונוס
play-good = טוב
play-very-good = טוב מאוד
play-excellent = מצוין
play-every-word = כל המילים!
play-next-target = היעד הבא: { $rating }
play-no-words = המילים שלכם יופיעו כאן.
play-your-words = המילים שלכם
play-missed = מילים שלא מצאתם
play-remaining = מילים שנותרו: { $count }
play-remaining-by = לפי אות ראשונה ואורך
play-wheel-clue = רמז למילה הארוכה ביותר: { $theme }
play-how-to-wheel = הרכיבו מילים באנגלית בנות { $count } אותיות לפחות, עם האות המרכזית.
play-how-to-wheel-keys = הקלידו מילה והקישו Enter. רווח מערבב ו־Esc מנקה.
play-not-on-wheel = האותיות האלה אינן בגלגל.
play-too-short = קצר מדי. צריך לפחות { $count } אותיות.
play-no-center = השתמשו באות המרכזית, { $letter }.
play-not-in-list = המילה אינה ברשימה שלנו.
play-bonus-word = מילת בונוס!
play-every-letter = כל האותיות!
play-target-reached = הגעתם ליעד: { $rating }
play-center = האות המרכזית
play-used = בשימוש
play-daily-wheel = גלגל המילים של היום
play-wheel-teaser = מצאו את כל המילים באנגלית, בלי שעון
play-easy = גלגל קל

## The game in a browser: what only screen readers say

play-grid = לוח אותיות
play-letters = אותיות
play-answer = התשובה שלכם
play-blank = ריק
play-found = נמצאה

## The game in a browser: the score server's page

play-search = תפזורת
play-scramble = אותיות מבולבלות על זמן
play-daily-search = התפזורת היומית
play-winding = מילים מתפתלות
play-daily-winding = המילים המתפתלות של היום
play-daily-scramble = האותיות המבולבלות של היום
play-scramble-teaser = חמישה שלבים נגד השעון
play-scramble-rules = הרכיבו מילה מכל האותיות. רצף של תשובות נכונות מעלה אתכם שלב, ורצף טעויות באותו אורך מסיים את המשחק.
play-word-count = מילים: { $count }
play-level = שלב { $count }
play-right-run = נכונות ברצף: { $count } מתוך { $total }
play-failed-run = טעויות ברצף: { $count } מתוך { $total }
play-seconds = שניות לכל מילה: { $count }
play-it-was = המילה הייתה { $word }.
play-time-up = הזמן נגמר. המילה הייתה { $word }.
play-letter = אות
play-only-definition = זו ההגדרה היחידה שלה.
play-no-definition = למילה הזו אין הגדרה. בקשו אות.
play-letter-unranked = המילה הזו כבר לא מוסיפה נקודות לדירוג.
play-ranking-points = נקודות לדירוג: { $score }. נספרות רק כמה מילים שכל שלב דורש, בלי מילים שנחשפה בהן אות.
play-leave = לסיים את המשחק?
play-keep-playing = להמשיך לשחק
play-scores = תוצאות
play-no-scores = עדיין אין תוצאות. היו הראשונים!
play-rank = מקום
play-ranked = מקום { $count } מתוך { $total }
play-your-best = השיא שלכם: { $score }
play-time-to-beat = השיא שצריך לשבור: { $score }
play-unranked = ללא דירוג
play-unranked-repeat = רק הניסיון הראשון נחשב.
play-unranked-break = הייתה הפסקה של שעה או יותר.
play-unranked-fast = אף אדם לא יכול לשחק מהר כל כך.
play-unranked-guesses = היו יותר מדי ניחושים שגויים.
play-invitation = קוד הזמנה
play-sign-out = יציאה
play-signed-out = נותקתם. היכנסו עם הקוד שלכם או בקשו קוד חדש מהמורה.
play-name-taken = השם הזה תפוס. אם הוא שלכם, הקלידו את הקוד שלכם. אם לא, בחרו שם אחר.
play-who = מי משחק?
play-new-here = זו הפעם הראשונה
play-have-code = יש לי קוד
play-your-code = הקוד שלכם
play-keep-code = רשמו אותו ושמרו אותו בסוד. עם השם והקוד הזה אפשר לשחק בכל מכשיר.
play-code-kept = רשמתי אותו
play-get-code = קבלת הקוד שלי
play-wrong-code = השם והקוד אינם תואמים. נסו שוב או שאלו את המורה.
play-try-later = זה יותר מדי כרגע. נסו שוב מאוחר יותר.
play-sign-in = כניסה
play-playing-as = משחקים בשם { $name }.
play-not-you = לא אתם?
play-started = התחלתם
play-done = הושלם
play-bad-link = הקישור הזה שגוי.
play-all-games = כל המשחקים
play-name-refused = השם הזה אינו מותר. בחרו שם אחר.
play-wrong-invitation = קוד ההזמנה שגוי.
play-no-puzzle = אין כאן חידה כזאת.
play-offline = אין חיבור. מנסים שוב…
play-needs-script = כדי לשחק, פתחו את הדף בדפדפן שבו JavaScript מופעל.
play-open-file = אי אפשר לשחק כאן. שמרו את הקובץ ופתחו אותו בדפדפן שבו JavaScript מופעל.
