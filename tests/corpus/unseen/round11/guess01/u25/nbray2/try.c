// from lab
for (i = 0; i < 5; i++)
    printf("%d", rand() % 2)
