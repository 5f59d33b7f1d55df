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
# which, and add to the grader's own. Case and accents are ignored, and * stands for any letters.
# Add your students' own. You may also add lists named "yes", "no", or, type, pause, name, amount,
# how_many, help, user, speaker, wins, awards, user_wins, user_loses, tie, plainly_tie, ahead,
# cheer and not.
vocabulary:
  # Questions and replies
  hit: [hit, hits, twist, draw, card, cards, carta, carte, karte, kaart, kort, kart*, pedir, tirer,
        ziehen, comprar, карт*, 要牌]
  stand: [stand, stay, stick, hold, stop, pass, keep, freeze, enough, plant*, quedar*, parar, rester,
          halten, bleiben, stare, passen, хватит, 停牌]
  again: [replay, rematch, restart, playing, new round, new hand, de nuevo, partida, novamente,
          rejouer, partie, nochmal, noch einmal, runde, partita, opnieuw, igen, снова, 再玩, 再来]
  plainly_again: [another round]
  quit: [enough, cash out]
  extras: [double, split, insurance, surrender]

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
  dealer: [dealers, bank, banker, casino, croupier, he, she, they, crupier, banca, banque, geber,
           banco, mazziere]
  loses: [are defeated, were defeated, been defeated, is defeated, got beat]
  link_word: [bust*]
  busts: [bust, busts, busted, bursts, burst, went over, gone over, is over, are over, "you're over",
          over 21, too many, too high, exceed*, overshot, broke, pasaste, paso, pasado, estour*,
          depasse*, uberkauft, sballato, перебор, 爆]
  pity: [next time, game over]
  hedge: [guess]
