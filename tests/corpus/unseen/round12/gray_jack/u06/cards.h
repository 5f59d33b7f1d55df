#ifndef CARDS_H
#define CARDS_H
/* one card. no input, gives back 1..10 */
int card()
{
    return rand()%10+1;
}
/* the machines hand. no input, gives back 16..25 */
int machine()
{
    return card()+15;
}
#endif
