title: Gray Jack
description: >
  A small blackjack, written as a short main and several methods. The handout has no marking
  scheme; this one is derived from its requirements.
total: 100
language: java
accepts: [java, python, c, cpp]

criteria:
  - id: rules
    title: The rules are shown
    points: 5
    checks: [shows_the_rules]

  # A wrong range of cards costs 4 here, 4 under hits and 4 under dealer: 12 at most.
  - id: deal
    title: Two cards from 1 to 10 start each game
    points: 15
    checks:
      - {check: deals_two_cards, costs: 7}
      - check: starting_cards_run_from_1_to_10
        costs: 4
        hint: &range Work out the smallest and the largest number that your formula can give.
      - check: deals_a_fresh_hand_each_game
        costs: 4
        hint: Deal inside the loop that repeats the game, and start the hand from nothing.

  - id: hits
    title: Hits are offered and added
    points: 20
    checks:
      - {check: adds_each_hit, costs: 6}
      - {check: hits_run_from_1_to_10, costs: 4, hint: *range}
      - {check: offers_hits_below_21, costs: 5}
      - check: stops_offering_hits
        costs: 5
        hint: Keep asking only while the total is below 21 and the user wants a card.

  - id: dealer
    title: The computer holds 15 plus a card
    points: 10
    checks:
      - {check: dealer_takes_one_card, costs: 3}
      - {check: dealer_runs_from_16_to_25, costs: 4, hint: *range}
      - check: dealer_is_dealt_anew_each_game
        costs: 3
        hint: Deal the computer's hand inside the loop that repeats the game.

  - id: result
    title: The right winner is told
    points: 15
    checks:
      - {check: higher_hand_wins, costs: 6}
      - check: busted_user_never_wins
        costs: 4
        hint: &bust Test for a bust before you compare the two totals.
      - {check: busted_dealer_loses, costs: 3, hint: *bust}
      - {check: tie_gets_a_result, costs: 2}

  - id: replay
    title: As many games as the user wants
    points: 10
    checks:
      - {check: plays_again, costs: 6}
      - {check: stops_when_asked, costs: 4}

  - id: methods
    title: A small main, and methods with parameters and return values
    points: 15
    checks:
      - {check: source.small_main, costs: 5}
      - {check: source.several_functions, costs: 4}
      - {check: source.functions_take_parameters, costs: 3}
      - {check: source.functions_return_values, costs: 3}

  - id: method-comments
    title: A comment by each method
    points: 10
    checks: [source.functions_are_commented]

notes:
  - source.comments_describe_functions
  - check: source.handed_in
    with: {patterns: [proj2/], message: The handout asks for your work in a folder named proj2.}
  - hands_in_the_class_file

# Where the handout can be read in more than one way.
settings:
  tie: any                  # any | tie | loss | win: the user's result when the totals are equal
  both_bust: any            # any | tie | loss
  gray_jack_wins_at_once: true  # whether 21 may win even against a dealer's 21
  rules_on_request: true    # whether rules that the user has to ask for count
  real_cards: review        # accept | review | reject: face cards worth 10, a choice of ace, a deck

# Play finds out what a reply does and which messages go together. These words only say which is
# which. Case and accents are ignored, and * stands for any letters. Add your students' own.
vocabulary:
  # Questions and replies
  "yes": [y, "yes", yeah, yep, sure, ok, okay, "true", si, sim, oui, ja, da, tak, evet, ya, да, 是]
  "no": [n, "no", nope, nah, "false", nao, non, nein, nee, nej, nie, hayir, tidak, нет, 否]
  hit: [hit, hits, twist, draw, card, cards, carta, carte, karte, kaart, kort, kart*, pedir, tirer,
        ziehen, comprar, карт*, 要牌]
  stand: [stand, stay, stick, hold, stop, pass, keep, freeze, enough, plant*, quedar*, parar, rester,
          halten, bleiben, stare, passen, хватит, 停牌]
  again: [again, replay, rematch, restart, play, playing, new game, another game, another round,
          another hand, next round, next game, next hand, new round, new hand, one more game, start,
          begin, deal, continue, jugar, de nuevo, otra vez, partida, jogar, novamente, rejouer,
          jouer, partie, nochmal, noch einmal, spielen, runde, giocare, partita, opnieuw, igen,
          снова, играть, 再玩, 再来]
  plainly_again: [play again, another game, another round]
  how_many: [how many games, how many rounds, how many hands, how many times, number of games,
             number of rounds]
  extras: [double, split, insurance, surrender]
  quit: [quit, exit, leave, end, stop, done, finish*, enough, cash out, walk away, give up, salir,
         terminar, sair, quitter, arreter, beenden, aufhoren, uscire, esci, stoppen, выход, 退出]
  help: [rules, instructions, help, how to, directions, reglas, instrucciones, regras, regles,
         regeln, regole, правила, 规则]
  type: [type, enter, press, input, choose, select, say, write, escrib*, ingres*, puls*, presion*,
         digit*, tape*, entre*, appuye*, druck*, gib, premi]
  or: [or, o, ou, oder, oppure, eller, lub, veya, atau, или, 或]
  pause: [press enter, hit enter, push enter, press return, hit return, enter key, return key,
          any key, press anything, press a key, enter to, enter para, enter pour, enter per,
          entree, intro, eingabetaste, enter drucken, drucke enter, 回车]
  name: [name, call you, who are you, who is playing, who's playing, nombre, llamas, nome, nom,
         prenom, heisst, naam, имя, зовут, 名字]
  amount: [bet, wager, stake, how many, how much, how old, amount, age, chips, money, deposit, seed,
           number of, apuesta, apostar, aposta, mise, einsatz, puntata]

  # The rules
  goal: [twenty-one, twenty one, veintiuno, vingt et un, bust*, going over, go over]
  greeting: [welcome, hello, hi, good luck, have fun, enjoy, "let's play", written by, made by]
  rule_cards: [card, cards, number, numbers, dealt, hand, carta*, carte*, karte*, kaart*, карт*, 牌]
  rule_hits: [hit, hits, hitting, stand, stay, stick, twist, draw*, another, more, stop, pedir,
              tirer, ziehen]
  rule_limit: [over, above, exceed*, past, bust*, close*, near*, reach*, pasar*, cerca, acerca*,
               depasser, proche, uber*, nah*, ultrapass*, passar, superare]
  rule_winning: [win*, lose*, beat*, higher, highest, goal, object*, aim, gana*, pierde*, gagn*,
                 gewinn*, ganh*, vinc*, ziel]

  # The result
  user: [you, your, yours, "you're", "you've", u, player, "player's", player 1, player one, user,
         human, challenger, tu, usted, jugador, voce, jogador, vous, joueur, du, sie, spieler,
         giocatore, jij, je, speler, ты, вы, игрок, 你, 您, 玩家]
  dealer: [dealer, dealers, computer, computers, comp, cpu, pc, ai, bot, robot, machine, house, bank,
           banker, casino, opponent, croupier, player 2, player two, he, she, they, crupier, banca,
           casa, computador*, ordenador, maquina, repartidor, ordinateur, banque, rechner, geber,
           banco, mazziere, дилер*, компьютер*, 庄家, 莊家, 电脑, 電腦]
  speaker: [i, me, my, mine, we, yo, ich, eu, moi]
  wins: [win, wins, won, winner, winners, beat, beats, victory, victorious, triumph*, prevail*,
         champion, champ, defeats, defeated the, outscore*, takes it, take it, takes this, take this,
         take* the round, take* the game, take* the hand, take* the pot, takes that, got you,
         on top, gana, gano, ganador*, victoria, ganh*, vence*, vitoria, gagn*, victoire, remporte*,
         gewinn*, gewonnen, sieg*, vinc*, vinto, vittoria, wint, winnaar, vann, vinner, wygr*,
         kazan*, menang, выигр*, побед*, 赢, 贏, 胜, 勝]
  loses: [lose, loses, lost, loose, looses, loss, loser, defeat, beaten, are defeated, were defeated,
          been defeated, is defeated, got beat, pierde, perdio, derrota, perde*, perd, perdu, defaite,
          verlier*, verloren, niederlage, perso, verlies*, forlor*, przegr*, kaybet*, kalah,
          проигр*, 输, 輸, 負け]
  awards: [goes to, go to, belongs to, point for, point to, one for, win for, victory for, round to,
           punto para]
  # Verbs that carry their own subject.
  user_wins: [ganaste, ganas, has ganado, hai vinto, vinci, wygrales, kazandin*]
  user_loses: [perdiste, pierdes, has perdido, hai perso, perdi, przegrales, kaybettin*]
  tie: [tie, ties, tied, push, pushes, a draw, drawn game, is drawn, even, stalemate, standoff,
        stand-off, dead heat, deadlock, nobody, no one, no-one, neither, no winner, none, empat*,
        egalite, match nul, unentschieden, gleichstand, pareggio, gelijk*, oavgjort, remis,
        berabere, ничья, 平局, 平手]
  plainly_tie: [tie, tied, push, a draw, stalemate, empate, unentschieden, 平局]
  busts: [bust, busts, busted, bursts, burst, went over, gone over, is over, are over, "you're over",
          over 21, too many, too high, exceed*, overshot, broke, pasaste, paso, pasado, estour*,
          depasse*, uberkauft, sballato, перебор, 爆]
  ahead: [higher, better hand, is better, closer, nearer, bigger, greater, stronger, is yours]
  cheer: [congrat*, well done, well played, nice, good job, great, hooray, hurray, yay, woo*, bravo,
          awesome, jackpot, felicidades, felicitaciones, enhorabuena, parabens, felicitations,
          gluckwunsch, complimenti, 恭喜]
  pity: [sorry, too bad, better luck, bad luck, tough luck, hard luck, unlucky, unfortunately, oh no,
         ouch, alas, bummer, not this time, next time, game over, lo siento, dommage, schade, leider]
  not: [not, "didn't", "don't", "doesn't", "can't", "couldn't", cannot, didnt, dont, never, nothing,
        fail*, pas, nicht, nao, не, 没]
  # A clause with one of these is not a plain statement of the result.
  hedge: [almost, nearly, would, could, should, might, maybe, if, unless, next time, try, hope, so far,
          streak, rate, record, afraid, guess, think, always, "let's", who, "won't"]
