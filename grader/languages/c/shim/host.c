/* Runs before anything else in the program, and forks once for each game. */
#include "shim.h"
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

unsigned *draws_this_turn;
static int terminal;
static long turn_cpu_ms;
static int argument_count = 1;
static char **arguments;

/* Raw system calls: `read` and `write` are likely names for a beginner's own functions. */
static char *read_command(void) {
    static char *line;
    static size_t capacity;
    size_t length = 0;
    do {
        if (capacity - length < 4096) line = realloc(line, capacity += 16384);
        long got = syscall(SYS_read, terminal, line + length, capacity - length);
        if (got < 0 && errno == EINTR) continue;
        if (got <= 0) _exit(0);
        length += got;
    } while (length == 0 || line[length - 1] != '\n');
    line[length - 1] = '\0';
    return line;
}

static void emit(const char *fields) {
    char event[2 * MOST_DRAWS_REPORTED + 256];
    int length = sprintf(event, "\033_grader:{%s,\"draws\":[", fields);
    for (unsigned i = 0; i < *draws_this_turn && i < MOST_DRAWS_REPORTED; i++)
        length += sprintf(event + length, i ? ",0" : "0");
    length += sprintf(event + length, "]}\033\\");
    *draws_this_turn = 0;
    for (int sent = 0; sent < length;) {
        long wrote = syscall(SYS_write, terminal, event + sent, length - sent);
        if (wrote < 0 && errno != EINTR) _exit(0);
        if (wrote > 0) sent += wrote;
    }
}

static void restart_turn_timer(void) {
    struct itimerval timer = {.it_value = {turn_cpu_ms / 1000, turn_cpu_ms % 1000 * 1000}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

/* Reads digits up to a space or the end, and gives the number of bytes. */
static size_t decode(char **hex, char *bytes) {
    size_t length = 0;
    for (; **hex != ' ' && **hex != '\0'; *hex += 2) {
        char pair[] = {(*hex)[0], (*hex)[1], '\0'};
        bytes[length++] = (char)strtol(pair, NULL, 16);
    }
    return length;
}

/* Sets `bytes` to NULL at the end of input. */
void await_input(const char *wants, char **bytes, size_t *length) {
    static int ended;
    *bytes = NULL;
    *length = 0;
    if (ended) return;
    char fields[64];
    sprintf(fields, "\"event\":\"wait\",\"wants\":\"%s\"", wants);
    fflush(NULL);
    emit(fields);
    char *command = read_command();
    if (strcmp(command, "quit") == 0) _exit(0);
    ended = strcmp(command, "eof") == 0;
    if (!ended) {
        char *hex = command + strlen("type x");
        *bytes = command; /* decoded in place */
        *length = decode(&hex, command);
        if (strncmp(hex, " tape", 5) == 0) replace_tape(hex + 5);
    }
    pass_time(3);
    restart_turn_timer();
}

/* What was printed before a crash or a hang is evidence, so it must not stay in the buffer. */
static void flush_and_die(int number) {
    fflush_unlocked(stdout);
    raise(number);
}

static void flush_on_fatal_signals(void) {
    static char spare_stack[65536];
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_handler = flush_and_die, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGPROF};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, NULL);
}

static void take_arguments(char **hex) {
    static char name[] = "./program";
    char *bytes = malloc(strcspn(*hex, " ") / 2 + 1);
    size_t length = decode(hex, bytes);
    arguments = calloc(length + 2, sizeof *arguments);
    arguments[0] = name;
    for (size_t at = 0; at < length; at += strlen(bytes + at) + 1)
        arguments[argument_count++] = bytes + at;
}

/* The program's entry calls this once the game has begun, to run its main. */
int __libc_start_main(void *main, int argc, char **argv, void *a, void *b, void *c, void *d) {
    int (*real)(void *, int, char **, void *, void *, void *, void *) =
        dlsym(RTLD_NEXT, "__libc_start_main");
    (void)argc, (void)argv;
    return real(main, argument_count, arguments, a, b, c, d);
}

static void begin_game(char *command) {
    char *rest = command + strlen("game");
    uint64_t seed = strtoull(rest, &rest, 10);
    turn_cpu_ms = strtol(rest, &rest, 10);
    strtol(rest, &rest, 10); /* a console has no pictures */
    start_clock(strtoll(rest, &rest, 10));
    rest += strlen(" x");
    take_arguments(&rest);
    start_chance(seed);
    replace_tape(rest);
    take_over_console();
    flush_on_fatal_signals();
    restart_turn_timer();
}

static void report_end(int status) {
    int killed_by = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    int left_children = waitpid(-1, NULL, WNOHANG) >= 0;
    char fields[160];
    sprintf(fields, "\"event\":\"end\",\"how\":\"%s\",\"status\":%d,\"signal\":%d,\"spoiled\":%s",
            killed_by == SIGPROF ? "hung" : killed_by ? "crashed" : "exited",
            killed_by ? 0 : WEXITSTATUS(status), killed_by, left_children ? "true" : "false");
    emit(fields);
}

__attribute__((constructor)) static void serve(void) {
    terminal = fcntl(0, F_DUPFD_CLOEXEC, 20);
    draws_this_turn = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* to notice a game's background children */
    emit("\"event\":\"ready\"");
    for (;;) {
        char *command = read_command();
        pid_t game = fork();
        if (game == 0) {
            begin_game(command);
            return; /* to the student's main */
        }
        int status;
        if (game < 0 || waitpid(game, &status, 0) < 0)
            emit("\"event\":\"fault\",\"message\":\"no process could be started\"");
        else
            report_end(status);
    }
}
