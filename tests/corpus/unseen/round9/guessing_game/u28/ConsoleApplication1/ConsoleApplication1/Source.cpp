//Program: guess the number
//Description: user guesses, a gauge shows how much is still open
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>

int main()
{
	srand(time(NULL));
	int magic = rand() % 100 + 1;
	int entry = 0, counter = 0;
	int minimum = 1, maximum = 100;
	bool tried[101] = { false };

	while (true)
	{
		std::cout << "<" << std::string(maximum - minimum + 1, '|') << ">\n";
		std::cout << "Make a guess --> ";
		std::cin >> entry;
		if (entry < 1 || entry > 100)
		{
			std::cout << "ERROR. Value must be within 1 and 100.\n\n";
			continue;
		}
		counter++;
		if (entry == magic)
			break;
		if (tried[entry])
			std::cout << "Bad guess, you typed that one before.\n";
		tried[entry] = true;
		if (entry > magic)
		{
			std::cout << "Incorrect. You are over.\n\n";
			if (entry <= maximum) maximum = entry - 1;
		}
		else
		{
			std::cout << "Incorrect. You are under.\n\n";
			if (entry >= minimum) minimum = entry + 1;
		}
	}
	if (counter == 1)
		std::cout << "That took 1 guess.\n";
	else
		std::cout << "That took " << counter << " guesses.\n";
	system("PAUSE");
}
