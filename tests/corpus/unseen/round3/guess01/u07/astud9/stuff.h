int n0[8], n1[8], hist, score;
void hello()
{
    printf("Guess01\nWritten by A. Student for the Tuesday lab\n");
    printf("Enter 0 or 1 at each move (-1 ends it). You score when my prediction is wrong and lose a point when it is right.\nWe stop at plus or minus 10.\n");
}
