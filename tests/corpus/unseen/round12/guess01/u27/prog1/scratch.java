// notes from lab
int[] t = new int[16];
for (i = 0; i < 16
