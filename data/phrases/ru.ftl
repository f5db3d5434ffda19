# The fixed text of every page, in Russian. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = Имя
date = Дата
name-given = Имя: { $name }
names = Имена
names-given = Имена: { $names }
answers = Ответы
key-title = { $title }: ответы
named-key = { $name } – { $title }
footer = Головоломка { $number }, код { $id }, начальное значение { $seed }
clue-credit = Источник подсказок: { $sources }

word-search = Поиск слов
number-search = Поиск чисел
winding-words = Слова-змейки
word-scramble = Анаграммы
word-wheel = Колесо слов
word-search-book = Поиск слов
puzzle-book = Головоломки со словами

list-separator = { ", " }
list-and = { $first } и { $last }

## Where a puzzle's letters differ from its words

spelling-changes = В этой головоломке { $changes }.
spelling-no-accents = Ударения и надстрочные знаки опущены.
spelling-no-vowel-marks = Огласовки опущены.
spelling-groups = Эти буквы стоят вместе: { $letters }.
spelling-leading-zero = Перед однозначным ответом стоит 0.
spelling-digraph = { $letters } считается одной буквой.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Найдите { $count } слово из списка.
    [few] Найдите { $count } слова из списка.
   *[other] Найдите { $count } слов из списка.
}
find-listed-numbers = { $count ->
    [one] Найдите { $count } число из списка.
    [few] Найдите { $count } числа из списка.
   *[other] Найдите { $count } чисел из списка.
}
find-clued-words = { $count ->
    [one] Отгадайте по подсказкам и найдите { $count } слово.
    [few] Отгадайте по подсказкам и найдите { $count } слова.
   *[other] Отгадайте по подсказкам и найдите { $count } слов.
}
find-pictured-words = Найди слово для каждой картинки.
find-clued-numbers = { $count ->
    [one] Отгадайте по подсказкам и найдите { $count } число.
    [few] Отгадайте по подсказкам и найдите { $count } числа.
   *[other] Отгадайте по подсказкам и найдите { $count } чисел.
}
find-words-without-vowels = { $count ->
    [one] Вставьте пропущенные гласные и найдите { $count } слово.
    [few] Вставьте пропущенные гласные и найдите { $count } слова.
   *[other] Вставьте пропущенные гласные и найдите { $count } слов.
}
find-words-with-gaps = { $count ->
    [one] Вставьте пропущенные буквы и найдите { $count } слово.
    [few] Вставьте пропущенные буквы и найдите { $count } слова.
   *[other] Вставьте пропущенные буквы и найдите { $count } слов.
}
find-scrambled-words = { $count ->
    [one] Расставьте буквы по местам и найдите в таблице { $count } слово.
    [few] Расставьте буквы по местам и найдите в таблице { $count } слова.
   *[other] Расставьте буквы по местам и найдите в таблице { $count } слов.
}
find-unlisted-words = { $count ->
    [one] Найдите в таблице { $count } спрятанное слово.
    [few] Найдите в таблице { $count } спрятанных слова.
   *[other] Найдите в таблице { $count } спрятанных слов.
}
find-unlisted-numbers = { $count ->
    [one] Найдите в таблице { $count } спрятанное число.
    [few] Найдите в таблице { $count } спрятанных числа.
   *[other] Найдите в таблице { $count } спрятанных чисел.
}
find-secret-words = { $count ->
    [one] Затем найдите { $count } секретное слово не из списка.
    [few] Затем найдите { $count } секретных слова не из списка.
   *[other] Затем найдите { $count } секретных слов не из списка.
}
find-secret-numbers = { $count ->
    [one] Затем найдите { $count } секретное число не из списка.
    [few] Затем найдите { $count } секретных числа не из списка.
   *[other] Затем найдите { $count } секретных чисел не из списка.
}

## Word searches: which ways to look

look-across-down = Ищите по горизонтали и по вертикали.
look-straight = Ищите по горизонтали и по вертикали, в прямом и обратном порядке.
look-everywhere = Ищите по горизонтали, по вертикали и по диагонали, в прямом и обратном порядке.
look-winding = Слова изгибаются по соседним буквам, в том числе по диагонали. Используйте каждую букву один раз.
title-is-clue = Заголовок служит подсказкой.
one-word-spans = Одно слово касается двух противоположных сторон.
spanning-answer = { $word } (от края до края)
look-ways = Ответы читаются в таких направлениях: { $ways }.
look-only-e = Все ответы читаются слева направо.
look-only-s = Все ответы читаются сверху вниз.
look-only-w = Все ответы читаются справа налево.
look-only-n = Все ответы читаются снизу вверх.
look-only-se = Все ответы читаются по диагонали, вниз и вправо.
look-only-sw = Все ответы читаются по диагонали, вниз и влево.
look-only-nw = Все ответы читаются по диагонали, вверх и влево.
look-only-ne = Все ответы читаются по диагонали, вверх и вправо.

direction-e = вправо
direction-s = вниз
direction-w = влево
direction-n = вверх
direction-se = вниз-вправо
direction-sw = вниз-влево
direction-nw = вверх-влево
direction-ne = вверх-вправо

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } буква)
    [few] ({ $lengths } буквы)
   *[other] ({ $lengths } букв)
}
length-in-digits = { $count ->
    [one] ({ $lengths } цифра)
    [few] ({ $lengths } цифры)
   *[other] ({ $lengths } цифр)
}
secret-answer = { $word } (секретное)
message-in-order = Оставшиеся буквы, если читать их по строкам, составят послание.
message-shuffled = Составьте послание из оставшихся букв.
message-by-word = Оставшиеся буквы, если читать их по строкам, дают слова послания по порядку, но буквы в каждом слове перемешаны.
message-padded = { $step ->
    [1] Выписывайте оставшиеся буквы строка за строкой, пока их не наберётся { $count }.
   *[other] Выписывайте строка за строкой каждую { $step }-ю из оставшихся букв, пока их не наберётся { $count }.
}
message-padded-in-order = Получится послание.
message-padded-shuffled = Составьте из них послание.
message-padded-by-word = Они дают слова послания по порядку, но буквы в каждом слове перемешаны.
message-label = Послание:
message-answer = Послание: { $message }

## Word wheels

wheel-task = Составляйте английские слова из { $shortest } и более букв. В каждом должна быть центральная буква, и ни одну нельзя брать чаще, чем она есть в колесе. Без имён собственных.
wheel-full-word = Хотя бы в одном слове есть все { $letters } букв.
wheel-theme = Его тема: { $theme }.
wheel-targets = Число слов. Хорошо: { $good }. Очень хорошо: { $better }. Отлично: { $best }.
wheel-bonus = Любое другое настоящее слово даёт бонус.

## Scramble sheets

unscramble = Составьте слово из каждого набора букв.
unscramble-with-bank = Из каждого набора букв составьте слово из списка.
scramble-answers = { $word } (или { $others })
circles-answer-riddle = Теперь составьте из букв в кружках ответ на загадку.
circles-spell-message = Теперь составьте послание из букв в кружках.

## A player's card, for signing in to a score server

card-code = Ваш код
card-keep = Сохраните карточку и никому её не показывайте.

## Books

book-of-word-searches = { $count ->
    [one] { $count } головоломка на поиск слов
    [few] { $count } головоломки на поиск слов
   *[other] { $count } головоломок на поиск слов
}
book-of-number-searches = { $count ->
    [one] { $count } головоломка на поиск чисел
    [few] { $count } головоломки на поиск чисел
   *[other] { $count } головоломок на поиск чисел
}
book-of-puzzles = { $count ->
    [one] { $count } головоломка
    [few] { $count } головоломки
   *[other] { $count } головоломок
}
volume = Том { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = Все права защищены.
isbn = ISBN { $isbn }
contents = Содержание
answers-on-page = Ответы на странице { $page }
puzzle-range = Головоломки { $first }–{ $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = Список — на соседней странице.
key-label = { $puzzle }, стр. { $page }

how-to-play = Как играть
example = Пример
example-words = слово игра буква книга лист поиск идея линия ответ бумага
example-search = Каждый ответ обведён и читается так:
example-answer = { $word }: { $direction }
example-winding = В ответах к словам-змейкам первая буква каждого слова обведена, а слово от края до края темнее.
example-scramble = Из этих букв получается слово { $word }.
how-to-words = Головоломка «Поиск слов» состоит из таблицы и списка. Найдите в таблице всё, что есть в списке.
how-to-clues =
    Если к таблице даны подсказки, отгадайте каждый ответ и найдите его в таблице.
    Число после подсказки показывает, сколько в ответе букв.
how-to-pictures = Если к сетке даны картинки, назовите каждую и найдите это слово в сетке.
how-to-count = В таблице без списка спрятаны ответы на тему заголовка. Сколько их нужно найти, указано в задании.
how-to-disguised = Если слова в списке зашифрованы, разгадайте каждое и найдите его в таблице.
how-to-lines =
    Ответы идут по прямой.
    Над каждой таблицей сказано, в каких направлениях искать.
    Пробелы и знаки препинания опущены, а ответы могут пересекаться.
how-to-once =
    Каждый ответ спрятан ровно один раз.
    Найдя ответ, обведите его.
    Короткое слово внутри длинного не считается: у него есть своё место.
how-to-winding = В словах-змейках слово может на любой букве повернуть к любой из восьми соседних. Линии не пересекаются, и каждая буква входит ровно в одно слово.
how-to-spanning = На странице указано, сколько слов-змеек спрятано. Самое длинное обычно касается двух противоположных сторон.
how-to-secrets = В некоторых головоломках спрятаны ещё и секретные слова, которых нет в списке.
how-to-message = Если под головоломкой есть пропуски, необведённые буквы составляют послание. Впишите его туда.
how-to-scrambled-message =
    Если в задании сказано, что буквы перепутаны, сначала расставьте их по порядку. Пропуски показывают длину каждого слова.
how-to-stuck = Если не получается, поищите редкую или двойную букву и посмотрите на буквы вокруг неё.
how-to-scrambles = В анаграмме составьте из букв слово и запишите его рядом.
how-to-riddles =
    Если в некоторых клетках есть кружки, сначала решите анаграммы.
    Затем составьте из букв в кружках итоговый ответ.
how-to-wheels = В колесе слов составьте как можно больше английских слов. В каждом должна быть центральная буква, и ни одну нельзя брать чаще, чем она есть в колесе. Хотя бы в одном слове есть все буквы.
how-to-answers = Ответы помещены в конце книги.

## The game in a browser: buttons and labels, which must be short

play-start = Играть
play-with-clues = По подсказкам
play-with-pictures = С картинками
play-picture = Картинка { $number }
play-back = Назад
play-next = Далее
play-sound = Звук
play-hint = Помощь
play-shuffle = Перемешать
play-clear = Стереть
play-check = Проверить
play-skip = Пропустить
play-give-up = Сдаться
play-stop = Закончить
play-sure = Точно?
play-again = Сыграть ещё
play-another = Другая игра
play-share = Копировать результат
play-copied = Скопировано
play-time = Время
play-par = Норматив
play-hints = Помощь
play-words = Слова
play-score = Очки
play-levels = Уровни
play-puzzles = Головоломки
play-secret = Секретное слово
play-span = Слово-мост
play-type-word = Введите слово
play-free-hints = Бесплатно: { $count }

## The game in a browser: what it says

play-how-to-search = Проведите по слову или нажимайте его буквы по очереди.
play-how-to-keys = Стрелки — перемещение, пробел — выбор, Esc — сброс.
play-how-to-tiles = Нажимайте буквы по порядку или введите их с клавиатуры.
play-progress = { $count } из { $total }
play-right = Верно!
play-wrong = Не совсем. Попробуйте ещё раз.
play-already-found = Это слово вы уже нашли.
play-hidden-elsewhere = Это часть более длинного слова. Нужное слово спрятано ещё и отдельно.
play-hint-start = { $word }: начинается в строке { $row }, столбце { $column }.
play-hint-direction = { $word }: начинается в строке { $row }, столбце { $column } и идёт { $direction }.
play-hint-letter = Ещё одна буква на месте.
play-how-to-wind = Проведите по слову или нажмите его буквы, а последнюю — ещё раз.
play-how-to-wind-keys = Стрелки — перемещение, пробел — выбор, Enter — конец слова, Esc — сброс. Можно и просто печатать.
play-not-in-grid = Это нельзя составить из соседних букв.
play-extra = «{ $word }» — не ответ, но приближает бесплатную подсказку.
play-extra-earned = «{ $word }» даёт бесплатную подсказку!
play-extras = Другие слова для бесплатной подсказки: { $count } из { $total }
play-hint-cells = { $word }: используйте обведённые буквы.
play-hint-order = { $word }: идите по стрелкам от строки { $row }, столбца { $column }.
play-finale = Теперь составьте скрытое послание.
play-finale-by-word = Теперь составьте послание слово за словом.
play-solved = Решено!
play-under-par = Решено быстрее норматива!
play-won = Победа!
play-game-over = Игра окончена

## The game in a browser: word wheels

play-delete = Стереть
play-enter = Ввод
play-bonus = Бонус
play-good = Хорошо
play-very-good = Очень хорошо
play-excellent = Отлично
play-every-word = Все слова!
play-next-target = Цель: { $rating }
play-no-words = Здесь появятся ваши слова.
play-your-words = Ваши слова
play-missed = Ненайденные слова
play-remaining = Осталось найти слов: { $count }
play-remaining-by = По первой букве и длине
play-wheel-clue = Подсказка к самому длинному слову: { $theme }
play-how-to-wheel = Составляйте английские слова от { $count } букв, с центральной буквой.
play-how-to-wheel-keys = Введите слово и нажмите Enter. Пробел перемешивает, Esc стирает.
play-not-on-wheel = В колесе нет таких букв.
play-too-short = Слишком коротко. Нужно не меньше { $count } букв.
play-no-center = Нужна центральная буква { $letter }.
play-not-in-list = Этого слова нет в нашем списке.
play-bonus-word = Бонусное слово!
play-every-letter = Все буквы!
play-target-reached = Цель достигнута: { $rating }
play-center = центральная буква
play-used = использована
play-daily-wheel = Колесо слов на сегодня
play-wheel-teaser = Найдите все английские слова, без таймера
play-easy = Лёгкое колесо

## The game in a browser: what only screen readers say

play-grid = Таблица с буквами
play-letters = Буквы
play-answer = Ваш ответ
play-blank = пусто
play-found = найдено

## The game in a browser: the score server's page

play-search = Поиск слов
play-scramble = Анаграммы на время
play-daily-search = Поиск слов на сегодня
play-winding = Слова-змейки
play-daily-winding = Слова-змейки на сегодня
play-daily-scramble = Анаграммы на сегодня
play-scramble-teaser = Пять уровней на время
play-scramble-rules =
    Составьте слово из всех букв.
    Серия верных ответов — и уровень пройден. Столько же промахов подряд — и игра окончена.
play-word-count = Слов: { $count }
play-level = Уровень { $count }
play-right-run = Верно подряд: { $count } из { $total }
play-failed-run = Промахов подряд: { $count } из { $total }
play-seconds = Секунд на слово: { $count }
play-it-was = Это было слово { $word }.
play-time-up = Время вышло. Это было слово { $word }.
play-letter = Буква
play-only-definition = Это единственное определение.
play-no-definition = У этого слова нет определения. Можно открыть букву.
play-letter-unranked = Это слово больше не даёт очков для рейтинга.
play-ranking-points = Очки для рейтинга: { $score }. Учитывается столько слов, сколько требует каждый уровень, кроме слов с открытой буквой.
play-leave = Закончить эту игру?
play-keep-playing = Играть дальше
play-scores = Результаты
play-no-scores = Результатов пока нет. Будьте первыми!
play-rank = Место
play-ranked = Место { $count } из { $total }
play-your-best = Ваш рекорд: { $score }
play-time-to-beat = Побейте рекорд: { $score }
play-unranked = Вне зачёта
play-unranked-repeat = Засчитывается только первая попытка.
play-unranked-break = Был перерыв на час или дольше.
play-unranked-fast = Человек не может играть так быстро.
play-unranked-guesses = Было слишком много неверных попыток.
play-invitation = Код приглашения
play-sign-out = Выйти
play-signed-out = Ваш сеанс завершён. Войдите со своим кодом или попросите у учителя новый.
play-name-taken = Это имя занято. Если оно ваше, введите свой код. Если нет, выберите другое имя.
play-who = Кто играет?
play-new-here = Я здесь впервые
play-have-code = У меня есть код
play-your-code = Ваш код
play-keep-code = Запишите его и никому не показывайте. С именем и этим кодом можно играть на любом устройстве.
play-code-kept = Код записан
play-get-code = Получить код
play-wrong-code = Имя и код не подходят друг к другу. Попробуйте ещё раз или спросите учителя.
play-try-later = Пока это слишком много. Попробуйте позже.
play-sign-in = Войти
play-playing-as = Вы играете как { $name }.
play-not-you = Это не вы?
play-started = Начато
play-done = Готово
play-bad-link = Эта ссылка неверна.
play-all-games = Все игры
play-name-refused = Это имя недопустимо. Выберите другое.
play-wrong-invitation = Неверный код приглашения.
play-no-puzzle = Такой головоломки здесь нет.
play-offline = Нет связи. Повторная попытка…
play-needs-script = Чтобы играть, откройте эту страницу в браузере с включённым JavaScript.
play-open-file = Здесь играть нельзя. Сохраните этот файл и откройте его в браузере с включённым JavaScript.
