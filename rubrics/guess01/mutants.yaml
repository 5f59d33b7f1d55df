# Faults in the references that rightly lose no marks. `grader verify guess01 --mutants` reads this.
- file: c/main.c
  becomes: "int followed[ROWS][3]; /* how often 0 and 1 came after each run of three moves */"
  reason: A spare column changes nothing.
- file: c/main.c
  becomes: "int row = 1; /* the last three moves, as the binary digits of a number */"
  reason: The moves imagined before the game are free.
- file: c/main.c
  becomes: "return followed[row][1] >= followed[row][0];"
  reason: A tie has been dealt with before this line.
- file: c/main.c
  function: main
  was: "return 0;"
  reason: The handout sets no exit status.
- file: c/main.c
  was: 'printf("The %s wins.\n", score == WINNING_SCORE ? "human" : "computer");'
  becomes: ";"
  reason: The winner need not be named.

- file: python/game.py
  function: introduce
  becomes: pass
  reason: The other lines still explain the game, and the handout fixes no wording.
- file: python/game.py
  was: 'print("That is not a move.")'
  reason: The handout says nothing of other inputs.
- file: python/game.py
  was: "match = model.Match(stage, toss=lambda: random.randrange(2))"
  reason: &earlier_stages Only stages 0 and 1 use this, and the reference is marked at stage 4.
- file: python/game.py
  was: "move = ask_move(match.moves_played + 1)"
  reason: &move_number The move's number in the prompt carries no marks.
- file: python/game.py
  was: 'print(f"The {winner} wins.")'
  reason: The winner need not be named.
- {file: python/model.py, function: depth_of, reason: *earlier_stages}
- file: python/model.py
  becomes: "return 1 - last_move if zeros == ones else int(ones >= zeros)"
  reason: A tie never reaches the comparison.
- file: python/model.py
  was: 'return "human" if score > 0 else "computer"'
  reason: The score is -10 or +10 here, so any bound between them is the same.
- file: python/model.py
  was: "self.row = (0,) * depth"
  reason: The moves imagined before the game are free.
- file: python/model.py
  becomes: "self._followed[self.row, move] += 2"
  reason: Doubling every count changes no comparison.
- {file: python/model.py, was: "self.moves_played = 0", reason: *move_number}
- {file: python/model.py, was: "self.moves_played += 1", reason: *move_number}
- {file: python/model.py, was: "self._toss = toss", reason: *earlier_stages}
- {file: python/model.py, function: over, reason: *earlier_stages}
- {file: python/model.py, was: "if self.stage >= 2:", reason: *earlier_stages}
- file: python/model.py
  was: "forecast = self._toss() if self.stage == 1 else 1"
  reason: *earlier_stages
