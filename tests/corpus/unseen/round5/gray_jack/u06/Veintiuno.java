import java.util.Scanner;
public class Veintiuno {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int c1 = (int) (Math.random() * 10) + 1;
        int c2 = (int) (Math.random() * 10) + 1;
        int suma = c1 + c2;
        int op = 1;
        System.out.println("Tus cartas son "+c1+" y "+c2+". Suma: "+suma);
        while (op == 1 && suma < 21) {
            System.out.println("¿Otra carta? 1 = sí, 0 = no");
            op = in.nextInt();
            if (op == 1) {
                int c = (int) (Math.random() * 10) + 1;
                suma += c;
                System.out.println("Sacaste "+c+". Suma: "+suma);
            }
        }
        int banca = (int) (Math.random() * 10) + 1;
        banca += (int) (Math.random() * 10) + 1;
        System.out.println("La banca tiene "+banca);
        if (suma > 21) {
            System.out.println("Te pasaste, perdiste");
        }
        else if (suma > banca) {
            System.out.println("¡Ganaste!");
        }
        else if (suma == banca) {
            System.out.println("Empate");
        }
        else {
            System.out.println("Perdiste");
        }
    }

}
