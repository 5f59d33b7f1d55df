// Juego de adivinar el número, con termómetro
// Autora: E. Estudiante
int secreto, minimo = 1, maximo = 100, intentos;
boolean primera = true;

void setup() {
  size(160, 440);
  secreto = 1 + int(random(100));
}

void draw() {
  if (!primera) {
    jugar();
  }
  primera = false;
  background(240);
  fill(255);
  rect(60, 20, 40, 400);
  fill(220, 0, 0);
  rect(60, 420 - maximo * 4, 40, (maximo - minimo + 1) * 4);
}

void jugar() {
  int n = getInt("Escribe un número del 1 al 100");
  intentos++;
  if (n < 1 || n > 100) {
    println("Error: fuera de rango.");
  } else if (n == secreto) {
    print("¡Acertaste! Lo lograste en " + intentos);
    println(intentos == 1 ? " intento." : " intentos.");
    noLoop();
  } else {
    if (n < minimo || n > maximo) {
      println("Mala jugada: ese ya estaba descartado.");
    }
    if (n < secreto) {
      println("Prueba uno más alto.");
      minimo = max(minimo, n + 1);
    } else {
      println("Prueba uno más bajo.");
      maximo = min(maximo, n - 1);
    }
  }
}
