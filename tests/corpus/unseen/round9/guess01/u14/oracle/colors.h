#define RED   "\033[1;31m"
#define GREEN "\033[1;32m"
#define CYAN  "\033[36m"
#define OFF   "\033[0m"
#define LIMIT 10

void slow(const char *s) { printf("%s\n", s); fflush(stdout); sleep(1); }
