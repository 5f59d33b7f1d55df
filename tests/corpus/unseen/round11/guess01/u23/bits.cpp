// Ysolde Kinnerby
#include <iostream>
#include <map>
#include <string>

std::map<std::string,int> howOften;

bool oneGame()
{
  howOften.clear();
  std::string h = "000", in;
  int sc = 0;
  std::cout << "\n--- new game, score 0 ---\n";
  for (;;) {
    int z = howOften[h + "0"], o = howOften[h + "1"];
    std::string mine = z > o ? "0" : o > z ? "1" : h.back() == '0' ? "1" : "0";
    std::cout << "? " << std::flush;
    if (!(std::cin >> in) || in == "-1") return false;
    if (in != "0" && in != "1") continue;
    if (in == mine) { sc--; std::cout << "gotcha"; } else { sc++; std::cout << "dang"; }
    std::cout << " (score " << sc << ")\n";
    howOften[h + in]++;
    h = h.substr(1) + in;
    if (sc == 10) { std::cout << "gg, you win\n"; return true; }
    if (sc == -10) { std::cout << "lol rekt, I win\n"; return true; }
  }
}

int main()
{
  std::cout << "bits, a game by Ysolde Kinnerby (ykinn6)\n"
               "feed me 0 or 1. score drops if I expected it and rises if I didn't.\n"
               "10 is your win, -10 is mine, -1 gets you out\n";
  while (oneGame()) {}
  std::cout << "peace out\n";
}
