/* A clock that is the same in every run, and sleeps that return at once. */
#include "shim.h"
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static int64_t began_us, now_us;

void start_clock(int64_t seconds) { now_us = began_us = seconds * 1000000; }

void pass_time(double seconds) { now_us += seconds * 1e6; }

/* Each look moves it on, so that a loop which waits for the clock ends. */
static int64_t look(void) { return now_us += 1000; }

time_t time(time_t *result) {
    time_t seconds = look() / 1000000;
    if (result) *result = seconds;
    return seconds;
}

clock_t clock(void) { return look() - began_us; }

int clock_gettime(clockid_t which, struct timespec *result) {
    (void)which;
    look();
    *result = (struct timespec){now_us / 1000000, now_us % 1000000 * 1000};
    return 0;
}

int gettimeofday(struct timeval *restrict result, void *restrict zone) {
    (void)zone;
    look();
    *result = (struct timeval){now_us / 1000000, now_us % 1000000};
    return 0;
}

unsigned sleep(unsigned seconds) {
    pass_time(seconds);
    return 0;
}

int usleep(useconds_t microseconds) {
    pass_time(microseconds / 1e6);
    return 0;
}

int nanosleep(const struct timespec *length, struct timespec *left) {
    (void)left;
    pass_time(length->tv_sec + length->tv_nsec / 1e9);
    return 0;
}

void Sleep(unsigned long milliseconds) { pass_time(milliseconds / 1e3); }
void _sleep(unsigned long milliseconds) __attribute__((alias("Sleep")));
void delay(unsigned long milliseconds) __attribute__((alias("Sleep")));
unsigned long GetTickCount(void) { return look() / 1000 % 1000000000; }
