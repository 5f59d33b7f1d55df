game: game.c oracle.c oracle.h
	gcc -o game game.c oracle.c
