package practica2;
import java.util.Scanner;

/**
 *
 * @author alumno
 */
public class Veintiuno {
    static Scanner teclado = new Scanner(System.in);

    public static void main(String[] args) {
        int otra=1;
        reglas();
        while(otra==1){
            int jugador=repartir();
            jugador=pedir(jugador);
            int banca=15+carta();
            resultado(jugador,banca);
            System.out.println("¿Otra partida? 1=Sí 0=No");
            otra=teclado.nextInt();
        }
        System.out.println("¡Hasta luego!");
    }
    //muestra las reglas, no recibe ni devuelve nada
    static void reglas(){
        System.out.println("REGLAS DEL JUEGO");
        System.out.println("Recibes dos cartas del 1 al 10 y puedes pedir más.");
        System.out.println("Gana quien se acerque más a 21 sin pasarse.");
    }
    //devuelve un número del 1 al 10
    static int carta(){ return (int)Math.floor(Math.random()*(10-1+1)+1); }

    //reparte dos cartas y devuelve la suma
    static int repartir(){
        int c1=carta();
        int c2=carta();
        System.out.println("Tus cartas son "+c1+" y "+c2);
        return c1+c2;
    }
    //recibe los puntos y devuelve los puntos despues de pedir
    static int pedir(int puntos){
        int op;
        do{
            System.out.println("Llevas "+puntos+" puntos");
            System.out.println("Pulsa 1 para pedir carta o 0 para plantarte");
            op=teclado.nextInt();
            if(op==1){
                int aux=carta();
                System.out.println("Te ha salido un "+aux);
                puntos=puntos+aux;
            }
        }while(op!=0 && puntos<21);
        return puntos;
    }
    //recibe las dos manos y dice quien gana
    static void resultado(int j,int b){
        System.out.println("Tú: "+j+"\tBanca: "+b);
        if(j>21){
            System.out.println("Te has pasado, pierdes.");
        }else{
            if(b>21){
                System.out.println("La banca se ha pasado. ¡Has ganado!");
            }else{
                if(j>b){
                System.out.println("¡Has ganado!");
                }else{
                    if(j==b) System.out.println("Empate.");
                    else System.out.println("Gana la banca.");
                }}
        }
    }
}
