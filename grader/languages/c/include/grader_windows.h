/* Included unasked when a program names one of these. They are defined in shim/windows.c. */
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
int scanf_s(const char *format, ...);
int printf_s(const char *format, ...);
char *gets_s(char *buffer, __SIZE_TYPE__ size);
int stricmp(const char *left, const char *right);
int _stricmp(const char *left, const char *right);
int strcmpi(const char *left, const char *right);
char *strupr(char *text);
char *strlwr(char *text);
void _sleep(unsigned long milliseconds);
#ifdef __cplusplus
}
#endif

/* In C++ the size may be left out. */
#define GRADER_LAST_OF(a, b, last, ...) last
#define strcpy_s(to, ...) (strcpy(to, GRADER_LAST_OF(to, __VA_ARGS__, __VA_ARGS__)), 0)
#define strcat_s(to, ...) (strcat(to, GRADER_LAST_OF(to, __VA_ARGS__, __VA_ARGS__)), 0)
#define sprintf_s snprintf
#define _countof(array) (sizeof(array) / sizeof *(array))
