title: Functions on marks, and a class
description: >
  median(marks) returns the middle mark, or the mean of the middle two, and leaves the list alone.
  add_bonus(marks, bonus) raises each mark in the list, to at most 100.
  Tally(most) counts marks from 0 to `most`, and refuses any other with ValueError.
total: 10
criteria:
  - id: median
    title: Finds the median
    points: 3
    hint: Sort a copy. With an even number of marks, there are two in the middle.
    checks:
      - check: compare.calls
        with:
          function: median
          arguments: [[[70, 50, 60]], [[1, 2]]]
          generate: [{list: {from: 0, to: 100}}]
  - id: bonus
    title: Adds a bonus in place
    points: 3
    checks:
      - check: compare.calls
        with:
          function: add_bonus
          generate: [{list: {from: 0, to: 100}, at_least: 0}, {from: 0, to: 10}]
  - id: tally
    title: A Tally knows its count and best mark
    points: 2
    checks:
      - check: compare.objects
        with:
          class: Tally
          arguments: [20]
          generate_steps: [[add, {from: 0, to: 20}], count, best]
          steps: [count, best]
          calls: 20
  - id: refusal
    title: A Tally refuses a mark that is out of range
    points: 2
    checks:
      - check: compare.objects
        hidden: true
        with:
          class: Tally
          arguments: [20]
          steps: [[add, 21], [add, -1], count]
