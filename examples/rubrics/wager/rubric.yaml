title: Coin wager
total: 10
actions:
  heads: [head]
  tails: [tail]
  quit: [stop, cash out]
criteria:
  - {id: coin, title: Tosses a fair coin, points: 2, checks: [tosses_a_fair_coin]}
  - {id: result, title: Tells who won, points: 2, checks: [tells_each_result]}
  - {id: purse, title: Keeps the purse, points: 2, checks: [keeps_the_purse]}
  - {id: bets, title: Refuses bad bets, points: 2, checks: [refuses_bad_bets]}
  - {id: ending, title: Ends when it should, points: 2, checks: [ends_when_it_should]}
