#include<iostream>
#include<cstdlib>
#include<ctime>
using namespace std;

//顯示規則
void rule() {
	cout << "遊戲規則: 先發兩張牌, 每張1到10點, 可以再加牌" << endl;
	cout << "最接近21點的人獲勝, 超過21點就爆掉" << endl;
}
//抽一張牌, 回傳點數
int pai() {
	return rand() % 10 + 1;
}
//發兩張牌, 回傳總和
int fapai() {
	int a = pai(), b = pai();
	cout << "你的牌: " << a << " " << b << "  共" << a + b << "點" << endl;
	return a + b;
}
//傳入目前點數, 回傳加牌後的點數
int jiapai(int s) {
	char c;
	for (; s < 21;) {
		cout << "要加牌嗎(y/n)";
		cin >> c;
		if (c != 'y')break;
		int n = pai();
		s += n;
		cout << "抽到 " << n << "  共" << s << "點" << endl;
	}
	return s;
}
//傳入雙方點數, 印出輸贏
void ans(int s, int com) {
	cout << "電腦: " << com << "點" << endl;
	if (s > 21)cout << "爆掉了, 你輸了" << endl;
	else if (com > 21 || s > com)cout << "你贏了!" << endl;
	else if (s == com)cout << "平手" << endl;
	else cout << "你輸了" << endl;
}
//主程式
int main() {
	srand((unsigned)time(NULL));
	char again = 'y';
	rule();
	while (again == 'y') {
		int s = jiapai(fapai());
		ans(s, 15 + pai());
		cout << "再玩一次嗎(y/n)";
		cin >> again;
	}
	system("PAUSE");
}
