/* Random draws: from the grader's tape, then from its seed. */
#include "shim.h"
#include <stdlib.h>

typedef struct {
    double fraction;
    uint32_t raw;
} Draw;

typedef struct {
    Draw *draws;
    size_t length;
} Draws;

/* The draws that followed one seed, which the same seed must give again. */
typedef struct Sequence {
    uint64_t seed;
    Draws seen;
    struct Sequence *next;
} Sequence;

/* include/grader_random.h has the same layout. */
typedef struct {
    Sequence *sequence;
    size_t position;
} Generator;

static Draws tape;
static size_t tape_position;
static uint64_t state;
static Sequence *sequences;
static Generator library_generator;
static struct {
    uint64_t raw, state;
    size_t tape_position;
    int from_device;
} latest = {.raw = UINT64_MAX};

static void append(Draws *list, Draw draw) {
    if ((list->length & (list->length - 1)) == 0)
        list->draws = realloc(list->draws, (2 * list->length + 1) * sizeof draw);
    list->draws[list->length++] = draw;
}

void start_chance(uint64_t seed) { state = seed; }

void replace_tape(char *pairs) {
    tape.length = tape_position = latest.from_device = 0;
    while (*pairs == ' ') {
        /* Read as digits, since strtod would follow the program's locale. */
        double fraction = strtoull(pairs + sizeof " 0." - 1, &pairs, 10) / 1e12;
        append(&tape, (Draw){fraction, strtoul(pairs + 1, &pairs, 10)});
    }
}

static Draw fresh_draw(void) {
    latest.state = state;
    latest.tape_position = tape_position;
    latest.from_device = 0;
    ++*draws_this_turn;
    Draw draw;
    if (tape_position < tape.length) {
        draw = tape.draws[tape_position++];
    } else {
        uint64_t z = state += 0x9E3779B97F4A7C15;
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
        z = (z ^ z >> 27) * 0x94D049BB133111EB;
        z ^= z >> 31;
        draw = (Draw){(z >> 11) / 9007199254740992.0, z >> 33};
    }
    latest.raw = draw.raw;
    return draw;
}

static Draw next_draw(Generator *generator) {
    enum { MOST_REMEMBERED = 100000 };
    if (generator->sequence == NULL || generator->position >= MOST_REMEMBERED) return fresh_draw();
    Draws *seen = &generator->sequence->seen;
    if (generator->position == seen->length) append(seen, fresh_draw());
    return seen->draws[generator->position++];
}

void grader_seed(Generator *generator, uint64_t seed) {
    *generator = (Generator){NULL, 0};
    if (seed == latest.raw) { /* a random seed never repeats, even if the tape does */
        if (latest.from_device) { /* and is no draw of the game's */
            state = latest.state;
            tape_position = latest.tape_position;
            *draws_this_turn -= *draws_this_turn > 0;
            latest.from_device = 0;
        }
        return;
    }
    Sequence *found = sequences;
    while (found && found->seed != seed) found = found->next;
    if (found == NULL) {
        found = malloc(sizeof *found);
        *found = (Sequence){.seed = seed, .next = sequences};
        sequences = found;
    }
    generator->sequence = found;
}

unsigned grader_draw(Generator *generator) { return next_draw(generator).raw; }

unsigned grader_device_draw(void) {
    Draw draw = fresh_draw();
    latest.from_device = 1;
    return draw.raw;
}

int rand(void) { return next_draw(&library_generator).raw; }
long random(void) { return next_draw(&library_generator).raw; }
long lrand48(void) { return next_draw(&library_generator).raw; }
double drand48(void) { return next_draw(&library_generator).fraction; }
void srand(unsigned seed) { grader_seed(&library_generator, seed); }
void srandom(unsigned seed) { grader_seed(&library_generator, seed); }
void srand48(long seed) { grader_seed(&library_generator, seed); }
uint32_t arc4random(void) { return fresh_draw().raw; }
uint32_t arc4random_uniform(uint32_t outcomes) { return fresh_draw().fraction * outcomes; }
