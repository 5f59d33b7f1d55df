/* The header of C++ before namespaces. */
#pragma once
#include <iomanip>
#include <iostream>
using namespace std;
