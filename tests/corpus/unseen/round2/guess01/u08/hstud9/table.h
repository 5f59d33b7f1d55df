void showTable(void);
int lookUp(int row);
void remember(int row, int move);
