import java.util.Locale;
import java.util.Scanner;

public class Cajero {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        Locale es = Locale.forLanguageTag("es-ES");
        double saldo = 100.00;
        boolean salir = false;

        System.out.print("Introduzca su nombre: ");
        String nombre = teclado.nextLine();
        System.out.println("Hola, " + nombre + ".");

        while (!salir) {
            System.out.println("\nCAJERO AUTOMATICO");
            System.out.println("1.- Ingresar dinero");
            System.out.println("2.- Sacar dinero");
            System.out.println("3.- Consultar saldo");
            System.out.println("4.- Salir");
            System.out.print("Elija una opcion: ");
            String opcion = teclado.nextLine().trim();
            double cantidad;
            switch (opcion) {
                case "1":
                    System.out.print("Cantidad a ingresar: ");
                    cantidad = Double.parseDouble(teclado.nextLine().replace(',', '.'));
                    if (cantidad <= 0) {
                        System.out.println("La cantidad tiene que ser mayor que cero.");
                    } else {
                        saldo = Math.round((saldo + cantidad) * 100) / 100.0;
                        System.out.printf(es, "Ingreso realizado. Ahora tiene %.2f euros.%n", saldo);
                    }
                    break;
                case "2":
                    System.out.print("Cantidad a sacar: ");
                    cantidad = Double.parseDouble(teclado.nextLine().replace(',', '.'));
                    if (cantidad <= 0) {
                        System.out.println("La cantidad tiene que ser mayor que cero.");
                    } else if (cantidad > saldo) {
                        System.out.println("No dispone de tanto dinero.");
                    } else {
                        saldo = Math.round((saldo - cantidad) * 100) / 100.0;
                        System.out.printf(es, "Recoja su dinero. Le quedan %.2f euros.%n", saldo);
                    }
                    break;
                case "3":
                    System.out.printf(es, "Saldo disponible: %.2f euros%n", saldo);
                    break;
                case "4":
                    salir = true;
                    break;
                default:
                    System.out.println("Opcion incorrecta.");
            }
        }
        System.out.println("Hasta pronto, " + nombre);
    }
}
