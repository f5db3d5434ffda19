# The fixed text of every page, in Portuguese, as written in Brazil. It is model-written, and no native speaker has read it.
# The English file, which `wordyard wording` prints, explains the format and the phrases.

## Every sheet

name = Nome
date = Data
name-given = Nome: { $name }
names = Nomes
names-given = Nomes: { $names }
answers = Respostas
key-title = { $title }: respostas
named-key = { $name } – { $title }
footer = Passatempo { $number }, ID { $id }, semente { $seed }
clue-credit = Fonte das pistas: { $sources }

word-search = Caça-palavras
number-search = Caça-números
winding-words = Palavras sinuosas
word-scramble = Letras embaralhadas
word-wheel = Roda de palavras
word-search-book = Caça-palavras
puzzle-book = Passatempos com palavras

list-separator = { ", " }
list-and = { $first } e { $last }

## Where a puzzle's letters differ from its words

spelling-changes = Neste passatempo, { $changes }.
spelling-no-accents = As letras aparecem sem acento.
spelling-no-vowel-marks = Os sinais vocálicos são omitidos.
spelling-groups = Estas letras ficam juntas: { $letters }.
spelling-leading-zero = As respostas de um algarismo têm um 0 na frente.
spelling-digraph = { $letters } conta como uma só letra.

## Word searches: what to find

find-listed-words = { $count ->
    [one] Encontre a palavra da lista.
   *[other] Encontre as { $count } palavras da lista.
}
find-listed-numbers = { $count ->
    [one] Encontre o número da lista.
   *[other] Encontre os { $count } números da lista.
}
find-clued-words = { $count ->
    [one] Use a dica para encontrar uma palavra.
   *[other] Use as dicas para encontrar { $count } palavras.
}
find-pictured-words = Encontre a palavra de cada imagem.
find-clued-numbers = { $count ->
    [one] Use a dica para encontrar um número.
   *[other] Use as dicas para encontrar { $count } números.
}
find-words-without-vowels = { $count ->
    [one] Complete as vogais que faltam e encontre a palavra.
   *[other] Complete as vogais que faltam e encontre as { $count } palavras.
}
find-words-with-gaps = { $count ->
    [one] Complete as letras que faltam e encontre a palavra.
   *[other] Complete as letras que faltam e encontre as { $count } palavras.
}
find-scrambled-words = { $count ->
    [one] Desembaralhe a palavra e encontre-a no diagrama.
   *[other] Desembaralhe as { $count } palavras e encontre-as no diagrama.
}
find-unlisted-words = { $count ->
    [one] Encontre uma palavra escondida no diagrama.
   *[other] Encontre { $count } palavras escondidas no diagrama.
}
find-unlisted-numbers = { $count ->
    [one] Encontre um número escondido no diagrama.
   *[other] Encontre { $count } números escondidos no diagrama.
}
find-secret-words = { $count ->
    [one] Depois, procure uma palavra secreta que não está na lista.
   *[other] Depois, procure { $count } palavras secretas que não estão na lista.
}
find-secret-numbers = { $count ->
    [one] Depois, procure um número secreto que não está na lista.
   *[other] Depois, procure { $count } números secretos que não estão na lista.
}

## Word searches: which ways to look

look-across-down = Procure na horizontal e na vertical.
look-straight = Procure na horizontal e na vertical, também de trás para a frente.
look-everywhere = Procure na horizontal, na vertical e na diagonal, também de trás para a frente.
look-winding = As palavras serpenteiam por letras vizinhas, também na diagonal. Use cada letra uma vez.
title-is-clue = O título é a pista.
one-word-spans = Uma palavra toca dois lados opostos.
spanning-answer = { $word } (de lado a lado)
look-ways = As respostas seguem estas direções: { $ways }.
look-only-e = Todas as respostas vão da esquerda para a direita.
look-only-s = Todas as respostas vão de cima para baixo.
look-only-w = Todas as respostas vão da direita para a esquerda.
look-only-n = Todas as respostas vão de baixo para cima.
look-only-se = Todas as respostas vão na diagonal, para baixo e para a direita.
look-only-sw = Todas as respostas vão na diagonal, para baixo e para a esquerda.
look-only-nw = Todas as respostas vão na diagonal, para cima e para a esquerda.
look-only-ne = Todas as respostas vão na diagonal, para cima e para a direita.

direction-e = para a direita
direction-s = para baixo
direction-w = para a esquerda
direction-n = para cima
direction-se = para baixo à direita
direction-sw = para baixo à esquerda
direction-nw = para cima à esquerda
direction-ne = para cima à direita

## Word searches: the list, the message and the key

length-in-letters = { $count ->
    [one] ({ $lengths } letra)
   *[other] ({ $lengths } letras)
}
length-in-digits = { $count ->
    [one] ({ $lengths } algarismo)
   *[other] ({ $lengths } algarismos)
}
secret-answer = { $word } (secreta)
message-in-order = As letras que sobram, lidas linha por linha, formam uma mensagem.
message-shuffled = Desembaralhe as letras que sobram para formar uma mensagem.
message-by-word = Linha por linha, as letras que sobram dão as palavras de uma mensagem em ordem, cada uma com as letras embaralhadas.
message-padded = { $step ->
    [1] Linha por linha, copie as letras que sobram até ter { $count }.
   *[other] Linha por linha, conte as letras que sobram em grupos de { $step }. Copie a última de cada grupo até ter { $count }.
}
message-padded-in-order = Elas formam uma mensagem.
message-padded-shuffled = Desembaralhe-as para formar uma mensagem.
message-padded-by-word = Elas dão as palavras de uma mensagem em ordem, cada uma com as letras embaralhadas.
message-label = Mensagem:
message-answer = Mensagem: { $message }

## Word wheels

wheel-task = Forme palavras inglesas de { $shortest } letras ou mais. Todas têm a letra central, e nenhuma letra é usada mais vezes do que aparece. Sem nomes próprios.
wheel-full-word = Pelo menos uma palavra usa as { $letters } letras.
wheel-theme = O tema: { $theme }.
wheel-targets = Bom: { $good } palavras. Muito bom: { $better }. Excelente: { $best }.
wheel-bonus = Qualquer outra palavra real é um extra.

## Scramble sheets

unscramble = Desembaralhe cada grupo de letras para formar uma palavra.
unscramble-with-bank = Desembaralhe cada grupo de letras para formar uma palavra da lista.
scramble-answers = { $word } (ou { $others })
circles-answer-riddle = Agora ordene as letras dos círculos para responder à charada.
circles-spell-message = Agora ordene as letras dos círculos para formar uma mensagem.

## A player's card, for signing in to a score server

card-code = O seu código
card-keep = Guarde este cartão e não o mostre a ninguém.

## Books

book-of-word-searches = { $count } caça-palavras
book-of-number-searches = { $count } caça-números
book-of-puzzles = { $count ->
    [one] { $count } passatempo
   *[other] { $count } passatempos
}
volume = Volume { $number }
series-and-volume = { $series } · { $volume }
copyright = © { $author }
rights-reserved = Todos os direitos reservados.
isbn = ISBN { $isbn }
contents = Sumário
answers-on-page = Resposta na página { $page }
puzzle-range = Passatempos { $first } a { $last }
puzzle-label = { $number }. { $title }
puzzle-in-series = { $title } { $part }
list-on-facing-page = A lista está na página ao lado.
key-label = { $puzzle }, página { $page }

how-to-play = Como jogar
example = Exemplo
example-words = letra jogo linha papel livro ideia folha achar ler pista
example-search = Cada resposta está circulada e segue nesta direção:
example-answer = { $word }: { $direction }
example-winding = Na solução das palavras sinuosas, um círculo marca cada primeira letra, e a palavra que toca dois lados é mais escura.
example-scramble = Estas letras formam { $word }.
how-to-words = Um caça-palavras tem um diagrama e uma lista. Encontre no diagrama tudo o que está na lista.
how-to-clues =
    Quando um diagrama tiver dicas, descubra cada resposta e encontre-a nele.
    O número depois de uma dica indica quantas letras tem a resposta.
how-to-pictures = Quando houver imagens, diga o nome de cada uma e encontre-o entre as letras.
how-to-count = Um diagrama sem lista esconde respostas ligadas ao seu título e indica quantas você deve encontrar.
how-to-disguised = Quando as palavras de uma lista estiverem disfarçadas, decifre cada uma e encontre-a no diagrama.
how-to-lines =
    As respostas ficam em linha reta.
    A nota acima de cada diagrama indica em que direções procurar.
    Não há espaços nem pontuação, e as respostas podem se cruzar.
how-to-once =
    Cada resposta está escondida uma única vez.
    Quando encontrar uma, circule-a.
    Uma palavra curta dentro de outra maior não conta: ela tem o seu próprio lugar.
how-to-winding = Nas palavras sinuosas, uma palavra pode virar em qualquer letra para uma das oito vizinhas. As linhas nunca se cruzam, e cada letra pertence a uma só palavra.
how-to-spanning = A página diz quantas palavras sinuosas há. A mais longa costuma tocar dois lados opostos.
how-to-secrets = Alguns passatempos também escondem palavras secretas que não estão na lista.
how-to-message =
    Quando houver espaços em branco abaixo do diagrama, as letras que você não circulou formam uma mensagem.
    Escreva-a ali.
how-to-scrambled-message =
    Se o enunciado disser que essas letras estão embaralhadas, coloque-as em ordem primeiro. Os espaços mostram o tamanho de cada palavra.
how-to-stuck = Se tiver dificuldade, procure uma letra rara ou dobrada e observe as letras ao redor.
how-to-scrambles = Nas letras embaralhadas, ordene as letras para formar uma palavra e escreva-a ao lado.
how-to-riddles =
    Quando algumas casas tiverem um círculo, desembaralhe primeiro as palavras.
    Depois, ordene as letras dos círculos para formar a resposta final.
how-to-wheels = Na roda de palavras, forme o máximo de palavras inglesas. Todas têm a letra central, e nenhuma letra é usada mais vezes do que aparece. Pelo menos uma usa todas as letras.
how-to-answers = As respostas estão no fim do livro.

## The game in a browser: buttons and labels, which must be short

play-start = Jogar
play-with-clues = Com dicas
play-with-pictures = Com imagens
play-picture = Imagem { $number }
play-back = Voltar
play-next = Próxima
play-sound = Som
play-hint = Ajuda
play-shuffle = Embaralhar
play-clear = Limpar
play-check = Conferir
play-skip = Pular
play-give-up = Desistir
play-stop = Encerrar
play-sure = Tem certeza?
play-again = Jogar de novo
play-another = Outro jogo
play-share = Copiar resultado
play-copied = Copiado
play-time = Tempo
play-par = Meta
play-hints = Ajudas
play-words = Palavras
play-score = Pontos
play-levels = Níveis
play-puzzles = Passatempos
play-secret = Palavra secreta
play-span = Palavra-ponte
play-type-word = Digite uma palavra
play-free-hints = Grátis: { $count }

## The game in a browser: what it says

play-how-to-search = Arraste o dedo ou o mouse sobre uma palavra ou toque nas letras, uma a uma.
play-how-to-keys = Use as setas para se mover. Espaço seleciona e Esc limpa.
play-how-to-tiles = Toque nas letras em ordem ou digite-as.
play-progress = { $count } de { $total }
play-right = Certo!
play-wrong = Ainda não. Tente de novo.
play-already-found = Você já encontrou essa.
play-hidden-elsewhere = Aqui ela faz parte de uma palavra maior. Ela também tem o seu próprio lugar.
play-hint-start = { $word }: começa na linha { $row }, coluna { $column }.
play-hint-direction = { $word }: começa na linha { $row }, coluna { $column }, e segue { $direction }.
play-hint-letter = Mais uma letra está no lugar.
play-how-to-wind = Arraste por uma palavra ou toque nas letras e de novo na última.
play-how-to-wind-keys = Use as setas para se mover. Espaço seleciona, Enter termina a palavra e Esc limpa. Ou apenas digite.
play-not-in-grid = Não dá para traçar isso na grade.
play-extra = “{ $word }” não é uma resposta, mas conta para uma ajuda grátis.
play-extra-earned = “{ $word }” vale uma ajuda grátis!
play-extras = Outras palavras, para uma ajuda grátis: { $count } de { $total }
play-hint-cells = { $word }: use as letras circuladas.
play-hint-order = { $word }: siga as setas a partir da linha { $row }, coluna { $column }.
play-finale = Agora forme a mensagem escondida.
play-finale-by-word = Agora desembaralhe a mensagem, palavra por palavra.
play-solved = Resolvido!
play-under-par = Resolvido abaixo da meta de tempo!
play-won = Você venceu!
play-game-over = Fim de jogo

## The game in a browser: word wheels

play-delete = Apagar
play-enter = Enviar
play-bonus = Extra
play-good = Bom
play-very-good = Muito bom
play-excellent = Excelente
play-every-word = Todas as palavras!
play-next-target = Próxima meta: { $rating }
play-no-words = Suas palavras aparecerão aqui.
play-your-words = Suas palavras
play-missed = Palavras que faltaram
play-remaining = Palavras por encontrar: { $count }
play-remaining-by = Por letra inicial e tamanho
play-wheel-clue = Pista da palavra mais longa: { $theme }
play-how-to-wheel = Forme palavras inglesas de { $count } letras ou mais, com a letra central.
play-how-to-wheel-keys = Digite uma palavra e pressione Enter. Espaço embaralha e Esc limpa.
play-not-on-wheel = A roda não tem essas letras.
play-too-short = Muito curta. Use { $count } letras ou mais.
play-no-center = Use a letra central, { $letter }.
play-not-in-list = Não está na nossa lista.
play-bonus-word = Palavra extra!
play-every-letter = Todas as letras!
play-target-reached = Meta alcançada: { $rating }
play-center = letra central
play-used = usada
play-daily-wheel = Roda de palavras de hoje
play-wheel-teaser = Encontre todas as palavras inglesas, sem relógio
play-easy = Roda fácil

## The game in a browser: what only screen readers say

play-grid = Diagrama de letras
play-letters = Letras
play-answer = Sua resposta
play-blank = em branco
play-found = encontrada

## The game in a browser: the score server's page

play-search = Caça-palavras
play-scramble = Letras embaralhadas contra o relógio
play-daily-search = Caça-palavras de hoje
play-winding = Palavras sinuosas
play-daily-winding = Palavras sinuosas de hoje
play-daily-scramble = Letras embaralhadas de hoje
play-scramble-teaser = Cinco níveis contra o relógio
play-scramble-rules =
    Forme uma palavra com todas as letras.
    Com vários acertos seguidos você passa de nível, e com o mesmo número de erros o jogo termina.
play-word-count = Palavras: { $count }
play-level = Nível { $count }
play-right-run = Acertos seguidos: { $count } de { $total }
play-failed-run = Erros seguidos: { $count } de { $total }
play-seconds = Segundos por palavra: { $count }
play-it-was = Era { $word }.
play-time-up = O tempo acabou. Era { $word }.
play-letter = Letra
play-only-definition = Essa é a única definição.
play-no-definition = Esta palavra não tem definição. Peça uma letra.
play-letter-unranked = Esta palavra já não soma pontos para a classificação.
play-ranking-points = Pontos para a classificação: { $score }. Só contam tantas palavras quantas cada nível pede, e nenhuma com letra revelada.
play-leave = Encerrar este jogo?
play-keep-playing = Continuar jogando
play-scores = Classificação
play-no-scores = Ainda não há resultados. Comece você!
play-rank = Posição
play-ranked = Posição { $count } de { $total }
play-your-best = Seu recorde: { $score }
play-time-to-beat = Tempo a superar: { $score }
play-unranked = Sem classificação
play-unranked-repeat = Só a primeira tentativa conta.
play-unranked-break = Houve uma pausa de uma hora ou mais.
play-unranked-fast = Ninguém consegue jogar tão rápido.
play-unranked-guesses = Houve tentativas erradas demais.
play-invitation = Código de convite
play-sign-out = Sair
play-signed-out = Sua sessão foi encerrada. Entre com seu código ou peça um novo ao professor.
play-name-taken = Esse nome já está em uso. Se for o seu, digite o seu código. Se não, escolha outro nome.
play-who = Quem vai jogar?
play-new-here = É a primeira vez
play-have-code = Tenho um código
play-your-code = Seu código
play-keep-code = Anote-o e guarde-o em segredo. Com o seu nome e este código, você pode jogar em qualquer aparelho.
play-code-kept = Já anotei
play-get-code = Obter meu código
play-wrong-code = O nome e o código não combinam. Tente de novo ou pergunte ao professor.
play-try-later = É demais por agora. Tente mais tarde.
play-sign-in = Entrar
play-playing-as = Jogando como { $name }.
play-not-you = Não é você?
play-started = Começado
play-done = Feito
play-bad-link = Este link não está certo.
play-all-games = Todos os jogos
play-name-refused = Esse nome não é permitido. Escolha outro.
play-wrong-invitation = Esse não é o código de convite.
play-no-puzzle = Esse passatempo não existe aqui.
play-offline = Sem conexão. Tentando de novo…
play-needs-script = Para jogar, abra esta página em um navegador com o JavaScript ativado.
play-open-file = Não é possível jogar aqui. Salve este arquivo e abra-o em um navegador com o JavaScript ativado.
