#include <stdio.h>

int forecast;
int score;
int input;

int main()
{
    printf("Program 1 guessing\nAuthor: dqa2\nLab: tuesday\n\n");
    printf("Instructions: type 0 or 1 and see if the computer knew. if it did you lose a point if not you get a point\n\n");
    forecast = 1;
    score = 0;
    printf("Score: %d\n", score);
    printf("Type your number: ");
    scanf("%d", &input);
    if (input == forecast) {
        score = score - 1;
    }
    else {
        score = score + 1;
    }
    printf("The computer had %d\n", forecast);
    printf("New score: %d\n", score);

    // stage 1
    // forecast = rand(0,1);
    // while (input != -1)

    return 0;
}
