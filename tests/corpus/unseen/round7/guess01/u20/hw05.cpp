// 作業五 猜零一
#include <iostream>
using namespace std;
int c[2][2][2];
int main()
{
    int a = 0, b = 0, p = 10;
    char k;
    cout << "猜零一遊戲" << endl;
    cout << "請輸入 0 或 1, 電腦猜中則箭頭向左, 猜錯則向右" << endl;
    while (p > 0 && p < 20)
    {
        int g;
        if (c[a][b][0] > c[a][b][1]) g = 0;
        else if (c[a][b][0] < c[a][b][1]) g = 1;
        else g = 1 - b;
        cout << "請輸入: ";
        cin >> k;
        if (k != '0' && k != '1') { cout << "輸入錯誤" << endl; continue; }
        int n = k - '0';
        if (n == g) p--; else p++;
        c[a][b][n]++;
        a = b;
        b = n;
        cout << "L---------+---------W" << endl;
        for (int i = 0; i < p; i++) cout << " ";
        cout << "^" << endl;
    }
    if (p == 20) cout << "你贏了" << endl;
    else cout << "電腦贏了" << endl;
    return 0;
}
