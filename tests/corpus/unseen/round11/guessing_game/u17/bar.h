void bar(int a, int b)
{
	char s[101] = {0};
	int i;
	for (i = 0; i < 100; i++)
		s[i] = (i + 1 >= a && i + 1 <= b) ? 'O' : 'x';
	for (i = 0; i <= 100; i++)
		putchar(s[i]);
	putchar('\n');
}
