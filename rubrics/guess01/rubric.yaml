title: Guess01
description: The computer forecasts each 0 or 1 that you type, and learns from your moves.
total: 55
language: c
accepts: [c, cpp, python, java, processing]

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
vocabulary:
  score: [score*, point*, pts, total, tally, balance, punt*, marcador, punkt*, pontu*, placar, 分*]
  identity:
    [author*, name, by, lab, section, student, netid, id, programmer, class, course, ta, autor*,
     auteur, nombre, nom, nome, alumn*, estudiante, laborato*, etudiant*, 姓名, 作者]
  title:
    [game, guess*, program*, prog*, project, assignment, homework, stage*, welcome, mind, reader, number*,
     forecast*, predict*, zero, one, binary, computer, machine, human, outsmart*, luck, play*, enter,
     press, type, rules, instruction*, move, round, turn, juego, jeu]
  instructions: [instruction*, rules, directions, how to play, instrucciones, reglas, regles, regeln]
  pause:
    [press enter, hit enter, press return, hit return, any key, a key, enter to, enter key,
     enter when, presion*, puls*, appuyez, pressione]
  asks_name: [name, call you, who are you, nombre, llamas, nom, prenom, nome]
  asks_stage: [stage*, level*, difficulty, depth, mode, etapa, nivel, niveau]
  asks_to_stop: [quit, exit, stop, leave, give up, salir]
  human:
    [you, "you're", "you've", your, yours, u, ya, human*, player*, user, person, sam, tu, usted, jugador*,
     usuario, vous, joueur, humain, du, sie, spieler*, mensch, voce, jogador*, hai, giocatore, umano, jij,
     speler, gracz*, czlowiek, sen, oyuncu, kamu, anda, pemain, ban, ты, вы, игрок*, человек, 你, 您, 玩家,
     あなた, 당신]
  computer:
    [computer*, i, "i'm", "i've", me, my, mine, machine*, ai, cpu, pc, bot, robot, program, comp, oracle, opponent, yo,
     computador*, ordenador, maquina, ordinateur, ordi, je, "j'ai", ich, rechner, eu, ho, ik, komputer*,
     calculator*, bilgisayar, may tinh, компьютер*, я, 电脑, 電腦, 我, コンピュータ, 컴퓨터]
  wins:
    [win, wins, won, winner, victory, victorious, champion, champ, triumph*, prevail*, takes it, takes this,
     takes the, gana*, gane, gano, victoria, gagn*, victoire, gewinn*, gewonnen, sieg*, ganh*, venc*, vitoria,
     vinto, vinc*, wint, wygr*, castig*, kazan*, menang, thang, побед*, выигр*, 赢, 贏, 胜, 勝, 승리]
  loses:
    [lose, loses, lost, loser, loose, looses, loss, perd*, pierd*, verl*, perso, przegr*, kaybe*, kalah, thua,
     проигр*, 输, 輸, 負け, 패배]
  # Verbs that say by their ending that the player is meant.
  you_win: [ganaste, ganas, has ganado, ganhaste, wygrywasz, wygrałeś, kazandın, kazandınız]
  you_lose: [perdiste, pierdes, has perdido, perdeste, przegrywasz, przegrałeś, kaybettin, kaybettiniz]
  beats: [beat*, defeat*, outsmart*, outwit*, outguess*, outplay*, fooled, tricked, got you, bested]
  passive: [been, was, were, are, is, got]
  negation: [not, "didn't", "can't", "couldn't", "don't", "won't", cannot, never, didnt, cant, pas, nicht,
    não, non, niet, nie, не, 没]
  not_a_result: [next time, again, if, maybe, try, almost, nearly]
  praise: [congrat*, well done, good job, nice job, felici*, bravo, parabens, enhorabuena]
  pity: [better luck, too bad, sorry]
