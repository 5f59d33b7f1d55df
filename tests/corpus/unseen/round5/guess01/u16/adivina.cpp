#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

#include <vector>
vector<int> jugadas;
int pronostico() {
	int n=jugadas.size();
	if(n<3) {
		return 0;
	}
	int v[2]={0,0};
	for(int i=3;i<n;i++) {
		if(jugadas[i-1]==jugadas[n-1] && jugadas[i-2]==jugadas[n-2] && jugadas[i-3]==jugadas[n-3]) v[jugadas[i]]++;
	}
	if(v[0]==v[1]) return 1-jugadas[n-1];
	return v[1]>v[0];
}

int main() {
	int puntos=0, x;
	cout<<"Autor: A. Student\nEscribe 0 o 1; la máquina intentará adivinarlo.\n";
	while(abs(puntos)<10) {
		int p=pronostico();
		cout<<"Tu jugada: ";
		cin>>x;
		if(x!=0 && x!=1) {
			cout<<"No válido\n";
			continue;
		}
		jugadas.push_back(x);
		if(p==x) puntos--;
		else puntos++;
		cout<<"-10       0        10\n#####################\n"<<string(puntos+10,' ')<<"^\n";
	}
	cout<<(puntos>0 ? "¡Ganaste!" : "Gana la máquina")<<endl;
}
