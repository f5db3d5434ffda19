# The fixed text of every page, in Arabic. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = الاسم
date = التاريخ
name-given = الاسم: { $name }
names = الأسماء
names-given = الأسماء: { $names }
answers = الحلول
key-title = { $title }: الحل
named-key = { $name } – { $title }
footer = اللغز { $number }، المعرّف { $id }، البذرة { $seed }
clue-credit = مصدر التلميحات: { $sources }

word-search = البحث عن الكلمات
number-search = البحث عن الأعداد
winding-words = كلمات متعرجة
word-scramble = حروف مبعثرة
word-wheel = عجلة الكلمات
word-search-book = ألغاز البحث عن الكلمات
puzzle-book = ألغاز الكلمات

list-separator = { "، " }
list-and = { $first } و{ $last }

## Where a puzzle's letters differ from its words

spelling-changes = في هذا اللغز { $changes }.
spelling-no-accents = تُكتب الحروف دون علامات النبر.
spelling-no-vowel-marks = تُكتب الحروف دون تشكيل.
spelling-groups = هذه الحروف تبقى معًا: { $letters }.
spelling-leading-zero = يسبق الإجابةَ المكوّنة من رقم واحد الرقمُ 0.
spelling-digraph = يُعدّ { $letters } حرفًا واحدًا.

## Word searches: what to find

find-listed-words = { $count ->
    [one] ابحث عن الكلمة المذكورة في القائمة.
    [two] ابحث عن الكلمتين المذكورتين في القائمة.
    [few] ابحث عن { $count } كلمات من القائمة.
    [many] ابحث عن { $count } كلمة من القائمة.
   *[other] ابحث عن { $count } كلمة من القائمة.
}
find-listed-numbers = { $count ->
    [one] ابحث عن العدد المذكور في القائمة.
    [two] ابحث عن العددين المذكورين في القائمة.
    [few] ابحث عن { $count } أعداد من القائمة.
    [many] ابحث عن { $count } عددًا من القائمة.
   *[other] ابحث عن { $count } عدد من القائمة.
}
find-clued-words = { $count ->
    [one] استعن بالتلميح لتجد كلمة واحدة.
    [two] استعن بالتلميحين لتجد كلمتين.
    [few] استعن بالتلميحات لتجد { $count } كلمات.
    [many] استعن بالتلميحات لتجد { $count } كلمة.
   *[other] استعن بالتلميحات لتجد { $count } كلمة.
}
find-pictured-words = ابحث عن الكلمة التي تدل عليها كل صورة.
find-clued-numbers = { $count ->
    [one] استعن بالتلميح لتجد عددًا واحدًا.
    [two] استعن بالتلميحين لتجد عددين.
    [few] استعن بالتلميحات لتجد { $count } أعداد.
    [many] استعن بالتلميحات لتجد { $count } عددًا.
   *[other] استعن بالتلميحات لتجد { $count } عدد.
}
find-words-without-vowels = { $count ->
    [one] أكمل حروف العلة الناقصة، ثم ابحث عن الكلمة.
    [two] أكمل حروف العلة الناقصة، ثم ابحث عن الكلمتين.
    [few] أكمل حروف العلة الناقصة، ثم ابحث عن { $count } كلمات.
    [many] أكمل حروف العلة الناقصة، ثم ابحث عن { $count } كلمة.
   *[other] أكمل حروف العلة الناقصة، ثم ابحث عن { $count } كلمة.
}
find-words-with-gaps = { $count ->
    [one] أكمل الحروف الناقصة، ثم ابحث عن الكلمة.
    [two] أكمل الحروف الناقصة، ثم ابحث عن الكلمتين.
    [few] أكمل الحروف الناقصة، ثم ابحث عن { $count } كلمات.
    [many] أكمل الحروف الناقصة، ثم ابحث عن { $count } كلمة.
   *[other] أكمل الحروف الناقصة، ثم ابحث عن { $count } كلمة.
}
find-scrambled-words = { $count ->
    [one] رتّب الحروف، ثم ابحث في الشبكة عن الكلمة.
    [two] رتّب الحروف، ثم ابحث في الشبكة عن الكلمتين.
    [few] رتّب الحروف، ثم ابحث في الشبكة عن { $count } كلمات.
    [many] رتّب الحروف، ثم ابحث في الشبكة عن { $count } كلمة.
   *[other] رتّب الحروف، ثم ابحث في الشبكة عن { $count } كلمة.
}
find-unlisted-words = { $count ->
    [one] ابحث عن كلمة واحدة مخفية في الشبكة.
    [two] ابحث عن كلمتين مخفيتين في الشبكة.
    [few] ابحث عن { $count } كلمات مخفية في الشبكة.
    [many] ابحث عن { $count } كلمة مخفية في الشبكة.
   *[other] ابحث عن { $count } كلمة مخفية في الشبكة.
}
find-unlisted-numbers = { $count ->
    [one] ابحث عن عدد واحد مخفي في الشبكة.
    [two] ابحث عن عددين مخفيين في الشبكة.
    [few] ابحث عن { $count } أعداد مخفية في الشبكة.
    [many] ابحث عن { $count } عددًا مخفيًا في الشبكة.
   *[other] ابحث عن { $count } عدد مخفي في الشبكة.
}
find-secret-words = { $count ->
    [one] ثم ابحث عن كلمة سرية واحدة من خارج القائمة.
    [two] ثم ابحث عن كلمتين سريتين من خارج القائمة.
    [few] ثم ابحث عن { $count } كلمات سرية من خارج القائمة.
    [many] ثم ابحث عن { $count } كلمة سرية من خارج القائمة.
   *[other] ثم ابحث عن { $count } كلمة سرية من خارج القائمة.
}
find-secret-numbers = { $count ->
    [one] ثم ابحث عن عدد سري واحد من خارج القائمة.
    [two] ثم ابحث عن عددين سريين من خارج القائمة.
    [few] ثم ابحث عن { $count } أعداد سرية من خارج القائمة.
    [many] ثم ابحث عن { $count } عددًا سريًا من خارج القائمة.
   *[other] ثم ابحث عن { $count } عدد سري من خارج القائمة.
}

## Word searches: which ways to look

look-across-down = ابحث أفقيًا وعموديًا.
look-straight = ابحث أفقيًا وعموديًا، وفي الاتجاه المعاكس أيضًا.
look-everywhere = ابحث أفقيًا وعموديًا وقطريًا، وفي الاتجاه المعاكس أيضًا.
look-winding = تتعرج الكلمات عبر الحروف المتجاورة، وقطريًا أيضًا. استخدم كل حرف مرة واحدة.
title-is-clue = العنوان هو الدليل.
one-word-spans = كلمة واحدة تلمس جانبين متقابلين.
spanning-answer = { $word } (من جانب إلى جانب)
look-ways = تُقرأ الإجابات في هذه الاتجاهات: { $ways }.
look-only-e = تُقرأ كل الإجابات من اليسار إلى اليمين.
look-only-s = تُقرأ كل الإجابات من الأعلى إلى الأسفل.
look-only-w = تُقرأ كل الإجابات من اليمين إلى اليسار.
look-only-n = تُقرأ كل الإجابات من الأسفل إلى الأعلى.
look-only-se = تُقرأ كل الإجابات قطريًا نحو أسفل اليمين.
look-only-sw = تُقرأ كل الإجابات قطريًا نحو أسفل اليسار.
look-only-nw = تُقرأ كل الإجابات قطريًا نحو أعلى اليسار.
look-only-ne = تُقرأ كل الإجابات قطريًا نحو أعلى اليمين.

direction-e = نحو اليمين
direction-s = نحو الأسفل
direction-w = نحو اليسار
direction-n = نحو الأعلى
direction-se = نحو أسفل اليمين
direction-sw = نحو أسفل اليسار
direction-nw = نحو أعلى اليسار
direction-ne = نحو أعلى اليمين

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } حرف)
    [two] ({ $lengths } حرف)
    [few] ({ $lengths } أحرف)
    [many] ({ $lengths } حرفًا)
   *[other] ({ $lengths } حرف)
}
length-in-digits = { $count ->
    [one] ({ $lengths } رقم)
    [two] ({ $lengths } رقم)
    [few] ({ $lengths } أرقام)
    [many] ({ $lengths } رقمًا)
   *[other] ({ $lengths } رقم)
}
secret-answer = { $word } (سرية)
message-in-order = اقرأ الحروف المتبقية سطرًا بعد سطر لتكتشف الرسالة.
message-shuffled = رتّب الحروف المتبقية لتكوّن رسالة.
message-by-word = الحروف المتبقية، سطرًا بعد سطر، تعطي كلمات الرسالة بالترتيب، وحروف كل كلمة مبعثرة.
message-padded = { $step ->
    [1] انسخ الحروف المتبقية سطرًا بعد سطر حتى يصير عددها { $count }.
   *[other] عُدّ الحروف المتبقية سطرًا بعد سطر في مجموعات من { $step }. انسخ آخر حرف من كل مجموعة حتى يصير عدد الحروف المنسوخة { $count }.
}
message-padded-in-order = ستكوّن هذه الحروف رسالة.
message-padded-shuffled = رتّبها لتكوّن رسالة.
message-padded-by-word = وهي تعطي كلمات الرسالة بالترتيب، وحروف كل كلمة مبعثرة.
message-label = الرسالة:
message-answer = الرسالة: { $message }

## Word wheels

wheel-task = كوّن كلمات إنجليزية من { $shortest } أحرف أو أكثر. يجب أن تحوي كل كلمة الحرف الأوسط، ولا يُستخدم حرف أكثر مما يظهر في العجلة. لا أسماء أعلام.
wheel-full-word = كلمة واحدة على الأقل تستخدم الأحرف كلها، وعددها { $letters }.
wheel-theme = موضوعها: { $theme }.
wheel-targets = عدد الكلمات. جيد: { $good }. جيد جدًا: { $better }. ممتاز: { $best }.
wheel-bonus = أي كلمة صحيحة أخرى تُحسب إضافية.

## Scramble sheets

unscramble = رتّب كل مجموعة من الحروف لتكوّن كلمة.
unscramble-with-bank = رتّب كل مجموعة من الحروف لتكوّن كلمة من القائمة.
scramble-answers = { $word } (أو { $others })
circles-answer-riddle = والآن رتّب الحروف التي في الدوائر لتحلّ اللغز.
circles-spell-message = والآن رتّب الحروف التي في الدوائر لتكوّن رسالة.

## A player's card, for signing in to a score server

card-code = رمزك
card-keep = احتفظ بهذه البطاقة ولا تُرِها لأحد.

## Books

book-of-word-searches = { $count ->
    [one] لغز واحد للبحث عن الكلمات
    [two] لغزان للبحث عن الكلمات
    [few] { $count } ألغاز للبحث عن الكلمات
    [many] { $count } لغزًا للبحث عن الكلمات
   *[other] { $count } لغز للبحث عن الكلمات
}
book-of-number-searches = { $count ->
    [one] لغز واحد للبحث عن الأعداد
    [two] لغزان للبحث عن الأعداد
    [few] { $count } ألغاز للبحث عن الأعداد
    [many] { $count } لغزًا للبحث عن الأعداد
   *[other] { $count } لغز للبحث عن الأعداد
}
book-of-puzzles = { $count ->
    [one] لغز واحد
    [two] لغزان
    [few] { $count } ألغاز
    [many] { $count } لغزًا
   *[other] { $count } لغز
}
volume = الجزء { $number }
series-and-volume = { $series } - { $volume }
copyright = حقوق النشر © { $author }
rights-reserved = جميع الحقوق محفوظة.
isbn = ردمك { $isbn }
contents = المحتويات
answers-on-page = الحل في الصفحة { $page }
puzzle-range = الألغاز من { $first } إلى { $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = القائمة في الصفحة المقابلة.
key-label = { $puzzle }، الصفحة { $page }

how-to-play = طريقة اللعب
example = مثال
example-words = قلم كتاب سطر بحث حرف دفتر جواب ورق درس سهم
example-search = كل إجابة محاطة بخط، وهذا اتجاهها:
example-answer = { $word }: { $direction }
example-winding = في حل الكلمات المتعرجة، تحيط دائرة بكل حرف أول، والكلمة التي تلمس جانبين أغمق.
example-scramble = تكوّن هذه الحروف كلمة { $word }.
how-to-words = يتكوّن لغز البحث عن الكلمات من شبكة وقائمة. ابحث في الشبكة عن كل ما في القائمة.
how-to-clues =
    إذا كانت للشبكة تلميحات، فاستنتج كل إجابة ثم ابحث عنها في الشبكة.
    يدلّ العدد الذي يلي التلميح على عدد حروف الإجابة.
how-to-pictures = إذا كانت للشبكة صور، فسمِّ كل صورة ثم ابحث عن اسمها في الشبكة.
how-to-count = تُخفي الشبكة التي لا قائمة لها إجابات تتعلق بعنوانها، ويُذكر معها عدد الإجابات المطلوبة.
how-to-disguised = إذا كانت كلمات القائمة مموّهة، فاكتشف كل كلمة ثم ابحث عنها في الشبكة.
how-to-lines =
    تقع الإجابات على خط مستقيم، وتبيّن التعليمات فوق كل شبكة اتجاهات البحث.
    تُحذف المسافات وعلامات الترقيم، وقد تتقاطع الإجابات.
how-to-once =
    كل إجابة مخفية مرة واحدة فقط.
    عندما تجد إجابة ارسم حولها دائرة.
    لا تُحتسب الكلمة القصيرة داخل كلمة أطول، فلها مكان خاص بها.
how-to-winding = في الكلمات المتعرجة، يمكن أن تنعطف الكلمة عند أي حرف إلى أي من جيرانه الثمانية. لا تتقاطع الخطوط أبدًا، وكل حرف يقع في كلمة واحدة فقط.
how-to-spanning = تذكر الصفحة عدد الكلمات المتعرجة. وأطولها تلمس عادةً جانبين متقابلين.
how-to-secrets = تُخفي بعض الألغاز أيضًا كلمات سرية ليست في قوائمها.
how-to-message = إذا وجدت فراغات تحت اللغز، فإن الحروف التي لم تُحطها بدائرة تكوّن رسالة. اكتبها هناك.
how-to-scrambled-message =
    إذا ذكر اللغز أن هذه الحروف مبعثرة، فرتّبها أولًا. تبيّن الفراغات طول كل كلمة.
how-to-stuck = إذا تعثّرت، فابحث عن حرف نادر أو مكرر، ثم انظر إلى الحروف التي حوله.
how-to-scrambles = في الحروف المبعثرة، رتّب الحروف لتكوّن كلمة واكتبها بجانبها.
how-to-riddles =
    إذا كانت في بعض المربعات دوائر، فرتّب الكلمات أولًا.
    ثم رتّب الحروف التي في الدوائر لتصل إلى الإجابة النهائية.
how-to-wheels = في عجلة الكلمات، كوّن أكبر عدد من الكلمات الإنجليزية. يجب أن تحوي كل كلمة الحرف الأوسط، ولا يُستخدم حرف أكثر مما يظهر في العجلة. كلمة واحدة على الأقل تستخدم الأحرف كلها.
how-to-answers = الحلول في آخر الكتاب.

## The game in a browser: buttons and labels, which must be short

play-start = العب
play-with-clues = بالتلميحات
play-with-pictures = بالصور
play-picture = صورة { $number }
play-back = رجوع
play-next = التالي
play-sound = الصوت
play-hint = مساعدة
play-shuffle = خلط
play-clear = مسح
play-check = تحقّق
play-skip = تخطٍّ
play-give-up = استسلام
play-stop = إنهاء
play-sure = متأكد؟
play-again = العب مجددًا
play-another = لعبة أخرى
play-share = نسخ النتيجة
play-copied = تم النسخ
play-time = الوقت
play-par = الوقت المستهدف
play-hints = المساعدات
play-words = الكلمات
play-score = النقاط
play-levels = المستويات
play-puzzles = الألغاز
play-secret = كلمة سرية
play-span = الكلمة الجسر
play-type-word = اكتب كلمة
play-free-hints = مجانًا: { $count }

## The game in a browser: what it says

play-how-to-search = مرّر إصبعك أو اسحب المؤشر على الكلمة، أو المس حروفها واحدًا بعد آخر.
play-how-to-keys = الأسهم للتنقل، والمسافة للتحديد، وEsc للمسح.
play-how-to-tiles = المس الحروف بالترتيب، أو اكتبها.
play-progress = { $count } من { $total }
play-right = صحيح!
play-wrong = ليس تمامًا. حاول مرة أخرى.
play-already-found = سبق أن وجدت هذه الكلمة.
play-hidden-elsewhere = هذا جزء من كلمة أطول، وللكلمة مكان خاص بها أيضًا.
play-hint-start = { $word }: تبدأ في الصف { $row }، العمود { $column }.
play-hint-direction = { $word }: تبدأ في الصف { $row }، العمود { $column }، وتتجه { $direction }.
play-hint-letter = صار حرف آخر في مكانه.
play-how-to-wind = اسحب على الكلمة، أو المس حروفها ثم الحرف الأخير مرة أخرى.
play-how-to-wind-keys = الأسهم للتنقل، والمسافة للتحديد، وEnter لإنهاء الكلمة، وEsc للمسح. أو اكتبها مباشرة.
play-not-in-grid = لا يمكن تتبع ذلك في الشبكة.
play-extra = «{ $word }» ليست إجابة، لكنها تُحتسب لمساعدة مجانية.
play-extra-earned = «{ $word }» تمنحك مساعدة مجانية!
play-extras = كلمات أخرى لمساعدة مجانية: { $count } من { $total }
play-hint-cells = { $word }: استخدم الحروف المحاطة بدوائر.
play-hint-order = { $word }: اتبع الأسهم من الصف { $row }، العمود { $column }.
play-finale = والآن كوّن الرسالة المخفية.
play-finale-by-word = والآن رتّب الرسالة كلمة بعد كلمة.
play-solved = تم الحل!
play-under-par = تم الحل قبل الوقت المستهدف!
play-won = لقد فزت!
play-game-over = انتهت اللعبة

## The game in a browser: word wheels

play-delete = حذف
play-enter = إدخال
play-bonus = إضافية
play-good = جيد
play-very-good = جيد جدًا
play-excellent = ممتاز
play-every-word = كل الكلمات!
play-next-target = الهدف التالي: { $rating }
play-no-words = ستظهر كلماتك هنا.
play-your-words = كلماتك
play-missed = كلمات فاتتك
play-remaining = الكلمات المتبقية: { $count }
play-remaining-by = حسب الحرف الأول والطول
play-wheel-clue = تلميح لأطول كلمة: { $theme }
play-how-to-wheel = كوّن كلمات إنجليزية من { $count } أحرف أو أكثر، فيها الحرف الأوسط.
play-how-to-wheel-keys = اكتب كلمة واضغط Enter. المسافة تخلط الحروف، وEsc يمسح.
play-not-on-wheel = هذه الحروف ليست في العجلة.
play-too-short = قصيرة جدًا. استخدم { $count } أحرف أو أكثر.
play-no-center = استخدم الحرف الأوسط، { $letter }.
play-not-in-list = ليست في قائمة كلماتنا.
play-bonus-word = كلمة إضافية!
play-every-letter = كل الحروف!
play-target-reached = بلغت الهدف: { $rating }
play-center = الحرف الأوسط
play-used = مستخدم
play-daily-wheel = عجلة الكلمات لهذا اليوم
play-wheel-teaser = اعثر على كل الكلمات الإنجليزية، بلا توقيت
play-easy = عجلة سهلة

## The game in a browser: what only screen readers say

play-grid = شبكة الحروف
play-letters = الحروف
play-answer = إجابتك
play-blank = فارغ
play-found = تم العثور عليها

## The game in a browser: the score server's page

play-search = البحث عن الكلمات
play-scramble = حروف مبعثرة بوقت محدد
play-daily-search = البحث عن الكلمات لهذا اليوم
play-winding = كلمات متعرجة
play-daily-winding = الكلمات المتعرجة لهذا اليوم
play-daily-scramble = الحروف المبعثرة لهذا اليوم
play-scramble-teaser = خمسة مستويات في سباق مع الوقت
play-scramble-rules =
    كوّن كلمة من جميع الحروف.
    تجتاز المستوى بعدد كافٍ من الإجابات الصحيحة المتتالية، وتنتهي اللعبة بالعدد نفسه من الأخطاء.
play-word-count = الكلمات: { $count }
play-level = المستوى { $count }
play-right-run = إجابات صحيحة متتالية: { $count } من { $total }
play-failed-run = أخطاء متتالية: { $count } من { $total }
play-seconds = الثواني لكل كلمة: { $count }
play-it-was = الكلمة هي { $word }.
play-time-up = انتهى الوقت. الكلمة هي { $word }.
play-letter = حرف
play-only-definition = هذا تعريفها الوحيد.
play-no-definition = ليس لهذه الكلمة تعريف. اطلب حرفًا.
play-letter-unranked = لم تعد هذه الكلمة تضيف نقاطًا إلى ترتيبك.
play-ranking-points = نقاط الترتيب: { $score }. يُحتسب من الكلمات ما يطلبه كل مستوى فقط، دون الكلمات التي كُشف حرف منها.
play-leave = هل تريد إنهاء هذه اللعبة؟
play-keep-playing = متابعة اللعب
play-scores = النتائج
play-no-scores = لا نتائج بعد. كن الأول!
play-rank = المركز
play-ranked = المركز { $count } من { $total }
play-your-best = أفضل نتيجة لك: { $score }
play-time-to-beat = الوقت المطلوب التفوق عليه: { $score }
play-unranked = خارج الترتيب
play-unranked-repeat = تُحتسب محاولتك الأولى فقط.
play-unranked-break = توقّف اللعب ساعة أو أكثر.
play-unranked-fast = لا يستطيع إنسان أن يلعب بهذه السرعة.
play-unranked-guesses = كانت المحاولات الخاطئة كثيرة جدًا.
play-invitation = رمز الدعوة
play-sign-out = تسجيل الخروج
play-signed-out = تم تسجيل خروجك. سجّل الدخول برمزك أو اطلب رمزًا جديدًا من معلمك.
play-name-taken = هذا الاسم مستخدم. إن كان اسمك فاكتب رمزك، وإلا فاختر اسمًا آخر.
play-who = من يلعب؟
play-new-here = هذه أول مرة
play-have-code = لديّ رمز
play-your-code = رمزك
play-keep-code = اكتبه واحتفظ به سرًّا. باسمك وهذا الرمز يمكنك اللعب على أي جهاز.
play-code-kept = لقد كتبته
play-get-code = احصل على رمزي
play-wrong-code = الاسم والرمز غير متطابقين. حاول مرة أخرى أو اسأل معلمك.
play-try-later = هذا كثير الآن. حاول لاحقًا.
play-sign-in = تسجيل الدخول
play-playing-as = تلعب باسم { $name }.
play-not-you = لست أنت؟
play-started = بدأت
play-done = تم
play-bad-link = هذا الرابط غير صحيح.
play-all-games = كل الألعاب
play-name-refused = هذا الاسم غير مسموح به. اختر اسمًا آخر.
play-wrong-invitation = رمز الدعوة غير صحيح.
play-no-puzzle = هذا اللغز غير موجود هنا.
play-offline = لا يوجد اتصال. تجري إعادة المحاولة…
play-needs-script = لتلعب، افتح هذه الصفحة في متصفح فُعّلت فيه JavaScript.
play-open-file = لا يمكن لعب اللغز هنا. احفظ هذا الملف، ثم افتحه في متصفح فُعّلت فيه JavaScript.
