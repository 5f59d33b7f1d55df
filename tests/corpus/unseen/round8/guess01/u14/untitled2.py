import sys

#stage 4 (i think)
table=[[0,0],[0,0],[0,0],[0,0],[0,0],[0,0],[0,0],[0,0]]
move1=0
move2=0
move3=0
score=0

def intro():
  print("""01 GAME
made by: aturnb5 (monday lab)
put in a 0 or a 1 and the computer guesses which. its right = minus a point, its wrong = plus a point
10 you win / -10 you lose / -1 to quit""")

intro()
for turn in range(1,100000):
  r=move3*4+move2*2+move1
  if table[r][0]==table[r][1]:
    g=abs(move1-1)
  else:
    g=table[r].index(max(table[r]))
  a=input("0 or 1?").strip()
  while a not in ["0","1","-1"]:
    a=input("i said 0 or 1?").strip()
  if a=="-1":
    print("see ya")
    sys.exit()
  a=int(a)
  table[r][a]+=1
  move2=move1
  move3=move2
  move1=a
  if a==g: score-=1
  else: score+=1
  print(("guess",g,"score",score))
  if score==10:
    print("u win!!!")
    break
  if score==-10:
    print("u lose lol")
    break
