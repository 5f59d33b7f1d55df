/* Standard input that announces each wait, single keys, and console commands. */
#include "shim.h"
#include <dlfcn.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/syscall.h>
#include <termios.h>
#include <unistd.h>

static char *unread;
static size_t unread_length;
static FILE *in_place_of_console;
static struct termios pretended = {.c_lflag = ICANON | ECHO};

static ssize_t take(char *buffer, size_t size, const char *wants) {
    if (unread_length == 0) await_input(wants, &unread, &unread_length);
    if (size > unread_length) size = unread_length;
    if (size) memcpy(buffer, unread, size);
    unread += size;
    unread_length -= size;
    return size;
}

static ssize_t read_stream(void *cookie, char *buffer, size_t size) {
    (void)cookie;
    if (in_place_of_console) return fread(buffer, 1, size, in_place_of_console);
    return take(buffer, size, pretended.c_lflag & ICANON ? "line" : "key");
}

void take_over_console(void) {
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_stream});
    stdin->_fileno = 0; /* an unsynchronised cin reads by descriptor */
    setvbuf(stdout, NULL, _IOFBF, 16384);
    stderr = stdout;
}

/* The C library's freopen cannot turn our own stream into a file's. */
FILE *reopen_console(FILE *file) {
    if (file == NULL) return NULL;
    in_place_of_console = file;
    __fpurge(stdin);
    clearerr(stdin);
    return stdin;
}

ssize_t read(int descriptor, void *buffer, size_t size) {
    if (descriptor == 0) return read_stream(NULL, buffer, size);
    return syscall(SYS_read, descriptor, buffer, size);
}

/* On Windows and macOS, flushing stdin drops the rest of the line. */
int fflush(FILE *stream) {
    if (stream != stdin) return fflush_unlocked(stream);
    __fpurge(stdin);
    return 0;
}

void rewind(FILE *stream) {
    if (stream == stdin) __fpurge(stdin);
    else fseek(stream, 0, SEEK_SET);
    clearerr(stream);
}

/* The real terminal stays raw, since the grader's commands travel on it. */
int tcgetattr(int descriptor, struct termios *settings) {
    (void)descriptor;
    *settings = pretended;
    return 0;
}

int tcsetattr(int descriptor, int when, const struct termios *settings) {
    (void)descriptor, (void)when;
    pretended = *settings;
    return 0;
}

int getch(void) {
    char key;
    return take(&key, 1, "key") == 1 ? (unsigned char)key : EOF;
}

/* Echo is left out here as everywhere else: a transcript shows what was typed by itself. */
int _getch(void) __attribute__((alias("getch")));
int getche(void) __attribute__((alias("getch")));
int _getche(void) __attribute__((alias("getch")));

/* True until a key is read twice running, so both waiting for a key and draining keys end. */
int kbhit(void) {
    static int last_said;
    return unread_length > 0 || (last_said = !last_said);
}
int _kbhit(void) __attribute__((alias("kbhit")));

int system(const char *command) {
    static const char *const skipped[] = {"pause", "cls",  "clear", "color",   "title", "mode",
                                          "chcp",  "read", "sleep", "timeout", "stty",  "@"};
    if (command == NULL) return 1;
    command += strspn(command, " ");
    for (size_t i = 0; i < sizeof skipped / sizeof *skipped; i++)
        if (strncasecmp(command, skipped[i], strlen(skipped[i])) == 0) return 0;
    int (*real_system)(const char *) = dlsym(RTLD_NEXT, "system");
    char without_input[4096];
    snprintf(without_input, sizeof without_input, "(%s) </dev/null", command);
    fflush_unlocked(stdout);
    return real_system(without_input);
}
