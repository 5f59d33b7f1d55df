#define LIMIT 21
void how_to(void);
int get_card(void);
int first_hand(void);
int more_cards(int t);
void who_won(int me, int bank);
