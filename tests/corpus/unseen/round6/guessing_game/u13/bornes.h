#define MINI 1
#define MAXI 100
