#ifndef ORACLE_H
#define ORACLE_H
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define PLAIN "\033[0m"
int oracle_think(void);
void oracle_remember(int move);
#endif
