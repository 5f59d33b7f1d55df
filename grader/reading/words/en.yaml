# English, which is always in force. Another language's file adds to these lists, and has two more:
# `marker`, the words that tell that language, and `shadows`, English words that mean something else.

# Questions
yes_word: [y, yes, yeah, yep, sure, ok, okay, "true"]
no_word: [n, no, nope, nah, "false"]
or_word: [or]
for_word: [for, to, if, is, means, when]
type_verb: [type, enter, press, input, choose, select, say, write, hit, use, key in]
filler_word: [a, an, the, your, any, anything, in, to, return, either, one, it, you, and, not, do,
  key, number, option, choice]
otherwise: [anything else, any other, other key, otherwise, else]
enter_key: [enter, return, ⏎]
pause_prompt: [press enter, hit enter, push enter, press return, hit return, enter key, return key,
  any key, press anything, press a key, enter to, enter when, press ⏎]
name_prompt: [name, nickname, username, call you, who are you, who is playing, who's playing]
amount_prompt: [bet, wager, stake, how many, how much, how old, amount, age, chips, money, seed,
  number of, target, starting, initial, play to]
count_prompt: [how many games, how many rounds, how many hands, how many times, number of games,
  number of rounds]
code_prompt: [pin, password, passcode, code, account number, card number]
again_prompt: [play again, playing again, replay, rematch, restart, new game, new match,
  another game, another match, one more game, one more match, start over]
extra_prompt: [friend, two player*, 2 player*, multiplayer, custom*, change, load, save, double,
  split, insurance, surrender, hint, cheat]
go_on: [start, begin, play, continue, go, ready, again, another, more, next, new game, log in,
  login, insert, deal, proceed, single, computer]
variant_word: [quick, fast, express, fixed, preset, history, limit, fee*, interest, rate, mobile]
other_word: [other, another, different, custom, own]
back_word: [back, menu, return, cancel]
quit_word: [quit, quits, exit, exits, leave, end, stop, done, finish*, bye, goodbye, close, log out, logout,
  give up, walk away]
help_word: [rules, instructions, help, how to, directions, about, credits, history, statement,
  stats, statistics, transactions, settings]
refusal: [invalid, not valid, not a valid, isn't valid, isn't a valid, unknown, unrecogni*, illegal,
  error, not an option, not a choice, not a move, not one of, no such, wrong input, wrong choice,
  wrong option, bad input, bad choice, don't understand, didn't understand, do not understand,
  incorrect input, not allowed, huh]

# Introductions
author_label: [author*, name, lab, section, student, netid, id, programmer, class, course, ta]
title_word: [game, prog*, project, assignment, homework, stage*, welcome, number*, computer,
  machine, human, luck, play*, enter, press, type, rules, instruction*, move, round, turn, score*,
  point*, total]
instructions_word: [instruction*, rules, directions, how to play]

# Results
user_side: [you, your, yours, you're, you've, u, ya, player, player's, player 1, player one, user,
  human*, person, challenger]
computer_side: [computer, computers, computer's, comp, com, cpu, pc, ai, bot, robot, machine*,
  program, opponent, your opponent, your computer, dealer, house, player 2, player two]
speaker: [i, i'm, i've, me, my, mine, we]
win_verb: [win, wins, won, winner, winners, victory, victorious, triumph*, prevail*, champion,
  champ, takes it, take it, takes this, take this, takes that, take that one, take* the round,
  take* the game, take* the match, take* the hand, take* the pot, take* the point, take* round,
  gets a point, get a point, gets the point, get the point, scores a point, score a point,
  gets this, get this, got this, got that one, on top]
lose_verb: [lose, loses, lost, loose, looses, loss, loser, defeat]
beat_verb: [beat, beats, beaten, defeats, defeated, outsmart*, outwit*, outguess*, outplay*,
  outscore*, bested, got you, got me]
award_verb: [goes to, go to, went to, belongs to, point for, point to, one for, win for,
  victory for, round to, round for, match to, game to, won by]
user_wins: [match is yours, game is yours, round is yours, point is yours]
user_loses: []
speaker_wins: [match is mine, game is mine, round is mine, point is mine]
speaker_loses: []
tie_word: [tie, ties, tied, push, pushes, a draw, drawn game, is drawn, round drawn, drawn round, even,
  stalemate, standoff, stand-off, dead heat, deadlock, nobody, no one, no-one, neither, no winner,
  none, no point, no points, same]
plain_tie: [drawn round, round drawn, tie, tied, push, a draw, is drawn, stalemate, nobody wins, no one wins, no winner]
lone_tie: [draw, drawn]
ahead_word: [higher, better hand, is better, closer, nearer, bigger, greater, stronger, is yours,
  scores]
setback: []
cheer: [congrat*, well done, well played, nice, good job, great, hooray, hurray, yay, woo*, bravo,
  awesome, jackpot, correct, right, good call, good guess]
pity: [sorry, too bad, better luck, bad luck, tough luck, hard luck, unlucky, unfortunately, oh no,
  ouch, alas, bummer, not this time, wrong, incorrect]
right_word: [right, correct, you got it, good guess, good call, nice guess, spot on, bingo, well guessed]
wrong_word: [wrong, incorrect, not right, not correct, not quite, nope, missed, bad guess, lost a life,
  lose a life]
negation: [not, could not,
  didn't, don't, doesn't, can't, couldn't, cannot, didnt, dont, cant, never, nothing,
  fail*]
denial: [no, non, nor, isnt, "*n't"]
hedge: [almost, nearly, would, could, should, might, maybe, if, unless, next time, try, hope,
  so far, streak, rate, record, afraid, think, thought, always, let's, who, won't, will, need*,
  first to, away from, to win, to go]
link_word: [a, the, is, are, am, was, were, has, have, s, been, just, also, hand, and, round, game,
  match, this, that, overall, final, of, player, again, now, did]
is_word: [is, was]
passive: [been, was, were, are, is, got, by]
against: [against, over, versus, vs, to]
joiner: [and, but, so]
game_over: [game over, new game, new match, the end, broke, bankrupt, out of]
round_word: [round, game, match, turn, hand]

# A word's place in this list is its value.
number_word: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
ordinal_word: [zeroth, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth,
  eleventh, twelfth]

# Counts. A rubric adds the nouns for what it counts, and the words of numbers that compete.
one: [single]
first: []
singular: []
plural: []
misspelt: []
other_number: [left, remaining, remain, spare]
record: [best, record, high score, average, fewest, optimal]

# An action that lists one of these terms is also known by the words beside it.
terms:
  quit: [quits, exits, exit, leave, log out, logout, log off, sign out, goodbye, bye, end, finish, done, close]
