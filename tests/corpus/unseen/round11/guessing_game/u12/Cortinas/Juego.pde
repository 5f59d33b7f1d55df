class Juego {
  int secreto = (int) random(1, 101);
  int menor = 1;
  int mayor = 100;
  int intentos = 0;
  boolean fin = false;
  String aviso = "Escribe un número y pulsa Enter";

  void probar(int n) {
    if (n < 1 || n > 100) {
      aviso = "¡Fuera de rango! Solo del 1 al 100";
    } else if (n < menor || n > mayor) {
      aviso = "Mala jugada, ese ya estaba descartado";
    } else {
      intentos++;
      if (n == secreto) {
        fin = true;
        if (intentos == 1) {
          aviso = "¡Acertaste! Usaste 1 intento";
        } else {
          aviso = "¡Acertaste! Usaste " + intentos + " intentos";
        }
      } else if (n > secreto) {
        aviso = "Demasiado alto";
        mayor = n - 1;
      } else {
        aviso = "Demasiado bajo";
        menor = n + 1;
      }
    }
  }
}
