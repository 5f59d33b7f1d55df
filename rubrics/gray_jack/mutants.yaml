# Changes to the references that rightly lose no marks.

- file: python/game.py
  function: show_rules
  reason: The other lines still explain the game, and the handout does not say what they cover.
- file: java/GrayJack.java
  function: showRules
  reason: The other lines still explain the game, and the handout does not say what they cover.

- file: python/game.py
  was: 'print("Please type y or n.")'
  reason: The handout asks nothing about replies that were not offered.
- file: java/GrayJack.java
  was: 'System.out.println("Please type y or n.");'
  reason: The handout asks nothing about replies that were not offered.

- file: python/game.py
  was: 'print("Thanks for playing.")'
  reason: A farewell is optional.
- file: java/GrayJack.java
  was: 'System.out.println("Thanks for playing.");'
  reason: A farewell is optional.

- file: python/game.py
  function: describe
  reason: The label beside a total is decoration. The totals and the winner are still right.
- file: java/GrayJack.java
  function: describe
  reason: The label beside a total is decoration. The totals and the winner are still right.

- file: python/game.py
  function: show_result
  was: 'print(f"You have {describe(user)}. The dealer has {describe(dealer)}.")'
  reason: The winner is still told, and the handout does not ask for the totals with it.
- file: java/GrayJack.java
  function: showResult
  was: 'System.out.println("You have " + describe(user) + ". The dealer has " + describe(dealer) + ".");'
  becomes: ';'
  reason: The winner is still told, and the handout does not ask for the totals with it.

- file: python/model.py
  function: outcome
  becomes: 'if is_bust(dealer) or user >= dealer:'
  reason: The user takes ties, which is free.
- file: java/GrayJack.java
  function: decide
  becomes: 'if (dealer > GRAY_JACK || user >= dealer) {'
  reason: The user takes ties, which is free.

- file: java/GrayJack.java
  was: 'System.out.println();'
  reason: A blank line is decoration.
