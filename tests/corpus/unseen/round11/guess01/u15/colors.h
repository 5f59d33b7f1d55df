#define RED "\033[31m"
#define GRN "\033[1;32m"
#define OFF "\033[0m"
#define GOAL 10
int memory[2][2][2][2];
int A, B, C;
