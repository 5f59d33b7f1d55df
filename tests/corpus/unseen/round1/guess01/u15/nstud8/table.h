int getForecast(void);
void remember(int move);
