title: Guess01
description: The computer forecasts each 0 or 1 that you type, and learns from your moves.
total: 55
language: c
accepts: [c, cpp, python, java, processing]
fixed: [keys]  # the moves are 0 and 1

criteria:
  - id: stage0
    title: "Stage 0: one move"
    points: 0
    checks:
      - identifies_its_author
      - gives_instructions
      - prompts_for_a_move
      - plays_a_move_and_shows_the_score
    hint: Start by printing your name, your lab and the instructions. Then read one move and print the score.

  - id: stage1
    title: "Stage 1: the game loop"
    points: 5
    checks:
      - check: keeps_playing
        hint: Put the move in a loop that runs until the input is -1 or the score is -10 or +10.
      - check: keeps_the_score
        hint: The score starts at 0. Subtract 1 when the forecast equals the move; otherwise add 1.
      - check: leaves_when_told
        hint: Test for -1 straight after reading the input, print a message, and leave the loop.
      - ends_when_someone_wins
      - names_the_right_winner
      - check: varies_its_forecast
        hint: Make a new forecast inside the loop, before each move.

  - id: stage2
    title: "Stage 2: forecast from one previous move"
    points: 15
    checks:
      - check: forecasts_from_a_table
        with: {stage: 2}

  - id: stage3
    title: "Stage 3: forecast from two previous moves"
    points: 15
    checks:
      - check: forecasts_from_a_table
        with: {stage: 3}

  - id: stage4
    title: "Stage 4: forecast from three previous moves"
    points: 20
    checks:
      - check: forecasts_from_a_table
        with: {stage: 4}

notes:
  - source.descriptive_names
  - source.has_comments
  - project_is_named_after_a_netid

# How the handout is read. Each is explained in docs/assignments/guess01.md.
settings:
  winning_score: 10
  quit_input: -1
  tie: opposite
  free_opening_moves: 3
  longest_game: 90
  higher_stage_earns_lower: true
  named_fault_keeps_lower_stages: true
  most_faulty_rows: 2
  netid_pattern: "[a-z]{2,}[0-9]*"

# Words only say which reply is which. Case and accents are ignored; * stands for any letters.
# The last three lists add to the engine's own.
vocabulary:
  score: [score*, point*, pts, total, tally, balance, punt*, marcador, punkt*, pontu*, placar, 分*]
  asks_stage: [stage*, level*, difficulty, depth, mode, etapa, nivel, niveau]
  title_word: [guess*, mind, reader, forecast*, predict*, zero, one, binary, outsmart*]
  computer_side: [oracle, predictor, forecaster, mind reader]
  beat_verb: [fooled, tricked]
