#include <stdio.h>

int count[4][2];
int older = 0;
int newer = 0;

int main ( )
{
   int score = 0 , guess , choice ;

   printf ( "Program One\nBy Ambrose Teskelly\nLab : Friday 9\n\n" ) ;
   printf ( "You choose 0 or 1 . The score falls by one if the PC foresaw it and rises by one if it did not .\n" ) ;
   printf ( "The PC wins on -10 and you win on 10 . Choose -1 to leave .\n\n" ) ;

   while ( score < 10 && score > -10 )
   {
      int k = older * 2 + newer ;
      if ( count[k][0] < count[k][1] )
         guess = 0 ;
      else if ( count[k][1] < count[k][0] )
         guess = 1 ;
      else
         guess = 1 - newer ;

      printf ( "Your choice : " ) ;
      scanf ( "%d" , &choice ) ;
      if ( choice == -1 )
      {
         printf ( "You have left the game .\n" ) ;
         return 0 ;
      }
      count[k][choice] += 1 ;
      older = newer ;
      newer = choice ;
      if ( guess == choice ) score -= 1 ; else score += 1 ;
      printf ( "PC choice : %d\nScore : %d\n\n" , guess , score ) ;
   }
   if ( score > 0 ) printf ( "You win .\n" ) ;
   else printf ( "PC wins .\n" ) ;
   return 0 ;
}
