import java.util.Scanner;

public class Assignment2 {

  static Scanner reader = new Scanner( System.in );

  /** Shows the directions. */
  static void directions() {
    System.out.println( "Directions: Collect cards and try to land on 21." );
    System.out.println( "Go over and you bust! The closest hand wins.\n" );
  }

  /** @return a card from one to ten */
  static int card() {
    return (int) ( Math.random() * 100 ) % 10 + 1;
  }

  /** @return value of the opening hand */
  static int open() {
    int first = card(), second = card();
    System.out.printf( "You were dealt %d and %d, for a score of %d.%n", first, second, first + second );
    return first + second;
  }

  /** @param q a question
   *  @return true for yes */
  static boolean ask( String q ) {
    System.out.print( q + " [yes/no] " );
    return reader.nextLine().toLowerCase().startsWith( "y" );
  }

  /** @param score before hits
   *  @return score after hits */
  static int more( int score ) {
    while ( score < 21 && ask( "Another card?" ) ) {
      int c = card();
      score += c;
      System.out.printf( "You were dealt %d, for a score of %d.%n", c, score );
    }
    return score;
  }

  /** Sees who is closest to 21 and prints it. */
  static void closest( int mine, int theirs ) {
    int gap1 = Math.abs( 21 - mine );
    int gap2 = Math.abs( 21 - theirs );
    System.out.printf( "The dealer scored %d.%n", theirs );
    if ( gap1 < gap2 )      System.out.println( "Congratulations, you won." );
    else if ( gap1 > gap2 ) System.out.println( "Sorry, you lost." );
    else                    System.out.println( "You tied." );
  }

  public static void main( String[] args ) {
    directions();
    do {
      int score = more( open() );
      closest( score, 15 + card() );
    } while ( ask( "Another game?" ) );
  }
}
