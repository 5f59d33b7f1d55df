"""One correct stage 4 program, in parts that a test can swap for others."""

TEMPLATE = """
import random, sys
DEPTH = {depth}
table, history, score, moves = {{}}, {history}, {start}, 0
{header}
{before}
while True:
    row = tuple(history[-DEPTH:])
    zeros, ones = table.get((row, 0), 0), table.get((row, 1), 0)
    forecast = {tie} if zeros == ones else {majority}
    {forecast}
    move = int(input({prompt}))
    if move == -1:
        {leave}
    {peek}
    score += {change}
    moves += 1
    {count}
    history.append(move)
    {late}
    {show}
    if {over}:
        break
    {between}
{ending}
"""
PARTS = {
    "depth": "3",
    "history": "[0, 0, 0, 0]",
    "start": "0",
    "header": "print('Author: A. Student\\nType 0 or 1 and I will try to say which one it is.')",
    "before": "",
    "tie": "1 - history[-1]",
    "majority": "int(ones > zeros)",
    "forecast": "",
    "prompt": "'Your move: '",
    "leave": "print('Bye'); sys.exit()",
    "peek": "",
    "change": "-1 if move == forecast else 1",
    "count": "table[row, move] = table.get((row, move), 0) + 1",
    "late": "",
    "show": "print('Forecast', forecast, 'score', score)",
    "over": "abs(score) == 10",
    "between": "",
    "ending": "print('You win' if score > 0 else 'I win')",
}


def program(**parts):
    return TEMPLATE.format(**(PARTS | parts))
