// trying out strcmp
char a[4] = "010";
if (a == "010") printf("same")
