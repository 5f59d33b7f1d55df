"""Builds guessing games from parts, so that a test states only what is unusual about one."""

from textwrap import dedent, indent

from tests.support import mark, write_files

CONSOLE = """\
# A guessing game
import random
{start}
def show(low, high):
{cue}
def play():
    secret = {secret}
    low, high, n = 1, 100, {first_count}
{opening}
    while True:
        show(low, high)
        g = int(input({prompt}))
{after_guess}
        if {outside}:
{error}
            continue
        n += 1
        if g == secret:
{win}
            {stop}
        if {ruled_out}:
{bad}
        elif g < secret:
{too_low}
            {raise_low}
        else:
{too_high}
            {lower_high}
{after_miss}
{main}
"""
CONSOLE_PARTS = {
    "start": (0, "pass"),
    "cue": (1, "print('.' * (low - 1) + '#' * (high - low + 1) + '.' * (100 - high))"),
    "secret": (0, "random.randint(1, 100)"),
    "first_count": (0, "0"),
    "opening": (1, "pass"),
    "prompt": (0, "'Your guess: '"),
    "after_guess": (2, "pass"),
    "outside": (0, "g < 1 or g > 100"),
    "error": (3, "print('That is out of range.')"),
    "win": (3, "print('You got it in', n, 'guess.' if n == 1 else 'guesses.')"),
    "stop": (0, "return"),
    "ruled_out": (0, "g < low or g > high"),
    "bad": (3, "print('You already ruled that out.')"),
    "too_low": (3, "print('Guess higher.')"),
    "raise_low": (0, "low = g + 1"),
    "too_high": (3, "print('Guess lower.')"),
    "lower_high": (0, "high = g - 1"),
    "after_miss": (2, "pass"),
    "main": (0, "play()"),
}

SKETCH = """\
// A guessing game
int secret = int(random(1, 101));
int low = 1, high = 100, n = 0, last = 0;
IntList past = new IntList();
String message = "Find my number";
void setup() {
  size(520, 300);
}
void draw() {
  FRAME
}
void ask() {
  int g = last = getInt("Your guess");
  past.append(g);
  n++;
  if (g < 1 || g > 100) {
    message = "Out of range";
  } else if (g == secret) {
    message = "You win in " + n + (n == 1 ? " guess" : " guesses");
    noLoop();
  } else if (g < low || g > high) {
    message = "Bad guess";
  } else if (g < secret) {
    message = "Higher";
    low = g + 1;
  } else {
    message = "Lower";
    high = g - 1;
  }
}
void paint() {
  background(255);
  fill(0);
  text(message, 10, 20);
  CUE
}
"""
BAR = "rect(10, 100, 500, 30); fill(255, 0, 0); rect(5 + low * 5, 100, (high - low + 1) * 5, 30);"
SOURCE_CRITERIA = ("process-work", "opening-comment", "indentation")


def console(**parts):
    assert set(parts) <= set(CONSOLE_PARTS)
    filled = {
        name: indent(dedent(parts.get(name, usual)).strip("\n"), "    " * depth)
        for name, (depth, usual) in CONSOLE_PARTS.items()
    }
    return {"game.py": CONSOLE.format(**filled)}


def says(text):
    return f"print(f{text!r})"


def sketch(cue=BAR, frame="if (frameCount > 1) ask(); paint();"):
    return {"Game/Game.pde": SKETCH.replace("FRAME", frame).replace("CUE", cue)}


def marked(folder, files, **options):
    return mark("guessing_game", write_files(folder, files), **options)


def objections(result):
    """The status of each criterion about behaviour that did not pass."""
    return {
        criterion.id: criterion.status
        for criterion in result.criteria
        if criterion.status != "passed" and criterion.id not in SOURCE_CRITERIA
    }


def explained(result):
    return [f"{c.id}: {c.message}" for c in result.criteria if c.id in objections(result)]
