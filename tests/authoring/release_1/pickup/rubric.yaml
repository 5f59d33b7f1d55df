title: 21 pickup
total: 10
criteria:
  - id: rules
    title: Plays by the rules
    points: 4
    checks: [keeps_count, refuses_bad_moves]
  - id: winner
    title: Names the winner
    points: 2
    checks: [names_the_winner]
  - id: strategy
    title: Wins when it can
    points: 4
    checks:
      - check: wins_when_it_can
        hidden: true
        hint: Which piles leave the player with no good move?
        with: {games: 12}
vocabulary:
  player: [you win, you won, player wins, congratulations, i lose]
  computer: [i win, i won, computer wins, you lose, you lost]
