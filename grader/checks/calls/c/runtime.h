/* What the generated entries of a C or C++ harness call. See ../harness.py.

   It shares a unit with the student's code, so it includes no C header, and all its names are its
   own. A number's kind is i, u, f, b or c: signed, unsigned, real, truth or character. */
#ifdef __cplusplus
extern "C" {
#endif
int grader_printf(const char *, ...) __asm__("printf");
int grader_getchar(void) __asm__("getchar");
void *grader_calloc(unsigned long, unsigned long) __asm__("calloc");
int grader_sscanf(const char *, const char *, ...) __asm__("sscanf");
#ifdef __cplusplus
}
#endif

/* Room after each array and text. An array's is not zero, so that reading on past its end shows. */
enum { GRADER_SPARE_ITEMS = 256, GRADER_SPARE_TEXT = 4096, GRADER_FILLER = 0x4B };

typedef struct grader_value {
    char kind; /* as in as_tokens, in values.py */
    long long whole;
    double real;
    char *text;
    long count; /* of items, or of the text's bytes */
    struct grader_value *items;
} grader_value;

static char *grader_token(void) {
    static char token[1 << 17];
    unsigned long length = 0;
    int next;
    while ((next = grader_getchar()) > ' ')
        if (length < sizeof token - 1) token[length++] = (char)next;
    token[length] = 0;
    return token;
}

static int grader_hex(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

static grader_value grader_read(void) {
    grader_value value = {grader_token()[0], 0, 0, 0, 0, 0};
    char *token = value.kind == 'n' || value.kind == 'o' ? 0 : grader_token();
    long at;
    if (value.kind == 'o') {
        grader_value entry = grader_read();
        value = grader_read();
        value.kind = 'o';
        grader_sscanf(entry.text, "%lld", &value.whole);
    } else if (value.kind == 's') {
        while (token[1 + 2 * value.count]) value.count++;
        value.text = (char *)grader_calloc(value.count + GRADER_SPARE_TEXT, 1);
        for (at = 0; at < value.count; at++)
            value.text[at] = (char)(16 * grader_hex(token[1 + 2 * at]) + grader_hex(token[2 + 2 * at]));
        value.real = (double)(value.whole = value.text[0]);
    } else if (value.kind == 'l' || value.kind == 'e' || value.kind == 'm') {
        grader_sscanf(token, "%ld", &value.count);
        value.items = (grader_value *)grader_calloc(value.count + 1, sizeof value);
        for (at = 0; at < value.count; at++) value.items[at] = grader_read();
    } else if (token) {
        grader_sscanf(token, "%lf", &value.real);
        grader_sscanf(token, "%lld", &value.whole);
    }
    return value;
}

/* Passes over what the student's code left unread. A request begins with \1. */
static int grader_await(void) {
    int next;
    while ((next = grader_getchar()) > 1) continue;
    return next == 1;
}

static void grader_put_bytes(const char *text, long count) {
    long at;
    grader_printf("{\"bytes\":\"");
    for (at = 0; count < 0 ? text[at] : at < count; at++) grader_printf("%02x", text[at] & 255);
    grader_printf("\"}");
}

static void grader_put_number(char kind, int size, const void *at) {
    long long whole = size == 1   ? *(const signed char *)at
                      : size == 2 ? *(const short *)at
                      : size == 4 ? *(const int *)at
                                  : *(const long long *)at;
    if (kind == 'f') {
        double real = size == 4 ? *(const float *)at
                      : size == 8 ? *(const double *)at : (double)*(const long double *)at;
        if (size == 4) grader_printf("{\"float32\":");
        if (real != real) grader_printf("NaN");
        else if (real - real != 0) grader_printf(real > 0 ? "Infinity" : "-Infinity");
        else grader_printf(size == 4 ? "%.8e" : "%.16e", real);
        if (size == 4) grader_printf("}");
    } else if (kind == 'b') grader_printf(whole ? "true" : "false");
    else if (kind == 'c') grader_put_bytes((const char *)at, 1);
    else if (kind == 'u') grader_printf("%llu", size < 8 ? whole & ((1LL << 8 * size) - 1) : whole);
    else grader_printf("%lld", whole);
}

static void grader_store(grader_value value, char kind, int size, void *at) {
    if (kind == 'f' && size == 4) *(float *)at = (float)value.real;
    else if (kind == 'f' && size == 8) *(double *)at = value.real;
    else if (kind == 'f') *(long double *)at = value.real;
    else __builtin_memcpy(at, &value.whole, size); /* its low bytes come first */
}

static void grader_fill(grader_value value, char kind, int size, char *row) {
    long at;
    if (value.kind == 's') __builtin_memcpy(row, value.text, value.count + 1);
    else if (!value.items) grader_store(value, kind, size, row);
    else for (at = 0; at < value.count; at++) grader_store(value.items[at], kind, size, row + at * size);
}

/* What a pointer of this depth points to. Rows lie `stride` bytes apart, unless that is 0. */
static void *grader_make(grader_value value, int depth, char kind, int size, long stride) {
    long at, room = (value.count + GRADER_SPARE_ITEMS) * (stride ? stride : depth > 1 ? 8 : size);
    char *made;
    if (value.kind == 'n') return 0;
    made = (char *)grader_calloc(room + GRADER_SPARE_TEXT, 1);
    if (kind != 'c' && (depth == 1 || stride)) __builtin_memset(made, GRADER_FILLER, room);
    if (depth == 1) grader_fill(value, kind, size, made);
    else for (at = 0; at < value.count; at++) {
        if (stride) grader_fill(value.items[at], kind, size, made + at * stride);
        else ((void **)made)[at] = grader_make(value.items[at], depth - 1, kind, size, 0);
    }
    return made;
}

/* What grader_make made from `shape`, as it is now. */
static void grader_put_made(grader_value shape, int depth, char kind, int size, long stride,
                            const void *made) {
    const char *bytes = (const char *)made;
    long at;
    if (!made) grader_printf("null");
    else if (shape.kind == 's') grader_put_bytes(bytes, -1);
    else if (!shape.items) grader_put_number(kind, size, made);
    else {
        grader_printf("[");
        for (at = 0; at < shape.count; at++) {
            if (at) grader_printf(",");
            if (depth == 1) grader_put_number(kind, size, bytes + at * size);
            else grader_put_made(shape.items[at], depth - 1, kind, size, 0,
                                 stride ? bytes + at * stride : ((const char *const *)made)[at]);
        }
        grader_printf("]");
    }
}

static void grader_put_text(const char *text) {
    if (text) grader_put_bytes(text, -1);
    else grader_printf("null");
}

static void *grader_subject;
static void *grader_enter(long long entry, grader_value *arguments, int told);

static void *grader_new(grader_value value) {
    return value.kind == 'o' ? grader_enter(value.whole, value.items, 0) : 0;
}

static long long grader_whole(grader_value value) { return value.whole; }

/* Of the longest row, with the end of a text. */
static long grader_width(grader_value grid) {
    long at, width = 0;
    for (at = 0; grid.items && at < grid.count; at++) {
        long own = grid.items[at].count + (grid.items[at].kind == 's');
        if (own > width) width = own;
    }
    return width;
}

static void grader_serve(void (*enter)(grader_value)) {
    grader_printf("\2{}\n");
    while (grader_await()) {
        enter(grader_read());
        grader_printf("\2{\"done\":true}\n");
    }
}

static void grader_call(grader_value call) {
    void *made = grader_enter(call.whole, call.items, 1);
    if (made) grader_subject = made;
}
