package practica2;
import java.util.Scanner;

public class Veintiuno {
    static Scanner teclado=new Scanner(System.in);

    //muestra las reglas, no recibe nada
    static void reglas(){
        System.out.println("¡Bienvenido a Gray Jack!");
        System.out.println("REGLAS: recibes dos cartas (del 1 al 10) y puedes pedir más.");
        System.out.println("Gana el que quede más cerca de 21 sin pasarse.");
    }
    //devuelve un numero entre min y max
    static int azar(int min,int max){
        return (int)Math.floor(Math.random()*(max-min+1)+min);
    }
    //reparte y devuelve la suma
    static int repartir(){
        int[] c=new int[2];
        for(int i=0;i<2;i++){
            c[i]=azar(1,10);
            System.out.println("Carta "+(i+1)+": "+c[i]);
        }
        return c[0]+c[1];
    }
    //recibe los puntos, va pidiendo cartas y devuelve los puntos finales
    static int pedir(int puntos){
        int op=1;
        System.out.println("Llevas "+puntos+" puntos");
        while(op!=0 && puntos<21){
            System.out.println("¿Otra carta? 1=Sí 0=Me planto");
            op=teclado.nextInt();
            if(op==1){
                int nueva=azar(1,10); puntos+=nueva;
                System.out.println("Te salió un "+nueva);
                System.out.println("Llevas "+puntos+" puntos");
            }
        }
        return puntos;
    }
    //recibe las dos manos y devuelve el texto del ganador
    static String ganador(int j,int b){
        String r="Gana la banca, perdiste";
        if(j>21 && b>21) r="Los dos se pasaron: empate";
        else if(j>21) r="Te pasaste, perdiste";
        else if(b>21) r="La banca se pasó. ¡Ganaste!";
        else if(j==b) r="Empate";
        else if(j>b) r="¡Ganaste!";
        return r;
    }
    public static void main(String[] args) {
        int seguir;
        reglas();
        do{
            int jugador=pedir(repartir());
            int banca=15+azar(1,10);
            System.out.println("La banca tiene "+banca+" puntos");
            System.out.println(ganador(jugador,banca));
            System.out.println("¿Jugar de nuevo? 1=Sí 0=No");
            seguir=teclado.nextInt();
        }while(seguir==1);
        System.out.println("Adiós");
    }
}
