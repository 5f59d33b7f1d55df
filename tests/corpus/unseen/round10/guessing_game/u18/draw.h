void draw(int a,int b)
{
	int i;
	for(i=1;i<=100;i++){
		putchar(i>=a&&i<=b?'O':'x');
		if(i%20==0) putchar('\n');
	}
}
