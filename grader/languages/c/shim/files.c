/* Finds a file by any name that would find it on the student's own machine. */
#include "shim.h"
#include <ctype.h>
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static int exists(const char *path) { return syscall(SYS_faccessat, AT_FDCWD, path, F_OK) == 0; }

/* `part` is the last of `path`. */
static void mend_case(char *path, char *part) {
    char first = *part;
    *part = '\0';
    DIR *folder = opendir(part == path ? "." : path);
    *part = first;
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        if (strcasecmp(entry->d_name, part) == 0) strcpy(part, entry->d_name);
    if (folder) closedir(folder);
}

static char *in_any_case(char *path) {
    for (char *part = path, *end; *part; part = end + (*end != '\0')) {
        end = strchrnul(part, '/');
        char separator = *end;
        *end = '\0';
        if (*part && !exists(path)) mend_case(path, part);
        *end = separator;
    }
    return path;
}

static const char *mended(const char *name) {
    static __thread char path[PATH_MAX];
    if (name == NULL || exists(name) || errno == EFAULT || strlen(name) >= sizeof path) return name;
    strcpy(path, name);
    for (char *slash = path; (slash = strchr(slash, '\\'));) *slash = '/';
    int has_drive = isalpha((unsigned char)path[0]) && strncmp(path + 1, ":/", 2) == 0;
    if (!has_drive && strncmp(path, "/Users/", 7) != 0) return in_any_case(path);
    char *ending = path;
    while (strchr(ending, '/') && !exists(in_any_case(ending = strchr(ending, '/') + 1))) continue;
    return ending;
}

static const char *found(const char *name) {
    int before = errno;
    name = mended(name);
    errno = before;
    return name;
}

FILE *fopen(const char *name, const char *mode) {
    FILE *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
    return real(found(name), mode);
}
FILE *fopen64(const char *name, const char *mode) __attribute__((alias("fopen")));

FILE *freopen(const char *name, const char *mode, FILE *stream) {
    if (stream == stdin) return reopen_console(fopen(name, mode));
    FILE *(*real)(const char *, const char *, FILE *) = dlsym(RTLD_NEXT, "freopen");
    return real(found(name), mode, stream);
}

int open(const char *name, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    return syscall(SYS_openat, AT_FDCWD, found(name), flags, mode);
}

int access(const char *name, int mode) {
    return syscall(SYS_faccessat, AT_FDCWD, found(name), mode);
}

int stat(const char *name, struct stat *status) { return fstatat(AT_FDCWD, found(name), status, 0); }
