tug: tug.cpp
	g++ -std=c++14 -o tug tug.cpp
