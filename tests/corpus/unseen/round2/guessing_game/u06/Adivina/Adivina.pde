// Adivina el número
// Autora: H. Estudiante
// El arco verde del reloj muestra los números que quedan

int secreto;
int menor = 1;
int mayor = 100;
int intentos = 0;
String mensaje = "Pensé un número del 1 al 100";

void setup() {
  size(500, 380);
  secreto = 1 + int(random(100));
  textAlign(CENTER);
}

void draw() {
  if (frameCount > 2) {
    revisar(getInt("¿Cuál es tu número?"));
  }
  background(250, 245, 230);
  noStroke();
  fill(70);
  arc(250, 260, 400, 400, PI, TWO_PI);
  fill(40, 190, 90);
  arc(250, 260, 400, 400, PI + PI*(menor-1)/100, PI + PI*mayor/100);
  fill(0);
  textSize(18);
  text("1", 50, 285);
  text("100", 450, 285);
  text(mensaje, 250, 340);
}

void revisar(int n) {
  if (n < 1 || n > 100) {
    mensaje = "Error: fuera de rango";
    return;
  }
  intentos++;
  if (n < menor || n > mayor) {
    mensaje = "Mala jugada, ese ya estaba descartado";
  } else if (n < secreto) {
    mensaje = "Prueba con uno más alto";
    menor = n + 1;
  } else if (n > secreto) {
    mensaje = "Prueba con uno más bajo";
    mayor = n - 1;
  } else {
    if (intentos == 1) mensaje = "¡Ganaste en 1 intento!";
    else mensaje = "¡Ganaste en " + intentos + " intentos!";
    noLoop();
  }
}
