#include <stdio.h>
int main() {
    printf("testing\n")
}
