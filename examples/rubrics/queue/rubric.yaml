title: A queue at the counter
description: >
  Complete queue.c, a linked list of names. The course's main, in supplied/, reads a file in which
  "+name" joins the queue and "-" is served.
total: 10
language: c
accepts: [c]
criteria:
  - id: order
    title: Serves people in the order in which they came
    points: 5
    checks:
      - check: compare.lines
        with: &days
          inputs:
            - {args: [monday.txt]}
            - {args: [day.txt], files: {day.txt: "+Ada - - +Grace +Alan - +Edsger"}}
  - id: length
    title: Keeps `length` up to date
    points: 2
    checks:
      - check: compare.numbers
        driver: length.c
        with:
          generate: [{from: 3, to: 9}, {from: 0, to: 2}]
  - id: memory
    title: Frees every name, served or not
    points: 3
    requires: [order]
    checks:
      - check: memory.clean
        with: *days
