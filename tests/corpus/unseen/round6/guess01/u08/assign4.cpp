#include <iostream>
using namespace std;

int main(){
  int freq[8][2];
  for(int i=0;i<8;i++){ freq[i][0]=0; freq[i][1]=0; }
  int m[3]={0,0,0};
  int total=0;
  int choice;
  cout<<"Name: Aisha Bello"<<endl<<"Assignment 4"<<endl;
  cout<<"Try to be random! You earn 1 when the program misses and lose 1 when it hits."<<endl;
  cout<<"The game is over at 10 or -10"<<endl;
  while(total>-10 && total<10){
    int k=4*m[0]+2*m[1]+m[2];
    int prediction;
    if(freq[k][0]>freq[k][1]){prediction=0;}
    else if(freq[k][0]<freq[k][1]){prediction=1;}
    else{prediction=1-m[2];}
    cout<<"Please enter a bit: ";
    cin>>choice;
    while(choice!=0 && choice!=1){
      cout<<"That is not a bit. Please enter a bit: ";
      cin>>choice;
    }
    if(choice==prediction){total--; cout<<"Hit. ";}
    else{total++; cout<<"Miss. ";}
    cout<<"Your total is "<<total<<"."<<endl;
    //remember the move
    m[0]=m[1];
    m[1]=m[2];
    m[2]=choice;
    //update table
    k=4*m[0]+2*m[1]+m[2];
    freq[k][choice]++;
  }
  if(total==10) cout<<"You are the winner"<<endl;
  else cout<<"The program is the winner"<<endl;
}
