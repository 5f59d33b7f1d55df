#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
using namespace std;

int randomCard(){
    return 1+rand()%10;
}

int startHand(){
    int card=randomCard();
    cout<<"Your two cards: "<<card<<" and "<<card<<"\n";
    return card*2;
}

void takeCards(int &hand){
    string w;
    cout<<"Hand total = "<<hand<<"\n";
    while(hand<21){
        cout<<"Type hit or stand: ";
        cin>>w;
        if(w!="hit") return;
        int c=randomCard();
        hand+=c;
        cout<<"Drew "<<c<<"\nHand total = "<<hand<<"\n";
    }
}

int dealerHand(){
    return randomCard()+randomCard();
}

string check(int hand,int dealer){
    if(hand>21) return "Over the limit, dealer wins.";
    if(hand>dealer) return "Nice, you win.";
    if(hand==dealer) return "Tie.";
    return "Dealer wins.";
}

int main()
{
    srand(time(NULL));
    cout<<"RULES: take cards to get near 21. Above 21 you bust. Higher hand than the dealer wins.\n";
    string w="yes";
    while(w=="yes"){
        int hand=startHand();
        takeCards(hand);
        int dealer=dealerHand();
        cout<<"Dealer total = "<<dealer<<"\n"<<check(hand,dealer)<<"\n";
        cout<<"Another game (yes/no): ";
        cin>>w;
    }
    return 0;
}
