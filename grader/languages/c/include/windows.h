/* As much of windows.h as console games use. Colours, sounds and titles do nothing. */
#pragma once
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct {
    SHORT X, Y;
} COORD;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define TEXT(text) text
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
enum {
    FOREGROUND_BLUE = 1,
    FOREGROUND_GREEN = 2,
    FOREGROUND_RED = 4,
    FOREGROUND_INTENSITY = 8,
    BACKGROUND_BLUE = 16,
    BACKGROUND_GREEN = 32,
    BACKGROUND_RED = 64,
    BACKGROUND_INTENSITY = 128
};

#ifdef __cplusplus
extern "C" {
#endif
void Sleep(DWORD milliseconds);
DWORD GetTickCount(void);
#ifdef __cplusplus
}
#endif

static inline HANDLE GetStdHandle(int which) { return NULL; }
static inline BOOL Beep(DWORD pitch, DWORD length) { return TRUE; }
static inline BOOL SetConsoleTitle(const void *title) { return TRUE; }
static inline BOOL SetConsoleTitleA(const char *title) { return TRUE; }
static inline BOOL SetConsoleCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
static inline BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return TRUE; }
static inline BOOL SetConsoleMode(HANDLE console, DWORD mode) { return TRUE; }

/* Passed on as terminal colours, since a bar may be drawn in colour alone. */
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) {
    const char *terminal_order = "04261537";
    return printf("\033[3%c;4%cm", terminal_order[colours & 7], terminal_order[colours >> 4 & 7]);
}

static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
    return printf("\033[%d;%dH", place.Y + 1, place.X + 1);
}
