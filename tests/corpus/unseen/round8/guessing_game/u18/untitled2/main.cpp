/*
 * Guessing game, board edition.
 * Numbers vanish from the board once they are impossible.
 * Easy mode also says when you're close.
 */
#include <iostream>
#include <iomanip>
#include <stdlib.h>
#include <time.h>

int lo=1,hi=100;

void board(){
    for(int r=0;r<10;r++){
        for(int c=1;c<=10;c++){
            int v=r*10+c;
            if(v<lo||v>hi) std::cout<<"   .";
            else std::cout<<std::setw(4)<<v;
        }
        std::cout<<std::endl;
    }
}

int main(){
    srand(time(NULL));
    int mode,g,k=0;
    std::cout<<"Choose difficulty\n 1) easy\n 2) normal\n";
    std::cin>>mode;
    int s=1+rand()%100;
    top:
    board();
    std::cout<<"guess? ";
    if(!(std::cin>>g)) return 1;
    if(g<1||g>100){
        std::cout<<"!! off the board, it only has 1..100\n";
        goto top;
    }
    if(g<lo||g>hi){
        std::cout<<"!! that one is already crossed off (free go)\n";
        goto top;
    }
    k++;
    if(g!=s){
        if(g<s){ std::cout<<"nope, go up"; lo=g+1; }
        else { std::cout<<"nope, go down"; hi=g-1; }
        if(mode==1&&abs(g-s)<=5) std::cout<<" (warm)";
        std::cout<<"\n";
        goto top;
    }
    std::cout<<"The number was indeed "<<s<<". "<<k<<(k==1?" guess":" guesses")<<" needed.\n";
    return 0;
}
