# -*- coding: utf-8 -*-
# Jogo de adivinhação (trabalho 4b)
# A parte cheia da barra é onde o número ainda pode estar.
#
# exemplo que eu rodei (sem as barras):
#   > 50
#   Muito alto.
#   > 70
#   Palpite ruim, esse já foi descartado.
#   > 31
#   Parabéns, você acertou com 3 tentativas!
import random
try:
	ler = raw_input   # no laboratório é python 2
except NameError:
	ler = input

sorteado = random.choice(range(1, 101))
sobram = list(range(1, 101))
feitos = []
print("Pensei num número de 1 a 100. Qual é?")

while sorteado not in feitos:
	print("".join(["█" if i in sobram else "░" for i in range(1, 101)]))
	p = int(ler("> "))
	feitos.append(p)
	if p < 1 or p > 100:
		print("Erro: valor fora do intervalo.")
	elif p not in sobram:
		print("Palpite ruim, esse já foi descartado.")
	elif p > sorteado:
		print("Muito alto.")
		sobram = [i for i in sobram if i < p]
	elif p < sorteado:
		print("Muito baixo.")
		sobram = [i for i in sobram if i > p]

if len(feitos) == 1:
	print("Parabéns, você acertou com 1 tentativa!")
else:
	print("Parabéns, você acertou com %d tentativas!" % len(feitos))
