/* Linked into a program's second build, where fresh heap memory is not zero. */
#include <stddef.h>

enum { MOST_FILLED = 1 << 20 }; /* touching all of a huge block would use up memory */

void *__libc_malloc(size_t size);

__attribute__((weak)) void *malloc(size_t size) {
    void *block = __libc_malloc(size);
    return block ? __builtin_memset(block, 0xFE, size < MOST_FILLED ? size : MOST_FILLED) : NULL;
}
