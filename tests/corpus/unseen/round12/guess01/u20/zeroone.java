import java.util.*;
public class zeroone {
static int c00,c01,c10,c11,score,prev;
public static void main(String args[]){
	Scanner s=new Scanner(System.in);
	System.out.println("program 1 - Hob Tanglewood - thurs lab");
	System.out.println("enter 0 or 1, computer matching you is -1 and not matching is +1, first to 10, enter -1 to quit");
	while(score!=10||score!=-10){
		int f=(int)(Math.random()*2);
		if(prev==0){
			if(c00>c01)f=0;
			if(c01>c00)f=1;
		}else{
			if(c10>c11)f=0;
			if(c11>c10)f=1;
		}
		System.out.println("enter:");
		int u=s.nextInt();
		if(u==-1){System.out.println("quit");System.exit(0);}
		if(prev==0&&u==0)c00++;
		else if(prev==0&&u==1)c01++;
		else if(prev==1&&u==0)c10++;
		else c11++;
		prev=u;
		if(u==f)score--;else score++;
		System.out.println("forecast "+f+" score "+score);
	}
	System.out.println("game over");
}
}
