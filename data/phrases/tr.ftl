# The fixed text of every page, in Turkish. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = İsim
date = Tarih
name-given = İsim: { $name }
names = İsimler
names-given = İsimler: { $names }
answers = Çözümler
key-title = { $title }: çözüm
named-key = { $name } – { $title }
footer = Bulmaca { $number }, kimlik { $id }, tohum { $seed }
clue-credit = İpuçlarının kaynağı: { $sources }

word-search = Kelime Avı
number-search = Sayı Avı
winding-words = Kıvrılan Kelimeler
word-scramble = Karışık Harfler
word-wheel = Kelime Çarkı
word-search-book = Kelime Avı Bulmacaları
puzzle-book = Kelime Bulmacaları

list-separator = { ", " }
list-and = { $first } ve { $last }

## Where a puzzle's letters differ from its words

spelling-changes = Bu bulmacada { $changes }.
spelling-no-accents = Aksan ve düzeltme işaretleri gösterilmez.
spelling-no-vowel-marks = Ünlü işaretleri gösterilmez.
spelling-groups = Bu harfler birlikte kalır: { $letters }.
spelling-leading-zero = Tek basamaklı cevapların önünde 0 bulunur.
spelling-digraph = { $letters } tek harf sayılır.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Listedeki kelimeyi bulun.
   *[other] Listedeki { $count } kelimeyi bulun.
}
find-listed-numbers = { $count ->
    [one] Listedeki sayıyı bulun.
   *[other] Listedeki { $count } sayıyı bulun.
}
find-clued-words = { $count ->
    [one] İpucunu çözerek kelimeyi bulun.
   *[other] İpuçlarını çözerek { $count } kelimeyi bulun.
}
find-pictured-words = Her resmin kelimesini bul.
find-clued-numbers = { $count ->
    [one] İpucunu çözerek sayıyı bulun.
   *[other] İpuçlarını çözerek { $count } sayıyı bulun.
}
find-words-without-vowels = { $count ->
    [one] Eksik ünlüleri tamamlayın, sonra kelimeyi bulun.
   *[other] Eksik ünlüleri tamamlayın, sonra { $count } kelimeyi bulun.
}
find-words-with-gaps = { $count ->
    [one] Eksik harfleri tamamlayın, sonra kelimeyi bulun.
   *[other] Eksik harfleri tamamlayın, sonra { $count } kelimeyi bulun.
}
find-scrambled-words = { $count ->
    [one] Harfleri sıraya koyun, sonra kelimeyi tabloda bulun.
   *[other] Harfleri sıraya koyun, sonra { $count } kelimeyi tabloda bulun.
}
find-unlisted-words = { $count ->
    [one] Tabloda saklı kelimeyi bulun.
   *[other] Tabloda saklı { $count } kelimeyi bulun.
}
find-unlisted-numbers = { $count ->
    [one] Tabloda saklı sayıyı bulun.
   *[other] Tabloda saklı { $count } sayıyı bulun.
}
find-secret-words = { $count ->
    [one] Sonra listede olmayan gizli kelimeyi arayın.
   *[other] Sonra listede olmayan { $count } gizli kelimeyi arayın.
}
find-secret-numbers = { $count ->
    [one] Sonra listede olmayan gizli sayıyı arayın.
   *[other] Sonra listede olmayan { $count } gizli sayıyı arayın.
}

## Word searches: which ways to look

look-across-down = Yatay ve dikey olarak arayın.
look-straight = Yatay ve dikey olarak, düz ve tersten arayın.
look-everywhere = Yatay, dikey ve çapraz olarak, düz ve tersten arayın.
look-winding = Kelimeler komşu harflerden, çapraz olarak da kıvrılarak ilerler. Her harfi bir kez kullanın.
title-is-clue = Başlık ipucudur.
one-word-spans = Bir kelime karşılıklı iki kenara değer.
spanning-answer = { $word } (kenardan kenara)
look-ways = Cevaplar şu yönlerde okunur: { $ways }.
look-only-e = Bütün cevaplar soldan sağa okunur.
look-only-s = Bütün cevaplar yukarıdan aşağıya okunur.
look-only-w = Bütün cevaplar sağdan sola okunur.
look-only-n = Bütün cevaplar aşağıdan yukarıya okunur.
look-only-se = Bütün cevaplar sağ aşağıya doğru çapraz okunur.
look-only-sw = Bütün cevaplar sol aşağıya doğru çapraz okunur.
look-only-nw = Bütün cevaplar sol yukarıya doğru çapraz okunur.
look-only-ne = Bütün cevaplar sağ yukarıya doğru çapraz okunur.

direction-e = sağa
direction-s = aşağıya
direction-w = sola
direction-n = yukarıya
direction-se = sağ aşağıya
direction-sw = sol aşağıya
direction-nw = sol yukarıya
direction-ne = sağ yukarıya

## Word searches: the list, the message and the key

length-in-letters = ({ $lengths } harf)
length-in-digits = ({ $lengths } rakam)
secret-answer = { $word } (gizli)
message-in-order = Kalan harfler satır satır okununca bir mesaj oluşturur.
message-shuffled = Kalan harfleri sıraya koyarak mesajı bulun.
message-by-word = Kalan harfler satır satır okununca bir mesajın kelimelerini sırayla verir; her kelimenin harfleri karışıktır.
message-padded = { $step ->
    [1] Satır satır ilerleyip kalan harflerin ilk { $count } tanesini yazın.
   *[other] Kalan harfleri satır satır, { $step } harflik gruplara ayırın. { $count } harf olana kadar her grubun son harfini yazın.
}
message-padded-in-order = Bu harfler bir mesaj oluşturur.
message-padded-shuffled = Bunları sıraya koyarak mesajı bulun.
message-padded-by-word = Bunlar bir mesajın kelimelerini sırayla verir; her kelimenin harfleri karışıktır.
message-label = Mesaj:
message-answer = Mesaj: { $message }

## Word wheels

wheel-task = En az { $shortest } harfli İngilizce kelimeler kurun. Her biri ortadaki harfi içermeli, hiçbir harf çarktakinden fazla kullanılmamalıdır. Özel adlar sayılmaz.
wheel-full-word = En az bir kelime { $letters } harfin hepsini kullanır.
wheel-theme = Konusu: { $theme }.
wheel-targets = İyi: { $good } kelime. Çok iyi: { $better }. Mükemmel: { $best }.
wheel-bonus = Diğer her gerçek kelime bonustur.

## Scramble sheets

unscramble = Her gruptaki harfleri sıraya koyarak bir kelime oluşturun.
unscramble-with-bank = Her gruptaki harfleri sıraya koyarak listedeki kelimelerden birini oluşturun.
scramble-answers = { $word } (veya { $others })
circles-answer-riddle = Şimdi daire içindeki harfleri sıraya koyarak bilmeceyi cevaplayın.
circles-spell-message = Şimdi daire içindeki harfleri sıraya koyarak mesajı bulun.

## A player's card, for signing in to a score server

card-code = Kodunuz
card-keep = Bu kartı saklayın ve kimseye göstermeyin.

## Books

book-of-word-searches = { $count } kelime avı bulmacası
book-of-number-searches = { $count } sayı avı bulmacası
book-of-puzzles = { $count } bulmaca
volume = Cilt { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = Tüm hakları saklıdır.
isbn = ISBN { $isbn }
contents = İçindekiler
answers-on-page = Çözümü { $page }. sayfada
puzzle-range = Bulmacalar { $first }–{ $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = Liste karşı sayfadadır.
key-label = { $puzzle }, sayfa { $page }

how-to-play = Nasıl oynanır
example = Örnek
example-words = kalem harf oyun sayfa kitap satır bul fikir defter ipucu
example-search = Her cevap daire içine alınmıştır ve şu yönde ilerler:
example-answer = { $word }: { $direction }
example-winding = Kıvrılan kelimelerin çözümünde her ilk harf halka içindedir; iki kenara değen kelime daha koyudur.
example-scramble = Bu harflerden { $word } kelimesi çıkar.
how-to-words = Kelime avı bir tablo ve bir listeden oluşur. Listedeki her şeyi tabloda bulun.
how-to-clues =
    Tablonun ipuçları varsa her cevabı tahmin edin ve tabloda bulun.
    İpucundan sonraki sayı, cevabın kaç harfli olduğunu gösterir.
how-to-pictures = Bulmacada resimler varsa her birinin adını söyle ve bu adı tabloda bul.
how-to-count = Listesi olmayan bir tabloda başlıkla ilgili cevaplar saklıdır. Kaç tane bulmanız gerektiği yazılıdır.
how-to-disguised = Listedeki kelimeler şifreliyse her birini çözün ve tabloda bulun.
how-to-lines =
    Cevaplar düz bir çizgi üzerindedir.
    Her tablonun üstündeki not hangi yönlere bakacağınızı söyler.
    Boşluklar ve noktalama işaretleri yazılmaz; cevaplar birbiriyle kesişebilir.
how-to-once =
    Her cevap yalnızca bir kez saklanmıştır.
    Bulduğunuz cevabı daire içine alın.
    Uzun bir kelimenin içindeki kısa kelime sayılmaz: onun ayrı bir yeri vardır.
how-to-winding = Kıvrılan kelimelerde bir kelime her harfte sekiz komşusundan herhangi birine dönebilir. Çizgiler asla kesişmez ve her harf yalnızca bir kelimeye aittir.
how-to-spanning = Sayfada kaç kıvrılan kelime olduğu yazar. En uzunu genellikle karşılıklı iki kenara değer.
how-to-secrets = Bazı bulmacalarda listede olmayan gizli kelimeler de vardır.
how-to-message =
    Bir bulmacanın altında boşluklar varsa, daire içine almadığınız harfler bir mesaj oluşturur.
    Mesajı oraya yazın.
how-to-scrambled-message =
    Bulmacada bu harflerin karışık olduğu yazıyorsa, önce onları sıraya koyun. Boşluklar her kelimenin uzunluğunu gösterir.
how-to-stuck = Takılırsanız az kullanılan ya da çift yazılan bir harf arayın ve çevresindeki harflere bakın.
how-to-scrambles = Karışık verilen harfleri sıraya koyarak bir kelime oluşturun ve yanına yazın.
how-to-riddles =
    Bazı kutularda daire varsa önce karışık harfleri çözün.
    Sonra daire içindeki harfleri sıraya koyarak son cevabı bulun.
how-to-wheels = Kelime çarkında olabildiğince çok İngilizce kelime kurun. Her biri ortadaki harfi içermeli, hiçbir harf çarktakinden fazla kullanılmamalıdır. En az bir kelime bütün harfleri kullanır.
how-to-answers = Çözümler kitabın sonundadır.

## The game in a browser: buttons and labels, which must be short

play-start = Oyna
play-with-clues = İpuçlarıyla
play-with-pictures = Resimlerle
play-picture = Resim { $number }
play-back = Geri
play-next = İleri
play-sound = Ses
play-hint = Yardım
play-shuffle = Karıştır
play-clear = Temizle
play-check = Kontrol et
play-skip = Atla
play-give-up = Pes et
play-stop = Bitir
play-sure = Emin misiniz?
play-again = Yeniden oyna
play-another = Başka oyun
play-share = Sonucu kopyala
play-copied = Kopyalandı
play-time = Süre
play-par = Hedef süre
play-hints = Yardımlar
play-words = Kelimeler
play-score = Puan
play-levels = Seviyeler
play-puzzles = Bulmacalar
play-secret = Gizli kelime
play-span = Köprü kelime
play-type-word = Bir kelime yazın
play-free-hints = Bedava: { $count }

## The game in a browser: what it says

play-how-to-search = Parmağınızı veya fareyi kelimenin üzerinde sürükleyin ya da harflerine sırayla dokunun.
play-how-to-keys = Ok tuşlarıyla gezinin. Boşluk seçer, Esc temizler.
play-how-to-tiles = Harflere sırayla dokunun ya da klavyeyle yazın.
play-progress = { $count } / { $total }
play-right = Doğru!
play-wrong = Olmadı. Tekrar deneyin.
play-already-found = Bunu zaten buldunuz.
play-hidden-elsewhere = Bu, daha uzun bir kelimenin parçası. Ayrı bir yeri de var.
play-hint-start = { $word }: { $row }. satır, { $column }. sütunda başlıyor.
play-hint-direction = { $word }: { $row }. satır, { $column }. sütunda başlıyor ve { $direction } gidiyor.
play-hint-letter = Bir harf daha yerinde.
play-how-to-wind = Kelimenin üzerinde sürükleyin ya da harflerine, sonra sonuncuya yeniden dokunun.
play-how-to-wind-keys = Ok tuşlarıyla gezinin. Boşluk seçer, Enter kelimeyi bitirir, Esc temizler. Doğrudan da yazabilirsiniz.
play-not-in-grid = Bu, komşu harflerle oluşturulamıyor.
play-extra = “{ $word }” cevaplardan biri değil, ama bedava yardım için sayılır.
play-extra-earned = “{ $word }” bedava bir yardım kazandırdı!
play-extras = Bedava yardım için başka kelimeler: { $count } / { $total }
play-hint-cells = { $word }: daire içindeki harfleri kullanın.
play-hint-order = { $word }: { $row }. satır, { $column }. sütundan başlayarak okları izleyin.
play-finale = Şimdi gizli mesajı oluşturun.
play-finale-by-word = Şimdi mesajı kelime kelime çözün.
play-solved = Çözüldü!
play-under-par = Hedef süreden önce çözüldü!
play-won = Kazandınız!
play-game-over = Oyun bitti

## The game in a browser: word wheels

play-delete = Sil
play-enter = Gönder
play-bonus = Bonus
play-good = İyi
play-very-good = Çok iyi
play-excellent = Mükemmel
play-every-word = Tüm kelimeler!
play-next-target = Sıradaki hedef: { $rating }
play-no-words = Kelimeleriniz burada görünecek.
play-your-words = Kelimeleriniz
play-missed = Bulamadığınız kelimeler
play-remaining = Kalan kelime: { $count }
play-remaining-by = İlk harfe ve uzunluğa göre
play-wheel-clue = En uzun kelimenin ipucu: { $theme }
play-how-to-wheel = Ortadaki harfle, en az { $count } harfli İngilizce kelimeler kurun.
play-how-to-wheel-keys = Bir kelime yazıp Enter’a basın. Boşluk karıştırır, Esc temizler.
play-not-on-wheel = Çarkta bu harfler yok.
play-too-short = Çok kısa. En az { $count } harf kullanın.
play-no-center = Ortadaki { $letter } harfini kullanın.
play-not-in-list = Kelime listemizde yok.
play-bonus-word = Bonus kelime!
play-every-letter = Tüm harfler!
play-target-reached = Hedefe ulaşıldı: { $rating }
play-center = ortadaki harf
play-used = kullanıldı
play-daily-wheel = Günün kelime çarkı
play-wheel-teaser = Tüm İngilizce kelimeleri bulun, süre yok
play-easy = Kolay çark

## The game in a browser: what only screen readers say

play-grid = Harf tablosu
play-letters = Harfler
play-answer = Cevabınız
play-blank = boş
play-found = bulundu

## The game in a browser: the score server's page

play-search = Kelime avı
play-scramble = Süreli karışık harfler
play-daily-search = Günün kelime avı
play-winding = Kıvrılan kelimeler
play-daily-winding = Günün kıvrılan kelimeleri
play-daily-scramble = Günün karışık harfleri
play-scramble-teaser = Zamana karşı beş seviye
play-scramble-rules =
    Bütün harfleri kullanarak bir kelime oluşturun.
    Art arda yeterli sayıda doğru cevapla seviye atlarsınız; aynı sayıda hata oyunu bitirir.
play-word-count = Kelime sayısı: { $count }
play-level = Seviye { $count }
play-right-run = Art arda doğru: { $count } / { $total }
play-failed-run = Art arda hata: { $count } / { $total }
play-seconds = Kelime başına saniye: { $count }
play-it-was = Cevap: { $word }.
play-time-up = Süre doldu. Cevap: { $word }.
play-letter = Harf
play-only-definition = Bu, kelimenin tek tanımı.
play-no-definition = Bu kelimenin tanımı yok. Bir harf alın.
play-letter-unranked = Bu kelime artık sıralamaya puan katmaz.
play-ranking-points = Sıralama puanı: { $score }. Yalnızca her seviyenin istediği kadar kelime sayılır; harf alınan kelimeler sayılmaz.
play-leave = Bu oyun bitirilsin mi?
play-keep-playing = Oynamaya devam et
play-scores = Puan tablosu
play-no-scores = Henüz puan yok. İlk siz olun!
play-rank = Sıra
play-ranked = Sıra: { $count } / { $total }
play-your-best = Rekorunuz: { $score }
play-time-to-beat = Geçilecek süre: { $score }
play-unranked = Sıralama dışı
play-unranked-repeat = Yalnızca ilk denemeniz sayılır.
play-unranked-break = Bir saat ya da daha uzun ara verildi.
play-unranked-fast = Bir insan bu kadar hızlı oynayamaz.
play-unranked-guesses = Çok fazla yanlış tahmin yapıldı.
play-invitation = Davet kodu
play-sign-out = Çıkış yap
play-signed-out = Oturumunuz kapatıldı. Kodunuzla giriş yapın ya da öğretmeninizden yeni bir kod isteyin.
play-name-taken = Bu isim kullanılıyor. Sizinse kodunuzu yazın. Değilse başka bir isim seçin.
play-who = Kim oynuyor?
play-new-here = Yeniyim
play-have-code = Kodum var
play-your-code = Kodunuz
play-keep-code = Bir yere yazın ve gizli tutun. İsminiz ve bu kodla her cihazda oynayabilirsiniz.
play-code-kept = Yazdım
play-get-code = Kodumu al
play-wrong-code = İsim ve kod eşleşmiyor. Yeniden deneyin ya da öğretmeninize sorun.
play-try-later = Şimdilik bu kadarı fazla. Daha sonra yeniden deneyin.
play-sign-in = Giriş yap
play-playing-as = { $name } olarak oynuyorsunuz.
play-not-you = Siz değil misiniz?
play-started = Başlandı
play-done = Bitti
play-bad-link = Bu bağlantı doğru değil.
play-all-games = Tüm oyunlar
play-name-refused = Bu isme izin verilmiyor. Başka bir isim seçin.
play-wrong-invitation = Davet kodu yanlış.
play-no-puzzle = Burada böyle bir bulmaca yok.
play-offline = Bağlantı yok. Yeniden deneniyor…
play-needs-script = Oynamak için bu sayfayı JavaScript’in açık olduğu bir tarayıcıda açın.
play-open-file = Bulmaca burada oynanamıyor. Bu dosyayı kaydedin ve JavaScript’in açık olduğu bir tarayıcıda açın.
