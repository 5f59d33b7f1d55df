/* CS 141 program one, all four stages. A. Student */
#include <stdio.h>

int forecast, score, userInput;
int move3, move2, move1;
int v0000, v0001, v0010, v0011, v0100, v0101, v0110, v0111;
int v1000, v1001, v1010, v1011, v1100, v1101, v1110, v1111;

int bigger(int zeros, int ones)
{
    if (zeros > ones) return 0;
    if (ones > zeros) return 1;
    return 1 - move1;
}

int main()
{
    int turn = 1;
    printf("Name: A. Student\nCS 141, Wednesday 2pm lab\nProject 1 - Guess01\n\n");
    printf("I try to call your number before you type it. A right call takes\n");
    printf("a point off, a wrong call puts one on. I win at -10 and you win\n");
    printf("at +10. Type -1 whenever you have had enough.\n\n");

    while (score > -10 && score < 10) {
        if (move3 == 0 && move2 == 0 && move1 == 0) forecast = bigger(v0000, v0001);
        if (move3 == 0 && move2 == 0 && move1 == 1) forecast = bigger(v0010, v0011);
        if (move3 == 0 && move2 == 1 && move1 == 0) forecast = bigger(v0100, v0101);
        if (move3 == 0 && move2 == 1 && move1 == 1) forecast = bigger(v0110, v0111);
        if (move3 == 1 && move2 == 0 && move1 == 0) forecast = bigger(v1000, v1001);
        if (move3 == 1 && move2 == 0 && move1 == 1) forecast = bigger(v1010, v1011);
        if (move3 == 1 && move2 == 1 && move1 == 0) forecast = bigger(v1100, v1101);
        if (move3 == 1 && move2 == 1 && move1 == 1) forecast = bigger(v1110, v1111);

        printf("%d) My call is locked in. Your number? ", turn);
        scanf("%d", &userInput);
        if (userInput == -1) {
            printf("Leaving early, see you next time.\n");
            return 0;
        }
        if (userInput == forecast) score--;
        else score++;
        printf("   I called %d, which makes the score %d\n", forecast, score);

        switch (move3 * 1000 + move2 * 100 + move1 * 10 + userInput) {
        case 0: v0000++; break;     case 1: v0001++; break;
        case 10: v0010++; break;    case 11: v0011++; break;
        case 100: v0100++; break;   case 101: v0101++; break;
        case 110: v0110++; break;   case 111: v0111++; break;
        case 1000: v1000++; break;  case 1001: v1001++; break;
        case 1010: v1010++; break;  case 1011: v1011++; break;
        case 1100: v1100++; break;  case 1101: v1101++; break;
        case 1110: v1110++; break;  case 1111: v1111++; break;
        }
        move3 = move2;
        move2 = move1;
        move1 = userInput;
        turn++;
    }
    if (score == 10) printf("You beat me!\n");
    else printf("I beat you!\n");
    return 0;
}
