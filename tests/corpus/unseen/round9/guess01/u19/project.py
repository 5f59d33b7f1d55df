import random
print('name: Tobiah Renkel  lab: mon')
print('put 0 or 1 and try not to get guessed. guessed = lose point, else get point. 10 or -10 ends it, -1 quits')
log=[0]*40
n=2
s=0
t=[[[0,0],[0,0]],[[0,0],[0,0]]]
#def stage4():
#    t4=[t,t]   this changes both?? ask TA
while 1:
  r=t[log[n-2]][log[n-1]]
  if r[0]==r[1]: c=1-log[n-1]
  else: c=r.index(max(r))
  u=int(input('number '))
  if u==-1:
    print('ok quitting')
    quit()
  log[n]=u
  n+=1
  r[u]+=1
  if c==u: s-=1
  else: s+=1
  print(('comp',c,'score',s))
  if s==10:
    print('u win')
    break
  if s==-10:
    print('comp wins')
    break
