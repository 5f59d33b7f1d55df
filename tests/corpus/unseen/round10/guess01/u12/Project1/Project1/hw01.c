#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

int t[16] = { 0 };	//統計表
int s = 0;	//分數

int main(void)
{
	int h = 0, u, g;
	printf("作業一 猜 0 或 1\n學號: s1120457  實驗課: 星期二\n");
	printf("說明: 電腦先預測, 你再輸入 0 或 1。猜中扣一分, 猜錯加一分。\n到 10 分你贏, 到 -10 分電腦贏, 輸入 -1 離開。\n");
	while (s != 10 && s != -10)
	{
		if (t[h * 2] > t[h * 2 + 1])
			g = 0;
		else if (t[h * 2] < t[h * 2 + 1])
			g = 1;
		else
			g = (h & 1) ^ 1;
		printf("請輸入 0 或 1: ");
		scanf("%d", &u);
		if (u == -1)
		{
			printf("再見\n");
			break;
		}
		if (u != 0 && u != 1)
		{
			printf("輸入錯誤\n");
			continue;
		}
		s += u == g ? -1 : 1;
		t[h * 2 + u]++;
		h = (h * 2 + u) & 7;
		printf("電腦猜 %d, 目前分數: %d\n", g, s);
	}
	if (s == 10) printf("恭喜你贏了!\n");
	if (s == -10) printf("電腦贏了!\n");
	system("PAUSE");
	return 0;
}
