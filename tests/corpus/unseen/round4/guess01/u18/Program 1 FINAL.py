#R. Student stage 2
import sys
print ("R. Student, Program 1, Thursday lab")
print ("Type 0 or 1. The computer guesses first. Same = minus a point, different = plus a point.")
print ("10 points wins and -10 loses. Type -1 to stop")
d = {"00":0, "01":0, "10":0, "11":0}

def turn(last, score):
  most = sorted(["0","1"], key=lambda k: d[last+k])[0]   #most common one
  if d[last+"0"] == d[last+"1"]:
    if last == "0":
      most = "1"
    else:
      most = "0"
  x = input("--> ")
  if x == "-1":
    print ("Stopped.")
    sys.exit()
  if x != "0" and x != "1":
    return turn(last, score)
  d[last+x] = d[last+x] + 1
  if x == most:
    score = score - 1
  else:
    score = score + 1
  print ("computer guessed " + most + " and the score is " + str(score))
  if score == 10:
    print ("you won")
  elif score == -10:
    print ("computer won")
  else:
    turn(x, score)

turn("0", 0)
