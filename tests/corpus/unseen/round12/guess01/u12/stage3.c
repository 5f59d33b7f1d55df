#include <stdio.h>

int score, cpu, me;
int Move1 = 0;
int Move2 = 0;
int r1c0, r1c1, r2c0, r2c1, r3c0, r3c1, r4c0, r4c1;

void intro()
{
	printf("Name: Ines Copperwhistle\nClass: CS141, Tues 3pm lab\nAssignment: 1\n\n");
	printf("Keep entering 0 or 1 (-1 ends it). If the computer matches you, 1 is taken off the score,\notherwise 1 is added. You want +10, the computer wants -10.\n\n");
}
void forecast()
{
	int left, right;
	if (!Move2 && !Move1) { left = r1c0; right = r1c1; }
	else if (!Move2 && Move1) { left = r2c0; right = r2c1; }
	else if (Move2 && !Move1) { left = r3c0; right = r3c1; }
	else { left = r4c0; right = r4c1; }
	cpu = left == right ? !Move1 : left < right;
}
void update()
{
	if (!Move2 && !Move1) { r1c0 += !me; r1c1 += me; }
	else if (!Move2 && Move1) { r2c0 += !me; r2c1 += me; }
	else if (Move2 && !Move1) { r3c0 += !me; r3c1 += me; }
	else { r4c0 += !me; r4c1 += me; }
	Move2 = Move1;
	Move1 = me;
}
int main()
{
	intro();
	while (score != -10 && score != 10)
	{
		forecast();
		printf("Enter your number: ");
		scanf("%d", &me);
		if (me == -1) { printf("Goodbye!\n"); return 0; }
		if (me == cpu) score--; else score++;
		update();
		printf("   computer chose %d\n   score -> %d\n", cpu, score);
	}
	if (score > 0)
		printf("The computer has won the game.\n");
	else
		printf("You have won the game.\n");
	return 0;
}
