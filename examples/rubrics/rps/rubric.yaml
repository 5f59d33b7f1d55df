title: Rock, paper, scissors
total: 20
actions:
  rock: [stone, pierre, caillou, stein, piedra, sasso, pietra, pedra, steen, sten, 🪨, ✊, 👊]
  paper: [papier, feuille, papel, carta, papper, papir, påse, 📄, 📜, ✋]
  scissors: [scissor, ciseau*, schere, tijera*, forbic*, tesoura, schaar, sax, saks, ✂, ✌]
criteria:
  - id: random
    title: The computer picks at random
    points: 3
    checks: [picks_at_random]
  - id: round
    title: Each round's result is right
    points: 5
    checks: [tells_each_result]
  - id: score
    title: The running score is right
    points: 4
    checks: [keeps_the_score]
  - id: invalid
    title: An invalid choice is refused
    points: 4
    checks: [refuses_other_choices]
  - id: match
    title: The match ends at three wins
    points: 4
    checks: [ends_at_three_wins, names_the_winner]
