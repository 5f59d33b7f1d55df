package veintiuno;
import java.util.Scanner;

public class Juego {
    static Scanner leer=new Scanner(System.in);
    // muestra las reglas
    public static void reglas(){
        System.out.println("REGLAS: recibes dos cartas del 1 al 10 y puedes pedir más.");
        System.out.println("Gana quien se acerque más a 21 sin pasarse.");
    }
    // devuelve una carta
    public static int carta(){
        return (int)(Math.random()*10+1);
    }
    // recibe la pregunta, devuelve true si dice s
    public static boolean si(String p){
        System.out.print(p+" (s/n): ");
        return leer.next().charAt(0)=='s';
    }
    // recibe los puntos y devuelve los puntos finales
    public static int pedir(int p){
        System.out.println("Llevas "+p+" puntos");
        while(p<21&&si("¿Otra carta?")){
        int c=carta();
        p+=c;
        System.out.println("Sale un "+c+", llevas "+p+" puntos");
        }
        return p;
    }
    // recibe los dos totales, devuelve el mensaje
    public static String ganador(int j,int b){
        if(j>21)return "Te pasaste, perdiste";
        if(b>21)return "La banca se pasó, ¡ganaste!";
        if(j==b)return "Empate";
        return j>b?"¡Ganaste!":"Perdiste";
    }
    public static void main(String[] args) {
        reglas();
        do{
            int banca=15+carta();
            int yo=pedir(carta()+carta());
            System.out.println("La banca tiene "+banca);
            System.out.println(ganador(yo,banca));
        }while(si("¿Jugar de nuevo?"));
    }
}
