/* µe¹Ï */
void pic(int a,int b)
{
   int i;
   for(i=1;i<=100;i++){
      if(i>=a&&i<=b)
         putchar('O');
      else
         putchar('x');
   }
   putchar('\n');
}
