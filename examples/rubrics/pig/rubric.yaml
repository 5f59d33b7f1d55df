title: Pig
total: 20
actions:
  roll: [rolling, reroll, throw, again, continue, keep going, keep rolling, go on, risk]
  hold: [holding, bank, stop, stop rolling, stay, stand, stick, keep, pass, save, end turn,
         end your turn]
criteria:
  - id: die
    title: Rolls are shown, and are a fair 1 to 6
    points: 3
    checks: [rolls_a_fair_die]
  - id: turn
    title: Turn totals add up and are banked
    points: 5
    checks: [banks_the_turn_total]
  - id: bust
    title: A 1 loses the turn total and ends the turn
    points: 4
    checks: [a_one_ends_the_turn, a_one_loses_just_the_turn_total]
  - id: computer
    title: The computer holds by its rule
    points: 4
    checks: [computer_holds_by_the_rule]
  - id: winner
    title: The game ends at 50, with the right winner
    points: 4
    checks: [ends_at_the_target, names_the_winner]
