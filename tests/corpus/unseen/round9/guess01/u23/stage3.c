#include <stdio.h>
int n000,n001,n010,n011,n100,n101,n110,n111;
int mv1,mv2,score,usr,cmp;
int main(){
	printf("Prog 1 | Sunniva Krell | Lab Fri 1pm\n");
	printf("Choose 0 or 1 every move. Matching the computer is bad (-1), not matching is good (+1). Ends on -10 / 10. Enter -1 to exit\n");
	int i;
	for(i=1;score>-10&&score<10;i++){
		int l,r;
		if(mv2==0&&mv1==0){l=n000;r=n001;}
		else if(mv2==0&&mv1==1){l=n010;r=n011;}
		else if(mv2==1&&mv1==0){l=n100;r=n101;}
		else{l=n110;r=n111;}
		if(l<r)cmp=0;
		else if(l>r)cmp=1;
		else cmp=!mv1;
		printf("%d) Choose: ",i);
		scanf("%d",&usr);
		if(usr==-1){printf("Exit chosen\n");return 0;}
		if(mv2==0&&mv1==0){if(usr==0)n000++;else n001++;}
		else if(mv2==0&&mv1==1){if(usr==0)n010++;else n011++;}
		else if(mv2==1&&mv1==0){if(usr==0)n100++;else n101++;}
		else{if(usr==0)n110++;else n111++;}
		mv2=mv1;mv1=usr;
		if(cmp==usr)score--;else score++;
		printf("   Forecast was %d -> Score %d\n",cmp,score);
	}
	printf(score==10?"Human wins\n":"Machine wins\n");
	return 0;
}
