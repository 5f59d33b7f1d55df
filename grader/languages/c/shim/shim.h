/* The shim is a shared library that a student's program is linked against. It replaces parts of
 * the C library, and speaks the protocol in play/protocol.py. A student's own function of the
 * same name wins over ours. */
#pragma once
#define _GNU_SOURCE
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#pragma GCC visibility push(hidden)

enum { MOST_DRAWS_REPORTED = 1000 };

/* Shared with the host, which reports it even if the game crashes. */
extern unsigned *draws_this_turn;

/* host.c */
void await_input(const char *wants, char **bytes, size_t *length);

/* console.c */
void take_over_console(void);
FILE *reopen_console(FILE *file);

/* chance.c */
void start_chance(uint64_t seed);
void replace_tape(char *pairs);

/* clock.c */
void start_clock(int64_t seconds);
void pass_time(double seconds);

#pragma GCC visibility pop
