#include <stdio.h>

int main(){
int r,n;
int c=0;
srand(time(0));
r=rand()%100;
printf("guess the number between 1 and 100\n");
    do{
    scanf("%d",&n);
        if(n>r){
    printf("lower number please\n");
        c++;
        }
    else if(n<r){
            printf("higher number please\n");
    c++;}
        else{
        printf("you guessed it in %d attempts\n",c);
    }
}while(n!=r);
    return 0;
}
