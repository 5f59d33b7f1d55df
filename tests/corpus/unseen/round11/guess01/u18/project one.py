print("Wren Halloquist, project one")
print("choose 0 or 1 and try to be unpredictable. predicted = -1 point, otherwise +1. 10 wins and -10 loses. -1 to stop")
counts=[[0,0],[0,0],[0,0],[0,0]]
moves=[0,0]
score=0
playing=True
while playing:
  r=counts[moves[-2]*2+moves[-1]]
  if r[0]==r[1]:
    cpu=1-moves[-1]
  else:
    cpu=r.index(max(r))
  me=int(input("choose: "))
  if me==-1:
    print("stopping")
    break
  r[me]+=1
  moves.append(me)
  if me==cpu: score=score-1
  else: score=score+1
  print("cpu",cpu,"/ you",me,"/ score",score)
  if score>10:
    print("you win!!")
    playing=False
  if score<-10:
    print("cpu wins :(")
    playing=False
