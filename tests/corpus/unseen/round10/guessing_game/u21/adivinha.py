#!/usr/bin/env python2
# -*- coding: utf-8 -*-
# Jogo de adivinhar o número (trabalho 4b)

from random import randrange

def barra(a, b):
	print "<" + "_" * (a - 1) + "*" * (b - a + 1) + "_" * (100 - b) + ">"

def joga(a, b, vezes):
	barra(a, b)
	p = int(raw_input("Palpite: "))
	if p > 100 or p < 1:
		print "Número inválido! Só vale de 1 a 100."
		joga(a, b, vezes)
	elif p < a or p > b:
		print "Palpite ruim, esse já foi eliminado."
		joga(a, b, vezes + 1)
	elif p < segredo:
		print "Muito baixo."
		joga(p + 1, b, vezes + 1)
	elif p > segredo:
		print "Muito alto."
		joga(a, p - 1, vezes + 1)
	elif vezes == 1:
		print "Parabéns, você acertou com 1 tentativa!"
	else:
		print "Parabéns, você acertou com", vezes, "tentativas!"

segredo = randrange(1, 101)
joga(1, 100, 1)
