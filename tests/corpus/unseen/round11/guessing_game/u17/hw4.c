/* 作業 4b 猜數字
   電腦選 1~100, 用 O 表示還有可能的範圍 */
#include <stdio.h>
#include <stdlib.h>
#include "bar.h"

int main(void)
{
	int ans, g = -1, min = 1, max = 100, cnt = 0;
	srand(time(NULL));
	ans = rand() % 100 + 1;
	printf("請輸入數字 (1~100)\n");
	while (g != ans) {
		bar(min, max);
		printf(">");
		scanf("%d", &g);
		cnt++;
		if (g < 1 || g > 100)
			printf("錯誤: 超出範圍\n");
		else if (g < min || g > max)
			printf("這個數字已經排除了\n");
		else if (g > ans) {
			printf("太大了\n");
			max = g - 1;
		}
		else if (g < ans) {
			printf("太小了\n");
			min = g + 1;
		}
	}
	printf("恭喜答對! ");
	printf(cnt == 1 ? "(%d guess)\n" : "(%d guesses)\n", cnt);
	system("pause");
	return 0;
}
