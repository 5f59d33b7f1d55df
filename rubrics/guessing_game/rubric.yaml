title: Guessing Game (graphical version)
description: Find a number from 1 to 100, with hints and a picture of the range that is left.
total: 22
language: processing

criteria:
  - id: out-of-range
    title: Proper error messages (out of range)
    points: 2
    checks:
      - {check: rejects_guesses_below_1, costs: 1}
      - {check: rejects_guesses_above_100, costs: 1}
  - id: bad-guess
    title: Proper bad guess messages
    points: 3
    checks:
      - {check: flags_a_guess_already_too_low, costs: 1.5}
      - {check: flags_a_guess_already_too_high, costs: 1.5}
      - check: remembers_every_hint
        costs: 1
        hint: Keep both bounds in variables, and never let a bad guess change them.
      - {check: leaves_fair_guesses_alone, costs: 1}
      - {check: follows_the_chosen_reading, costs: 1}
  - id: higher-lower
    title: Proper higher/lower messages
    points: 2
    checks:
      - says_higher_or_lower
      - {check: hints_stay_right, costs: 1}
  - id: win-message
    title: Correct win message
    points: 2
    checks:
      - announces_the_win
      - {check: stops_after_the_win, costs: 1}
  - id: guess-count
    title: Correct number of guesses
    points: 2
    checks:
      - reports_the_number_of_guesses
      - {check: counts_consistently, costs: 1}
  - id: grammar
    title: Proper grammar on guesses
    points: 2
    checks: [uses_singular_and_plural]
  - id: range-graphic
    title: Graphical range information
    points: 4
    checks: [shows_the_range_that_is_left]
  - id: process-work
    title: Process work
    points: 3
    manual: true
  - id: opening-comment
    title: Opening comment
    points: 1
    checks: [source.opening_comment]
  - id: indentation
    title: Proper indentation
    points: 1
    checks: [source.consistent_indentation]

notes: [picks_a_secret_from_1_to_100, shows_an_ordinary_game]

# Where the handout can be read in more than one way.
settings:
  out_of_range_guesses: either  # or: counted, not counted
  bad_guesses: either           # or: counted, not counted
  repeated_guess: either        # or: bad, fair
  hint_after_bad_guess: either  # or: required
  count_as_label: review        # "Guesses: 1" for the grammar marks. Or: accept, reject
  range_as_numbers: review      # "44 to 92" with nothing drawn. Or: accept, reject

# Messages are found by comparing games. These words only say what a message means.
# Case and accents are ignored, * stands for any letters, and # for the player's guess.
vocabulary:
  # Hints that can only be about the guess.
  too_low: [too low, to low, too small, to small, too little, too short, too tiny, too few,
    too far down, too far left, low side, undersho*, underestimat*, lowball*, fell short,
    not high enough, not big enough, not large enough, not enough, bit low, little low, tad low,
    demasiado baj*, muy baj*, demasiado pequen*, muy pequen*, muy chico, quedaste cort*,
    trop bas*, trop petit*, zu niedrig, zu klein, zu tief, zu wenig, muito baix*, muito pequen*,
    baixo demais, troppo bass*, troppo piccol*, te laag, te klein, för låg*, for lav*, za mał*,
    za nisk*, terlalu kecil, terlalu rendah, çok küçük, çok düşük, quá thấp, quá nhỏ, prea mic,
    слишком мал*, слишком низк*, 太小, 太低, 小了, 低了, 偏小, 小さすぎ, 低すぎ, 너무 작, 너무 낮]
  too_high: [too high, to high, too big, to big, too large, too much, too great, too huge,
    too far up, too far right, high side, oversho*, overestimat*, not low enough,
    not small enough, bit high, little high, tad high, demasiado alt*, muy alt*,
    demasiado grande, muy grande, te pasaste, te has pasado, trop haut*, trop grand*, trop élevé*,
    zu hoch, zu groß, zu viel, muito alt*, muito grande, alto demais, troppo alt*, troppo grande,
    te hoog, te groot, för hög*, for høy*, za duż*, za wysok*, terlalu besar, terlalu tinggi,
    çok büyük, çok yüksek, quá cao, quá lớn, prea mare, слишком больш*, слишком мног*,
    слишком велик*, 太大, 太高, 大了, 高了, 偏大, 大きすぎ, 高すぎ, 너무 크, 너무 큽, 너무 높]
  # Hints that point one way for the secret or the next move, and the other way for the guess.
  higher: [higher, bigger, greater, larger, more, above, over, up, upward*, increase, raise, climb,
    north, exceeds, ↑, ⬆, 🔼, ⏫, 👆, mayor, más alt*, más grande, más arriba, sube, arriba, plus,
    plus grand*, plus haut*, supérieur*, höher*, größer*, maior, mais alt*, maggiore, più alt*,
    più grande, hoger, groter, högre, større, większ*, więcej, wyżej, lebih besar, lebih tinggi,
    büyük, yüksek, yukarı, lớn hơn, cao hơn, mai mare, больше, выше, 大一, 更大, 再大, 大きい, 높, 업]
  lower: [lower, smaller, less, lesser, fewer, below, under, beneath, down, downward*, decrease,
    reduce, south, ↓, ⬇, 🔽, ⏬, 👇, menor, más baj*, más pequen*, más chico, más abajo, baja,
    abajo, moins, plus petit*, plus bas*, inférieur*, niedriger*, kleiner*, tiefer, mais baix*,
    minore, più bass*, più piccol*, lager, lägre, mindre, mniejsz*, mniej, niżej, lebih kecil,
    lebih rendah, küçük, düşük, aşağı, nhỏ hơn, thấp hơn, mai mic, меньше, ниже, 小一, 更小, 再小,
    小さい, 낮, 다운]
  high: [high, big, large, alto, haut, hoch, hoog]
  low: [low, small, bajo, baixo, basso, bas, niedrig, laag]
  # On their own, these always mean the next move.
  plain_hint: [higher, lower, bigger, smaller, larger, up, down, increase, decrease, raise, reduce,
    más alto, más bajo, sube, plus grand, plus petit, plus haut, plus bas, höher, niedriger,
    hoger, lager]
  the_guess: [your guess, ur guess, that guess, this guess, guess is, guess was, you guessed,
    you have guessed, you've guessed, your number, your answer, your input, your pick, your choice,
    your shot, you are, you're, youre, you were, you went, you entered, you typed, you picked,
    you chose, you said, you aimed, you shot, number you, what you, yours, entered number,
    number entered, number guessed, number given, given number, input number, value you,
    guessed number, "# is", "# was", "# es", "# est", "# ist", "# jest", tu número, tu intento,
    su número, ingresado, introducido, ton nombre, votre nombre, ta proposition, deine zahl,
    ihre zahl, dein tipp, seu número, seu palpite, seu chute, tuo numero, jouw getal, je gok,
    tebakan*, tahminin*, ваше число, твоё число]
  the_secret: [my number, my num, mine, the number, secret, the answer, my answer, the target,
    the code, the value, it is, it's, its, hidden, mystery, magic number, actual, real number,
    random number, correct number, right number, correct answer, correct guess is, thinking of,
    looking for, to guess is, i picked, i chose, computer*, mi número, el número, secreto,
    mon nombre, le nombre, c'est, meine zahl, gesuchte*, die zahl, meu número, o número, mio numero,
    il numero, mijn getal, het getal, загаданное, моё число]
  a_move: [guess, go, try, aim, think, pick, choose, look, search, head, move, enter, should, need*,
    to be, make your number, make it, you are wrong, you're wrong, guess is wrong,
    must, next, make your guess, your next guess, your guess should, raise your, prueba, intenta,
    elige, busca, essaie, essayez, vise*, versuch*, rate, tente, tenta, prova, probeer, raad, coba]
  vague_subject: [that is, that's, thats, that was, this is, that number, this number]
  than: [than, then my, then the, que, als]
  unfinished: [guess is, guess was, number is, you are, you're, you guessed, too]
  negation: [not, isn't, wasn't, aren't, don't, didn't, haven't, can't, never, isnt, dont, didnt,
    no es, no has, pas, nicht, não, non, niet, не, 不, 没]
  # Direction words that give no direction.
  idiom: [give up, giving up, keep it up, hurry up, up next, next up, warming up, heating up,
    cooling down, calm down, slow down, narrow it down, narrowing it down, game over, one more,
    once more, more time, more tries, more guesses, lower bound, lower limit, high score]
  near: [close, near*, almost, hot, burning, boiling, one away, one off, off by]

  error: [error, invalid, not valid, range, bounds, between, limit*, allowed, illegal, must, only,
    1 to 100, 1 and 100, 1-100, rango, inválid*, entre, erreur, invalide, ungültig*, fehler,
    zwischen, erro, errore, fout]
  bad_guess: [bad, already, silly, dumb, stupid, wast*, ruled, told, listen*, poor, useless,
    pointless, eliminated, attention, know, knew, impossible, outside, but, nice try, good try,
    genius, einstein]
  praise: [good guess, great guess, nice guess, smart guess, well done, good job, great job,
    good work, nice work, nice thinking, good thinking, excellent, congrat*, you win, you won,
    you got it, muy bien, bien hecho, bien joué, gut gemacht, muito bem]
  # Each is the whole of a phrase.
  miss: [wrong, incorrect, wrong guess, wrong number, wrong answer, incorrect guess, not correct,
    not right, that's wrong, that is wrong, that's incorrect, that is incorrect, you are wrong,
    you're wrong, you lose, you lost, you loose, sorry you lose, incorrecto, perdiste, has perdido,
    faux, perdu, falsch, verloren, errado, você perdeu, sbagliato, hai perso]
  win: [correct, right, win, wins, winner, won, congrat*, got it, guessed it, found, well done,
    good job, great job, bingo, bullseye, nailed, victory, success*, that's it, spot on, you did it,
    yay, hooray, acert*, ganaste, ganado, correcto, felicidades, felicitaciones, adivinaste, bravo,
    gagné, trouvé, richtig, gewonnen, glückwunsch, erraten, parabéns, indovinato, vinto, geraden,
    benar, selamat, tebrikler, угадал*, поздравля*, 对了, 對了, 恭喜, 正解, 정답]
  lost: [game over, you lose, you lost, ran out, run out, out of guesses, out of tries,
    out of chances, out of attempts, out of lives, no more guesses, no more tries, no lives,
    no guesses left, no tries left, better luck, perdiste, perdu, verloren, perdeu]
  new_game: [again, another, replay, restart, new game, new round, rematch, one more, once more,
    keep playing, continue, y/n, yes/no, reset, start over, otra, de nuevo, s/n, rejouer, encore,
    o/n, nochmal, noch einmal, j/n, novamente, ancora, opnieuw, lagi, tekrar, ещё, 再]
  farewell: [bye, goodbye, thanks, thank you, press, to exit, to quit, to close, see you]

  # A word in both lists suits any count.
  singular: [guess, try, attempt, turn, go, shot, move, step, round, time, chance, pick, throw, dig,
    intento, vez, turno, essai, tentative, coup, versuch, tentativa, palpite, chute, tentativo,
    poging, beurt, gissning, fois, keer, mal, försök, kali, tebakan, percobaan, deneme*, tahmin*,
    lần]
  plural: [guesses, tries, attempts, turns, goes, shots, moves, steps, rounds, times, chances,
    picks, throws, digs, intentos, veces, turnos, essais, tentatives, coups, versuche, versuchen,
    tentativas, palpites, chutes, vezes, tentativi, pogingen, beurten, gissningar, fois, keer, mal,
    försök, kali, tebakan, percobaan, deneme*, tahmin*, lần]
  # Small words that show a sentence to be English, whatever its noun.
  english: [you, your, it, the, took, with, after, used, needed, only, just, and, of, out, to, this]
  misspelt: [guesss, guess's, guesse, guessess, trys, try's, tryes]
  # Numbers that compete with the count.
  other_number: [score, points, seconds, second's, secs, wrong, incorrect, bad, invalid,
    wasted, misses, missed, lives, games, wins, restantes, übrig]
  record: [could, perfect player]

  # For questions that come before the game.
  asks_guess: [guess*, number, pick, 1 to 100, 1-100, 1 and 100]
  asks_lowest: [minimum, min, lowest, lower bound, lower limit, smallest]
  asks_highest: [maximum, max, highest, upper, largest, how many, range, limit, up to]
  level: [easy, medium, normal, hard, fácil, difícil]
