#!/usr/bin/python
# -*- coding: utf-8 -*-
# Aufgabe 4b: Zahlenraten mit Balken (# = hier kann die Zahl noch sein)

from random import randrange

def balken(u,o):
  print "<" + "-"*(u-1) + "#"*(o-u+1) + "-"*(100-o) + ">"

def runde():
  zahl=randrange(1,101)
  u,o,v=1,100,0
  while 1:
    balken(u,o)
    tipp=int(raw_input("Dein Tipp: "))
    if tipp<1 or tipp>100:
      print "Ungültig! Erlaubt ist nur 1 bis 100."
      continue
    v+=1
    if tipp==zahl:
      return v
    elif not u<=tipp<=o:
      print "Schlechter Tipp, das war schon ausgeschlossen."
    elif tipp<zahl:
      print "Die gesuchte Zahl ist größer."
      u=tipp+1
    else:
      print "Die gesuchte Zahl ist kleiner."
      o=tipp-1

weiter="j"
while weiter=="j":
  v=runde()
  if v==1:
    print "Richtig! Du hast 1 Versuch gebraucht."
  else:
    print "Richtig! Du hast",v,"Versuche gebraucht."
  weiter=raw_input("Nochmal spielen? (j/n) ")
