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
