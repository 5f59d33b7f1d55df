// prints the strip
#pragma once

void strip(int lo, int hi)
{
	char s[101] = { 0 };
	int i;
	for (i = 0; i < 100; i++)
		s[i] = (i + 1 >= lo && i + 1 <= hi) ? 'O' : 'x';
	for (i = 0; i <= 100; i++)
		putchar(s[i]);
	putchar('\n');
}
