# A game with a menu, marked with no Python. Each program's own key for an action is found.
title: Cash machine
description: One account, with a menu to show the balance, deposit, withdraw and quit.
total: 20

actions:
  balance: [how much, enquiry, inquiry, available, summary, my money, my account, view account,
    saldo, solde, mon compte, kontostand, konto anzeigen, guthaben, balans, behållning]
  deposit: [deposit*, pay in, pay money, put in, put money, put cash, insert cash, add, top up,
    lodge*, ingres*, dépôt, déposer, verse*, créditer, einzahl*, versa*, stort*, sätt in, sätta in,
    insättning, sett inn, innskudd, indsæt*, indbetal*]
  withdraw: [withdraw*, take out, take money, take cash, get cash, get money, cash out, pay out,
    remove, dispense, retir*, retrait, débiter, sacar, saque, reintegro, extraer, extracción,
    levant*, abheb*, auszahl*, preleva*, prelievo, ritira*, opnemen, opname, afhalen, pinnen,
    ta ut, uttag, uttak, hæv*]
  quit: [stop, return card, eject, shut down, salir, sair, sortir, quitter, terminer, beenden, esci,
    stoppen, afsluiten, avslut*, afslut]

criteria:
  - id: menu
    title: Each choice does its own action, until the user quits
    points: 3
    checks:
      - check: compare.ending
        with:
          inputs:
            - [&quit {do: quit}]
            - [&balance {do: balance}, *quit]
            - [&deposit {do: deposit}, 20, *quit]
            - [&withdraw {do: withdraw}, 20, *quit]
            - [*withdraw, 500, *withdraw, 10, *deposit, -5, *deposit, 5, *quit]
          generate:
            - {repeat: [*deposit, 2, *withdraw, 1, *balance], at_least: 8, at_most: 8}
            - *quit

  - id: balance
    title: Shows the current balance, to two decimals
    points: 3
    checks:
      - check: compare.numbers
        with:
          <<: &exactly {lines: balance is, tolerance: 0}
          inputs:
            - [*balance, *balance]
            # Refusing 41 and then giving 40 proves that the money moved, whatever is shown.
            - [*withdraw, 60, *withdraw, 41, *withdraw, 40, *balance]
      - check: compare.patterns
        hint: Show two decimals, also for a whole amount.
        with:
          patterns: ['\d[.,]\d\d(?!\d)']
          inputs:
            - [*balance]
            - [*deposit, 12.5, *withdraw, 0.45, *balance]

  - id: transact
    title: Deposits and withdrawals change the balance by exactly the amount
    points: 6
    checks:
      - check: compare.numbers
        with:
          <<: *exactly
          inputs:
            - [*deposit, 25, *balance]
            - [*withdraw, 30, *balance]
            - [*deposit, 25.75, *balance]
            - [*withdraw, 30.25, *balance]
            - [*deposit, 10, *deposit, 20, *balance, *withdraw, 5, *withdraw, 15, *balance, *balance]
            - [*deposit, 1200, *balance, *withdraw, 150, *balance]
            # A float times 100 falls just short of these.
            - [*deposit, 19.99, *balance, *deposit, 0.29, *balance, *deposit, 1.15, *balance]
            - [*withdraw, 19.99, *balance, *withdraw, 0.29, *balance, *withdraw, 1.15, *balance]
          generate:
            - *deposit
            - {from: 0.01, to: 300, decimals: 2}
            - *withdraw
            - {from: 0.01, to: 99, decimals: 2}
            - *balance
          games: 4

  - id: overdraft
    title: Refuses a withdrawal above the balance, and allows exactly the balance
    points: 4
    checks:
      - check: compare.refusals
        with:
          words: refused
          # A good amount follows a bad one, for the programs that ask again until they get it.
          inputs: &overdrafts
            - [*withdraw, 10, *withdraw, 20, *withdraw, 30, *balance]
            - [*withdraw, 500, *balance]
            - [*withdraw, 500, *withdraw, 101, *withdraw, 10, *withdraw, 20, *balance]
            - [*withdraw, 100.01, *withdraw, 30, *withdraw, 5, *balance]
            - [*withdraw, 100, *balance]
            - [*withdraw, 60, *withdraw, 41, *withdraw, 40, *balance]
            - [*deposit, 50, *withdraw, 151, *withdraw, 150, *balance]
            - [*withdraw, 99.9, *withdraw, 0.1, *balance]
      - {check: compare.numbers, with: {<<: *exactly, inputs: *overdrafts}}

  - id: positive
    title: Refuses zero and negative amounts
    points: 4
    checks:
      - check: compare.refusals
        with:
          words: refused
          inputs: &bad_amounts
            - [*deposit, 15, *withdraw, 5, *balance]
            - [*deposit, -20, *balance]
            - [*withdraw, -20, *balance]
            - [*deposit, 0, *deposit, 15, *balance]
            - [*withdraw, 0, *withdraw, 15, *balance]
            - [*deposit, -20, *deposit, -3, *deposit, 0, *deposit, 15, *balance]
            - [*withdraw, -20, *withdraw, -3, *withdraw, 0, *withdraw, 15, *balance]
            - [*deposit, -0.5, *deposit, 15, *withdraw, -0.5, *withdraw, 5, *balance]
      - {check: compare.numbers, with: {<<: *exactly, inputs: *bad_amounts}}
