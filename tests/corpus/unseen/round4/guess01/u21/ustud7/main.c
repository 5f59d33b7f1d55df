/*------------------------------------
   U. Student      Program 1  STAGE 4
 ------------------------------------*/
#include <stdio.h>

int iTable[8][2];
int iPast[3];    /* [0] is the most recent */
int iScore;

void vShift(int iNew) {
        int k;
        iPast[0] = iNew;
        for (k = 1; k < 3; k++)
                iPast[k] = iPast[k - 1];
}

int main() {
        int iIn, iRow, iCast;
        printf("U. STUDENT - PROGRAM 1 - LAB TUES 8\n");
        printf("INSTRUCTIONS: ENTER 0 OR 1. I USE YOUR LAST 3 MOVES TO FORECAST IT.\n");
        printf("HIT = -1, MISS = +1. GAME ENDS AT -10 OR +10. ENTER -1 TO ABORT.\n");
        do {
                iRow = iPast[2] * 4 + iPast[1] * 2 + iPast[0];
                if (iTable[iRow][0] == iTable[iRow][1]) iCast = !iPast[0];
                else iCast = iTable[iRow][1] > iTable[iRow][0];
                printf("INPUT? ");
                scanf("%d", &iIn);
                if (iIn == -1) { printf("ABORTED\n"); return 0; }
                if (iIn & ~1) continue;
                iTable[iRow][iIn]++;
                vShift(iIn);
                iScore += (iIn == iCast) ? -1 : 1;
                printf("FORECAST...%d   SCORE...%03d\n", iCast, iScore);
        } while (iScore > -10 && iScore < 10);
        printf("%s WINS\n", iScore < 0 ? "MACHINE" : "USER");
        return 0;
}
