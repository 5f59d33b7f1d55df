# Changes to the references that rightly lose no marks.
- file: python/game.py
  function: bar
  reason: A bar that is one or two cells out still follows both bounds. Its scale is not judged.
- file: python/game.py
  function: read_guess
  was: 'print("Please type a whole number.")'
  reason: The handout says nothing of input that is not a number.
- file: python/game.py
  function: main
  was: 'print("I am thinking of a number from 1 to 100.")'
  reason: The handout asks for no greeting.
- file: python/model.py
  was: '@dataclass(frozen=True)'
  reason: The game behaves the same.
- file: python/model.py
  function: judge
  was: 'return Verdict.TOO_LOW if guess < state.secret else Verdict.TOO_HIGH'
  becomes: 'return Verdict.TOO_LOW if guess <= state.secret else Verdict.TOO_HIGH'
  reason: The right guess never reaches this line.
- file: python/model.py
  function: after
  was: 'if state.won or verdict is Verdict.OUT_OF_RANGE:'
  becomes: 'if state.won and verdict is Verdict.OUT_OF_RANGE:'
  reason: Guesses out of range may be counted or not.
- file: python/model.py
  function: after
  was: 'return replace(counted, low=guess + 1)'
  becomes: 'return replace(counted, low=guess + 0)'
  reason: A repeated guess may be called bad or not.
- file: python/model.py
  function: after
  was: 'return replace(counted, high=guess - 1)'
  becomes: 'return replace(counted, high=guess - 0)'
  reason: A repeated guess may be called bad or not.
- file: python/model.py
  function: play
  reason: Only the checks use this function.
- file: processing/GuessingGame/GuessingGame.pde
  function: setup
  was: 'size(600, 240);'
  reason: Size, colour and layout carry no marks.
- file: processing/GuessingGame/GuessingGame.pde
  function: draw
  was: 'background(255);'
  reason: Size, colour and layout carry no marks.
- file: processing/GuessingGame/GuessingGame.pde
  function: draw
  was: 'fill(0);'
  reason: Size, colour and layout carry no marks.
- file: processing/GuessingGame/GuessingGame.pde
  function: draw
  was: 'textSize(22);'
  reason: Size, colour and layout carry no marks.
- file: processing/GuessingGame/GuessingGame.pde
  function: draw
  was: 'textAlign(CENTER);'
  reason: Size, colour and layout carry no marks.
- file: processing/GuessingGame/GuessingGame.pde
  function: draw
  was: 'text(message, width / 2, 70);'
  reason: Size, colour and layout carry no marks.
- file: processing/GuessingGame/GuessingGame.pde
  function: respondTo
  was: 'low = guess;'
  reason: The cue is judged during play, not after the win.
- file: processing/GuessingGame/GuessingGame.pde
  function: respondTo
  was: 'high = guess;'
  reason: The cue is judged during play, not after the win.
- file: processing/GuessingGame/GuessingGame.pde
  function: respondTo
  was: 'if (guess < secret) {'
  becomes: 'if (guess <= secret) {'
  reason: The right guess never reaches this line.
- file: processing/GuessingGame/GuessingGame.pde
  function: drawBar
  reason: The bar still follows both bounds. Its scale, colours and labels are not judged.
- file: processing/GuessingGame/GuessingGame.pde
  function: leftEdge
  reason: The bar still follows both bounds. Its scale, colours and labels are not judged.
- file: processing/GuessingGame/Input.pde
  reason: This helper is supplied to students, and is not marked.
- file: processing/GuessingGame/GuessingGame.pde
  was: 'final int BAR_LEFT = 50;'
  reason: Size, colour and layout carry no marks.
- file: processing/GuessingGame/GuessingGame.pde
  was: 'final int BAR_TOP = 120;'
  reason: Size, colour and layout carry no marks.
- file: processing/GuessingGame/GuessingGame.pde
  was: 'final int BAR_HEIGHT = 50;'
  reason: Size, colour and layout carry no marks.
- file: processing/GuessingGame/GuessingGame.pde
  was: 'final int CELL_WIDTH = 5;'
  reason: Size, colour and layout carry no marks.
- file: processing/GuessingGame/GuessingGame.pde
  function: setup
  was: 'secret = int(random(LOWEST, HIGHEST + 1));'
  reason: A secret whose range is slightly off is a note, and carries no marks.
- file: processing/GuessingGame/GuessingGame.pde
  function: draw
  was: 'if (frameCount > 1) {'
  reason: The cue is judged from the first guess on.
- file: processing/GuessingGame/GuessingGame.pde
  function: respondTo
  was: 'low = guess + 1;'
  becomes: 'low = guess + 0;'
  reason: A repeated guess may be called bad or not.
- file: processing/GuessingGame/GuessingGame.pde
  function: respondTo
  was: 'high = guess - 1;'
  becomes: 'high = guess - 0;'
  reason: A repeated guess may be called bad or not.
