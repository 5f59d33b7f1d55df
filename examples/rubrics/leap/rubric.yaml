title: Leap years, with tests
description: >
  In leap.py, write is_leap(year) and days_in(year), which raises ValueError before the year 1.
  In test_leap.py, write tests of both.
total: 10
criteria:
  - id: leap
    title: Tells a leap year
    points: 4
    checks:
      - check: suite.pytest
        with: {file: course_tests.py, select: test_leap_*}
      - check: suite.pytest
        hidden: true
        costs: 2
        hint: Look at years that end in 00.
        with: {file: course_tests.py, select: test_centuries}
  - id: days
    title: Counts a year's days
    points: 3
    checks:
      - check: suite.pytest
        with: {file: course_tests.py, select: test_days_*}
  - id: tests
    title: Your tests catch faults
    points: 3
    checks:
      - check: suite.student
        with: {faults: faults}
