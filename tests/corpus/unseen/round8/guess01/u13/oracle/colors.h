#ifndef COLORS_H
#define COLORS_H
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define CYAN "\033[0;36m"
#define OFF "\033[0m"
int foresee(void);
void absorb(int);
#endif
