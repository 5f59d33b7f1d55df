#define RED "\033[31m"
#define GRN "\033[32m"
#define OFF "\033[0m"
