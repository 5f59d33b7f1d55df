#include <iostream>
#include <cstdlib>
#include <ctime>

bool turn(int secret) {
  int x;
  std::cout << "Your number: ";
  std::cin >> x;
  if (x > 100 || x < 1) {
    std::cout << "Hey, that isn't in the range 1-100\n";
  } else if (x < secret) {
    std::cout << "Wrong, aim higher\n";
  } else if (x > secret) {
    std::cout << "Wrong, aim lower\n";
  }
  return x == secret;
}

int main() {
  std::srand(std::time(nullptr));
  int choice;
  do {
    int secret = std::rand() % 100 + 1;
    int used = 0;
    bool hit = false;
    std::cout << "You get 7 chances to find my number.\n";
    while (!hit && used < 7) {
      hit = turn(secret);
      used++;
    }
    if (hit) {
      std::cout << "Well played, you win after " << used << " attempts.\n";
    } else {
      std::cout << "Better luck next time, the number was " << secret << "\n";
    }
    std::cout << "Enter 1 to play again or 0 to quit: ";
    std::cin >> choice;
  } while (choice == 1);
}
