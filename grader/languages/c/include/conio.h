#pragma once
#include <stdio.h>
#ifdef __cplusplus
extern "C" {
#endif
int getch(void);
int _getch(void);
int getche(void);
int _getche(void);
int kbhit(void);
int _kbhit(void);
int putch(int character);
int _putch(int character);
int cprintf(const char *format, ...);
#ifdef __cplusplus
}
#endif

/* Borland's only. On other compilers students write their own, under the same names. */
#ifdef GRADER_BORLAND
#ifdef __cplusplus
extern "C" {
#endif
void clrscr(void);
void gotoxy(int x, int y);
void textcolor(int colour);
void textbackground(int colour);
void delay(unsigned long milliseconds);
#ifdef __cplusplus
}
#endif
#endif
