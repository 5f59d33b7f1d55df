/* Functions that Microsoft's and Borland's compilers have, and Linux does not. */
#include "shim.h"
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* As scanf, but a size follows each pointer to characters. */
int scanf_s(const char *format, ...) {
    void *targets[8] = {0};
    int count = 0;
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = strchr(format, '%'); at && count < 8; at = strchr(at + 1, '%')) {
        if (*++at == '\0') break;
        if (*at == '%' || *at == '*') continue;
        targets[count++] = va_arg(arguments, void *);
        char conversion = at[strspn(at, "0123456789hlL")];
        if (conversion && strchr("sc[", conversion)) va_arg(arguments, unsigned);
    }
    va_end(arguments);
    return scanf(format, targets[0], targets[1], targets[2], targets[3], targets[4], targets[5],
                 targets[6], targets[7]);
}

char *gets_s(char *buffer, size_t size) {
    if (fgets(buffer, size, stdin) == NULL) return NULL;
    buffer[strcspn(buffer, "\n")] = '\0';
    return buffer;
}

int printf_s(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vprintf(format, arguments);
    va_end(arguments);
    return length;
}
int cprintf(const char *format, ...) __attribute__((alias("printf_s")));

int putch(int character) { return putchar(character); }
int _putch(int character) __attribute__((alias("putch")));
void gotoxy(int x, int y) { printf("\033[%d;%dH", y, x); }
void clrscr(void) { printf("\033[2J"); }
void textcolor(int colour) { (void)colour; }
void textbackground(int colour) { (void)colour; }

int stricmp(const char *left, const char *right) { return strcasecmp(left, right); }
int _stricmp(const char *left, const char *right) __attribute__((alias("stricmp")));
int strcmpi(const char *left, const char *right) __attribute__((alias("stricmp")));

char *strupr(char *text) {
    for (char *at = text; *at; at++) *at = toupper((unsigned char)*at);
    return text;
}

char *strlwr(char *text) {
    for (char *at = text; *at; at++) *at = tolower((unsigned char)*at);
    return text;
}
