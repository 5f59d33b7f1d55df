#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main(){
    srand(time(NULL));
    const int SEGREDO = rand() % 100 + 1;
    int chute;
    bool acertou = false;

    cout << "Descubra o número de 1 a 100. Você tem 10 chances." << endl;

    for(int i = 0; i < 10 && !acertou; i++){
    cout << "Seu chute: ";
    cin >> chute;
    if(chute == SEGREDO){
    acertou = true;
    }
        else if(chute > SEGREDO){
            cout << "Chute muito alto!" << endl;
            }
            else{
            cout << "Chute muito baixo!" << endl;
            }
}
    if(acertou) cout << "Parabéns, você acertou!" << endl;
    else cout << "Você perdeu! Era " << SEGREDO << endl;
}
