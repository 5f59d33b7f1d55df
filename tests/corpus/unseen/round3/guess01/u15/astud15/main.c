#include <stdio.h>
int v000_0,v000_1,v001_0,v001_1,v010_0,v010_1,v011_0,v011_1;
int v100_0,v100_1,v101_0,v101_1,v110_0,v110_1,v111_0,v111_1;
int m3,m2,m1,sc,f,u;
int best(int a,int b){ if(a==b) return 1-m1; return b>a; }
int main()
{
	printf("Assignment 1\nA. Student\nTuesday lab\n");
	printf("Pick 0 or 1. Score falls when the computer forecasts you and climbs when it cant. Reach 10 before -10. Use -1 to stop.\n");
	while(sc!=10&&sc!=-10){
	int h=m3*100+m2*10+m1;
	switch(h){
	case 0: f=best(v000_0,v000_1); break;
	case 1: f=best(v001_0,v001_1); break;
	case 10: f=best(v010_0,v010_1); break;
	case 11: f=best(v011_0,v011_1); break;
	case 100: f=best(v100_0,v100_1); break;
	case 101: f=best(v101_0,v101_1); break;
	case 110: f=best(v010_0,v010_1); break;
	case 111: f=best(v111_0,v111_1); break;
	}
	printf("Pick: ");
	scanf("%d",&u);
	if(u==-1){printf("Stopped early\n");return 0;}
	if(h==0){if(u)v000_1++;else v000_0++;}
	if(h==1){if(u)v001_1++;else v001_0++;}
	if(h==10){if(u)v010_1++;else v010_0++;}
	if(h==11){if(u)v011_1++;else v011_0++;}
	if(h==100){if(u)v100_1++;else v100_0++;}
	if(h==101){if(u)v101_1++;else v101_0++;}
	if(h==110){if(u)v110_1++;else v110_0++;}
	if(h==111){if(u)v111_1++;else v111_0++;}
	m3=m2;m2=m1;m1=u;
	if(u==f)sc--;else sc++;
	printf("Current score: %d\n",sc);
	}
	if(sc>0)printf("Player wins\n");else printf("Computer wins\n");
	return 0;
}
