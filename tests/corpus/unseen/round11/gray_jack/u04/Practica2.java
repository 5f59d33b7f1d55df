import java.util.Scanner;

public class Practica2 {

  static Scanner teclado=new Scanner(System.in);

  //muestra las reglas, no recibe ni devuelve nada
  static void reglas(){
    System.out.println("REGLAS DEL GRAY JACK");
    System.out.println("Recibes dos cartas (del 1 al 10) y puedes pedir más.");
    System.out.println("Gana quien quede más cerca de 21 sin pasarse.");
  }

  //devuelve un número al azar entre min y max
  static int azar(int min,int max){
    return (int)Math.floor(Math.random()*(max-min+1)+min);
  }

  //recibe la pregunta y devuelve true si contesta que sí
  static boolean pregunta(String texto){
    String r;
    do{
      System.out.print(texto+" (s/n): ");
      r=teclado.next().toLowerCase();
    }while(!r.equals("s")&&!r.equals("n"));
    return r.equals("s");
  }

  //reparte y devuelve la suma
  static int repartir(){
    int c1=azar(1,10);
    int c2=azar(1,10);
    System.out.println("Tus cartas son "+c1+" y "+c2+". Llevas "+(c1+c2)+" puntos");
    return c1+c2;
  }

  //recibe los puntos, pide cartas y devuelve los puntos finales
  static int pedir(int puntos){
    boolean plantado=false;
    while(!plantado&&puntos<21){
      if(pregunta("¿Quieres otra carta?")){
        int c=azar(1,10);
        puntos+=c;
        System.out.println("Ha salido un "+c+". Llevas "+puntos+" puntos");
      }else plantado=true;
    }
    return puntos;
  }

  //recibe las dos manos y escribe el resultado
  static void resultado(int yo,int banca){
    if(yo>21){
      System.out.println("Te has pasado. Has perdido :(");
      return;
    }
    System.out.println("La banca tiene "+banca+" puntos");
    if(banca>21)System.out.println("La banca se ha pasado. ¡Has ganado!");
    else if(yo>banca)System.out.println("¡Has ganado!");
    else if(yo<banca)System.out.println("Gana la banca");
    else System.out.println("Empate");
  }

  //programa principal
  public static void main(String[] args){
    reglas();
    do{
      int yo=pedir(repartir());
      int banca=15+azar(1,10);
      resultado(yo,banca);
    }while(pregunta("¿Jugar otra partida?"));
    System.out.println("Adiós");
  }
}
