#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

// 顯示規則
void rule()
{
	cout << "Gray Jack 遊戲規則:" << endl;
	cout << "一開始發兩張牌(1到10點), 可以再要牌, 超過21點就輸, 比電腦接近21點就贏" << endl;
}

// 傳回一張牌
int pai()
{
	return rand() % 10 + 1;
}

// 發兩張牌, 傳回點數
int fapai()
{
	int a = pai(), b = pai();
	cout << "你的牌: " << a << " " << b << "  點數: " << a + b << endl;
	return a + b;
}

// 傳入目前點數, 要牌, 傳回最後點數
int jiapai(int sum)
{
	char k;
	while (sum < 21) {
		cout << "要再一張牌嗎?(y/n) ";
		cin >> k;
		if (k != 'y') break;
		int n = pai();
		sum += n;
		cout << "你抽到: " << n << "  點數: " << sum << endl;
	}
	return sum;
}

// 傳入雙方點數, 印出輸贏
void show(int p, int c)
{
	cout << "電腦點數: " << c << endl;
	if (p > 21) cout << "爆了, 你輸了" << endl;
	else if (c > 21) cout << "電腦爆了, 你贏了" << endl;
	else if (p > c) cout << "你贏了" << endl;
	else if (p == c) cout << "平手" << endl;
	else cout << "你輸了" << endl;
}

// 主程式
int main()
{
	srand((unsigned)time(NULL));
	char again;
	rule();
	do {
		int p = jiapai(fapai());
		show(p, 15 + pai());
		cout << "再玩一次?(y/n) ";
		cin >> again;
	} while (again == 'y');
	system("PAUSE");
}
