/* Stands in for Visual Studio's stdafx.h, pch.h and tchar.h, and for dos.h and process.h. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#define _tmain main
#define _T(text) text
typedef char _TCHAR;
